#include "formats/json/reader.h"
#include "formats/nearest.h"

#define XXH_INLINE_ALL
#include <string.h>
#include <xxhash.h>

typedef struct oriel_json_slot {
    uint32_t hash; /* never zero, unless the slot is free */
    uint32_t index;
} slot;

static uint32_t hash_name(const char *name) {
    const uint32_t hash = XXH32(name, strlen(name), 0);
    return hash ? hash : 1;
}

/* The slot that holds `name`, or the free one where it belongs. */
static slot *find_slot(const oriel_json_names *names, const char *name, uint32_t hash) {
    for (uint32_t i = hash;; i++) {
        slot *found = &names->slots[i & names->mask];
        if (!found->hash ||
            (found->hash == hash && strcmp(names->by_index[found->index], name) == 0)) {
            return found;
        }
    }
}

void oriel_json_begin_names(oriel_json_reader *reader, uint32_t count) {
    uint32_t capacity = 1;
    while (capacity < 2 * count) {
        capacity *= 2;
    }
    oriel_arena *scratch = &reader->document.scratch;
    reader->names[reader->list] = (oriel_json_names){
        .slots = ORIEL_NEW(scratch, slot, capacity),
        .mask = capacity - 1,
        .by_index = ORIEL_NEW(scratch, const char *, count),
        .count = count,
    };
}

void oriel_json_add_name(oriel_json_reader *reader, const cJSON *node, const char *kept) {
    oriel_json_names *names = &reader->names[reader->list];
    const uint32_t hash = hash_name(kept);
    slot *found = find_slot(names, kept, hash);
    if (found->hash) {
        oriel_json_error(reader, node, "duplicate-name", "give each its own name",
                         "%s[%u] has this name already", oriel_json_list_name(reader->list),
                         found->index);
        reader->harmless_errors++;
    } else {
        *found = (slot){hash, reader->index};
        names->by_index[reader->index] = kept;
    }
}

static uint32_t find_name(const oriel_json_reader *reader, oriel_kind kind, const char *name) {
    if (reader->level) {
        return oriel_level_find_name(reader->level, kind, name);
    }
    const slot *found = find_slot(&reader->names[kind], name, hash_name(name));
    return found->hash ? found->index : ORIEL_NONE;
}

static const char *nearest_name(oriel_json_reader *reader, oriel_kind kind, const char *name) {
    if (reader->suggestion_work > ORIEL_JSON_SUGGESTION_BUDGET) {
        return NULL;
    }
    const oriel_level *level = reader->level;
    const uint32_t count = level ? oriel_level_count(level, kind) : reader->names[kind].count;
    oriel_nearest nearest = oriel_nearest_to(name);
    for (uint32_t i = 0; i < count; i++) {
        oriel_nearest_offer(&nearest, level ? oriel_level_name(level, kind, i)
                                            : reader->names[kind].by_index[i]);
    }
    reader->suggestion_work += nearest.work;
    return nearest.best;
}

uint32_t oriel_json_refer(oriel_json_reader *reader, const cJSON *node, oriel_kind kind) {
    if (!node) {
        return ORIEL_NONE;
    }
    const char *name = node->valuestring;
    const uint32_t index = find_name(reader, kind, name);
    if (index == ORIEL_NONE) {
        const char *id =
            oriel_arena_format(&reader->document.scratch, "unknown-%s", oriel_kind_name(kind));
        const char *fix = oriel_json_suggest(reader, nearest_name(reader, kind, name),
                                             "correct the name, or add it to the level");
        oriel_json_error(reader, node, id, fix, "there is no %s \"%s\"", oriel_kind_name(kind),
                         name);
        reader->harmless_errors += reader->list != ORIEL_IN_PORTAL;
    }
    return index;
}

oriel_indices oriel_json_refer_all(oriel_json_reader *reader, const cJSON *list, oriel_kind kind) {
    oriel_indices indices = {0};
    if (!list) {
        return indices;
    }
    indices.capacity = (uint32_t)cJSON_GetArraySize(list);
    indices.items = ORIEL_NEW(reader->arena, uint32_t, indices.capacity);
    for (const cJSON *item = list->child; item; item = item->next) {
        const uint32_t index = oriel_json_refer(reader, item, kind);
        if (index != ORIEL_NONE) {
            indices.items[indices.count++] = index;
        }
    }
    return indices;
}
