/* Finding the objects in cells that are not crowded, as a bit for each. Beams only set bits, and
 * the bits become indices once for each cell, however many beams enter it. The gather includes
 * this, so it is compiled once for each instruction set. */
#ifndef ORIEL_QUERY_HAUL_H
#define ORIEL_QUERY_HAUL_H

#include "query/refine.h"

/* Most beams have four planes, so that many are made ready for a whole cell. */
constexpr int ORIEL_HELD_PLANES = 4;

/* What the loops over beams share. */
typedef struct oriel_hauling {
    oriel_eye_lanes eye;
    oriel_level level;
    const oriel_beam *beams;
    const oriel_plane *pool;
    oriel_haul *hauls;
    uint32_t *next_cell;
    oriel_doubt *next_doubt;
} oriel_hauling;

ORIEL_KERNEL_INLINE oriel_hauling oriel_hauling_begin(const oriel_query *query,
                                                      const oriel_pass *pass) {
    return (oriel_hauling){oriel_eye_to_lanes(&pass->sight),
                           *query->level,
                           query->beams.items,
                           query->planes.items,
                           query->hauls.items,
                           query->hauled_cells.items + query->hauled_cells.count,
                           query->doubts.items + query->doubts.count};
}

ORIEL_KERNEL_INLINE void oriel_hauling_end(oriel_query *query, const oriel_hauling *job) {
    query->hauled_cells.count = (uint32_t)(job->next_cell - query->hauled_cells.items);
    query->doubts.count = (uint32_t)(job->next_doubt - query->doubts.items);
}

ORIEL_KERNEL_INLINE void oriel_haul_add(oriel_hauling *job, uint32_t cell, uint64_t objects) {
    const uint64_t before = job->hauls[cell].found;
    job->hauls[cell].found = before | objects;
    *job->next_cell = cell;
    job->next_cell += before < (objects != 0);
}

static inline uint64_t oriel_haul_listed(const oriel_haul *haul, uint32_t frame) {
    return haul->listed & -(uint64_t)(haul->frame == frame);
}

/* A bit for each box that is outside a plane, and for each whose centre is. */
typedef struct oriel_outside {
    uint64_t boxes;
    uint64_t centers;
} oriel_outside;

/* Adds what is outside the first `most` of `count` planes. With three, it repeats the first. */
ORIEL_KERNEL_INLINE void oriel_outside_add(oriel_outside *outside, oriel_table table,
                                           const oriel_plane *planes, uint32_t count, uint32_t most,
                                           const lanes eye[3]) {
    oriel_plane_lanes held[ORIEL_HELD_PLANES];
    for (uint32_t i = 0; i < most; i++) {
        held[i] = oriel_plane_to_lanes(planes + (i < 3 ? i : 3 * (count > 3)));
    }
    uint32_t first = 0;
#pragma GCC unroll 1
    do {
        const oriel_box_lanes boxes = oriel_boxes_load(table, first, eye);
        oriel_gaps gaps = oriel_boxes_gaps(&boxes, held);
        for (uint32_t i = 1; i < most; i++) {
            gaps = oriel_gaps_max(gaps, oriel_boxes_gaps(&boxes, held + i));
        }
        outside->boxes |= (uint64_t)lanes_positive(gaps.box) << first;
        outside->centers |= (uint64_t)lanes_positive(gaps.center) << first;
        first += LANE_COUNT;
    } while (first < table.count);
}

/* For a cell with some objects. If it is `refined`, those that need a closer test are put by. */
ORIEL_KERNEL_INLINE void oriel_haul_beam(oriel_hauling *job, const oriel_query *query,
                                         const oriel_pass *pass, uint32_t index, bool refined) {
    const oriel_beam *beam = job->beams + index;
    const oriel_table table = oriel_cell_object_tree(&job->level, job->level.cells + beam->cell);
    const oriel_plane *planes = job->pool + beam->planes;
    const uint32_t count = oriel_box_planes(beam);
    oriel_outside outside = {};
    oriel_outside_add(&outside, table, planes, count, ORIEL_HELD_PLANES, job->eye.position);
    for (uint32_t i = count < ORIEL_HELD_PLANES ? count : ORIEL_HELD_PLANES;
         i < count + pass->limit_count; i++) {
        const oriel_plane *plane = i < count ? planes + i : pass->limits + (i - count);
        oriel_outside_add(&outside, table, plane, 1, 1, job->eye.position);
    }
    uint64_t hits = ~outside.boxes & UINT64_MAX >> (64 - table.count);
    if (refined) {
        const uint64_t doubtful = hits & job->level.refined_places[beam->cell] &
                                  oriel_needing_refinement(query, outside.centers);
        *job->next_doubt = (oriel_doubt){doubtful, index};
        job->next_doubt += doubtful != 0;
        hits ^= doubtful;
    }
    oriel_haul_add(job, beam->cell, hits);
}

