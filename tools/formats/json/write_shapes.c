#include "formats/json/put.h"
#include "formats/json/write.h"
#include "model/plain.h"
#include "model/tolerance.h"

static void put_box(cJSON *element, oriel_bounds bounds) {
    cJSON *box = oriel_json_put(element, ORIEL_KEY_BOX, cJSON_CreateObject());
    oriel_json_put_point(box, ORIEL_KEY_MIN, bounds.min.at);
    oriel_json_put_point(box, ORIEL_KEY_MAX, bounds.max.at);
}

/* Each row is the quaternion times four times one of its components, and the row of the largest
 * is the most precise. A box is the same box whichever way its third axis points. */
static cJSON *rotation_of(const oriel_turned_box *box) {
    const oriel_point a = box->axes[0];
    const oriel_point b = box->axes[1];
    const oriel_point c = oriel_cross(a, b);
    double rows[4][4] = {{1 + a.x - b.y - c.z, a.y + b.x, c.x + a.z, b.z - c.y},
                         {a.y + b.x, 1 - a.x + b.y - c.z, b.z + c.y, c.x - a.z},
                         {c.x + a.z, b.z + c.y, 1 - a.x - b.y + c.z, a.y - b.x},
                         {b.z - c.y, c.x - a.z, a.y - b.x, 1 + a.x + b.y + c.z}};
    int best = 0;
    for (int i = 1; i < 4; i++) {
        best = rows[i][i] > rows[best][best] ? i : best;
    }
    const double length = 2 * sqrt(rows[best][best]);
    for (int i = 0; i < 4; i++) {
        rows[best][i] /= length;
    }
    return oriel_json_numbers(rows[best], 4);
}

static void put_turned_box(cJSON *element, const oriel_turned_box *turned) {
    cJSON *box = oriel_json_put(element, ORIEL_KEY_BOX, cJSON_CreateObject());
    oriel_json_put_point(box, ORIEL_KEY_CENTER, turned->center.at);
    oriel_json_put_point(box, ORIEL_KEY_SIZE, turned->size.at);
    oriel_json_put(box, ORIEL_KEY_ROTATION, rotation_of(turned));
}

static void put_sphere(cJSON *element, const oriel_shape *shape) {
    cJSON *sphere = oriel_json_put(element, ORIEL_KEY_SPHERE, cJSON_CreateObject());
    oriel_json_put_point(sphere, ORIEL_KEY_CENTER, shape->sphere.center.at);
    oriel_json_put(sphere, ORIEL_KEY_RADIUS, oriel_json_number(shape->sphere.radius));
}

static void put_prism(cJSON *element, const oriel_shape *shape, uint32_t up_axis) {
    cJSON *prism = oriel_json_put(element, ORIEL_KEY_PRISM, cJSON_CreateObject());
    cJSON *outline = oriel_json_put(prism, ORIEL_KEY_OUTLINE, cJSON_CreateArray());
    for (uint32_t i = 0; i < shape->count; i++) {
        const oriel_point point = shape->prism.outline[i];
        oriel_json_append(outline,
                          oriel_json_numbers((double[]){point.x, point.at[3 - up_axis]}, 2));
    }
    const double base = shape->prism.outline[0].at[up_axis];
    const double rise = shape->prism.rise.at[up_axis];
    /* The sum may be a rounding error away from the short number that gave this rise. */
    const double tidy = oriel_round_decimal(base + rise, fabs(rise) * ORIEL_ROUNDING_SHARE);
    const double other = tidy - base == rise ? tidy : base + rise;
    oriel_json_put(prism, ORIEL_KEY_BOTTOM, oriel_json_number(fmin(base, other)));
    oriel_json_put(prism, ORIEL_KEY_TOP, oriel_json_number(fmax(base, other)));
}

static void put_points(cJSON *element, oriel_key key, const oriel_shape *shape) {
    cJSON *list = oriel_json_put(element, key, cJSON_CreateArray());
    for (uint32_t i = 0; i < shape->count; i++) {
        oriel_json_append(list, oriel_json_numbers(shape->points[i].at, 3));
    }
}

static void put_planes(cJSON *element, const oriel_shape *shape) {
    cJSON *list = oriel_json_put(element, ORIEL_KEY_PLANES, cJSON_CreateArray());
    for (uint32_t i = 0; i < shape->count; i++) {
        const oriel_halfspace plane = shape->planes[i];
        const double row[] = {plane.normal.x, plane.normal.y, plane.normal.z, plane.offset};
        oriel_json_append(list, oriel_json_numbers(row, 4));
    }
}

static void put_shape(cJSON *element, const oriel_shape *shape, uint32_t up_axis) {
    switch (shape->kind) {
    case ORIEL_SHAPE_BOX:
        put_box(element, shape->box);
        break;
    case ORIEL_SHAPE_TURNED_BOX:
        put_turned_box(element, shape->turned_box);
        break;
    case ORIEL_SHAPE_SPHERE:
        put_sphere(element, shape);
        break;
    case ORIEL_SHAPE_PRISM:
        put_prism(element, shape, up_axis);
        break;
    case ORIEL_SHAPE_HULL:
        put_points(element, ORIEL_KEY_HULL, shape);
        break;
    case ORIEL_SHAPE_POLYGON:
        put_points(element, ORIEL_KEY_POLYGON, shape);
        break;
    case ORIEL_SHAPE_PLANES:
        put_planes(element, shape);
        break;
    case ORIEL_SHAPE_PARTS: {
        cJSON *list = oriel_json_put(element, ORIEL_KEY_PARTS, cJSON_CreateArray());
        for (uint32_t i = 0; i < shape->count; i++) {
            put_shape(oriel_json_append(list, cJSON_CreateObject()), &shape->parts[i], up_axis);
        }
        break;
    }
    default:
        break;
    }
}

void oriel_json_write_shape(cJSON *element, const oriel_shape *shape, uint32_t up_axis) {
    oriel_arena scratch = {};
    const oriel_shape plain = oriel_shape_plain(&scratch, shape, up_axis);
    put_shape(element, &plain, up_axis);
    oriel_arena_clear(&scratch);
}
