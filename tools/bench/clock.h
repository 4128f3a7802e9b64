/* Clocks, in nanoseconds. */
#ifndef ORIEL_BENCH_CLOCK_H
#define ORIEL_BENCH_CLOCK_H

#include <time.h>

static inline double bench_read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

/* Stands still while other programs run, but takes a system call to read. */
static inline double bench_cpu_ns() {
    return bench_read_clock(CLOCK_THREAD_CPUTIME_ID);
}

static inline double bench_wall_ns() {
    return bench_read_clock(CLOCK_MONOTONIC);
}

#endif
