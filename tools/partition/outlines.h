/* From the scraps of an opening to few portals of few corners. They only ever grow. */
#ifndef ORIEL_PARTITION_OUTLINES_H
#define ORIEL_PARTITION_OUTLINES_H

#include "partition/job.h"

/* Convex outlines that together hold all of `openings`, which lie on the plane. They run
 * anticlockwise from its front. */
oriel_polygons oriel_outline_openings(oriel_arena *arena, const oriel_job *job,
                                      oriel_halfspace plane, oriel_polygons openings);

#endif
