/* What meshes and instances share: another file, and where its contents go. */
#include "formats/file.h"
#include "formats/json/reader.h"
#include "formats/path.h"

#include <errno.h>
#include <string.h>

const char *oriel_json_locate(oriel_json_reader *reader, const cJSON *name, const char **path) {
    oriel_arena *scratch = &reader->document.scratch;
    char *written = oriel_arena_string(scratch, name->valuestring);
    for (char *at = strchr(written, '\\'); at; at = strchr(at, '\\')) {
        *at = '/';
    }
    *path = oriel_path_beside(scratch, reader->document.source->path, written);
    const char *identity = oriel_file_identify(scratch, *path);
    if (!identity) {
        oriel_json_error(reader, name, "cannot-read",
                         "give the path of a file, from the folder that this one is in",
                         "cannot read \"%s\": %s", *path, strerror(errno));
        oriel_diagnostics *diagnostics = reader->diagnostics;
        *ORIEL_PUSH(diagnostics->arena, diagnostics->files) =
            oriel_arena_string(diagnostics->arena, *path);
    }
    return identity;
}

oriel_transform oriel_json_placement(const cJSON *const *values) {
    const cJSON *rotation = values[ORIEL_KEY_ROTATION];
    const cJSON *scale = values[ORIEL_KEY_SCALE];
    oriel_transform placement = oriel_transform_identity();
    placement.origin = oriel_json_point(values[ORIEL_KEY_POSITION]);
    for (int axis = 0; axis < 3; axis++) {
        const double factor = cJSON_IsArray(scale) ? oriel_json_point(scale).at[axis]
                                                   : oriel_json_number_or(scale, 1);
        placement.axes[axis] = oriel_scale(placement.axes[axis], factor);
        if (rotation) {
            placement.axes[axis] =
                oriel_rotate(oriel_json_point(rotation),
                             cJSON_GetArrayItem(rotation, 3)->valuedouble, placement.axes[axis]);
        }
    }
    return placement;
}
