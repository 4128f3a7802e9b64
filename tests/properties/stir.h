/* Random edits, made both to a tour's scene and to its world. */
#ifndef ORIEL_TESTS_PROPERTIES_STIR_H
#define ORIEL_TESTS_PROPERTIES_STIR_H

#include "properties/tour.h"

typedef struct {
    tour *tour;
    /* Each antiportal in the plan, before its transform. */
    world_antiportal resting[MAX_ANTIPORTALS];
    /* The world has an object that is hidden or removed on no layer. */
    uint32_t layers[MAX_OBJECTS];
} stirrer;

/* Opens a tour. Release it with stirrer_close. */
stirrer *stirrer_open(uint32_t seed);
void stirrer_close(stirrer *s);

/* Adds, moves, hides, shows and removes some objects and antiportals. */
void stir(stirrer *s);

/* Sets the scene's doors and antiportals as the tour has them, and returns its camera. */
oriel_camera stirrer_prepare(const stirrer *s);

/* The level's box for an object of this centre and half-size in the plan, rounded outward. */
oriel_box level_box(const world *w, vec center, vec half);

#endif
