/* The walk's less common steps, which need no vectors. */
#ifndef ORIEL_QUERY_DETOURS_H
#define ORIEL_QUERY_DETOURS_H

#include "query/state.h"

/* Whether the crossing leads back into a cell that its path has been in. The earlier beam holds the
 * later one, and a cell's own walls hide nothing within it, so there is nothing new to see. This is
 * also what ends every cycle. */
bool oriel_crossing_returns(const oriel_query *query, const oriel_crossing *crossing);

typedef struct oriel_head {
    uint32_t plane_count;
    uint32_t cap_count;
} oriel_head;

/* Writes the first planes of the beam beyond a crossing: the link's own, if it enters a concave
 * cell, and one for each of the parent's caps that cuts the link. */
oriel_head oriel_crossing_head(const oriel_query *query, const oriel_pass *pass,
                               const oriel_crossing *crossing, oriel_plane *out);

/* For a pass that has spent its budget. Leaves one crossing for each link not yet crossed this way,
 * to narrow the whole view volume in place of its beam, so the work left is linear. Returns how
 * many there are; their outcodes are still to be made. */
uint32_t oriel_widen_crossings(oriel_query *query, const oriel_pass *pass, uint32_t count);

#endif
