/* Finding the objects in beams. Compiled once for each instruction set. */
#include "query/haul.h"
#include "query/kernels.h"

static inline bool is_refined(const oriel_query *query, const oriel_file_cell *cell) {
    return cell->flags & ORIEL_CELL_REFINED &&
           query->camera->options & (ORIEL_USE_FINE_BOUNDS | ORIEL_WANT_CLUSTERS);
}

ORIEL_KERNEL_ASIDE uint32_t refine(oriel_query *query, const oriel_pass *pass,
                                   const oriel_beam *beam, const uint32_t *objects, uint32_t hits) {
    const oriel_eye_lanes eye = oriel_eye_to_lanes(&pass->sight);
    return (uint32_t)oriel_refine_hits(query, pass, beam, objects, hits, &eye);
}

/* By the cell's tree: for a crowded cell, and for any when small objects are to be dropped. */
ORIEL_KERNEL_ASIDE uint32_t *gather_by_tree(uint32_t *out, oriel_query *query,
                                            const oriel_pass *pass, const oriel_beam *beam) {
    const oriel_file_cell *cell = query->level->cells + beam->cell;
    const oriel_table tree = oriel_cell_object_tree(query->level, cell);
    const oriel_eye_lanes eye = oriel_eye_to_lanes(&pass->sight);
    const float least = query->camera->least_size;
    const oriel_detail detail = oriel_detail_of(&pass->sight, least);
    const uint32_t frame = query->view_frame;
    const bool refined = is_refined(query, cell);
    oriel_bounding_planes bounds;
    oriel_bound_beam(&bounds, query, pass, beam);
    const oriel_span leaves =
        oriel_find_leaves(query, tree, &bounds, eye.position, least > 0 ? &detail : nullptr);
    query->cell_flags |= cell->flags;

    /* A mesh's clusters have leaves too, which go after these. */
    query->leaves.count = leaves.first + leaves.count;
    for (uint32_t i = 0; i < leaves.count; i++) {
        const oriel_leaf leaf = query->leaves.items[leaves.first + i];
        const uint32_t *objects =
            oriel_cell_objects(query->level, cell) + (size_t)leaf.group * ORIEL_TREE_FAN;
        oriel_group_mark *mark =
            query->group_marks.items + oriel_first_group(cell, beam->cell) + leaf.group;
        const uint32_t listed = mark->listed & -(uint32_t)(mark->frame == frame);
        /* Only a start has the same planes from frame to frame. */
        uint32_t hits =
            beam->cause == ORIEL_BEAM_START
                ? oriel_leaf_retest(tree, leaf, &bounds, eye.position, &mark->last_plane)
                : oriel_leaf_test(tree, leaf, &bounds, eye.position);
        if (least > 0 && hits) {
            const uint32_t small =
                hits & oriel_group_small(tree, leaf.group, false, &detail, eye.position);
            query->result.counters.detail_culled += oriel_bit_count(small);
            hits ^= small;
        }
        hits &= (uint32_t)oriel_needing_refinement(query, ~listed);
        if (!hits) {
            continue;
        }
        hits = (refined ? refine(query, pass, beam, objects, hits) : hits) & ~listed;
        mark->frame = frame;
        mark->listed = (uint16_t)(listed | hits);
        for (uint32_t lane = 0; lane < ORIEL_TREE_FAN; lane += LANE_COUNT) {
            out += lanes_pack(out, objects + lane, hits >> lane);
        }
    }
    query->leaves.count = 0;
    return out;
}

/* For any beams: a span of the query's, or of `list`. */
ORIEL_KERNEL_ASIDE uint32_t *gather_any(uint32_t *out, oriel_query *query, const oriel_pass *pass,
                                        oriel_span span, const uint32_t *list) {
    oriel_hauling job = oriel_hauling_begin(query, pass);
    const uint32_t crowd = query->camera->least_size > 0 ? 0 : ORIEL_TREE_TOP;
    for (uint32_t i = span.first; i < span.first + span.count; i++) {
        const uint32_t index = list ? list[i] : i;
        const oriel_beam *beam = job.beams + index;
        const oriel_file_cell *cell = job.level.cells + beam->cell;
        if (beam->split || !cell->object_count) {
            continue;
        }
        if (__builtin_expect(cell->object_count > crowd, 0)) {
            out = gather_by_tree(out, query, pass, beam);
        } else if (is_refined(query, cell)) {
            oriel_haul_beam(&job, query, pass, index, true);
        } else {
            oriel_haul_beam(&job, query, pass, index, false);
        }
    }
    oriel_hauling_end(query, &job);
    return out;
}

ORIEL_KERNEL_ASIDE void gather_fours(oriel_query *query, const oriel_pass *pass, oriel_span span) {
    oriel_haul_few(query, pass, span, 4, 4);
}

ORIEL_KERNEL_ASIDE void gather_eights(oriel_query *query, const oriel_pass *pass, oriel_span span) {
    oriel_haul_few(query, pass, span, ORIEL_USUAL_PLANES, 8);
}

void ORIEL_VARIANT(oriel_gather)(oriel_query *query, const oriel_pass *pass, oriel_span beams) {
    if (!ORIEL_ROOM(query, left_beams, beams.count + 1) ||
        !ORIEL_ROOM(query, doubts, beams.count + 1)) {
        return;
    }
    uint32_t *out = query->objects.items + query->objects.count;
    if (query->usual_objects > 8 || query->camera->least_size > 0) {
        out = gather_any(out, query, pass, beams, nullptr);
    } else {
        (query->usual_objects > 4 ? gather_eights : gather_fours)(query, pass, beams);
        out = gather_any(out, query, pass, (oriel_span){0, query->left_beams.count},
                         query->left_beams.items);
        query->left_beams.count = 0;
    }
    if (query->doubts.count) {
        oriel_settle_doubts(query, pass);
    }
    query->objects.count = (uint32_t)(oriel_list_hauls(out, query) - query->objects.items);
}
