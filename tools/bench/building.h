/* Generated levels: a grid of furnished rooms, each 8 by 3 by 8 metres. */
#ifndef ORIEL_BENCH_BUILDING_H
#define ORIEL_BENCH_BUILDING_H

#include "model/model.h"

typedef enum bench_openings {
    BENCH_DOORS,
    BENCH_DOORS_AND_WINDOWS,
    BENCH_ARCHES,
    BENCH_NO_WALLS, /* and no floors */
} bench_openings;

typedef struct bench_building {
    uint32_t seed;
    uint32_t side; /* in rooms */
    uint32_t floors;
    bench_openings openings;
    double open_share;  /* of the inner walls, those that have openings */
    double stair_share; /* of the inner floors, those that have a hole */
    uint32_t objects;   /* in each room, as are the next two */
    uint32_t pillars;   /* antiportals from floor to ceiling */
    uint32_t lights;
    bool mirrors;      /* two in each room, face to face */
    bool one_cell;     /* around all the rooms, with no portals */
    bool walls;        /* as triangles: an object for each room */
    double turn, tilt; /* of the whole building, in radians; not with lights, mirrors or walls */
} bench_building;

void bench_build(oriel_model *model, const bench_building *building);

/* The side of a building with ten times the rooms. */
static inline uint32_t bench_tenfold_side(uint32_t side) {
    return (uint32_t)lround(side * sqrt(10));
}

#endif
