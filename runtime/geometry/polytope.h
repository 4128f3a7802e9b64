/* A small convex solid that planes cut down, held on the stack. */
#ifndef ORIEL_GEOMETRY_POLYTOPE_H
#define ORIEL_GEOMETRY_POLYTOPE_H

#include "geometry/vector.h"

constexpr int ORIEL_POLYTOPE_CORNERS = 48;

/* Exactly three edges meet at each corner; where more would, corners coincide. A cut then needs
 * only the side of each corner, so rounding cannot break the solid's structure. */
typedef struct oriel_polytope_corner {
    vec3s point;
    uint8_t neighbours[3]; /* in the same turning order at every corner */
} oriel_polytope_corner;

typedef struct oriel_polytope {
    uint32_t count; /* zero when nothing is left */
    oriel_polytope_corner corners[ORIEL_POLYTOPE_CORNERS];
} oriel_polytope;

/* The parallelepiped around zero of which `axes` are half of each edge. */
void oriel_polytope_from_axes(oriel_polytope *polytope, const vec3s axes[3]);

/* Keeps what is inside the plane. A cut that would need too many corners is left out, which errs
 * large. False if nothing is left. */
bool oriel_polytope_clip(oriel_polytope *polytope, oriel_plane plane);

/* Whether some corner is more than `distance` outside the plane, or is not a number. */
bool oriel_polytope_passes(const oriel_polytope *polytope, oriel_plane plane, float distance);

/* A point well inside a polytope that is not empty. */
vec3s oriel_polytope_middle(const oriel_polytope *polytope);

#endif
