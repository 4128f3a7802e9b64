/* Replays a recording on every kernel that this processor runs.
 *
 * usage: replay RECORDING KERNEL..., where each KERNEL has to be among them.
 */
#include "portable/trial.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    unsigned runs[ORIEL_KERNEL_COUNT];
    unsigned faults;
} totals;

static bool read_trial(FILE *file, trial *t) {
    return fread(t, offsetof(trial, sightings), 1, file) == 1 &&
           t->sighting_count <= MAX_SIGHTINGS &&
           fread(t->sightings, sizeof(sighting), t->sighting_count, file) == t->sighting_count &&
           !feof(file) && !ferror(file);
}

static void replay_trial(const trial *t, oriel_scene *scene, oriel_query *query, totals *sum) {
    const oriel_camera camera = trial_prepare(t, scene);
    for (oriel_kernel kernel = 0; kernel < ORIEL_KERNEL_COUNT; kernel++) {
        if (!oriel_query_set_kernel(query, kernel)) {
            continue;
        }
        sum->runs[kernel]++;
        const char *fault = trial_fault(t, oriel_cull(query, &camera));
        if (fault) {
            printf("seed %u, camera %u, %s: %s\n", (unsigned)t->seed, (unsigned)t->number,
                   oriel_kernel_name(kernel), fault);
            sum->faults++;
        }
    }
}

static bool replay_level(FILE *file, recording_header header, totals *sum) {
    static trial t;
    void *bytes = malloc(header.level_size);
    bool good = bytes && fread(bytes, header.level_size, 1, file) == 1;
    oriel_level *level =
        good ? oriel_level_open(bytes, header.level_size, nullptr, nullptr) : nullptr;
    oriel_scene *scene = level ? oriel_scene_create(level) : nullptr;
    oriel_query *query = scene ? oriel_query_create(scene) : nullptr;
    good = query != nullptr;
    for (uint32_t i = 0; good && i < header.trial_count; i++) {
        good = read_trial(file, &t);
        if (good) {
            replay_trial(&t, scene, query, sum);
        }
    }
    oriel_query_destroy(query);
    oriel_scene_destroy(scene);
    oriel_level_close(level);
    free(bytes);
    return good;
}

static unsigned runs_on(const totals *sum, const char *name) {
    for (oriel_kernel kernel = 0; kernel < ORIEL_KERNEL_COUNT; kernel++) {
        if (strcmp(oriel_kernel_name(kernel), name) == 0) {
            return sum->runs[kernel];
        }
    }
    return 0;
}

int main(int argc, char **argv) {
    FILE *file = argc > 2 ? fopen(argv[1], "rb") : nullptr;
    if (!file) {
        fputs("usage: replay RECORDING KERNEL...\n", stderr);
        return 2;
    }
    totals sum = {};
    bool good = true;
    for (recording_header header; good && fread(&header, sizeof header, 1, file) == 1;) {
        good = replay_level(file, header, &sum);
    }
    fclose(file);
    if (!good) {
        puts("the recording is cut short, or a level in it does not open");
    }
    for (int i = 2; i < argc; i++) {
        printf("%s: %u cameras\n", argv[i], runs_on(&sum, argv[i]));
        good = good && runs_on(&sum, argv[i]) > 0;
    }
    printf("%u faults\n", sum.faults);
    return good && sum.faults == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
