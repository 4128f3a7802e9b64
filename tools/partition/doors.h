/* Portals that the designer placed. */
#ifndef ORIEL_PARTITION_DOORS_H
#define ORIEL_PARTITION_DOORS_H

#include "partition/job.h"

/* Flat convex pieces of a portal's shape; none if it has no shape that a portal can use. */
oriel_polygons oriel_door_pieces(oriel_arena *arena, const oriel_shape *shape);

/* Whether the contact's openings are a part of a kept portal. */
bool oriel_contact_is_doorway(const oriel_job *job, const oriel_contact *contact);

#endif
