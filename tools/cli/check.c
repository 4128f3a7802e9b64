#include "cli/command.h"
#include "formats/json/output.h"
#include "formats/load.h"

enum { JSON, STRICT };

/* A path, or a key that was cut short, need not be UTF-8, which JSON must be. */
static cJSON *text_or_null(oriel_arena *arena, const char *text) {
    if (!text) {
        return cJSON_CreateNull();
    }
    char *copy = oriel_arena_string(arena, text);
    for (char *at = copy; *at;) {
        const size_t length = oriel_printable_length(at);
        if (length == 0 && (unsigned char)*at >= 0x80) {
            *at = '?';
        }
        at += length ? length : 1;
    }
    return cJSON_CreateString(copy);
}

static void describe(oriel_arena *arena, const oriel_diagnostic *problem, cJSON *entry) {
    const oriel_source *source = problem->place.source;
    oriel_json_set(entry, "file", text_or_null(arena, source ? source->path : NULL));
    oriel_json_set(entry, "line", oriel_json_number(problem->line));
    oriel_json_set(entry, "column", oriel_json_number(problem->column));
    oriel_json_set(entry, "severity", cJSON_CreateString(oriel_severity_name(problem->severity)));
    oriel_json_set(entry, "id", cJSON_CreateString(problem->id));
    oriel_json_set(entry, "element", text_or_null(arena, problem->element));
    oriel_json_set(entry, "instance", text_or_null(arena, problem->instance));
    oriel_json_set(entry, "message", text_or_null(arena, problem->text));
    oriel_json_set(entry, "fix", text_or_null(arena, problem->fix));
}

static void print_json(oriel_diagnostics *diagnostics, bool passed) {
    oriel_diagnostics_resolve(diagnostics);
    cJSON *report = cJSON_CreateObject();
    oriel_json_set(report, "passed", cJSON_CreateBool(passed));
    oriel_json_set(report, "errors", oriel_json_number(diagnostics->error_count));
    oriel_json_set(report, "warnings", oriel_json_number(diagnostics->warning_count));
    cJSON *list = oriel_json_set(report, "diagnostics", cJSON_CreateArray());
    for (uint32_t i = 0; i < diagnostics->list.count; i++) {
        describe(diagnostics->arena, &diagnostics->list.items[i],
                 oriel_json_append(list, cJSON_CreateObject()));
    }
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
    const bool passed = oriel_load(&loaded, call->input, NULL) &&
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
    .flags = {[JSON] = {"json", NULL, "Print JSON, for editors", 0},
              [STRICT] = {"strict", NULL, "Fail on warnings too", 0}},
    .examples = "  oriel check house.json\n"
                "  oriel check house.json --strict --json\n",
    .run = run,
};
