/* Everything that the viewer derives from one loaded level. It needs no OpenGL. */
#ifndef ORIEL_VIEWER_STAGE_H
#define ORIEL_VIEWER_STAGE_H

#include "formats/load.h"
#include "viewer/scenery.h"

#include <oriel/query.h>

/* It must stay where it is, and `loaded` must outlive it. */
typedef struct oriel_stage {
    oriel_arena arena;
    const oriel_level *level;
    const oriel_model *model; /* for a compiled file, its bounds */
    oriel_scene *scene;
    oriel_query *query;
    oriel_scenery scenery;
} oriel_stage;

/* False, after a message, when out of memory. Close it either way. */
bool oriel_stage_open(oriel_stage *stage, const oriel_loaded *loaded);
void oriel_stage_close(oriel_stage *stage);

#endif
