/* The JSON Schema of a level, made from the reader's table of keys. */
#ifndef ORIEL_FORMATS_JSON_SCHEMA_H
#define ORIEL_FORMATS_JSON_SCHEMA_H

#include "formats/json/keys.h"

/* What an editor shows for each key. */
extern const char *const oriel_json_descriptions[ORIEL_KEY_COUNT];

/* In draft 7, which editors know best. The caller deletes it. */
cJSON *oriel_json_schema();

#endif
