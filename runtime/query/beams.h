/* Adding beams, and finding their cross-sections. */
#ifndef ORIEL_QUERY_BEAMS_H
#define ORIEL_QUERY_BEAMS_H

#include "geometry/window.h"
#include "query/state.h"

static inline void oriel_add_beam(oriel_query *query, oriel_beam beam) {
    if (ORIEL_ROOM(query, beams, 1)) {
        query->beams.items[query->beams.count++] = beam;
    }
}

/* The end of the pool, with room for one cone, or nullptr. */
static inline oriel_plane *oriel_next_planes(oriel_query *query) {
    return ORIEL_ROOM(query, planes, ORIEL_CONE_PLANES + ORIEL_SPARE_PLANES)
               ? query->planes.items + query->planes.count
               : nullptr;
}

static inline void oriel_beam_window(oriel_window *window, const oriel_query *query,
                                     const oriel_pass *pass, const oriel_beam *beam) {
    const oriel_plane *sides = query->planes.items + beam->planes + beam->cap_count;
    const uint32_t count =
        beam->cause == ORIEL_BEAM_START ? 0 : beam->plane_count - beam->cap_count;
    oriel_window_of_cone(window, &pass->sight, sides, count);
}

/* Leaves the part of a window that a piece of a portal or gate covers. Unless `toward`, the piece's
 * normal points away from the eye. */
static inline void oriel_window_through_piece(oriel_window *window, const oriel_sight *sight,
                                              const oriel_file_edges *piece, bool toward) {
    for (uint32_t to = 0, from = piece->corner_count - 1; to < piece->corner_count; from = to++) {
        const oriel_plane side = oriel_sight_edge_plane(sight, oriel_piece_corner(piece, from),
                                                        oriel_piece_corner(piece, to));
        oriel_window_cut(window, toward ? side : oriel_plane_flip(side), nullptr);
    }
}

/* Whether one of the planes has the whole box outside it. */
static inline bool oriel_box_outside(const oriel_plane *planes, uint32_t count, vec3s center,
                                     vec3s half) {
    bool outside = false;
    for (uint32_t i = 0; i < count; i++) {
        outside |= oriel_plane_side(planes[i], center) > oriel_plane_extent(planes[i], half);
    }
    return outside;
}

#endif
