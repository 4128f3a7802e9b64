/* Finding the objects in beams. Compiled once for each instruction set. */
#include "geometry/cone.h"
#include "query/kernels.h"
#include "query/refine.h"

/* Most beams have four planes, so that many stay in registers for a whole cell. */
constexpr int HELD_PLANES = 4;

static inline uint32_t listed_in(const oriel_group_mark *mark, uint32_t frame) {
    return mark->listed & -(uint32_t)(mark->frame == frame);
}

/* Appends those of a group's `hits` that this view has not taken from it before. */
ORIEL_KERNEL_INLINE uint32_t *list_hits(uint32_t *out, const uint32_t *objects, uint32_t count,
                                        uint32_t hits, oriel_group_mark *mark, uint32_t frame) {
    const uint32_t listed = listed_in(mark, frame);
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

static inline bool is_refined(const oriel_query *query, const oriel_file_cell *cell) {
    return cell->flags & ORIEL_CELL_REFINED &&
           query->camera->options & (ORIEL_USE_FINE_BOUNDS | ORIEL_WANT_CLUSTERS);
}

ORIEL_KERNEL_ASIDE uint32_t refine(oriel_query *query, const oriel_pass *pass,
                                   const oriel_beam *beam, const uint32_t *objects, uint32_t hits,
                                   uint32_t listed) {
    const oriel_eye_lanes eye = oriel_eye_to_lanes(&pass->sight);
    return oriel_refine_hits(query, pass, beam, objects, hits, listed, &eye);
}

/* By the cell's tree: for a crowded cell, and for any when small objects are to be dropped. */
ORIEL_KERNEL_ASIDE uint32_t *gather_by_tree(uint32_t *out, oriel_query *query,
                                            const oriel_pass *pass, const oriel_beam *beam) {
    const oriel_file_cell *cell = query->level->cells + beam->cell;
    const oriel_table tree = oriel_cell_object_tree(query->level, cell);
    const oriel_eye_lanes eye = oriel_eye_to_lanes(&pass->sight);
    const float least = query->camera->least_size;
    const oriel_detail detail = oriel_detail_of(&pass->sight, least);
    oriel_bounding_planes bounds;
    oriel_bound_beam(&bounds, query, pass, beam);
    const oriel_span leaves =
        oriel_find_leaves(query, tree, &bounds, eye.position, least > 0 ? &detail : nullptr);

    /* A mesh's clusters have leaves too, which go after these. */
    query->leaves.count = leaves.first + leaves.count;
    for (uint32_t i = 0; i < leaves.count; i++) {
        const oriel_leaf leaf = query->leaves.items[leaves.first + i];
        const uint32_t *objects =
            oriel_cell_objects(query->level, cell) + (size_t)leaf.group * ORIEL_TREE_FAN;
        oriel_group_mark *mark =
            query->group_marks.items + oriel_first_group(cell, beam->cell) + leaf.group;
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
        if (is_refined(query, cell) && hits) {
            hits = refine(query, pass, beam, objects, hits, listed_in(mark, query->view_frame));
        }
        out = list_hits(out, objects, ORIEL_TREE_FAN, hits, mark, query->view_frame);
    }
    query->leaves.count = 0;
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
                                        const beam_planes *planes, const lanes eye[3],
                                        bool centers_only) {
    uint32_t outside = 0;
    uint32_t lane = 0;
    do {
        oriel_box_lanes boxes = oriel_boxes_load(table, first + lane, eye);
        for (int axis = 0; centers_only && axis < 3; axis++) {
            boxes.half[axis] = lanes_splat(0);
        }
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

/* What the loops over beams share. */
typedef struct gathering {
    oriel_eye_lanes eye;
    oriel_level level;
    const oriel_beam *beams;
    const oriel_plane *pool;
    oriel_group_mark *marks;
    uint32_t frame;
} gathering;

ORIEL_KERNEL_INLINE gathering begin(const oriel_query *query, const oriel_pass *pass) {
    return (gathering){
        oriel_eye_to_lanes(&pass->sight), *query->level,    query->beams.items, query->planes.items,
        query->group_marks.items,         query->view_frame};
}

/* Tests every group of a cell that is not crowded. */
ORIEL_KERNEL_INLINE uint32_t *gather_cell(uint32_t *out, oriel_query *query, const oriel_pass *pass,
                                          const gathering *job, const oriel_beam *beam,
                                          bool refined) {
    const oriel_plane *own = job->pool + beam->planes;
    const uint32_t count = oriel_box_planes(beam);
    beam_planes planes;
    for (uint32_t i = 0; i < HELD_PLANES; i++) {
        /* A beam has at least three planes, and with no more it repeats its first. */
        planes.held[i] = oriel_plane_to_lanes(own + (i < 3 ? i : 3 * (count > 3)));
    }
    planes.rest = own + HELD_PLANES;
    planes.rest_count = count > HELD_PLANES ? count - HELD_PLANES : 0;
    planes.limits = pass->limits;
    planes.limit_count = pass->limit_count;

    const oriel_file_cell *cell = job->level.cells + beam->cell;
    const oriel_table table = oriel_cell_object_tree(&job->level, cell);
    const uint32_t *objects = oriel_cell_objects(&job->level, cell);
    oriel_group_mark *mark = job->marks + oriel_first_group(cell, beam->cell);
    for (uint32_t first = 0; first < table.count; first += ORIEL_TREE_FAN, mark++) {
        /* An object that is listed already can only gain clusters. */
        const uint32_t done = refined && !(query->camera->options & ORIEL_WANT_CLUSTERS)
                                  ? listed_in(mark, job->frame)
                                  : 0;
        if (done == oriel_group_boxes(table, first / ORIEL_TREE_FAN)) {
            continue;
        }
        uint32_t hits = test_group(table, first, &planes, job->eye.position, false) & ~done;
        if (refined && hits) {
            /* Fine bounds hold their box's centre, as a rule, so they would keep these too. */
            const uint32_t sure = test_group(table, first, &planes, job->eye.position, true);
            hits = oriel_refine_hits(query, pass, beam, objects + first, hits, sure, &job->eye);
        }
        out = list_hits(out, objects + first, table.count - first, hits, mark, job->frame);
    }
    return out;
}

/* For any beams: a span of the query's, or of `list`. */
ORIEL_KERNEL_ASIDE uint32_t *gather_groups(uint32_t *out, oriel_query *query,
                                           const oriel_pass *pass, oriel_span span,
                                           const uint32_t *list) {
    const gathering job = begin(query, pass);
    const uint32_t crowd = query->camera->least_size > 0 ? 0 : ORIEL_TREE_TOP;
    for (uint32_t i = span.first; i < span.first + span.count; i++) {
        const oriel_beam *beam = job.beams + (list ? list[i] : i);
        const oriel_file_cell *cell = job.level.cells + beam->cell;
        if (beam->split || !cell->object_count) {
            continue;
        }
        query->cell_flags |= cell->flags;
        if (__builtin_expect(cell->object_count > crowd, 0)) {
            out = gather_by_tree(out, query, pass, beam);
        } else if (is_refined(query, cell)) {
            out = gather_cell(out, query, pass, &job, beam, true);
        } else {
            out = gather_cell(out, query, pass, &job, beam, false);
        }
    }
    return out;
}

/* Straight code for beams with at most so many planes, in cells with at most so many objects. It
 * leaves the numbers of the other beams in the query's array. */
ORIEL_KERNEL_INLINE uint32_t *gather_few(uint32_t *out, oriel_query *query, const oriel_pass *pass,
                                         oriel_span span, uint32_t most_planes,
                                         uint32_t most_objects) {
    const gathering job = begin(query, pass);
    const uint32_t limit_count = pass->limit_count;
    uint32_t *left = query->left_beams.items;
    uint32_t flags = 0;
    for (const oriel_beam *beam = job.beams + span.first, *end = beam + span.count; beam < end;
         beam++) {
        const oriel_file_cell *cell = job.level.cells + beam->cell;
        const oriel_table table = oriel_cell_object_tree(&job.level, cell);
        if (__builtin_expect(table.count > most_objects || beam->plane_count > most_planes ||
                                 beam->cause == ORIEL_BEAM_START || beam->split ||
                                 cell->flags & ORIEL_CELL_REFINED,
                             0)) {
            *left++ = (uint32_t)(beam - job.beams);
            continue;
        }
        uint32_t hits = 0;
        for (uint32_t first = 0; first < most_objects; first += 4) {
            uint32_t four = oriel_cone_holds_four(job.pool + beam->planes, beam->plane_count,
                                                  most_planes, table, first, job.eye.position);
            if (__builtin_expect(limit_count > 0, 0)) {
                four &= oriel_cone_holds_four(pass->limits, limit_count, 2, table, first,
                                              job.eye.position);
            }
            hits |= four << first;
        }
        flags |= cell->flags;
        out = list_hits(out, oriel_cell_objects(&job.level, cell), most_objects,
                        hits & (uint32_t)oriel_low_bits(table.count),
                        job.marks + oriel_first_group(cell, beam->cell), job.frame);
    }
    query->cell_flags |= flags;
    query->left_beams.count = (uint32_t)(left - query->left_beams.items);
    return out;
}

ORIEL_KERNEL_ASIDE uint32_t *gather_fours(uint32_t *out, oriel_query *query, const oriel_pass *pass,
                                          oriel_span span) {
    return gather_few(out, query, pass, span, 4, 4);
}

ORIEL_KERNEL_ASIDE uint32_t *gather_eights(uint32_t *out, oriel_query *query,
                                           const oriel_pass *pass, oriel_span span) {
    return gather_few(out, query, pass, span, ORIEL_USUAL_PLANES, 8);
}

void ORIEL_VARIANT(oriel_gather)(oriel_query *query, const oriel_pass *pass, oriel_span beams) {
    uint32_t *out = query->objects.items + query->objects.count;
    query->left_beams.count = 0;
    if (query->usual_objects > 8 || query->camera->least_size > 0) {
        out = gather_groups(out, query, pass, beams, nullptr);
    } else if (ORIEL_ROOM(query, left_beams, beams.count + 1)) {
        out = query->usual_objects > 4 ? gather_eights(out, query, pass, beams)
                                       : gather_fours(out, query, pass, beams);
        out = gather_groups(out, query, pass, (oriel_span){0, query->left_beams.count},
                            query->left_beams.items);
    }
    query->objects.count = (uint32_t)(out - query->objects.items);
}
