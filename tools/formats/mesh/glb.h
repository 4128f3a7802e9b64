/* A model's triangles as a GLB file, with a node for each object that is a mesh. */
#ifndef ORIEL_FORMATS_MESH_GLB_H
#define ORIEL_FORMATS_MESH_GLB_H

#include "model/model.h"

typedef struct oriel_glb {
    const void *bytes; /* nullptr if no object is a mesh */
    size_t size;
    const char **nodes; /* for each object, its node's name, or nullptr */
} oriel_glb;

/* Vertices are rounded to floats, and each object's triangles are sorted by material. */
oriel_glb oriel_glb_write(oriel_arena *arena, const oriel_model *model);

/* Whether the file at `path` is one that oriel_glb_write made. */
bool oriel_glb_is_ours(const char *path);

#endif
