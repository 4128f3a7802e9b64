#include "formats/save.h"

#include "formats/file.h"
#include "formats/json/write.h"
#include "formats/mesh/glb.h"
#include "formats/path.h"

#include <string.h>
#include <sys/stat.h>

static bool may_write(const char *path, const char *mesh_path, oriel_diagnostics *diagnostics) {
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    const bool stream = exists && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
    if (!oriel_path_has_extension(path, ".json") && (mesh_path || !stream)) {
        oriel_file_report(diagnostics, path, "bad-output-name",
                          "the output is a JSON level, and its name does not end in .json",
                          "choose a name such as level.json");
        return false;
    }
    if (mesh_path && stat(mesh_path, &status) == 0 &&
        (!S_ISREG(status.st_mode) || !oriel_glb_is_ours(mesh_path))) {
        oriel_file_report(
            diagnostics, mesh_path, "output-in-the-way",
            "the level's triangles would replace this file, which Oriel did not write",
            "move it, or choose another name for the level");
        return false;
    }
    return true;
}

bool oriel_save(const oriel_model *model, const char *path, const char *input,
                oriel_diagnostics *diagnostics) {
    oriel_arena arena = {.on_failure = model->arena->on_failure};
    const oriel_glb glb = oriel_glb_write(&arena, model);
    const char *mesh_path = oriel_path_with_extension(&arena, path, ".mesh.glb");
    const char *text =
        oriel_json_write_level(&arena, model, oriel_path_file_name(mesh_path), glb.nodes);
    const oriel_output outputs[] = {{path, text, strlen(text)}, {mesh_path, glb.bytes, glb.size}};
    const bool saved = may_write(path, glb.bytes ? mesh_path : nullptr, diagnostics) &&
                       oriel_file_write_all(outputs, glb.bytes ? 2 : 1, input, diagnostics);
    oriel_arena_clear(&arena);
    return saved;
}
