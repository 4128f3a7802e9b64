/* How much is drawn from every spot where a person can stand, with every door open. */
#ifndef ORIEL_AUDIT_MAP_MAP_H
#define ORIEL_AUDIT_MAP_MAP_H

#include "audit/site/site.h"

#include <oriel/query.h>

constexpr int ORIEL_MAP_HEADINGS = 8;
constexpr int ORIEL_MAP_WORST = 5;
constexpr int ORIEL_MAP_MOST_COLUMNS = 1 << 22;

/* A plan has the level's x across. Down the page runs z if y is up, and otherwise -y. */
typedef struct oriel_plan_point {
    double across;
    double down;
} oriel_plan_point;

typedef struct oriel_map_settings {
    double spacing; /* of the spots, in level units; zero chooses one */
    double eye_height;
    bool triangles;  /* count those, and not objects */
    uint32_t budget; /* ORIEL_NONE for none */
} oriel_map_settings;

typedef struct oriel_spot {
    oriel_point eye;
    double ground; /* the height of the floor under it */
    double mean;   /* over its headings */
    uint32_t worst;
    uint32_t heading; /* the worst one */
    uint32_t column;  /* row * columns across + place in the row */
    uint32_t cell;
    uint32_t floor;
} oriel_spot;

typedef ORIEL_LIST(oriel_spot) oriel_spots;

/* Spots that can share a plan, because hardly any stands over another. */
typedef struct oriel_floor {
    uint32_t first; /* spot */
    uint32_t count;
    uint32_t worst;
    double mean;
} oriel_floor;

typedef struct oriel_map {
    const oriel_site *site;
    oriel_map_settings settings; /* with the spacing that was used */
    oriel_plan_point corner;     /* of the first column */
    uint32_t columns;
    uint32_t rows;
    oriel_spots spots; /* lowest first */
    ORIEL_LIST(oriel_floor) floors;
    oriel_indices worst; /* spots, well apart, the worst first */
    /* Open portals that, from every spot in either of their cells, hide nothing of the other. */
    oriel_indices idle;
    uint32_t over_budget; /* spots */
} oriel_map;

/* Works on all cores. False if the spacing would make more than ORIEL_MAP_MOST_COLUMNS. */
bool oriel_map_make(oriel_arena *arena, const oriel_site *site, oriel_map_settings settings,
                    oriel_map *map);

/* What a result draws, over all its views. */
uint32_t oriel_map_count(const oriel_map *map, const oriel_result *result);

oriel_model_camera oriel_map_camera(const oriel_map *map, const oriel_spot *spot, uint32_t heading);

/* The height of a spot's ground, rounded for people; and such as "at y = 0 to 2.5". */
double oriel_map_height(const oriel_map *map, const oriel_spot *spot);
const char *oriel_floor_heights(oriel_arena *arena, const oriel_map *map, const oriel_floor *floor);

oriel_plan_point oriel_plan_of(const oriel_site *site, oriel_point point);

/* The least of 1, 2 and 5 times a power of ten that is not under `least`. */
double oriel_round_step(double least);

/* One sheet of SVG for `count` floors from `first` on. */
void oriel_map_draw(const oriel_map *map, const char *title, uint32_t first, uint32_t count,
                    FILE *svg);

/* The first stage: fills in the spots, in any order, and the idle portals. */
void oriel_map_measure(oriel_arena *arena, oriel_map *map);

/* What the map counts: "objects" or "triangles". */
const char *oriel_map_counted(const oriel_map *map);

#endif
