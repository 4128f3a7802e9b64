/* Finding the movers in beams. Compiled once for each instruction set. */
#include "geometry/cone.h"
#include "query/kernels.h"
#include "query/leaves.h"

/* The boxes of a group's first `count` lanes that may be inside all the planes. */
ORIEL_KERNEL_INLINE uint32_t test_movers(const oriel_mover_group *group, uint32_t count,
                                         const oriel_plane *planes, uint32_t plane_count,
                                         const oriel_plane_lanes ends[2], const lanes eye[3]) {
    const oriel_table table = {group->runs, ORIEL_TREE_FAN};
    uint32_t outside = 0;
    for (uint32_t lane = 0; lane < count; lane += LANE_COUNT) {
        const oriel_box_lanes boxes = oriel_boxes_load(table, lane, eye);
        const lanes gap =
            lanes_max(oriel_boxes_gap(&boxes, ends), oriel_boxes_gap(&boxes, ends + 1));
        outside |= lanes_positive(oriel_boxes_widest_gap(&boxes, planes, plane_count, gap)) << lane;
    }
    return ~outside & (uint32_t)oriel_low_bits(count);
}

void ORIEL_VARIANT(oriel_gather_movers)(oriel_query *query, const oriel_pass *pass,
                                        oriel_span beams) {
    const oriel_eye_lanes eye = oriel_eye_to_lanes(&pass->sight);
    /* The pass's limits leave out a plane that the level is inside, but a mover may be anywhere. */
    const oriel_plane_lanes ends[2] = {oriel_plane_to_lanes(&pass->sight.volume.near_plane),
                                       oriel_plane_to_lanes(&pass->sight.volume.far_plane)};
    const float least = query->camera->least_size;
    const oriel_detail detail = oriel_detail_of(&pass->sight, least);
    const uint32_t wanted = query->camera->layers;
    const uint32_t frame = query->view_frame;
    uint32_t *marks = query->object_marks.items;
    uint32_t *out = query->objects.items + query->objects.count;
    const oriel_beam *beam = query->beams.items + beams.first;
    for (const oriel_beam *end = beam + beams.count; beam < end; beam++) {
        const oriel_mover_list *list = query->scene->cell_movers + beam->cell;
        const oriel_mover_group *group = list->groups.items;
        for (uint32_t left = beam->split ? 0 : list->count; left; group++) {
            const uint32_t count = left < ORIEL_TREE_FAN ? left : ORIEL_TREE_FAN;
            left -= count;
            query->result.counters.movers_tested += count;
            uint32_t hits = test_movers(group, count, query->planes.items + beam->planes,
                                        beam->plane_count, ends, eye.position);
            if (least > 0) {
                hits &= ~oriel_group_small((oriel_table){group->runs, ORIEL_TREE_FAN}, 0, false,
                                           &detail, eye.position);
            }
            for (; hits; hits &= hits - 1) {
                const uint32_t lane = oriel_lowest_bit(hits);
                out = oriel_list_once(out, group->objects[lane], group->layers[lane] & wanted,
                                      marks, frame);
            }
        }
    }
    query->objects.count = (uint32_t)(out - query->objects.items);
}
