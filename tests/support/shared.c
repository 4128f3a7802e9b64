#include "support/shared.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

constexpr int EXIT_SKIPPED = 77;

const char *shared_path(const char *name) {
    static char path[PATH_MAX];
    const char *shared = getenv("ORIEL_SHARED");
    const char *source = getenv("ORIEL_SOURCE");
    if (shared) {
        snprintf(path, sizeof path, "%s/%s", shared, name);
    } else {
        snprintf(path, sizeof path, "%s/../shared/%s", source ? source : ".", name);
    }
    if (access(path, R_OK) != 0) {
        printf("Skipped: there is no %s\n", path);
        exit(EXIT_SKIPPED);
    }
    return path;
}
