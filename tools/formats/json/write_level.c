#include "formats/json/put.h"
#include "formats/json/write.h"

typedef struct {
    oriel_arena *arena;
    const oriel_model *model;
    const char *mesh_file;
    const char *const *nodes;
    bool *referred; /* for each cell */
    oriel_text text;
} writer;

static void refer(writer *out, uint32_t cell) {
    if (cell != ORIEL_NONE) {
        out->referred[cell] = true;
    }
}

static void find_referred_cells(writer *out) {
    const oriel_model *model = out->model;
    for (uint32_t i = 0; i < model->portals.count; i++) {
        refer(out, model->portals.items[i].cells[0]);
        refer(out, model->portals.items[i].cells[1]);
    }
    for (uint32_t i = 0; i < model->mirrors.count; i++) {
        refer(out, model->mirrors.items[i].cell);
    }
    for (uint32_t i = 0; i < model->cameras.count; i++) {
        refer(out, model->cameras.items[i].cell);
    }
    for (uint32_t i = 0; i < model->objects.count; i++) {
        const oriel_indices cells = model->objects.items[i].cells;
        for (uint32_t j = 0; j < cells.count; j++) {
            refer(out, cells.items[j]);
        }
    }
}

static void write_cell(const writer *out, cJSON *json, uint32_t index) {
    const oriel_model_cell *cell = &out->model->cells.items[index];
    oriel_json_put_flag(json, ORIEL_KEY_EXTERIOR, cell->exterior, false);
    if (!cell->exterior && cell->element.shape.kind == ORIEL_SHAPE_NONE) {
        oriel_json_put(json, ORIEL_KEY_PARTS, cJSON_CreateArray());
    }
}

static void write_portal(const writer *out, cJSON *json, uint32_t index) {
    const oriel_model_portal *portal = &out->model->portals.items[index];
    const bool named = portal->cells[0] != ORIEL_NONE && portal->cells[1] != ORIEL_NONE;
    oriel_json_put_names(json, ORIEL_KEY_PORTAL_CELLS, out->model, ORIEL_CELL, portal->cells,
                         named ? 2 : 0);
    oriel_json_put_direction(json, ORIEL_KEY_FACING, portal->facing);
    oriel_json_put_flag(json, ORIEL_KEY_OPEN, portal->open, true);
    oriel_json_put_flag(json, ORIEL_KEY_ONE_WAY, portal->one_way, false);
    oriel_json_put_flag(json, ORIEL_KEY_FLUSH, portal->flush, false);
    oriel_json_put_number(json, ORIEL_KEY_LAYERS, portal->layers, ORIEL_ALL_LAYERS);
    oriel_json_put_bend(json, &portal->bend);
}

static void write_mirror(const writer *out, cJSON *json, uint32_t index) {
    const oriel_model_mirror *mirror = &out->model->mirrors.items[index];
    oriel_json_put_name(json, ORIEL_KEY_CELL, out->model, ORIEL_CELL, mirror->cell);
    oriel_json_put_direction(json, ORIEL_KEY_FACING, mirror->facing);
}

static void write_antiportal(const writer *out, cJSON *json, uint32_t index) {
    oriel_json_put_flag(json, ORIEL_KEY_ENABLED, out->model->antiportals.items[index].enabled,
                        true);
}

static void write_object(const writer *out, cJSON *json, uint32_t index) {
    const oriel_model_object *object = &out->model->objects.items[index];
    oriel_json_put_names(json, ORIEL_KEY_OBJECT_CELLS, out->model, ORIEL_CELL, object->cells.items,
                         object->cells.count);
    /* No key says "in whichever cells are around it", and leaving that out would cull it from them.
     */
    oriel_json_put_flag(json, ORIEL_KEY_ALWAYS_VISIBLE, object->always_visible || object->outdoors,
                        false);
    oriel_json_put_flag(json, ORIEL_KEY_MOVING, object->moving, false);
    oriel_json_put_number(json, ORIEL_KEY_LAYERS, object->layers, ORIEL_ALL_LAYERS);
    if (object->element.shape.kind == ORIEL_SHAPE_MESH) {
        cJSON *mesh = oriel_json_put(json, ORIEL_KEY_MESH, cJSON_CreateObject());
        oriel_json_put_text(mesh, ORIEL_KEY_FILE, out->mesh_file);
        oriel_json_put_text(mesh, ORIEL_KEY_NODE, out->nodes[index]);
    }
}

void oriel_json_write_light(cJSON *element, const oriel_model_light *light) {
    if (light->radius > 0) {
        oriel_json_put_point(element, ORIEL_KEY_POSITION, light->position.at);
    }
    oriel_json_put_number(element, ORIEL_KEY_LIGHT_RADIUS, light->radius, 0);
    oriel_json_put_direction(element, ORIEL_KEY_DIRECTION, light->direction);
    oriel_json_put_number(element, ORIEL_KEY_ANGLE, light->angle, 0);
    oriel_json_put_flag(element, ORIEL_KEY_SHADOWS, light->shadows, true);
    oriel_json_put_number(element, ORIEL_KEY_LAYERS, light->layers, ORIEL_ALL_LAYERS);
}

