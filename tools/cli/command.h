/* A command of the oriel program. Each has a file, and a line in the table in main.c. */
#ifndef ORIEL_CLI_COMMAND_H
#define ORIEL_CLI_COMMAND_H

#include <stdint.h>

enum { ORIEL_EXIT_OK, ORIEL_EXIT_FAILED, ORIEL_EXIT_WRONG_CALL };
constexpr int ORIEL_MAX_FLAGS = 16;

typedef struct oriel_flag {
    const char *name;  /* without the dashes */
    const char *value; /* what the help calls its value; nullptr for a switch */
    const char *help;
    char letter; /* its short form, or zero */
} oriel_flag;

typedef struct oriel_call {
    const struct oriel_command *command;
    const char *input;
    const char *subject; /* the word after the input, for a command that takes one */
    /* In the order of the command's flags. nullptr if absent, and "" for a switch that is given. */
    const char *values[ORIEL_MAX_FLAGS];
} oriel_call;

typedef struct oriel_command {
    const char *name;
    const char *arguments; /* such as "LEVEL -o OUT.oriel" */
    const char *summary;
    const char *subject; /* such as "an object", if a word must follow the input */
    oriel_flag flags[ORIEL_MAX_FLAGS];
    const char *examples;               /* whole lines, indented by two spaces */
    int (*run)(const oriel_call *call); /* returns the exit status */
} oriel_command;

/* Parses the words from the command's name on, then gives help or runs it. */
int oriel_command_run(const oriel_command *command, int argc, char **argv);

/* Says what is wrong and where to find help, and returns ORIEL_EXIT_WRONG_CALL. */
[[gnu::format(printf, 2, 3)]]
int oriel_wrong_call(const oriel_command *command, const char *format, ...);

/* Sets `choice` to the place of the flag's value among `words`, or leaves it if the flag is absent.
 * For any other value it reports a wrong call and returns false. */
bool oriel_call_choice(const oriel_call *call, int flag, const char *const *words, int count,
                       int *choice);

/* The same for a whole number within limits, and for a finite length above zero. */
bool oriel_call_whole(const oriel_call *call, int flag, uint32_t least, uint32_t most,
                      uint32_t *number);
bool oriel_call_length(const oriel_call *call, int flag, double *length);

extern const oriel_command oriel_build_command;
extern const oriel_command oriel_check_command;
extern const oriel_command oriel_info_command;
extern const oriel_command oriel_query_command;
extern const oriel_command oriel_bench_command;
extern const oriel_command oriel_view_command;
extern const oriel_command oriel_import_command;
extern const oriel_command oriel_partition_command;
extern const oriel_command oriel_why_command;
extern const oriel_command oriel_verify_command;
extern const oriel_command oriel_map_command;

#endif
