#include "cli/command.h"
#include "formats/file.h"
#include "formats/load.h"

enum { OUTPUT, PVS };

static int run(const oriel_call *call) {
    const char *output = call->values[OUTPUT];
    if (!output || !output[0]) {
        return oriel_wrong_call(call->command, "say where to write, with -o OUT.oriel");
    }
    const oriel_compile_options options = {.pvs = call->values[PVS] != nullptr};
    oriel_loaded loaded;
    const bool built = oriel_load(&loaded, call->input, &options) &&
                       oriel_file_write(output, loaded.compiled.bytes, loaded.compiled.size,
                                        call->input, &loaded.diagnostics);
    oriel_diagnostics_print(&loaded.diagnostics, stderr);
    oriel_unload(&loaded);
    return built ? ORIEL_EXIT_OK : ORIEL_EXIT_FAILED;
}

const oriel_command oriel_build_command = {
    .name = "build",
    .arguments = "LEVEL -o OUT.oriel",
    .summary = "Compile a level into the file that the runtime opens",
    .flags = {[OUTPUT] = {"output", "FILE", "Where to write; a failure leaves it untouched", 'o'},
              [PVS] = {"pvs", nullptr, "Also store the cells that each cell can see", 0}},
    .examples = "  oriel build house.json -o house.oriel\n"
                "  oriel build house.json --pvs -o house.oriel\n"
                "  oriel build arena.proc -o arena.oriel\n",
    .run = run,
};
