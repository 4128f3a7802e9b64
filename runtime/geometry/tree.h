/* Boxes laid out for vector tests, with an implicit hierarchy over long lists.
 *
 * A *table* of n boxes is six runs of n floats: centre x, y, z, then half-size x, y, z.
 *
 * A *tree* is its tiers' tables, end to end. Tier 0 holds the boxes. Box i of the next tier bounds
 * boxes 16i to 16i + 15 of the one below, and tiers are added until one has at most 64. Before
 * each upper tier's table is a run with the squared radius of the largest box below each. With no
 * links to follow, any bytes at all make a tree that is safe to search.
 */
#ifndef ORIEL_GEOMETRY_TREE_H
#define ORIEL_GEOMETRY_TREE_H

#include "geometry/vector.h"

constexpr int ORIEL_TABLE_RUNS = 6;
constexpr int ORIEL_TREE_FAN = 16;
constexpr int ORIEL_TREE_TOP = 64;
constexpr int ORIEL_TREE_TIERS = 8; /* enough for 2^32 boxes */

typedef struct oriel_table {
    const float *runs;
    uint32_t count;
} oriel_table;

static inline vec3s oriel_table_center(oriel_table table, uint32_t index) {
    const size_t n = table.count;
    return (vec3s){{table.runs[index], table.runs[n + index], table.runs[2 * n + index]}};
}

static inline vec3s oriel_table_half(oriel_table table, uint32_t index) {
    table.runs += 3 * (size_t)table.count;
    return oriel_table_center(table, index);
}

/* The tier above `table`, which must have more than ORIEL_TREE_TOP boxes. */
static inline oriel_table oriel_table_above(oriel_table table) {
    const uint32_t count = (table.count - 1) / ORIEL_TREE_FAN + 1;
    return (oriel_table){table.runs + ORIEL_TABLE_RUNS * (size_t)table.count + count, count};
}

static inline const float *oriel_tier_largest(oriel_table upper) {
    return upper.runs - upper.count;
}

/* The number of floats in a tree of `count` boxes. */
uint64_t oriel_tree_size(uint32_t count);

/* Reorders `order`, which holds `count` indices into `boxes`, so that the tree over them is tight.
 * The same input gives the same order on every machine. */
void oriel_tree_sort(const oriel_box *boxes, uint32_t *order, uint32_t count);

/* Writes the tree whose box i holds boxes[order[i]], rounded outward. */
void oriel_tree_write(float *tree, const oriel_box *boxes, const uint32_t *order, uint32_t count);

/* Calls `found` with the place in tier 0 of each box that touches `box`. */
void oriel_tree_search(oriel_table tree, const oriel_box *box,
                       void (*found)(void *context, uint32_t place), void *context);

#endif
