#include "bench/race.h"

#include "bench/clock.h"

#include <math.h>
#include <stdlib.h>

constexpr int TURNS = 3;
constexpr int CLOCK_SAMPLES = 1000;

static void take_turn(bench_runner *runner, double seconds) {
    double now = bench_cpu_ns();
    const double deadline = now + 1e9 * seconds;
    do {
        const double start = now;
        uint64_t found = 0;
        for (uint32_t job = 0; job < runner->jobs; job++) {
            found += runner->run(runner->context, job);
        }
        now = bench_cpu_ns();
        runner->mean_ns = fmin(runner->mean_ns, (now - start) / runner->jobs);
        runner->found = (double)found / runner->jobs;
    } while (now < deadline);
}

void bench_race(bench_runner *runners, uint32_t count, double seconds) {
    for (uint32_t i = 0; i < count; i++) {
        runners[i].mean_ns = HUGE_VAL;
    }
    for (uint32_t turn = 0; turn < TURNS * count; turn++) {
        take_turn(&runners[turn % count], seconds / TURNS);
    }
}

static double clock_cost() {
    double least = HUGE_VAL;
    for (int i = 0; i < CLOCK_SAMPLES; i++) {
        const double start = bench_wall_ns();
        least = fmin(least, bench_wall_ns() - start);
    }
    return least;
}

static int quicker_first(const void *one, const void *other) {
    return (int)copysign(*(const double *)one != *(const double *)other,
                         *(const double *)one - *(const double *)other);
}

void bench_time_each(oriel_arena *arena, bench_runner *runner, double seconds) {
    const uint32_t jobs = runner->jobs;
    const double overhead = clock_cost();
    const double deadline = bench_cpu_ns() + 1e9 * seconds;
    runner->job_ns = ORIEL_NEW(arena, double, jobs);
    for (uint32_t pass = 0; pass < TURNS || bench_cpu_ns() < deadline; pass++) {
        for (uint32_t job = 0; job < jobs; job++) {
            const double start = bench_wall_ns();
            runner->run(runner->context, job);
            const double elapsed = fmax(bench_wall_ns() - start - overhead, 1);
            runner->job_ns[job] = pass == 0 ? elapsed : fmin(runner->job_ns[job], elapsed);
        }
    }
    double *sorted = oriel_arena_copy(arena, runner->job_ns, jobs, sizeof *sorted);
    qsort(sorted, jobs, sizeof *sorted, quicker_first);
    runner->p99_ns = sorted[jobs - 1 - jobs / 100];
}
