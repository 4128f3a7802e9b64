/* A compiled level's geometry, in double precision. */
#ifndef ORIEL_AUDIT_ELEMENTS_H
#define ORIEL_AUDIT_ELEMENTS_H

#include "model/polygon.h"

#include <oriel/level.h>

static inline oriel_point oriel_point_of(const float point[3]) {
    return oriel_xyz(point[0], point[1], point[2]);
}

static inline oriel_bounds oriel_bounds_of(oriel_box box) {
    return (oriel_bounds){oriel_point_of(box.min), oriel_point_of(box.max)};
}

static inline oriel_halfspace oriel_halfspace_of(oriel_plane plane) {
    return (oriel_halfspace){oriel_point_of(plane.normal), plane.offset};
}

/* An element's bounds as compiled. */
oriel_bounds oriel_element_bounds(const oriel_level *level, oriel_kind kind, uint32_t index);

/* The convex pieces of a portal or mirror, anticlockwise around its normal. */
oriel_polygons oriel_level_polygons(oriel_arena *arena, const oriel_level *level, oriel_kind kind,
                                    uint32_t index);

/* The same for the face at one end of a portal that transforms; none for any other. */
oriel_polygons oriel_face_polygons(oriel_arena *arena, const oriel_level *level, uint32_t portal,
                                   uint32_t end);

/* In level units: surfaces closer than this are taken to coincide. */
double oriel_wall_tolerance(const oriel_level *level);

#endif
