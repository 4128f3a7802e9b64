/* One kind of shape, taken as another. */
#ifndef ORIEL_MODEL_FORMS_H
#define ORIEL_MODEL_FORMS_H

#include "model/polygon.h"
#include "model/shape.h"

/* `shape` is a box, turned or not. */
oriel_turned_box oriel_as_turned_box(const oriel_shape *shape);

/* The axis along which the box shows `across` its largest face; with that zero, its thinnest. */
int oriel_box_normal_axis(const oriel_turned_box *box, oriel_point across);

/* The rectangle halfway along an axis. It runs anticlockwise from the next axis to the last. */
oriel_polygon oriel_box_middle(oriel_arena *arena, const oriel_turned_box *box, int axis);

/* The shape, with each sphere replaced by a hull that lies within it. */
oriel_shape oriel_shape_inscribe(oriel_arena *arena, oriel_shape shape);

#endif
