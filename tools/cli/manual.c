#include "cli/manual.h"

static const char about[] =
    "Portal and cell occlusion culling. LEVEL is a JSON level, a compiled .oriel file,\n"
    "a mesh (.glb, .gltf, .obj), a Quake .bsp or an id Tech 4 .proc file.\n";

static const char examples[] = "  oriel check house.json\n"
                               "  oriel view house.json\n"
                               "  oriel build house.json -o house.oriel\n";

static const oriel_flag own_flags[] = {
    {"help", nullptr, "Show this help; after a command, its options and examples", 0},
    {"version", nullptr, "Print the version", 0},
    {"schema", nullptr, "Print the JSON Schema of a level, for an editor", 0},
    {"manual", nullptr, "Print the manual page, in roff", 0},
    {},
};

void oriel_print_overview(FILE *stream, const oriel_command *const *commands) {
    fprintf(stream, "Usage: oriel COMMAND LEVEL [OPTIONS]\n\n%s\nCommands:\n", about);
    for (; *commands; commands++) {
        fprintf(stream, "  %-10s %s\n", (*commands)->name, (*commands)->summary);
    }
    fputs("\nOptions:\n", stream);
    for (const oriel_flag *flag = own_flags; flag->name; flag++) {
        fprintf(stream, "  --%-8s %s\n", flag->name, flag->help);
    }
    fprintf(stream, "\nExamples:\n%s", examples);
}

/* Roff would take a leading dot for a request, and set dashes and quotes as a shell takes none. */
static void print_roff(const char *text) {
    for (const char *at = text; *at; at++) {
        if (*at == '.' && (at == text || at[-1] == '\n')) {
            fputs("\\&.", stdout);
        } else if (*at == '-' || *at == '\\') {
            fputs(*at == '-' ? "\\-" : "\\e", stdout);
        } else if (*at == '\'') {
            fputs("\\(aq", stdout);
        } else {
            putchar(*at);
        }
    }
}

static void print_flags(const oriel_flag *flags) {
    for (int i = 0; i < ORIEL_MAX_FLAGS && flags[i].name; i++) {
        fputs(".TP\n\\fB", stdout);
        if (flags[i].letter) {
            printf("\\-%c, ", flags[i].letter);
        }
        fputs("\\-\\-", stdout);
        print_roff(flags[i].name);
        fputs("\\fI ", stdout);
        print_roff(flags[i].value ? flags[i].value : "");
        puts("\\fR");
        print_roff(flags[i].help);
        puts(".");
    }
}

static void print_examples(const char *lines) {
    puts(".PP\n.EX");
    print_roff(lines);
    puts(".EE");
}

void oriel_print_manual(const oriel_command *const *commands) {
    puts(".TH ORIEL 1 \"\" \"Oriel " ORIEL_PROGRAM_VERSION "\"\n"
         ".SH NAME\noriel \\- compile, check and view levels for portal occlusion culling\n"
         ".SH SYNOPSIS\n.B oriel\n.I COMMAND LEVEL\n.RI [ OPTIONS ]\n.SH DESCRIPTION");
    print_roff(about);
    print_examples(examples);
    puts(".SH OPTIONS");
    print_flags(own_flags);
    puts(".SH COMMANDS");
    for (; *commands; commands++) {
        printf(".SS oriel %s ", (*commands)->name);
        print_roff((*commands)->arguments);
        putchar('\n');
        print_roff((*commands)->summary);
        puts(".");
        print_flags((*commands)->flags);
        print_examples((*commands)->examples);
    }
    puts(".SH DIAGNOSTICS\nResults go to standard output, and problems to standard error:");
    print_examples("  FILE:LINE:COLUMN: error: what is wrong; what to do [stable-id]\n");
    puts(".SH EXIT STATUS\n.TP\n0\nSuccess, with or without warnings.\n"
         ".TP\n1\nBad input, or a failed check.\n.TP\n2\nA wrong call.");
}
