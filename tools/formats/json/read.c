#include "formats/json/read.h"

#include "formats/file.h"
#include "formats/json/reader.h"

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

uint32_t oriel_json_count(const oriel_json_reader *reader) {
    return reader->list == ORIEL_IN_CAMERA
               ? reader->cameras->count
               : oriel_model_count(reader->model, (oriel_kind)reader->list);
}

const oriel_element *oriel_json_element(const oriel_json_reader *reader, uint32_t index) {
    return reader->list == ORIEL_IN_CAMERA
               ? &reader->cameras->items[index].element
               : oriel_model_element(reader->model, (oriel_kind)reader->list, index);
}

static void warn_repeated_ids(oriel_json_reader *reader) {
    const uint32_t count = oriel_json_count(reader);
    bool any_id = false;
    for (uint32_t i = 0; i < count && !any_id; i++) {
        any_id = oriel_json_element(reader, i)->has_id;
    }
    if (!any_id) {
        return;
    }
    oriel_arena *scratch = &reader->document.scratch;
    numbered *sorted = ORIEL_NEW(scratch, numbered, count);
    for (uint32_t i = 0; i < count; i++) {
        sorted[i] = (numbered){oriel_json_element(reader, i)->id, i};
    }
    qsort(sorted, count, sizeof *sorted, compare_numbered);
    for (uint32_t i = 1; i < count; i++) {
        if (sorted[i].id != sorted[i - 1].id) {
            continue;
        }
        const oriel_element *element = oriel_json_element(reader, sorted[i].index);
        const oriel_diagnostic problem = {
            ORIEL_WARNING, "duplicate-id", .place = element->place, .instance = element->instance,
            .fix = element->instance && element->has_id
                       ? "give the instance an \"id\", which is added to those in its file"
                       : "give each its own \"id\"; without one, it is the element's index"};
        reader->index = sorted[i].index;
        reader->name = element->name;
        oriel_json_report(reader, problem,
                          oriel_arena_format(scratch, "%s[%u] has the id %u already",
                                             oriel_json_list_name(reader->list),
                                             sorted[i - 1].index, element->id));
    }
}

static bool is_faulty(const oriel_json_fields *fields, oriel_key key) {
    return fields->given[key] && !fields->values[key];
}

static bool has_faulty_geometry(const oriel_json_fields *fields) {
    static const oriel_key keys[] = {
        ORIEL_KEY_EXTERIOR,     ORIEL_KEY_PORTAL_CELLS, ORIEL_KEY_FACING,         ORIEL_KEY_CELL,
        ORIEL_KEY_OBJECT_CELLS, ORIEL_KEY_ONE_WAY,      ORIEL_KEY_ALWAYS_VISIBLE, ORIEL_KEY_EXIT,
        ORIEL_KEY_REFRACTION,   ORIEL_KEY_MATRIX};
    for (size_t i = 0; fields->faulty && i < sizeof keys / sizeof *keys; i++) {
        if (is_faulty(fields, keys[i])) {
            return true;
        }
    }
    return false;
}

/* Whatever is wrong with the item, it takes its place in the list, so that indices hold. */
static void read_item(oriel_json_reader *reader, const cJSON *node) {
    oriel_json_fields fields;
    const uint32_t doubts_before = reader->doubts;
    reader->name = oriel_json_peek_name(node);
    const bool is_object = oriel_json_read_fields(reader, node, reader->list, &fields);
    oriel_element *element = oriel_json_read_element(reader, &fields);
    element->place = oriel_json_place(&reader->document, node);
    element->has_id = fields.values[ORIEL_KEY_ID] != nullptr;
    element->id = oriel_json_whole_or(fields.values[ORIEL_KEY_ID], reader->index);
    element->name = oriel_arena_string(reader->arena, reader->name);
    if (element->name) {
        oriel_json_add_name(reader, element->name, reader->index,
                            oriel_json_name_place(reader, &fields));
    }
    element->faulty = !is_object || reader->doubts > doubts_before || has_faulty_geometry(&fields);
    if (element->faulty) {
        element->shape = (oriel_shape){.kind = ORIEL_SHAPE_NONE};
    }
}

