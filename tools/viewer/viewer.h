/* The viewer: shows what the runtime returns, in a window or as a screenshot. */
#ifndef ORIEL_VIEWER_VIEWER_H
#define ORIEL_VIEWER_VIEWER_H

#include "formats/load.h"

typedef struct oriel_viewer_options {
    const char *path;       /* of the level */
    const char *screenshot; /* NULL opens a window */
    uint32_t camera;        /* ORIEL_NONE: the first, or with none a place in the largest cell */
    int width;              /* in pixels; zero for a size that has the camera's aspect */
    int height;
    bool hud;
    bool cull;
} oriel_viewer_options;

/* Returns when the window is closed or the screenshot is written. False after a message. */
bool oriel_viewer_run(const oriel_loaded *loaded, const oriel_viewer_options *options);

#endif
