#include "library/intake.h"
#include "model/limits.h"
#include "model/lookup.h"

#include <float.h>
#include <string.h>

constexpr int FULL_CONE_DEGREES = 360;

static uint32_t layers_or_all(uint32_t layers) {
    return layers ? layers : ORIEL_ALL_LAYERS;
}

static uint32_t take_cell_index(oriel_intake *in, const char *field, uint32_t cell) {
    if (cell < in->model->cells.count) {
        return cell;
    }
    oriel_intake_refuse(in, "unknown-cell", field,
                        oriel_arena_format(in->model->arena, "holds %u, which is no cell", cell),
                        "give an index into the level's cells");
    return ORIEL_NONE;
}

static oriel_shape take_shape_unless(oriel_intake *in, const oriel_shape_def *def, bool optional) {
    return optional && def->form == ORIEL_FORM_NONE ? (oriel_shape){.kind = ORIEL_SHAPE_NONE}
                                                    : oriel_intake_shape(in, def);
}

static oriel_element *take_cell(oriel_intake *in, const void *item) {
    const oriel_cell_def *def = item;
    oriel_model_cell *cell = oriel_model_add_cell(in->model);
    cell->exterior = def->exterior;
    cell->element.shape = take_shape_unless(in, &def->shape, def->exterior);
    return &cell->element;
}

static oriel_point take_direction(oriel_intake *in, const char *field, const double *xyz) {
    return oriel_normalize(oriel_intake_point(in, field, xyz));
}

static oriel_transform take_matrix(oriel_intake *in, const double *matrix) {
    oriel_transform map = {.origin = oriel_intake_point(in, "matrix", matrix + 12)};
    for (int axis = 0; axis < 3; axis++) {
        map.axes[axis] = oriel_intake_point(in, "matrix", matrix + 4 * axis);
    }
    if (matrix[3] != 0 || matrix[7] != 0 || matrix[11] != 0 || matrix[15] != 1) {
        oriel_intake_refuse(in, "out-of-range", "matrix", "is not affine",
                            "its last row must be 0, 0, 0, 1");
    }
    return map;
}

static oriel_bend take_bend(oriel_intake *in, const oriel_portal_def *def) {
    oriel_bend bend = {.ups = {take_direction(in, "up", def->up)}, .refraction = 1};
    if ((def->exit != nullptr) + (def->refraction != 0) + (def->matrix != nullptr) > 1) {
        oriel_intake_refuse(in, "two-transforms", def->exit ? "exit" : "matrix",
                            "is not its only transform", "keep one of them");
    } else if (def->exit) {
        bend.kind = ORIEL_BEND_EXIT;
        bend.position = oriel_intake_point(in, "exit.position", def->exit->position);
        bend.facing = take_direction(in, "exit.facing", def->exit->facing);
        bend.ups[1] = take_direction(in, "exit.up", def->exit->up);
        if (oriel_length(bend.facing) == 0) {
            oriel_intake_refuse(in, "zero-vector", "exit.facing", "gives no direction",
                                "give the way that sight goes on");
        }
    } else if (def->matrix) {
        bend.kind = ORIEL_BEND_MATRIX;
        bend.matrix = take_matrix(in, def->matrix);
    } else if (def->refraction != 0 &&
               oriel_intake_numbers(in, "refraction", &def->refraction, 1,
                                    1.0 / ORIEL_LIMIT_REFRACTION, ORIEL_LIMIT_REFRACTION)) {
        bend.kind = ORIEL_BEND_REFRACTION;
        bend.refraction = def->refraction;
    }
    return bend;
}

static oriel_element *take_portal(oriel_intake *in, const void *item) {
    const oriel_portal_def *def = item;
    oriel_model_portal *portal = oriel_model_add_portal(in->model);
    portal->element.shape = take_shape_unless(in, &def->shape, def->cells != nullptr);
    for (int side = 0; def->cells && side < 2; side++) {
        portal->cells[side] = take_cell_index(in, "cells", def->cells[side]);
    }
    portal->facing = take_direction(in, "facing", def->facing);
    portal->layers = layers_or_all(def->layers);
    portal->open = !def->closed;
    portal->one_way = def->one_way;
    portal->flush = def->flush;
    portal->bend = take_bend(in, def);
    return &portal->element;
}

static oriel_element *take_mirror(oriel_intake *in, const void *item) {
    const oriel_mirror_def *def = item;
    oriel_model_mirror *mirror = oriel_model_add_mirror(in->model);
    mirror->element.shape = oriel_intake_shape(in, &def->shape);
    mirror->cell = def->cell ? take_cell_index(in, "cell", *def->cell) : ORIEL_NONE;
    mirror->facing = take_direction(in, "facing", def->facing);
    return &mirror->element;
}

static oriel_element *take_antiportal(oriel_intake *in, const void *item) {
    const oriel_antiportal_def *def = item;
    oriel_model_antiportal *antiportal = oriel_model_add_antiportal(in->model);
    antiportal->element.shape = oriel_intake_shape(in, &def->shape);
    antiportal->enabled = !def->disabled;
    return &antiportal->element;
}

static oriel_element *take_object(oriel_intake *in, const void *item) {
    const oriel_object_def *def = item;
    oriel_model_object *object = oriel_model_add_object(in->model);
    object->element.shape = oriel_intake_shape(in, &def->shape);
    object->layers = layers_or_all(def->layers);
    object->always_visible = def->always_visible;
    if (oriel_intake_list(in, "cells", def->cells, def->cell_count, 0, ORIEL_LIMIT_ELEMENTS)) {
        for (uint32_t i = 0; i < def->cell_count; i++) {
            const uint32_t cell = take_cell_index(in, "cells", def->cells[i]);
            if (cell != ORIEL_NONE) {
                *ORIEL_PUSH(in->model->arena, object->cells) = cell;
            }
        }
    }
    return &object->element;
}

