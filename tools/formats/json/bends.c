/* The keys of a portal that transforms, in and out. */
#include "formats/json/put.h"
#include "formats/json/reader.h"

static const oriel_key bend_keys[] = {[ORIEL_BEND_EXIT] = ORIEL_KEY_EXIT,
                                      [ORIEL_BEND_REFRACTION] = ORIEL_KEY_REFRACTION,
                                      [ORIEL_BEND_MATRIX] = ORIEL_KEY_MATRIX};

static void read_exit(oriel_json_reader *reader, const cJSON *node, oriel_bend *bend) {
    oriel_json_fields fields;
    oriel_json_read_fields(reader, node, ORIEL_IN_EXIT, &fields);
    reader->doubts += fields.faulty;
    bend->position = oriel_json_point(fields.values[ORIEL_KEY_POSITION]);
    bend->facing = oriel_normalize(oriel_json_point(fields.values[ORIEL_KEY_FACING]));
    bend->ups[1] = oriel_normalize(oriel_json_point(fields.values[ORIEL_KEY_CAMERA_UP]));
}

static oriel_transform read_matrix(const cJSON *node) {
    oriel_transform map = {};
    const cJSON *row = node->child;
    for (int axis = 0; axis < 3; axis++, row = row->next) {
        for (int column = 0; column < 4; column++) {
            oriel_point *to = column < 3 ? map.axes + column : &map.origin;
            to->at[axis] = cJSON_GetArrayItem(row, column)->valuedouble;
        }
    }
    return map;
}

oriel_bend oriel_json_read_bend(oriel_json_reader *reader, const oriel_json_fields *fields) {
    const cJSON *const *values = fields->values;
    oriel_bend bend = {.ups = {oriel_normalize(oriel_json_point(values[ORIEL_KEY_CAMERA_UP]))}};
    for (oriel_bend_kind kind = ORIEL_BEND_EXIT; kind <= ORIEL_BEND_MATRIX; kind++) {
        const cJSON *node = values[bend_keys[kind]];
        if (node && bend.kind != ORIEL_BEND_NONE) {
            oriel_json_error(reader, node, "two-transforms", "keep one of them",
                             "it has both \"%s\" and \"%s\"",
                             oriel_json_keys[bend_keys[bend.kind]].name, node->string);
        } else if (node) {
            bend.kind = kind;
        }
    }
    if (bend.kind == ORIEL_BEND_EXIT) {
        read_exit(reader, values[ORIEL_KEY_EXIT], &bend);
    } else if (bend.kind == ORIEL_BEND_MATRIX) {
        bend.matrix = read_matrix(values[ORIEL_KEY_MATRIX]);
    }
    bend.refraction = oriel_json_number_or(values[ORIEL_KEY_REFRACTION], 1);
    return bend;
}

void oriel_json_put_bend(cJSON *portal, const oriel_bend *bend) {
    if (bend->kind == ORIEL_BEND_EXIT) {
        oriel_json_put_direction(portal, ORIEL_KEY_CAMERA_UP, bend->ups[0]);
        cJSON *exit = oriel_json_put(portal, ORIEL_KEY_EXIT, cJSON_CreateObject());
        oriel_json_put_point(exit, ORIEL_KEY_POSITION, bend->position.at);
        oriel_json_put_direction(exit, ORIEL_KEY_FACING, bend->facing);
        oriel_json_put_direction(exit, ORIEL_KEY_CAMERA_UP, bend->ups[1]);
    } else if (bend->kind == ORIEL_BEND_REFRACTION) {
        oriel_json_put(portal, ORIEL_KEY_REFRACTION, oriel_json_number(bend->refraction));
    } else if (bend->kind == ORIEL_BEND_MATRIX) {
        const oriel_point *axes = bend->matrix.axes;
        cJSON *rows = oriel_json_put(portal, ORIEL_KEY_MATRIX, cJSON_CreateArray());
        for (int i = 0; i < 3; i++) {
            const double row[4] = {axes[0].at[i], axes[1].at[i], axes[2].at[i],
                                   bend->matrix.origin.at[i]};
            oriel_json_append(rows, oriel_json_numbers(row, 4));
        }
    }
}
