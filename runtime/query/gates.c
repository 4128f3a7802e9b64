/* Mirrors, and portals that transform. The part of a beam that reaches the glass is an opening into
 * a new view, whose eye is the one that the gate has moved. */
#include "query/beams.h"
#include "query/kernels.h"
#include "query/steps.h"

static oriel_motion view_motion(const oriel_query *query, uint32_t view) {
    return oriel_motion_make(
        oriel_gate_at(query->level, query->view_work.items[view].gate)->transform);
}

oriel_sight oriel_sight_through_gate(const oriel_query *query, uint32_t view, uint32_t opening) {
    const oriel_sight *before = &query->passes.items[query->openings.items[opening].pass].sight;
    const oriel_motion motion = view_motion(query, view);
    oriel_sight sight = oriel_sight_move(before, &motion);
    sight.volume.near_plane = oriel_plane_relative(
        oriel_gate_at(query->level, query->view_work.items[view].gate)->exit_plane, sight.eye);
    sight.volume.near_plane.offset -= oriel_sight_tolerance(query->level, &sight);
    return sight;
}

/* With the frustum alone a beam is spread to every cell later, so one is enough. */
static void start_in_exits(oriel_query *query, const oriel_pass *pass, oriel_beam beam) {
    const oriel_span exits = oriel_gate_at(query->level, beam.through)->exits;
    const uint32_t *cell_lists = oriel_section(query->level, ORIEL_SECTION_CELL_LISTS);

    uint32_t i = 0;
    do {
        beam.cell = exits.count ? cell_lists[exits.first + i] : beam.cell;
        oriel_add_beam(query, beam);
    } while (++i < exits.count && !pass->everywhere);
    if (!pass->everywhere) {
        oriel_start_loose(query, beam);
    }
}

uint32_t oriel_start_at_gate(oriel_query *query, const oriel_pass *pass, uint32_t opening) {
    const oriel_gate_opening *openings = query->openings.items;
    const oriel_motion motion = view_motion(query, pass->view);
    for (const uint32_t source = openings[opening].pass;
         opening != ORIEL_NONE && openings[opening].pass == source;
         opening = openings[opening].next) {
        const oriel_span cone = openings[opening].planes;
        oriel_plane *planes = oriel_next_planes(query);
        if (!planes) {
            return ORIEL_NONE;
        }
        planes[0] = pass->sight.volume.near_plane;
        for (uint32_t i = 0; i < cone.count; i++) {
            planes[1 + i] = oriel_motion_plane(&motion, query->planes.items[cone.first + i]);
        }
        const oriel_beam beam = {.cell = query->beams.items[openings[opening].beam].cell,
                                 .planes = query->planes.count,
                                 .plane_count = (uint8_t)(1 + cone.count),
                                 .cap_count = 1,
                                 .cause = ORIEL_BEAM_MIRROR,
                                 .parent = openings[opening].beam,
                                 .through = query->view_work.items[pass->view].gate};
        query->planes.count += beam.plane_count;
        start_in_exits(query, pass, beam);
    }
    return opening;
}

/* A point of the new view appears where the gate's inverse takes it, and then its parent's matrix.
 */
static void place_view(oriel_view *view, const oriel_view *parent, const oriel_level *level,
                       const oriel_file_gate *gate) {
    const oriel_motion motion = oriel_motion_make(gate->transform);
    const float *origin = level->header->origin;
    double inverse[3][4];
    for (int row = 0; row < 3; row++) {
        inverse[row][3] = (double)motion.inverse[row][3] + origin[row];
        for (int column = 0; column < 3; column++) {
            inverse[row][column] = motion.inverse[row][column];
            inverse[row][3] -= inverse[row][column] * origin[column];
        }
    }
    for (int column = 0; column < 4; column++) {
        for (int row = 0; row < 4; row++) {
            double sum = column == 3 ? parent->matrix[12 + row] : 0;
            for (int k = 0; k < 3; k++) {
                sum += parent->matrix[4 * k + row] * inverse[k][column];
            }
            view->matrix[4 * column + row] = (float)sum;
        }
    }
    view->flipped = parent->flipped != motion.flips;
    view->clip_plane = oriel_world_plane(level, gate->exit_plane, glms_vec3_zero());
}

