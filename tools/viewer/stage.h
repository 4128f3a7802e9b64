/* One loaded level, and everything that the viewer derives from it. It needs no OpenGL. */
#ifndef ORIEL_VIEWER_STAGE_H
#define ORIEL_VIEWER_STAGE_H

#include "formats/load.h"
#include "model/solid.h"
#include "viewer/scenery.h"

#include <oriel/query.h>

/* It must stay where it is. */
typedef struct oriel_stage {
    oriel_loaded loaded;
    const oriel_level *level;
    const oriel_model *model; /* for a compiled file, its bounds */
    oriel_scene *scene;
    oriel_query *query;         /* holds the result that is shown */
    oriel_query *frustum_query; /* holds what the same camera would list without portals */
    oriel_query *spare_query;   /* for any question whose answer is used at once */
    oriel_scenery scenery;
    oriel_solids *rooms;  /* by cell, its convex parts; the exterior's is a box around the level */
    oriel_bounds indoors; /* of all cells but the exterior, or else of the level */
} oriel_stage;

/* Loads the level at `path`, and prints nothing. It has no `level` if its diagnostics hold an
 * error. With `pvs` it has precomputed sets, or that is an error. */
oriel_stage *oriel_stage_open(const char *path, bool pvs);

/* Accepts nullptr. */
void oriel_stage_close(oriel_stage *stage);

/* What is in the camera's view volume, whatever the walls. Valid until `query` is next used. */
const oriel_view *oriel_in_frustum(oriel_query *query, const oriel_model_camera *camera);

#endif
