/* What a pass does when the walk spends its budget. Each cell gets one beam: the screen rectangle
 * around all that is seen of it. That lists more, but the work is nearly linear in the portals.
 * The walk includes this, so it is compiled once for each instruction set. */
#ifndef ORIEL_QUERY_FLOOD_H
#define ORIEL_QUERY_FLOOD_H

#include "query/beams.h"
#include "query/facing.h"

#include <string.h>

/* A rectangle that has grown this often becomes the whole screen, and so grows no more. */
constexpr int ORIEL_MOST_GROWTHS = 16;

static inline oriel_extent oriel_extent_of_window(const oriel_window *window,
                                                  const oriel_sight *sight) {
    oriel_rectangle rectangle = {{1, 1}, {-1, -1}};
    oriel_window_cover(window, sight, &rectangle);
    return (oriel_extent){
        {-rectangle.min[0], -rectangle.min[1], rectangle.max[0], rectangle.max[1]}};
}

/* For a link that reaches behind the eye, and so has no place on the screen until it is clipped. */
ORIEL_KERNEL_ASIDE oriel_extent oriel_extent_by_clipping(const oriel_query *query,
                                                         const oriel_pass *pass, uint32_t link) {
    oriel_window window;
    oriel_window_of_cone(&window, &pass->sight, nullptr, 0);
    oriel_window_through_piece(&window, &pass->sight, oriel_link_edges(query->level, link),
                               query->level->links[link].edges & 1);
    return oriel_extent_of_window(&window, &pass->sight);
}

/* Grows `extent` to hold four corners. False if one is not in front of the eye. */
ORIEL_KERNEL_INLINE bool oriel_extent_add_corners(oriel_extent *extent, const float *edges,
                                                  const oriel_eye_lanes *eye,
                                                  const lanes rows[3][4]) {
    lanes corners[3];
    oriel_corners_load(corners, edges, ORIEL_EDGE_RUN, eye);
    const lanes w = lanes_dot(rows[2], corners, rows[2][3]);
    const lanes x = lanes_divide(lanes_dot(rows[0], corners, rows[0][3]), w);
    const lanes y = lanes_divide(lanes_dot(rows[1], corners, rows[1][3]), w);
    oriel_plane points[8];
    lanes_pack_columns(points, lanes_subtract(lanes_splat(0), x), lanes_subtract(lanes_splat(0), y),
                       x, y, 15);
    lanes most = lanes_repeat(extent->sides);
    for (int i = 0; i < 4; i++) {
        most = lanes_max(most, lanes_repeat(points[i].normal));
    }
    memcpy(extent, &most, sizeof *extent);
    return (lanes_positive(w) & 15) == 15;
}

/* Passes on to the cell beyond a link what `beam` shows of it, and queues that cell if it grew. */
ORIEL_KERNEL_INLINE void oriel_flood_link(oriel_query *query, const oriel_pass *pass, uint32_t beam,
                                          uint32_t link, oriel_extent extent) {
    oriel_flooded *floods = query->floods.items;
    for (int i = 0; i < 4; i++) {
        extent.sides[i] = glm_min(extent.sides[i], floods[beam - pass->first_beam].extent.sides[i]);
    }
    const uint32_t cell = query->level->links[link].cell;
    if (!(extent.sides[0] + extent.sides[2] > 0 && extent.sides[1] + extent.sides[3] > 0) ||
        query->cell_marks.items[cell].started == pass->frame) {
        return;
    }
    oriel_frame_mark *mark = query->flood_marks.items + cell;
    if (mark->frame != pass->frame) {
        *mark = (oriel_frame_mark){pass->frame, query->beams.count++};
        query->beams.items[mark->index] = (oriel_beam){.cell = cell,
                                                       .planes = pass->root,
                                                       .plane_count = 4,
                                                       .cause = ORIEL_BEAM_PORTAL,
                                                       .parent = beam,
                                                       .through = link};
        floods[mark->index - pass->first_beam] = (oriel_flooded){.extent = extent, .queued = true};
        query->flood_queue.items[query->flood_queue.count++] = mark->index;
        return;
    }
    oriel_flooded *flood = floods + (mark->index - pass->first_beam);
    bool grown = false;
    for (int i = 0; i < 4; i++) {
        grown |= extent.sides[i] > flood->extent.sides[i];
        flood->extent.sides[i] = glm_max(extent.sides[i], flood->extent.sides[i]);
    }
    if (grown && !flood->queued) {
        flood->queued = true;
        query->flood_queue.items[query->flood_queue.count++] = mark->index;
        if (++flood->growths >= ORIEL_MOST_GROWTHS) {
            flood->extent = (oriel_extent){{1, 1, 1, 1}};
        }
    }
}

