#include "model/islands.h"

#include <oriel/base.h>

oriel_islands oriel_islands_create(oriel_arena *arena, uint32_t count) {
    const oriel_islands islands = {ORIEL_NEW(arena, uint32_t, count),
                                   ORIEL_NEW(arena, uint32_t, count)};
    for (uint32_t i = 0; i < count; i++) {
        islands.toward_first[i] = i;
        islands.sizes[i] = 1;
    }
    return islands;
}

/* Halving the path on the way keeps later searches short. */
static uint32_t first_member(oriel_islands islands, uint32_t member) {
    uint32_t *toward = islands.toward_first;
    while (toward[member] != member) {
        toward[member] = toward[toward[member]];
        member = toward[member];
    }
    return member;
}

void oriel_islands_join(oriel_islands islands, uint32_t a, uint32_t b) {
    if (a == ORIEL_NONE || b == ORIEL_NONE) {
        return;
    }
    a = first_member(islands, a);
    b = first_member(islands, b);
    if (a != b) {
        const uint32_t first = a < b ? a : b;
        const uint32_t other = a < b ? b : a;
        islands.toward_first[other] = first;
        islands.sizes[first] += islands.sizes[other];
        islands.sizes[other] = 0;
    }
}
