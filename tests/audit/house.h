/* A seeded row of rooms with real walls, in which one mistake can be planted. */
#ifndef ORIEL_TESTS_AUDIT_HOUSE_H
#define ORIEL_TESTS_AUDIT_HOUSE_H

#include "model/point.h"

#include <stdint.h>

typedef enum house_change {
    HOUSE_SOUND,
    HOUSE_BRICKED_UP, /* no portal, and a board across the doorway */
    HOUSE_HAIRLINE,   /* the same, with a crack in the board that is under the tolerance */
    HOUSE_FIRST_MISTAKE,
    HOUSE_NO_PORTAL = HOUSE_FIRST_MISTAKE,
    HOUSE_GLAZED, /* no portal, and glass across the doorway */
    HOUSE_SMALL_PORTAL,
    HOUSE_SLIPPED_PORTAL,
    HOUSE_PORTAL_IN_WALL,
    HOUSE_MISFILED,
    HOUSE_ANTIPORTAL_IN_AIR,
    HOUSE_NO_CEILING,
    HOUSE_WRONG_EXPECT,
    HOUSE_CHANGE_COUNT
} house_change;

typedef struct house_mistake {
    char elements[2][16]; /* either may be blamed */
    oriel_bounds where;
} house_mistake;

/* Writes house.json, an element a line, with house.obj and house.mtl. Faces are wound to be seen
 * from the front. A seed gives the same house but for the change. */
house_mistake house_write(uint32_t seed, house_change change);

#endif
