/* A hash table in an arena, from keys of any bytes to numbers. */
#ifndef ORIEL_MODEL_LOOKUP_H
#define ORIEL_MODEL_LOOKUP_H

#include "model/arena.h"

#include <oriel/base.h>

/* All zero is empty. */
typedef struct oriel_lookup {
    struct oriel_lookup_slot *slots;
    uint32_t capacity;
    uint32_t count;
} oriel_lookup;

/* The key's number, or ORIEL_NONE. */
uint32_t oriel_lookup_find(const oriel_lookup *table, const void *key, size_t size);
uint32_t oriel_lookup_find_name(const oriel_lookup *table, const char *name);

/* Where the key's number is kept, until the next call; ORIEL_NONE is there if the key is new. The
 * key is not copied. */
uint32_t *oriel_lookup_at(oriel_arena *arena, oriel_lookup *table, const void *key, size_t size);
uint32_t *oriel_lookup_at_name(oriel_arena *arena, oriel_lookup *table, const char *name);

/* Adds `wanted` to a table of the names that are taken, and returns it; or if it is there already,
 * the first of "wanted#2", "wanted#3"... that is free. */
const char *oriel_lookup_claim_name(oriel_arena *arena, oriel_lookup *taken, const char *wanted);

#endif
