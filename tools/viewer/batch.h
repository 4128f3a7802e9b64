/* What to draw for one view of a result. Gathering it costs nothing for what is culled. */
#ifndef ORIEL_VIEWER_BATCH_H
#define ORIEL_VIEWER_BATCH_H

#include "viewer/stage.h"

/* A mesh of which only some clusters are listed. */
typedef struct oriel_excerpt {
    uint32_t object;
    oriel_indices triangles; /* by their numbers in the mesh, rising */
} oriel_excerpt;

/* Elements by kind, each once and in the level's order. */
typedef struct oriel_batch {
    oriel_indices elements[ORIEL_KIND_COUNT];
    ORIEL_LIST(oriel_excerpt) excerpts; /* of some of its objects, in the same order */
} oriel_batch;

/* The view's cells and objects, with the shut portals, glass and antiportals of those cells. If
 * `view` is nullptr, everything on `layers`. */
oriel_batch oriel_batch_gather(oriel_arena *arena, const oriel_stage *stage, const oriel_view *view,
                               uint32_t layers);

/* nullptr if the whole object is to be drawn. */
const oriel_excerpt *oriel_batch_excerpt(const oriel_batch *batch, uint32_t object);

#endif
