/* Numbers with no more decimals than matter, for people to read. */
#ifndef ORIEL_PARTITION_NUMBERS_H
#define ORIEL_PARTITION_NUMBERS_H

#include "model/plain.h"
#include "partition/tolerance.h"

/* A mesh file's 2.1 arrives as the float 2.0999999, and leaves as 2.1 again. */
static inline double oriel_tidy_length(double value, double tolerance) {
    const double typed = oriel_round_decimal(value, tolerance / ORIEL_GRAIN);
    const bool same = (float)typed == (float)value;
    return same ? typed : oriel_round_decimal(value, ORIEL_GRAIN * tolerance);
}

#endif
