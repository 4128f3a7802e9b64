/* The panel of counts and times. */
#ifndef ORIEL_VIEWER_FIGURES_H
#define ORIEL_VIEWER_FIGURES_H

#include "viewer/frame.h"
#include "viewer/panel.h"

constexpr int ORIEL_HISTORY_LENGTH = 72;

/* How long the latest frames took, in seconds. Frame i is at i modulo the length. */
typedef struct oriel_history {
    double seconds[ORIEL_HISTORY_LENGTH];
    uint64_t count;
} oriel_history;

void oriel_figures_draw(oriel_panels *panels, oriel_frame *frame, const oriel_history *history);

#endif
