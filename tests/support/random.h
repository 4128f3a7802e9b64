/* Seeded random numbers that are the same on every machine. */
#ifndef ORIEL_TESTS_RANDOM_H
#define ORIEL_TESTS_RANDOM_H

#include <stdint.h>
#include <stdlib.h>

typedef struct {
    unsigned short state[3];
} random_source;

static inline random_source random_seed(uint32_t seed) {
    const uint32_t mixed = seed * 2654435761U;
    return (random_source){{0x330E, (unsigned short)mixed, (unsigned short)(mixed >> 16)}};
}

static inline double random_between(random_source *random, double low, double high) {
    return low + (high - low) * erand48(random->state);
}

static inline uint32_t random_below(random_source *random, uint32_t limit) {
    return (uint32_t)random_between(random, 0, limit);
}

static inline bool random_chance(random_source *random, double chance) {
    return random_between(random, 0, 1) < chance;
}

#endif
