/* One kind of shape, taken as another. */
#ifndef ORIEL_MODEL_FORMS_H
#define ORIEL_MODEL_FORMS_H

#include "model/polygon.h"
#include "model/shape.h"

/* A box that is turned by a quaternion, of any length. With `xyz` zero it is a plain one. */
oriel_shape oriel_centered_box(oriel_arena *arena, oriel_point center, oriel_point size,
                               oriel_point xyz, double w);

/* `plan` has a floor plan's two coordinates as x and y. It becomes the prism's outline. */
oriel_shape oriel_prism_on_plan(oriel_point *plan, uint32_t count, uint32_t up_axis, double bottom,
                                double top);

/* `shape` is a box, turned or not. */
oriel_turned_box oriel_as_turned_box(const oriel_shape *shape);

/* The axis along which the box shows `across` its largest face; with that zero, its thinnest. */
int oriel_box_normal_axis(const oriel_turned_box *box, oriel_point across);

/* The rectangle halfway along an axis. It runs anticlockwise from the next axis to the last. */
oriel_polygon oriel_box_middle(oriel_arena *arena, const oriel_turned_box *box, int axis);

/* The shape, with each sphere replaced by a hull that lies within it. */
oriel_shape oriel_shape_inscribe(oriel_arena *arena, oriel_shape shape);

#endif
