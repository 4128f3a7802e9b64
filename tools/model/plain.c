#include "model/plain.h"

#include "model/solid.h"
#include "model/tolerance.h"

constexpr int BOX_FACES = 6;

double oriel_round_decimal(double value, double step) {
    const double digits = step > 0 ? -floor(log10(step)) : HUGE_VAL;
    const double power = pow(10, fabs(digits));
    const double rounded = digits > 0 ? round(value * power) / power : round(value / power) * power;
    /* Adding zero turns -0 into 0. */
    return isfinite(rounded) ? rounded + 0.0 : value;
}

oriel_point oriel_round_point(oriel_point point, double step) {
    return oriel_xyz(oriel_round_decimal(point.x, step), oriel_round_decimal(point.y, step),
                     oriel_round_decimal(point.z, step));
}

static bool is_zero(double component) {
    return fabs(component) <= ORIEL_ROUNDING_SHARE;
}

static bool is_along(oriel_point direction, uint32_t axis) {
    direction = oriel_normalize(direction);
    return is_zero(direction.at[(axis + 1) % 3]) && is_zero(direction.at[(axis + 2) % 3]);
}

static oriel_shape prism_on(oriel_arena *arena, oriel_polygon base, oriel_bounds box,
                            uint32_t up_axis, double step) {
    oriel_point *outline = ORIEL_NEW(arena, oriel_point, base.count);
    for (uint32_t i = 0; i < base.count; i++) {
        outline[i] = oriel_round_point(base.points[i], step);
        outline[i].at[up_axis] = box.min.at[up_axis];
    }
    oriel_shape prism = {ORIEL_SHAPE_PRISM, base.count, .prism.outline = outline};
    prism.prism.rise.at[up_axis] = box.max.at[up_axis] - box.min.at[up_axis];
    return prism;
}

/* No shape if the solid is neither a box nor an upright prism. */
static oriel_shape recognise(oriel_arena *arena, oriel_solid solid, uint32_t up_axis) {
    uint32_t square = 0;
    uint32_t upright = 0;
    uint32_t level = 0;
    oriel_polygon base = {};
    for (uint32_t i = 0; i < solid.face_count; i++) {
        const oriel_point normal = solid.faces[i].plane.normal;
        square += is_along(normal, 0) || is_along(normal, 1) || is_along(normal, 2);
        upright += is_zero(normal.at[up_axis]);
        if (is_along(normal, up_axis)) {
            level++;
            base = solid.faces[i].polygon;
        }
    }
    const double step = oriel_rounding(solid.bounds);
    const oriel_bounds box = {oriel_round_point(solid.bounds.min, step),
                              oriel_round_point(solid.bounds.max, step)};
    if (square == BOX_FACES && solid.face_count == BOX_FACES) {
        return (oriel_shape){ORIEL_SHAPE_BOX, .box = box};
    }
    if (level == 2 && level + upright == solid.face_count) {
        return prism_on(arena, base, box, up_axis, step);
    }
    return (oriel_shape){.kind = ORIEL_SHAPE_NONE};
}

static oriel_shape plain_convex(oriel_arena *arena, const oriel_shape *shape, uint32_t up_axis) {
    oriel_arena scratch = {.on_failure = arena->on_failure};
    oriel_solids solids = {};
    oriel_shape plain = {.kind = ORIEL_SHAPE_NONE};
    if (oriel_shape_solids(&scratch, shape, &solids) == ORIEL_SOLID_OK) {
        plain = recognise(arena, solids.items[0], up_axis);
    }
    oriel_arena_clear(&scratch);
    return plain.kind == ORIEL_SHAPE_NONE ? *shape : plain;
}

static oriel_shape plain_parts(oriel_arena *arena, const oriel_shape *shape, uint32_t up_axis) {
    oriel_shape *parts = ORIEL_NEW(arena, oriel_shape, shape->count);
    for (uint32_t i = 0; i < shape->count; i++) {
        parts[i] = oriel_shape_plain(arena, &shape->parts[i], up_axis);
    }
    return shape->count == 1 ? parts[0]
                             : (oriel_shape){ORIEL_SHAPE_PARTS, shape->count, .parts = parts};
}

/* A prism that leans, as the hull of each convex piece of its outline. */
static oriel_shape leaning_prism(oriel_arena *arena, const oriel_shape *shape, uint32_t up_axis) {
    const oriel_polygon outline = {shape->prism.outline, shape->count};
    oriel_polygons pieces = {};
    if (!oriel_polygon_split(arena, outline, UINT32_MAX, &pieces)) {
        pieces.count = 0;
        *ORIEL_PUSH(arena, pieces) = outline;
    }
    oriel_shape *parts = ORIEL_NEW(arena, oriel_shape, pieces.count);
    for (uint32_t i = 0; i < pieces.count; i++) {
        const oriel_polygon piece = pieces.items[i];
        oriel_point *points = ORIEL_NEW(arena, oriel_point, 2 * (size_t)piece.count);
        for (uint32_t j = 0; j < piece.count; j++) {
            points[j] = piece.points[j];
            points[piece.count + j] = oriel_add(piece.points[j], shape->prism.rise);
        }
        parts[i] = (oriel_shape){ORIEL_SHAPE_HULL, 2 * piece.count, .points = points};
    }
    return plain_parts(arena, &(oriel_shape){ORIEL_SHAPE_PARTS, pieces.count, .parts = parts},
                       up_axis);
}

static bool stands_upright(const oriel_shape *prism, uint32_t up_axis) {
    const oriel_bounds base =
        oriel_polygon_bounds((oriel_polygon){prism->prism.outline, prism->count});
    return is_along(prism->prism.rise, up_axis) &&
           base.max.at[up_axis] - base.min.at[up_axis] <= oriel_rounding(base);
}

oriel_shape oriel_shape_plain(oriel_arena *arena, const oriel_shape *shape, uint32_t up_axis) {
    switch (shape->kind) {
    case ORIEL_SHAPE_HULL:
    case ORIEL_SHAPE_PLANES:
        return plain_convex(arena, shape, up_axis);
    case ORIEL_SHAPE_PARTS:
        return plain_parts(arena, shape, up_axis);
    case ORIEL_SHAPE_PRISM:
        return stands_upright(shape, up_axis) ? *shape : leaning_prism(arena, shape, up_axis);
    default:
        return *shape;
    }
}
