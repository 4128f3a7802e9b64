#include "formats/json/reader.h"

static oriel_point read_direction(const cJSON *node) {
    return oriel_normalize(oriel_json_point(node));
}

static oriel_element *read_cell(oriel_json_reader *reader, const oriel_json_fields *fields) {
    oriel_model_cell *cell = oriel_model_add_cell(reader->model);
    cell->exterior = oriel_json_flag_or(fields->values[ORIEL_KEY_EXTERIOR], false);
    cell->element.shape =
        oriel_json_read_shape(reader, fields, ORIEL_IN_CELL,
                              cell->exterior || (fields->given[ORIEL_KEY_EXTERIOR] &&
                                                 !fields->values[ORIEL_KEY_EXTERIOR]));
    return &cell->element;
}

static oriel_element *read_portal(oriel_json_reader *reader, const oriel_json_fields *fields) {
    const cJSON *const *values = fields->values;
    oriel_model_portal *portal = oriel_model_add_portal(reader->model);
    portal->element.shape = oriel_json_read_shape(reader, fields, ORIEL_IN_PORTAL,
                                                  fields->given[ORIEL_KEY_PORTAL_CELLS]);
    const cJSON *cells = values[ORIEL_KEY_PORTAL_CELLS];
    if (cells) {
        portal->cells[0] = oriel_json_refer(reader, cells->child, ORIEL_CELL);
        portal->cells[1] = oriel_json_refer(reader, cells->child->next, ORIEL_CELL);
    }
    portal->facing = read_direction(values[ORIEL_KEY_FACING]);
    portal->layers = oriel_json_whole_or(values[ORIEL_KEY_LAYERS], portal->layers);
    portal->open = oriel_json_flag_or(values[ORIEL_KEY_OPEN], portal->open);
    portal->one_way = oriel_json_flag_or(values[ORIEL_KEY_ONE_WAY], portal->one_way);
    portal->flush = oriel_json_flag_or(values[ORIEL_KEY_FLUSH], portal->flush);
    portal->bend = oriel_json_read_bend(reader, fields);
    return &portal->element;
}

static oriel_element *read_mirror(oriel_json_reader *reader, const oriel_json_fields *fields) {
    oriel_model_mirror *mirror = oriel_model_add_mirror(reader->model);
    mirror->element.shape = oriel_json_read_shape(reader, fields, ORIEL_IN_MIRROR, false);
    mirror->cell = oriel_json_refer(reader, fields->values[ORIEL_KEY_CELL], ORIEL_CELL);
    mirror->facing = read_direction(fields->values[ORIEL_KEY_FACING]);
    return &mirror->element;
}

static oriel_element *read_antiportal(oriel_json_reader *reader, const oriel_json_fields *fields) {
    oriel_model_antiportal *antiportal = oriel_model_add_antiportal(reader->model);
    antiportal->element.shape = oriel_json_read_shape(reader, fields, ORIEL_IN_ANTIPORTAL, false);
    antiportal->enabled =
        oriel_json_flag_or(fields->values[ORIEL_KEY_ENABLED], antiportal->enabled);
    return &antiportal->element;
}

static oriel_element *read_object(oriel_json_reader *reader, const oriel_json_fields *fields) {
    const cJSON *const *values = fields->values;
    oriel_model_object *object = oriel_model_add_object(reader->model);
    object->element.shape = oriel_json_read_shape(reader, fields, ORIEL_IN_OBJECT, false);
    object->cells = oriel_json_refer_all(reader, values[ORIEL_KEY_OBJECT_CELLS], ORIEL_CELL);
    object->layers = oriel_json_whole_or(values[ORIEL_KEY_LAYERS], object->layers);
    object->always_visible = oriel_json_flag_or(values[ORIEL_KEY_ALWAYS_VISIBLE], false);
    object->moving = oriel_json_flag_or(values[ORIEL_KEY_MOVING], object->moving);
    return &object->element;
}

static oriel_element *read_light(oriel_json_reader *reader, const oriel_json_fields *fields) {
    const bool *given = fields->given;
    const bool sun = given[ORIEL_KEY_DIRECTION] && !given[ORIEL_KEY_POSITION] &&
                     !given[ORIEL_KEY_LIGHT_RADIUS] && !given[ORIEL_KEY_ANGLE];
    if (!sun) {
        oriel_json_require(reader, fields, ORIEL_KEY_POSITION);
        oriel_json_require(reader, fields, ORIEL_KEY_LIGHT_RADIUS);
    }
    if (!sun && (given[ORIEL_KEY_DIRECTION] || given[ORIEL_KEY_ANGLE])) {
        oriel_json_require(reader, fields, ORIEL_KEY_DIRECTION);
        oriel_json_require(reader, fields, ORIEL_KEY_ANGLE);
    }
    const cJSON *const *values = fields->values;
    oriel_model_light *light = oriel_model_add_light(reader->model);
    light->position = oriel_json_point(values[ORIEL_KEY_POSITION]);
    light->radius = oriel_json_number_or(values[ORIEL_KEY_LIGHT_RADIUS], 0);
    light->direction = read_direction(values[ORIEL_KEY_DIRECTION]);
    light->angle = oriel_json_number_or(values[ORIEL_KEY_ANGLE], 0);
    light->layers = oriel_json_whole_or(values[ORIEL_KEY_LAYERS], light->layers);
    light->shadows = oriel_json_flag_or(values[ORIEL_KEY_SHADOWS], light->shadows);
    return &light->element;
}

oriel_element *oriel_json_read_element(oriel_json_reader *reader, const oriel_json_fields *fields) {
    static oriel_element *(*const readers[])(oriel_json_reader *, const oriel_json_fields *) = {
        [ORIEL_IN_CELL] = read_cell,
        [ORIEL_IN_PORTAL] = read_portal,
        [ORIEL_IN_MIRROR] = read_mirror,
        [ORIEL_IN_ANTIPORTAL] = read_antiportal,
        [ORIEL_IN_OBJECT] = read_object,
        [ORIEL_IN_LIGHT] = read_light,
        [ORIEL_IN_CAMERA] = oriel_json_read_camera,
    };
    return readers[reader->list](reader, fields);
}
