/* One call: its views in turn, each of them a list of stages. */
#include "query/beams.h"
#include "query/clusters.h"
#include "query/kernels.h"
#include "query/steps.h"

#include <string.h>

/* More frames than one view can use. */
constexpr int FRAMES_IN_HAND = 2 * ORIEL_MOST_CAMERAS;

/* When the count is about to wrap, old marks could match again, so they are cleared once. */
static void restart_frames(oriel_query *query) {
#define CLEAR(type, name)                                                  \
    if (query->name.items) {                                               \
        memset(query->name.items, 0, query->name.capacity * sizeof(type)); \
    }
    ORIEL_QUERY_MARKS(CLEAR)
    query->frame = 0;
}

static void begin_view(oriel_query *query, uint32_t view) {
    if (query->frame > UINT32_MAX - FRAMES_IN_HAND) {
        restart_frames(query);
    }
    query->view_frame = ++query->frame;
    query->view_work.items[view].first_object = query->objects.count;
    query->view_work.items[view].first_cell = query->cells.count;
}

static void end_view(oriel_query *query, uint32_t view) {
    const oriel_view_work *work = query->view_work.items + view;
    query->views.items[view].object_count = query->objects.count - work->first_object;
    query->views.items[view].cell_count = query->cells.count - work->first_cell;
    if (query->camera->options & ORIEL_WANT_CLUSTERS) {
        oriel_list_clusters(query, work->first_object);
    }
}

/* A plane that has the whole level inside it culls nothing, and is not worth testing. */
static void add_limit(oriel_pass *pass, oriel_plane plane, const oriel_box *level) {
    float most = plane.offset;
    for (int axis = 0; axis < 3; axis++) {
        const float eye = pass->sight.eye.raw[axis];
        most += glm_max(plane.normal[axis] * (level->min[axis] - eye),
                        plane.normal[axis] * (level->max[axis] - eye));
    }
    if (most > 0) {
        pass->limits[pass->limit_count++] = plane;
    }
}

/* The next pass, for the caller to give a sight. nullptr when memory has run out. */
static oriel_pass *new_pass(oriel_query *query) {
    const bool room = ORIEL_ROOM(query, passes, 1) && oriel_next_planes(query) &&
                      ORIEL_ROOM(query, cells, oriel_loose_cell(query->level) + 1);
    return room ? query->passes.items + query->passes.count++ : nullptr;
}

static void begin_pass(oriel_query *query, oriel_pass *pass, uint32_t view) {
    const oriel_view_volume *volume = &pass->sight.volume;
    pass->view = view;
    pass->frame = ++query->frame;
    pass->first_beam = query->beams.count;
    pass->everywhere = query->camera->mode == ORIEL_MODE_FRUSTUM;
    pass->root = query->planes.count;
    memcpy(query->planes.items + pass->root, volume->sides, sizeof volume->sides);
    query->planes.items[pass->root + 4] = volume->near_plane;
    query->planes.count += 5;

    /* What a perspective near plane hides is within reach, where only starting beams go. */
    pass->limit_count = 0;
    memset(pass->limits, 0, 4 * sizeof *pass->limits);
    add_limit(pass, volume->far_plane, &query->level->header->bounds);
    if (view || pass->sight.parallel) {
        add_limit(pass, volume->near_plane, &query->level->header->bounds);
    }
}

static void run_pass(oriel_query *query, oriel_pass *pass) {
    if (pass->everywhere) {
        oriel_spread_everywhere(query, pass);
    } else if (query->by_sets) {
        oriel_spread_by_sets(query, pass);
    } else {
        query->kernels->walk(query, pass);
    }
    pass->end_beam = query->beams.count;
    if (query->listening) {
        oriel_report_pass(query, pass);
    }
    oriel_list_objects(query, pass);
    if (query->camera->options & ORIEL_WANT_SCISSORS) {
        oriel_add_scissors(query, pass);
    }
    if (query->camera->options & ORIEL_USE_MIRRORS &&
        oriel_section_count(query->level, ORIEL_SECTION_GATES)) {
        oriel_find_gates(query, pass);
    }
}

static void look_directly(oriel_query *query, const oriel_camera *camera) {
    oriel_pass *pass = new_pass(query);
    if (!pass) {
        return;
    }
    pass->sight.volume = camera->volume;
    for (int axis = 0; axis < 3; axis++) {
        pass->sight.eye.raw[axis] = (float)(camera->eye[axis] - query->level->header->origin[axis]);
    }
    pass->sight.parallel = glms_vec3_norm2(oriel_vec3(camera->volume.direction)) > 0;
    begin_pass(query, pass, 0);
    if (!oriel_start_at_eye(query, pass, camera)) {
        query->result.flags |= ORIEL_FLAG_OUTSIDE;
        pass->everywhere = true;
    }
    const oriel_beam loose = oriel_whole_beam(pass, oriel_loose_cell(query->level));
    if (pass->everywhere) {
        query->beams.count = pass->first_beam;
        oriel_add_beam(query, loose);
    } else {
        oriel_start_loose(query, loose);
    }
    run_pass(query, pass);
}

