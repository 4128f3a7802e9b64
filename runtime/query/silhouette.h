/* The space that one blocker hides from one eye. */
#ifndef ORIEL_QUERY_SILHOUETTE_H
#define ORIEL_QUERY_SILHOUETTE_H

#include "query/state.h"

/* A blocker that needs more planes than this hides nothing. */
constexpr int ORIEL_SHADOW_PLANES = 96;

/* Hidden is what lies inside every plane. The sides pass through the eye; then come the fronts,
 * which are the faces that the eye sees. */
typedef struct oriel_shadow {
    oriel_plane planes[ORIEL_SHADOW_PLANES];
    uint32_t side_count;
    uint32_t count;
} oriel_shadow;

/* False if it hides nothing. */
bool oriel_cast_shadow(oriel_shadow *shadow, const oriel_query *query, const oriel_pass *pass,
                       const oriel_blocker *blocker);

#endif
