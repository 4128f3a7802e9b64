/* `instances`. Every file is opened, and the whole measured, before anything is copied. */
#include "formats/file.h"
#include "formats/json/reader.h"
#include "model/limits.h"

#include <string.h>

static void report_at(oriel_json_reader *reader, const oriel_json_instance *instance,
                      const char *text, const char *fix) {
    const oriel_diagnostic problem = {ORIEL_ERROR, "limit", instance->name, .fix = fix,
                                      .place = instance->place};
    oriel_report(reader->diagnostics, problem, "instance \"%s\": %s", instance->name, text);
    reader->library->unfit = true;
}

static void report_cycle(oriel_json_reader *reader, const cJSON *name,
                         const oriel_json_reader *file) {
    oriel_arena *scratch = &reader->document.scratch;
    const char *chain = file->document.source->path;
    for (const oriel_json_reader *at = reader; at != file->opener; at = at->opener) {
        chain = oriel_arena_format(scratch, "%s -> %s", at->document.source->path, chain);
    }
    oriel_json_error(reader, name, "instance-cycle", "remove one of these instances",
                     "a file would contain itself: %s", chain);
}

static uint32_t count_openers(const oriel_json_reader *reader) {
    return reader->opener ? 1 + count_openers(reader->opener) : 0;
}

/* nullptr after an error, which a file that is at fault gets only once. */
static oriel_json_reader *find_file(oriel_json_reader *reader, const cJSON *name) {
    oriel_json_library *library = reader->library;
    const char *path = nullptr;
    const char *identity = oriel_json_locate(reader, name, &path);
    if (!identity) {
        return nullptr;
    }
    const uint32_t known = oriel_lookup_find_name(&library->identities, identity);
    oriel_json_reader *file = known == ORIEL_NONE ? nullptr : library->files.items[known].reader;
    if (file && file->opening) {
        report_cycle(reader, name, file);
        return nullptr;
    }
    if (count_openers(reader) + 1 + (file ? file->depth : 0) > ORIEL_LIMIT_INSTANCE_DEPTH) {
        oriel_json_error(reader, name, "limit", "place the innermost files from further out",
                         "instances lie within one another past the limit of %d",
                         ORIEL_LIMIT_INSTANCE_DEPTH);
        return nullptr;
    }
    if (!file) {
        const oriel_source *source = oriel_file_read(reader->arena, path, reader->diagnostics);
        file = source ? oriel_json_open_level(library, oriel_model_create(reader->arena), source,
                                              reader)
                      : nullptr;
    }
    return file && file->sound ? file : nullptr;
}

/* False past a limit. */
static bool add_weight(oriel_json_reader *reader, const oriel_json_instance *instance) {
    const oriel_json_reader *file = instance->file;
    reader->depth = file->depth < reader->depth ? reader->depth : file->depth + 1;
    reader->placed_elements += file->own_elements + file->placed_elements;
    reader->whole_bytes += file->whole_bytes + (file->own_elements + file->placed_elements) *
                                                   (strlen(instance->name) + 1);
    if (reader->placed_elements <= ORIEL_LIMIT_PLACED_ELEMENTS &&
        reader->whole_bytes <= ORIEL_LIMIT_FILE_BYTES) {
        return true;
    }
    report_at(reader, instance,
              oriel_arena_format(&reader->document.scratch,
                                 "with it, instances pass the limit of %d elements, or of %d MiB "
                                 "written out",
                                 ORIEL_LIMIT_PLACED_ELEMENTS, ORIEL_LIMIT_FILE_BYTES >> 20),
              "place fewer copies, or split the level");
    return false;
}

static bool has_volume(oriel_json_reader *reader, const cJSON *scale, const oriel_transform *map) {
    for (int axis = 0; axis < 3; axis++) {
        if (oriel_length(map->axes[axis]) < 1 / ORIEL_LIMIT_COORDINATE) {
            oriel_json_error(reader, scale, "out-of-range",
                             "use 1 to keep its size, or -1 to mirror it",
                             "\"scale\" flattens it along %c", 'x' + axis);
            return false;
        }
    }
    return true;
}

/* False if the instance cannot be placed. Its file is checked all the same. */
static bool read_instance(oriel_json_reader *reader, const oriel_json_fields *fields,
                          oriel_json_instance *instance) {
    const cJSON *const *values = fields->values;
    const oriel_transform map = oriel_json_placement(values);
    *instance = (oriel_json_instance){
        .name = reader->name ? oriel_arena_string(reader->arena, reader->name)
                             : oriel_arena_format(reader->arena, "instances[%u]", reader->index),
        .place = oriel_json_place(&reader->document, fields->object)};
    const bool unique = oriel_json_add_name(reader, instance->name, reader->index,
                                            oriel_json_name_place(reader, fields));
    const bool solid = has_volume(reader, values[ORIEL_KEY_SCALE], &map);
    instance->file = values[ORIEL_KEY_FILE] ? find_file(reader, values[ORIEL_KEY_FILE]) : nullptr;
    if (!unique || !solid || fields->faulty || !instance->file) {
        return false;
    }
    instance->placing =
        oriel_placing_start(reader->model, instance->file->model, instance->name, &map);
    instance->placing.id_offset = oriel_json_whole_or(values[ORIEL_KEY_ID], 0);
    return true;
}

