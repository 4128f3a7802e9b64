/* The space between a light and a convex solid: where the things that can shade the solid lie. */
#ifndef ORIEL_GEOMETRY_SHAFT_H
#define ORIEL_GEOMETRY_SHAFT_H

#include "geometry/glow.h"
#include "geometry/polytope.h"

/* More are left out, which errs large. */
constexpr int ORIEL_SHAFT_PLANES = 32;

/* Relative to the glow. */
typedef struct oriel_shaft {
    oriel_box bounds; /* without end toward a sun */
    uint32_t plane_count;
    oriel_plane planes[ORIEL_SHAFT_PLANES];
} oriel_shaft;

/* The solid's corners are relative to `center`, and are within `slack` of where they should be.
 * `faces` are the planes that cut it out of a box, of which only the normals are read. */
typedef struct oriel_receiver {
    oriel_polytope solid;
    vec3s center;
    float slack;
    const oriel_plane *faces;
    uint32_t face_count;
} oriel_receiver;

/* Starts a receiver as a whole block. */
void oriel_receiver_from_block(oriel_receiver *receiver, oriel_block block);

/* Keeps what is inside a plane that is relative to the glow. False if nothing is left. */
bool oriel_receiver_clip(oriel_receiver *receiver, oriel_plane plane);

/* Relative to the glow. */
oriel_box oriel_receiver_bounds(const oriel_receiver *receiver);

void oriel_shaft_make(oriel_shaft *shaft, const oriel_glow *glow, const oriel_receiver *receiver);

/* Errs toward true. */
bool oriel_shaft_meets(const oriel_shaft *shaft, oriel_block block);

#endif
