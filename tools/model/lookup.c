#include "model/lookup.h"

#define XXH_INLINE_ALL
#include <string.h>
#include <xxhash.h>

constexpr int FIRST_CAPACITY = 16;

typedef struct oriel_lookup_slot {
    const void *key; /* nullptr if the slot is free */
    size_t size;
    uint32_t hash;
    uint32_t value;
} slot;

static slot slot_for(const void *key, size_t size) {
    return (slot){key, size, XXH32(key, size, 0), ORIEL_NONE};
}

/* The slot that holds the key, or the free one where it belongs. */
static slot *probe(const oriel_lookup *table, slot wanted) {
    for (uint32_t i = wanted.hash;; i++) {
        slot *found = &table->slots[i & (table->capacity - 1)];
        if (!found->key || (found->hash == wanted.hash && found->size == wanted.size &&
                            memcmp(found->key, wanted.key, wanted.size) == 0)) {
            return found;
        }
    }
}

static void grow(oriel_arena *arena, oriel_lookup *table) {
    const oriel_lookup old = *table;
    table->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    table->slots = ORIEL_NEW(arena, slot, table->capacity);
    for (uint32_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].key) {
            *probe(table, old.slots[i]) = old.slots[i];
        }
    }
}

uint32_t oriel_lookup_find(const oriel_lookup *table, const void *key, size_t size) {
    const slot *found = table->count ? probe(table, slot_for(key, size)) : nullptr;
    return found && found->key ? found->value : ORIEL_NONE;
}

uint32_t oriel_lookup_find_name(const oriel_lookup *table, const char *name) {
    return oriel_lookup_find(table, name, strlen(name));
}

uint32_t *oriel_lookup_at(oriel_arena *arena, oriel_lookup *table, const void *key, size_t size) {
    if (table->count >= table->capacity / 2) {
        grow(arena, table);
    }
    const slot wanted = slot_for(key, size);
    slot *found = probe(table, wanted);
    if (!found->key) {
        *found = wanted;
        table->count++;
    }
    return &found->value;
}

uint32_t *oriel_lookup_at_name(oriel_arena *arena, oriel_lookup *table, const char *name) {
    return oriel_lookup_at(arena, table, name, strlen(name));
}

const char *oriel_lookup_claim_name(oriel_arena *arena, oriel_lookup *taken, const char *wanted) {
    const char *name = wanted;
    while (oriel_lookup_find_name(taken, name) != ORIEL_NONE) {
        const uint32_t number = ++*oriel_lookup_at_name(arena, taken, wanted);
        name = oriel_arena_format(arena, "%s#%u", wanted, number);
    }
    *oriel_lookup_at_name(arena, taken, name) = 1;
    return name;
}
