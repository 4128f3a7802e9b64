#include "formats/json/reader.h"
#include "model/forms.h"

static const oriel_shape no_shape = {.kind = ORIEL_SHAPE_NONE};

static uint32_t count_items(const cJSON *list) {
    return (uint32_t)cJSON_GetArraySize(list);
}

static double fourth_number(const cJSON *list) {
    return cJSON_GetArrayItem(list, 3)->valuedouble;
}

static oriel_shape read_corner_box(oriel_json_reader *reader, const oriel_json_fields *fields) {
    const bool has_min = oriel_json_require(reader, fields, ORIEL_KEY_MIN);
    if (!oriel_json_require(reader, fields, ORIEL_KEY_MAX) || !has_min) {
        return no_shape;
    }
    const oriel_bounds box = {oriel_json_point(fields->values[ORIEL_KEY_MIN]),
                              oriel_json_point(fields->values[ORIEL_KEY_MAX])};
    for (int axis = 0; axis < 3; axis++) {
        if (box.min.at[axis] > box.max.at[axis]) {
            oriel_json_error(reader, fields->object, "inverted-shape", "swap the two numbers",
                             "the box's \"min\" is above its \"max\" along %c", 'x' + axis);
            return no_shape;
        }
    }
    return (oriel_shape){ORIEL_SHAPE_BOX, .box = box};
}

static oriel_shape read_centered_box(oriel_json_reader *reader, const oriel_json_fields *fields) {
    const bool has_center = oriel_json_require(reader, fields, ORIEL_KEY_CENTER);
    if (!oriel_json_require(reader, fields, ORIEL_KEY_SIZE) || !has_center) {
        return no_shape;
    }
    const oriel_point center = oriel_json_point(fields->values[ORIEL_KEY_CENTER]);
    const oriel_point size = oriel_json_point(fields->values[ORIEL_KEY_SIZE]);
    const cJSON *rotation = fields->values[ORIEL_KEY_ROTATION];
    return oriel_centered_box(reader->arena, center, size, oriel_json_point(rotation),
                              rotation ? fourth_number(rotation) : 1);
}

static oriel_shape read_box(oriel_json_reader *reader, const cJSON *node) {
    oriel_json_fields fields;
    oriel_json_read_fields(reader, node, ORIEL_IN_BOX, &fields);
    const bool *given = fields.given;
    if (!given[ORIEL_KEY_CENTER] && !given[ORIEL_KEY_SIZE] && !given[ORIEL_KEY_ROTATION]) {
        return read_corner_box(reader, &fields);
    }
    if (!given[ORIEL_KEY_MIN] && !given[ORIEL_KEY_MAX]) {
        return read_centered_box(reader, &fields);
    }
    oriel_json_error(reader, node, "conflicting-keys",
                     "give \"min\" and \"max\", or \"center\", \"size\" and any \"rotation\"",
                     "the box mixes its two forms");
    return no_shape;
}

static oriel_shape read_sphere(oriel_json_reader *reader, const cJSON *node) {
    oriel_json_fields fields;
    oriel_json_read_fields(reader, node, ORIEL_IN_SPHERE, &fields);
    return (oriel_shape){ORIEL_SHAPE_SPHERE,
                         .sphere = {oriel_json_point(fields.values[ORIEL_KEY_CENTER]),
                                    oriel_json_number_or(fields.values[ORIEL_KEY_RADIUS], 0)}};
}

static oriel_point *read_points(oriel_json_reader *reader, const cJSON *list) {
    oriel_point *points = ORIEL_NEW(reader->arena, oriel_point, count_items(list));
    oriel_point *next = points;
    for (const cJSON *item = list->child; item; item = item->next) {
        *next++ = oriel_json_point(item);
    }
    return points;
}

static oriel_shape read_prism(oriel_json_reader *reader, const cJSON *node) {
    oriel_json_fields fields;
    oriel_json_read_fields(reader, node, ORIEL_IN_PRISM, &fields);
    if (fields.faulty) {
        return no_shape;
    }
    const double bottom = fields.values[ORIEL_KEY_BOTTOM]->valuedouble;
    const double top = fields.values[ORIEL_KEY_TOP]->valuedouble;
    if (bottom > top) {
        oriel_json_error(reader, node, "inverted-shape", "swap the two numbers",
                         "the prism's \"bottom\" is above its \"top\"");
        return no_shape;
    }
    const cJSON *outline = fields.values[ORIEL_KEY_OUTLINE];
    return oriel_prism_on_plan(read_points(reader, outline), count_items(outline), reader->up_axis,
                               bottom, top);
}

