/* Colours for materials of which a file gives only the name. */
#ifndef ORIEL_FORMATS_PALETTE_H
#define ORIEL_FORMATS_PALETTE_H

#include "model/model.h"

/* An opaque material in a muted colour that depends on the name alone, which is not copied. */
oriel_material oriel_material_named(const char *name);

#endif