ORIEL_KERNEL_ASIDE void oriel_flood_pairs(oriel_query *query, const oriel_pass *pass,
                                          uint32_t pairs) {
    const oriel_eye_lanes eye = oriel_eye_to_lanes(&pass->sight);
    lanes rows[3][4];
    for (int i = 0; i < 12; i++) {
        rows[i / 4][i % 4] = lanes_splat(pass->sight.volume.to_clip[i / 4][i % 4]);
    }
    for (uint32_t i = 0; i < pairs; i++) {
        const uint32_t link = query->facing_links.items[i];
        const oriel_file_edges *edges = oriel_link_edges(query->level, link);
        uint64_t outcode = 0;
        if (!(query->scene->portal_layers[query->level->links[link].portal] &
              query->camera->layers) ||
            (pass->limit_count &&
             !oriel_test_link(&outcode, pass->limits, pass->limit_count, edges, &eye))) {
            continue;
        }
        oriel_extent extent = {{-1, -1, -1, -1}};
        if (!oriel_extent_add_corners(&extent, edges->x, &eye, (const lanes(*)[4])rows) ||
            (edges->corner_count > 4 &&
             !oriel_extent_add_corners(&extent, edges[1].x, &eye, (const lanes(*)[4])rows))) {
            extent = oriel_extent_by_clipping(query, pass, link);
        }
        oriel_flood_link(query, pass, query->facing_beams.items[i], link, extent);
    }
}

/* Gives the beams from `first` on the planes of their rectangles. */
static inline void oriel_flood_finish(oriel_query *query, const oriel_pass *pass, uint32_t first) {
    const float (*rows)[4] = pass->sight.volume.to_clip;
    if (!ORIEL_ROOM(query, planes,
                    4 * (uint64_t)(query->beams.count - first) + ORIEL_SPARE_PLANES)) {
        return;
    }
    oriel_plane *plane = query->planes.items + query->planes.count;
    for (uint32_t beam = first; beam < query->beams.count; beam++) {
        query->beams.items[beam].planes = (uint32_t)(plane - query->planes.items);
        for (int side = 0; side < 4; side++) {
            const float limit =
                glm_min(query->floods.items[beam - pass->first_beam].extent.sides[side] +
                            ORIEL_SCISSOR_MARGIN,
                        1);
            float sum[4];
            for (int k = 0; k < 4; k++) {
                sum[k] = (side < 2 ? -rows[side % 2][k] : rows[side % 2][k]) - limit * rows[2][k];
            }
            memcpy(plane++, sum, sizeof sum);
        }
    }
    query->planes.count = (uint32_t)(plane - query->planes.items);
}

/* Starts the pass again from its first beams, which end at `seed_end`. */
ORIEL_KERNEL_ASIDE void oriel_flood(oriel_query *query, const oriel_pass *pass, uint32_t seed_end) {
    const uint32_t cells = oriel_loose_cell(query->level);
    const uint32_t most = seed_end - pass->first_beam + cells;
    query->result.flags |= ORIEL_FLAG_WIDENED;
    query->beams.count = seed_end;
    if (!ORIEL_ROOM(query, beams, cells) || !ORIEL_ROOM(query, floods, most) ||
        !ORIEL_ROOM(query, flood_queue, most)) {
        return;
    }
    for (uint32_t seed = pass->first_beam; seed < seed_end; seed++) {
        oriel_window window;
        oriel_beam_window(&window, query, pass, query->beams.items + seed);
        query->beams.items[seed].split = false;
        query->floods.items[seed - pass->first_beam] =
            (oriel_flooded){.extent = oriel_extent_of_window(&window, &pass->sight)};
        query->flood_queue.items[query->flood_queue.count++] = seed;
    }
    while (query->flood_queue.count && oriel_pairing_room(query, 0, query->flood_queue.count)) {
        oriel_pairing pairing = oriel_pairing_begin(query, &pass->sight);
        for (uint32_t i = 0; i < query->flood_queue.count; i++) {
            const uint32_t beam = query->flood_queue.items[i];
            const uint32_t cell = query->beams.items[beam].cell;
            query->floods.items[beam - pass->first_beam].queued = false;
            oriel_list_cell(&pairing, cell);
            oriel_pair_beam(&pairing, query, pass, beam, query->level->cells + cell,
                            query->flood_queue.count - i);
        }
        query->flood_queue.count = 0;
        query->result.counters.portals_tested += (uint32_t)pairing.count;
        oriel_flood_pairs(query, pass, oriel_pairing_end(query, &pairing));
    }
    oriel_flood_finish(query, pass, seed_end);
}

#endif
