/* Shapes in the form that a person would have written. */
#ifndef ORIEL_MODEL_PLAIN_H
#define ORIEL_MODEL_PLAIN_H

#include "model/arena.h"
#include "model/shape.h"

/* The same space but for a double's rounding: a box or an upright prism where the shape, or a part
 * of it, is one. Any prism that comes back stands along `up_axis`. */
oriel_shape oriel_shape_plain(oriel_arena *arena, const oriel_shape *shape, uint32_t up_axis);

/* The multiple of the largest power of ten that is no greater than `step`, nearest to `value`. */
double oriel_round_decimal(double value, double step);
oriel_point oriel_round_point(oriel_point point, double step);

#endif
