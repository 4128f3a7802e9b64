/* Random cameras, and the sight lines that they have. */
#ifndef ORIEL_TESTS_PROPERTIES_LENS_H
#define ORIEL_TESTS_PROPERTIES_LENS_H

#include "properties/world.h"

/* What the oracle makes of a trial's camera, in the plan. */
typedef struct {
    matrix to_clip; /* depth runs from 0 at the near plane to 1 at the far one */
    matrix from_clip;
    vec eye;
    double reach; /* zero where it has no meaning: if orthographic, or if a corner is at infinity */
    bool orthographic;
    bool in_the_open; /* placed with no intent to find a special case */
} lens;

/* Fills in the trial's camera and settings. */
lens lens_generate(const world *w, random_source *random, trial *t);

/* For a camera that is given as a look. */
lens lens_of_look(const world *w, const oriel_look *look);

/* The sight line through a point of the screen, from the near plane, and its length up to the far
   one. False if there is none. */
bool lens_line(const lens *l, const double screen[2], line *sight, double *length);

/* Where a point appears. False if it is off the screen. */
bool lens_project(const lens *l, vec point, double screen[2]);

#endif
