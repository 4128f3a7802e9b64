/* Levels and cameras from JSON. A source's text ends in a zero byte. */
#ifndef ORIEL_FORMATS_JSON_READ_H
#define ORIEL_FORMATS_JSON_READ_H

#include "model/model.h"

#include <oriel/level.h>

/* Fills an empty model, with the elements of its instances too, and reports every problem that it
 * finds. True if the model is fit to be compiled. After most errors it still is, with the elements
 * at fault marked, so that the compiler can report its own in the same run. */
bool oriel_json_read(oriel_model *model, const oriel_source *source,
                     oriel_diagnostics *diagnostics);

/* Fills an empty list from any JSON with `cameras`, whose names are `level`'s. False on an error.
 */
bool oriel_json_read_cameras(oriel_arena *arena, oriel_model_cameras *cameras,
                             const oriel_level *level, const oriel_source *source,
                             oriel_diagnostics *diagnostics);

#endif
