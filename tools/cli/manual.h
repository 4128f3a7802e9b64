/* What the program says about itself as a whole. Each `commands` ends in nullptr. */
#ifndef ORIEL_CLI_MANUAL_H
#define ORIEL_CLI_MANUAL_H

#include "cli/command.h"

#include <stdio.h>

void oriel_print_overview(FILE *stream, const oriel_command *const *commands);

/* The manual page, in roff, on standard output. */
void oriel_print_manual(const oriel_command *const *commands);

#endif
