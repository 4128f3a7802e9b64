#include "level/sets.h"

typedef struct {
    const oriel_file_set_run *items;
    uint32_t count;
} run_list;

static run_list runs_of(const oriel_level *level, uint32_t cell) {
    const oriel_span *sets = oriel_section(level, ORIEL_SECTION_SETS);
    const oriel_file_set_run *runs = oriel_section(level, ORIEL_SECTION_SET_RUNS);
    return (run_list){runs + sets[cell].first, sets[cell].count};
}

/* The block after a run's last. */
static uint32_t run_end(const oriel_level *level, run_list runs, uint32_t index) {
    return index + 1 < runs.count
               ? runs.items[index + 1].block
               : (oriel_loose_cell(level) + ORIEL_SET_BLOCK - 1) / ORIEL_SET_BLOCK;
}

bool oriel_sets_are_sound(const oriel_level *level) {
    for (uint32_t cell = 0; cell < oriel_section_count(level, ORIEL_SECTION_SETS); cell++) {
        const run_list runs = runs_of(level, cell);
        for (uint32_t i = 0; i < runs.count; i++) {
            const uint32_t end = run_end(level, runs, i);
            if (end <= runs.items[i].block) {
                return false;
            }
            const uint32_t last = (end - 1) * ORIEL_SET_BLOCK;
            const uint32_t room = oriel_loose_cell(level) - last;
            if (room < ORIEL_SET_BLOCK && runs.items[i].cells >> room) {
                return false;
            }
        }
    }
    return true;
}

void oriel_set_visit(const oriel_level *level, uint32_t cell,
                     void (*visit)(void *context, uint32_t cell), void *context) {
    const run_list runs = runs_of(level, cell);
    for (uint32_t i = 0; i < runs.count; i++) {
        const uint32_t end = runs.items[i].cells ? run_end(level, runs, i) : 0;
        for (uint32_t block = runs.items[i].block; block < end; block++) {
            for (uint32_t bits = runs.items[i].cells; bits; bits &= bits - 1) {
                visit(context, block * ORIEL_SET_BLOCK + (uint32_t)__builtin_ctz(bits));
            }
        }
    }
}

bool oriel_level_has_sets(const oriel_level *level) {
    return oriel_section_count(level, ORIEL_SECTION_SETS) != 0;
}

bool oriel_level_could_see(const oriel_level *level, uint32_t from, uint32_t to) {
    if (from >= oriel_section_count(level, ORIEL_SECTION_SETS) || to >= oriel_loose_cell(level)) {
        return true;
    }
    const run_list runs = runs_of(level, from);
    uint32_t low = 0;
    uint32_t high = runs.count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (runs.items[middle].block <= to / ORIEL_SET_BLOCK) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 && (runs.items[low - 1].cells >> to % ORIEL_SET_BLOCK & 1);
}

typedef struct {
    uint32_t *cells;
    uint32_t capacity;
    uint32_t count;
} listing;

static void list_cell(void *context, uint32_t cell) {
    listing *list = context;
    if (list->count < list->capacity) {
        list->cells[list->count] = cell;
    }
    list->count++;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): written by way of `list` */
uint32_t oriel_level_set(const oriel_level *level, uint32_t cell, uint32_t *cells,
                         uint32_t capacity) {
    listing list = {cells, capacity, 0};
    if (cell < oriel_section_count(level, ORIEL_SECTION_SETS)) {
        oriel_set_visit(level, cell, list_cell, &list);
        return list.count;
    }
    for (uint32_t other = 0; other < oriel_loose_cell(level); other++) {
        list_cell(&list, other);
    }
    return list.count;
}
