#include "formats/json/output.h"

#include <float.h>
#include <stdlib.h>

enum { NUMBER_TEXT_SIZE = 32 };

static void need_memory(bool granted) {
    if (!granted) {
        fprintf(stderr, "oriel: %s\n", oriel_status_text(ORIEL_OUT_OF_MEMORY));
        exit(EXIT_FAILURE);
    }
}

cJSON *oriel_json_set(cJSON *object, const char *key, cJSON *value) {
    need_memory(cJSON_AddItemToObjectCS(object, key, value));
    return value;
}

cJSON *oriel_json_append(cJSON *list, cJSON *value) {
    need_memory(cJSON_AddItemToArray(list, value));
    return value;
}

/* cJSON's own printing settles for digits that read back as nearly the same. */
static cJSON *exact_number(double value, bool single) {
    char text[NUMBER_TEXT_SIZE];
    for (int digits = single ? FLT_DIG : DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        const double read = strtod(text, NULL);
        if ((single ? (double)(float)read : read) == value) {
            break;
        }
    }
    return cJSON_CreateRaw(text);
}

cJSON *oriel_json_number(double value) {
    return exact_number(value, false);
}

cJSON *oriel_json_float(float value) {
    return exact_number(value, true);
}

cJSON *oriel_json_label(const oriel_level *level, oriel_kind kind, uint32_t index) {
    oriel_arena scratch = {0};
    const char *name = oriel_level_name(level, kind, index);
    cJSON *label = cJSON_CreateString(oriel_label(&scratch, name, kind, index));
    oriel_arena_clear(&scratch);
    return label;
}

cJSON *oriel_json_labels(const oriel_level *level, oriel_kind kind, const uint32_t *indices,
                         uint32_t count) {
    cJSON *labels = cJSON_CreateArray();
    for (uint32_t i = 0; i < count; i++) {
        oriel_json_append(labels, oriel_json_label(level, kind, indices[i]));
    }
    return labels;
}

const char *oriel_json_text(oriel_arena *arena, const cJSON *value) {
    char *text = cJSON_PrintUnformatted(value);
    need_memory(text != NULL);
    const char *copy = oriel_arena_string(arena, text);
    cJSON_free(text);
    return copy;
}

void oriel_json_print_line(FILE *stream, const cJSON *value) {
    oriel_arena scratch = {0};
    fprintf(stream, "%s\n", oriel_json_text(&scratch, value));
    oriel_arena_clear(&scratch);
}
