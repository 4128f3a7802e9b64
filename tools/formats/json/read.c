#include "formats/json/read.h"

#include "formats/json/reader.h"
#include "model/limits.h"

#include <stdlib.h>
#include <string.h>

typedef struct numbered {
    uint32_t id;
    uint32_t index;
} numbered;

static int compare_numbered(const void *first, const void *second) {
    const numbered *a = first;
    const numbered *b = second;
    if (a->id != b->id) {
        return a->id < b->id ? -1 : 1;
    }
    return (a->index > b->index) - (a->index < b->index);
}

static const oriel_element *element_at(const oriel_json_reader *reader, uint32_t index) {
    return reader->list == ORIEL_IN_CAMERA
               ? &reader->cameras->items[index].element
               : oriel_model_element(reader->model, (oriel_kind)reader->list, index);
}

static void warn_repeated_ids(oriel_json_reader *reader, uint32_t count) {
    oriel_arena *scratch = &reader->document.scratch;
    numbered *sorted = ORIEL_NEW(scratch, numbered, count);
    for (uint32_t i = 0; i < count; i++) {
        sorted[i] = (numbered){element_at(reader, i)->id, i};
    }
    qsort(sorted, count, sizeof *sorted, compare_numbered);
    for (uint32_t i = 1; i < count; i++) {
        if (sorted[i].id != sorted[i - 1].id) {
            continue;
        }
        const oriel_element *element = element_at(reader, sorted[i].index);
        const oriel_diagnostic problem = {
            ORIEL_WARNING, "duplicate-id", .place = element->place,
            .fix = "give each its own \"id\"; without one, it is the element's index"};
        reader->index = sorted[i].index;
        reader->name = element->name;
        oriel_json_report(reader, problem,
                          oriel_arena_format(scratch, "%s[%u] has the id %u already",
                                             oriel_json_list_name(reader->list),
                                             sorted[i - 1].index, element->id));
    }
}

/* For messages, before the element's keys have been checked. */
static const char *peek_name(const cJSON *node) {
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(node, "name"));
    return name && strnlen(name, ORIEL_LIMIT_NAME_BYTES + 1) <= ORIEL_LIMIT_NAME_BYTES ? name
                                                                                       : NULL;
}

static void read_list(oriel_json_reader *reader, oriel_json_context list, const cJSON *items) {
    reader->list = list;
    oriel_json_cursor cursor = oriel_json_items(&reader->document, items);
    oriel_json_begin_names(reader, cursor.count);
    uint32_t count = 0;
    bool any_id = false;
    reader->index = 0;
    for (const cJSON *node; (node = oriel_json_next(&reader->document, &cursor));) {
        oriel_json_fields fields;
        reader->name = peek_name(node);
        if (oriel_json_read_fields(reader, node, list, &fields)) {
            oriel_element *element = oriel_json_read_element(reader, &fields);
            element->place = oriel_json_place(&reader->document, node);
            element->id = oriel_json_whole_or(fields.values[ORIEL_KEY_ID], reader->index);
            element->name = oriel_arena_string(reader->arena, reader->name);
            if (element->name) {
                oriel_json_add_name(reader, fields.values[ORIEL_KEY_NAME], element->name);
            }
            any_id |= fields.given[ORIEL_KEY_ID];
            count++;
        }
        reader->index++;
    }
    if (any_id) {
        warn_repeated_ids(reader, count);
    }
    reader->list = ORIEL_IN_LEVEL;
}

/* A newer level's other keys may mean anything, so they are not looked at. */
static bool check_version(oriel_json_reader *reader) {
    const cJSON *version = cJSON_GetObjectItemCaseSensitive(reader->document.root, "oriel");
    if (oriel_json_number_or(version, 0) < ORIEL_JSON_VERSION + 1) {
        return true;
    }
    oriel_json_error(reader, version, "newer-version", "use a newer Oriel",
                     "the level is in format %g, and this Oriel reads format %d",
                     version->valuedouble, ORIEL_JSON_VERSION);
    return false;
}

