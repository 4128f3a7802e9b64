/* Shapes under an affine map. Each stays of its own kind wherever that is exact. */
#ifndef ORIEL_MODEL_MOVE_SHAPE_H
#define ORIEL_MODEL_MOVE_SHAPE_H

#include "model/arena.h"
#include "model/shape.h"
#include "model/transform.h"

typedef struct oriel_move {
    oriel_arena *arena;
    oriel_transform map;
    double most_stretch; /* the greatest factor by which any length grows */
    double least_stretch;
    bool too_far; /* some result has passed the limit on coordinates */
} oriel_move;

/* The map's axes are at right angles, and none is zero. */
oriel_move oriel_move_by(oriel_arena *arena, oriel_transform map);

/* Whether it changes no angle. */
bool oriel_move_keeps_form(const oriel_move *move);

/* Whether it turns by quarters only, so that bounds stay as tight as they were. */
bool oriel_move_keeps_axes(const oriel_move *move);

oriel_point oriel_move_point(oriel_move *move, oriel_point point);

/* Of unit length; zero stays zero. */
oriel_point oriel_move_direction(const oriel_move *move, oriel_point direction);

/* A stretched sphere becomes a box around it. A mesh is returned as it is. */
oriel_shape oriel_move_shape(oriel_move *move, const oriel_shape *shape);

/* For the shape of a portal or mirror, which keeps its normal. `facing` may be zero. */
oriel_shape oriel_move_sheet(oriel_move *move, const oriel_shape *shape, oriel_point facing);

#endif
