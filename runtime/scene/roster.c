#include "scene/roster.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

constexpr int FIRST_BUCKETS = 16;

static uint32_t hash_id(uint32_t id) {
    return XXH32(&id, sizeof id, 0);
}

static uint32_t hash_name(const char *name) {
    return XXH32(name, strlen(name), 0);
}

static uint32_t *bucket_of(const oriel_roster *roster, uint32_t hash, int key) {
    return &roster->buckets[hash & (roster->bucket_count - 1)][key];
}

static uint32_t first_in_bucket(const oriel_roster *roster, uint32_t hash, int key) {
    return roster->bucket_count ? *bucket_of(roster, hash, key) : ORIEL_NONE;
}

/* The head of the chain that an addition belongs in. nullptr for a name that it does not have. */
static uint32_t *head_of(const oriel_roster *roster, uint32_t place, int key) {
    if (key == ORIEL_BY_ID) {
        return bucket_of(roster, hash_id(roster->entries.items[roster->compiled + place].id), key);
    }
    const char *name = roster->additions.items[place].name;
    return name ? bucket_of(roster, hash_name(name), key) : nullptr;
}

static void chain(oriel_roster *roster, uint32_t place) {
    oriel_addition *additions = roster->additions.items;
    for (int key = 0; key < ORIEL_KEY_COUNT; key++) {
        uint32_t *head = head_of(roster, place, key);
        if (head) {
            additions[place].chains[key] = (oriel_chain){ORIEL_NONE, *head};
            if (*head != ORIEL_NONE) {
                additions[*head].chains[key].previous = place;
            }
            *head = place;
        }
    }
}

static void unchain(oriel_roster *roster, uint32_t place) {
    oriel_addition *additions = roster->additions.items;
    for (int key = 0; key < ORIEL_KEY_COUNT; key++) {
        uint32_t *head = head_of(roster, place, key);
        if (head) {
            const oriel_chain own = additions[place].chains[key];
            *(own.previous == ORIEL_NONE ? head : &additions[own.previous].chains[key].next) =
                own.next;
            if (own.next != ORIEL_NONE) {
                additions[own.next].chains[key].previous = own.previous;
            }
        }
    }
}

/* Keeps a bucket for each addition, and for one more. */
static bool reserve_bucket(oriel_roster *roster) {
    if (roster->additions.count < roster->bucket_count) {
        return true;
    }
    const uint32_t count = roster->bucket_count ? 2 * roster->bucket_count : FIRST_BUCKETS;
    const oriel_allocator *allocator = &roster->level->allocator;
    void *buckets = count ? oriel_allocate(allocator, count, sizeof *roster->buckets) : nullptr;
    if (!buckets) {
        return false;
    }
    oriel_release(allocator, roster->buckets);
    roster->buckets = memset(buckets, UINT8_MAX, count * sizeof *roster->buckets);
    roster->bucket_count = count;
    for (uint32_t place = 0; place < roster->additions.count; place++) {
        if (oriel_roster_has(roster, roster->compiled + place)) {
            chain(roster, place);
        }
    }
    return true;
}

static uint32_t first_stamp(const oriel_roster *roster) {
    return (uint32_t)roster->kind * ORIEL_STAMP_KIND;
}

static void enter(oriel_roster *roster, uint32_t index, uint32_t stamp, uint32_t id) {
    roster->entries.items[index] = (oriel_entry){.stamp = stamp | ORIEL_STAMP_PRESENT,
                                                 .id = id,
                                                 .layers = ORIEL_ALL_LAYERS,
                                                 .mover = ORIEL_NONE};
    roster->own_ids += id != index;
}

bool oriel_roster_start(oriel_roster *roster, const oriel_level *level, oriel_kind kind) {
    roster->level = level;
    roster->kind = kind;
    roster->compiled = oriel_level_count(level, kind);
    roster->first_free = ORIEL_NONE;
    roster->entries.items =
        oriel_allocate(&level->allocator, roster->compiled, sizeof *roster->entries.items);
    if (!roster->entries.items) {
        return false;
    }
    roster->entries.count = roster->entries.capacity = roster->compiled;
    for (uint32_t index = 0; index < roster->compiled; index++) {
        enter(roster, index, first_stamp(roster), oriel_level_id(level, kind, index));
    }
    return true;
}

