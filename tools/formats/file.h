/* Whole files in and out. */
#ifndef ORIEL_FORMATS_FILE_H
#define ORIEL_FORMATS_FILE_H

#include "model/diagnostics.h"

/* Reads a file or a pipe into the arena. The text is aligned for any type and ends in a zero byte.
 * After an error it is nullptr. */
oriel_source *oriel_file_read(oriel_arena *arena, const char *path, oriel_diagnostics *diagnostics);

/* A text that is the same for every path to one file. nullptr, with errno set, if there is none or
 * it is no plain file: a level that names a device or a pipe would wait on it for ever. */
const char *oriel_file_identify(oriel_arena *arena, const char *path);

/* Replaces the file all at once or not at all, keeps its permissions, and writes through links.
 * Devices and pipes are written to as they are. Refuses to replace the file `input`, which may be
 * nullptr, or any that the diagnostics know to have been read. False after an error. */
bool oriel_file_write(const char *path, const void *bytes, size_t size, const char *input,
                      oriel_diagnostics *diagnostics);

typedef struct oriel_output {
    const char *path;
    const void *bytes;
    size_t size;
} oriel_output;

/* The same for files that belong together: none is replaced until all are written, and the first is
 * replaced last. */
bool oriel_file_write_all(const oriel_output *outputs, uint32_t count, const char *input,
                          oriel_diagnostics *diagnostics);

/* A file as a whole, or one that has no lines. */
oriel_place oriel_file_place(oriel_arena *arena, const char *path);

/* Reports an error that concerns a file as a whole. */
void oriel_file_report(oriel_diagnostics *diagnostics, const char *path, const char *id,
                       const char *text, const char *fix);

#endif
