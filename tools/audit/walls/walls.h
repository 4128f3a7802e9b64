/* The surfaces that a level's cells imply: where sight lines stop. */
#ifndef ORIEL_AUDIT_WALLS_WALLS_H
#define ORIEL_AUDIT_WALLS_WALLS_H

#include "audit/elements.h"
#include "model/model.h"
#include "model/polygon.h"

#include <oriel/level.h>

typedef enum oriel_wall_kind {
    ORIEL_WALL_INSIDE,  /* the cell's own floor, ceiling or wall */
    ORIEL_WALL_OUTSIDE, /* of a cell that it encloses, the level's `wall` away from that cell */
    ORIEL_WALL_REVEAL,  /* the lining of a doorway, from the cell's wall to the portal */
} oriel_wall_kind;

typedef struct oriel_wall {
    oriel_polygon polygon; /* convex, and anticlockwise from the cell that sees it */
    oriel_wall_kind kind;
    uint32_t source; /* the cell whose shape it comes from */
} oriel_wall;

typedef ORIEL_LIST(oriel_wall) oriel_walls;

/* For each cell, the walls seen from within it, with every portal cut out. A cell that a mesh
 * object names in its `cells` has that mesh for walls, and gets none. `level` is `model` compiled.
 */
oriel_walls *oriel_level_walls(oriel_arena *arena, const oriel_model *model,
                               const oriel_level *level);

#endif
