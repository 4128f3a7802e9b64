/* Searching a long list of boxes through its tree, on vector lanes. */
#ifndef ORIEL_QUERY_LEAVES_H
#define ORIEL_QUERY_LEAVES_H

#include "geometry/detail.h"
#include "query/state.h"

/* All that bounds a beam: its own planes, then its pass's limits. */
typedef struct oriel_bounding_planes {
    oriel_plane planes[ORIEL_CONE_PLANES + 2];
    uint32_t count;
} oriel_bounding_planes;

static inline void oriel_bound_beam(oriel_bounding_planes *bounds, const oriel_query *query,
                                    const oriel_pass *pass, const oriel_beam *beam) {
    bounds->count = 0;
    for (uint32_t i = 0; i < beam->plane_count; i++) {
        bounds->planes[bounds->count++] = query->planes.items[beam->planes + i];
    }
    for (uint32_t i = 0; i < pass->limit_count; i++) {
        bounds->planes[bounds->count++] = pass->limits[i];
    }
}

/* A bit for each box of a group that exists. */
static inline uint32_t oriel_group_boxes(oriel_table table, uint32_t group) {
    const uint32_t left = table.count - group * ORIEL_TREE_FAN;
    return (uint32_t)oriel_low_bits(left < ORIEL_TREE_FAN ? left : ORIEL_TREE_FAN);
}

/* Bits for the boxes of a group that lie wholly outside the plane, and partly. */
typedef struct oriel_group_sides {
    uint32_t outside;
    uint32_t cut;
} oriel_group_sides;

ORIEL_KERNEL_INLINE oriel_group_sides oriel_group_test(oriel_table table, uint32_t group,
                                                       const oriel_plane *plane,
                                                       const lanes eye[3]) {
    const oriel_plane_lanes wide = oriel_plane_to_lanes(plane);
    oriel_group_sides sides = {0, 0};
    for (uint32_t lane = 0; lane < ORIEL_TREE_FAN; lane += LANE_COUNT) {
        const oriel_box_lanes boxes = oriel_boxes_load(table, group * ORIEL_TREE_FAN + lane, eye);
        const lanes center = lanes_dot(wide.normal, boxes.center, wide.offset);
        const lanes inward = lanes_dot(wide.inward, boxes.half, lanes_splat(0));
        sides.outside |= lanes_positive(lanes_add(center, inward)) << lane;
        sides.cut |= lanes_positive(lanes_subtract(center, inward)) << lane;
    }
    return sides;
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

/* The same, but `last_plane` is tried first, and is set to the one that hides the last of them. */
ORIEL_KERNEL_INLINE uint32_t oriel_leaf_retest(oriel_table table, oriel_leaf leaf,
                                               const oriel_bounding_planes *bounds,
                                               const lanes eye[3], uint16_t *last_plane) {
    uint32_t hits = oriel_group_boxes(table, leaf.group);
    for (uint32_t plane = *last_plane; leaf.planes; plane = oriel_lowest_bit(leaf.planes)) {
        if (leaf.planes >> plane & 1) {
            leaf.planes ^= 1U << plane;
            hits &= ~oriel_group_test(table, leaf.group, bounds->planes + plane, eye).outside;
            if (!hits) {
                *last_plane = (uint16_t)plane;
                break;
            }
        }
    }
    return hits;
}

/* Appends the groups below those `hits` of `node` that no plane hides. Each keeps only the planes
 * that cut its box, so a subtree that is wholly inside is not tested again. */
ORIEL_KERNEL_INLINE oriel_leaf *oriel_leaf_expand(oriel_leaf *out, oriel_table table,
                                                  oriel_leaf node, uint32_t hits,
                                                  const oriel_bounding_planes *bounds,
                                                  const lanes eye[3]) {
    uint32_t planes[ORIEL_TREE_FAN] = {0};
    for (uint32_t rest = node.planes; rest; rest &= rest - 1) {
        const uint32_t plane = oriel_lowest_bit(rest);
        const oriel_group_sides sides =
            oriel_group_test(table, node.group, bounds->planes + plane, eye);
        hits &= ~sides.outside;
        for (uint32_t box = 0; box < ORIEL_TREE_FAN; box++) {
            planes[box] |= (sides.cut >> box & 1) << plane;
        }
    }
    for (; hits; hits &= hits - 1) {
        const uint32_t box = oriel_lowest_bit(hits);
        *out++ = (oriel_leaf){node.group * ORIEL_TREE_FAN + box, planes[box]};
    }
    return out;
}

/* Finds the leaves of `tree` that may hold a box inside the planes, a tier at a time. They are a
 * span of the query's array, past its count. With `detail`, subtrees of small boxes are left out.
 */
static inline oriel_span oriel_find_leaves(oriel_query *query, oriel_table tree,
                                           const oriel_bounding_planes *bounds, const lanes eye[3],
                                           const oriel_detail *detail) {
    oriel_table tiers[ORIEL_TREE_TIERS] = {tree};
    uint32_t top = 0;
    while (tiers[top].count > ORIEL_TREE_TOP) {
        tiers[top + 1] = oriel_table_above(tiers[top]);
        top++;
    }
    /* Every tier's groups together are fewer than twice the lowest's. */
    if (!ORIEL_ROOM(query, leaves, 2 * (tree.count / ORIEL_TREE_FAN + ORIEL_TREE_TIERS))) {
        return (oriel_span){0};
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