static void write_light(const writer *out, cJSON *json, uint32_t index) {
    oriel_json_write_light(json, &out->model->lights.items[index]);
}

static void write_camera(const writer *out, cJSON *json, uint32_t index) {
    oriel_json_write_camera(json, out->model, &out->model->cameras.items[index]);
}

static const struct {
    oriel_key key;
    void (*write)(const writer *out, cJSON *json, uint32_t index);
} LISTS[] = {
    [ORIEL_IN_CELL] = {ORIEL_KEY_CELLS, write_cell},
    [ORIEL_IN_PORTAL] = {ORIEL_KEY_PORTALS, write_portal},
    [ORIEL_IN_MIRROR] = {ORIEL_KEY_MIRRORS, write_mirror},
    [ORIEL_IN_ANTIPORTAL] = {ORIEL_KEY_ANTIPORTALS, write_antiportal},
    [ORIEL_IN_OBJECT] = {ORIEL_KEY_OBJECTS, write_object},
    [ORIEL_IN_LIGHT] = {ORIEL_KEY_LIGHTS, write_light},
    [ORIEL_IN_CAMERA] = {ORIEL_KEY_CAMERAS, write_camera},
};

/* Appends the value on one line, with a space after each comma and colon, and deletes it. */
static void add_value(writer *out, cJSON *json) {
    oriel_arena scratch = {};
    bool in_string = false;
    bool escaped = false;
    for (const char *at = oriel_json_text(&scratch, json); *at; at++) {
        *ORIEL_PUSH(out->arena, out->text) = *at;
        in_string ^= *at == '"' && !escaped;
        escaped = *at == '\\' && !escaped;
        if (!in_string && (*at == ',' || *at == ':')) {
            *ORIEL_PUSH(out->arena, out->text) = ' ';
        }
    }
    oriel_arena_clear(&scratch);
    cJSON_Delete(json);
}

static cJSON *write_element(const writer *out, oriel_json_context list, uint32_t index) {
    const oriel_model *model = out->model;
    const oriel_element *element = list == ORIEL_IN_CAMERA
                                       ? &model->cameras.items[index].element
                                       : oriel_model_element(model, (oriel_kind)list, index);
    cJSON *json = cJSON_CreateObject();
    if (list == ORIEL_IN_CELL && out->referred[index]) {
        oriel_json_put_name(json, ORIEL_KEY_NAME, model, ORIEL_CELL, index);
    } else if (list != ORIEL_IN_CAMERA) {
        oriel_json_put_text(json, ORIEL_KEY_NAME, element->name);
    }
    LISTS[list].write(out, json, index);
    if (list != ORIEL_IN_CAMERA) {
        oriel_json_put_number(json, ORIEL_KEY_ID, element->id, index);
    }
    oriel_json_write_shape(json, &element->shape, model->up_axis);
    return json;
}

static void write_list(writer *out, oriel_json_context list) {
    const uint32_t count = list == ORIEL_IN_CAMERA
                               ? out->model->cameras.count
                               : oriel_model_count(out->model, (oriel_kind)list);
    if (!count) {
        return;
    }
    oriel_text_add(out->arena, &out->text, ",\n  \"%s\": [", oriel_json_keys[LISTS[list].key].name);
    for (uint32_t i = 0; i < count; i++) {
        oriel_text_add(out->arena, &out->text, "%s\n    ", i ? "," : "");
        add_value(out, write_element(out, list, i));
    }
    oriel_text_add(out->arena, &out->text, "\n  ]");
}

static void write_settings(writer *out) {
    const oriel_model *model = out->model;
    cJSON *settings = cJSON_CreateObject();
    oriel_json_put_text(settings, ORIEL_KEY_NAME, model->name);
    oriel_json_put_text(settings, ORIEL_KEY_UP, model->up_axis == 2 ? "z" : nullptr);
    oriel_json_put_number(settings, ORIEL_KEY_UNIT, model->unit, 1);
    oriel_json_put_number(settings, ORIEL_KEY_WALL, model->wall, 0);
    while (settings->child) {
        oriel_text_add(out->arena, &out->text, ",\n  \"%s\": ", settings->child->string);
        add_value(out, cJSON_DetachItemViaPointer(settings, settings->child));
    }
    cJSON_Delete(settings);
}

const char *oriel_json_write_level(oriel_arena *arena, const oriel_model *model,
                                   const char *mesh_file, const char *const *nodes) {
    writer out = {arena, model, mesh_file, nodes,
                  .referred = ORIEL_NEW(arena, bool, model->cells.count)};
    find_referred_cells(&out);
    oriel_text_add(arena, &out.text, "{\n  \"%s\": %d", oriel_json_keys[ORIEL_KEY_VERSION].name,
                   ORIEL_JSON_VERSION);
    write_settings(&out);
    for (oriel_json_context list = ORIEL_IN_CELL; list <= ORIEL_IN_CAMERA; list++) {
        write_list(&out, list);
    }
    oriel_text_add(arena, &out.text, "\n}\n");
    return out.text.items;
}
