#include "formats/json/output.h"

#include <float.h>
#include <stdlib.h>

constexpr int NUMBER_TEXT_SIZE = 32;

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
        const double read = strtod(text, nullptr);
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
    oriel_arena scratch = {};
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
    need_memory(text != nullptr);
    const char *copy = oriel_arena_string(arena, text);
    cJSON_free(text);
    return copy;
}

void oriel_json_print_line(FILE *stream, const cJSON *value) {
    oriel_arena scratch = {};
    fprintf(stream, "%s\n", oriel_json_text(&scratch, value));
    oriel_arena_clear(&scratch);
}

/* A path, or a key that was cut short, need not be UTF-8, which JSON must be. */
static cJSON *text_or_null(oriel_arena *arena, const char *text) {
    if (!text) {
        return cJSON_CreateNull();
    }
    char *copy = oriel_arena_string(arena, text);
    for (char *at = copy; *at;) {
        const size_t length = oriel_printable_length(at);
        if (length == 0 && (unsigned char)*at >= 0x80) {
            *at = '?';
        }
        at += length ? length : 1;
    }
    return cJSON_CreateString(copy);
}

static void describe(oriel_arena *arena, const oriel_diagnostic *problem, cJSON *entry) {
    const oriel_source *source = problem->place.source;
    oriel_json_set(entry, "file", text_or_null(arena, source ? source->path : nullptr));
    oriel_json_set(entry, "line", oriel_json_number(problem->line));
    oriel_json_set(entry, "column", oriel_json_number(problem->column));
    oriel_json_set(entry, "severity", cJSON_CreateString(oriel_severity_name(problem->severity)));
    oriel_json_set(entry, "id", cJSON_CreateString(problem->id));
    oriel_json_set(entry, "element", text_or_null(arena, problem->element));
    oriel_json_set(entry, "instance", text_or_null(arena, problem->instance));
    oriel_json_set(entry, "message", text_or_null(arena, problem->text));
    oriel_json_set(entry, "fix", text_or_null(arena, problem->fix));
}

cJSON *oriel_json_diagnostics(oriel_diagnostics *diagnostics, bool passed) {
    oriel_diagnostics_resolve(diagnostics);
    cJSON *report = cJSON_CreateObject();
    oriel_json_set(report, "passed", cJSON_CreateBool(passed));
    oriel_json_set(report, "errors", oriel_json_number(diagnostics->error_count));
    oriel_json_set(report, "warnings", oriel_json_number(diagnostics->warning_count));
    cJSON *list = oriel_json_set(report, "diagnostics", cJSON_CreateArray());
    for (uint32_t i = 0; i < diagnostics->list.count; i++) {
        describe(diagnostics->arena, &diagnostics->list.items[i],
                 oriel_json_append(list, cJSON_CreateObject()));
    }
    return report;
}