static oriel_element *take_light(oriel_intake *in, const void *item) {
    const oriel_light_def *def = item;
    oriel_model_light *light = oriel_model_add_light(in->model);
    light->position = oriel_intake_point(in, "position", def->position);
    light->direction = take_direction(in, "direction", def->direction);
    light->layers = layers_or_all(def->layers);
    light->shadows = !def->shadowless;
    const bool aimed = oriel_length(light->direction) > 0;
    if (aimed && def->radius == 0 && def->angle == 0 && oriel_length(light->position) == 0) {
        return &light->element;
    }
    if (oriel_intake_numbers(in, "radius", &def->radius, 1, FLT_MIN, ORIEL_LIMIT_COORDINATE)) {
        light->radius = def->radius;
    }
    if (!aimed && def->angle != 0) {
        oriel_intake_refuse(in, "zero-vector", "direction", "is zero", "give a spot a direction");
    } else if (aimed &&
               oriel_intake_numbers(in, "angle", &def->angle, 1, FLT_MIN, FULL_CONE_DEGREES)) {
        light->angle = def->angle;
    }
    return &light->element;
}

static const char *take_name(oriel_intake *in, const char *name) {
    if (name && strnlen(name, ORIEL_LIMIT_NAME_BYTES + 1) > ORIEL_LIMIT_NAME_BYTES) {
        oriel_intake_refuse(in, "wrong-length", "name", "is too long", "shorten it");
        return nullptr;
    }
    return name;
}

/* `key` outlives the table. */
static void claim(oriel_intake *in, oriel_lookup *taken, const void *key, size_t size,
                  const char *field, oriel_diagnostic problem) {
    uint32_t *first = oriel_lookup_at(in->model->arena, taken, key, size);
    if (*first == ORIEL_NONE) {
        *first = in->index;
        return;
    }
    problem.fix = "give each its own";
    oriel_intake_report(in, problem, field,
                        oriel_arena_format(in->model->arena, "is also that of %s[%u]",
                                           oriel_kind_list_name(in->kind), *first));
}

typedef struct {
    const void *items; /* each starts with its tag */
    uint32_t count;
    size_t size;
    oriel_element *(*take)(oriel_intake *in, const void *item);
} list;

static void take_list(oriel_intake *in, const list *from) {
    oriel_lookup names = {};
    oriel_lookup ids = {};
    uint32_t *id_keys = ORIEL_NEW(in->model->arena, uint32_t, from->count);
    for (uint32_t i = 0; i < from->count; i++) {
        const oriel_tag *tag = (const void *)((const char *)from->items + i * from->size);
        in->index = i;
        in->name = nullptr;
        in->name = take_name(in, tag->name);
        const uint32_t errors_before = in->diagnostics->error_count;
        oriel_element *element = from->take(in, tag);
        element->faulty = in->diagnostics->error_count > errors_before;
        if (element->faulty) {
            element->shape = (oriel_shape){.kind = ORIEL_SHAPE_NONE};
        }
        element->name = in->name;
        element->place = oriel_intake_place(in);
        element->has_id = tag->has_id || tag->id != 0;
        element->id = id_keys[i] = element->has_id ? tag->id : i;
        claim(in, &ids, &id_keys[i], sizeof *id_keys, "id",
              (oriel_diagnostic){ORIEL_WARNING, .id = "duplicate-id"});
        if (in->name) {
            claim(in, &names, in->name, strlen(in->name), "name",
                  (oriel_diagnostic){ORIEL_ERROR, .id = "duplicate-name"});
        }
    }
}

bool oriel_intake_level(oriel_model *model, const oriel_level_def *level,
                        oriel_diagnostics *diagnostics) {
    const list lists[ORIEL_KIND_COUNT] = {
        [ORIEL_CELL] = {level->cells, level->cell_count, sizeof *level->cells, take_cell},
        [ORIEL_PORTAL] = {level->portals, level->portal_count, sizeof *level->portals, take_portal},
        [ORIEL_MIRROR] = {level->mirrors, level->mirror_count, sizeof *level->mirrors, take_mirror},
        [ORIEL_ANTIPORTAL] = {level->antiportals, level->antiportal_count,
                              sizeof *level->antiportals, take_antiportal},
        [ORIEL_OBJECT] = {level->objects, level->object_count, sizeof *level->objects, take_object},
        [ORIEL_LIGHT] = {level->lights, level->light_count, sizeof *level->lights, take_light},
    };
    oriel_intake in = {model, diagnostics, .index = ORIEL_NONE};
    model->name = take_name(&in, level->name);
    model->up_axis = level->z_up ? 2 : 1;
    model->unit = level->unit != 0 ? level->unit : model->unit;
    model->wall = level->wall;
    oriel_intake_numbers(&in, "unit", &model->unit, 1, FLT_MIN, ORIEL_LIMIT_COORDINATE);
    oriel_intake_numbers(&in, "wall", &model->wall, 1, 0, ORIEL_LIMIT_COORDINATE);
    for (oriel_kind kind = 0; kind < ORIEL_KIND_COUNT; kind++) {
        oriel_intake_list(&in, oriel_kind_list_name(kind), lists[kind].items, lists[kind].count, 0,
                          ORIEL_LIMIT_ELEMENTS);
    }
    if (diagnostics->error_count) {
        return false;
    }
    for (in.kind = 0; in.kind < ORIEL_KIND_COUNT; in.kind++) {
        take_list(&in, &lists[in.kind]);
    }
    return true;
}
