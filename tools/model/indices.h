/* Lists of indices: as small sets, in order, and in groups. */
#ifndef ORIEL_MODEL_INDICES_H
#define ORIEL_MODEL_INDICES_H

#include "model/arena.h"

bool oriel_indices_hold(oriel_indices list, uint32_t index);

/* Appends the index unless the list holds it. */
void oriel_indices_include(oriel_arena *arena, oriel_indices *list, uint32_t index);

void oriel_indices_sort(oriel_indices list);

/* Items sorted into groups: those of group g are items[starts[g]] up to items[starts[g + 1]]. */
typedef struct oriel_groups {
    uint32_t *starts;
    uint32_t *items;
} oriel_groups;

/* Groups the numbers below `count` by their keys, each of which is below `group_count`. */
oriel_groups oriel_group_by_key(oriel_arena *arena, const uint32_t *keys, uint32_t count,
                                uint32_t group_count);

#endif
