/* Adds keys of the level format to a JSON object. */
#ifndef ORIEL_FORMATS_JSON_PUT_H
#define ORIEL_FORMATS_JSON_PUT_H

#include "formats/json/keys.h"
#include "formats/json/output.h"

/* Returns `value`. */
cJSON *oriel_json_put(cJSON *object, oriel_key key, cJSON *value);

cJSON *oriel_json_numbers(const double *values, int count);
void oriel_json_put_point(cJSON *object, oriel_key key, const double point[3]);

/* Each of these leaves out what is usual: a zero direction, no text, ORIEL_NONE, an empty list. */
void oriel_json_put_number(cJSON *object, oriel_key key, double value, double usual);
void oriel_json_put_flag(cJSON *object, oriel_key key, bool value, bool usual);
void oriel_json_put_direction(cJSON *object, oriel_key key, oriel_point direction);
void oriel_json_put_text(cJSON *object, oriel_key key, const char *text);
void oriel_json_put_name(cJSON *object, oriel_key key, const oriel_model *model, oriel_kind kind,
                         uint32_t index);
void oriel_json_put_names(cJSON *object, oriel_key key, const oriel_model *model, oriel_kind kind,
                          const uint32_t *indices, uint32_t count);

/* Adds nothing for a plain portal. */
void oriel_json_put_bend(cJSON *portal, const oriel_bend *bend);

#endif
