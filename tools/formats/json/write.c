#include "formats/json/write.h"

#include "formats/json/keys.h"
#include "formats/json/output.h"

#include <string.h>

static cJSON *set(cJSON *object, oriel_key key, cJSON *value) {
    return oriel_json_set(object, oriel_json_keys[key].name, value);
}

static void set_point(cJSON *object, oriel_key key, const double point[3]) {
    cJSON *list = set(object, key, cJSON_CreateArray());
    for (int axis = 0; axis < 3; axis++) {
        oriel_json_append(list, oriel_json_number(point[axis]));
    }
}

static void set_float(cJSON *object, oriel_key key, float value, float usual) {
    if (value != usual) {
        set(object, key, oriel_json_float(value));
    }
}

static void set_whole(cJSON *object, oriel_key key, uint32_t value, uint32_t usual) {
    if (value != usual) {
        set(object, key, oriel_json_number(value));
    }
}

static cJSON *name_of(const oriel_model *model, oriel_kind kind, uint32_t index) {
    return cJSON_CreateString(oriel_model_element(model, kind, index)->name);
}

static void set_names(cJSON *object, oriel_key key, const oriel_model *model, oriel_kind kind,
                      oriel_indices indices) {
    cJSON *list = indices.count ? set(object, key, cJSON_CreateArray()) : NULL;
    for (uint32_t i = 0; i < indices.count; i++) {
        oriel_json_append(list, name_of(model, kind, indices.items[i]));
    }
}

static void write_look(cJSON *object, const oriel_look *look, const oriel_look *usual) {
    set_point(object, ORIEL_KEY_EYE, look->eye);
    set_point(object, ORIEL_KEY_TARGET, look->target);
    if (memcmp(look->up, usual->up, sizeof look->up) != 0) {
        set_point(object, ORIEL_KEY_CAMERA_UP, (double[]){look->up[0], look->up[1], look->up[2]});
    }
    set_float(object, ORIEL_KEY_FOV, look->fov, usual->fov);
    set_float(object, ORIEL_KEY_ASPECT, look->aspect, usual->aspect);
    set_float(object, ORIEL_KEY_NEAR, look->near_distance, usual->near_distance);
    set_float(object, ORIEL_KEY_FAR, look->far_distance, usual->far_distance);
    set_float(object, ORIEL_KEY_ORTHO, look->ortho, usual->ortho);
}

static void write_expectation(cJSON *camera, const oriel_model *model,
                              const oriel_expectation *expect) {
    cJSON *object = set(camera, ORIEL_KEY_EXPECT, cJSON_CreateObject());
    set_names(object, ORIEL_KEY_VISIBLE, model, ORIEL_OBJECT, expect->visible);
    set_names(object, ORIEL_KEY_HIDDEN, model, ORIEL_OBJECT, expect->hidden);
    set_names(object, ORIEL_KEY_REFLECTED, model, ORIEL_OBJECT, expect->reflected);
    set_names(object, ORIEL_KEY_NOT_REFLECTED, model, ORIEL_OBJECT, expect->not_reflected);
    set_whole(object, ORIEL_KEY_REFLECTIONS, expect->reflections, ORIEL_NONE);
    if (!object->child) {
        cJSON_Delete(cJSON_DetachItemViaPointer(camera, object));
    }
}

static void write_camera(cJSON *object, const oriel_model *model,
                         const oriel_model_camera *camera) {
    const oriel_model_camera usual = oriel_model_default_camera(model->up_axis);
    if (camera->element.name) {
        set(object, ORIEL_KEY_NAME, cJSON_CreateString(camera->element.name));
    }
    write_look(object, &camera->look, &usual.look);
    if (camera->cell != ORIEL_NONE) {
        set(object, ORIEL_KEY_CELL, name_of(model, ORIEL_CELL, camera->cell));
    }
    if (camera->anchored) {
        set_point(object, ORIEL_KEY_ANCHOR, camera->anchor.at);
    }
    set_names(object, ORIEL_KEY_CLOSED, model, ORIEL_PORTAL, camera->closed);
    set_names(object, ORIEL_KEY_OPENED, model, ORIEL_PORTAL, camera->opened);
    set_whole(object, ORIEL_KEY_LAYERS, camera->layers, usual.layers);
    set_whole(object, ORIEL_KEY_MIRROR_DEPTH, camera->mirror_depth, usual.mirror_depth);
    write_expectation(object, model, &camera->expect);
}

const char *oriel_json_write_cameras(const oriel_model *model) {
    cJSON *root = cJSON_CreateObject();
    cJSON *list = set(root, ORIEL_KEY_CAMERAS, cJSON_CreateArray());
    for (uint32_t i = 0; i < model->cameras.count; i++) {
        write_camera(oriel_json_append(list, cJSON_CreateObject()), model,
                     &model->cameras.items[i]);
    }
    const char *text = oriel_json_text(model->arena, root);
    cJSON_Delete(root);
    return text;
}
