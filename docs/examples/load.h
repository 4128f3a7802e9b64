/* Stands in for an engine's file system. */
#ifndef EXAMPLES_LOAD_H
#define EXAMPLES_LOAD_H

#include <oriel/oriel.h>

#include <stdio.h>
#include <stdlib.h>

/* Opens the compiled level on standard input, or ends the program. */
static inline oriel_level *load_level() {
    static uint32_t bytes[1 << 18];
    oriel_error error;
    oriel_level *level =
        oriel_level_open(bytes, fread(bytes, 1, sizeof bytes, stdin), nullptr, &error);
    if (!level) {
        fprintf(stderr, "%s\n", error.text);
        exit(EXIT_FAILURE);
    }
    return level;
}

#endif
