/* How long oriel_cull takes over a list of cameras. */
#ifndef ORIEL_AUDIT_TIMING_H
#define ORIEL_AUDIT_TIMING_H

#include "model/model.h"

#include <oriel/query.h>

typedef struct oriel_tour {
    const oriel_level *level;
    oriel_scene *scene;
    oriel_query *query;
    const oriel_camera *cameras;
    const oriel_model_camera *doors; /* for each camera, the one that it was made from */
    uint32_t count;                  /* at least one */
} oriel_tour;

typedef struct oriel_timing {
    double mean_ns; /* per call, in the best pass over all cameras in order */
    double p99_ns;  /* over the cameras, of each one's best call; it includes reading the clock */
    uint32_t passes;
} oriel_timing;

/* Takes about half a second, or a few passes if they take longer. Moving doors is not timed. */
oriel_timing oriel_tour_time(oriel_arena *arena, const oriel_tour *tour);

#endif
