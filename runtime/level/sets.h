/* Reading the precomputed sets in place. */
#ifndef ORIEL_LEVEL_SETS_H
#define ORIEL_LEVEL_SETS_H

#include "level/level.h"

/* Calls `visit` for each cell in a cell's set, in ascending order. The level must have sets. */
void oriel_set_visit(const oriel_level *level, uint32_t cell,
                     void (*visit)(void *context, uint32_t cell), void *context);

/* For the validator, once it has checked the spans: whether each set's runs are in order and hold
 * only cells that exist. */
bool oriel_sets_are_sound(const oriel_level *level);

#endif
