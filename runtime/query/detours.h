/* The walk's less common steps, which need no vectors. */
#ifndef ORIEL_QUERY_DETOURS_H
#define ORIEL_QUERY_DETOURS_H

#include "query/state.h"

/* Whether the crossing leads back into a cell that its path has been in. The earlier beam holds the
 * later one, and a cell's own walls hide nothing within it, so there is nothing new to see. This is
 * also what ends every cycle. */
bool oriel_crossing_returns(const oriel_query *query, const oriel_crossing *crossing);

typedef struct oriel_cone_size {
    uint32_t planes; /* caps included */
    uint32_t caps;
} oriel_cone_size;

/* Writes the first planes of the beam beyond a crossing: the link's own, if it enters a concave
 * cell, and one for each of the parent's caps that cuts the link. `outside` joins the link's
 * outcodes. */
oriel_cone_size oriel_crossing_head(const oriel_query *query, const oriel_pass *pass,
                                    const oriel_crossing *crossing, uint64_t outside,
                                    oriel_plane *out);

/* For when outcodes leave too many planes, or so few that the link may miss the beam at a corner,
 * where no one plane parts them. Clips the two, and writes the sides after the caps. Returns the
 * number of planes, or zero if they do not meet. */
uint32_t oriel_narrow_exactly(oriel_query *query, const oriel_pass *pass,
                              const oriel_crossing *crossing, uint64_t outside, oriel_plane *out,
                              uint32_t cap_count);

#endif
