/* Following all the sight lines that start through one way. */
#ifndef ORIEL_COMPILER_SETS_FLOW_H
#define ORIEL_COMPILER_SETS_FLOW_H

#include "compiler/sets/ways.h"

/* One thread's working memory. */
typedef struct oriel_flow oriel_flow;

oriel_flow *oriel_flow_create(oriel_arena *arena, const oriel_ways *ways);

/* Adds to `row` every cell that a line through the way may reach. A gate that it does not follow
 * gets its own bit set instead: all that is seen through that one may be reached too. Lines enter
 * only the cells in the row `open`. Returns the number of ways that it tried: past `budget`, it
 * settles for a wider answer. */
int64_t oriel_flow_from(oriel_flow *flow, uint32_t way, int64_t budget, const oriel_row_word *open,
                        oriel_row_word *row);

#endif
