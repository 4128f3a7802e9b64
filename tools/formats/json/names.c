#include "formats/json/reader.h"
#include "formats/nearest.h"
#include "model/limits.h"

#include <string.h>

const char *oriel_json_peek_name(const cJSON *element) {
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(element, "name"));
    return name && strnlen(name, ORIEL_LIMIT_NAME_BYTES + 1) <= ORIEL_LIMIT_NAME_BYTES ? name
                                                                                       : nullptr;
}

oriel_place oriel_json_name_place(const oriel_json_reader *reader,
                                  const oriel_json_fields *fields) {
    const cJSON *name = fields->values[ORIEL_KEY_NAME];
    return oriel_json_place(&reader->document, name ? name : fields->object);
}

bool oriel_json_add_name(oriel_json_reader *reader, const char *name, uint32_t index,
                         oriel_place place) {
    oriel_arena *scratch = &reader->document.scratch;
    oriel_json_names *names = &reader->names[reader->list];
    uint32_t *known = oriel_lookup_at_name(scratch, &names->indices, name);
    if (*known != ORIEL_NONE) {
        const oriel_diagnostic problem = {ORIEL_ERROR, "duplicate-name", .place = place,
                                          .fix = "give each its own name"};
        oriel_json_report(reader, problem,
                          oriel_arena_format(scratch, "%s[%u] has this name already",
                                             oriel_json_list_name(reader->list), *known));
        return false;
    }
    *known = index;
    *ORIEL_PUSH(scratch, names->all) = name;
    return true;
}

static uint32_t find_name(const oriel_json_reader *reader, oriel_kind kind, const char *name) {
    return reader->level ? oriel_level_find_name(reader->level, kind, name)
                         : oriel_lookup_find_name(&reader->names[kind].indices, name);
}

/* Whether the name may be that of an element which an earlier error has kept out. */
static bool may_be_lost(const oriel_json_reader *reader, oriel_kind kind, const char *name) {
    return reader->model && (reader->model->incomplete || reader->library->unfit) &&
           (strchr(name, '/') || reader->names[kind].all.count == 0);
}

static const char *nearest_name(oriel_json_reader *reader, oriel_kind kind, const char *name) {
    if (reader->suggestion_work > ORIEL_JSON_SUGGESTION_BUDGET) {
        return nullptr;
    }
    const oriel_level *level = reader->level;
    const uint32_t count = level ? oriel_level_count(level, kind) : reader->names[kind].all.count;
    oriel_nearest nearest = oriel_nearest_to(name);
    for (uint32_t i = 0; i < count; i++) {
        oriel_nearest_offer(&nearest, level ? oriel_level_name(level, kind, i)
                                            : reader->names[kind].all.items[i]);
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
    reader->doubts += index == ORIEL_NONE;
    if (index == ORIEL_NONE && !may_be_lost(reader, kind, name)) {
        const char *id =
            oriel_arena_format(&reader->document.scratch, "unknown-%s", oriel_kind_name(kind));
        const char *fix = oriel_json_suggest(reader, nearest_name(reader, kind, name),
                                             "correct the name, or add it to the level");
        oriel_json_error(reader, node, id, fix, "there is no %s \"%s\"", oriel_kind_name(kind),
                         name);
    }
    return index;
}

oriel_indices oriel_json_refer_all(oriel_json_reader *reader, const cJSON *list, oriel_kind kind) {
    oriel_indices indices = {};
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
