/* Hulls: convex things that block sight. */
#ifndef ORIEL_COMPILER_HULLS_H
#define ORIEL_COMPILER_HULLS_H

#include "compiler/draft.h"

/* Adds a flat hull to the draft for each convex polygon, with its face on `plane` first. */
oriel_span oriel_add_flat_hulls(oriel_draft *draft, oriel_halfspace plane, oriel_polygons polygons);

/* An edge of a hull. It runs anticlockwise around faces[0], seen from outside. */
typedef struct oriel_ridge {
    oriel_point from;
    oriel_point to;
    uint32_t faces[2];
} oriel_ridge;

typedef ORIEL_LIST(oriel_ridge) oriel_ridges;

/* Each edge once. Where rounding has made two faces disagree about theirs, both are listed: a
 * silhouette with an edge too many hides less, and one with an edge missing hides too much. */
oriel_ridges oriel_hull_ridges(oriel_arena *arena, oriel_solid hull);

#endif
