/* The oracle's own vectors and matrices, so that it cannot share a mistake with the product. */
#ifndef ORIEL_TESTS_PROPERTIES_ALGEBRA_H
#define ORIEL_TESTS_PROPERTIES_ALGEBRA_H

#include "support/random.h"

#include <math.h>

typedef union {
    struct {
        double x, y, z;
    };
    double at[3];
} vec;

/* Applied to column vectors. */
typedef struct {
    double row[4][4];
} matrix;

/* Three unit vectors at right angles, right-handed, and where they stand. */
typedef struct {
    vec origin;
    vec axes[3];
} frame;

static inline vec xyz(double x, double y, double z) {
    return (vec){.at = {x, y, z}};
}

static inline vec unit_vector(int axis) {
    return xyz(axis == 0, axis == 1, axis == 2);
}

static inline vec times(vec v, double factor) {
    return xyz(factor * v.x, factor * v.y, factor * v.z);
}

static inline vec step(vec from, vec by, double count) {
    return xyz(from.x + count * by.x, from.y + count * by.y, from.z + count * by.z);
}

static inline vec minus(vec u, vec v) {
    return step(u, v, -1);
}

static inline vec blend(vec from, vec to, double share) {
    return step(from, minus(to, from), share);
}

static inline double dot(vec u, vec v) {
    return u.x * v.x + u.y * v.y + u.z * v.z;
}

static inline vec cross(vec u, vec v) {
    return xyz(u.y * v.z - v.y * u.z, u.z * v.x - v.z * u.x, u.x * v.y - v.x * u.y);
}

static inline double norm(vec v) {
    return sqrt(dot(v, v));
}

static inline vec unit(vec v) {
    return times(v, 1 / norm(v));
}

/* Unlike fmin and fmax, these need no call. */
static inline double least(double a, double b) {
    return a < b ? a : b;
}

static inline double most(double a, double b) {
    return a > b ? a : b;
}

static inline vec direction_out_of(const frame *f, vec local) {
    return step(step(times(f->axes[0], local.x), f->axes[1], local.y), f->axes[2], local.z);
}

static inline vec direction_into(const frame *f, vec direction) {
    return xyz(dot(direction, f->axes[0]), dot(direction, f->axes[1]), dot(direction, f->axes[2]));
}

static inline vec out_of(const frame *f, vec local) {
    return step(f->origin, direction_out_of(f, local), 1);
}

static inline vec into(const frame *f, vec point) {
    return direction_into(f, minus(point, f->origin));
}

/* The third axis is `normal`, and the second as near to `up` as it can be. */
frame frame_facing(vec origin, vec normal, vec up);

matrix matrix_identity();
matrix matrix_product(const matrix *left, const matrix *right);
matrix matrix_inverse(const matrix *m);

/* The first three coordinates of m * (point, 1); `w`, if not nullptr, gets the fourth. */
vec matrix_apply(const matrix *m, vec point, double *w);

/* From the frame's coordinates, times `scale`, to those that it stands in. */
matrix matrix_out_of(const frame *f, double scale);

/* The reflection in the plane of the frame's first two axes. */
matrix matrix_reflection(const frame *f);

vec random_point(random_source *random, vec low, vec high);
vec random_direction(random_source *random);
frame random_frame(random_source *random, vec origin);

#endif
