/* What nodes are called, and what their names and extras mark them as. */
#include "formats/mesh/file.h"

#include <cJSON.h>
#include <ctype.h>
#include <string.h>
#include <strings.h>

/* A parent's name longer than this is no prefix, or deep trees would take quadratic room. */
constexpr int LONGEST_PREFIX = 1024;
constexpr int GROUP_COUNT = UINT8_MAX + 1;

static const struct {
    const char *word;
    oriel_mark mark;
    bool suffix; /* it also counts at the end of a name */
} MARKS[] = {
    {"cell", ORIEL_MARK_CELL, true},
    {"room", ORIEL_MARK_CELL, true},
    {"portal", ORIEL_MARK_PORTAL, true},
    {"mirror", ORIEL_MARK_MIRROR, true},
    {"antiportal", ORIEL_MARK_ANTIPORTAL, true},
    {"bound", ORIEL_MARK_BOUND, true},
    {"object", ORIEL_MARK_OBJECT, false},
    {"ignore", ORIEL_MARK_IGNORE, false},
};
constexpr int MARK_COUNT = sizeof MARKS / sizeof *MARKS;

/* Shortens `length` by a dash and the word, if the name ends in them there. */
static bool cut_suffix(const char *name, size_t *length, const char *word) {
    const size_t size = strlen(word);
    if (*length <= size || name[*length - size - 1] != '-' ||
        strncasecmp(name + *length - size, word, size) != 0) {
        return false;
    }
    *length -= size + 1;
    return true;
}

/* Where Blender's ".001" starts, or the end of the name. */
static size_t copy_number_start(const char *name) {
    const size_t length = strlen(name);
    size_t start = length;
    while (start > 0 && isdigit((unsigned char)name[start - 1])) {
        start--;
    }
    return start > 0 && start < length && name[start - 1] == '.' ? start - 1 : length;
}

void oriel_mesh_read_suffixes(oriel_arena *arena, oriel_mesh_node *node) {
    const char *name = node->written;
    const size_t number = copy_number_start(name);
    size_t length = number;
    node->moving |= cut_suffix(name, &length, "moving");
    for (int i = 0; i < MARK_COUNT && node->mark == ORIEL_MARK_OBJECT; i++) {
        if (MARKS[i].suffix && cut_suffix(name, &length, MARKS[i].word)) {
            node->mark = MARKS[i].mark;
        }
    }
    node->stem = length == number || length == 0
                     ? name
                     : oriel_arena_format(arena, "%.*s%s", (int)length, name, name + number);
}

/* False if the extras hold a mark that is unknown. */
static bool read_extras(oriel_mesh_node *node) {
    cJSON *extras = cJSON_Parse(node->extras);
    const cJSON *moving = cJSON_GetObjectItemCaseSensitive(extras, "moving");
    if (cJSON_IsBool(moving) || cJSON_IsNumber(moving)) {
        node->moving = cJSON_IsTrue(moving) || moving->valuedouble != 0;
    }
    const cJSON *mark = cJSON_GetObjectItemCaseSensitive(extras, "oriel");
    const char *word = cJSON_GetStringValue(mark);
    bool known = !mark;
    for (int i = 0; i < MARK_COUNT && word; i++) {
        if (strcasecmp(word, MARKS[i].word) == 0) {
            node->mark = MARKS[i].mark;
            known = true;
        }
    }
    cJSON_Delete(extras);
    return known;
}

const char *oriel_mesh_read_marks(oriel_mesh_file *file) {
    for (uint32_t i = 0; i < file->nodes.count; i++) {
        oriel_mesh_node *node = &file->nodes.items[i];
        const oriel_mesh_node *parent =
            node->parent == ORIEL_NONE ? nullptr : &file->nodes.items[node->parent];
        node->moving |= parent && parent->moving;
        oriel_mesh_read_suffixes(file->arena, node);
        if (node->extras && !read_extras(node)) {
            return oriel_arena_format(file->arena, "the node \"%s\" has an unknown \"oriel\" mark",
                                      node->written);
        }
        if (parent && parent->mark == ORIEL_MARK_IGNORE) {
            node->mark = ORIEL_MARK_IGNORE;
        } else if (node->mark == ORIEL_MARK_BOUND && (!parent || parent->mark != ORIEL_MARK_CELL)) {
            node->mark = ORIEL_MARK_OBJECT;
            node->stem = node->written;
        }
    }
    return nullptr;
}

const char **oriel_mesh_unique_names(const oriel_mesh_file *file, const uint8_t *groups) {
    oriel_arena *arena = file->arena;
    const oriel_mesh_node *nodes = file->nodes.items;
    const char **names = ORIEL_NEW(arena, const char *, file->nodes.count);
    oriel_lookup *given = ORIEL_NEW(arena, oriel_lookup, GROUP_COUNT);
    oriel_lookup *taken = ORIEL_NEW(arena, oriel_lookup, GROUP_COUNT);
    for (uint32_t i = 0; i < file->nodes.count; i++) {
        names[i] = groups ? nodes[i].stem : nodes[i].written;
        uint32_t *uses = oriel_lookup_at_name(arena, &given[groups ? groups[i] : 0], names[i]);
        *uses = *uses == ORIEL_NONE ? 1 : *uses + 1;
    }
    for (uint32_t i = 0; i < file->nodes.count; i++) {
        const uint8_t group = groups ? groups[i] : 0;
        const char *prefix = nodes[i].parent == ORIEL_NONE ? nullptr : names[nodes[i].parent];
        if (oriel_lookup_find_name(&given[group], names[i]) > 1 && prefix &&
            strlen(prefix) <= LONGEST_PREFIX) {
            names[i] = oriel_arena_format(arena, "%s/%s", prefix, names[i]);
        }
        names[i] = oriel_lookup_claim_name(arena, &taken[group], names[i]);
    }
    return names;
}
