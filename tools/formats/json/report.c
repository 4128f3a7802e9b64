#include "formats/json/reader.h"

static const char *kind_name(oriel_json_context list) {
    if (list < ORIEL_IN_CAMERA) {
        return oriel_kind_name((oriel_kind)list);
    }
    return list == ORIEL_IN_CAMERA ? "camera" : "instance";
}

const char *oriel_json_list_name(oriel_json_context list) {
    return oriel_json_keys[oriel_json_list_key(list)].name;
}

void oriel_json_report(oriel_json_reader *reader, oriel_diagnostic problem, const char *text) {
    const oriel_json_context list = reader->list;
    if (list == ORIEL_IN_LEVEL) {
        oriel_report(reader->diagnostics, problem, "%s", text);
    } else if (reader->name) {
        problem.element = reader->name;
        oriel_report(reader->diagnostics, problem, "%s \"%s\": %s", kind_name(list), reader->name,
                     text);
    } else {
        problem.element = oriel_arena_format(&reader->document.scratch, "%s[%u]",
                                             oriel_json_list_name(list), reader->index);
        oriel_report(reader->diagnostics, problem, "%s: %s", problem.element, text);
    }
}

void oriel_json_error(oriel_json_reader *reader, const cJSON *node, const char *id, const char *fix,
                      const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = oriel_arena_format_list(&reader->document.scratch, format, arguments);
    va_end(arguments);
    const oriel_place place = oriel_json_place(&reader->document, node);
    oriel_json_report(reader, (oriel_diagnostic){ORIEL_ERROR, id, .fix = fix, .place = place},
                      text);
}

const char *oriel_json_suggest(oriel_json_reader *reader, const char *nearest,
                               const char *otherwise) {
    return nearest ? oriel_arena_format(&reader->document.scratch, "did you mean \"%s\"?", nearest)
                   : otherwise;
}
