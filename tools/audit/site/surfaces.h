/* A model's real triangles, for casting rays at with Embree. Any number of threads may cast, and
 * the same ray always gives the same answer. */
#ifndef ORIEL_AUDIT_SITE_SURFACES_H
#define ORIEL_AUDIT_SITE_SURFACES_H

#include "audit/ray.h"
#include "model/model.h"

#include <oriel/level.h>

typedef enum oriel_surface_kind {
    ORIEL_SURFACE_OPAQUE,
    ORIEL_SURFACE_SEE_THROUGH, /* or of an object that moves */
    /* These two are of objects that have no mesh, and block nothing. */
    ORIEL_SURFACE_BOX, /* or the cube within a sphere */
    ORIEL_SURFACE_FACE,
    ORIEL_SURFACE_MIRROR,
} oriel_surface_kind;

typedef struct oriel_hit {
    double distance;
    double slack;       /* the tolerance, as a distance along the ray */
    oriel_point normal; /* unit length, toward the ray's origin */
    oriel_surface_kind kind;
    uint32_t element; /* an object or a mirror */
    bool back;        /* it is the back of something one-sided */
    bool firm;        /* the ray meets it, and does not only pass within the tolerance */
} oriel_hit;

constexpr int ORIEL_MOST_HITS = 32;

/* The nearest, in order. */
typedef struct oriel_hits {
    uint32_t count;
    oriel_hit items[ORIEL_MOST_HITS];
} oriel_hits;

typedef struct oriel_surfaces oriel_surfaces;

/* `level` is `model` compiled, and `tolerance` a distance above the rounding of a float there. It
 * lives in the arena, but must be closed. When Embree fails, so does the arena. */
oriel_surfaces *oriel_surfaces_open(oriel_arena *arena, const oriel_model *model,
                                    const oriel_level *level, double tolerance);
void oriel_surfaces_close(oriel_surfaces *surfaces);

/* The first opaque triangle from the ray's origin on, quickly and in single precision. */
bool oriel_surfaces_cast(const oriel_surfaces *surfaces, const oriel_ray *ray, oriel_hit *hit);

/* The same in double precision: the first opaque triangle that the ray comes within the tolerance
 * of, and all that tie with it. */
void oriel_surfaces_recheck(const oriel_surfaces *surfaces, const oriel_ray *ray, oriel_hits *ties);

/* The fronts of all that is not opaque, as far as `length`, in double precision. */
void oriel_surfaces_passed(const oriel_surfaces *surfaces, const oriel_ray *ray, double length,
                           oriel_hits *passed);

#endif
