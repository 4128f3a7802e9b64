/* Seeded cameras for any level, with the default lens. They look roughly level. */
#ifndef ORIEL_BENCH_CAMERAS_H
#define ORIEL_BENCH_CAMERAS_H

#include "model/model.h"

#include <oriel/level.h>

/* Spread evenly over the cells' floor area, the exterior aside. */
oriel_model_cameras bench_scatter_cameras(oriel_arena *arena, const oriel_level *level,
                                          uint32_t count);

/* The frames of short walks from cell to cell, a quarter of a metre apart. */
oriel_model_cameras bench_walk_cameras(oriel_arena *arena, const oriel_level *level,
                                       uint32_t count);

#endif
