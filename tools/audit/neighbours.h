/* Which of many boxes touch one another. */
#ifndef ORIEL_AUDIT_NEIGHBOURS_H
#define ORIEL_AUDIT_NEIGHBOURS_H

#include "model/arena.h"
#include "model/point.h"

#include <oriel/level.h>

/* For each box, the others that it touches. Empty bounds touch nothing. */
oriel_indices *oriel_neighbours(oriel_arena *arena, const oriel_bounds *boxes, uint32_t count);

/* For each element of one kind, the cells whose bounds come within `margin` of its own. */
oriel_indices *oriel_cells_near(oriel_arena *arena, const oriel_level *level, oriel_kind kind,
                                double margin);

#endif
