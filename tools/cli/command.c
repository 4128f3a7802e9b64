#include "cli/command.h"

#include "formats/nearest.h"

#include <getopt.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

constexpr int FIRST_LONG_CODE = 256;
constexpr int HELP_COLUMN = 28;

/* A command's flags as getopt_long wants them. */
typedef struct option_table {
    struct option options[ORIEL_MAX_FLAGS + 2];
    char letters[2 * ORIEL_MAX_FLAGS + 4];
} option_table;

static int count_flags(const oriel_command *command) {
    int count = 0;
    while (count < ORIEL_MAX_FLAGS && command->flags[count].name) {
        count++;
    }
    return count;
}

static option_table make_options(const oriel_command *command) {
    /* "-" returns other words in place, and ":" tells a missing value from an unknown flag. */
    option_table table = {.letters = "-:h"};
    char *letter = table.letters + strlen(table.letters);
    const int count = count_flags(command);
    for (int i = 0; i < count; i++) {
        const oriel_flag *flag = &command->flags[i];
        table.options[i] =
            (struct option){flag->name, flag->value ? required_argument : no_argument, nullptr,
                            flag->letter ? flag->letter : FIRST_LONG_CODE + i};
        if (flag->letter) {
            *letter++ = flag->letter;
            if (flag->value) {
                *letter++ = ':';
            }
        }
    }
    table.options[count] = (struct option){"help", no_argument, nullptr, 'h'};
    return table;
}

static void print_flag(const oriel_flag *flag) {
    int width = flag->letter ? printf("  -%c, ", flag->letter) : printf("      ");
    width += printf("--%s %s", flag->name, flag->value ? flag->value : "");
    printf("%*s %s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 0, "", flag->help);
}

static int print_help(const oriel_command *command) {
    printf("Usage: oriel %s %s [OPTIONS]\n\n%s.\n\nOptions:\n", command->name, command->arguments,
           command->summary);
    for (int i = 0; i < count_flags(command); i++) {
        print_flag(&command->flags[i]);
    }
    print_flag(&(oriel_flag){"help", nullptr, "Show this help", 'h'});
    printf("\nExamples:\n%s", command->examples);
    return ORIEL_EXIT_OK;
}

static int refuse_flag(const oriel_command *command, const char *word) {
    if (strncmp(word, "--", 2) != 0) {
        return oriel_wrong_call(command, "unknown option '%s'", word);
    }
    if (optopt) {
        return oriel_wrong_call(command, "'%s': this option takes no value", word);
    }
    oriel_nearest nearest = oriel_nearest_to(word + 2);
    for (int i = 0; i < count_flags(command); i++) {
        oriel_nearest_offer(&nearest, command->flags[i].name);
    }
    if (nearest.best) {
        return oriel_wrong_call(command, "unknown option '%s'; did you mean '--%s'?", word,
                                nearest.best);
    }
    return oriel_wrong_call(command, "unknown option '%s'", word);
}

int oriel_command_run(const oriel_command *command, int argc, char **argv) {
    const option_table table = make_options(command);
    oriel_call call = {.command = command};
    int input_count = 0;
    for (;;) {
        const char *word = argv[optind];
        const int code = getopt_long(argc, argv, table.letters, table.options, nullptr);
        if (code == -1) {
            break;
        }
        if (code == 'h') {
            return print_help(command);
        }
        if (code == ':') {
            return oriel_wrong_call(command, "'%s' needs a value", word);
        }
        if (code == '?') {
            return refuse_flag(command, word);
        }
        if (code == 1) {
            *(input_count++ ? &call.subject : &call.input) = optarg;
        }
        for (int i = 0; i < count_flags(command); i++) {
            if (table.options[i].val == code) {
                call.values[i] = optarg ? optarg : "";
            }
        }
    }
    /* What follows "--". */
    for (; optind < argc; optind++) {
        *(input_count++ ? &call.subject : &call.input) = argv[optind];
    }
    if (command->subject && input_count != 2) {
        return oriel_wrong_call(command, "expected an input file and %s", command->subject);
    }
    if (!command->subject && input_count != 1) {
        return oriel_wrong_call(command, "expected one input file, and got %d", input_count);
    }
    return command->run(&call);
}

int oriel_wrong_call(const oriel_command *command, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "oriel %s: ", command->name);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\nUsage: oriel %s %s [OPTIONS]\nSee 'oriel %s --help'.\n", command->name,
            command->arguments, command->name);
    return ORIEL_EXIT_WRONG_CALL;
}

bool oriel_call_choice(const oriel_call *call, int flag, const char *const *words, int count,
                       int *choice) {
    const char *value = call->values[flag];
    if (!value) {
        return true;
    }
    for (int i = 0; i < count; i++) {
        if (strcmp(value, words[i]) == 0) {
            *choice = i;
            return true;
        }
    }
    const oriel_flag *described = &call->command->flags[flag];
    oriel_wrong_call(call->command, "--%s cannot be '%s'. %s.", described->name, value,
                     described->help);
    return false;
}

/* Not a number unless all of the text is one. */
static double read_number(const char *text) {
    char *end = nullptr;
    const double number = strtod(text, &end);
    return end != text && *end == '\0' ? number : NAN;
}

bool oriel_call_whole(const oriel_call *call, int flag, uint32_t least, uint32_t most,
                      uint32_t *number) {
    const double given = call->values[flag] ? read_number(call->values[flag]) : *number;
    if (call->values[flag] && !(given >= least && given <= most && given == floor(given))) {
        oriel_wrong_call(call->command, "--%s takes a whole number from %u to %u",
                         call->command->flags[flag].name, least, most);
        return false;
    }
    *number = (uint32_t)given;
    return true;
}

bool oriel_call_length(const oriel_call *call, int flag, double *length) {
    const double given = call->values[flag] ? read_number(call->values[flag]) : *length;
    if (call->values[flag] && !(given > 0 && isfinite(given))) {
        oriel_wrong_call(call->command, "--%s takes a length above zero, in the level's units",
                         call->command->flags[flag].name);
        return false;
    }
    *length = given;
    return true;
}
