/* Boxes on their way between world space and level space. */
#ifndef ORIEL_LEVEL_SHAPES_H
#define ORIEL_LEVEL_SHAPES_H

#include "level/level.h"

static inline oriel_box oriel_empty_box(void) {
    return (oriel_box){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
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

static inline oriel_box oriel_box_in_level(const oriel_level *level, const oriel_box *world) {
    oriel_box box;
    oriel_vec3_store(box.min, oriel_level_point(level, world->min));
    oriel_vec3_store(box.max, oriel_level_point(level, world->max));
    return box;
}

/* Grows `bounds`, in world space, to hold all within `half` of a point in level space. */
void oriel_include(const oriel_level *level, oriel_box *bounds, vec3s point, vec3s half);

/* The same for a light's sphere. The sun fills the level. */
void oriel_include_light(const oriel_level *level, oriel_box *bounds,
                         const oriel_file_light *light);

#endif
