/* Problems found in a level, and where in its files they lie. */
#ifndef ORIEL_MODEL_DIAGNOSTICS_H
#define ORIEL_MODEL_DIAGNOSTICS_H

#include "model/arena.h"

#include <stdio.h>

/* A file that a model was read from. */
typedef struct oriel_source {
    const char *path;
    const char *text; /* nullptr for a binary file, whose places are all 1:1 */
    size_t size;
} oriel_source;

/* The offset of the first character of a text file: past its byte order mark, if it has one. */
size_t oriel_source_start(const oriel_source *source);

/* Lines and columns are worked out only for the places that are reported. All zero is nowhere. */
typedef struct oriel_place {
    const oriel_source *source;
    size_t offset; /* in bytes */
} oriel_place;

/* A note is advice, and fails no check. */
typedef enum oriel_severity { ORIEL_WARNING, ORIEL_ERROR, ORIEL_NOTE } oriel_severity;

const char *oriel_severity_name(oriel_severity severity);

typedef struct oriel_diagnostic {
    oriel_severity severity;
    const char *id;      /* stable, such as "unknown-cell" */
    const char *element; /* its name, or such as "objects[3]"; nullptr if it concerns none */
    const char *text;    /* what is wrong; it names the element */
    const char *fix;     /* what to do about it */
    oriel_place place;
    const char *instance; /* the one that placed the element, or nullptr; it is not copied */
    uint32_t line;        /* from 1, once oriel_diagnostics_resolve has run */
    uint32_t column;      /* from 1, in characters */
    const void *detail;   /* whatever its reporter wants to find again after sorting */
} oriel_diagnostic;

/* Start from all zero but the arena. */
typedef struct oriel_diagnostics {
    oriel_arena *arena;
    ORIEL_LIST(oriel_diagnostic) list;
    uint32_t error_count;
    uint32_t warning_count;
    /* The path of each file that was read, or that could not be: a change to any of them may change
     * the outcome. oriel_file_read adds to it. */
    ORIEL_LIST(const char *) files;
} oriel_diagnostics;

/* Records `problem`, whose text is made from `format`. Its other strings are copied. */
[[gnu::format(printf, 3, 4)]]
void oriel_report(oriel_diagnostics *diagnostics, oriel_diagnostic problem, const char *format,
                  ...);

/* Sorts by file and place, and fills in lines and columns, in one pass over each file. */
void oriel_diagnostics_resolve(oriel_diagnostics *diagnostics);

/* The bytes in the first character; zero for a control character, or if it is not UTF-8. */
size_t oriel_printable_length(const char *text);

/* A copy of at most `size` bytes, with a question mark for each that is not printable. */
char *oriel_printable_copy(oriel_arena *arena, const char *text, size_t size);

/* Prints users' text on one line: control characters and bytes that are not UTF-8 are escaped. */
void oriel_print_text(const char *text, FILE *stream);

/* Resolves, then prints one line each: FILE:LINE:COLUMN: error: text; fix [id]. */
void oriel_diagnostics_print(oriel_diagnostics *diagnostics, FILE *stream);

#endif
