#include "query/detours.h"

#include "query/beams.h"

uint32_t oriel_narrow_exactly(oriel_query *query, const oriel_pass *pass,
                              const oriel_crossing *crossing, uint64_t outside, oriel_plane *out,
                              uint32_t cap_count) {
    oriel_plane *sides = out + cap_count;
    uint32_t count = oriel_cut_caps(query, pass, crossing, outside,
                                    oriel_crossed_plane(query, pass, crossing), sides);
    oriel_window window;
    oriel_beam_window(&window, query, pass, query->beams.items + crossing->beam);
    oriel_window_through_piece(&window, &pass->sight,
                               oriel_link_edges(query->level, crossing->link),
                               query->level->links[crossing->link].edges & 1);
    for (uint32_t i = 0; i < count; i++) {
        oriel_window_cut(&window, sides[i], nullptr);
    }
    count = oriel_window_planes(&window, sides, ORIEL_CONE_PLANES - cap_count);
    query->result.flags |= count < window.count ? ORIEL_FLAG_WIDENED : 0;
    return count ? cap_count + count : 0;
}
