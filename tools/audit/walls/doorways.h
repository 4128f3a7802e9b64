/* The second stage of making walls: the holes for portals, and their linings. */
#ifndef ORIEL_AUDIT_WALLS_DOORWAYS_H
#define ORIEL_AUDIT_WALLS_DOORWAYS_H

#include "audit/walls/carve.h"
#include "audit/walls/walls.h"

/* Cuts every portal out, and adds the reveals. Each array has a list for each cell: `insides` of
 * what is seen from within it, and `outsides` of what the cell around it sees of it. */
void oriel_cut_doorways(const oriel_carver *carver, const oriel_level *level, oriel_walls *insides,
                        oriel_walls *outsides);

/* Appends each of `polygons` as a wall that is otherwise like `model`. */
void oriel_walls_add(oriel_arena *arena, oriel_walls *walls, oriel_polygons polygons,
                     oriel_wall model);

/* A list of one. */
oriel_polygons oriel_polygons_of(oriel_arena *arena, oriel_polygon polygon);

#endif
