#include "model/move_shape.h"

#include "model/forms.h"
#include "model/limits.h"
#include "model/tolerance.h"

oriel_move oriel_move_by(oriel_arena *arena, oriel_transform map) {
    oriel_move move = {arena, map, .least_stretch = HUGE_VAL};
    for (int axis = 0; axis < 3; axis++) {
        oriel_point *edge = &move.map.axes[axis];
        const double length = oriel_length(*edge);
        /* A quarter turn is then exact, so that boxes stay boxes and walls still meet. */
        for (int i = 0; i < 3; i++) {
            edge->at[i] = fabs(edge->at[i]) > ORIEL_ROUNDING_SHARE * length ? edge->at[i] : 0;
        }
        move.most_stretch = fmax(move.most_stretch, length);
        move.least_stretch = fmin(move.least_stretch, length);
    }
    return move;
}

bool oriel_move_keeps_form(const oriel_move *move) {
    return move->most_stretch <= move->least_stretch * (1 + ORIEL_ROUNDING_SHARE);
}

static double checked(oriel_move *move, double value) {
    move->too_far |= !(fabs(value) <= ORIEL_LIMIT_COORDINATE);
    return value;
}

oriel_point oriel_move_point(oriel_move *move, oriel_point point) {
    point = oriel_transform_point(&move->map, point);
    return oriel_xyz(checked(move, point.x), checked(move, point.y), checked(move, point.z));
}

oriel_point oriel_move_direction(const oriel_move *move, oriel_point direction) {
    return oriel_normalize(oriel_transform_direction(&move->map, direction));
}

/* A mirror image reverses them, so that they still run anticlockwise around the same side. */
static const oriel_point *move_points(oriel_move *move, const oriel_point *points, uint32_t count) {
    const bool reverse = oriel_transform_mirrors(&move->map);
    oriel_point *moved = ORIEL_NEW(move->arena, oriel_point, count);
    for (uint32_t i = 0; i < count; i++) {
        moved[reverse ? count - 1 - i : i] = oriel_move_point(move, points[i]);
    }
    return moved;
}

static oriel_shape move_prism(oriel_move *move, oriel_polygon bottom, oriel_point rise) {
    oriel_move_point(move, oriel_add(bottom.points[0], rise));
    return (oriel_shape){ORIEL_SHAPE_PRISM, bottom.count,
                         .prism = {move_points(move, bottom.points, bottom.count),
                                   oriel_transform_direction(&move->map, rise)}};
}

/* False if the box is sheared, and so no box any more. */
static bool move_turned_box(oriel_move *move, oriel_turned_box *box) {
    box->center = oriel_move_point(move, box->center);
    for (int axis = 0; axis < 3; axis++) {
        const oriel_point edge = oriel_transform_direction(&move->map, box->axes[axis]);
        box->size.at[axis] = checked(move, box->size.at[axis] * oriel_length(edge));
        box->axes[axis] = oriel_normalize(edge);
    }
    bool square = true;
    for (int axis = 0; axis < 3; axis++) {
        square &=
            fabs(oriel_dot(box->axes[axis], box->axes[(axis + 1) % 3])) < ORIEL_ROUNDING_SHARE;
    }
    return square;
}

static oriel_shape keep_box(oriel_move *move, const oriel_turned_box *box) {
    return (oriel_shape){ORIEL_SHAPE_TURNED_BOX,
                         .turned_box = oriel_arena_copy(move->arena, box, 1, sizeof *box)};
}

static oriel_shape move_any_box(oriel_move *move, const oriel_turned_box *box) {
    oriel_turned_box moved = *box;
    if (move_turned_box(move, &moved)) {
        return keep_box(move, &moved);
    }
    const int thin = oriel_box_normal_axis(box, oriel_xyz(0, 0, 0));
    const oriel_point rise = oriel_scale(box->axes[thin], box->size.at[thin]);
    moved = *box;
    moved.center = oriel_along(box->center, rise, -0.5);
    const oriel_polygon bottom = oriel_box_middle(move->arena, &moved, thin);
    if (box->size.at[thin] == 0) {
        return (oriel_shape){ORIEL_SHAPE_POLYGON, 4, .points = move_points(move, bottom.points, 4)};
    }
    return move_prism(move, bottom, rise);
}

bool oriel_move_keeps_axes(const oriel_move *move) {
    int zeros = 0;
    for (int i = 0; i < 9; i++) {
        zeros += move->map.axes[i / 3].at[i % 3] == 0;
    }
    return zeros == 6;
}

