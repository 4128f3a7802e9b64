/* Loops that run on every core. */
#ifndef ORIEL_PARTITION_WORKERS_H
#define ORIEL_PARTITION_WORKERS_H

#include "model/arena.h"

typedef struct oriel_workers {
    uint32_t count;
    oriel_arena *arenas; /* one each, for results */
} oriel_workers;

/* `threads` is zero for one on each core. */
oriel_workers oriel_workers_create(oriel_arena *arena, uint32_t threads);
void oriel_workers_clear(oriel_workers workers);

/* Calls `work` with each index below `count`, in any order. Progress shows under the name `task`,
 * unless that is nullptr. */
void oriel_workers_run(oriel_workers workers, const char *task, uint32_t count,
                       void (*work)(void *context, uint32_t index, uint32_t worker), void *context);

#endif
