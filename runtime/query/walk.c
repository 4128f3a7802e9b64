/* The walk. The recursion through portals is unrolled a depth at a time, into *waves*. A wave is
 * three short loops with next to no branches, so the processor overlaps the work of many beams,
 * and there is no call stack to overflow. Compiled once for each instruction set. */
#include "geometry/cone.h"
#include "query/detours.h"
#include "query/kernels.h"
#include "query/leaves.h"
#include "query/shadow.h"

/* Past this many links in a cell, testing their bounds first is quicker than testing their corners.
 */
enum { MANY_LINKS = 16 };

/* A link leads away from the eye where its plane, times this, is positive. */
typedef struct facing_lanes {
    lanes point[3];
    lanes weight;
} facing_lanes;

ORIEL_KERNEL_INLINE facing_lanes facing_from(const oriel_sight *sight) {
    facing_lanes facing;
    for (int axis = 0; axis < 3; axis++) {
        facing.point[axis] =
            lanes_splat(sight->parallel ? sight->volume.direction[axis] : -sight->eye.raw[axis]);
    }
    facing.weight = lanes_splat(sight->parallel ? 0 : -1);
    return facing;
}

/* Of a cell's links from `first` on that are in `chosen`, notes those that lead away from the eye.
 */
ORIEL_KERNEL_INLINE uint32_t note_facing(oriel_query *query, uint32_t count, uint32_t beam,
                                         const oriel_file_cell *cell, uint32_t first,
                                         uint32_t chosen, const facing_lanes *facing) {
    const float *planes = oriel_cell_link_planes(query->level, cell) + first;
    const size_t run = cell->link_count;
    const lanes normals[3] = {lanes_load(planes), lanes_load(planes + run),
                              lanes_load(planes + 2 * run)};
    const lanes offsets = lanes_multiply(lanes_load(planes + 3 * run), facing->weight);
    chosen &= lanes_positive(lanes_dot(normals, facing->point, offsets));
    const uint32_t place = oriel_link_place(cell, first);
    uint32_t *links = query->facing_links.items + count;
    lanes_fill(query->facing_beams.items + count, beam);
    return count + lanes_pack_steps(links, place, ORIEL_LINK_STEP, chosen);
}

ORIEL_KERNEL_ASIDE uint32_t note_facing_in_bounds(oriel_query *query, const oriel_pass *pass,
                                                  uint32_t count, uint32_t index) {
    const oriel_beam *beam = query->beams.items + index;
    const oriel_file_cell *cell = query->level->cells + beam->cell;
    const oriel_table tree = oriel_cell_link_tree(query->level, cell);
    const oriel_eye_lanes eye = oriel_eye_to_lanes(&pass->sight);
    const facing_lanes facing = facing_from(&pass->sight);
    oriel_bounding_planes bounds;
    oriel_bound_beam(&bounds, query, pass, beam);
    const oriel_span leaves = oriel_find_leaves(query, tree, &bounds, eye.position);
    uint16_t last_plane = 0;
    for (uint32_t i = 0; i < leaves.count; i++) {
        const oriel_leaf leaf = query->leaves.items[leaves.first + i];
        uint32_t hits = oriel_leaf_test(tree, leaf, &bounds, eye.position, &last_plane);
        for (uint32_t first = leaf.group * ORIEL_TREE_FAN; hits;
             first += LANE_COUNT, hits >>= LANE_COUNT) {
            count = note_facing(query, count, index, cell, first, hits, &facing);
        }
    }
    return count;
}

/* Lists the wave's cells, and pairs each beam with the links that lead away from the eye. Returns
 * the number of pairs. */
ORIEL_KERNEL_INLINE uint32_t find_facing(oriel_query *query, const oriel_pass *pass, uint32_t first,
                                         uint32_t end) {
    const facing_lanes facing = facing_from(&pass->sight);
    const oriel_file_cell *cells = query->level->cells;
    const oriel_beam *beams = query->beams.items;
    oriel_cell_mark *marks = query->cell_marks.items;
    uint32_t *listed = query->cells.items + query->cells.count;
    const uint32_t frame = query->view_frame;
    uint32_t count = 0;
    for (uint32_t index = first; index < end; index++) {
        const uint32_t number = beams[index].cell;
        const oriel_file_cell cell = cells[number];
        *listed = number;
        listed += marks[number].listed != frame;
        marks[number].listed = frame;

        const uint32_t room = count + cell.link_count + ORIEL_SPARE_WORDS;
        if (beams[index].split || !ORIEL_ROOM(query, facing_links, room) ||
            !ORIEL_ROOM(query, facing_beams, room)) {
            continue;
        }
        if (cell.link_count > MANY_LINKS) {
            count = note_facing_in_bounds(query, pass, count, index);
            continue;
        }
        uint32_t link = 0;
        do {
            count = note_facing(query, count, index, &cell, link,
                                oriel_lanes_in_use(link, cell.link_count), &facing);
            link += LANE_COUNT;
        } while (link < cell.link_count);
    }
    query->cells.count = (uint32_t)(listed - query->cells.items);
    return count;
}

