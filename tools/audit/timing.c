#include "audit/timing.h"

#include "audit/doors.h"

#include <stdlib.h>
#include <time.h>

constexpr int FEWEST_PASSES = 3;
constexpr int64_t mean_budget_ns = 400000000;
constexpr int64_t p99_budget_ns = 100000000;

static int64_t now_ns() {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

/* Times the cameras from `first` up to `end`, which share their doors. */
static double time_run(const oriel_tour *tour, uint32_t first, uint32_t end) {
    oriel_doors_apply(tour->scene, &tour->doors[first]);
    const int64_t start = now_ns();
    for (uint32_t i = first; i < end; i++) {
        oriel_cull(tour->query, &tour->cameras[i]);
    }
    const int64_t elapsed = now_ns() - start;
    oriel_doors_undo(tour->scene, tour->level, &tour->doors[first]);
    return (double)elapsed;
}

static bool moves_doors(const oriel_model_camera *camera) {
    return camera->closed.count > 0 || camera->opened.count > 0;
}

/* The clock stops only where doors move, so most passes are a single run. */
static double time_pass(const oriel_tour *tour) {
    double total = 0;
    uint32_t first = 0;
    for (uint32_t end = 1; end <= tour->count; end++) {
        if (end == tour->count || moves_doors(&tour->doors[first]) ||
            moves_doors(&tour->doors[end])) {
            total += time_run(tour, first, end);
            first = end;
        }
    }
    return total;
}

static int compare_times(const void *a, const void *b) {
    const double left = *(const double *)a;
    const double right = *(const double *)b;
    return (left > right) - (left < right);
}

static double time_p99(oriel_arena *arena, const oriel_tour *tour) {
    double *best = ORIEL_NEW(arena, double, tour->count);
    const int64_t deadline = now_ns() + p99_budget_ns;
    for (uint32_t pass = 0; pass < FEWEST_PASSES || now_ns() < deadline; pass++) {
        for (uint32_t i = 0; i < tour->count; i++) {
            const double elapsed = time_run(tour, i, i + 1);
            best[i] = pass == 0 ? elapsed : fmin(best[i], elapsed);
        }
    }
    qsort(best, tour->count, sizeof *best, compare_times);
    return best[tour->count - 1 - tour->count / 100];
}

oriel_timing oriel_tour_time(oriel_arena *arena, const oriel_tour *tour) {
    oriel_timing timing = {.mean_ns = HUGE_VAL};
    const int64_t deadline = now_ns() + mean_budget_ns;
    for (; timing.passes < FEWEST_PASSES || now_ns() < deadline; timing.passes++) {
        timing.mean_ns = fmin(timing.mean_ns, time_pass(tour) / tour->count);
    }
    timing.p99_ns = time_p99(arena, tour);
    return timing;
}
