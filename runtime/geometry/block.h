/* Axis-aligned boxes, by their ends or by their centres. */
#ifndef ORIEL_GEOMETRY_BLOCK_H
#define ORIEL_GEOMETRY_BLOCK_H

#include "geometry/vector.h"

/* A box by its centre and half its size. */
typedef struct oriel_block {
    vec3s center;
    vec3s half;
} oriel_block;

static inline oriel_block oriel_block_of(const oriel_box *box) {
    const vec3s low = oriel_vec3(box->min);
    const vec3s half = glms_vec3_scale(glms_vec3_sub(oriel_vec3(box->max), low), 0.5F);
    return (oriel_block){glms_vec3_add(low, half), half};
}

/* What no point is in, and what a union with any box leaves as that box. */
static inline oriel_box oriel_box_empty() {
    return (oriel_box){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
}

static inline bool oriel_box_is_empty(const oriel_box *box) {
    return box->min[0] > box->max[0];
}

static inline oriel_box oriel_box_union(oriel_box one, oriel_box other) {
    glm_vec3_minv(one.min, other.min, one.min);
    glm_vec3_maxv(one.max, other.max, one.max);
    return one;
}

static inline oriel_box oriel_box_grown(oriel_box box, float distance) {
    glm_vec3_subs(box.min, distance, box.min);
    glm_vec3_adds(box.max, distance, box.max);
    return box;
}

static inline void oriel_box_take_in(oriel_box *box, vec3s point) {
    oriel_vec3_store(box->min, glms_vec3_minv(oriel_vec3(box->min), point));
    oriel_vec3_store(box->max, glms_vec3_maxv(oriel_vec3(box->max), point));
}

/* The distance between two boxes; zero if they touch. */
static inline float oriel_box_gap(const oriel_box *one, const oriel_box *other) {
    vec3s gap;
    for (int axis = 0; axis < 3; axis++) {
        gap.raw[axis] = glm_max(
            glm_max(one->min[axis] - other->max[axis], other->min[axis] - one->max[axis]), 0);
    }
    return glms_vec3_norm(gap);
}

static inline float oriel_box_distance(const oriel_box *box, vec3s point) {
    return oriel_box_gap(box,
                         &(oriel_box){{point.x, point.y, point.z}, {point.x, point.y, point.z}});
}

#endif
