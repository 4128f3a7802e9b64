/* Seeded random numbers that are the same on every machine. */
#ifndef ORIEL_MODEL_DICE_H
#define ORIEL_MODEL_DICE_H

#include "model/point.h"

#include <stdint.h>
#include <stdlib.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

typedef struct oriel_dice {
    unsigned short state[3];
} oriel_dice;

/* Each piece of work takes its own `stream`, so no result depends on the order of the pieces. */
static inline oriel_dice oriel_dice_seeded(uint32_t seed, uint64_t stream) {
    const uint64_t bits = XXH3_64bits_withSeed(&stream, sizeof stream, seed);
    return (oriel_dice){
        {(unsigned short)bits, (unsigned short)(bits >> 16), (unsigned short)(bits >> 32)}};
}

/* From 0 up to 1. */
static inline double oriel_dice_share(oriel_dice *dice) {
    return erand48(dice->state);
}

static inline uint32_t oriel_dice_below(oriel_dice *dice, uint32_t limit) {
    return (uint32_t)(oriel_dice_share(dice) * limit);
}

static inline oriel_point oriel_dice_within(oriel_dice *dice, oriel_bounds bounds) {
    for (int axis = 0; axis < 3; axis++) {
        bounds.min.at[axis] += oriel_dice_share(dice) * (bounds.max.at[axis] - bounds.min.at[axis]);
    }
    return bounds.min;
}

static inline oriel_point oriel_dice_direction(oriel_dice *dice) {
    const double height = 2 * oriel_dice_share(dice) - 1;
    const double angle = 2 * M_PI * oriel_dice_share(dice);
    const double radius = sqrt(1 - height * height);
    return oriel_xyz(radius * cos(angle), radius * sin(angle), height);
}

#endif
