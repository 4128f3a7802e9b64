/* What an engine would write with cglm alone. */
#ifndef ORIEL_BENCH_PLAIN_H
#define ORIEL_BENCH_PLAIN_H

#include <oriel/frustum.h>

/* Writes the indices of the boxes that glm_aabb_frustum keeps, and returns how many. */
uint32_t bench_plain_keep(const oriel_frustum *frustum, oriel_box *boxes, uint32_t count,
                          uint32_t *kept);

/* Copies each box into `flat` and tests it there. Returns how many are kept. */
uint32_t bench_plain_copy_and_test(const oriel_frustum *frustum, const oriel_box *boxes,
                                   uint32_t count, oriel_box *flat);

#endif
