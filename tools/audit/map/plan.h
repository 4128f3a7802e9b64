/* The drawing of one floor's plan, in pixels from its top left corner. */
#ifndef ORIEL_AUDIT_MAP_PLAN_H
#define ORIEL_AUDIT_MAP_PLAN_H

#include "audit/map/map.h"

typedef struct oriel_plan {
    const oriel_map *map;
    FILE *svg;
    oriel_arena *arena;
    oriel_plan_point corner;
    double scale; /* pixels to a unit */
    double width;
    double height;
    oriel_polygons walls;
    uint32_t floor;
    const oriel_spot **grid; /* for each column, the floor's worst spot in it, or nullptr */
} oriel_plan;

/* Colours by count. Class i ends at (i + 1) * step; the one after them is for over the budget. */
typedef struct oriel_shading {
    bool mean;
    double step;
    uint32_t classes;
    uint32_t budget;
} oriel_shading;

/* The frame and the walls, which all floors share. */
oriel_plan oriel_plan_begin(oriel_arena *arena, const oriel_map *map, FILE *svg);
void oriel_plan_choose_floor(oriel_plan *plan, uint32_t floor);

oriel_plan_point oriel_plan_pixel(const oriel_plan *plan, oriel_point point);

oriel_shading oriel_plan_shading(const oriel_map *map, bool mean);
const char *oriel_shading_colour(const oriel_shading *shading, uint32_t class_index);

void oriel_plan_draw_spots(const oriel_plan *plan, const oriel_shading *shading);

/* Walls, portals and the cells' names. */
void oriel_plan_draw_building(const oriel_plan *plan);

/* Users' text, as text. */
void oriel_svg_text(const oriel_plan *plan, const char *text);

#endif
