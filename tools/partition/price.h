/* What it would cost to merge the two groups of a border. */
#ifndef ORIEL_PARTITION_PRICE_H
#define ORIEL_PARTITION_PRICE_H

#include "partition/groups.h"

/* What hides nothing costs less than this. */
constexpr double ORIEL_FIRST_PRICE = 0.02;

/* One for each border: under 1 if it is not worth keeping. */
const double *oriel_price_borders(oriel_arena *arena, const oriel_job *job, oriel_borders borders);

/* The one of its groups that has less surface. */
static inline uint32_t oriel_smaller_group(const oriel_job *job, const oriel_border *border) {
    const oriel_group *groups = job->groups.items;
    return border->groups[groups[border->groups[1]].surface <= groups[border->groups[0]].surface];
}

#endif
