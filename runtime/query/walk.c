/* The walk. The recursion through portals is unrolled a depth at a time, into *waves*. A wave is
 * two short loops with next to no branches, so the processor overlaps the work of many beams, and
 * there is no call stack to overflow. Compiled once for each instruction set. */
#include "query/detours.h"
#include "query/flood.h"
#include "query/kernels.h"
#include "query/shadow.h"

/* The pieces that antiportals make have links to test too, however small the level. */
constexpr int SHADOW_BUDGET = 4096;

/* A pass may overspend, up to so many budgets, while it has no more than so many beams a cell. */
constexpr int FEW_ENTRIES = 3;
constexpr int MOST_BUDGETS = 16;

/* A link can miss a beam at a corner, where no one plane parts them. What the outcodes leave then
 * has nearly always fewer sides than this, so such a beam is checked by clipping. */
constexpr int SURE_SIDES = 4;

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

bool ORIEL_VARIANT(oriel_reaches)(const oriel_query *query, const oriel_pass *pass,
                                  const oriel_beam *beam, const oriel_file_edges *piece) {
    const oriel_eye_lanes eye = oriel_eye_to_lanes(&pass->sight);
    uint64_t outcode = 0;
    return oriel_test_link(&outcode, query->planes.items + beam->planes, beam->plane_count, piece,
                           &eye) &&
           (oriel_outcode_inside(outcode) ||
            oriel_test_link(&outcode, query->planes.items + pass->root + 4, 1, piece, &eye)) &&
           oriel_test_link(&outcode, pass->limits, pass->limit_count, piece, &eye);
}

/* Keeps the pairs whose link is in the beam, and returns how many. The tests overlap best when only
 * one store, the last, has an address that waits on them, so the crossings are packed afterwards.
 */
ORIEL_KERNEL_ASIDE uint32_t find_crossings(oriel_query *query, const oriel_pass *pass,
                                           size_t pair_count) {
    const oriel_eye_lanes eye = oriel_eye_to_lanes(&pass->sight);
    const oriel_level level = *query->level;
    const oriel_beam *beams = query->beams.items;
    const oriel_plane *planes = query->planes.items;
    const uint32_t *pair_beams = query->facing_beams.items;
    const uint32_t *pair_links = query->facing_links.items;
    oriel_crossing *crossings = query->crossings.items;
    uint32_t *met = query->met_pairs.items;
    size_t count = 0;
    for (size_t i = 0; i < pair_count; i++) {
        const oriel_beam *beam = beams + pair_beams[i];
        const bool meets =
            oriel_test_link(&crossings[i].outcode, planes + beam->planes, beam->plane_count,
                            oriel_link_edges(&level, pair_links[i]), &eye);
        met[count] = (uint32_t)i;
        count += meets;
    }
    for (size_t i = 0; i < count; i++) {
        crossings[i] =
            (oriel_crossing){crossings[met[i]].outcode, pair_beams[met[i]], pair_links[met[i]]};
    }
    return (uint32_t)count;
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
        uint64_t outcode = 0;
        crossings[kept] = crossings[i];
        kept += (query->cell_marks.items[query->level->links[link].cell].started != pass->frame) &
                oriel_test_link(&outcode, pass->limits, pass->limit_count,
                                oriel_link_edges(query->level, link), &eye);
    }
    return kept;
}

/* A link behind the eye, on every side of the view's axis, is outside none of the four sides. Only
 * the first wave can meet one, and the near plane tells it. */
ORIEL_KERNEL_INLINE uint32_t drop_behind(oriel_query *query, const oriel_pass *pass,
                                         uint32_t count) {
    const oriel_eye_lanes eye = oriel_eye_to_lanes(&pass->sight);
    oriel_crossing *crossings = query->crossings.items;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint64_t outcode = 0;
        crossings[kept] = crossings[i];
        kept += oriel_outcode_inside(crossings[i].outcode) ||
                oriel_test_link(&outcode, query->planes.items + pass->root + 4, 1,
                                oriel_link_edges(query->level, crossings[i].link), &eye);
    }
    return kept;
}

/* Where a wave's new beams go. */
typedef struct wave {
    oriel_eye_lanes eye;
    oriel_pairing pairing;
    oriel_level level;
    oriel_beam *beams;
    oriel_plane *pool;
    const uint32_t *portal_layers;
    uint32_t layers;
    uint32_t beam_count;
    uint32_t plane_count;
} wave;

