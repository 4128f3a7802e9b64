/* Writes random levels, with cameras and what they must see, for tests/portable to replay. */
#include "properties/tour.h"

static bool record_world(uint32_t seed, FILE *file) {
    tour *s = tour_open(seed);
    if (!s) {
        return false;
    }
    const recording_header header = {(uint32_t)s->loaded.compiled.size, CAMERAS_PER_WORLD};
    fwrite(&header, sizeof header, 1, file);
    fwrite(s->loaded.compiled.bytes, header.level_size, 1, file);
    for (int i = 0; i < CAMERAS_PER_WORLD; i++) {
        tour_advance(s);
        const size_t size = offsetof(trial, sightings) + s->trial.sighting_count * sizeof(sighting);
        fwrite(&s->trial, size, 1, file);
    }
    tour_close(s);
    return !ferror(file);
}

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "wb") : nullptr;
    if (!file) {
        fputs("usage: record RECORDING\n", stderr);
        return 2;
    }
    const seed_range seeds = seeds_to_try(200);
    bool good = true;
    for (uint32_t i = 0; good && i < seeds.count; i++) {
        good = record_world(seeds.first + i, file);
    }
    return fclose(file) == 0 && good ? EXIT_SUCCESS : EXIT_FAILURE;
}
