/* The walk. The recursion through portals is unrolled a depth at a time, into *waves*. A wave is
 * two short loops with next to no branches, so the processor overlaps the work of many beams, and
 * there is no call stack to overflow. Compiled once for each instruction set. */
#include "query/detours.h"
#include "query/flood.h"
#include "query/kernels.h"
#include "query/shadow.h"

/* The pieces that antiportals make have links to test too, however small the level. */
enum { SHADOW_BUDGET = 4096 };

/* Lists the cells of the beams from `first` on, and pairs those beams with their cells' links. */
ORIEL_KERNEL_INLINE uint32_t pair_wave(oriel_query *query, const oriel_pass *pass, uint32_t first) {
    const uint32_t end = query->beams.count;
    if (!oriel_pairing_room(query, 0, end - first)) {
        return 0;
    }
    oriel_pairing pairing = oriel_pairing_begin(query, &pass->sight);
    for (uint32_t index = first; index < end; index++) {
        const oriel_beam *beam = query->beams.items + index;
        oriel_list_cell(&pairing, beam->cell);
        if (!beam->split) {
            oriel_pair_beam(&pairing, query, pass, index, query->level->cells + beam->cell,
                            end - index);
        }
    }
    return oriel_pairing_end(query, &pairing);
}

ORIEL_KERNEL_ASIDE bool may_reach(const oriel_query *query, const oriel_pass *pass,
                                  const oriel_plane *planes, uint32_t plane_count, uint32_t link) {
    const oriel_eye_lanes eye = oriel_eye_to_lanes(&pass->sight);
    uint64_t outcodes[2];
    return oriel_test_link(outcodes, planes, plane_count, oriel_link_edges(query->level, link),
                           &eye);
}

bool ORIEL_VARIANT(oriel_reaches)(const oriel_query *query, const oriel_pass *pass,
                                  const oriel_beam *beam, uint32_t link) {
    return may_reach(query, pass, query->planes.items + beam->planes, beam->plane_count, link) &&
           may_reach(query, pass, pass->limits, pass->limit_count, link);
}

/* Keeps the pairs whose link is open and in the beam, and returns how many. */
ORIEL_KERNEL_ASIDE uint32_t find_crossings(oriel_query *query, const oriel_pass *pass,
                                           size_t pair_count) {
    const oriel_eye_lanes eye = oriel_eye_to_lanes(&pass->sight);
    const oriel_level level = *query->level;
    const oriel_beam *beams = query->beams.items;
    const oriel_plane *planes = query->planes.items;
    const uint32_t *portal_layers = query->scene->portal_layers;
    const uint32_t *pair_beams = query->facing_beams.items;
    const uint32_t *pair_links = query->facing_links.items;
    const uint32_t layers = query->camera->layers;
    oriel_crossing *crossing = query->crossings.items;
    for (size_t i = 0; i < pair_count; i++) {
        const uint32_t beam = pair_beams[i];
        const uint32_t link = pair_links[i];
        const bool open = portal_layers[level.links[link].portal] & layers;
        const bool reached =
            oriel_test_link(crossing->outcodes, planes + beams[beam].planes,
                            beams[beam].plane_count, oriel_link_edges(&level, link), &eye);
        crossing->beam = beam;
        crossing->link = link;
        crossing += open & reached;
    }
    return (uint32_t)(crossing - query->crossings.items);
}

/* Drops the crossings past the near and far planes, and those into a cell that started with the
 * whole view volume, which gains nothing from another beam. */
ORIEL_KERNEL_ASIDE uint32_t sift_crossings(oriel_query *query, const oriel_pass *pass,
                                           uint32_t count) {
    const oriel_eye_lanes eye = oriel_eye_to_lanes(&pass->sight);
    oriel_crossing *crossings = query->crossings.items;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t link = crossings[i].link;
        uint64_t outcodes[2];
        crossings[kept] = crossings[i];
        kept += (query->cell_marks.items[query->level->links[link].cell].started != pass->frame) &
                oriel_test_link(outcodes, pass->limits, pass->limit_count,
                                oriel_link_edges(query->level, link), &eye);
    }
    return kept;
}

/* Writes the planes of the parent and of the link's edges that can bound the beam beyond it. */
ORIEL_KERNEL_INLINE uint32_t narrow(oriel_plane *out, const oriel_plane *planes,
                                    const oriel_file_edges *edges, bool reversed, uint64_t first,
                                    uint64_t second, const oriel_eye_lanes *eye) {
    const uint32_t corners = (uint32_t)oriel_low_bits(edges->corner_count);
    uint32_t count = oriel_cone_keep(out, planes, oriel_outcode_planes(first | second));
    count += oriel_cone_span(out + count, edges->x, oriel_outcode_edges(first, second) & corners,
                             reversed, eye);
    if (__builtin_expect(corners >> 4, 0)) {
        count += oriel_cone_span(out + count, edges[1].x,
                                 oriel_outcode_edges(second, first) & corners >> 4, reversed, eye);
    }
    return count;
}

