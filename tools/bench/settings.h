/* What the command line asks for, and the parts of the benchmark. Each prints its tables. */
#ifndef ORIEL_BENCH_SETTINGS_H
#define ORIEL_BENCH_SETTINGS_H

#include <string.h>

constexpr int BENCH_QUICK_SIDE = 3; /* of a building, in a quick run */

typedef struct bench_settings {
    const char *only;         /* the start of the names of the rows to run; "" for all */
    const char *level;        /* the one scene to run, or nullptr */
    const char *cameras_file; /* for that scene, or nullptr */
    const char *shared;       /* the folder whose `levels` are other people's, or nullptr */
    const char *program;      /* the path of oriel, or nullptr */
    double seconds;           /* for each contender on each scene */
    bool quick;               /* tiny inputs, to see that everything runs */
    bool ogre;
} bench_settings;

static inline bool bench_wanted(const bench_settings *settings, const char *name) {
    return strncmp(name, settings->only, strlen(settings->only)) == 0;
}

/* Oriel against its peers, on every kind of level. */
void bench_compare(const bench_settings *settings);

/* Each feature of the library, on a small input and on one ten times as large. */
void bench_features(const bench_settings *settings);

/* The same for the commands of the oriel program. */
void bench_commands(const bench_settings *settings);

/* Features against the plain way to do their job. */
void bench_baselines(const bench_settings *settings);

#endif
