/* The triangles of a whole level, in one mesh, with a run for each element. */
#ifndef ORIEL_VIEWER_SCENERY_H
#define ORIEL_VIEWER_SCENERY_H

#include "viewer/mesh.h"

/* Some of the mesh's indices. */
typedef struct oriel_run {
    uint32_t first;
    uint32_t count;
} oriel_run;

typedef struct oriel_scenery {
    oriel_mesh mesh;
    /* By kind and index: a cell's walls, a portal's leaf, a mirror's glass, and so on. */
    oriel_run *runs[ORIEL_KIND_COUNT];
    oriel_run *faces;   /* two a portal: the parts of its run that are its entry and its exit */
    oriel_run *glazing; /* by object, its see-through triangles */
    /* By object, for one that is a mesh: the part of its run that each of its triangles makes. */
    oriel_run **triangles;
    bool *walled; /* by cell: its own walls and its portals close it on every side */
    /* By kind and cell: the portals, mirrors and antiportals that may show in it. A result does
     * not list these, so they are drawn with their cells. */
    oriel_indices *fixtures[ORIEL_KIND_COUNT];
} oriel_scenery;

/* `level` is `model` compiled. */
oriel_scenery oriel_scenery_build(oriel_arena *arena, const oriel_model *model,
                                  const oriel_level *level);

/* A stand-in for the source of a compiled file, in which every shape is its bounds. */
oriel_model *oriel_model_of_bounds(oriel_arena *arena, const oriel_level *level);

#endif
