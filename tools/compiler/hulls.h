/* Hulls: convex things that block sight. */
#ifndef ORIEL_COMPILER_HULLS_H
#define ORIEL_COMPILER_HULLS_H

#include "compiler/draft.h"

/* Adds a flat hull to the draft for each convex polygon, with its face on `plane` first. */
oriel_span oriel_add_flat_hulls(oriel_draft *draft, oriel_halfspace plane, oriel_polygons polygons);

#endif
