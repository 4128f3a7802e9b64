/* Closer tests for objects whose boxes a beam touches: their size on the screen, their fine bounds,
 * and their clusters. The gather includes this, so it is compiled once for each instruction set. */
#ifndef ORIEL_QUERY_REFINE_H
#define ORIEL_QUERY_REFINE_H

#include "geometry/cone.h"
#include "query/clusters.h"
#include "query/leaves.h"

/* Whether one of `count` planes has all the corners of some fine bounds outside it. */
ORIEL_KERNEL_INLINE bool oriel_fine_bounds_outside(const oriel_file_corners *records,
                                                   uint32_t record_count, const oriel_plane *planes,
                                                   uint32_t count, const oriel_eye_lanes *eye) {
    uint64_t outcode = record_count ? UINT64_MAX : 0;
    for (uint32_t i = 0; i < record_count; i++) {
        lanes corners[3];
        oriel_corners_load(corners, records[i].x, 4, eye);
        outcode &= oriel_corners_outcode(planes, count, corners);
    }
    return oriel_outcode_misses(outcode);
}

/* Marks the clusters of a mesh that the beam may show, and returns whether there are any. */
ORIEL_KERNEL_ASIDE bool oriel_test_clusters(oriel_query *query, const oriel_pass *pass,
                                            const oriel_beam *beam,
                                            const oriel_file_refinement *mesh) {
    const oriel_table tree = {
        (const float *)oriel_section(query->level, ORIEL_SECTION_CLUSTER_BOXES) + mesh->boxes,
        mesh->clusters.count};
    const oriel_eye_lanes eye = oriel_eye_to_lanes(&pass->sight);
    oriel_bounding_planes bounds;
    oriel_bound_beam(&bounds, query, pass, beam);

    const oriel_span leaves = oriel_find_leaves(query, tree, &bounds, eye.position, nullptr);
    bool shown = false;
    for (uint32_t i = 0; i < leaves.count; i++) {
        const oriel_leaf leaf = query->leaves.items[leaves.first + i];
        for (uint32_t hits = oriel_leaf_test(tree, leaf, &bounds, eye.position); hits;
             hits &= hits - 1) {
            const uint32_t place = leaf.group * ORIEL_TREE_FAN + oriel_lowest_bit(hits);
            shown |=
                oriel_mark_cluster(query, &pass->sight, mesh->clusters.first + place,
                                   oriel_table_center(tree, place), oriel_table_half(tree, place));
        }
    }
    return shown;
}

/* Which objects need a closer test, given those that may yet be culled. The others can only gain
 * clusters. */
static inline uint64_t oriel_needing_refinement(const oriel_query *query, uint64_t undecided) {
    return query->camera->options & ORIEL_WANT_CLUSTERS ? UINT64_MAX : undecided;
}

/* What is left of `hits`, a bit for each of `objects`, after their fine bounds and clusters. */
ORIEL_KERNEL_INLINE uint64_t oriel_refine_hits(oriel_query *query, const oriel_pass *pass,
                                               const oriel_beam *beam, const uint32_t *objects,
                                               uint64_t hits, const oriel_eye_lanes *eye) {
    const oriel_level *level = query->level;
    const oriel_file_corners *corners = oriel_section(level, ORIEL_SECTION_CORNERS);
    const bool fine = query->camera->options & ORIEL_USE_FINE_BOUNDS;
    const bool clusters = query->camera->options & ORIEL_WANT_CLUSTERS;
    uint32_t dropped = 0;
    for (uint64_t rest = hits; rest; rest &= rest - 1) {
        const uint32_t lane = (uint32_t)__builtin_ctzll(rest);
        const oriel_file_refinement *refinement = oriel_object_refinement(level, objects[lane]);
        if (!refinement) {
            continue;
        }
        bool outside = fine && oriel_fine_bounds_outside(
                                   corners + refinement->corners.first, refinement->corners.count,
                                   query->planes.items + beam->planes, beam->plane_count, eye);
        dropped += outside;
        if (clusters && refinement->clusters.count && !outside) {
            outside = !oriel_test_clusters(query, pass, beam, refinement);
        }
        hits ^= (uint64_t)outside << lane;
    }
    query->result.counters.fine_culled += dropped;
    return hits;
}

#endif
