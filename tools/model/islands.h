/* Islands: the groups that numbered things fall into as pairs of them are joined. */
#ifndef ORIEL_MODEL_ISLANDS_H
#define ORIEL_MODEL_ISLANDS_H

#include "model/arena.h"

typedef struct oriel_islands {
    uint32_t *toward_first;
    uint32_t *sizes; /* of each island at its first member, and zero at the others */
} oriel_islands;

/* Each number below `count` starts alone. */
oriel_islands oriel_islands_create(oriel_arena *arena, uint32_t count);

/* Does nothing if either is ORIEL_NONE. */
void oriel_islands_join(oriel_islands islands, uint32_t a, uint32_t b);

#endif
