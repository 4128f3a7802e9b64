/* A cell's convex parts, as few and as plain as they can be written. */
#ifndef ORIEL_PARTITION_PARTS_H
#define ORIEL_PARTITION_PARTS_H

#include "model/solid.h"
#include "partition/job.h"

/* Joins those of the solids that together are convex. */
void oriel_join_parts(oriel_arena *arena, oriel_solids *parts, double tolerance);

/* A box, a prism or planes. It has no kind if nothing is left of the solid once it is rounded. */
oriel_shape oriel_part_shape(oriel_arena *arena, const oriel_job *job, oriel_solid part);

#endif
