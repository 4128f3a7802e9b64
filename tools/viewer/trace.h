/* The steps of one walk, kept so that they can be drawn. */
#ifndef ORIEL_VIEWER_TRACE_H
#define ORIEL_VIEWER_TRACE_H

#include "model/polygon.h"

#include <oriel/listener.h>

/* The space inside all of some planes. */
typedef struct oriel_wedge {
    const oriel_halfspace *planes;
    uint32_t count;
} oriel_wedge;

typedef struct oriel_traced_beam {
    uint32_t view;
    uint32_t cell;
    oriel_beam_cause cause;
    bool split;
    oriel_point eye;
    oriel_halfspace entry; /* has the beam inside it; all zero for one that starts at the eye */
    oriel_wedge wedge;
    oriel_polygon window;
} oriel_traced_beam;

typedef struct oriel_traced_shadow {
    uint32_t beam;
    oriel_wedge wedge;
} oriel_traced_shadow;

/* Where beams disagree about a portal, the later of these holds. */
typedef enum oriel_portal_state {
    ORIEL_STATE_UNREACHED,
    ORIEL_STATE_HIDDEN,
    ORIEL_STATE_CLOSED,
    ORIEL_STATE_SEEN,
} oriel_portal_state;

typedef struct oriel_trace {
    oriel_arena *arena;
    ORIEL_LIST(oriel_traced_beam) beams;
    ORIEL_LIST(oriel_traced_shadow) shadows;
    oriel_portal_state *portals;
    bool *loose; /* by object: it was listed as being in no cell */
} oriel_trace;

/* Culls, and fills `trace` from `arena`. */
const oriel_result *oriel_trace_cull(oriel_trace *trace, oriel_arena *arena,
                                     const oriel_level *level, oriel_query *query,
                                     const oriel_camera *camera);

#endif
