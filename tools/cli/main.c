#include "cli/manual.h"
#include "formats/json/output.h"
#include "formats/json/schema.h"
#include "formats/nearest.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

/* clang-format off */
static const oriel_command *const commands[] = {
    &oriel_build_command,
    &oriel_check_command,
    &oriel_info_command,
    &oriel_query_command,
    &oriel_bench_command,
    &oriel_view_command,
    &oriel_why_command,
    &oriel_verify_command,
    &oriel_map_command,
    &oriel_import_command,
    &oriel_partition_command,
    nullptr,
};
/* clang-format on */

static int print_schema() {
    cJSON *schema = oriel_json_schema();
    oriel_json_print_line(stdout, schema);
    cJSON_Delete(schema);
    return ORIEL_EXIT_OK;
}

static int run_command(int argc, char **argv) {
    oriel_nearest nearest = oriel_nearest_to(argv[0]);
    for (const oriel_command *const *command = commands; *command; command++) {
        if (strcmp(argv[0], (*command)->name) == 0) {
            return oriel_command_run(*command, argc, argv);
        }
        oriel_nearest_offer(&nearest, (*command)->name);
    }
    fprintf(stderr, "oriel: unknown command '%s'", argv[0]);
    if (nearest.best) {
        fprintf(stderr, "; did you mean '%s'?", nearest.best);
    }
    fputs("\nSee 'oriel --help'.\n", stderr);
    return ORIEL_EXIT_WRONG_CALL;
}

static int run(int argc, char **argv) {
    if (argc < 2) {
        oriel_print_overview(stderr, commands);
        return ORIEL_EXIT_WRONG_CALL;
    }
    const char *word = argv[1];
    if (strcmp(word, "--version") == 0) {
        puts("oriel " ORIEL_PROGRAM_VERSION);
        return ORIEL_EXIT_OK;
    }
    if (strcmp(word, "--schema") == 0) {
        return print_schema();
    }
    if (strcmp(word, "--manual") == 0) {
        oriel_print_manual(commands);
        return ORIEL_EXIT_OK;
    }
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0) {
        if (argc > 2) {
            return run_command(2, (char *[]){argv[2], "--help", nullptr});
        }
        oriel_print_overview(stdout, commands);
        return ORIEL_EXIT_OK;
    }
    return run_command(argc - 1, argv + 1);
}

int main(int argc, char **argv) {
    /* One write for each diagnostic, so that those of parallel builds do not mix. */
    setvbuf(stderr, nullptr, _IOLBF, BUFSIZ);
    /* Past a limit on file size, a write should fail and be cleaned up after. */
    signal(SIGXFSZ, SIG_IGN);
    const int status = run(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "oriel: cannot write to standard output: %s\n", strerror(errno));
        return ORIEL_EXIT_FAILED;
    }
    return status;
}
