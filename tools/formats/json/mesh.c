/* The `mesh` shape. */
#include "formats/file.h"
#include "formats/json/reader.h"
#include "formats/mesh/file.h"
#include "formats/nearest.h"

#include <string.h>

typedef struct {
    oriel_mesh_file *file; /* nullptr if it could not be read */
} entry;

/* Each file that the level names, read once. */
typedef struct oriel_json_meshes {
    ORIEL_LIST(entry) files;
    oriel_lookup spellings;
    oriel_lookup identities;
} meshes;

static const oriel_shape no_shape = {.kind = ORIEL_SHAPE_NONE};

static uint32_t read_file(oriel_json_reader *reader, const cJSON *name) {
    oriel_arena *scratch = &reader->document.scratch;
    meshes *known = reader->meshes;
    const char *path = nullptr;
    const char *identity = oriel_json_locate(reader, name, &path);
    if (!identity) {
        ORIEL_PUSH(scratch, known->files)->file = nullptr;
        return known->files.count - 1;
    }
    uint32_t *index = oriel_lookup_at_name(scratch, &known->identities, identity);
    if (*index == ORIEL_NONE) {
        const oriel_source *source = oriel_file_read(scratch, path, reader->diagnostics);
        const oriel_place blame = oriel_json_place(&reader->document, name);
        *index = known->files.count;
        ORIEL_PUSH(scratch, known->files)->file =
            source ? oriel_mesh_read(scratch, source, blame, reader->diagnostics) : nullptr;
    }
    return *index;
}

static oriel_mesh_file *find_file(oriel_json_reader *reader, const cJSON *name) {
    oriel_arena *scratch = &reader->document.scratch;
    if (!reader->meshes) {
        reader->meshes = ORIEL_NEW(scratch, meshes, 1);
    }
    meshes *known = reader->meshes;
    uint32_t index = oriel_lookup_find_name(&known->spellings, name->valuestring);
    if (index == ORIEL_NONE) {
        index = read_file(reader, name);
        *oriel_lookup_at_name(scratch, &known->spellings,
                              oriel_arena_string(scratch, name->valuestring)) = index;
    }
    return known->files.items[index].file;
}

static uint32_t find_node(oriel_json_reader *reader, const oriel_mesh_file *file,
                          const cJSON *name) {
    const uint32_t index = oriel_lookup_find_name(&file->names, name->valuestring);
    if (index != ORIEL_NONE) {
        return index;
    }
    oriel_nearest nearest = oriel_nearest_to(name->valuestring);
    const char *repeated = nullptr;
    for (uint32_t i = 0; i < file->nodes.count && !repeated &&
                         reader->suggestion_work < ORIEL_JSON_SUGGESTION_BUDGET;
         i++) {
        const oriel_mesh_node *node = &file->nodes.items[i];
        repeated = strcmp(node->written, name->valuestring) == 0 ? node->name : nullptr;
        oriel_nearest_offer(&nearest, node->name);
    }
    reader->suggestion_work += nearest.work + file->nodes.count;
    oriel_json_error(reader, name, "unknown-node",
                     oriel_json_suggest(reader, repeated ? repeated : nearest.best,
                                        "correct the name, or leave it out for the whole file"),
                     "the mesh file has %s node \"%s\"", repeated ? "more than one" : "no",
                     name->valuestring);
    return ORIEL_NONE;
}

oriel_shape oriel_json_read_mesh(oriel_json_reader *reader, const cJSON *node) {
    oriel_json_fields fields;
    oriel_json_read_fields(reader, node, ORIEL_IN_MESH, &fields);
    oriel_mesh_file *file =
        fields.faulty ? nullptr : find_file(reader, fields.values[ORIEL_KEY_FILE]);
    const cJSON *name = fields.values[ORIEL_KEY_NODE];
    const uint32_t first = file && name ? find_node(reader, file, name) : 0;
    if (!file || first == ORIEL_NONE) {
        return no_shape;
    }
    const uint32_t end = name ? file->nodes.items[first].end : file->nodes.count;
    const oriel_transform placement = oriel_json_placement(fields.values);
    const oriel_shape shape = oriel_mesh_place(reader->model, file, first, end, &placement);
    if (shape.kind == ORIEL_SHAPE_NONE) {
        oriel_json_error(reader, node, "limit", "check its \"scale\", or split the level",
                         "the mesh passes the limit on a level's triangles or coordinates");
    } else if (!shape.count) {
        oriel_json_error(reader, node, "empty-mesh",
                         "name a node that has faces, and is no cell, portal or the like",
                         "the mesh has no triangles to draw");
        return no_shape;
    }
    oriel_model_object *object = &reader->model->objects.items[reader->model->objects.count - 1];
    for (uint32_t i = first; i < end; i++) {
        object->moving |= file->nodes.items[i].moving && file->nodes.items[i].triangle_count;
    }
    return shape;
}
