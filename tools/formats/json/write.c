#include "formats/json/write.h"

#include "formats/json/put.h"

#include <string.h>

static void put_float(cJSON *object, oriel_key key, float value, float usual) {
    if (value != usual) {
        oriel_json_put(object, key, oriel_json_float(value));
    }
}

static void put_names(cJSON *object, oriel_key key, const oriel_model *model, oriel_kind kind,
                      oriel_indices indices) {
    oriel_json_put_names(object, key, model, kind, indices.items, indices.count);
}

static void write_look(cJSON *object, const oriel_look *look, const oriel_look *usual) {
    oriel_json_put_point(object, ORIEL_KEY_EYE, look->eye);
    oriel_json_put_point(object, ORIEL_KEY_TARGET, look->target);
    if (memcmp(look->up, usual->up, sizeof look->up) != 0) {
        cJSON *up = oriel_json_put(object, ORIEL_KEY_CAMERA_UP, cJSON_CreateArray());
        for (int axis = 0; axis < 3; axis++) {
            oriel_json_append(up, oriel_json_float(look->up[axis]));
        }
    }
    put_float(object, ORIEL_KEY_FOV, look->fov, usual->fov);
    put_float(object, ORIEL_KEY_ASPECT, look->aspect, usual->aspect);
    put_float(object, ORIEL_KEY_NEAR, look->near_distance, usual->near_distance);
    put_float(object, ORIEL_KEY_FAR, look->far_distance, usual->far_distance);
    put_float(object, ORIEL_KEY_ORTHO, look->ortho, usual->ortho);
}

static void write_expectation(cJSON *camera, const oriel_model *model,
                              const oriel_expectation *expect) {
    cJSON *object = oriel_json_put(camera, ORIEL_KEY_EXPECT, cJSON_CreateObject());
    put_names(object, ORIEL_KEY_VISIBLE, model, ORIEL_OBJECT, expect->visible);
    put_names(object, ORIEL_KEY_HIDDEN, model, ORIEL_OBJECT, expect->hidden);
    put_names(object, ORIEL_KEY_REFLECTED, model, ORIEL_OBJECT, expect->reflected);
    put_names(object, ORIEL_KEY_NOT_REFLECTED, model, ORIEL_OBJECT, expect->not_reflected);
    oriel_json_put_number(object, ORIEL_KEY_REFLECTIONS, expect->reflections, ORIEL_NONE);
    if (!object->child) {
        cJSON_Delete(cJSON_DetachItemViaPointer(camera, object));
    }
}

void oriel_json_write_camera(cJSON *element, const oriel_model *model,
                             const oriel_model_camera *camera) {
    const oriel_model_camera usual = oriel_model_default_camera(model->up_axis);
    oriel_json_put_text(element, ORIEL_KEY_NAME, camera->element.name);
    write_look(element, &camera->look, &usual.look);
    oriel_json_put_name(element, ORIEL_KEY_CELL, model, ORIEL_CELL, camera->cell);
    if (camera->anchored) {
        oriel_json_put_point(element, ORIEL_KEY_ANCHOR, camera->anchor.at);
    }
    put_names(element, ORIEL_KEY_CLOSED, model, ORIEL_PORTAL, camera->closed);
    put_names(element, ORIEL_KEY_OPENED, model, ORIEL_PORTAL, camera->opened);
    oriel_json_put_number(element, ORIEL_KEY_LAYERS, camera->layers, usual.layers);
    oriel_json_put_number(element, ORIEL_KEY_MIRROR_DEPTH, camera->mirror_depth,
                          usual.mirror_depth);
    write_expectation(element, model, &camera->expect);
}

const char *oriel_json_write_cameras(const oriel_model *model) {
    cJSON *root = cJSON_CreateObject();
    cJSON *list = oriel_json_put(root, ORIEL_KEY_CAMERAS, cJSON_CreateArray());
    for (uint32_t i = 0; i < model->cameras.count; i++) {
        oriel_json_write_camera(oriel_json_append(list, cJSON_CreateObject()), model,
                                &model->cameras.items[i]);
    }
    const char *text = oriel_json_text(model->arena, root);
    cJSON_Delete(root);
    return text;
}