/* Straight code for beams with at most so many planes, in cells with at most so many objects. It
 * leaves the numbers of the other beams in the query's array. */
ORIEL_KERNEL_INLINE void oriel_haul_few(oriel_query *query, const oriel_pass *pass, oriel_span span,
                                        uint32_t most_planes, uint32_t most_objects) {
    oriel_hauling job = oriel_hauling_begin(query, pass);
    const uint32_t limit_count = pass->limit_count;
    uint32_t *left = query->left_beams.items;
    for (const oriel_beam *beam = job.beams + span.first, *end = beam + span.count; beam < end;
         beam++) {
        const oriel_file_cell *cell = job.level.cells + beam->cell;
        const oriel_table table = oriel_cell_object_tree(&job.level, cell);
        if (__builtin_expect(table.count > most_objects || beam->plane_count < 4 ||
                                 beam->plane_count > most_planes ||
                                 beam->cause == ORIEL_BEAM_START || beam->split ||
                                 cell->flags & ORIEL_CELL_REFINED,
                             0)) {
            *left++ = (uint32_t)(beam - job.beams);
            continue;
        }
        uint32_t outside = 0;
        for (uint32_t first = 0; first < most_objects; first += 4) {
            outside |= oriel_cone_hides_four(job.pool + beam->planes, beam->plane_count,
                                             most_planes, table, first, job.eye.position)
                       << first;
        }
        for (uint32_t first = 0; __builtin_expect(limit_count > 0, 0) && first < most_objects;
             first += 4) {
            outside |= oriel_cone_hides_four(pass->limits, 4, 2, table, first, job.eye.position)
                       << first;
        }
        oriel_haul_add(&job, beam->cell, ~outside & oriel_low_bits(table.count));
    }
    oriel_hauling_end(query, &job);
    query->left_beams.count = (uint32_t)(left - query->left_beams.items);
}

/* This waits until every beam has been tested, since by then most of the doubtful are found. */
ORIEL_KERNEL_ASIDE void oriel_settle_doubts(oriel_query *query, const oriel_pass *pass) {
    oriel_hauling job = oriel_hauling_begin(query, pass);
    for (const oriel_doubt *doubt = query->doubts.items; doubt < job.next_doubt; doubt++) {
        const oriel_beam *beam = job.beams + doubt->beam;
        const oriel_haul *haul = job.hauls + beam->cell;
        const uint64_t unknown = ~(haul->found | oriel_haul_listed(haul, query->view_frame));
        oriel_haul_add(
            &job, beam->cell,
            oriel_refine_hits(query, pass, beam,
                              oriel_cell_objects(&job.level, job.level.cells + beam->cell),
                              doubt->objects & oriel_needing_refinement(query, unknown), &job.eye));
    }
    job.next_doubt = query->doubts.items;
    oriel_hauling_end(query, &job);
}

/* Appends what was found in each cell, unless the cell has given it to this view before. */
ORIEL_KERNEL_INLINE uint32_t *oriel_list_hauls(uint32_t *out, oriel_query *query) {
    const oriel_level level = *query->level;
    const uint32_t frame = query->view_frame;
    const uint32_t *cells = query->hauled_cells.items;
    oriel_haul *hauls = query->hauls.items;
    uint32_t flags = 0;
    for (uint32_t i = 0, count = query->hauled_cells.count; i < count; i++) {
        const oriel_file_cell *cell = level.cells + cells[i];
        oriel_haul *haul = hauls + cells[i];
        const uint64_t listed = oriel_haul_listed(haul, frame);
        uint64_t fresh = haul->found & ~listed;
        *haul = (oriel_haul){.listed = listed | fresh, .frame = frame};
        flags |= cell->flags;
        const uint32_t *objects = oriel_cell_objects(&level, cell);
        const uint32_t *end = objects + cell->object_count;
        do {
            out += lanes_pack(out, objects, (uint32_t)fresh);
            fresh >>= LANE_COUNT;
            objects += LANE_COUNT;
        } while (objects < end);
    }
    query->cell_flags |= flags;
    query->hauled_cells.count = 0;
    return out;
}

#endif
