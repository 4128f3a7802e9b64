/* Points and planes in single precision, on top of cglm. */
#ifndef ORIEL_GEOMETRY_VECTOR_H
#define ORIEL_GEOMETRY_VECTOR_H

#include <cglm/struct/vec3.h>
#include <oriel/base.h>

static inline vec3s oriel_vec3(const float v[3]) {
    return (vec3s){{v[0], v[1], v[2]}};
}

static inline void oriel_vec3_store(float out[3], vec3s v) {
    glm_vec3_copy(v.raw, out);
}

static inline oriel_plane oriel_plane_make(vec3s normal, float offset) {
    return (oriel_plane){{normal.x, normal.y, normal.z}, offset};
}

/* Positive outside; a distance if the normal has unit length. */
static inline float oriel_plane_side(oriel_plane plane, vec3s point) {
    return glms_vec3_dot(oriel_vec3(plane.normal), point) + plane.offset;
}

/* How far a box reaches from its centre along the plane's normal. */
static inline float oriel_plane_extent(oriel_plane plane, vec3s half) {
    return fabsf(plane.normal[0]) * half.x + fabsf(plane.normal[1]) * half.y +
           fabsf(plane.normal[2]) * half.z;
}

static inline oriel_plane oriel_plane_flip(oriel_plane plane) {
    return oriel_plane_make(glms_vec3_negate(oriel_vec3(plane.normal)), -plane.offset);
}

/* The same plane, in coordinates whose zero is at `origin`. */
static inline oriel_plane oriel_plane_relative(oriel_plane plane, vec3s origin) {
    plane.offset = oriel_plane_side(plane, origin);
    return plane;
}

#endif