static void read_list(oriel_json_reader *reader, oriel_json_context list) {
    oriel_json_cursor cursor =
        oriel_json_items(&reader->document, reader->root.values[oriel_json_list_key(list)]);
    reader->list = list;
    reader->index = 0;
    for (const cJSON *node; (node = oriel_json_next(&reader->document, &cursor));) {
        read_item(reader, node);
        reader->index++;
    }
    oriel_json_place_instances(reader);
    if (!reader->opener) {
        warn_repeated_ids(reader);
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

/* False if they leave every shape in doubt. */
static bool read_settings(oriel_json_reader *reader) {
    const cJSON *const *values = reader->root.values;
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
        reader->root.values[ORIEL_KEY_UP] = nullptr;
    }
    reader->up_axis = model->up_axis;
    return !is_faulty(&reader->root, ORIEL_KEY_UP) && !is_faulty(&reader->root, ORIEL_KEY_UNIT);
}

static void measure_lists(oriel_json_reader *reader) {
    for (const cJSON *node = reader->document.root->child; node; node = node->next) {
        for (oriel_json_context list = ORIEL_IN_CELL; list <= ORIEL_IN_INSTANCE; list++) {
            if (node == reader->root.values[oriel_json_list_key(list)]) {
                reader->own_elements += oriel_json_items(&reader->document, node).count;
            } else if (strcmp(node->string, oriel_json_list_name(list)) == 0) {
                reader->model->incomplete = true;
            }
        }
    }
}

oriel_json_reader *oriel_json_open_level(oriel_json_library *library, oriel_model *model,
                                         const oriel_source *source,
                                         const oriel_json_reader *opener) {
    oriel_arena *scratch = &library->scratch;
    oriel_json_reader *reader = ORIEL_NEW(scratch, oriel_json_reader, 1);
    *reader = (oriel_json_reader){.arena = model->arena,
                                  .diagnostics = library->diagnostics,
                                  .model = model,
                                  .cameras = &model->cameras,
                                  .library = library,
                                  .opener = opener,
                                  .whole_bytes = source->size,
                                  .list = ORIEL_IN_LEVEL};
    const char *identity = oriel_file_identify(scratch, source->path);
    if (identity) {
        *oriel_lookup_at_name(scratch, &library->identities, identity) = library->files.count;
    }
    ORIEL_PUSH(scratch, library->files)->reader = reader;
    if (oriel_json_open(&reader->document, source, reader->diagnostics) && check_version(reader) &&
        oriel_json_read_fields(reader, reader->document.root, ORIEL_IN_LEVEL, &reader->root)) {
        reader->sound = read_settings(reader);
        measure_lists(reader);
        reader->opening = true;
        oriel_json_open_instances(reader, reader->root.values[ORIEL_KEY_INSTANCES]);
        reader->opening = false;
        ORIEL_PUSH(scratch, library->inner_first)->reader = reader;
    }
    return reader;
}

bool oriel_json_read(oriel_model *model, const oriel_source *source,
                     oriel_diagnostics *diagnostics) {
    oriel_json_library library = {.scratch.on_failure = model->arena->on_failure,
                                  .diagnostics = diagnostics};
    const bool sound = oriel_json_open_level(&library, model, source, nullptr)->sound;
    for (uint32_t i = 0; i < library.inner_first.count; i++) {
        /* Names refer only to earlier lists. */
        for (oriel_json_context list = ORIEL_IN_CELL; list <= ORIEL_IN_CAMERA; list++) {
            read_list(library.inner_first.items[i].reader, list);
        }
    }
    for (uint32_t i = 0; i < library.files.count; i++) {
        oriel_json_close(&library.files.items[i].reader->document);
    }
    oriel_arena_clear(&library.scratch);
    return sound && !library.unfit;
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
    if (oriel_json_open(&reader.document, source, diagnostics) &&
        oriel_json_read_fields(&reader, reader.document.root, ORIEL_IN_CAMERA_FILE, &reader.root)) {
        read_list(&reader, ORIEL_IN_CAMERA);
    }
    oriel_json_close(&reader.document);
    return diagnostics->error_count == errors_before;
}
