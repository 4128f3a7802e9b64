/* A model as files that a designer can edit. */
#ifndef ORIEL_FORMATS_SAVE_H
#define ORIEL_FORMATS_SAVE_H

#include "model/model.h"

/* Writes the level to `path`, and any triangles beside it: those of "house.json" go to
 * "house.mesh.glb", as floats. A failure changes neither file. It replaces only a .json file and a
 * mesh file that it wrote itself, and never `input`, which may be nullptr. False after an error. */
bool oriel_save(const oriel_model *model, const char *path, const char *input,
                oriel_diagnostics *diagnostics);

#endif
