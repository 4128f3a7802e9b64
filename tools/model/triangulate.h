/* Triangles for an outline that may be concave, and may touch itself as a keyhole's seam does. */
#ifndef ORIEL_MODEL_TRIANGULATE_H
#define ORIEL_MODEL_TRIANGULATE_H

#include "model/arena.h"
#include "model/flat.h"

#include <oriel/base.h>

/* One side of a piece. The sides of each piece form a ring that runs anticlockwise. */
typedef struct oriel_half_edge {
    uint32_t point; /* where it starts */
    uint32_t previous;
    uint32_t next;
    uint32_t twin; /* the same edge in the piece across it, or ORIEL_NONE */
} oriel_half_edge;

typedef ORIEL_LIST(oriel_half_edge) oriel_half_edges;

/* Fills `edges` from an anticlockwise outline. False if that crosses itself. */
bool oriel_triangulate(oriel_arena *arena, const oriel_flat_point *points, uint32_t count,
                       double tolerance, oriel_half_edges *edges);

#endif
