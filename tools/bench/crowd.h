/* A world's objects as an engine holds its own: boxes in flat arrays, which can be moved. */
#ifndef ORIEL_BENCH_CROWD_H
#define ORIEL_BENCH_CROWD_H

#include "bench/world.h"

#include <oriel/frustum.h>

typedef struct bench_crowd {
    bench_world *world;
    uint32_t count;
    oriel_box *boxes; /* shuffled, as an engine's list is in no order of place */
    oriel_box_arrays arrays;
    oriel_handle *handles;
    float (*steps)[3];
    oriel_frustum *frusta; /* one for each camera */
    uint32_t *kept;
} bench_crowd;

bench_crowd bench_crowd_of(bench_world *world);

/* CPU time to give every object its next place, 2.5 cm on, in the mean frame of the best pass. They
 * walk straight, through walls and doors alike, and then back. */
double bench_crowd_move_ns(bench_crowd *crowd, double seconds);

/* A job for a runner: one batch of all the boxes, against one camera. */
uint32_t bench_crowd_keep(void *crowd, uint32_t camera);

#endif