ORIEL_KERNEL_INLINE wave begin_wave(oriel_query *query, const oriel_pass *pass) {
    return (wave){oriel_eye_to_lanes(&pass->sight),
                  oriel_pairing_begin(query, &pass->sight),
                  *query->level,
                  query->beams.items,
                  query->planes.items,
                  query->scene->portal_layers,
                  query->camera->layers,
                  query->beams.count,
                  query->planes.count};
}

ORIEL_KERNEL_INLINE uint32_t end_wave(oriel_query *query, const wave *next) {
    query->beams.count = next->beam_count;
    query->planes.count = next->plane_count;
    return oriel_pairing_end(query, &next->pairing);
}

static inline bool is_open(const wave *next, oriel_file_link link) {
    return next->portal_layers[link.portal] & next->layers;
}

/* Takes the planes at the end of the pool as the beam beyond a crossing, and returns its number. */
ORIEL_KERNEL_INLINE uint32_t add_child(wave *next, const oriel_crossing *crossing, uint32_t cell,
                                       oriel_cone_size size) {
    next->beams[next->beam_count] = (oriel_beam){
        cell,  next->plane_count, (uint8_t)size.planes, (uint8_t)size.caps, ORIEL_BEAM_PORTAL,
        false, crossing->beam,    crossing->link};
    next->plane_count += size.planes;
    __builtin_prefetch(next->level.links + next->level.cells[cell].links);
    oriel_list_cell(&next->pairing, cell);
    return next->beam_count++;
}

/* Makes the beams beyond the plain crossings: from a perspective eye, through an open quad, into a
 * convex cell. This loop calls nothing. The other crossings are left in their array, and `count`
 * says how many. Returns the number of the new beams' pairs. */
ORIEL_KERNEL_ASIDE uint32_t cross_plainly(oriel_query *query, const oriel_pass *pass,
                                          uint32_t *count) {
    wave next = begin_wave(query, pass);
    next.eye.parallel = false;
    oriel_crossing *left = query->crossings.items;
    for (const oriel_crossing *crossing = left, *end = left + *count; crossing < end; crossing++) {
        const oriel_beam *parent = next.beams + crossing->beam;
        const oriel_file_link link = next.level.links[crossing->link];
        const oriel_file_cell *cell = next.level.cells + link.cell;
        const oriel_file_edges *edges = next.level.edges + link.edges / 2;
        const uint32_t outcode = (uint32_t)crossing->outcode;
        if (__builtin_expect(parent->cap_count || cell->flags & ORIEL_CELL_CONCAVE ||
                                 cell->link_count > ORIEL_MANY_LINKS || edges->corner_count != 4 ||
                                 crossing->outcode >> 4 * ORIEL_USUAL_PLANES ||
                                 !is_open(&next, link),
                             0)) {
            *left++ = *crossing;
            continue;
        }
        oriel_plane *out = next.pool + next.plane_count;
        uint32_t planes = oriel_cone_keep(out, next.pool + parent->planes,
                                          oriel_outcode_planes(outcode), ORIEL_USUAL_PLANES);
        planes += oriel_cone_span(out + planes, edges->x, oriel_outcode_edges(outcode, outcode),
                                  link.edges & 1, &next.eye);
        if (__builtin_expect(planes < SURE_SIDES, 0)) {
            *left++ = *crossing;
            continue;
        }
        oriel_pair_few(&next.pairing,
                       add_child(&next, crossing, link.cell, (oriel_cone_size){planes, 0}), cell);
    }
    *count = (uint32_t)(left - query->crossings.items);
    return end_wave(query, &next);
}

