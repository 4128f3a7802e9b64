/* The level as sight lines see it with every door open: cells, and the ways out of each. */
#ifndef ORIEL_COMPILER_SETS_WAYS_H
#define ORIEL_COMPILER_SETS_WAYS_H

#include "compiler/draft.h"
#include "compiler/sets/pane.h"
#include "model/transform.h"

/* A link, or a piece of a gate from one of its cells into one of its exits. In level space. */
typedef struct oriel_way {
    uint32_t from;
    uint32_t to;
    uint32_t gate; /* its number among the ways that transform, or ORIEL_NONE */
    oriel_mount mount;
    oriel_pane pane;
} oriel_way;

typedef struct oriel_way_gate {
    uint32_t way;
    oriel_transform transform;
} oriel_way_gate;

typedef struct oriel_ways {
    uint32_t cell_count;
    uint32_t count;
    oriel_way *items;       /* cell by cell */
    const uint32_t *starts; /* each cell's first, then their number */
    ORIEL_LIST(oriel_way_gate) gates;
    bool reversible;  /* every sight line can be followed backward */
    double tolerance; /* planes this close are one */
    double graze;     /* see ORIEL_GRAZE_SHARE */
} oriel_ways;

uint64_t oriel_count_gate_ways(const oriel_draft *draft);
oriel_ways oriel_find_ways(const oriel_draft *draft);

/* A row has a bit for each cell and then, from the next word on, one for each way that transforms.
 */
typedef uint64_t oriel_row_word;
constexpr int ORIEL_ROW_BITS = 64;

static inline uint32_t oriel_row_words(uint32_t bits) {
    return (bits + ORIEL_ROW_BITS - 1) / ORIEL_ROW_BITS;
}

static inline uint32_t oriel_gate_bit(const oriel_ways *ways, uint32_t gate) {
    return oriel_row_words(ways->cell_count) * ORIEL_ROW_BITS + gate;
}

static inline bool oriel_row_has(const oriel_row_word *row, uint32_t bit) {
    return row[bit / ORIEL_ROW_BITS] >> bit % ORIEL_ROW_BITS & 1;
}

static inline void oriel_row_add(oriel_row_word *row, uint32_t bit) {
    row[bit / ORIEL_ROW_BITS] |= (oriel_row_word)1 << bit % ORIEL_ROW_BITS;
}

static inline void oriel_row_remove(oriel_row_word *row, uint32_t bit) {
    row[bit / ORIEL_ROW_BITS] &= ~((oriel_row_word)1 << bit % ORIEL_ROW_BITS);
}

#endif