void oriel_json_open_instances(oriel_json_reader *reader, const cJSON *list) {
    oriel_json_cursor cursor = oriel_json_items(&reader->document, list);
    reader->list = ORIEL_IN_INSTANCE;
    reader->index = 0;
    for (const cJSON *node;
         !reader->library->unfit && (node = oriel_json_next(&reader->document, &cursor));
         reader->index++) {
        oriel_json_fields fields;
        oriel_json_instance instance;
        reader->name = oriel_json_peek_name(node);
        if (oriel_json_read_fields(reader, node, ORIEL_IN_INSTANCE, &fields) &&
            read_instance(reader, &fields, &instance) && !reader->library->unfit &&
            add_weight(reader, &instance)) {
            *ORIEL_PUSH(&reader->document.scratch, reader->instances) = instance;
            reader->model->incomplete |= instance.file->model->incomplete;
        } else {
            reader->model->incomplete = true;
        }
    }
    reader->list = ORIEL_IN_LEVEL;
}

static bool triangles_fit(oriel_json_reader *reader) {
    uint64_t triangles = reader->model->triangles.count;
    uint64_t vertices = reader->model->vertices.count;
    for (uint32_t i = 0; i < reader->instances.count; i++) {
        const oriel_json_instance *instance = &reader->instances.items[i];
        triangles += instance->file->model->triangles.count;
        vertices += instance->file->model->vertices.count;
        if (triangles > ORIEL_LIMIT_TRIANGLES || vertices > ORIEL_LIMIT_VERTICES) {
            report_at(reader, instance, "with it, the level passes the limit on triangles",
                      "place fewer copies, or use simpler meshes");
            return false;
        }
    }
    return true;
}

static uint32_t find_exterior(const oriel_model *model) {
    for (uint32_t i = 0; i < model->cells.count; i++) {
        if (model->cells.items[i].exterior) {
            return i;
        }
    }
    return ORIEL_NONE;
}

/* A merged exterior's name stands for the level's. */
static void place_cells(oriel_json_reader *reader, oriel_json_instance *instance,
                        uint32_t *exterior) {
    oriel_placing *placing = &instance->placing;
    oriel_placing_add_cells(placing, exterior);
    const char *alias = placing->exterior_merged
                            ? placing->from->cells.items[placing->exterior].element.name
                            : nullptr;
    if (alias) {
        reader->name = oriel_placed_name(placing, alias);
        oriel_json_add_name(reader, reader->name, *exterior, instance->place);
    }
}

/* A repeat within the instance's own file has been reported there. */
static void add_names(oriel_json_reader *reader, const oriel_json_instance *instance,
                      uint32_t first) {
    const oriel_lookup *known = &reader->names[reader->list].indices;
    for (uint32_t i = first; i < oriel_json_count(reader); i++) {
        reader->name = oriel_json_element(reader, i)->name;
        const uint32_t other = reader->name ? oriel_lookup_find_name(known, reader->name) : first;
        if (other == ORIEL_NONE || other < first) {
            oriel_json_add_name(reader, reader->name, i, instance->place);
        }
    }
}

void oriel_json_place_instances(oriel_json_reader *reader) {
    static void (*const add[])(oriel_placing *) = {
        [ORIEL_IN_PORTAL] = oriel_placing_add_portals,
        [ORIEL_IN_MIRROR] = oriel_placing_add_mirrors,
        [ORIEL_IN_ANTIPORTAL] = oriel_placing_add_antiportals,
        [ORIEL_IN_OBJECT] = oriel_placing_add_objects,
        [ORIEL_IN_LIGHT] = oriel_placing_add_lights,
        [ORIEL_IN_CAMERA] = oriel_placing_add_cameras,
    };
    if (reader->instances.count == 0 || reader->library->unfit ||
        (reader->list == ORIEL_IN_OBJECT && !triangles_fit(reader))) {
        return;
    }
    uint32_t exterior = find_exterior(reader->model);
    for (uint32_t i = 0; i < reader->instances.count && !reader->library->unfit; i++) {
        oriel_json_instance *instance = &reader->instances.items[i];
        const uint32_t first = oriel_json_count(reader);
        if (reader->list == ORIEL_IN_CELL) {
            place_cells(reader, instance, &exterior);
        } else {
            add[reader->list](&instance->placing);
        }
        add_names(reader, instance, first);
        if (instance->placing.move.too_far) {
            report_at(reader, instance, "it reaches past the limit on coordinates",
                      "check its \"position\" and \"scale\", and the \"unit\" of both files");
        } else if (instance->placing.name_too_long) {
            report_at(reader, instance, "its name makes another longer than the limit",
                      "shorten it");
        }
    }
}
