/* Boxes on their way between world space and level space. */
#ifndef ORIEL_LEVEL_SHAPES_H
#define ORIEL_LEVEL_SHAPES_H

#include "geometry/block.h"
#include "level/level.h"

static inline oriel_box oriel_box_in_level(const oriel_level *level, const oriel_box *world) {
    oriel_box box;
    oriel_vec3_store(box.min, oriel_level_point(level, world->min));
    oriel_vec3_store(box.max, oriel_level_point(level, world->max));
    return box;
}

/* Grows `bounds`, in world space, to hold all within `half` of a point in level space. */
void oriel_include(const oriel_level *level, oriel_box *bounds, vec3s point, vec3s half);

/* The same for a light's sphere. The sun fills the level. */
void oriel_include_light(const oriel_level *level, oriel_box *bounds,
                         const oriel_file_light *light);

#endif