static oriel_shape move_box(oriel_move *move, const oriel_shape *shape) {
    if (shape->kind == ORIEL_SHAPE_BOX && oriel_move_keeps_axes(move)) {
        const oriel_point corner = oriel_move_point(move, shape->box.min);
        return (oriel_shape){ORIEL_SHAPE_BOX,
                             .box = oriel_bounds_add((oriel_bounds){corner, corner},
                                                     oriel_move_point(move, shape->box.max))};
    }
    const oriel_turned_box box = oriel_as_turned_box(shape);
    return move_any_box(move, &box);
}

static oriel_shape move_sphere(oriel_move *move, oriel_point center, double radius) {
    if (oriel_move_keeps_form(move)) {
        return (oriel_shape){
            ORIEL_SHAPE_SPHERE,
            .sphere = {oriel_move_point(move, center), checked(move, radius * move->most_stretch)}};
    }
    const oriel_shape around = {ORIEL_SHAPE_BOX,
                                .box = oriel_bounds_grow((oriel_bounds){center, center}, radius)};
    return move_box(move, &around);
}

static oriel_shape move_planes(oriel_move *move, const oriel_shape *shape) {
    oriel_halfspace *planes = ORIEL_NEW(move->arena, oriel_halfspace, shape->count);
    for (uint32_t i = 0; i < shape->count; i++) {
        oriel_halfspace plane = {.offset = shape->planes[i].offset};
        for (int axis = 0; axis < 3; axis++) {
            const oriel_point edge = move->map.axes[axis];
            plane.normal = oriel_along(plane.normal, edge,
                                       shape->planes[i].normal.at[axis] / oriel_dot(edge, edge));
        }
        plane.offset -= oriel_dot(plane.normal, move->map.origin);
        planes[i] = oriel_halfspace_normalize(plane);
        move->too_far |= !isfinite(planes[i].offset);
    }
    return (oriel_shape){ORIEL_SHAPE_PLANES, shape->count, .planes = planes};
}

static oriel_shape move_parts(oriel_move *move, const oriel_shape *shape) {
    oriel_shape *parts = ORIEL_NEW(move->arena, oriel_shape, shape->count);
    for (uint32_t i = 0; i < shape->count; i++) {
        parts[i] = oriel_move_shape(move, &shape->parts[i]);
    }
    return (oriel_shape){ORIEL_SHAPE_PARTS, shape->count, .parts = parts};
}

oriel_shape oriel_move_shape(oriel_move *move, const oriel_shape *shape) {
    switch (shape->kind) {
    case ORIEL_SHAPE_BOX:
    case ORIEL_SHAPE_TURNED_BOX:
        return move_box(move, shape);
    case ORIEL_SHAPE_SPHERE:
        return move_sphere(move, shape->sphere.center, shape->sphere.radius);
    case ORIEL_SHAPE_PRISM:
        return move_prism(move, (oriel_polygon){shape->prism.outline, shape->count},
                          shape->prism.rise);
    case ORIEL_SHAPE_HULL:
    case ORIEL_SHAPE_POLYGON:
        return (oriel_shape){shape->kind, shape->count,
                             .points = move_points(move, shape->points, shape->count)};
    case ORIEL_SHAPE_PLANES:
        return move_planes(move, shape);
    case ORIEL_SHAPE_PARTS:
        return move_parts(move, shape);
    default:
        return *shape;
    }
}

oriel_shape oriel_move_sheet(oriel_move *move, const oriel_shape *shape, oriel_point facing) {
    if (shape->kind != ORIEL_SHAPE_BOX && shape->kind != ORIEL_SHAPE_TURNED_BOX) {
        return oriel_move_shape(move, shape);
    }
    oriel_turned_box box = oriel_as_turned_box(shape);
    oriel_turned_box moved = box;
    const int axis = oriel_box_normal_axis(&box, facing);
    if (move_turned_box(move, &moved) &&
        oriel_box_normal_axis(&moved, oriel_move_direction(move, facing)) == axis) {
        if (oriel_transform_mirrors(&move->map)) {
            moved.axes[(axis + 1) % 3] = oriel_scale(moved.axes[(axis + 1) % 3], -1);
        }
        return keep_box(move, &moved);
    }
    /* Stretched so far that another axis is the thinnest, or sheared. */
    const double side = oriel_dot(facing, box.axes[axis]);
    box.center =
        oriel_along(box.center, box.axes[axis], ((side > 0) - (side < 0)) * box.size.at[axis] / 2);
    const oriel_polygon face = oriel_box_middle(move->arena, &box, axis);
    return (oriel_shape){ORIEL_SHAPE_POLYGON, 4, .points = move_points(move, face.points, 4)};
}
