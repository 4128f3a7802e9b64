#include "model/forms.h"

#include "model/transform.h"

/* A sphere's hull has this many corners. With more, it would have too many edges to hide anything.
 */
constexpr int SPHERE_CORNERS = 20;

oriel_turned_box oriel_as_turned_box(const oriel_shape *shape) {
    if (shape->kind == ORIEL_SHAPE_TURNED_BOX) {
        return *shape->turned_box;
    }
    return (oriel_turned_box){oriel_bounds_center(shape->box),
                              {oriel_xyz(1, 0, 0), oriel_xyz(0, 1, 0), oriel_xyz(0, 0, 1)},
                              oriel_subtract(shape->box.max, shape->box.min)};
}

int oriel_box_normal_axis(const oriel_turned_box *box, oriel_point across) {
    const bool any = oriel_length(across) == 0;
    int best = 0;
    double most = -1;
    for (int axis = 0; axis < 3; axis++) {
        const double area = box->size.at[(axis + 1) % 3] * box->size.at[(axis + 2) % 3];
        const double shown = any ? area : area * fabs(oriel_dot(box->axes[axis], across));
        if (shown > most) {
            best = axis;
            most = shown;
        }
    }
    return best;
}

oriel_polygon oriel_box_middle(oriel_arena *arena, const oriel_turned_box *box, int axis) {
    const int u = (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    oriel_point *corners = ORIEL_NEW(arena, oriel_point, 4);
    for (int i = 0; i < 4; i++) {
        const double along_u = box->size.at[u] / (i == 1 || i == 2 ? 2 : -2);
        const double along_v = box->size.at[v] / (i >= 2 ? 2 : -2);
        corners[i] =
            oriel_along(oriel_along(box->center, box->axes[u], along_u), box->axes[v], along_v);
    }
    return (oriel_polygon){corners, 4};
}

/* The corners follow a spiral that turns by the golden angle, which spreads them evenly. */
static oriel_shape hull_in_sphere(oriel_arena *arena, oriel_point center, double radius) {
    oriel_point *corners = ORIEL_NEW(arena, oriel_point, SPHERE_CORNERS);
    for (int i = 0; i < SPHERE_CORNERS; i++) {
        const double height = (2.0 * i + 1) / SPHERE_CORNERS - 1;
        const double width = sqrt(1 - height * height);
        const double turn = i * M_PI * (3 - sqrt(5));
        corners[i] =
            oriel_along(center, oriel_xyz(width * cos(turn), height, width * sin(turn)), radius);
    }
    return (oriel_shape){ORIEL_SHAPE_HULL, SPHERE_CORNERS, .points = corners};
}

oriel_shape oriel_shape_inscribe(oriel_arena *arena, oriel_shape shape) {
    if (shape.kind == ORIEL_SHAPE_SPHERE) {
        return hull_in_sphere(arena, shape.sphere.center, shape.sphere.radius);
    }
    if (shape.kind == ORIEL_SHAPE_PARTS) {
        oriel_shape *parts = ORIEL_NEW(arena, oriel_shape, shape.count);
        for (uint32_t i = 0; i < shape.count; i++) {
            parts[i] = oriel_shape_inscribe(arena, shape.parts[i]);
        }
        shape.parts = parts;
    }
    return shape;
}

oriel_shape oriel_centered_box(oriel_arena *arena, oriel_point center, oriel_point size,
                               oriel_point xyz, double w) {
    if (oriel_length(xyz) == 0) {
        return (oriel_shape){ORIEL_SHAPE_BOX, .box = {oriel_along(center, size, -0.5),
                                                      oriel_along(center, size, 0.5)}};
    }
    oriel_turned_box *box = ORIEL_NEW(arena, oriel_turned_box, 1);
    *box = (oriel_turned_box){center, .size = size};
    for (int axis = 0; axis < 3; axis++) {
        box->axes[axis] = oriel_rotate(xyz, w, oriel_xyz(axis == 0, axis == 1, axis == 2));
    }
    return (oriel_shape){ORIEL_SHAPE_TURNED_BOX, .turned_box = box};
}

oriel_shape oriel_prism_on_plan(oriel_point *plan, uint32_t count, uint32_t up_axis, double bottom,
                                double top) {
    for (uint32_t i = 0; i < count; i++) {
        plan[i].z = plan[i].y;
        plan[i].at[up_axis] = bottom;
    }
    oriel_shape shape = {ORIEL_SHAPE_PRISM, count, .prism.outline = plan};
    shape.prism.rise.at[up_axis] = top - bottom;
    return shape;
}