static void read_settings(oriel_json_reader *reader, const cJSON *const *values) {
    oriel_model *model = reader->model;
    model->place = oriel_json_place(&reader->document, reader->document.root);
    model->name = oriel_arena_string(reader->arena, cJSON_GetStringValue(values[ORIEL_KEY_NAME]));
    model->unit = oriel_json_number_or(values[ORIEL_KEY_UNIT], model->unit);
    model->wall = oriel_json_number_or(values[ORIEL_KEY_WALL], model->wall);
    const char *up = cJSON_GetStringValue(values[ORIEL_KEY_UP]);
    if (up && strlen(up) == 1 && strchr("yYzZ", up[0])) {
        model->up_axis = strchr("zZ", up[0]) ? 2 : 1;
    } else if (up) {
        oriel_json_error(reader, values[ORIEL_KEY_UP], "out-of-range", "it must be \"y\" or \"z\"",
                         "\"up\" is \"%s\"", up);
    }
    reader->up_axis = model->up_axis;
    if (oriel_json_items(&reader->document, values[ORIEL_KEY_INSTANCES]).count > 0) {
        oriel_json_error(reader, values[ORIEL_KEY_INSTANCES], "unsupported",
                         "write their elements into this level",
                         "this version of Oriel does not read \"instances\"");
    }
}

static void read_level(oriel_json_reader *reader) {
    /* Names refer only to earlier lists. */
    static const oriel_key lists[] = {
        [ORIEL_IN_CELL] = ORIEL_KEY_CELLS,     [ORIEL_IN_PORTAL] = ORIEL_KEY_PORTALS,
        [ORIEL_IN_MIRROR] = ORIEL_KEY_MIRRORS, [ORIEL_IN_ANTIPORTAL] = ORIEL_KEY_ANTIPORTALS,
        [ORIEL_IN_OBJECT] = ORIEL_KEY_OBJECTS, [ORIEL_IN_LIGHT] = ORIEL_KEY_LIGHTS,
        [ORIEL_IN_CAMERA] = ORIEL_KEY_CAMERAS,
    };
    oriel_json_fields fields;
    if (!check_version(reader) ||
        !oriel_json_read_fields(reader, reader->document.root, ORIEL_IN_LEVEL, &fields)) {
        return;
    }
    read_settings(reader, fields.values);
    for (oriel_json_context list = ORIEL_IN_CELL; list <= ORIEL_IN_CAMERA; list++) {
        read_list(reader, list, fields.values[lists[list]]);
    }
}

bool oriel_json_read(oriel_model *model, const oriel_source *source,
                     oriel_diagnostics *diagnostics) {
    const uint32_t errors_before = diagnostics->error_count;
    oriel_json_reader reader = {.arena = model->arena,
                                .diagnostics = diagnostics,
                                .model = model,
                                .cameras = &model->cameras,
                                .list = ORIEL_IN_LEVEL};
    if (oriel_json_open(&reader.document, source, diagnostics)) {
        read_level(&reader);
    }
    oriel_json_close(&reader.document);
    return diagnostics->error_count == errors_before + reader.harmless_errors;
}

bool oriel_json_read_cameras(oriel_arena *arena, oriel_model_cameras *cameras,
                             const oriel_level *level, const oriel_source *source,
                             oriel_diagnostics *diagnostics) {
    const uint32_t errors_before = diagnostics->error_count;
    oriel_json_reader reader = {.arena = arena,
                                .diagnostics = diagnostics,
                                .level = level,
                                .cameras = cameras,
                                .up_axis = oriel_level_describe(level).up_axis,
                                .list = ORIEL_IN_LEVEL};
    oriel_json_fields fields;
    if (oriel_json_open(&reader.document, source, diagnostics) &&
        oriel_json_read_fields(&reader, reader.document.root, ORIEL_IN_CAMERA_FILE, &fields)) {
        read_list(&reader, ORIEL_IN_CAMERA, fields.values[ORIEL_KEY_CAMERAS]);
    }
    oriel_json_close(&reader.document);
    return diagnostics->error_count == errors_before;
}
