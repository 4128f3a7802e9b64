/* Parts of sentences about a level, in an arena. */
#ifndef ORIEL_AUDIT_PHRASES_H
#define ORIEL_AUDIT_PHRASES_H

#include "model/model.h"

#include <oriel/level.h>

/* An element's name, or such as "objects[3]". */
const char *oriel_phrase_label(oriel_arena *arena, const oriel_level *level, oriel_kind kind,
                               uint32_t index);

/* Such as `cell "a"`, or `cells "a", "b" and "c"`; a long list ends in "and 7 more". */
const char *oriel_phrase_elements(oriel_arena *arena, const oriel_level *level, oriel_kind kind,
                                  oriel_indices indices);

/* The same for one. */
const char *oriel_phrase_element(oriel_arena *arena, const oriel_level *level, oriel_kind kind,
                                 uint32_t index);

/* Such as "[1.5, 0, 4]", as a level file has it. */
const char *oriel_phrase_point(oriel_arena *arena, oriel_point point);

/* Rounded as that writes it: to thousandths, or finer where all its coordinates are small. */
oriel_point oriel_point_tidy(oriel_point point);

#endif
