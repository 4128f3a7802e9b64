#include "model/diagnostics.h"

#include <stdlib.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

void oriel_report(oriel_diagnostics *diagnostics, oriel_diagnostic problem, const char *format,
                  ...) {
    oriel_arena *arena = diagnostics->arena;
    va_list arguments;
    va_start(arguments, format);
    problem.text = oriel_arena_format_list(arena, format, arguments);
    va_end(arguments);
    problem.id = oriel_arena_string(arena, problem.id);
    problem.element = oriel_arena_string(arena, problem.element);
    problem.fix = oriel_arena_string(arena, problem.fix);
    *ORIEL_PUSH(arena, diagnostics->list) = problem;
    diagnostics->error_count += problem.severity == ORIEL_ERROR;
    diagnostics->warning_count += problem.severity == ORIEL_WARNING;
}

const char *oriel_severity_name(oriel_severity severity) {
    static const char *const names[] = {
        [ORIEL_WARNING] = "warning", [ORIEL_ERROR] = "error", [ORIEL_NOTE] = "note"};
    return names[severity];
}

static const char *path_of(const oriel_diagnostic *problem) {
    const oriel_source *source = problem->place.source;
    return source && source->path ? source->path : "oriel";
}

/* While the list is sorted, `line` holds the order of reporting, which settles ties. */
static int compare_places(const void *first, const void *second) {
    const oriel_diagnostic *a = first;
    const oriel_diagnostic *b = second;
    const int by_path = a->place.source == b->place.source ? 0 : strcmp(path_of(a), path_of(b));
    if (by_path) {
        return by_path;
    }
    if (a->place.offset != b->place.offset) {
        return a->place.offset < b->place.offset ? -1 : 1;
    }
    return (a->line > b->line) - (a->line < b->line);
}

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

size_t oriel_source_start(const oriel_source *source) {
    const size_t length = sizeof BYTE_ORDER_MARK - 1;
    const bool marked = source->size >= length && !memcmp(source->text, BYTE_ORDER_MARK, length);
    return marked ? length : 0;
}

typedef struct {
    oriel_place place;
    uint32_t line;
    uint32_t column;
} cursor;

static void advance(cursor *at, oriel_place to) {
    const oriel_source *source = to.source;
    if (!source || !source->text) {
        *at = (cursor){to, 1, 1};
        return;
    }
    if (source != at->place.source) {
        *at = (cursor){{source, oriel_source_start(source)}, 1, 1};
    }
    for (; at->place.offset < to.offset && at->place.offset < source->size; at->place.offset++) {
        const char *byte = source->text + at->place.offset;
        const bool before_feed = at->place.offset + 1 < source->size && byte[1] == '\n';
        if (*byte == '\n' || (*byte == '\r' && !before_feed)) {
            at->line++;
            at->column = 1;
        } else if (*byte != '\r' && !continues_character(*byte)) {
            at->column++;
        }
    }
}

void oriel_diagnostics_resolve(oriel_diagnostics *diagnostics) {
    oriel_diagnostic *list = diagnostics->list.items;
    const uint32_t count = diagnostics->list.count;
    if (!count) {
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        list[i].line = i;
    }
    qsort(list, count, sizeof *list, compare_places);
    cursor at = {};
    for (uint32_t i = 0; i < count; i++) {
        advance(&at, list[i].place);
        list[i].line = at.line;
        list[i].column = at.column;
    }
}

size_t oriel_printable_length(const char *text) {
    const unsigned char lead = (unsigned char)text[0];
    if (lead < 0x80) {
        return lead >= ' ' && lead != 0x7F;
    }
    if (lead < 0xC2 || lead > 0xF4 || (lead == 0xC2 && (unsigned char)text[1] < 0xA0)) {
        return 0;
    }
    const size_t length = 2U + (lead >= 0xE0) + (lead >= 0xF0);
    for (size_t i = 1; i < length; i++) {
        if (!continues_character(text[i])) {
            return 0;
        }
    }
    return length;
}

char *oriel_printable_copy(oriel_arena *arena, const char *text, size_t size) {
    char *copy = oriel_arena_format(arena, "%.*s", (int)size, text);
    for (char *at = copy; *at;) {
        const size_t printable = oriel_printable_length(at);
        if (!printable) {
            *at = '?';
        }
        at += printable;
    }
    return copy;
}

void oriel_print_text(const char *text, FILE *stream) {
    while (*text) {
        size_t run = 0;
        for (size_t length = oriel_printable_length(text); length;
             length = oriel_printable_length(text + run)) {
            run += length;
        }
        (void)fwrite(text, 1, run, stream);
        text += run;
        if (*text) {
            (void)fprintf(stream, *text == '\n' ? "\\n" : "\\x%02X", (unsigned char)*text);
            text++;
        }
    }
}

void oriel_diagnostics_print(oriel_diagnostics *diagnostics, FILE *stream) {
    oriel_diagnostics_resolve(diagnostics);
    for (uint32_t i = 0; i < diagnostics->list.count; i++) {
        const oriel_diagnostic *problem = &diagnostics->list.items[i];
        oriel_print_text(path_of(problem), stream);
        (void)fprintf(stream, ":%u:%u: %s: ", problem->line, problem->column,
                      oriel_severity_name(problem->severity));
        oriel_print_text(problem->text, stream);
        if (problem->fix) {
            (void)fputs("; ", stream);
            oriel_print_text(problem->fix, stream);
        }
        (void)fprintf(stream, " [%s]\n", problem->id);
    }
}
