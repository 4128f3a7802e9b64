/* Convex solids: what every solid shape comes down to. */
#ifndef ORIEL_MODEL_SOLID_H
#define ORIEL_MODEL_SOLID_H

#include "model/polygon.h"
#include "model/shape.h"

typedef struct oriel_face {
    oriel_halfspace plane; /* unit normal, outward */
    oriel_polygon polygon; /* anticlockwise from outside */
} oriel_face;

typedef struct oriel_solid {
    const oriel_face *faces; /* no two share a plane */
    uint32_t face_count;
    oriel_bounds bounds;
} oriel_solid;

typedef ORIEL_LIST(oriel_solid) oriel_solids;

typedef enum oriel_solid_fault {
    ORIEL_SOLID_OK,
    ORIEL_SOLID_NOT_SOLID, /* a sphere, a polygon, a mesh, or no shape */
    ORIEL_SOLID_EMPTY,     /* flat, or planes that leave no room */
    ORIEL_SOLID_UNBOUNDED,
    ORIEL_SOLID_CROSSED, /* a prism whose outline crosses itself */
} oriel_solid_fault;

/* Appends the convex parts of `shape`. On a fault, those of its parts that are sound. */
oriel_solid_fault oriel_shape_solids(oriel_arena *arena, const oriel_shape *shape,
                                     oriel_solids *solids);

/* The bounds of any shape, flat ones too; empty for no shape and for faulty planes. */
oriel_bounds oriel_shape_bounds(oriel_arena *arena, const oriel_shape *shape);

/* Each has no faces if it would be flat. */
oriel_solid oriel_solid_box(oriel_arena *arena, oriel_bounds box);
oriel_solid oriel_solid_hull(oriel_arena *arena, const oriel_point *points, uint32_t count);

/* Between a convex `bottom` and its shifted copy `top`, around which it runs anticlockwise. */
oriel_solid oriel_solid_prism(oriel_arena *arena, oriel_polygon bottom, const oriel_point *top);

/* A solid that shares `faces`, with its bounds worked out. */
oriel_solid oriel_solid_from_faces(const oriel_face *faces, uint32_t count);

/* A copy that shares nothing with `solid`. */
oriel_solid oriel_solid_copy(oriel_arena *arena, oriel_solid solid);

/* A corner counts once for each face that it is on. */
oriel_sides oriel_solid_sides(oriel_solid solid, oriel_halfspace plane, double tolerance);

/* The part of a solid inside the plane, with no faces if it is thinner than `tolerance`. */
oriel_solid oriel_solid_clip(oriel_arena *arena, oriel_solid solid, oriel_halfspace plane,
                             double tolerance);

/* The same for several planes, and more precise than one clip after another. */
oriel_solid oriel_solid_carve(oriel_arena *arena, oriel_solid solid, const oriel_halfspace *planes,
                              uint32_t count, double tolerance);

double oriel_solid_volume(oriel_solid solid);
oriel_point oriel_solid_centroid(oriel_solid solid);

/* The greatest distance by which `point` is outside a face: negative inside. */
double oriel_solid_side(oriel_solid solid, oriel_point point);

#endif
