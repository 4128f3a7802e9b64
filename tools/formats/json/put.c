#include "formats/json/put.h"

cJSON *oriel_json_put(cJSON *object, oriel_key key, cJSON *value) {
    return oriel_json_set(object, oriel_json_keys[key].name, value);
}

cJSON *oriel_json_numbers(const double *values, int count) {
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < count; i++) {
        /* Adding zero turns -0 into 0. */
        oriel_json_append(list, oriel_json_number(values[i] + 0.0));
    }
    return list;
}

void oriel_json_put_point(cJSON *object, oriel_key key, const double point[3]) {
    oriel_json_put(object, key, oriel_json_numbers(point, 3));
}

void oriel_json_put_number(cJSON *object, oriel_key key, double value, double usual) {
    if (value != usual) {
        oriel_json_put(object, key, oriel_json_number(value));
    }
}

void oriel_json_put_flag(cJSON *object, oriel_key key, bool value, bool usual) {
    if (value != usual) {
        oriel_json_put(object, key, cJSON_CreateBool(value));
    }
}

void oriel_json_put_direction(cJSON *object, oriel_key key, oriel_point direction) {
    if (oriel_length(direction) > 0) {
        oriel_json_put_point(object, key, direction.at);
    }
}

void oriel_json_put_text(cJSON *object, oriel_key key, const char *text) {
    if (text) {
        oriel_json_put(object, key, cJSON_CreateString(text));
    }
}

static cJSON *name_of(const oriel_model *model, oriel_kind kind, uint32_t index) {
    const char *name = oriel_model_element(model, kind, index)->name;
    return cJSON_CreateString(oriel_label(model->arena, name, kind, index));
}

void oriel_json_put_name(cJSON *object, oriel_key key, const oriel_model *model, oriel_kind kind,
                         uint32_t index) {
    if (index != ORIEL_NONE) {
        oriel_json_put(object, key, name_of(model, kind, index));
    }
}

void oriel_json_put_names(cJSON *object, oriel_key key, const oriel_model *model, oriel_kind kind,
                          const uint32_t *indices, uint32_t count) {
    cJSON *list = count ? oriel_json_put(object, key, cJSON_CreateArray()) : nullptr;
    for (uint32_t i = 0; i < count; i++) {
        oriel_json_append(list, name_of(model, kind, indices[i]));
    }
}
