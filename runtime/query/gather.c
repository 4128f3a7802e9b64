/* Finding the objects in beams. Compiled once for each instruction set. */
#include "geometry/cone.h"
#include "query/kernels.h"
#include "query/leaves.h"

/* Most beams have four planes, so that many stay in registers for a whole cell. */
enum { HELD_PLANES = 4 };

/* Appends those of a group's `hits` that this view has not taken from it before. */
ORIEL_KERNEL_INLINE uint32_t *list_hits(uint32_t *out, const uint32_t *objects, uint32_t count,
                                        uint32_t hits, oriel_group_mark *mark, uint32_t frame) {
    const uint32_t listed = mark->listed & -(uint32_t)(mark->frame == frame);
    mark->frame = frame;
    mark->listed = (uint16_t)(listed | hits);
    hits &= ~listed;
    uint32_t lane = 0;
    do {
        out += lanes_pack(out, objects + lane, hits >> lane);
        lane += LANE_COUNT;
    } while (lane < ORIEL_TREE_FAN && lane < count);
    return out;
}

ORIEL_KERNEL_ASIDE uint32_t *gather_crowd(uint32_t *out, oriel_query *query, const oriel_pass *pass,
                                          const oriel_beam *beam) {
    const oriel_file_cell *cell = query->level->cells + beam->cell;
    const oriel_table tree = oriel_cell_object_tree(query->level, cell);
    const uint32_t *objects = oriel_cell_objects(query->level, cell);
    const oriel_eye_lanes eye = oriel_eye_to_lanes(&pass->sight);
    oriel_bounding_planes bounds;
    oriel_bound_beam(&bounds, query, pass, beam);
    const oriel_span leaves = oriel_find_leaves(query, tree, &bounds, eye.position);
    for (uint32_t i = 0; i < leaves.count; i++) {
        const oriel_leaf leaf = query->leaves.items[leaves.first + i];
        oriel_group_mark *mark =
            query->group_marks.items + oriel_first_group(cell, beam->cell) + leaf.group;
        const uint32_t hits =
            oriel_leaf_retest(tree, leaf, &bounds, eye.position, &mark->last_plane);
        out = list_hits(out, objects + (size_t)leaf.group * ORIEL_TREE_FAN, ORIEL_TREE_FAN, hits,
                        mark, query->view_frame);
    }
    return out;
}

/* The planes of a beam and its pass. */
typedef struct beam_planes {
    oriel_plane_lanes held[HELD_PLANES];
    const oriel_plane *rest;
    uint32_t rest_count;
    const oriel_plane *limits;
    uint32_t limit_count;
} beam_planes;

ORIEL_KERNEL_INLINE uint32_t test_group(oriel_table table, uint32_t first,
                                        const beam_planes *planes, const lanes eye[3]) {
    uint32_t outside = 0;
    uint32_t lane = 0;
    do {
        const oriel_box_lanes boxes = oriel_boxes_load(table, first + lane, eye);
        lanes gap = oriel_boxes_gap(&boxes, planes->held);
        for (int i = 1; i < HELD_PLANES; i++) {
            gap = lanes_max(gap, oriel_boxes_gap(&boxes, planes->held + i));
        }
        gap = oriel_boxes_widest_gap(&boxes, planes->rest, planes->rest_count, gap);
        gap = oriel_boxes_widest_gap(&boxes, planes->limits, planes->limit_count, gap);
        outside |= lanes_positive(gap) << lane;
        lane += LANE_COUNT;
    } while (lane < ORIEL_TREE_FAN && first + lane < table.count);
    return ~outside & oriel_group_boxes(table, first / ORIEL_TREE_FAN);
}

void ORIEL_VARIANT(oriel_gather)(oriel_query *query, const oriel_pass *pass, oriel_span beams) {
    const oriel_eye_lanes eye = oriel_eye_to_lanes(&pass->sight);
    const oriel_level level = *query->level;
    const oriel_plane *pool = query->planes.items;
    oriel_group_mark *marks = query->group_marks.items;
    const uint32_t frame = query->view_frame;
    uint32_t *out = query->objects.items + query->objects.count;
    uint32_t cell_flags = 0;
    beam_planes planes = {.limits = pass->limits, .limit_count = pass->limit_count};
    const oriel_beam *beam = query->beams.items + beams.first;
    for (const oriel_beam *end = beam + beams.count; beam < end; beam++) {
        const oriel_file_cell cell = level.cells[beam->cell];
        if (beam->split || !cell.object_count) {
            continue;
        }
        cell_flags |= cell.flags;
        if (cell.object_count > ORIEL_TREE_TOP) {
            out = gather_crowd(out, query, pass, beam);
            continue;
        }
        /* A beam with fewer planes repeats its first. A start is followed by the near plane. */
        const uint32_t count = beam->plane_count + (uint32_t)(beam->cause == ORIEL_BEAM_START);
        for (uint32_t i = 0; i < HELD_PLANES; i++) {
            planes.held[i] =
                oriel_plane_to_lanes(pool + beam->planes + (i & -(uint32_t)(i < count)));
        }
        planes.rest = pool + beam->planes + HELD_PLANES;
        planes.rest_count = count > HELD_PLANES ? count - HELD_PLANES : 0;

        const oriel_table table = oriel_cell_object_tree(&level, &cell);
        const uint32_t *objects = oriel_cell_objects(&level, &cell);
        oriel_group_mark *mark = marks + oriel_first_group(&cell, beam->cell);
        for (uint32_t first = 0; first < table.count; first += ORIEL_TREE_FAN) {
            const uint32_t hits = test_group(table, first, &planes, eye.position);
            out = list_hits(out, objects + first, table.count - first, hits, mark++, frame);
        }
    }
    query->objects.count = (uint32_t)(out - query->objects.items);
    query->cell_flags |= cell_flags;
}
