/* Cutting convex polygons with convex volumes. */
#ifndef ORIEL_AUDIT_WALLS_CARVE_H
#define ORIEL_AUDIT_WALLS_CARVE_H

#include "model/solid.h"

typedef struct oriel_carver {
    oriel_arena *arena;
    double tolerance; /* in level units: closer things touch */
} oriel_carver;

/* What lies inside all of its planes, whose normals have unit length. It need not be bounded. */
typedef ORIEL_LIST(oriel_halfspace) oriel_volume;

/* Which polygons that lie on a volume's surface count as inside it. */
typedef enum oriel_flush {
    ORIEL_FLUSH_NONE,
    ORIEL_FLUSH_INWARD, /* those that face into it */
    ORIEL_FLUSH_ALL,
} oriel_flush;

oriel_volume oriel_volume_of(const oriel_carver *carver, oriel_solid solid);

/* The endless prism through a convex polygon, along a direction that is not in its plane. */
oriel_volume oriel_sweep(const oriel_carver *carver, oriel_polygon polygon, oriel_point direction);

/* The part of `polygon` inside the volume, with no points if there is none. */
oriel_polygon oriel_carve_inside(const oriel_carver *carver, oriel_polygon polygon,
                                 oriel_volume volume, oriel_flush flush);

/* What the volume leaves of `polygons`. One that it misses stays whole. */
oriel_polygons oriel_carve_away(const oriel_carver *carver, oriel_polygons polygons,
                                oriel_volume volume, oriel_flush flush);

#endif
