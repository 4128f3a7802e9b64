/* "Did you mean": the known word that is nearest to a misspelt one. */
#ifndef ORIEL_FORMATS_NEAREST_H
#define ORIEL_FORMATS_NEAREST_H

#include <stddef.h>

typedef struct oriel_nearest {
    const char *word;
    size_t length;
    size_t distance;  /* the most edits that a better candidate may need */
    const char *best; /* nullptr until a candidate is near enough to be a typo */
    size_t work;      /* letters compared so far, for callers with a budget */
} oriel_nearest;

oriel_nearest oriel_nearest_to(const char *word);

/* Ignores nullptr. Of equally near candidates, the first wins. */
void oriel_nearest_offer(oriel_nearest *nearest, const char *candidate);

#endif
