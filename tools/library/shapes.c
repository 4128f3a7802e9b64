#include "library/intake.h"
#include "model/forms.h"
#include "model/limits.h"

#include <float.h>

static const oriel_shape no_shape = {.kind = ORIEL_SHAPE_NONE};

static bool are_coordinates(oriel_intake *in, const char *field, const double *all, size_t count) {
    return oriel_intake_numbers(in, field, all, count, -ORIEL_LIMIT_COORDINATE,
                                ORIEL_LIMIT_COORDINATE);
}

static bool are_in_order(oriel_intake *in, const char *field, const double *low, const double *high,
                         size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (low[i] > high[i]) {
            return oriel_intake_refuse(in, "inverted-shape", field, "is above the other end",
                                       "swap the two numbers");
        }
    }
    return true;
}

static oriel_point point_at(const double *xyz) {
    return oriel_xyz(xyz[0], xyz[1], xyz[2]);
}

static oriel_shape take_box(oriel_intake *in, const oriel_shape_def *def) {
    const bool sound = are_coordinates(in, "min", def->min, 3) &&
                       are_coordinates(in, "max", def->max, 3) &&
                       are_in_order(in, "min", def->min, def->max, 3);
    return sound ? (oriel_shape){ORIEL_SHAPE_BOX, .box = {point_at(def->min), point_at(def->max)}}
                 : no_shape;
}

static oriel_shape take_turned_box(oriel_intake *in, const oriel_shape_def *def) {
    if (!are_coordinates(in, "center", def->center, 3) ||
        !are_coordinates(in, "rotation", def->rotation, 4) ||
        !oriel_intake_numbers(in, "size", def->size, 3, 0, ORIEL_LIMIT_COORDINATE)) {
        return no_shape;
    }
    return oriel_centered_box(in->model->arena, point_at(def->center), point_at(def->size),
                              point_at(def->rotation), def->rotation[3]);
}

static oriel_shape take_sphere(oriel_intake *in, const oriel_shape_def *def) {
    if (!are_coordinates(in, "center", def->center, 3) ||
        !oriel_intake_numbers(in, "radius", &def->radius, 1, 0, ORIEL_LIMIT_COORDINATE)) {
        return no_shape;
    }
    return (oriel_shape){ORIEL_SHAPE_SPHERE, .sphere = {point_at(def->center), def->radius}};
}

static oriel_shape take_prism(oriel_intake *in, const oriel_shape_def *def) {
    if (!oriel_intake_list(in, "outline", def->outline, def->count, 3, ORIEL_LIMIT_PRISM_POINTS) ||
        !are_coordinates(in, "outline", def->outline, 2 * (size_t)def->count) ||
        !are_coordinates(in, "bottom", &def->bottom, 1) ||
        !are_coordinates(in, "top", &def->top, 1) ||
        !are_in_order(in, "bottom", &def->bottom, &def->top, 1)) {
        return no_shape;
    }
    oriel_point *outline = ORIEL_NEW(in->model->arena, oriel_point, def->count);
    for (uint32_t i = 0; i < def->count; i++) {
        outline[i] = oriel_xyz(def->outline[2 * i], def->outline[2 * i + 1], 0);
    }
    return oriel_prism_on_plan(outline, def->count, in->model->up_axis, def->bottom, def->top);
}

static oriel_shape take_points(oriel_intake *in, const oriel_shape_def *def) {
    const bool hull = def->form == ORIEL_FORM_HULL;
    if (!oriel_intake_list(in, "points", def->points, def->count, hull ? 1 : 3,
                           hull ? ORIEL_LIMIT_HULL_POINTS : ORIEL_LIMIT_POLYGON_POINTS) ||
        !are_coordinates(in, "points", def->points, 3 * (size_t)def->count)) {
        return no_shape;
    }
    return (oriel_shape){
        hull ? ORIEL_SHAPE_HULL : ORIEL_SHAPE_POLYGON, def->count,
        .points = oriel_arena_copy(in->model->arena, def->points, def->count, sizeof(oriel_point))};
}

static oriel_shape take_planes(oriel_intake *in, const oriel_shape_def *def) {
    if (!oriel_intake_list(in, "planes", def->planes, def->count, 1, ORIEL_LIMIT_PLANES) ||
        !oriel_intake_numbers(in, "planes", def->planes, 4 * (size_t)def->count, -FLT_MAX,
                              FLT_MAX)) {
        return no_shape;
    }
    oriel_halfspace *planes = ORIEL_NEW(in->model->arena, oriel_halfspace, def->count);
    for (uint32_t i = 0; i < def->count; i++) {
        const double *row = def->planes + 4 * i;
        const double length = oriel_length(point_at(row));
        if (length == 0) {
            oriel_intake_refuse(in, "zero-vector", "planes", "has one with no normal",
                                "a, b and c must not all be zero");
            return no_shape;
        }
        planes[i] = (oriel_halfspace){oriel_normalize(point_at(row)), row[3] / length};
    }
    return (oriel_shape){ORIEL_SHAPE_PLANES, def->count, .planes = planes};
}

static oriel_shape take_shape(oriel_intake *in, const oriel_shape_def *def, uint32_t depth);

/* The limits also end a shape that is among its own parts. */
static oriel_shape take_parts(oriel_intake *in, const oriel_shape_def *def, uint32_t depth) {
    if (depth == ORIEL_LIMIT_NESTING) {
        oriel_intake_refuse(in, "out-of-range", "parts", "are nested too deeply",
                            "put them in one list");
        return no_shape;
    }
    if (!oriel_intake_list(in, "parts", def->parts, def->count, 1,
                           ORIEL_LIMIT_PARTS - in->part_count)) {
        return no_shape;
    }
    in->part_count += def->count;
    oriel_shape *parts = ORIEL_NEW(in->model->arena, oriel_shape, def->count);
    for (uint32_t i = 0; i < def->count; i++) {
        parts[i] = take_shape(in, &def->parts[i], depth + 1);
        if (parts[i].kind == ORIEL_SHAPE_NONE) {
            return no_shape;
        }
    }
    return (oriel_shape){ORIEL_SHAPE_PARTS, def->count, .parts = parts};
}

static oriel_shape take_shape(oriel_intake *in, const oriel_shape_def *def, uint32_t depth) {
    switch (def->form) {
    case ORIEL_FORM_BOX:
        return take_box(in, def);
    case ORIEL_FORM_TURNED_BOX:
        return take_turned_box(in, def);
    case ORIEL_FORM_SPHERE:
        return take_sphere(in, def);
    case ORIEL_FORM_PRISM:
        return take_prism(in, def);
    case ORIEL_FORM_HULL:
    case ORIEL_FORM_POLYGON:
        return take_points(in, def);
    case ORIEL_FORM_PLANES:
        return take_planes(in, def);
    case ORIEL_FORM_PARTS:
        return take_parts(in, def, depth);
    default:
        oriel_intake_refuse(in, "missing-shape", "form", "names no shape",
                            "set it to ORIEL_FORM_BOX or another form");
        return no_shape;
    }
}

oriel_shape oriel_intake_shape(oriel_intake *in, const oriel_shape_def *shape) {
    in->part_count = 0;
    return take_shape(in, shape, 0);
}
