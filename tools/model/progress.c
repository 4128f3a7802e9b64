#include "model/progress.h"

#include <math.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

constexpr double SECONDS_BETWEEN_DRAWS = 0.25;
static const char WIPE_LINE[] = "\r\033[K";
static const char FULL_BAR[] = "########################";
constexpr int BAR_WIDTH = sizeof FULL_BAR - 1;

static double seconds_now() {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

void oriel_progress_begin(oriel_progress *progress, const char *task, uint64_t total) {
    *progress = (oriel_progress){.task = task,
                                 .total = total,
                                 .on_terminal = isatty(STDERR_FILENO),
                                 .began = seconds_now(),
                                 .drawing = ATOMIC_FLAG_INIT};
}

void oriel_progress_advance(oriel_progress *progress, uint64_t steps) {
    if (!progress->on_terminal || steps == 0) {
        return;
    }
    const uint64_t done = atomic_fetch_add(&progress->done, steps) + steps;
    if (atomic_flag_test_and_set(&progress->drawing)) {
        return;
    }
    const double elapsed = seconds_now() - progress->began;
    if (elapsed - progress->drawn >= SECONDS_BETWEEN_DRAWS) {
        const double share = fmin(1, (double)done / (double)progress->total);
        progress->drawn = elapsed;
        fprintf(stderr, "%s%s [%-*.*s] %3.0f%%, %.0f s left", WIPE_LINE, progress->task, BAR_WIDTH,
                (int)(share * BAR_WIDTH), FULL_BAR, floor(100 * share),
                ceil(elapsed / share - elapsed));
        fflush(stderr);
    }
    atomic_flag_clear(&progress->drawing);
}

void oriel_progress_end(oriel_progress *progress) {
    if (progress->drawn > 0) {
        fputs(WIPE_LINE, stderr);
        fflush(stderr);
    }
}
