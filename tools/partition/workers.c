#include "partition/workers.h"

#include "model/progress.h"

#ifdef _OPENMP
#include <omp.h>
#endif

/* A worker takes at most this share of a loop at a time. */
constexpr int BATCHES = 1024;

oriel_workers oriel_workers_create(oriel_arena *arena, uint32_t threads) {
#ifdef _OPENMP
    threads = threads ? threads : (uint32_t)omp_get_max_threads();
#else
    threads = 1;
#endif
    return (oriel_workers){threads, ORIEL_NEW(arena, oriel_arena, threads)};
}

void oriel_workers_clear(oriel_workers workers) {
    for (uint32_t i = 0; i < workers.count; i++) {
        oriel_arena_clear(&workers.arenas[i]);
    }
}

void oriel_workers_run(oriel_workers workers, const char *task, uint32_t count,
                       void (*work)(void *context, uint32_t index, uint32_t worker),
                       void *context) {
    const uint32_t batch = count / BATCHES + 1;
    _Atomic uint32_t next = 0;
    oriel_progress progress;
    oriel_progress_begin(&progress, task, count);
#pragma omp parallel for num_threads(workers.count)
    for (uint32_t worker = 0; worker < workers.count; worker++) {
        for (uint32_t first = 0; (first = atomic_fetch_add(&next, batch)) < count;) {
            const uint32_t end = count - first > batch ? first + batch : count;
            for (uint32_t index = first; index < end; index++) {
                work(context, index, worker);
            }
            if (task) {
                oriel_progress_advance(&progress, end - first);
            }
        }
    }
    oriel_progress_end(&progress);
}
