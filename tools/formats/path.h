/* The names of files. */
#ifndef ORIEL_FORMATS_PATH_H
#define ORIEL_FORMATS_PATH_H

#include "model/arena.h"

/* What follows the last slash. */
const char *oriel_path_file_name(const char *path);

/* An extension starts with its dot. Case does not matter. */
bool oriel_path_has_extension(const char *path, const char *extension);
char *oriel_path_with_extension(oriel_arena *arena, const char *path, const char *extension);

/* `name` in the folder that holds `path`, unless it is absolute. */
char *oriel_path_beside(oriel_arena *arena, const char *path, const char *name);

#endif
