/* Every tolerance of the model's geometry, with its unit and the direction in which it errs. */
#ifndef ORIEL_MODEL_TOLERANCE_H
#define ORIEL_MODEL_TOLERANCE_H

#include "model/point.h"

/* A share of the largest coordinate in play: some hundreds of a double's rounding errors, and far
 * under one of a float's. Points this close count as one, and a shape this thin as flat. */
constexpr double ORIEL_ROUNDING_SHARE = 0x1p-44;

/* A share of the span of a BSP's bounds, under a float's rounding error. A plane that would shave
 * less than this off a leaf is left out, so a cell errs large. */
constexpr double ORIEL_LEAF_SHARE = 0x1p-26;

/* A share of the largest coordinate in a mesh file: some tens of a float's rounding errors. Cells
 * and portals are written to a decimal no coarser, so 0.1f becomes 0.1; it errs either way. */
constexpr double ORIEL_DECIMAL_SHARE = 0x1p-19;

/* The distance that rounding can account for within `bounds`. */
static inline double oriel_rounding(oriel_bounds bounds) {
    double largest = 0;
    for (int axis = 0; axis < 3; axis++) {
        largest = -bounds.min.at[axis] > largest ? -bounds.min.at[axis] : largest;
        largest = bounds.max.at[axis] > largest ? bounds.max.at[axis] : largest;
    }
    return largest * ORIEL_ROUNDING_SHARE;
}

/* The sine of the angle under which a direction runs along `up`, and another is taken for that. */
constexpr double ORIEL_UPRIGHT_SINE = 1e-3;

#endif
