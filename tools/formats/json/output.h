/* JSON out, through cJSON. When memory runs out, these say so and exit with 1, as an arena does. */
#ifndef ORIEL_FORMATS_JSON_OUTPUT_H
#define ORIEL_FORMATS_JSON_OUTPUT_H

#include "model/model.h"

#include <cJSON.h>
#include <oriel/level.h>

/* Both hand `value` to its new parent, and return it. `key` must outlive the object. */
cJSON *oriel_json_set(cJSON *object, const char *key, cJSON *value);
cJSON *oriel_json_append(cJSON *list, cJSON *value);

/* A finite number, in the few digits that read back as exactly the same double, or float. */
cJSON *oriel_json_number(double value);
cJSON *oriel_json_float(float value);

/* An element's name, or such as "objects[3]"; and a list of them. */
cJSON *oriel_json_label(const oriel_level *level, oriel_kind kind, uint32_t index);
cJSON *oriel_json_labels(const oriel_level *level, oriel_kind kind, const uint32_t *indices,
                         uint32_t count);

/* Resolves them, and gives `passed`, `errors`, `warnings`, and `diagnostics` in their order. */
cJSON *oriel_json_diagnostics(oriel_diagnostics *diagnostics, bool passed);

/* Both write `value` on one line. */
const char *oriel_json_text(oriel_arena *arena, const cJSON *value);
void oriel_json_print_line(FILE *stream, const cJSON *value);

#endif