/* Makes a beam beyond each crossing, and returns the number of their pairs. */
ORIEL_KERNEL_INLINE uint32_t cross(oriel_query *query, const oriel_pass *pass,
                                   uint32_t crossing_count, bool parallel) {
    oriel_eye_lanes eye = oriel_eye_to_lanes(&pass->sight);
    eye.parallel = parallel;
    oriel_pairing pairing = oriel_pairing_begin(query, &pass->sight);
    const oriel_level level = *query->level;
    oriel_beam *beams = query->beams.items;
    oriel_plane *planes = query->planes.items;
    uint32_t child = query->beams.count;
    uint32_t used = query->planes.count;
    const oriel_crossing *crossing = query->crossings.items;
    for (const oriel_crossing *end = crossing + crossing_count; crossing < end; crossing++) {
        const oriel_beam *parent = beams + crossing->beam;
        const oriel_file_link link = level.links[crossing->link];
        const oriel_file_cell *cell = level.cells + link.cell;
        uint64_t sides = UINT64_MAX;
        oriel_cone_size size = {0, 0};
        if (__builtin_expect(parent->cap_count | (cell->flags & ORIEL_CELL_CONCAVE), 0)) {
            if (oriel_crossing_returns(query, crossing)) {
                continue;
            }
            size = oriel_crossing_head(query, pass, crossing, planes + used);
            sides = ~oriel_plane_bits(parent->cap_count);
        }
        size.planes += narrow(planes + used + size.planes, planes + parent->planes,
                              level.edges + link.edges / 2, link.edges & 1,
                              crossing->outcodes[0] & sides, crossing->outcodes[1] & sides, &eye);
        if (__builtin_expect(size.planes - size.caps < 4 || size.planes > ORIEL_CONE_PLANES, 0)) {
            size.planes = oriel_narrow_exactly(query, pass, crossing, planes + used, size.caps);
            if (!size.planes) {
                continue;
            }
        }
        beams[child] = (oriel_beam){.cell = link.cell,
                                    .planes = used,
                                    .plane_count = (uint8_t)size.planes,
                                    .cap_count = (uint8_t)size.caps,
                                    .cause = ORIEL_BEAM_PORTAL,
                                    .parent = crossing->beam,
                                    .through = crossing->link};
        used += size.planes;
        __builtin_prefetch(level.boxes + cell->boxes);
        oriel_list_cell(&pairing, link.cell);
        oriel_pair_beam(&pairing, query, pass, child++, cell, (uint32_t)(end - crossing));
    }
    query->beams.count = child;
    query->planes.count = used;
    return oriel_pairing_end(query, &pairing);
}

ORIEL_KERNEL_ASIDE uint32_t cross_spreading(oriel_query *query, const oriel_pass *pass,
                                            uint32_t count) {
    return cross(query, pass, count, false);
}

ORIEL_KERNEL_ASIDE uint32_t cross_parallel(oriel_query *query, const oriel_pass *pass,
                                           uint32_t count) {
    return cross(query, pass, count, true);
}

void ORIEL_VARIANT(oriel_walk)(oriel_query *query, oriel_pass *pass) {
    uint32_t first = pass->first_beam;
    const uint32_t seed_end = query->beams.count;
    const bool sifting = pass->limit_count || seed_end - first > 1;
    const bool blocked = query->scene->blocker_count != 0;
    const uint32_t budget = query->budget + (blocked ? SHADOW_BUDGET : 0);
    uint32_t tested = 0;
    if (blocked) {
        oriel_split_beams(query, pass, first);
    }
    uint32_t pairs = pair_wave(query, pass, first);
    while (pairs && ORIEL_ROOM(query, crossings, pairs + 1)) {
        if (pairs > budget - tested) {
            oriel_flood(query, pass, seed_end);
            break;
        }
        tested += pairs;
        uint32_t crossings = find_crossings(query, pass, pairs);
        if (sifting) {
            crossings = sift_crossings(query, pass, crossings);
        }
        if (!crossings || !ORIEL_ROOM(query, beams, crossings) ||
            !oriel_pairing_room(query, 0, crossings) ||
            !ORIEL_ROOM(query, planes,
                        (uint64_t)crossings * ORIEL_CONE_PLANES + ORIEL_SPARE_PLANES)) {
            break;
        }
        first = query->beams.count;
        pairs = pass->sight.parallel ? cross_parallel(query, pass, crossings)
                                     : cross_spreading(query, pass, crossings);
        if (blocked && oriel_split_beams(query, pass, first)) {
            pairs = pair_wave(query, pass, first);
        }
    }
    query->result.counters.portals_tested += tested;
}
