#include "audit/neighbours.h"

#include "audit/elements.h"

#include <stdlib.h>

typedef struct entry {
    double start;
    uint32_t box;
} entry;

static int compare_entries(const void *left, const void *right) {
    const entry *a = left;
    const entry *b = right;
    if (a->start != b->start) {
        return a->start < b->start ? -1 : 1;
    }
    return (a->box > b->box) - (a->box < b->box);
}

/* Sweeping along it keeps the fewest boxes in play at once. */
static int longest_axis(const oriel_bounds *boxes, uint32_t count) {
    oriel_bounds all = oriel_bounds_empty();
    for (uint32_t i = 0; i < count; i++) {
        all = oriel_bounds_join(all, boxes[i]);
    }
    return oriel_bounds_longest_axis(all);
}

oriel_indices *oriel_neighbours(oriel_arena *arena, const oriel_bounds *boxes, uint32_t count) {
    const int axis = longest_axis(boxes, count);
    entry *order = ORIEL_NEW(arena, entry, count);
    for (uint32_t i = 0; i < count; i++) {
        order[i] = (entry){boxes[i].min.at[axis], i};
    }
    qsort(order, count, sizeof *order, compare_entries);

    oriel_indices *neighbours = ORIEL_NEW(arena, oriel_indices, count);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t a = order[i].box;
        for (uint32_t j = i + 1; j < count && order[j].start <= boxes[a].max.at[axis]; j++) {
            const uint32_t b = order[j].box;
            if (oriel_bounds_touch(boxes[a], boxes[b])) {
                *ORIEL_PUSH(arena, neighbours[a]) = b;
                *ORIEL_PUSH(arena, neighbours[b]) = a;
            }
        }
    }
    return neighbours;
}

oriel_indices *oriel_cells_near(oriel_arena *arena, const oriel_level *level, oriel_kind kind,
                                double margin) {
    const uint32_t cells = oriel_level_count(level, ORIEL_CELL);
    const uint32_t total = cells + oriel_level_count(level, kind);
    oriel_bounds *boxes = ORIEL_NEW(arena, oriel_bounds, total);
    for (uint32_t i = 0; i < total; i++) {
        boxes[i] = i < cells
                       ? oriel_element_bounds(level, ORIEL_CELL, i)
                       : oriel_bounds_grow(oriel_element_bounds(level, kind, i - cells), margin);
    }
    oriel_indices *lists = oriel_neighbours(arena, boxes, total);
    for (uint32_t i = cells; i < total; i++) {
        uint32_t kept = 0;
        for (uint32_t j = 0; j < lists[i].count; j++) {
            if (lists[i].items[j] < cells) {
                lists[i].items[kept++] = lists[i].items[j];
            }
        }
        lists[i].count = kept;
    }
    return lists + cells;
}
