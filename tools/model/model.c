#include "model/model.h"

constexpr int DEFAULT_FOV = 60;
constexpr int DEFAULT_MIRROR_DEPTH = 2;
constexpr float DEFAULT_ASPECT = 16.0F / 9.0F;
constexpr float DEFAULT_NEAR_DISTANCE = 0.05F;

static const struct {
    const char *one;
    const char *list;
} KIND_NAMES[ORIEL_KIND_COUNT] = {
    [ORIEL_CELL] = {"cell", "cells"},       [ORIEL_PORTAL] = {"portal", "portals"},
    [ORIEL_MIRROR] = {"mirror", "mirrors"}, [ORIEL_ANTIPORTAL] = {"antiportal", "antiportals"},
    [ORIEL_OBJECT] = {"object", "objects"}, [ORIEL_LIGHT] = {"light", "lights"},
};

oriel_model *oriel_model_create(oriel_arena *arena) {
    oriel_model *model = ORIEL_NEW(arena, oriel_model, 1);
    *model = (oriel_model){.arena = arena, .up_axis = 1, .unit = 1};
    return model;
}

oriel_model_cell *oriel_model_add_cell(oriel_model *model) {
    oriel_model_cell *cell = ORIEL_PUSH(model->arena, model->cells);
    *cell = (oriel_model_cell){.element.id = model->cells.count - 1};
    return cell;
}

oriel_model_portal *oriel_model_add_portal(oriel_model *model) {
    oriel_model_portal *portal = ORIEL_PUSH(model->arena, model->portals);
    *portal = (oriel_model_portal){.element.id = model->portals.count - 1,
                                   .cells = {ORIEL_NONE, ORIEL_NONE},
                                   .layers = ORIEL_ALL_LAYERS,
                                   .open = true};
    return portal;
}

oriel_model_mirror *oriel_model_add_mirror(oriel_model *model) {
    oriel_model_mirror *mirror = ORIEL_PUSH(model->arena, model->mirrors);
    *mirror = (oriel_model_mirror){.element.id = model->mirrors.count - 1, .cell = ORIEL_NONE};
    return mirror;
}

oriel_model_antiportal *oriel_model_add_antiportal(oriel_model *model) {
    oriel_model_antiportal *antiportal = ORIEL_PUSH(model->arena, model->antiportals);
    *antiportal =
        (oriel_model_antiportal){.element.id = model->antiportals.count - 1, .enabled = true};
    return antiportal;
}

oriel_model_object *oriel_model_add_object(oriel_model *model) {
    oriel_model_object *object = ORIEL_PUSH(model->arena, model->objects);
    *object =
        (oriel_model_object){.element.id = model->objects.count - 1, .layers = ORIEL_ALL_LAYERS};
    return object;
}

oriel_model_light *oriel_model_add_light(oriel_model *model) {
    oriel_model_light *light = ORIEL_PUSH(model->arena, model->lights);
    *light = (oriel_model_light){
        .element.id = model->lights.count - 1, .layers = ORIEL_ALL_LAYERS, .shadows = true};
    return light;
}

oriel_model_camera oriel_model_default_camera(uint32_t up_axis) {
    oriel_model_camera camera = {
        .look = {.fov = DEFAULT_FOV,
                 .aspect = DEFAULT_ASPECT,
                 .near_distance = DEFAULT_NEAR_DISTANCE},
        .cell = ORIEL_NONE,
        .layers = ORIEL_ALL_LAYERS,
        .mirror_depth = DEFAULT_MIRROR_DEPTH,
        .expect.reflections = ORIEL_NONE,
    };
    camera.look.up[up_axis] = 1;
    return camera;
}

uint32_t oriel_model_count(const oriel_model *model, oriel_kind kind) {
    const uint32_t counts[ORIEL_KIND_COUNT] = {
        [ORIEL_CELL] = model->cells.count,     [ORIEL_PORTAL] = model->portals.count,
        [ORIEL_MIRROR] = model->mirrors.count, [ORIEL_ANTIPORTAL] = model->antiportals.count,
        [ORIEL_OBJECT] = model->objects.count, [ORIEL_LIGHT] = model->lights.count,
    };
    return counts[kind];
}

const oriel_element *oriel_model_element(const oriel_model *model, oriel_kind kind,
                                         uint32_t index) {
    switch (kind) {
    case ORIEL_CELL:
        return &model->cells.items[index].element;
    case ORIEL_PORTAL:
        return &model->portals.items[index].element;
    case ORIEL_MIRROR:
        return &model->mirrors.items[index].element;
    case ORIEL_ANTIPORTAL:
        return &model->antiportals.items[index].element;
    case ORIEL_OBJECT:
        return &model->objects.items[index].element;
    case ORIEL_LIGHT:
        return &model->lights.items[index].element;
    default:
        return nullptr;
    }
}

const char *oriel_kind_name(oriel_kind kind) {
    return KIND_NAMES[kind].one;
}

const char *oriel_kind_list_name(oriel_kind kind) {
    return KIND_NAMES[kind].list;
}

const char *oriel_label(oriel_arena *arena, const char *name, oriel_kind kind, uint32_t index) {
    return name ? name : oriel_arena_format(arena, "%s[%u]", oriel_kind_list_name(kind), index);
}