static void look_through_gate(oriel_query *query, uint32_t view) {
    for (uint32_t opening = query->view_work.items[view].first_opening; opening != ORIEL_NONE;) {
        oriel_pass *pass = new_pass(query);
        if (!pass) {
            return;
        }
        pass->sight = oriel_sight_through_gate(query, view, opening);
        begin_pass(query, pass, view);
        pass->everywhere |=
            !oriel_gate_at(query->level, query->view_work.items[view].gate)->cells.count;
        opening = oriel_start_at_gate(query, pass, opening);
        run_pass(query, pass);
    }
}

static void begin_call(oriel_query *query, const oriel_camera *camera) {
    static const oriel_view direct = {.parent = ORIEL_NONE,
                                      .mirror = ORIEL_NONE,
                                      .portal = ORIEL_NONE,
                                      .matrix = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}};
#define EMPTY(type, name) query->name.count = 0;
    ORIEL_QUERY_ARRAYS(EMPTY)
    query->camera = camera;
    query->failed = false;
    query->result = (oriel_result){.cell = ORIEL_NONE};
    query->views.items[query->views.count++] = direct;
    query->view_work.count = 1;
}

/* Arrays move as they grow, so the views get their pointers last. */
static const oriel_result *end_call(oriel_query *query) {
    for (uint32_t i = 0; i < query->views.count; i++) {
        oriel_view *view = query->views.items + i;
        const oriel_view_work *work = query->view_work.items + i;
        view->objects = query->objects.items + work->first_object;
        view->cells = query->cells.items + work->first_cell;
        view->object_ids =
            query->object_ids.count ? query->object_ids.items + work->first_object : view->objects;
        view->cell_ids =
            query->cell_ids.count ? query->cell_ids.items + work->first_cell : view->cells;
        view->cluster_runs =
            query->cluster_runs.count ? query->cluster_runs.items + work->first_object : nullptr;
        view->clusters = query->cluster_runs.count ? query->clusters.items : nullptr;
        view->scissors = query->scissors.count ? query->scissors.items + work->first_cell : nullptr;
        view->outline = view->outline_count
                            ? (const float (*)[3])query->points.items + work->first_point
                            : nullptr;
    }
    query->result.views = query->views.items;
    query->result.view_count = query->views.count;
    query->result.counters.beams = query->beams.count;
    query->result.counters.cells = query->cells.count;
    query->result.counters.objects = query->objects.count;
    return &query->result;
}

static const oriel_result *refuse(oriel_query *query, oriel_status status) {
    begin_call(query, nullptr);
    query->result.status = status;
    return end_call(query);
}

static oriel_status check_camera(const oriel_query *query, const oriel_camera *camera) {
    if (camera->cell != ORIEL_NONE && camera->cell >= oriel_loose_cell(query->level)) {
        return ORIEL_BAD_ARGUMENT;
    }
    double sum = camera->eye[0] + camera->eye[1] + camera->eye[2];
    if (camera->anchored) {
        sum += (double)camera->anchor[0] + camera->anchor[1] + camera->anchor[2];
    }
    return isfinite(sum) && camera->volume.reach > 0 ? camera->status : ORIEL_BAD_CAMERA;
}

static const oriel_result *make_views(oriel_query *query, const oriel_camera *cameras,
                                      uint32_t count, bool by_sets) {
    begin_call(query, cameras);
    query->by_sets = by_sets;
    query->layers = cameras->layers;
    query->options = cameras->options;

    /* Last to first, so that the cell which the result names is the first camera's. */
    begin_view(query, 0);
    for (uint32_t i = count; i-- && !query->failed;) {
        look_directly(query, cameras + i);
    }
    end_view(query, 0);
    for (uint32_t view = 1; view < query->views.count && !query->failed; view++) {
        begin_view(query, view);
        look_through_gate(query, view);
        end_view(query, view);
    }
    oriel_list_ids(query);
    return query->failed ? refuse(query, ORIEL_OUT_OF_MEMORY) : end_call(query);
}

/* Sets give hidden mirrors views too. If that leaves none for a mirror that may be visible, portals
 * decide instead. A listener hears only the call that counts. */
static const oriel_result *make_views_by_sets(oriel_query *query, const oriel_camera *cameras,
                                              uint32_t count) {
    const oriel_listener listener = query->listener;
    const bool listening = query->listening;
    oriel_query_listen(query, nullptr);
    const oriel_result *result = make_views(query, cameras, count, true);
    oriel_query_listen(query, listening ? &listener : nullptr);
    const bool enough = !(result->flags & ORIEL_FLAG_MAX_VIEWS);
    return enough && !listening ? result : make_views(query, cameras, count, enough);
}

const oriel_result *oriel_cull_together(oriel_query *query, const oriel_camera *cameras,
                                        uint32_t count) {
    if (!cameras || !count || count > ORIEL_MOST_CAMERAS) {
        return refuse(query, ORIEL_BAD_ARGUMENT);
    }
    for (uint32_t i = 0; i < count; i++) {
        const oriel_status status = check_camera(query, cameras + i);
        if (status != ORIEL_OK) {
            return refuse(query, status);
        }
    }
    const bool by_sets = cameras->mode == ORIEL_MODE_PVS && oriel_level_has_sets(query->level);
    return by_sets ? make_views_by_sets(query, cameras, count)
                   : make_views(query, cameras, count, false);
}

const oriel_result *oriel_cull(oriel_query *query, const oriel_camera *camera) {
    return oriel_cull_together(query, camera, 1);
}