/* Fills in the outcodes of a link's corners, and returns whether the beam may reach it. */
ORIEL_KERNEL_INLINE bool test_link(uint64_t outcodes[2], const oriel_plane *planes,
                                   uint32_t plane_count, const oriel_file_edges *edges,
                                   const oriel_eye_lanes *eye) {
    const uint64_t first = oriel_cone_outcode(planes, plane_count, edges->x, eye);
    const uint64_t second =
        edges->corner_count > 4 ? oriel_cone_outcode(planes, plane_count, edges[1].x, eye) : first;
    outcodes[0] = first;
    outcodes[1] = second;
    return !oriel_outcode_misses(first & second);
}

ORIEL_KERNEL_ASIDE bool within_limits(const oriel_pass *pass, const oriel_file_edges *edges) {
    const oriel_eye_lanes eye = oriel_eye_to_lanes(&pass->sight);
    uint64_t outcodes[2];
    return test_link(outcodes, pass->limits, pass->limit_count, edges, &eye);
}

bool ORIEL_VARIANT(oriel_reaches)(const oriel_query *query, const oriel_pass *pass,
                                  const oriel_beam *beam, uint32_t place) {
    const oriel_file_edges *edges =
        query->level->edges + oriel_link_at(query->level, place)->edges / 2;
    const oriel_eye_lanes eye = oriel_eye_to_lanes(&pass->sight);
    uint64_t outcodes[2];
    return test_link(outcodes, query->planes.items + beam->planes, beam->plane_count, edges,
                     &eye) &&
           within_limits(pass, edges);
}

/* Keeps the pairs whose link is open and in the beam, and returns how many. A cell that started
 * with the whole view volume gains nothing from another beam. */
ORIEL_KERNEL_INLINE uint32_t find_crossings(oriel_query *query, const oriel_pass *pass,
                                            uint32_t pair_count) {
    const oriel_eye_lanes eye = oriel_eye_to_lanes(&pass->sight);
    const oriel_level level = *query->level;
    const oriel_beam *beams = query->beams.items;
    const oriel_plane *planes = query->planes.items;
    const oriel_cell_mark *marks = query->cell_marks.items;
    const uint32_t *portal_layers = query->scene->portal_layers;
    const uint32_t *pair_beams = query->facing_beams.items;
    const uint32_t *pair_links = query->facing_links.items;
    const uint32_t layers = query->camera->layers;
    const uint32_t frame = pass->frame;
    const bool limited = pass->limit_count != 0;
    oriel_crossing *crossing = query->crossings.items;
    for (uint32_t i = 0; i < pair_count; i++) {
        const oriel_beam *beam = beams + pair_beams[i];
        const oriel_file_link link = *oriel_link_at(&level, pair_links[i]);
        const oriel_file_edges *edges = level.edges + link.edges / 2;
        crossing->beam = pair_beams[i];
        crossing->link = pair_links[i];
        crossing->planes = beam->planes;
        crossing->cap_count = beam->cap_count;
        bool crosses =
            test_link(crossing->outcodes, planes + beam->planes, beam->plane_count, edges, &eye);
        crosses &= (portal_layers[link.portal] & layers) != 0;
        crosses &= marks[link.cell].started != frame;
        if (limited && crosses) {
            crosses = within_limits(pass, edges);
        }
        crossing += crosses;
    }
    return (uint32_t)(crossing - query->crossings.items);
}

ORIEL_KERNEL_ASIDE uint32_t widen(oriel_query *query, const oriel_pass *pass, uint32_t count) {
    const oriel_eye_lanes eye = oriel_eye_to_lanes(&pass->sight);
    count = oriel_widen_crossings(query, pass, count);
    for (oriel_crossing *crossing = query->crossings.items;
         crossing < query->crossings.items + count; crossing++) {
        const oriel_file_edges *edges =
            query->level->edges + oriel_link_at(query->level, crossing->link)->edges / 2;
        test_link(crossing->outcodes, query->planes.items + pass->root, 4, edges, &eye);
    }
    return count;
}

