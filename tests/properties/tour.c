#include "properties/tour.h"

#include <limits.h>
#include <unistd.h>

static uint32_t setting(const char *name, uint32_t otherwise) {
    const char *text = getenv(name);
    return text ? (uint32_t)strtoul(text, nullptr, 10) : otherwise;
}

seed_range seeds_to_try(uint32_t count) {
    return (seed_range){setting("ORIEL_FIRST_SEED", 1), setting("ORIEL_SEEDS", count)};
}

const char *tour_save(const tour *s) {
    static char path[PATH_MAX];
    const char *directory = getenv("TMPDIR");
    snprintf(path, sizeof path, "%s/oriel-%ld-seed-%u-camera-%u.json",
             directory ? directory : P_tmpdir, (long)getpid(), s->world->seed, s->trial.number);
    FILE *file = fopen(path, "w");
    if (!file) {
        perror(path);
        abort();
    }
    world_write(s->world, s->trial.number > 0 ? &s->trial : nullptr, file);
    fclose(file);
    return path;
}

tour *tour_open(uint32_t seed) {
    return tour_open_world(world_generate(seed), nullptr);
}

tour *tour_open_world(world *w, const oriel_compile_options *options) {
    const uint32_t seed = w->seed;
    tour *s = calloc(1, sizeof *s);
    if (!s) {
        abort();
    }
    s->world = w;
    s->random = random_seed(seed + UINT32_MAX / 2);
    s->trial.seed = seed;
    const char *path = tour_save(s);
    if (!oriel_load(&s->loaded, path, options)) {
        oriel_diagnostics_print(&s->loaded.diagnostics, stderr);
        tour_close(s);
        return nullptr;
    }
    remove(path);
    s->scene = oriel_scene_create(s->loaded.level);
    s->query = oriel_query_create(s->scene);
    /* Until a door is worked, the scene keeps the states that it was compiled with. */
    for (uint32_t i = 0; i < MAX_PORTALS; i++) {
        s->trial.open[i] = oriel_scene_portal_open(s->scene, i);
    }
    for (uint32_t i = 0; i < MAX_ANTIPORTALS; i++) {
        s->trial.enabled[i] = oriel_scene_antiportal_enabled(s->scene, i);
    }
    return s;
}

void tour_close(tour *s) {
    oriel_query_destroy(s->query);
    oriel_scene_destroy(s->scene);
    oriel_unload(&s->loaded);
    free(s->world);
    free(s);
}

void tour_advance(tour *s) {
    world *w = s->world;
    trial *t = &s->trial;
    for (int i = 0; i < w->portal_count; i++) {
        if (random_chance(&s->random, 0.03)) {
            t->open[i] = w->portals[i].open = random_chance(&s->random, 0.85);
        }
    }
    for (int i = 0; i < w->antiportal_count; i++) {
        if (random_chance(&s->random, 0.03)) {
            t->enabled[i] = w->antiportals[i].enabled = random_chance(&s->random, 0.85);
        }
    }
    t->number++;
    s->lens = lens_generate(w, &s->random, t);
    survey(&s->caster, w, &s->lens, t, MUST_SEE);
    survey_record(&s->caster, t);
}
