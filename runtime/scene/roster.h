/* Which objects, antiportals or lights a scene has: their handles, ids and names. */
#ifndef ORIEL_SCENE_ROSTER_H
#define ORIEL_SCENE_ROSTER_H

#include "level/level.h"

#include <oriel/scene.h>

/* A stamp is a generation, then a kind, then a bit that is set while the element is present. */
enum { ORIEL_STAMP_PRESENT = 1, ORIEL_STAMP_KIND = 2, ORIEL_STAMP_GENERATION = 16 };

typedef struct oriel_entry {
    uint32_t stamp;
    uint32_t id;
    uint32_t layers;
    uint32_t mover; /* an object's, or ORIEL_NONE while it is where it was compiled */
    bool hidden;
} oriel_entry;

/* The keys by which added elements are hashed. */
enum { ORIEL_BY_ID, ORIEL_BY_NAME, ORIEL_KEY_COUNT };

typedef struct oriel_chain {
    uint32_t previous;
    uint32_t next;
} oriel_chain;

/* What only an added element needs. Chains link places in the list of additions. */
typedef struct oriel_addition {
    char *name;
    oriel_chain chains[ORIEL_KEY_COUNT];
    uint32_t next_free;
} oriel_addition;

typedef struct oriel_roster {
    const oriel_level *level;
    oriel_kind kind;
    uint32_t compiled;   /* the entries that come before the additions */
    uint32_t first_free; /* of the additions, or ORIEL_NONE */
    uint32_t own_ids;    /* how many present elements have an id that is not their index */
    ORIEL_ARRAY(oriel_entry) entries;
    ORIEL_ARRAY(oriel_addition) additions;
    uint32_t (*buckets)[ORIEL_KEY_COUNT];
    uint32_t bucket_count; /* zero or a power of two */
} oriel_roster;

/* The roster must be all zero. Release it whether or not this succeeds. */
bool oriel_roster_start(oriel_roster *roster, const oriel_level *level, oriel_kind kind);
void oriel_roster_release(oriel_roster *roster);

/* Enters a new element, shown and on all layers. */
oriel_status oriel_roster_add(oriel_roster *roster, uint32_t id, const char *name,
                              oriel_handle *handle);
void oriel_roster_remove(oriel_roster *roster, uint32_t index);

const char *oriel_roster_name(const oriel_roster *roster, uint32_t index);
uint32_t oriel_roster_find_id(const oriel_roster *roster, uint32_t id);
uint32_t oriel_roster_find_name(const oriel_roster *roster, const char *name);

/* The index that the next element to be added will take. */
static inline uint32_t oriel_roster_next_index(const oriel_roster *roster) {
    return roster->first_free == ORIEL_NONE ? roster->entries.count
                                            : roster->compiled + roster->first_free;
}

static inline bool oriel_roster_has(const oriel_roster *roster, uint32_t index) {
    return index < roster->entries.count &&
           roster->entries.items[index].stamp & ORIEL_STAMP_PRESENT;
}

static inline bool oriel_roster_knows(const oriel_roster *roster, oriel_handle handle) {
    return handle.index < roster->entries.count && handle.stamp & ORIEL_STAMP_PRESENT &&
           roster->entries.items[handle.index].stamp == handle.stamp;
}

/* The layers on which an element is seen: none if it is hidden or removed. */
static inline uint32_t oriel_shown_layers(const oriel_entry *entry) {
    return entry->hidden ? 0 : entry->layers;
}

#endif
