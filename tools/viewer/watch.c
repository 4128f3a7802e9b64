#include "viewer/watch.h"

#include <string.h>

/* A pipe cannot be read twice, so it never changes. */
static struct stat status_of(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) ? status : (struct stat){};
}

void oriel_watch_add(oriel_watch *watch, const char *path) {
    for (uint32_t i = 0; i < watch->files.count; i++) {
        if (strcmp(watch->files.items[i].path, path) == 0) {
            return;
        }
    }
    const oriel_watched file = {oriel_arena_string(&watch->arena, path), status_of(path)};
    *ORIEL_PUSH(&watch->arena, watch->files) = file;
}

bool oriel_watch_changed(oriel_watch *watch) {
    bool changed = false;
    for (uint32_t i = 0; i < watch->files.count; i++) {
        struct stat *before = &watch->files.items[i].status;
        const struct stat now = status_of(watch->files.items[i].path);
        changed |= now.st_ino != before->st_ino || now.st_size != before->st_size ||
                   now.st_mtim.tv_sec != before->st_mtim.tv_sec ||
                   now.st_mtim.tv_nsec != before->st_mtim.tv_nsec;
        *before = now;
    }
    return changed;
}