void oriel_roster_release(oriel_roster *roster) {
    if (!roster->level) {
        return;
    }
    const oriel_allocator *allocator = &roster->level->allocator;
    for (uint32_t place = 0; place < roster->additions.count; place++) {
        oriel_release(allocator, roster->additions.items[place].name);
    }
    oriel_release(allocator, roster->entries.items);
    oriel_release(allocator, roster->additions.items);
    oriel_release(allocator, roster->buckets);
}

/* Makes sure that an addition is free. */
static bool reserve_addition(oriel_roster *roster) {
    const oriel_allocator *allocator = &roster->level->allocator;
    return roster->first_free != ORIEL_NONE ||
           (ORIEL_RESERVE(allocator, roster->entries, 1) &&
            ORIEL_RESERVE(allocator, roster->additions, 1) && reserve_bucket(roster));
}

oriel_status oriel_roster_add(oriel_roster *roster, uint32_t id, const char *name,
                              oriel_handle *handle) {
    if (oriel_roster_find_name(roster, name) != ORIEL_NONE) {
        return ORIEL_BAD_ARGUMENT;
    }
    if (!reserve_addition(roster)) {
        return ORIEL_OUT_OF_MEMORY;
    }
    char *copy = nullptr;
    if (name) {
        const size_t size = strlen(name) + 1;
        copy = oriel_allocate(&roster->level->allocator, size, 1);
        if (!copy) {
            return ORIEL_OUT_OF_MEMORY;
        }
        memcpy(copy, name, size);
    }
    uint32_t place = roster->first_free;
    uint32_t stamp = first_stamp(roster);
    if (place == ORIEL_NONE) {
        place = roster->additions.count++;
        roster->entries.count++;
    } else {
        roster->first_free = roster->additions.items[place].next_free;
        stamp = roster->entries.items[roster->compiled + place].stamp + ORIEL_STAMP_GENERATION;
    }
    const uint32_t index = roster->compiled + place;
    enter(roster, index, stamp, id == ORIEL_NONE ? index : id);
    roster->additions.items[place].name = copy;
    chain(roster, place);
    *handle = (oriel_handle){index, roster->entries.items[index].stamp};
    return ORIEL_OK;
}

void oriel_roster_remove(oriel_roster *roster, uint32_t index) {
    oriel_entry *entry = roster->entries.items + index;
    entry->stamp -= ORIEL_STAMP_PRESENT;
    entry->layers = 0;
    roster->own_ids -= entry->id != index;
    if (index < roster->compiled) {
        return;
    }
    const uint32_t place = index - roster->compiled;
    oriel_addition *addition = roster->additions.items + place;
    unchain(roster, place);
    oriel_release(&roster->level->allocator, addition->name);
    addition->name = nullptr;

    /* An index whose generations have run out is retired, or an old handle would match again. */
    if (entry->stamp <= UINT32_MAX - ORIEL_STAMP_GENERATION) {
        addition->next_free = roster->first_free;
        roster->first_free = place;
    }
}

const char *oriel_roster_name(const oriel_roster *roster, uint32_t index) {
    if (!oriel_roster_has(roster, index)) {
        return nullptr;
    }
    return index < roster->compiled ? oriel_level_name(roster->level, roster->kind, index)
                                    : roster->additions.items[index - roster->compiled].name;
}

uint32_t oriel_roster_find_id(const oriel_roster *roster, uint32_t id) {
    for (uint32_t place = first_in_bucket(roster, hash_id(id), ORIEL_BY_ID); place != ORIEL_NONE;
         place = roster->additions.items[place].chains[ORIEL_BY_ID].next) {
        if (roster->entries.items[roster->compiled + place].id == id) {
            return roster->compiled + place;
        }
    }
    uint32_t index = oriel_level_find_id_from(roster->level, roster->kind, id, 0);
    while (index != ORIEL_NONE && !oriel_roster_has(roster, index)) {
        index = oriel_level_find_id_from(roster->level, roster->kind, id, index + 1);
    }
    return index;
}

uint32_t oriel_roster_find_name(const oriel_roster *roster, const char *name) {
    if (!name) {
        return ORIEL_NONE;
    }
    for (uint32_t place = first_in_bucket(roster, hash_name(name), ORIEL_BY_NAME);
         place != ORIEL_NONE; place = roster->additions.items[place].chains[ORIEL_BY_NAME].next) {
        if (strcmp(roster->additions.items[place].name, name) == 0) {
            return roster->compiled + place;
        }
    }
    const uint32_t index = oriel_level_find_name(roster->level, roster->kind, name);
    return oriel_roster_has(roster, index) ? index : ORIEL_NONE;
}
