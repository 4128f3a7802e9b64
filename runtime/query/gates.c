/* Mirrors. The part of a beam that reaches the glass is an opening into a new view, whose eye is
 * the reflected one. */
#include "query/beams.h"
#include "query/kernels.h"
#include "query/steps.h"

static const oriel_file_gate *gate_at(const oriel_level *level, uint32_t gate) {
    return (const oriel_file_gate *)oriel_section(level, ORIEL_SECTION_GATES) + gate;
}

static oriel_motion view_motion(const oriel_query *query, uint32_t view) {
    return oriel_motion_make(gate_at(query->level, query->view_work.items[view].gate)->transform);
}

oriel_sight oriel_sight_through_gate(const oriel_query *query, uint32_t view, uint32_t opening) {
    const oriel_sight *before = &query->passes.items[query->openings.items[opening].pass].sight;
    const oriel_motion motion = view_motion(query, view);
    oriel_plane glass = oriel_plane_relative(
        gate_at(query->level, query->view_work.items[view].gate)->plane, before->eye);
    glass.offset -= oriel_sight_tolerance(query->level, before);
    oriel_sight sight = oriel_sight_move(before, &motion);
    sight.volume.near_plane = oriel_motion_plane(&motion, glass);
    return sight;
}

uint32_t oriel_start_at_gate(oriel_query *query, const oriel_pass *pass, uint32_t opening) {
    const oriel_opening *openings = query->openings.items;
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
        oriel_add_beam(query, beam);
        if (query->camera->mode != ORIEL_MODE_FRUSTUM) {
            oriel_start_loose(query, beam);
        }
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

    /* The gate's plane, moved: zero of level space stands in for the eye. */
    const vec3s moved_zero = {{motion.rows[0][3], motion.rows[1][3], motion.rows[2][3]}};
    view->clip_plane =
        oriel_world_plane(level, oriel_motion_plane(&motion, gate->plane), moved_zero);
}

/* The view behind a gate, made on first need. ORIEL_NONE if it may not have one. */
static uint32_t view_behind(oriel_query *query, uint32_t parent, uint32_t index) {
    oriel_gate_mark *mark = query->gate_marks.items + index;
    if (mark->frame == query->view_frame) {
        return mark->view;
    }
    const oriel_level *level = query->level;
    const oriel_file_gate *gate = gate_at(level, index);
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
                             .mirror = index,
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
        (oriel_opening){(uint32_t)(pass - query->passes.items), beam, cone, ORIEL_NONE};
    oriel_view_work *work = query->view_work.items + view;
    *(work->first_opening == ORIEL_NONE ? &work->first_opening
                                        : &query->openings.items[work->last_opening].next) =
        opening;
    work->last_opening = opening;
}

static void meet_gate(oriel_query *query, const oriel_pass *pass, uint32_t index,
                      uint32_t gate_index) {
    const oriel_sight *sight = &pass->sight;
    const oriel_beam *beam = query->beams.items + index;
    const oriel_file_gate *gate = gate_at(query->level, gate_index);
    const oriel_plane glass = oriel_plane_relative(gate->plane, sight->eye);
    const oriel_file_edges *piece = query->level->edges + gate->edges.first;
    for (const oriel_file_edges *end = piece + gate->edges.count; piece < end;
         piece += oriel_piece_records(piece)) {
        if (!query->kernels->reaches(query, pass, beam, piece)) {
            continue;
        }
        oriel_window window;
        oriel_beam_window(&window, query, pass, beam);
        oriel_window_through_piece(&window, sight, piece, true);
        for (uint32_t i = 0; i < beam->cap_count; i++) {
            oriel_window_cut(
                &window, oriel_sight_crossing(sight, glass, query->planes.items[beam->planes + i]),
                NULL);
        }
        for (uint32_t i = 0; i < pass->limit_count; i++) {
            oriel_window_cut(&window, oriel_sight_crossing(sight, glass, pass->limits[i]), NULL);
        }
        if (window.count) {
            add_opening(query, pass, index, gate_index, &window);
        }
    }
}

void oriel_find_gates(oriel_query *query, const oriel_pass *pass) {
    const uint32_t *cell_lists = oriel_section(query->level, ORIEL_SECTION_CELL_LISTS);
    for (uint32_t index = pass->first_beam; index < pass->end_beam; index++) {
        const oriel_beam *beam = query->beams.items + index;
        const oriel_index_array *gates = &query->scene->fixtures[beam->cell].gates;

        for (uint32_t i = 0; i < gates->count && !beam->split; i++) {
            const oriel_file_gate *gate = gate_at(query->level, gates->items[i]);
            /* With the frustum alone, every cell has the same beams, and one cell's are enough. */
            if (!(oriel_sight_side(&pass->sight,
                                   oriel_plane_relative(gate->plane, pass->sight.eye)) > 0) ||
                (query->camera->mode == ORIEL_MODE_FRUSTUM &&
                 cell_lists[gate->cells.first] != beam->cell)) {
                continue;
            }

            meet_gate(query, pass, index, gates->items[i]);
        }
    }
}
