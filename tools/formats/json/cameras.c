#include "formats/json/reader.h"

#include <string.h>

/* A far plane beyond this is none: no level reaches it, and it need not fit a float. */
constexpr double endless = 1e30;

static void read_float(const cJSON *node, float *value) {
    *value = (float)oriel_json_number_or(node, *value);
}

static void read_look(const cJSON *const *values, oriel_look *look) {
    const oriel_point eye = oriel_json_point(values[ORIEL_KEY_EYE]);
    const oriel_point target = oriel_json_point(values[ORIEL_KEY_TARGET]);
    const oriel_point up = oriel_json_point(values[ORIEL_KEY_CAMERA_UP]);
    memcpy(look->eye, eye.at, sizeof look->eye);
    memcpy(look->target, target.at, sizeof look->target);
    for (int axis = 0; axis < 3 && values[ORIEL_KEY_CAMERA_UP]; axis++) {
        look->up[axis] = (float)up.at[axis];
    }
    read_float(values[ORIEL_KEY_FOV], &look->fov);
    read_float(values[ORIEL_KEY_ASPECT], &look->aspect);
    read_float(values[ORIEL_KEY_NEAR], &look->near_distance);
    read_float(values[ORIEL_KEY_ORTHO], &look->ortho);
    if (oriel_json_number_or(values[ORIEL_KEY_FAR], endless) < endless) {
        read_float(values[ORIEL_KEY_FAR], &look->far_distance);
    }
}

static void check_look(oriel_json_reader *reader, const oriel_json_fields *fields,
                       const oriel_look *look) {
    if (look->eye[0] == look->target[0] && look->eye[1] == look->target[1] &&
        look->eye[2] == look->target[2]) {
        oriel_json_error(reader, fields->values[ORIEL_KEY_TARGET], "bad-camera",
                         "give a point that the camera looks at", "\"target\" is at \"eye\"");
    } else if (look->far_distance > 0 && look->far_distance <= look->near_distance) {
        oriel_json_error(reader, fields->values[ORIEL_KEY_FAR], "bad-camera",
                         "raise \"far\", or leave it out for no limit",
                         "\"far\" is not beyond \"near\"");
    } else if (oriel_camera_from_look(look).status != ORIEL_OK) {
        oriel_json_error(reader, fields->object, "bad-camera",
                         "check \"fov\", \"aspect\", \"near\" and \"ortho\" for an extreme value",
                         "its view volume is empty");
    }
}

static void read_expectation(oriel_json_reader *reader, const cJSON *node,
                             oriel_expectation *expect) {
    oriel_json_fields fields;
    oriel_json_read_fields(reader, node, ORIEL_IN_EXPECT, &fields);
    const cJSON *const *values = fields.values;
    expect->visible = oriel_json_refer_all(reader, values[ORIEL_KEY_VISIBLE], ORIEL_OBJECT);
    expect->hidden = oriel_json_refer_all(reader, values[ORIEL_KEY_HIDDEN], ORIEL_OBJECT);
    expect->reflected = oriel_json_refer_all(reader, values[ORIEL_KEY_REFLECTED], ORIEL_OBJECT);
    expect->not_reflected =
        oriel_json_refer_all(reader, values[ORIEL_KEY_NOT_REFLECTED], ORIEL_OBJECT);
    expect->reflections = oriel_json_whole_or(values[ORIEL_KEY_REFLECTIONS], ORIEL_NONE);
}

oriel_element *oriel_json_read_camera(oriel_json_reader *reader, const oriel_json_fields *fields) {
    const cJSON *const *values = fields->values;
    oriel_model_camera *camera = ORIEL_PUSH(reader->arena, *reader->cameras);
    *camera = oriel_model_default_camera(reader->up_axis);
    read_look(values, &camera->look);
    if (!fields->faulty) {
        check_look(reader, fields, &camera->look);
    }
    camera->cell = oriel_json_refer(reader, values[ORIEL_KEY_CELL], ORIEL_CELL);
    camera->anchored = values[ORIEL_KEY_ANCHOR] != nullptr;
    camera->anchor = oriel_json_point(values[ORIEL_KEY_ANCHOR]);
    camera->closed = oriel_json_refer_all(reader, values[ORIEL_KEY_CLOSED], ORIEL_PORTAL);
    camera->opened = oriel_json_refer_all(reader, values[ORIEL_KEY_OPENED], ORIEL_PORTAL);
    camera->layers = oriel_json_whole_or(values[ORIEL_KEY_LAYERS], camera->layers);
    camera->mirror_depth =
        oriel_json_whole_or(values[ORIEL_KEY_MIRROR_DEPTH], camera->mirror_depth);
    if (values[ORIEL_KEY_EXPECT]) {
        read_expectation(reader, values[ORIEL_KEY_EXPECT], &camera->expect);
    }
    return &camera->element;
}
