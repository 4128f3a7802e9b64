/* Grids of rooms, as bare walls. */
#ifndef ORIEL_TESTS_PARTITION_BUILDING_H
#define ORIEL_TESTS_PARTITION_BUILDING_H

#include "fixture.h"

constexpr int ROOM_WIDTH = 8;
constexpr int ROOM_HEIGHT = 3;

typedef struct blueprint {
    int side; /* rooms along x, and along z */
    int floors;
    double thickness; /* with any, each bit of wall is a box that overlaps its neighbours */
    bool windows;     /* two beside each door */
} blueprint;

/* Adds the object "walls", and returns the number of openings. The outer walls have none. */
uint32_t add_building(site *place, blueprint plan, random_source *random);

#endif
