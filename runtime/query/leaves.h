/* Searching a long list of boxes through its tree, on vector lanes. */
#ifndef ORIEL_QUERY_LEAVES_H
#define ORIEL_QUERY_LEAVES_H

#include "geometry/detail.h"
#include "query/state.h"

#include <string.h>

/* How many planes to test boxes against. A start's are followed by the near plane, which hides
 * nothing from later beams. */
static inline uint32_t oriel_box_planes(const oriel_beam *beam) {
    return beam->plane_count + (uint32_t)(beam->cause == ORIEL_BEAM_START);
}

/* All that bounds a beam: its own planes, then its pass's limits. */
typedef struct oriel_bounding_planes {
    oriel_plane planes[ORIEL_CONE_PLANES + 2];
    uint32_t count;
} oriel_bounding_planes;

static inline void oriel_bound_beam(oriel_bounding_planes *bounds, const oriel_query *query,
                                    const oriel_pass *pass, const oriel_beam *beam) {
    /* Copies of a fixed size need no call, and the pool has room to spare past its end. */
    memcpy(bounds->planes, query->planes.items + beam->planes,
           ORIEL_CONE_PLANES * sizeof *bounds->planes);
    memcpy(bounds->planes + oriel_box_planes(beam), pass->limits, 2 * sizeof *bounds->planes);
    bounds->count = oriel_box_planes(beam) + pass->limit_count;
}

/* A bit for each box of a group that exists. */
static inline uint32_t oriel_group_boxes(oriel_table table, uint32_t group) {
    const uint32_t left = table.count - group * ORIEL_TREE_FAN;
    return (uint32_t)oriel_low_bits(left < ORIEL_TREE_FAN ? left : ORIEL_TREE_FAN);
}

/* The boxes of a leaf that no plane hides. */
ORIEL_KERNEL_INLINE uint32_t oriel_leaf_test(oriel_table table, oriel_leaf leaf,
                                             const oriel_bounding_planes *bounds,
                                             const lanes eye[3]) {
    uint32_t outside = 0;
    for (uint32_t lane = 0; lane < ORIEL_TREE_FAN; lane += LANE_COUNT) {
        const oriel_box_lanes boxes =
            oriel_boxes_load(table, leaf.group * ORIEL_TREE_FAN + lane, eye);
        lanes gap = lanes_splat(0);
        for (uint32_t rest = leaf.planes; rest; rest &= rest - 1) {
            gap = oriel_boxes_widest_gap(&boxes, bounds->planes + oriel_lowest_bit(rest), 1, gap);
        }
        outside |= lanes_positive(gap) << lane;
    }
    return oriel_group_boxes(table, leaf.group) & ~outside;
}

/* The same, but `last_plane`, which hid all of them before, is tried first. */
ORIEL_KERNEL_INLINE uint32_t oriel_leaf_retest(oriel_table table, oriel_leaf leaf,
                                               const oriel_bounding_planes *bounds,
                                               const lanes eye[3], uint16_t *last_plane) {
    const uint32_t last = leaf.planes & *last_plane;
    if (last && !oriel_leaf_test(table, (oriel_leaf){leaf.group, last}, bounds, eye)) {
        return 0;
    }
    const uint32_t hits = oriel_leaf_test(table, leaf, bounds, eye);
    *last_plane = 0;
    for (uint32_t rest = hits ? 0 : leaf.planes; rest && !*last_plane; rest &= rest - 1) {
        const oriel_leaf one = {leaf.group, rest & (0 - rest)};
        *last_plane = oriel_leaf_test(table, one, bounds, eye) ? 0 : (uint16_t)one.planes;
    }
    return hits;
}

/* Appends the groups below those `hits` of `node` that no plane hides. Each keeps only the planes
 * that cut its box, so a subtree that is wholly inside is not tested again. */
ORIEL_KERNEL_INLINE oriel_leaf *oriel_leaf_expand(oriel_leaf *out, oriel_table table,
                                                  oriel_leaf node, uint32_t hits,
                                                  const oriel_bounding_planes *bounds,
                                                  const lanes eye[3]) {
    for (uint32_t lane = 0; lane < ORIEL_TREE_FAN; lane += LANE_COUNT) {
        const uint32_t first = node.group * ORIEL_TREE_FAN + lane;
        const oriel_box_lanes boxes = oriel_boxes_load(table, first, eye);
        lanes gap = lanes_splat(0);
        lanes cutting = lanes_splat(0); /* each box's planes, as a sum of powers of two */
        for (uint32_t rest = node.planes; rest; rest &= rest - 1) {
            const oriel_plane_lanes plane =
                oriel_plane_to_lanes(bounds->planes + oriel_lowest_bit(rest));
            const lanes center = lanes_dot(plane.normal, boxes.center, plane.offset);
            const lanes inward = lanes_dot(plane.inward, boxes.half, lanes_splat(0));
            gap = lanes_max(gap, lanes_add(center, inward));
            cutting =
                lanes_add(cutting, lanes_if_positive(lanes_subtract(center, inward),
                                                     lanes_splat((float)(int)(rest & (0 - rest)))));
        }
        float planes[LANE_COUNT];
        memcpy(planes, &cutting, sizeof planes);
        for (uint32_t rest =
                 hits >> lane & ~lanes_positive(gap) & (uint32_t)oriel_low_bits(LANE_COUNT);
             rest; rest &= rest - 1) {
            *out++ = (oriel_leaf){first + oriel_lowest_bit(rest),
                                  (uint32_t)(int)planes[oriel_lowest_bit(rest)]};
        }
    }
    return out;
}

/* Finds the leaves of `tree` that may hold a box inside the planes, a tier at a time. They are a
 * span of the query's array, past its count. With `detail`, subtrees of small boxes are left out.
 */
static inline oriel_span oriel_find_leaves(oriel_query *query, oriel_table tree,
                                           const oriel_bounding_planes *bounds, const lanes eye[3],
                                           const oriel_detail *detail) {
    oriel_table tiers[ORIEL_TREE_TIERS];
    tiers[0] = tree;
    uint32_t top = 0;
    while (tiers[top].count > ORIEL_TREE_TOP) {
        tiers[top + 1] = oriel_table_above(tiers[top]);
        top++;
    }
    /* Every tier's groups together are fewer than twice the lowest's. */
    if (!ORIEL_ROOM(query, leaves, 2 * (tree.count / ORIEL_TREE_FAN + ORIEL_TREE_TIERS))) {
        return (oriel_span){};
    }
    oriel_leaf *first = query->leaves.items + query->leaves.count;
    oriel_leaf *end = first;
    for (uint32_t group = 0; group * ORIEL_TREE_FAN < tiers[top].count; group++) {
        *end++ = (oriel_leaf){group, (uint32_t)oriel_low_bits(bounds->count)};
    }
    for (; top; top--) {
        for (const oriel_leaf *tier_end = end; first < tier_end; first++) {
            const uint32_t small =
                detail ? oriel_group_small(tiers[top], first->group, true, detail, eye) : 0;
            const uint32_t hits = oriel_group_boxes(tiers[top], first->group);
            query->result.counters.detail_culled += oriel_bit_count(hits & small);
            end = oriel_leaf_expand(end, tiers[top], *first, hits & ~small, bounds, eye);
        }
    }
    return (oriel_span){(uint32_t)(first - query->leaves.items), (uint32_t)(end - first)};
}

#endif
