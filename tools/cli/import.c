#include "cli/command.h"
#include "formats/file.h"
#include "formats/load.h"
#include "formats/save.h"
#include "formats/settle.h"

enum { OUTPUT };

static bool save(oriel_loaded *loaded, const oriel_call *call) {
    if (!loaded->model) {
        oriel_file_report(&loaded->diagnostics, call->input, "needs-source",
                          "a compiled level keeps no shapes to import",
                          "give the file that it was built from");
        return false;
    }
    oriel_settle(loaded->model, loaded->level);
    return oriel_save(loaded->model, call->values[OUTPUT], call->input, &loaded->diagnostics);
}

static int run(const oriel_call *call) {
    const char *output = call->values[OUTPUT];
    if (!output || !output[0]) {
        return oriel_wrong_call(call->command, "say where to write, with -o LEVEL.json");
    }
    oriel_loaded loaded;
    const bool imported = oriel_load(&loaded, call->input, nullptr) && save(&loaded, call);
    oriel_diagnostics_print(&loaded.diagnostics, stderr);
    oriel_unload(&loaded);
    return imported ? ORIEL_EXIT_OK : ORIEL_EXIT_FAILED;
}

const oriel_command oriel_import_command = {
    .name = "import",
    .arguments = "FILE -o LEVEL.json",
    .summary = "Write a glTF, Quake or id Tech 4 level as JSON that you can edit",
    .flags = {[OUTPUT] = {"output", "FILE", "Where to write; the triangles go beside it", 'o'}},
    .examples = "  oriel import house.glb -o house.json\n"
                "  oriel import start.bsp -o start.json\n"
                "  oriel import arena.proc -o arena.json\n",
    .run = run,
};
