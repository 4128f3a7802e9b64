#include "query/detours.h"

#include "query/beams.h"

bool oriel_crossing_returns(const oriel_query *query, const oriel_crossing *crossing) {
    const uint32_t cell = query->level->links[crossing->link].cell;
    if (query->cell_marks.items[cell].listed != query->view_frame) {
        return false;
    }
    const oriel_beam *beam = query->beams.items + crossing->beam;
    while (beam->cell != cell) {
        if (beam->cause == ORIEL_BEAM_START || beam->cause == ORIEL_BEAM_MIRROR) {
            return false;
        }
        beam = query->beams.items + beam->parent;
    }
    return true;
}

static oriel_plane crossed_plane(const oriel_query *query, const oriel_pass *pass,
                                 const oriel_crossing *crossing) {
    const oriel_file_cell *from = query->level->cells + query->beams.items[crossing->beam].cell;
    return oriel_link_plane(query->level, from, crossing->link - from->links, &pass->sight);
}

/* Writes, for each cap that cuts the link, the plane of the sight lines that meet both at once. */
static uint32_t cut_caps(const oriel_query *query, const oriel_pass *pass,
                         const oriel_crossing *crossing, uint64_t outside, oriel_plane surface,
                         oriel_plane *out) {
    const oriel_beam *parent = query->beams.items + crossing->beam;
    uint32_t count = 0;
    for (uint32_t i = 0; i < parent->cap_count; i++) {
        if (outside >> 4 * i & 15) {
            out[count++] = oriel_sight_crossing(&pass->sight, surface,
                                                query->planes.items[parent->planes + i]);
        }
    }
    return count;
}

oriel_cone_size oriel_crossing_head(const oriel_query *query, const oriel_pass *pass,
                                    const oriel_crossing *crossing, uint64_t outside,
                                    oriel_plane *out) {
    const oriel_level *level = query->level;
    const oriel_plane surface = crossed_plane(query, pass, crossing);
    const uint32_t caps =
        (level->cells[level->links[crossing->link].cell].flags & ORIEL_CELL_CONCAVE) != 0;
    out[0] = oriel_plane_flip(surface);
    out[0].offset -= oriel_sight_tolerance(level, &pass->sight);
    return (oriel_cone_size){caps + cut_caps(query, pass, crossing, outside, surface, out + caps),
                             caps};
}

uint32_t oriel_narrow_exactly(oriel_query *query, const oriel_pass *pass,
                              const oriel_crossing *crossing, uint64_t outside, oriel_plane *out,
                              uint32_t cap_count) {
    oriel_plane *sides = out + cap_count;
    uint32_t count =
        cut_caps(query, pass, crossing, outside, crossed_plane(query, pass, crossing), sides);
    oriel_window window;
    oriel_beam_window(&window, query, pass, query->beams.items + crossing->beam);
    oriel_window_through_piece(&window, &pass->sight,
                               oriel_link_edges(query->level, crossing->link),
                               query->level->links[crossing->link].edges & 1);
    for (uint32_t i = 0; i < count; i++) {
        oriel_window_cut(&window, sides[i], NULL);
    }
    count = oriel_window_planes(&window, sides, ORIEL_CONE_PLANES - cap_count);
    query->result.flags |= count < window.count ? ORIEL_FLAG_WIDENED : 0;
    return count ? cap_count + count : 0;
}