/* The view behind a gate, made on first need. ORIEL_NONE if it may not have one. */
static uint32_t view_behind(oriel_query *query, uint32_t parent, uint32_t index) {
    oriel_gate_mark *mark = query->gate_marks.items + index;
    if (mark->frame == query->view_frame) {
        return mark->view;
    }
    const oriel_level *level = query->level;
    const oriel_file_gate *gate = oriel_gate_at(level, index);
    const uint32_t depth = query->views.items[parent].depth + 1;
    *mark = (oriel_gate_mark){query->view_frame, ORIEL_NONE};
    if (depth > query->camera->mirror_depth) {
        query->result.flags |= ORIEL_FLAG_MIRROR_DEPTH;
    } else if (query->views.count >= query->camera->max_views) {
        query->result.flags |= ORIEL_FLAG_MAX_VIEWS;
    } else if (ORIEL_ROOM(query, views, 1) && ORIEL_ROOM(query, view_work, 1) &&
               ORIEL_ROOM(query, points, gate->outline.count)) {
        mark->view = query->views.count++;
        oriel_view *view = query->views.items + mark->view;
        *view = (oriel_view){.parent = parent,
                             .mirror = gate->portal == ORIEL_NONE ? index : ORIEL_NONE,
                             .portal = gate->portal,
                             .end = oriel_gate_end(level, index),
                             .depth = depth,
                             .outline_count = gate->outline.count};
        place_view(view, query->views.items + parent, level, gate);
        query->view_work.items[query->view_work.count++] = (oriel_view_work){
            .gate = index, .first_opening = ORIEL_NONE, .first_point = query->points.count};
        const oriel_point_item *outline =
            (const oriel_point_item *)oriel_section(level, ORIEL_SECTION_POINTS) +
            gate->outline.first;
        for (uint32_t i = 0; i < gate->outline.count; i++) {
            oriel_world_point(level, oriel_vec3(outline[i].at),
                              query->points.items[query->points.count++].at);
        }
    }
    return mark->view;
}

static void add_opening(oriel_query *query, const oriel_pass *pass, uint32_t beam, uint32_t gate,
                        const oriel_window *window) {
    const uint32_t view = view_behind(query, pass->view, gate);
    oriel_plane *planes = oriel_next_planes(query);
    if (view == ORIEL_NONE || !planes || !ORIEL_ROOM(query, openings, 1)) {
        return;
    }
    const oriel_span cone = {query->planes.count,
                             oriel_window_planes(window, planes, ORIEL_CONE_PLANES - 1)};
    const uint32_t opening = query->openings.count++;
    query->planes.count += cone.count;
    query->openings.items[opening] =
        (oriel_gate_opening){(uint32_t)(pass - query->passes.items), beam, cone, ORIEL_NONE};
    oriel_view_work *work = query->view_work.items + view;
    *(work->first_opening == ORIEL_NONE ? &work->first_opening
                                        : &query->openings.items[work->last_opening].next) =
        opening;
    work->last_opening = opening;
}

/* Finds the sight lines of a beam that meet one piece of a gate. False if there are none. */
static bool meet_piece(oriel_window *window, const oriel_query *query, const oriel_pass *pass,
                       const oriel_beam *beam, const oriel_file_gate *gate,
                       const oriel_file_edges *piece) {
    if (!query->kernels->reaches(query, pass, beam, piece)) {
        return false;
    }
    const oriel_sight *sight = &pass->sight;
    const oriel_plane glass = oriel_plane_relative(gate->plane, sight->eye);
    oriel_beam_window(window, query, pass, beam);
    oriel_window_through_piece(window, sight, piece, true);
    for (uint32_t i = 0; i < beam->cap_count + pass->limit_count; i++) {
        const oriel_plane limit = i < beam->cap_count ? query->planes.items[beam->planes + i]
                                                      : pass->limits[i - beam->cap_count];
        oriel_window_cut(window, oriel_sight_crossing(sight, glass, limit), nullptr);
    }
    return window->count != 0;
}

