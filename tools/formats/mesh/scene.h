/* A level from a mesh file whose nodes are marked as cells, portals and so on. */
#ifndef ORIEL_FORMATS_MESH_SCENE_H
#define ORIEL_FORMATS_MESH_SCENE_H

#include "formats/mesh/file.h"

/* Fills an empty model. True if it is fit to be compiled. */
bool oriel_mesh_read_level(oriel_model *model, const oriel_source *source,
                           oriel_diagnostics *diagnostics);

#endif