/* Writes the planes through a link's edges that can bound the beam beyond it. */
ORIEL_KERNEL_INLINE uint32_t span_link(oriel_plane *out, const oriel_file_edges *edges,
                                       bool reversed, uint64_t first, uint64_t second,
                                       const oriel_eye_lanes *eye) {
    static const float turns[2] = {1, -1};
    const uint32_t corners = (uint32_t)oriel_low_bits(edges->corner_count);
    uint32_t count = oriel_cone_span(out, edges->x, oriel_outcode_edges(first, second) & corners,
                                     turns[reversed], eye);
    if (corners >> 4) {
        count += oriel_cone_span(out + count, edges[1].x,
                                 oriel_outcode_edges(second, first) & corners >> 4, turns[reversed],
                                 eye);
    }
    return count;
}

/* Makes a beam beyond each crossing. */
ORIEL_KERNEL_INLINE void cross(oriel_query *query, const oriel_pass *pass,
                               uint32_t crossing_count) {
    const oriel_eye_lanes eye = oriel_eye_to_lanes(&pass->sight);
    const oriel_level level = *query->level;
    const oriel_crossing *crossings = query->crossings.items;
    const oriel_beam *beams = query->beams.items;
    oriel_beam *child = query->beams.items + query->beams.count;
    oriel_plane *planes = query->planes.items;
    uint32_t used = query->planes.count;
    for (const oriel_crossing *crossing = crossings; crossing < crossings + crossing_count;
         crossing++) {
        const oriel_file_link link = *oriel_link_at(&level, crossing->link);
        const oriel_file_cell *cell = level.cells + link.cell;
        uint64_t first = crossing->outcodes[0];
        uint64_t second = crossing->outcodes[1];
        oriel_plane *out = planes + used;
        oriel_head head = {0, 0};
        if (crossing->cap_count | (cell->flags & ORIEL_CELL_CONCAVE)) {
            if (oriel_crossing_returns(query, crossing)) {
                continue;
            }
            head = oriel_crossing_head(query, pass, crossing, out);
            first &= ~oriel_plane_bits(crossing->cap_count);
            second &= ~oriel_plane_bits(crossing->cap_count);
        }
        __builtin_prefetch(level.contents + cell->links);
        __builtin_prefetch(level.contents + cell->objects + cell->object_count);
        uint32_t count = head.plane_count;
        count += oriel_cone_keep(out + count, planes + crossing->planes,
                                 oriel_outcode_planes(first | second));
        count += span_link(out + count, level.edges + link.edges / 2, link.edges & 1, first, second,
                           &eye);
        if (count > ORIEL_CONE_PLANES) {
            count = ORIEL_CONE_PLANES;
            query->result.flags |= ORIEL_FLAG_WIDENED;
        }
        *child = (oriel_beam){.cell = link.cell,
                              .planes = used,
                              .plane_count = (uint8_t)count,
                              .cap_count = (uint8_t)head.cap_count,
                              .cause = ORIEL_BEAM_PORTAL,
                              .parent = crossing->beam,
                              .through = crossing->link};
        used += count;

        /* A link may miss a beam though no one plane parts them. Too few sides are then left to
         * close a cone. */
        child += count - head.cap_count >= 3;
    }
    query->beams.count = (uint32_t)(child - beams);
    query->planes.count = used;
}

void ORIEL_VARIANT(oriel_walk)(oriel_query *query, oriel_pass *pass) {
    uint32_t first = pass->first_beam;
    uint32_t tested = 0;
    while (first < query->beams.count) {
        query->widening = tested > query->budget;
        if (query->scene->blocker_count && !query->widening) {
            tested += oriel_split_beams(query, pass, first);
        }
        const uint32_t end = query->beams.count;
        const uint32_t pairs = find_facing(query, pass, first, end);
        first = end;
        tested += pairs;
        query->result.counters.portals_tested += pairs;
        if (!ORIEL_ROOM(query, crossings, pairs + 1)) {
            break;
        }
        uint32_t crossings = find_crossings(query, pass, pairs);
        if (query->widening) {
            crossings = widen(query, pass, crossings);
        }
        if (!ORIEL_ROOM(query, beams, crossings) ||
            !ORIEL_ROOM(query, planes,
                        (uint64_t)crossings * ORIEL_CONE_PLANES + ORIEL_SPARE_PLANES)) {
            break;
        }
        cross(query, pass, crossings);
    }
}
