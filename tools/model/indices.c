#include "model/indices.h"

#include <stdlib.h>

bool oriel_indices_hold(oriel_indices list, uint32_t index) {
    for (uint32_t i = list.count; i-- > 0;) {
        if (list.items[i] == index) {
            return true;
        }
    }
    return false;
}

void oriel_indices_include(oriel_arena *arena, oriel_indices *list, uint32_t index) {
    if (!oriel_indices_hold(*list, index)) {
        *ORIEL_PUSH(arena, *list) = index;
    }
}

static int compare_indices(const void *left, const void *right) {
    const uint32_t a = *(const uint32_t *)left;
    const uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

void oriel_indices_sort(oriel_indices list) {
    if (list.count > 1) {
        qsort(list.items, list.count, sizeof *list.items, compare_indices);
    }
}

oriel_groups oriel_group_by_key(oriel_arena *arena, const uint32_t *keys, uint32_t count,
                                uint32_t group_count) {
    const oriel_groups groups = {ORIEL_NEW(arena, uint32_t, (size_t)group_count + 1),
                                 ORIEL_NEW(arena, uint32_t, count)};
    for (uint32_t i = 0; i < count; i++) {
        groups.starts[keys[i]]++;
    }
    for (uint32_t group = 0; group < group_count; group++) {
        groups.starts[group + 1] += groups.starts[group];
    }
    for (uint32_t i = count; i-- > 0;) {
        groups.items[--groups.starts[keys[i]]] = i;
    }
    return groups;
}
