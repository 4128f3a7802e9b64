/* The passes that take no walk: each of many cells gets a copy of a beam that started. */
#include "level/sets.h"
#include "query/beams.h"
#include "query/steps.h"

static bool cell_in_beam(const oriel_query *query, const oriel_pass *pass, const oriel_beam *beam) {
    const oriel_space *space = &query->level->space;
    const oriel_box *box = &space->regions[beam->cell].bounds;
    const vec3s low = glms_vec3_sub(oriel_vec3(box->min), pass->sight.eye);
    const vec3s half =
        glms_vec3_scale(glms_vec3_sub(oriel_vec3(box->max), oriel_vec3(box->min)), 0.5F);
    const vec3s center = glms_vec3_add(low, half);
    return beam->cell == space->exterior || !query->level->cells[beam->cell].volumes.count ||
           !(oriel_box_outside(query->planes.items + beam->planes, beam->plane_count, center,
                               half) ||
             oriel_box_outside(pass->limits, pass->limit_count, center, half));
}

typedef struct spreading {
    oriel_query *query;
    const oriel_pass *pass;
    oriel_beam seed;
} spreading;

/* Objects may reach out of their cell, so its bounds decide only whether it is listed. */
static inline void spread_to(const spreading *job, uint32_t cell, bool has_beam) {
    oriel_query *query = job->query;
    oriel_beam beam = job->seed;
    beam.cell = cell;
    if (!has_beam) {
        oriel_add_beam(query, beam);
    }
    oriel_cell_mark *mark = query->cell_marks.items + cell;
    if (mark->listed != query->view_frame && cell_in_beam(query, job->pass, &beam)) {
        mark->listed = query->view_frame;
        query->cells.items[query->cells.count++] = cell;
    }
}

void oriel_spread_everywhere(oriel_query *query, const oriel_pass *pass) {
    const uint32_t loose = oriel_loose_cell(query->level);
    const uint32_t seed_end = query->beams.count;
    const uint32_t first_cell = query->cells.count;
    for (uint32_t seed = pass->first_beam; seed < seed_end; seed++) {
        const spreading job = {query, pass, query->beams.items[seed]};
        for (uint32_t cell = 0; cell < loose; cell++) {
            spread_to(&job, cell, cell == job.seed.cell);
        }
        if (job.seed.cell != loose) {
            oriel_start_loose(query, job.seed);
        }
    }
    oriel_order_cells(query, pass, first_cell);
}

/* The direct view's beams are all alike, so a cell needs only one. */
static void start_member(void *context, uint32_t cell) {
    const spreading *job = context;
    oriel_cell_mark *mark = job->query->cell_marks.items + cell;
    spread_to(job, cell, mark->started == job->pass->frame);
    mark->started = job->pass->frame;
}

static void reach_member(void *context, uint32_t cell) {
    const spreading *job = context;
    spread_to(job, cell, cell == job->seed.cell);
}

/* A line that leaves a gate starts afresh in the cell beyond, so that cell's set holds it. */
void oriel_spread_by_sets(oriel_query *query, const oriel_pass *pass) {
    const uint32_t seed_end = query->beams.count;
    const uint32_t first_cell = query->cells.count;
    for (uint32_t seed = pass->first_beam; seed < seed_end; seed++) {
        spreading job = {query, pass, query->beams.items[seed]};
        if (job.seed.cell != oriel_loose_cell(query->level)) {
            oriel_set_visit(query->level, job.seed.cell, pass->view ? reach_member : start_member,
                            &job);
        }
    }
    oriel_order_cells(query, pass, first_cell);
}
