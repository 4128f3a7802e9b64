/* Pairing beams with the links that lead away from the eye, and testing the pairs, on vector lanes.
 */
#ifndef ORIEL_QUERY_FACING_H
#define ORIEL_QUERY_FACING_H

#include "geometry/cone.h"
#include "query/leaves.h"

/* The pairs of a wave as they are made, and the cells that it lists. */
typedef struct oriel_pairing {
    lanes point[3]; /* a link leads away where its plane, times this and the weight, is positive */
    lanes weight;
    const float *planes;
    uint32_t *beams;
    uint32_t *links;
    size_t count;
    oriel_cell_mark *marks;
    uint32_t *listed;
    uint32_t frame;
} oriel_pairing;

/* Room for the pairs of `beams` more beams in cells with few links. */
static inline bool oriel_pairing_room(oriel_query *query, uint64_t pairs, uint64_t beams) {
    const uint64_t room = pairs + beams * ORIEL_MANY_LINKS + ORIEL_SPARE_WORDS;
    return ORIEL_ROOM(query, facing_beams, room) && ORIEL_ROOM(query, facing_links, room);
}

ORIEL_KERNEL_INLINE oriel_pairing oriel_pairing_begin(oriel_query *query,
                                                      const oriel_sight *sight) {
    oriel_pairing pairing = {
        .weight = lanes_splat(sight->parallel ? 0 : -1),
        .planes = query->level->link_planes,
        .beams = query->facing_beams.items,
        .links = query->facing_links.items,
        .marks = query->cell_marks.items,
        .listed = query->cells.items + query->cells.count,
        .frame = query->view_frame,
    };
    const vec3s point =
        sight->parallel ? oriel_vec3(sight->volume.direction) : glms_vec3_negate(sight->eye);
    for (int axis = 0; axis < 3; axis++) {
        pairing.point[axis] = lanes_splat(point.raw[axis]);
    }
    return pairing;
}

/* Returns the number of pairs. */
ORIEL_KERNEL_INLINE uint32_t oriel_pairing_end(oriel_query *query, const oriel_pairing *pairing) {
    query->cells.count = (uint32_t)(pairing->listed - query->cells.items);
    return (uint32_t)pairing->count;
}

ORIEL_KERNEL_INLINE void oriel_list_cell(oriel_pairing *pairing, uint32_t cell) {
    *pairing->listed = cell;
    pairing->listed += pairing->marks[cell].listed != pairing->frame;
    pairing->marks[cell].listed = pairing->frame;
}

/* Tries the `chosen` of a cell's LANE_SHORT links from `first` on. */
ORIEL_KERNEL_INLINE void oriel_pair_chosen(oriel_pairing *pairing, uint32_t beam,
                                           const oriel_file_cell *cell, uint32_t first,
                                           uint32_t chosen) {
    const float *planes = pairing->planes + 4 * (size_t)cell->links + first;
    const size_t run = cell->link_count;

    const lanes normals[3] = {lanes_load_short(planes), lanes_load_short(planes + run),
                              lanes_load_short(planes + 2 * run)};
    const lanes offsets = lanes_multiply(lanes_load_short(planes + 3 * run), pairing->weight);
    chosen &= lanes_positive(lanes_dot(normals, pairing->point, offsets)) &
              (uint32_t)oriel_low_bits(LANE_SHORT);
    lanes_fill(pairing->beams + pairing->count, beam);
    pairing->count +=
        lanes_pack_numbers(pairing->links + pairing->count, cell->links + first, chosen);
}

/* For a cell with many links: only those whose bounds the beam touches. Returns the new count. */
ORIEL_KERNEL_ASIDE size_t oriel_pair_in_bounds(oriel_query *query, const oriel_pass *pass,
                                               size_t count, uint32_t index,
                                               uint32_t beams_to_come) {
    const oriel_beam *beam = query->beams.items + index;
    const oriel_file_cell *cell = query->level->cells + beam->cell;
    if (!oriel_pairing_room(query, count + cell->link_count, beams_to_come)) {
        return count;
    }
    const oriel_table tree = oriel_cell_link_tree(query->level, cell);
    const oriel_eye_lanes eye = oriel_eye_to_lanes(&pass->sight);
    oriel_pairing pairing = oriel_pairing_begin(query, &pass->sight);
    pairing.count = count;
    oriel_bounding_planes bounds;
    oriel_bound_beam(&bounds, query, pass, beam);
    const oriel_span leaves = oriel_find_leaves(query, tree, &bounds, eye.position, nullptr);
    for (uint32_t i = 0; i < leaves.count; i++) {
        const oriel_leaf leaf = query->leaves.items[leaves.first + i];
        uint32_t hits = oriel_leaf_test(tree, leaf, &bounds, eye.position);
        for (uint32_t first = leaf.group * ORIEL_TREE_FAN; hits;
             first += LANE_SHORT, hits >>= LANE_SHORT) {
            oriel_pair_chosen(&pairing, index, cell, first, hits);
        }
    }
    return pairing.count;
}

/* For a cell with at most ORIEL_MANY_LINKS links. */
ORIEL_KERNEL_INLINE void oriel_pair_few(oriel_pairing *pairing, uint32_t beam,
                                        const oriel_file_cell *cell) {
    const oriel_file_cell own = {.links = cell->links, .link_count = cell->link_count};
    uint32_t chosen = (uint32_t)oriel_low_bits(own.link_count);
    oriel_pair_chosen(pairing, beam, &own, 0, chosen);
    for (uint32_t first = LANE_SHORT; chosen >>= LANE_SHORT; first += LANE_SHORT) {
        oriel_pair_chosen(pairing, beam, &own, first, chosen);
    }
}

ORIEL_KERNEL_INLINE void oriel_pair_beam(oriel_pairing *pairing, oriel_query *query,
                                         const oriel_pass *pass, uint32_t beam,
                                         const oriel_file_cell *cell, uint32_t beams_to_come) {
    if (cell->link_count <= ORIEL_MANY_LINKS) {
        oriel_pair_few(pairing, beam, cell);
        return;
    }
    pairing->count = oriel_pair_in_bounds(query, pass, pairing->count, beam, beams_to_come);
    pairing->beams = query->facing_beams.items;
    pairing->links = query->facing_links.items;
}

/* The outcode of a link's corners after the first four, or `first` again if it has none. */
ORIEL_KERNEL_INLINE uint64_t oriel_second_outcode(uint64_t first, const oriel_plane *planes,
                                                  uint32_t plane_count,
                                                  const oriel_file_edges *edges,
                                                  const oriel_eye_lanes *eye) {
    return __builtin_expect(edges->corner_count > 4, 0)
               ? oriel_cone_outcode(planes, plane_count, edges[1].x, eye)
               : first;
}

/* Whether a cone may reach a link. `outcode` is that of its first four corners. */
ORIEL_KERNEL_INLINE bool oriel_test_link(uint64_t *outcode, const oriel_plane *planes,
                                         uint32_t plane_count, const oriel_file_edges *edges,
                                         const oriel_eye_lanes *eye) {
    const uint64_t first = oriel_cone_outcode(planes, plane_count, edges->x, eye);
    *outcode = first;
    return !oriel_outcode_misses(first &
                                 oriel_second_outcode(first, planes, plane_count, edges, eye));
}

#endif
