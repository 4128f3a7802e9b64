/* The steps of the walk that need no vectors: for concave cells, caps, and doubtful crossings. */
#ifndef ORIEL_QUERY_DETOURS_H
#define ORIEL_QUERY_DETOURS_H

#include "query/state.h"

/* Whether the crossing leads back into a cell that its path has been in. The earlier beam holds the
 * later one, and a cell's own walls hide nothing within it, so there is nothing new to see. This is
 * also what ends every cycle. */
static inline bool oriel_crossing_returns(const oriel_query *query,
                                          const oriel_crossing *crossing) {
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

typedef struct oriel_cone_size {
    uint32_t planes; /* caps included */
    uint32_t caps;
} oriel_cone_size;

static inline oriel_plane oriel_crossed_plane(const oriel_query *query, const oriel_pass *pass,
                                              const oriel_crossing *crossing) {
    const oriel_file_cell *from = query->level->cells + query->beams.items[crossing->beam].cell;
    return oriel_link_plane_from_eye(query->level, from, crossing->link - from->links,
                                     &pass->sight);
}

/* Writes, for each cap that cuts the link, the plane of the sight lines that meet both at once. */
static inline uint32_t oriel_cut_caps(const oriel_query *query, const oriel_pass *pass,
                                      const oriel_crossing *crossing, uint64_t outside,
                                      oriel_plane surface, oriel_plane *out) {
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

/* Writes the first planes of the beam beyond a crossing: the link's own, if it enters a concave
 * cell, and one for each of the parent's caps that cuts the link. `outside` joins the link's
 * outcodes. */
static inline oriel_cone_size oriel_crossing_head(const oriel_query *query, const oriel_pass *pass,
                                                  const oriel_crossing *crossing, uint64_t outside,
                                                  oriel_plane *out) {
    const oriel_level *level = query->level;
    const oriel_plane surface = oriel_crossed_plane(query, pass, crossing);
    const uint32_t caps =
        (level->cells[level->links[crossing->link].cell].flags & ORIEL_CELL_CONCAVE) != 0;
    out[0] = oriel_plane_flip(surface);
    out[0].offset -= oriel_sight_tolerance(level, &pass->sight);
    return (oriel_cone_size){
        caps + oriel_cut_caps(query, pass, crossing, outside, surface, out + caps), caps};
}

/* For when outcodes leave too many planes, or so few that the link may miss the beam at a corner,
 * where no one plane parts them. Clips the two, and writes the sides after the caps. Returns the
 * number of planes, or zero if they do not meet. */
uint32_t oriel_narrow_exactly(oriel_query *query, const oriel_pass *pass,
                              const oriel_crossing *crossing, uint64_t outside, oriel_plane *out,
                              uint32_t cap_count);

#endif
