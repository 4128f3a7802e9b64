/* What each border is worth, judged by sight lines from the sampled eyes. */
#ifndef ORIEL_PARTITION_LINES_H
#define ORIEL_PARTITION_LINES_H

#include "partition/groups.h"

#include <stdatomic.h>

constexpr int ORIEL_LINES_PER_EYE = 4;
constexpr int ORIEL_LINE_WORTH = 256; /* whole numbers add up alike in any order */

typedef struct oriel_tally {
    _Atomic uint64_t hidden; /* lines that would get past a wall if the two groups were one */
    _Atomic uint64_t passed; /* lines that go through its openings */
} oriel_tally;

/* One for each border. */
const oriel_tally *oriel_tally_borders(oriel_arena *arena, const oriel_job *job,
                                       oriel_borders borders);

#endif
