/* A set of cells that is emptied in time proportional to what it holds. */
#ifndef ORIEL_LEVEL_CELL_SET_H
#define ORIEL_LEVEL_CELL_SET_H

#include "level/level.h"

typedef struct oriel_cell_set {
    uint32_t *cells; /* in the order added */
    uint32_t count;
    bool *holds; /* of each cell, and of the loose one */
} oriel_cell_set;

/* Release the set whether or not this succeeds. */
static inline bool oriel_cell_set_start(oriel_cell_set *set, const oriel_level *level) {
    const size_t room = (size_t)oriel_loose_cell(level) + 1;
    set->cells = oriel_allocate(&level->allocator, room, sizeof *set->cells);
    set->holds = oriel_allocate(&level->allocator, room, sizeof *set->holds);
    return set->cells && set->holds;
}

static inline void oriel_cell_set_release(oriel_cell_set *set, const oriel_level *level) {
    oriel_release(&level->allocator, set->cells);
    oriel_release(&level->allocator, set->holds);
}

static inline void oriel_cell_set_clear(oriel_cell_set *set) {
    while (set->count) {
        set->holds[set->cells[--set->count]] = false;
    }
}

/* Takes an oriel_cell_set, in the form in which oriel_space_touch calls it. */
static inline void oriel_cell_set_add(void *context, uint32_t cell) {
    oriel_cell_set *set = context;
    if (!set->holds[cell]) {
        set->holds[cell] = true;
        set->cells[set->count++] = cell;
    }
}

#endif
