/* Points, planes and bounds in double precision, which cglm does not have. */
#ifndef ORIEL_MODEL_POINT_H
#define ORIEL_MODEL_POINT_H

#include <math.h>

typedef union oriel_point {
    struct {
        double x, y, z;
    };
    double at[3];
} oriel_point;

/* Inside is where dot(normal, p) + offset <= 0. */
typedef struct oriel_halfspace {
    oriel_point normal;
    double offset;
} oriel_halfspace;

typedef struct oriel_bounds {
    oriel_point min;
    oriel_point max;
} oriel_bounds;

static inline oriel_point oriel_xyz(double x, double y, double z) {
    return (oriel_point){.at = {x, y, z}};
}

static inline oriel_point oriel_add(oriel_point a, oriel_point b) {
    return oriel_xyz(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline oriel_point oriel_subtract(oriel_point a, oriel_point b) {
    return oriel_xyz(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline oriel_point oriel_scale(oriel_point a, double factor) {
    return oriel_xyz(a.x * factor, a.y * factor, a.z * factor);
}

/* The point `distance` times `direction` away from `from`. */
static inline oriel_point oriel_along(oriel_point from, oriel_point direction, double distance) {
    return oriel_add(from, oriel_scale(direction, distance));
}

static inline double oriel_dot(oriel_point a, oriel_point b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline oriel_point oriel_cross(oriel_point a, oriel_point b) {
    return oriel_xyz(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline double oriel_length(oriel_point a) {
    return sqrt(oriel_dot(a, a));
}

static inline double oriel_distance(oriel_point a, oriel_point b) {
    return oriel_length(oriel_subtract(a, b));
}

/* The point that is `share` of the way. */
static inline oriel_point oriel_between(oriel_point from, oriel_point to, double share) {
    return oriel_along(from, oriel_subtract(to, from), share);
}

/* Zero stays zero. Dividing keeps a direction along an axis exact. */
static inline oriel_point oriel_normalize(oriel_point a) {
    const double length = oriel_length(a);
    return length > 0 ? oriel_xyz(a.x / length, a.y / length, a.z / length) : a;
}

/* A unit vector at right angles to `a`. */
static inline oriel_point oriel_perpendicular(oriel_point a) {
    return oriel_normalize(fabs(a.x) > fabs(a.z) ? oriel_xyz(-a.y, a.x, 0)
                                                 : oriel_xyz(0, -a.z, a.y));
}

static inline oriel_halfspace oriel_halfspace_through(oriel_point normal, oriel_point point) {
    return (oriel_halfspace){normal, -oriel_dot(normal, point)};
}

static inline oriel_halfspace oriel_halfspace_flip(oriel_halfspace plane) {
    return (oriel_halfspace){oriel_scale(plane.normal, -1), -plane.offset};
}

/* The same plane with a unit normal. One with no normal is left as it is. */
static inline oriel_halfspace oriel_halfspace_normalize(oriel_halfspace plane) {
    const double length = oriel_length(plane.normal);
    return length > 0 ? (oriel_halfspace){oriel_normalize(plane.normal), plane.offset / length}
                      : plane;
}

/* Positive outside; a distance if the normal has unit length. */
static inline double oriel_side(oriel_halfspace plane, oriel_point point) {
    return oriel_dot(plane.normal, point) + plane.offset;
}

static inline oriel_bounds oriel_bounds_empty() {
    return (oriel_bounds){oriel_xyz(HUGE_VAL, HUGE_VAL, HUGE_VAL),
                          oriel_xyz(-HUGE_VAL, -HUGE_VAL, -HUGE_VAL)};
}

static inline bool oriel_bounds_are_empty(oriel_bounds bounds) {
    return bounds.min.x > bounds.max.x;
}

static inline oriel_bounds oriel_bounds_join(oriel_bounds a, oriel_bounds b) {
    for (int axis = 0; axis < 3; axis++) {
        a.min.at[axis] = b.min.at[axis] < a.min.at[axis] ? b.min.at[axis] : a.min.at[axis];
        a.max.at[axis] = b.max.at[axis] > a.max.at[axis] ? b.max.at[axis] : a.max.at[axis];
    }
    return a;
}

static inline oriel_bounds oriel_bounds_add(oriel_bounds bounds, oriel_point point) {
    return oriel_bounds_join(bounds, (oriel_bounds){point, point});
}

static inline oriel_bounds oriel_bounds_grow(oriel_bounds bounds, double margin) {
    const oriel_point step = oriel_xyz(margin, margin, margin);
    return (oriel_bounds){oriel_subtract(bounds.min, step), oriel_add(bounds.max, step)};
}

static inline oriel_point oriel_bounds_center(oriel_bounds bounds) {
    return oriel_scale(oriel_add(bounds.min, bounds.max), 0.5);
}

/* Bit 0 of `corner` chooses the greater x, bit 1 the greater y, and bit 2 the greater z. */
static inline oriel_point oriel_bounds_corner(oriel_bounds bounds, int corner) {
    return oriel_xyz((corner & 1 ? bounds.max : bounds.min).x,
                     (corner & 2 ? bounds.max : bounds.min).y,
                     (corner & 4 ? bounds.max : bounds.min).z);
}

/* The length of the diagonal. */
static inline double oriel_bounds_span(oriel_bounds bounds) {
    return oriel_length(oriel_subtract(bounds.max, bounds.min));
}

/* The first, where several are as long. */
static inline int oriel_bounds_longest_axis(oriel_bounds bounds) {
    const oriel_point size = oriel_subtract(bounds.max, bounds.min);
    const int longer = size.y > size.x;
    return size.z > size.at[longer] ? 2 : longer;
}

/* Through the centre, across the longest axis. */
static inline oriel_halfspace oriel_halving_plane(oriel_bounds bounds) {
    oriel_point normal = oriel_xyz(0, 0, 0);
    normal.at[oriel_bounds_longest_axis(bounds)] = 1;
    return oriel_halfspace_through(normal, oriel_bounds_center(bounds));
}

/* How far the innermost point of `bounds` is outside the plane; negative if it is inside. */
static inline double oriel_bounds_outside(oriel_bounds bounds, oriel_halfspace plane) {
    oriel_point innermost;
    for (int axis = 0; axis < 3; axis++) {
        innermost.at[axis] = (plane.normal.at[axis] < 0 ? bounds.max : bounds.min).at[axis];
    }
    return oriel_side(plane, innermost);
}

/* Whether no coordinate's magnitude is past `limit`. False if any is not a number. */
static inline bool oriel_bounds_within(oriel_bounds bounds, double limit) {
    return bounds.min.x >= -limit && bounds.min.y >= -limit && bounds.min.z >= -limit &&
           bounds.max.x <= limit && bounds.max.y <= limit && bounds.max.z <= limit;
}

/* As a mesh file holds it. Adding zero turns -0 into 0. */
static inline oriel_point oriel_round_to_floats(oriel_point point) {
    for (int axis = 0; axis < 3; axis++) {
        point.at[axis] = (float)point.at[axis] + 0.0;
    }
    return point;
}

static inline bool oriel_bounds_touch(oriel_bounds a, oriel_bounds b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y &&
           a.min.z <= b.max.z && b.min.z <= a.max.z;
}

#endif