/* Writes the planes of the beam beyond any crossing. There are none if it is not worth making. */
ORIEL_KERNEL_INLINE oriel_cone_size narrow(oriel_query *query, const oriel_pass *pass,
                                           const wave *next, const oriel_crossing *crossing) {
    const oriel_beam *parent = next->beams + crossing->beam;
    const oriel_file_link link = next->level.links[crossing->link];
    const oriel_file_edges *edges = next->level.edges + link.edges / 2;
    oriel_plane *out = next->pool + next->plane_count;
    oriel_cone_size size = {0, 0};
    if (!is_open(next, link)) {
        return size;
    }
    uint64_t first = crossing->outcode;
    uint64_t second = oriel_second_outcode(first, next->pool + parent->planes, parent->plane_count,
                                           edges, &next->eye);
    const uint64_t outside = first | second;
    if (parent->cap_count | (next->level.cells[link.cell].flags & ORIEL_CELL_CONCAVE)) {
        if (oriel_crossing_returns(query, crossing)) {
            return size;
        }
        size = oriel_crossing_head(query, pass, crossing, outside, out);
        first &= ~oriel_plane_bits(parent->cap_count);
        second &= ~oriel_plane_bits(parent->cap_count);
    }
    const uint32_t corners = (uint32_t)oriel_low_bits(edges->corner_count);
    size.planes += oriel_cone_keep(out + size.planes, next->pool + parent->planes,
                                   oriel_outcode_planes(first | second), parent->plane_count);
    size.planes +=
        oriel_cone_span(out + size.planes, edges->x, oriel_outcode_edges(first, second) & corners,
                        link.edges & 1, &next->eye);
    if (corners >> 4) {
        size.planes += oriel_cone_span(out + size.planes, edges[1].x,
                                       oriel_outcode_edges(second, first) & corners >> 4,
                                       link.edges & 1, &next->eye);
    }
    if ((size.planes - size.caps < SURE_SIDES && !oriel_outcode_inside(crossing->outcode)) ||
        size.planes > ORIEL_CONE_PLANES) {
        size.planes = oriel_narrow_exactly(query, pass, crossing, outside, out, size.caps);
    }
    return size;
}

/* Makes the beams beyond crossings of any kind, and adds their pairs to those that there are. */
ORIEL_KERNEL_ASIDE uint32_t cross(oriel_query *query, const oriel_pass *pass, uint32_t count,
                                  uint32_t pairs) {
    wave next = begin_wave(query, pass);
    next.pairing.count = pairs;
    for (uint32_t i = 0; i < count; i++) {
        const oriel_crossing *crossing = query->crossings.items + i;
        const uint32_t cell = next.level.links[crossing->link].cell;
        const oriel_cone_size size = narrow(query, pass, &next, crossing);
        if (size.planes) {
            oriel_pair_beam(&next.pairing, query, pass, add_child(&next, crossing, cell, size),
                            next.level.cells + cell, count - i);
        }
    }
    return end_wave(query, &next);
}

/* While cells are entered only a few times each, the work is linear anyway, and exact beams hide
 * much more than rectangles would. It is where portals cut open space into slivers that beams
 * multiply, and there the rectangles are nearly as tight. */
static inline bool is_spent(const oriel_query *query, const oriel_pass *pass, uint64_t tests) {
    if (query->camera->work_limit) {
        return tests > query->camera->work_limit;
    }
    const uint64_t budget =
        query->budget + (query->result.counters.antiportals_used ? SHADOW_BUDGET : 0);
    return tests > budget &&
           (query->beams.count - pass->first_beam > FEW_ENTRIES * (uint64_t)query->cells.count ||
            tests > MOST_BUDGETS * budget);
}

void ORIEL_VARIANT(oriel_walk)(oriel_query *query, oriel_pass *pass) {
    uint32_t first = pass->first_beam;
    const uint32_t seed_end = query->beams.count;
    const bool sifting = pass->limit_count || seed_end - first > 1;
    const bool blocked = query->scene->blocker_count != 0;
    uint32_t tested = 0;
    if (blocked) {
        oriel_split_beams(query, pass, first);
    }
    uint32_t pairs = pair_wave(query, pass, first);
    while (pairs && ORIEL_ROOM(query, crossings, pairs + 1) &&
           ORIEL_ROOM(query, met_pairs, pairs)) {
        if (is_spent(query, pass, (uint64_t)tested + pairs)) {
            oriel_flood(query, pass, seed_end);
            break;
        }
        tested += pairs;
        uint32_t crossings = find_crossings(query, pass, pairs);
        if (first == pass->first_beam) {
            crossings = drop_behind(query, pass, crossings);
        }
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
        pairs = pass->sight.parallel ? 0 : cross_plainly(query, pass, &crossings);
        if (crossings) {
            pairs = cross(query, pass, crossings, pairs);
        }
        if (blocked && oriel_split_beams(query, pass, first)) {
            pairs = pair_wave(query, pass, first);
        }
    }
    query->result.counters.portals_tested += tested;
}