static oriel_shape read_planes(oriel_json_reader *reader, const cJSON *list) {
    oriel_halfspace *planes = ORIEL_NEW(reader->arena, oriel_halfspace, count_items(list));
    uint32_t count = 0;
    for (const cJSON *row = list->child; row; row = row->next) {
        const oriel_point normal = oriel_json_point(row);
        const double length = oriel_length(normal);
        if (length > 0) {
            planes[count++] =
                (oriel_halfspace){oriel_normalize(normal), fourth_number(row) / length};
        } else {
            oriel_json_error(reader, row, "zero-vector", "a, b and c must not all be zero",
                             "this plane has no normal");
        }
    }
    return (oriel_shape){ORIEL_SHAPE_PLANES, count, .planes = planes};
}

static oriel_shape read_parts(oriel_json_reader *reader, const cJSON *list) {
    /* A map compiler can leave a cell that has portals, and holds no point. */
    if (!list->child) {
        if (reader->list != ORIEL_IN_CELL) {
            oriel_json_error(reader, list, "wrong-length", "list at least one shape",
                             "\"parts\" is empty");
        }
        return no_shape;
    }
    oriel_shape *parts = ORIEL_NEW(reader->arena, oriel_shape, count_items(list));
    uint32_t count = 0;
    for (const cJSON *item = list->child; item; item = item->next) {
        oriel_json_fields fields;
        if (oriel_json_read_fields(reader, item, ORIEL_IN_PART, &fields)) {
            parts[count++] = oriel_json_read_shape(reader, &fields, ORIEL_IN_PART, false);
        }
    }
    return (oriel_shape){ORIEL_SHAPE_PARTS, count, .parts = parts};
}

static oriel_shape read_key(oriel_json_reader *reader, oriel_key key, const cJSON *node) {
    switch (key) {
    case ORIEL_KEY_BOX:
        return read_box(reader, node);
    case ORIEL_KEY_SPHERE:
        return read_sphere(reader, node);
    case ORIEL_KEY_PRISM:
        return read_prism(reader, node);
    case ORIEL_KEY_PLANES:
        return read_planes(reader, node);
    case ORIEL_KEY_PARTS:
        return read_parts(reader, node);
    case ORIEL_KEY_HULL:
    case ORIEL_KEY_POLYGON:
        return (oriel_shape){key == ORIEL_KEY_HULL ? ORIEL_SHAPE_HULL : ORIEL_SHAPE_POLYGON,
                             count_items(node), .points = read_points(reader, node)};
    default:
        return oriel_json_read_mesh(reader, node);
    }
}

static void report_missing(oriel_json_reader *reader, const cJSON *object,
                           oriel_json_context context) {
    oriel_arena *scratch = &reader->document.scratch;
    const char *fix = "give it one of";
    for (oriel_key key = ORIEL_FIRST_SHAPE_KEY; key <= ORIEL_LAST_SHAPE_KEY; key++) {
        if (oriel_json_keys[key].allowed & (1U << context)) {
            fix = oriel_arena_format(scratch, "%s%s \"%s\"", fix,
                                     key == ORIEL_FIRST_SHAPE_KEY ? "" : ",",
                                     oriel_json_keys[key].name);
        }
    }
    if (context == ORIEL_IN_CELL || context == ORIEL_IN_PORTAL) {
        fix = oriel_arena_format(scratch, "%s, or else %s", fix,
                                 context == ORIEL_IN_CELL ? "\"exterior\": true" : "\"cells\"");
    }
    oriel_json_error(reader, object, "missing-shape", fix, "%s has no shape",
                     context == ORIEL_IN_PART ? "this part" : "it");
}

oriel_shape oriel_json_read_shape(oriel_json_reader *reader, const oriel_json_fields *fields,
                                  oriel_json_context context, bool optional) {
    oriel_shape shape = no_shape;
    const char *first = nullptr;
    const uint32_t errors_before = reader->diagnostics->error_count;
    for (oriel_key key = ORIEL_FIRST_SHAPE_KEY; key <= ORIEL_LAST_SHAPE_KEY; key++) {
        const char *name = oriel_json_keys[key].name;
        if (!fields->given[key]) {
            continue;
        }
        if (first) {
            oriel_json_error(reader, fields->object, "conflicting-keys",
                             "keep one shape, or list them under \"parts\"",
                             "it has both \"%s\" and \"%s\"", first, name);
        } else {
            first = name;
        }
        if (fields->values[key]) {
            shape = read_key(reader, key, fields->values[key]);
        }
    }
    if (!first && !optional && cJSON_IsObject(fields->object)) {
        report_missing(reader, fields->object, context);
    }
    reader->doubts += reader->diagnostics->error_count > errors_before ||
                      (first && shape.kind == ORIEL_SHAPE_NONE && !fields->values[ORIEL_KEY_PARTS]);
    return shape;
}
