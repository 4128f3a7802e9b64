/* The bounds of a level's elements, and which of many boxes touch one another. */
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

/* An element's bounds as compiled. */
oriel_bounds oriel_element_bounds(const oriel_level *level, oriel_kind kind, uint32_t index);

static inline oriel_point oriel_point_of(const float point[3]) {
    return oriel_xyz(point[0], point[1], point[2]);
}

static inline oriel_bounds oriel_bounds_of(oriel_box box) {
    return (oriel_bounds){oriel_point_of(box.min), oriel_point_of(box.max)};
}

#endif
