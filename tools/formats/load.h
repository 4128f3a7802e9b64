/* A level file of any supported kind, read, compiled and opened. */
#ifndef ORIEL_FORMATS_LOAD_H
#define ORIEL_FORMATS_LOAD_H

#include "compiler/compiler.h"

#include <oriel/level.h>

/* It must stay where it is between oriel_load and oriel_unload. */
typedef struct oriel_loaded {
    oriel_arena arena;
    oriel_diagnostics diagnostics; /* its `files` are all that the level is made of */
    oriel_model *model;            /* nullptr for a compiled file */
    oriel_compiled compiled;
    oriel_level *level;
    oriel_model_cameras cameras; /* the level's own, which a compiled file keeps too */
} oriel_loaded;

/* Fills `loaded`, and prints nothing but progress. A mesh with no cells is partitioned.
 * False if its diagnostics hold an error. Unload it either way.
 * `options` may be nullptr; its notes give way to the level's cameras, and a compiled file must
 * have the sets if it asks for them. */
bool oriel_load(oriel_loaded *loaded, const char *path, const oriel_compile_options *options);

/* Fills an empty model from any kind of source file, and compiles nothing. A mesh in which no cell
 * is marked gives a model with none. False on an error. */
bool oriel_read_model(oriel_model *model, const char *path, oriel_diagnostics *diagnostics);

/* Replaces the cameras by those in any JSON file with a `cameras` list. False on an error. */
bool oriel_load_cameras(oriel_loaded *loaded, const char *path);

/* A camera's name, or such as "cameras[3]". */
const char *oriel_loaded_camera_label(oriel_loaded *loaded, uint32_t camera);

void oriel_unload(oriel_loaded *loaded);

#endif
