/* Takes the place of the files that need assimp, where that is missing. */
#include "formats/mesh/file.h"

const char *oriel_mesh_decode(oriel_mesh_file *file, const oriel_source *source,
                              oriel_diagnostics *diagnostics) {
    (void)file;
    (void)source;
    (void)diagnostics;
    return "this Oriel was built without assimp (-Dmeshes=enabled), so it reads no meshes";
}