static void meet_gate(oriel_query *query, const oriel_pass *pass, uint32_t beam,
                      uint32_t gate_index) {
    const oriel_file_gate *gate = oriel_gate_at(query->level, gate_index);
    const oriel_file_edges *piece = query->level->edges + gate->edges.first;
    for (const oriel_file_edges *end = piece + gate->edges.count; piece < end;
         piece += oriel_piece_records(piece)) {
        oriel_window window;
        if (meet_piece(&window, query, pass, query->beams.items + beam, gate, piece)) {
            add_opening(query, pass, beam, gate_index, &window);
        }
    }
}

/* A pane still faces the eye in its own view, but the sight lines there have passed it. */
static bool lies_ahead(const oriel_level *level, const oriel_pass *pass,
                       const oriel_file_gate *gate) {
    const oriel_sight *sight = &pass->sight;
    if (!(oriel_sight_side(sight, oriel_plane_relative(gate->plane, sight->eye)) > 0)) {
        return false;
    }
    const oriel_point_item *outline =
        (const oriel_point_item *)oriel_section(level, ORIEL_SECTION_POINTS) + gate->outline.first;
    const float depth = ORIEL_GATE_DEPTH * oriel_sight_tolerance(level, sight);
    bool ahead = pass->view == 0;
    for (uint32_t i = 0; i < gate->outline.count && !ahead; i++) {
        ahead = oriel_plane_side(sight->volume.near_plane,
                                 glms_vec3_sub(oriel_vec3(outline[i].at), sight->eye)) < -depth;
    }
    return ahead;
}

static bool is_open(const oriel_query *query, const oriel_file_gate *gate) {
    return gate->portal == ORIEL_NONE ||
           (query->scene->portal_layers[gate->portal] & query->camera->layers);
}

oriel_portal_outcome oriel_gate_outcome(const oriel_query *query, const oriel_pass *pass,
                                        const oriel_beam *beam, const oriel_file_gate *gate) {
    if (!lies_ahead(query->level, pass, gate)) {
        return ORIEL_PORTAL_AVERTED;
    }
    const oriel_file_edges *piece = query->level->edges + gate->edges.first;
    for (const oriel_file_edges *end = piece + gate->edges.count; piece < end;
         piece += oriel_piece_records(piece)) {
        oriel_window window;
        if (meet_piece(&window, query, pass, beam, gate, piece)) {
            return is_open(query, gate) ? ORIEL_PORTAL_PASSED : ORIEL_PORTAL_CLOSED;
        }
    }
    return ORIEL_PORTAL_MISSED;
}

void oriel_find_gates(oriel_query *query, const oriel_pass *pass) {
    const uint32_t *cell_lists = oriel_section(query->level, ORIEL_SECTION_CELL_LISTS);
    for (uint32_t index = pass->first_beam; index < pass->end_beam; index++) {
        const oriel_beam *beam = query->beams.items + index;
        const oriel_index_array *gates = &query->scene->fixtures[beam->cell].gates;

        for (uint32_t i = 0; i < gates->count && !beam->split; i++) {
            const oriel_file_gate *gate = oriel_gate_at(query->level, gates->items[i]);
            /* With the frustum alone, every cell has the same beams, and one cell's are enough.
             * Nothing else reaches a gate that is in no cell. */
            if (!is_open(query, gate) || !lies_ahead(query->level, pass, gate) ||
                (query->camera->mode == ORIEL_MODE_FRUSTUM && gate->cells.count &&
                 cell_lists[gate->cells.first] != beam->cell) ||
                (!gate->cells.count && !pass->everywhere)) {
                continue;
            }

            meet_gate(query, pass, index, gates->items[i]);
        }
    }
}
