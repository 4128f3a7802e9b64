/* Finds what a camera sees, by casting many lines. */
#ifndef ORIEL_TESTS_PROPERTIES_SURVEY_H
#define ORIEL_TESTS_PROPERTIES_SURVEY_H

#include "properties/caster.h"
#include "properties/lens.h"

/* Casts lines all over the screen, and at whatever has an edge, in each view that they find. */
void survey(caster *c, const world *w, const lens *l, const trial *t, reading how);

/* Lists in the trial what has been seen. */
void survey_record(const caster *c, trial *t);

#endif
