#include "cli/command.h"
#include "formats/json/output.h"
#include "formats/load.h"

enum { JSON, STRICT };

static void print_json(oriel_diagnostics *diagnostics, bool passed) {
    cJSON *report = oriel_json_diagnostics(diagnostics, passed);
    oriel_json_print_line(stdout, report);
    cJSON_Delete(report);
}

static void print_plain(oriel_diagnostics *diagnostics, const char *path) {
    const uint32_t errors = diagnostics->error_count;
    const uint32_t warnings = diagnostics->warning_count;
    oriel_diagnostics_print(diagnostics, stderr);
    oriel_print_text(path, stdout);
    if (errors + warnings == 0) {
        puts(": ok");
    } else {
        printf(": %u error%s, %u warning%s\n", errors, errors == 1 ? "" : "s", warnings,
               warnings == 1 ? "" : "s");
    }
}

static int run(const oriel_call *call) {
    oriel_loaded loaded;
    const bool passed = oriel_load(&loaded, call->input, nullptr) &&
                        !(call->values[STRICT] && loaded.diagnostics.warning_count > 0);
    if (call->values[JSON]) {
        print_json(&loaded.diagnostics, passed);
    } else {
        print_plain(&loaded.diagnostics, call->input);
    }
    oriel_unload(&loaded);
    return passed ? ORIEL_EXIT_OK : ORIEL_EXIT_FAILED;
}

const oriel_command oriel_check_command = {
    .name = "check",
    .arguments = "LEVEL",
    .summary = "Report every mistake in a level, with its place and a fix",
    .flags = {[JSON] = {"json", nullptr, "Print JSON, for editors", 0},
              [STRICT] = {"strict", nullptr, "Fail on warnings too", 0}},
    .examples = "  oriel check house.json\n"
                "  oriel check house.json --strict --json\n",
    .run = run,
};
