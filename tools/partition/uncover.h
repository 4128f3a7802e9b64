/* What triangles leave open of a face. */
#ifndef ORIEL_PARTITION_UNCOVER_H
#define ORIEL_PARTITION_UNCOVER_H

#include "partition/job.h"

/* Those of `covers` that reach behind the plane, or come within the tolerance of it. */
oriel_covers oriel_covers_behind(oriel_arena *arena, oriel_covers covers, oriel_halfspace plane,
                                 double tolerance);

/* Appends convex pieces that hold all of the convex `face` that is farther than the tolerance from
 * every cover. They keep its winding. */
void oriel_uncover(oriel_arena *arena, oriel_polygon face, oriel_covers covers, double tolerance,
                   oriel_polygons *openings);

#endif
