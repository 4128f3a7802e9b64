/* Noticing that files have been saved. */
#ifndef ORIEL_VIEWER_WATCH_H
#define ORIEL_VIEWER_WATCH_H

#include "model/arena.h"

#include <sys/stat.h>

typedef struct oriel_watched {
    const char *path;
    struct stat status; /* all zero unless it is a regular file */
} oriel_watched;

/* All zero watches nothing. Clear its arena at the end. */
typedef struct oriel_watch {
    oriel_arena arena;
    ORIEL_LIST(oriel_watched) files;
} oriel_watch;

/* Does nothing if the file is already watched. It need not exist yet. */
void oriel_watch_add(oriel_watch *watch, const char *path);

/* Whether any has changed since it was added, or since the last call. */
bool oriel_watch_changed(oriel_watch *watch);

#endif
