/* Affine maps in double precision, which place one file's contents in another. */
#ifndef ORIEL_MODEL_TRANSFORM_H
#define ORIEL_MODEL_TRANSFORM_H

#include "model/point.h"

typedef struct oriel_transform {
    oriel_point axes[3]; /* where x, y and z go */
    oriel_point origin;
} oriel_transform;

static inline oriel_transform oriel_transform_identity() {
    return (oriel_transform){.axes = {oriel_xyz(1, 0, 0), oriel_xyz(0, 1, 0), oriel_xyz(0, 0, 1)}};
}

/* Turns by the quaternion (vector, scalar), which need not have unit length. */
static inline oriel_point oriel_rotate(oriel_point vector, double scalar, oriel_point point) {
    const oriel_point turn =
        oriel_cross(vector, oriel_along(oriel_cross(vector, point), point, scalar));
    return oriel_along(point, turn, 2 / (oriel_dot(vector, vector) + scalar * scalar));
}

static inline oriel_point oriel_transform_direction(const oriel_transform *map, oriel_point step) {
    return oriel_along(oriel_along(oriel_scale(map->axes[0], step.x), map->axes[1], step.y),
                       map->axes[2], step.z);
}

static inline oriel_point oriel_transform_point(const oriel_transform *map, oriel_point point) {
    return oriel_add(oriel_transform_direction(map, point), map->origin);
}

/* First `inner`, then `outer`. */
static inline oriel_transform oriel_transform_compose(const oriel_transform *outer,
                                                      const oriel_transform *inner) {
    oriel_transform both = {.origin = oriel_transform_point(outer, inner->origin)};
    for (int axis = 0; axis < 3; axis++) {
        both.axes[axis] = oriel_transform_direction(outer, inner->axes[axis]);
    }
    return both;
}

/* Whether it turns anticlockwise into clockwise. */
static inline bool oriel_transform_mirrors(const oriel_transform *map) {
    return oriel_dot(oriel_cross(map->axes[0], map->axes[1]), map->axes[2]) < 0;
}

/* Not finite if the map is singular. */
static inline oriel_transform oriel_transform_invert(const oriel_transform *map) {
    const double volume = oriel_dot(oriel_cross(map->axes[0], map->axes[1]), map->axes[2]);
    oriel_transform inverse;
    for (int row = 0; row < 3; row++) {
        const oriel_point across = oriel_scale(
            oriel_cross(map->axes[(row + 1) % 3], map->axes[(row + 2) % 3]), 1 / volume);
        for (int column = 0; column < 3; column++) {
            inverse.axes[column].at[row] = across.at[column];
        }
        inverse.origin.at[row] = -oriel_dot(across, map->origin);
    }
    return inverse;
}

/* Multiplies each point's distance from a plane, whose normal has unit length. By -1 it reflects.
 */
static inline oriel_transform oriel_transform_stretch(oriel_halfspace plane, double factor) {
    oriel_transform map = oriel_transform_identity();
    for (int axis = 0; axis < 3; axis++) {
        map.axes[axis] =
            oriel_along(map.axes[axis], plane.normal, (factor - 1) * plane.normal.at[axis]);
    }
    map.origin = oriel_scale(plane.normal, (factor - 1) * plane.offset);
    return map;
}

#endif
