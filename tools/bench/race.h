/* Times contenders on the same jobs, in turns, so that a noisy spell falls on all of them. */
#ifndef ORIEL_BENCH_RACE_H
#define ORIEL_BENCH_RACE_H

#include "model/arena.h"

typedef struct bench_runner {
    uint32_t (*run)(void *context, uint32_t job); /* returns how many things it found */
    void *context;
    uint32_t jobs;

    double mean_ns; /* CPU time for a job, in the best pass over all of them in order */
    double found;   /* by a job, on average */
    double p99_ns;  /* of `job_ns` */
    double *job_ns; /* each job's best time, less that of reading the clock */
} bench_runner;

/* Fills `mean_ns` and `found`. Each runner gets about `seconds`, or a few passes if that is more.
 */
void bench_race(bench_runner *runners, uint32_t count, double seconds);

/* Fills the other two. */
void bench_time_each(oriel_arena *arena, bench_runner *runner, double seconds);

#endif
