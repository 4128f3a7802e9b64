/* One thing that a ray can meet, tested in double precision. */
#ifndef ORIEL_AUDIT_SITE_SURFACE_H
#define ORIEL_AUDIT_SITE_SURFACE_H

#include "audit/site/surfaces.h"

typedef struct oriel_surface {
    oriel_point corners[3]; /* anticlockwise from the front; of a box, min, max and max again */
    uint32_t element;
    oriel_surface_kind kind;
    bool one_sided;
} oriel_surface;

typedef ORIEL_LIST(oriel_surface) oriel_surface_list;

/* The convex faces of a polygon or a solid. */
oriel_polygons oriel_shape_faces(oriel_arena *arena, const oriel_shape *shape);

/* Appends a model's triangles to `opaque` or `clear`, and its other surfaces to `clear`. */
void oriel_surface_gather(oriel_arena *arena, const oriel_model *model, const oriel_level *level,
                          oriel_surface_list *opaque, oriel_surface_list *clear);

/* The hit on a surface that the ray is known to meet at `distance`. */
oriel_hit oriel_surface_hit(const oriel_surface *surface, const oriel_ray *ray, double distance,
                            double tolerance);

/* False if the ray's line misses it. An opaque one is met within the tolerance. */
bool oriel_surface_meet(const oriel_surface *surface, const oriel_ray *ray, double tolerance,
                        oriel_hit *hit);

#endif
