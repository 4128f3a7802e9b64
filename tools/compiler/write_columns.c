/* Names and ids, and the orders in which the runtime searches them. */
#include "compiler/writer.h"

#include <limits.h>
#include <string.h>

constexpr int KEY_BYTES = sizeof(uint32_t);
constexpr int BYTE_VALUES = 1 << CHAR_BIT;
constexpr int FEW_ENTRIES = 24;

typedef struct entry {
    uint32_t key;
    uint32_t index;
} entry;

static void insertion_sort(entry *entries, uint32_t count) {
    for (uint32_t i = 1; i < count; i++) {
        const entry moved = entries[i];
        uint32_t place = i;
        for (; place > 0 && entries[place - 1].key > moved.key; place--) {
            entries[place] = entries[place - 1];
        }
        entries[place] = moved;
    }
}

/* A stable radix sort. With qsort, ordering the names took longer than all other stages. */
static void sort_entries(entry *entries, entry *spare, uint32_t count) {
    if (count <= FEW_ENTRIES) {
        insertion_sort(entries, count);
        return;
    }
    uint32_t differing = 0;
    for (uint32_t i = 0; i < count; i++) {
        differing |= entries[i].key ^ entries[0].key;
    }
    for (uint32_t shift = 0; shift < KEY_BYTES * CHAR_BIT; shift += CHAR_BIT) {
        if ((differing >> shift) % BYTE_VALUES == 0) {
            continue;
        }
        uint32_t starts[BYTE_VALUES + 1] = {};
        for (uint32_t i = 0; i < count; i++) {
            starts[(entries[i].key >> shift) % BYTE_VALUES + 1]++;
        }
        for (uint32_t value = 0; value < BYTE_VALUES; value++) {
            starts[value + 1] += starts[value];
        }
        for (uint32_t i = 0; i < count; i++) {
            spare[starts[(entries[i].key >> shift) % BYTE_VALUES]++] = entries[i];
        }
        memcpy(entries, spare, count * sizeof *entries);
    }
}

/* The first bytes of a string, as a number that sorts as strcmp does. */
static uint32_t leading_bytes(const char *text) {
    uint32_t key = 0;
    for (int i = 0; i < KEY_BYTES; i++) {
        key = key << CHAR_BIT | (unsigned char)*text;
        text += *text != '\0';
    }
    return key;
}

/* Sorts by the first few bytes, then each run that agrees in them by the next few, and so on. */
static void sort_by_name(oriel_arena *arena, const char *text, const uint32_t *names,
                         entry *entries, uint32_t count) {
    typedef struct run {
        uint32_t first, end, depth;
    } run;
    ORIEL_LIST(run) runs = {};
    entry *spare = ORIEL_NEW(arena, entry, count);
    *ORIEL_PUSH(arena, runs) = (run){0, count, 0};
    while (runs.count > 0) {
        const run next = runs.items[--runs.count];
        for (uint32_t i = next.first; i < next.end; i++) {
            entries[i].key = leading_bytes(text + names[entries[i].index] + next.depth);
        }
        sort_entries(entries + next.first, spare, next.end - next.first);
        for (uint32_t first = next.first, end = first; first < next.end; first = end) {
            while (end < next.end && entries[end].key == entries[first].key) {
                end++;
            }
            if (end - first > 1 && entries[first].key % BYTE_VALUES != 0) {
                *ORIEL_PUSH(arena, runs) = (run){first, end, next.depth + KEY_BYTES};
            }
        }
    }
}

static uint32_t add_text(oriel_arena *arena, oriel_text *text, const char *string) {
    if (!string) {
        return ORIEL_NONE;
    }
    const uint32_t offset = text->count;
    const size_t size = strlen(string) + 1;
    ORIEL_LIST_RESERVE(arena, *text, size);
    memcpy(text->items + offset, string, size);
    text->count += (uint32_t)size;
    return offset;
}

/* Writes one of a kind's orders, from entries that are sorted. */
static void write_order(oriel_writer *writer, oriel_section_id section, const entry *entries,
                        uint32_t count) {
    uint32_t *order = oriel_start_section(writer, section, count);
    for (uint32_t i = 0; i < count; i++) {
        order[i] = entries[i].index;
    }
}

static void write_names(oriel_writer *writer, oriel_kind kind, const uint32_t *names,
                        const char *text) {
    const uint32_t count = writer->header.counts[kind];
    entry *entries = ORIEL_NEW(writer->draft->arena, entry, count);
    uint32_t named = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (names[i] != ORIEL_NONE) {
            entries[named++].index = i;
        }
    }
    if (named == 0) {
        return;
    }
    sort_by_name(writer->draft->arena, text, names, entries, named);
    for (uint32_t i = 0; i < count; i++) {
        if (names[i] == ORIEL_NONE) {
            entries[named++].index = i;
        }
    }
    writer->sections[oriel_column_section(kind, ORIEL_COLUMN_NAMES)] =
        (oriel_records){names, count};
    write_order(writer, oriel_column_section(kind, ORIEL_COLUMN_NAME_ORDER), entries, count);
}

static void write_ids(oriel_writer *writer, oriel_kind kind) {
    const oriel_draft *draft = writer->draft;
    const uint32_t count = writer->header.counts[kind];
    uint32_t *ids =
        oriel_start_section(writer, oriel_column_section(kind, ORIEL_COLUMN_IDS), count);
    entry *entries = ORIEL_NEW(draft->arena, entry, 2 * (size_t)count);
    for (uint32_t i = 0; i < count; i++) {
        ids[i] = oriel_model_element(draft->model, kind, i)->id;
        entries[i] = (entry){ids[i], i};
    }
    sort_entries(entries, entries + count, count);
    write_order(writer, oriel_column_section(kind, ORIEL_COLUMN_ID_ORDER), entries, count);
}

void oriel_write_columns(oriel_writer *writer, const char *notes) {
    const oriel_draft *draft = writer->draft;
    oriel_text text = {};
    writer->header.name = add_text(draft->arena, &text, draft->model->name);
    writer->header.notes = add_text(draft->arena, &text, notes);
    for (uint32_t index = 0; index < ORIEL_KIND_COUNT; index++) {
        const oriel_kind kind = (oriel_kind)index;
        const uint32_t count = writer->header.counts[kind];
        uint32_t *names = ORIEL_NEW(draft->arena, uint32_t, count);
        bool numbered = false;
        for (uint32_t i = 0; i < count; i++) {
            const oriel_element *element = oriel_model_element(draft->model, kind, i);
            names[i] = add_text(draft->arena, &text, element->name);
            numbered |= element->id != i;
        }
        write_names(writer, kind, names, text.items);
        if (numbered) {
            write_ids(writer, kind);
        }
    }
    writer->sections[ORIEL_SECTION_TEXT] = (oriel_records){text.items, text.count};
}
