/* Quake maps: a .bsp file, and the .prt file beside it that holds its portals. */
#ifndef ORIEL_FORMATS_QUAKE_QUAKE_H
#define ORIEL_FORMATS_QUAKE_QUAKE_H

#include "model/model.h"

/* Fills an empty model from either file, and reads the other itself. False on an error. */
bool oriel_quake_read(oriel_model *model, const oriel_source *source,
                      oriel_diagnostics *diagnostics);

#endif
