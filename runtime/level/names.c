/* Counts, names and ids of elements. */
#include "level/level.h"

#include <string.h>

/* nullptr if the column is empty. */
static const uint32_t *column_of(const oriel_level *level, oriel_kind kind, oriel_column column) {
    if (oriel_level_count(level, kind) == 0) {
        return nullptr;
    }
    const oriel_section_id section = oriel_column_section(kind, column);
    return oriel_section_count(level, section) > 0 ? oriel_section(level, section) : nullptr;
}

uint32_t oriel_level_count(const oriel_level *level, oriel_kind kind) {
    return (uint32_t)kind < ORIEL_KIND_COUNT ? level->header->counts[kind] : 0;
}

const char *oriel_level_name(const oriel_level *level, oriel_kind kind, uint32_t index) {
    const uint32_t *names = column_of(level, kind, ORIEL_COLUMN_NAMES);
    return names && index < oriel_level_count(level, kind) ? oriel_level_text(level, names[index])
                                                           : nullptr;
}

uint32_t oriel_level_id(const oriel_level *level, oriel_kind kind, uint32_t index) {
    if (index >= oriel_level_count(level, kind)) {
        return ORIEL_NONE;
    }
    const uint32_t *ids = column_of(level, kind, ORIEL_COLUMN_IDS);
    return ids ? ids[index] : index;
}

/* Negative if the element sorts before the key, and zero if it has the key. */
typedef int comparison(const oriel_level *level, oriel_kind kind, uint32_t index, const void *key);

static int compare_name(const oriel_level *level, oriel_kind kind, uint32_t index,
                        const void *key) {
    const char *name = oriel_level_name(level, kind, index);
    return name ? strcmp(name, key) : 1;
}

typedef struct {
    uint32_t id;
    uint32_t least;
} id_key;

static int compare_id(const oriel_level *level, oriel_kind kind, uint32_t index, const void *key) {
    const uint32_t id = oriel_level_id(level, kind, index);
    const id_key *wanted = key;
    return id == wanted->id ? -(index < wanted->least) : (id > wanted->id) - (id < wanted->id);
}

/* The first element in `order` with the key, which bsearch does not promise. */
static uint32_t find_first(const oriel_level *level, oriel_kind kind, const uint32_t *order,
                           comparison *compare, const void *key) {
    const uint32_t count = oriel_level_count(level, kind);
    uint32_t low = 0;
    uint32_t high = count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (compare(level, kind, order[middle], key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < count && compare(level, kind, order[low], key) == 0 ? order[low] : ORIEL_NONE;
}

uint32_t oriel_level_find_name(const oriel_level *level, oriel_kind kind, const char *name) {
    const uint32_t *order = column_of(level, kind, ORIEL_COLUMN_NAME_ORDER);
    return order && name ? find_first(level, kind, order, compare_name, name) : ORIEL_NONE;
}

uint32_t oriel_level_find_id_from(const oriel_level *level, oriel_kind kind, uint32_t id,
                                  uint32_t least) {
    const uint32_t *order = column_of(level, kind, ORIEL_COLUMN_ID_ORDER);
    if (order) {
        return find_first(level, kind, order, compare_id, &(id_key){id, least});
    }
    return id >= least && id < oriel_level_count(level, kind) ? id : ORIEL_NONE;
}

uint32_t oriel_level_find_id(const oriel_level *level, oriel_kind kind, uint32_t id) {
    return oriel_level_find_id_from(level, kind, id, 0);
}
