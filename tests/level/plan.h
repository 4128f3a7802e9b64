/* Spaces made of boxes, built without the compiler and turned as a whole. */
#ifndef ORIEL_TESTS_LEVEL_PLAN_H
#define ORIEL_TESTS_LEVEL_PLAN_H

#include "level/space.h"

constexpr int PLAN_VOLUMES = 512;
constexpr int PLAN_CELLS = 64;
constexpr int BOX_FACES = 6;

/* Shapes are given in the plan's own frame. */
typedef struct {
    vec3s frame[3];
    uint32_t count;
    oriel_box boxes[PLAN_VOLUMES];
    oriel_box bounds[PLAN_VOLUMES];
    oriel_file_volume volumes[PLAN_VOLUMES];
    oriel_plane planes[PLAN_VOLUMES * BOX_FACES];
    oriel_file_region regions[PLAN_CELLS];
    uint32_t order[PLAN_VOLUMES];
    float tree[2 * PLAN_VOLUMES * ORIEL_TABLE_RUNS];
    oriel_space space;
} floor_plan;

/* Cell 0 is the exterior. With `turn` zero, the frame is the world's. */
void plan_begin(floor_plan *plan, float wall, float turn);
void plan_add_part(floor_plan *plan, uint32_t cell, uint32_t parent, oriel_box box);
void plan_add_doorway(floor_plan *plan, uint32_t from, uint32_t to, oriel_box box);
void plan_finish(floor_plan *plan);

vec3s plan_point(const floor_plan *plan, vec3s point);
oriel_probe plan_probe(const floor_plan *plan, oriel_box box, float radius);

/* A bit for each cell that the probe touches. */
uint64_t plan_touch(const floor_plan *plan, oriel_box box, float radius);

#endif
