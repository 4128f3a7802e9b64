/* The tokens of a .proc file.
 *
 * Only the first error is reported. After it every read gives zero, so callers need only stop
 * their loops. Each `what` names the thing to be read, such as "the number of vertices".
 */
#ifndef ORIEL_FORMATS_PROC_SCANNER_H
#define ORIEL_FORMATS_PROC_SCANNER_H

#include "model/diagnostics.h"
#include "model/point.h"

typedef struct oriel_proc_scanner {
    const oriel_source *source;
    oriel_diagnostics *diagnostics;
    const char *at;
    const char *token; /* the start of the last one read */
    bool failed;
} oriel_proc_scanner;

oriel_proc_scanner oriel_proc_scan(const oriel_source *source, oriel_diagnostics *diagnostics);

/* Where the last token starts. */
oriel_place oriel_proc_place(const oriel_proc_scanner *scanner);

void oriel_proc_fail(oriel_proc_scanner *scanner, oriel_place place, const char *id,
                     const char *format, ...) __attribute__((format(printf, 4, 5)));

/* Reports that the next token is not `what`. */
void oriel_proc_unexpected(oriel_proc_scanner *scanner, const char *what);

/* False at the end of the file, and after an error. */
bool oriel_proc_more(oriel_proc_scanner *scanner);

/* Reads the next token only if it is `word`. */
bool oriel_proc_accept(oriel_proc_scanner *scanner, const char *word);

void oriel_proc_expect(oriel_proc_scanner *scanner, char bracket);

/* Quoted text, as printable UTF-8 in `arena`. */
const char *oriel_proc_string(oriel_proc_scanner *scanner, oriel_arena *arena, const char *what);

/* Any finite number. */
double oriel_proc_number(oriel_proc_scanner *scanner, const char *what);

/* Three coordinates, within the limit on them. */
oriel_point oriel_proc_point(oriel_proc_scanner *scanner);

/* Values past 32 bits come back as values that are still past 32 bits. */
int64_t oriel_proc_integer(oriel_proc_scanner *scanner, const char *what);

/* An integer from zero to under `count`. */
uint32_t oriel_proc_index(oriel_proc_scanner *scanner, const char *what, uint32_t count);

/* A count of at most `limit` items, which the file must be long enough to hold at `item_bytes`. */
uint32_t oriel_proc_count(oriel_proc_scanner *scanner, const char *what, uint32_t limit,
                          size_t item_bytes);

/* Passes over a block in braces. */
void oriel_proc_skip_block(oriel_proc_scanner *scanner);

#endif
