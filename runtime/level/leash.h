/* How far a box may move before the cells that it touches can change. */
#ifndef ORIEL_LEVEL_LEASH_H
#define ORIEL_LEVEL_LEASH_H

#include "level/cell_set.h"

/* A range for each of a box's six coordinates, in level space. */
typedef struct oriel_leash {
    oriel_box least;
    oriel_box most;
} oriel_leash;

/* `cells` are those that `box` touches. No box on the leash touches another, and each touches all
 * of them, or comes close beside a slanted edge. No side may move out by more than `reach`. */
oriel_leash oriel_leash_around(const oriel_space *space, const oriel_box *box, float reach,
                               const oriel_cell_set *cells);

/* The leash that holds no box. */
static inline oriel_leash oriel_leash_empty() {
    return (oriel_leash){.least.min = {1}};
}

/* False too for a box that is inside out or has a NaN. */
static inline bool oriel_leash_holds(const oriel_leash *leash, const oriel_box *box) {
    for (int axis = 0; axis < 3; axis++) {
        const float low = box->min[axis];
        const float high = box->max[axis];
        if (!(low >= leash->least.min[axis] && low <= leash->most.min[axis] && low <= high &&
              high >= leash->least.max[axis] && high <= leash->most.max[axis])) {
            return false;
        }
    }
    return true;
}

#endif
