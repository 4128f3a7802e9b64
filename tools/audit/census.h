/* Figures about a compiled level, beyond the lengths of its lists. */
#ifndef ORIEL_AUDIT_CENSUS_H
#define ORIEL_AUDIT_CENSUS_H

#include "model/arena.h"

#include <oriel/level.h>

/* Of something that each cell has a number of. */
typedef struct oriel_peak {
    double mean;
    uint32_t most;
    uint32_t cell; /* the first with that many; ORIEL_NONE if there are no cells */
} oriel_peak;

typedef struct oriel_census {
    uint32_t nested_cells;
    uint32_t closed_portals;
    uint32_t one_way_portals;
    uint32_t loose_objects;
    uint32_t islands; /* groups of cells that portals join */
    uint32_t largest_island;
    oriel_peak portals;
    oriel_peak objects;
    oriel_peak sets; /* their sizes; as for no cells if the level has none */
} oriel_census;

oriel_census oriel_census_take(oriel_arena *arena, const oriel_level *level);

#endif
