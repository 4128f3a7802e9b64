/* How far long work has come, as one line on standard error. It shows only on a terminal, and only
 * once the work has taken long enough to wonder about. */
#ifndef ORIEL_MODEL_PROGRESS_H
#define ORIEL_MODEL_PROGRESS_H

#include <stdatomic.h>
#include <stdint.h>

typedef struct oriel_progress {
    const char *task;
    uint64_t total;
    bool on_terminal;
    double began; /* in seconds */
    _Atomic uint64_t done;
    atomic_flag drawing; /* whoever sets it may use `drawn` */
    double drawn;        /* seconds after `began`; zero until the line first shows */
} oriel_progress;

/* `task`, such as "Casting rays", must outlive the work, which has `total` steps. */
void oriel_progress_begin(oriel_progress *progress, const char *task, uint64_t total);

/* Any thread may call it. It never waits. */
void oriel_progress_advance(oriel_progress *progress, uint64_t steps);

/* Wipes the line. */
void oriel_progress_end(oriel_progress *progress);

#endif
