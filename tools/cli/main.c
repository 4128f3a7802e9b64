#include "cli/command.h"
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
    &oriel_import_command,
    NULL,
};
/* clang-format on */

static void print_help(FILE *stream) {
    fputs("Usage: oriel COMMAND LEVEL [OPTIONS]\n\n"
          "Portal and cell occlusion culling. LEVEL is a JSON level, a compiled .oriel file,\n"
          "a mesh (.glb, .gltf, .obj), a Quake .bsp or an id Tech 4 .proc file.\n\nCommands:\n",
          stream);
    for (const oriel_command *const *command = commands; *command; command++) {
        fprintf(stream, "  %-10s %s\n", (*command)->name, (*command)->summary);
    }
    fputs("\n'oriel COMMAND --help' has options and examples; 'oriel --version' the version.\n",
          stream);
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
        print_help(stderr);
        return ORIEL_EXIT_WRONG_CALL;
    }
    const char *word = argv[1];
    if (strcmp(word, "--version") == 0) {
        puts("oriel " ORIEL_PROGRAM_VERSION);
        return ORIEL_EXIT_OK;
    }
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0) {
        if (argc > 2) {
            return run_command(2, (char *[]){argv[2], "--help", NULL});
        }
        print_help(stdout);
        return ORIEL_EXIT_OK;
    }
    return run_command(argc - 1, argv + 1);
}

int main(int argc, char **argv) {
    /* One write for each diagnostic, so that those of parallel builds do not mix. */
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    /* Past a limit on file size, a write should fail and be cleaned up after. */
    signal(SIGXFSZ, SIG_IGN);
    const int status = run(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "oriel: cannot write to standard output: %s\n", strerror(errno));
        return ORIEL_EXIT_FAILED;
    }
    return status;
}
