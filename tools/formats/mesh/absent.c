/* Takes the place of the files that need assimp, where that is missing. */
#include "formats/mesh/file.h"

const char *oriel_mesh_decode([[maybe_unused]] oriel_mesh_file *file,
                              [[maybe_unused]] const oriel_source *source,
                              [[maybe_unused]] oriel_diagnostics *diagnostics) {
    return "this Oriel was built without assimp (-Dmeshes=enabled), so it reads no meshes";
}
