/* Where a pass's first beams are. */
#include "query/beams.h"
#include "query/steps.h"

oriel_beam oriel_whole_beam(const oriel_pass *pass, uint32_t cell) {
    return (oriel_beam){.cell = cell,
                        .planes = pass->root,
                        .plane_count = 4,
                        .cause = ORIEL_BEAM_START,
                        .parent = ORIEL_NONE,
                        .through = ORIEL_NONE};
}

typedef struct starting {
    oriel_query *query;
    const oriel_pass *pass;
    const oriel_camera *camera;
} starting;

static void start_cell(void *context, uint32_t cell) {
    const starting *job = context;
    oriel_cell_mark *mark = job->query->cell_marks.items + cell;
    if (mark->started != job->pass->frame) {
        mark->started = job->pass->frame;
        oriel_add_beam(job->query, oriel_whole_beam(job->pass, cell));
    }
}

static void start_touched(starting *job, const oriel_probe *probe) {
    oriel_space_touch(&job->query->level->space, probe, start_cell, job);
}

/* What a renderer may clip away: all within reach of an eye, or the near rectangle. */
static oriel_probe near_probe(const oriel_level *level, const oriel_sight *sight) {
    if (!sight->parallel) {
        return (oriel_probe){.center = sight->eye, .radius = sight->volume.reach};
    }
    const float (*window)[3] = sight->volume.window;
    const vec3s corner = oriel_vec3(window[0]);
    const vec3s across = glms_vec3_scale(glms_vec3_sub(oriel_vec3(window[1]), corner), 0.5F);
    const vec3s up = glms_vec3_scale(glms_vec3_sub(oriel_vec3(window[3]), corner), 0.5F);
    return (oriel_probe){
        .center = glms_vec3_add(sight->eye, glms_vec3_add(corner, glms_vec3_add(across, up))),
        .axes = {across, up},
        .radius = oriel_sight_tolerance(level, sight) - level->header->tolerance};
}

/* Starts the cells on the way from the camera's anchor to its eye. False if the anchor is in none.
 */
static bool start_from_anchor(starting *job) {
    const oriel_level *level = job->query->level;
    const vec3s anchor = oriel_level_point(level, job->camera->anchor);
    const vec3s half = glms_vec3_scale(glms_vec3_sub(job->pass->sight.eye, anchor), 0.5F);
    start_touched(job, &(oriel_probe){.center = glms_vec3_add(anchor, half), .axes = {half}});
    return oriel_space_cell_at(&level->space, anchor) != ORIEL_NONE;
}

static bool is_same_cell(const void *context, uint32_t cell) {
    return *(const uint32_t *)context == cell;
}

static bool is_within_reach(const oriel_space *space, uint32_t cell, const oriel_probe *probe) {
    return oriel_space_touches_any(space, probe, is_same_cell, &cell) ||
           oriel_space_cell_at(space, probe->center) == cell;
}

static void start_inner_cell(void *context, uint32_t cell) {
    const starting *job = context;
    if (job->query->level->space.regions[cell].parent == job->query->result.cell) {
        start_cell(context, cell);
    }
}

/* For an eye that is near a boundary, or not in the likely cell. */
static bool search_near_eye(starting *job, const oriel_probe *probe) {
    oriel_query *query = job->query;
    const oriel_space *space = &query->level->space;
    const oriel_sight *sight = &job->pass->sight;
    const uint32_t given = job->camera->cell;
    query->result.cell = given != ORIEL_NONE ? given : oriel_space_cell_at(space, sight->eye);
    if (given != ORIEL_NONE || (query->result.cell != ORIEL_NONE && !sight->parallel)) {
        start_cell(job, query->result.cell);
    }
    if (given != ORIEL_NONE && !is_within_reach(space, given, probe)) {
        return true;
    }
    start_touched(job, probe);
    /* An eye inside a room's outer wall counts as outside the room, but may see into it. */
    if (space->wall > 0 && given == ORIEL_NONE && query->result.cell != ORIEL_NONE) {
        oriel_space_touch(space, &(oriel_probe){.center = sight->eye, .radius = space->wall},
                          start_inner_cell, job);
    }
    if (sight->parallel) {
        return space->exterior != ORIEL_NONE || oriel_space_covers(space, probe);
    }
    return query->result.cell != ORIEL_NONE;
}

bool oriel_start_at_eye(oriel_query *query, const oriel_pass *pass, const oriel_camera *camera) {
    const oriel_level *level = query->level;
    const oriel_probe probe = near_probe(level, &pass->sight);
    starting job = {query, pass, camera};
    const uint32_t likely = camera->cell != ORIEL_NONE ? camera->cell : camera->hint;
    if (likely < oriel_loose_cell(level) && level->cells[likely].volumes.count == 1) {
        query->last_volume = level->cells[likely].volumes.first;
    }
    query->last_volume = oriel_space_holder(&level->space, &probe, query->last_volume);
    const uint32_t cell = query->last_volume == ORIEL_NONE
                              ? ORIEL_NONE
                              : level->space.volumes[query->last_volume].cells[0];

    bool inside = cell != ORIEL_NONE && (camera->cell == ORIEL_NONE || camera->cell == cell);
    if (inside) {
        query->result.cell = cell;
        start_cell(&job, cell);
    } else {
        inside = search_near_eye(&job, &probe);
    }
    if (camera->anchored) {
        inside |= start_from_anchor(&job) && !pass->sight.parallel;
    }

    return inside;
}

void oriel_start_loose(oriel_query *query, oriel_beam beam) {
    beam.cell = oriel_loose_cell(query->level);
    if (query->level->cells[beam.cell].object_count | query->scene->cell_movers[beam.cell].count) {
        query->cell_marks.items[beam.cell].listed = query->view_frame;
        oriel_add_beam(query, beam);
    }
}
