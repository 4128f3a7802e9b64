/* An eye and its view volume: a family of sight lines, spreading or parallel. Planes and points
 * that go with it are relative to the eye. */
#ifndef ORIEL_GEOMETRY_SIGHT_H
#define ORIEL_GEOMETRY_SIGHT_H

#include "geometry/vector.h"

#include <oriel/camera.h>

/* The most planes that bound one cone. More are left out, which widens it. */
constexpr int ORIEL_CONE_PLANES = 16;

typedef struct oriel_sight {
    oriel_view_volume volume;
    vec3s eye;
    bool parallel;
} oriel_sight;

/* Positive if the sight lines come from outside the plane. Parallel ones come from infinity. */
static inline float oriel_sight_side(const oriel_sight *sight, oriel_plane plane) {
    return sight->parallel
               ? -glms_vec3_dot(oriel_vec3(plane.normal), oriel_vec3(sight->volume.direction))
               : plane.offset;
}

/* The plane of sight lines that meet `surface` inside `limit`: it holds the eye, and the line where
 * the two cross. */
static inline oriel_plane oriel_sight_crossing(const oriel_sight *sight, oriel_plane surface,
                                               oriel_plane limit) {
    /* A sum of the two planes that is zero at the eye, and a positive multiple of the limit on the
     * surface. */
    const float height = oriel_sight_side(sight, surface);
    const float of_limit = fabsf(height);
    const float of_surface = -copysignf(1, height) * oriel_sight_side(sight, limit);
    const vec3s normal = glms_vec3_add(glms_vec3_scale(oriel_vec3(limit.normal), of_limit),
                                       glms_vec3_scale(oriel_vec3(surface.normal), of_surface));
    return oriel_plane_make(
        normal, sight->parallel ? limit.offset * of_limit + surface.offset * of_surface : 0);
}

/* The plane through the eye and an edge. Inside it is a polygon whose edges run anticlockwise as
 * the eye sees them. */
static inline oriel_plane oriel_sight_edge_plane(const oriel_sight *sight, vec3s from, vec3s to) {
    /* In double precision the products are exact, so an edge that two polygons share gives them
     * the same plane, whichever way it runs. */
    double along[3];
    double start[3];
    double ray[3];
    for (int axis = 0; axis < 3; axis++) {
        along[axis] = (double)to.raw[axis] - from.raw[axis];
        start[axis] = (double)from.raw[axis] - sight->eye.raw[axis];
        ray[axis] = sight->parallel ? sight->volume.direction[axis] : start[axis];
    }
    oriel_plane plane;
    double offset = 0;
    for (int axis = 0; axis < 3; axis++) {
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        plane.normal[axis] = (float)(ray[u] * along[v] - ray[v] * along[u]);
        offset -= plane.normal[axis] * start[axis];
    }
    plane.offset = sight->parallel ? (float)offset : 0;
    return plane;
}

/* An affine map, with the inverse that moves planes. */
typedef struct oriel_motion {
    float rows[3][4];
    float inverse[3][4];
    bool flips;
} oriel_motion;

oriel_motion oriel_motion_make(const float rows[3][4]);

/* These take what is relative to an eye to the same, relative to the moved eye. */
vec3s oriel_motion_vector(const oriel_motion *motion, vec3s vector);
oriel_plane oriel_motion_plane(const oriel_motion *motion, oriel_plane plane);

oriel_sight oriel_sight_move(const oriel_sight *sight, const oriel_motion *motion);

#endif
