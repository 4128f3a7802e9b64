/* Portals that the designer placed. */
#ifndef ORIEL_PARTITION_DOORS_H
#define ORIEL_PARTITION_DOORS_H

#include "partition/job.h"

/* Flat convex pieces of a portal. It has none if it transforms, and so parts no two neighbours, or
 * has no shape that a portal can use. */
oriel_polygons oriel_door_pieces(oriel_arena *arena, const oriel_model_portal *portal);

/* Whether the contact's openings are a part of a kept portal. */
bool oriel_contact_is_doorway(const oriel_job *job, const oriel_contact *contact);

#endif
