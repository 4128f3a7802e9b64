/* How a portal that transforms changes the sight lines through it. */
#ifndef ORIEL_MODEL_BEND_H
#define ORIEL_MODEL_BEND_H

#include "model/transform.h"

#include <stdint.h>

typedef enum oriel_bend_kind {
    ORIEL_BEND_NONE,
    ORIEL_BEND_EXIT,
    ORIEL_BEND_REFRACTION,
    ORIEL_BEND_MATRIX,
} oriel_bend_kind;

typedef struct oriel_bend {
    oriel_bend_kind kind;
    oriel_point position; /* where the portal's middle comes out */
    oriel_point facing;   /* the way that sight goes on from there */
    oriel_point ups[2];   /* the top of the portal, and of its exit; zero: the level's up */
    double refraction;    /* the index beyond the portal, over that before it */
    oriel_transform matrix;
} oriel_bend;

/* The top of an upright thing that looks along `forward`: `up` if that is given and not along it,
 * else the level's, else the top of a plan of the level. It is at right angles to `forward`. */
oriel_point oriel_upright(oriel_point forward, oriel_point up, uint32_t up_axis);

#endif
