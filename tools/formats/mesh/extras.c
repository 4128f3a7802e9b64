#include "formats/mesh/extras.h"

#include "formats/json/put.h"

/* Blender has no booleans and no lists of text, and assimp makes an object of a list of one. */
static cJSON *convert(const cJSON *value, const oriel_json_type *type) {
    if (type->forms == (cJSON_True | cJSON_False) && cJSON_IsNumber(value)) {
        return cJSON_CreateBool(value->valuedouble != 0);
    }
    if (cJSON_IsString(value) && !(type->forms & cJSON_String)) {
        cJSON *parsed = cJSON_ParseWithOpts(value->valuestring, nullptr, true);
        if (parsed) {
            return parsed;
        }
    }
    cJSON *copy = cJSON_Duplicate(value, true);
    if (copy && type->forms == cJSON_Array && cJSON_IsObject(copy)) {
        copy->type = cJSON_Array;
    }
    return copy;
}

cJSON *oriel_extras_keys(const char *extras, oriel_json_context context) {
    cJSON *given = extras ? cJSON_Parse(extras) : nullptr;
    cJSON *keys = cJSON_CreateObject();
    for (oriel_key key = 0; key < ORIEL_KEY_COUNT && given; key++) {
        const oriel_json_key *known = &oriel_json_keys[key];
        const cJSON *value = cJSON_GetObjectItemCaseSensitive(given, known->name);
        if (value && (known->allowed & (1U << context))) {
            oriel_json_put(keys, key, convert(value, known->type));
        }
    }
    cJSON_Delete(given);
    return keys;
}
