/* A node's extras, as keys of the level format. */
#ifndef ORIEL_FORMATS_MESH_EXTRAS_H
#define ORIEL_FORMATS_MESH_EXTRAS_H

#include "formats/json/keys.h"

/* A new object, with those of the keys in the JSON text `extras` that mean something in `context`.
 * The text may be nullptr. */
cJSON *oriel_extras_keys(const char *extras, oriel_json_context context);

#endif
