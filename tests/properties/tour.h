/* A random world, compiled and opened, and a run of cameras in it. */
#ifndef ORIEL_TESTS_PROPERTIES_TOUR_H
#define ORIEL_TESTS_PROPERTIES_TOUR_H

#include "formats/load.h"
#include "properties/survey.h"

constexpr int CAMERAS_PER_WORLD = 40;

typedef struct {
    uint32_t first, count;
} seed_range;

typedef struct {
    world *world;
    oriel_loaded loaded;
    oriel_scene *scene;
    oriel_query *query;
    random_source random;

    trial trial; /* the current camera, and what it must see */
    lens lens;
    caster caster;
} tour;

/* `count` seeds from 1, unless $ORIEL_SEEDS gives another count or $ORIEL_FIRST_SEED a start. */
seed_range seeds_to_try(uint32_t count);

/* If the level does not compile, prints why and where it is saved, and returns nullptr. */
tour *tour_open(uint32_t seed);

/* The same, for a world that it then owns. `options` may be nullptr. */
tour *tour_open_world(world *w, const oriel_compile_options *options);
void tour_close(tour *s);

/* Works some doors and antiportals, places the next camera, and finds what it must see. */
void tour_advance(tour *s);

/* Saves the level as it stands, with the current camera, and returns the path in static storage. */
const char *tour_save(const tour *s);

#endif
