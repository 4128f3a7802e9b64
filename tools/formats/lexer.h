/* The tokens of id Software's text files: .proc and .prt.
 *
 * Only the first error is reported. After it every read gives zero, so callers need only stop
 * their loops. Each `what` names the thing to be read, such as "the number of vertices".
 */
#ifndef ORIEL_FORMATS_LEXER_H
#define ORIEL_FORMATS_LEXER_H

#include "model/diagnostics.h"
#include "model/point.h"

typedef struct oriel_lexer {
    const oriel_source *source;
    oriel_diagnostics *diagnostics;
    const char *at;
    const char *token; /* the start of the last one read */
    bool failed;
} oriel_lexer;

oriel_lexer oriel_lexer_start(const oriel_source *source, oriel_diagnostics *diagnostics);

/* Where the last token starts. */
oriel_place oriel_lexer_place(const oriel_lexer *lexer);

[[gnu::format(printf, 4, 5)]]
void oriel_lexer_fail(oriel_lexer *lexer, oriel_place place, const char *id, const char *format,
                      ...);

/* Reports that the next token is not `what`. */
void oriel_lexer_unexpected(oriel_lexer *lexer, const char *what);

/* False at the end of the file, and after an error. */
bool oriel_lexer_more(oriel_lexer *lexer);

/* Reads the next token only if it is `word`. */
bool oriel_lexer_accept(oriel_lexer *lexer, const char *word);

void oriel_lexer_expect(oriel_lexer *lexer, char bracket);

/* Quoted text, as printable UTF-8 in `arena`. */
const char *oriel_lexer_string(oriel_lexer *lexer, oriel_arena *arena, const char *what);

/* Any finite number. */
double oriel_lexer_number(oriel_lexer *lexer, const char *what);

/* Three coordinates, within the limit on them. */
oriel_point oriel_lexer_point(oriel_lexer *lexer);

/* Values past 32 bits come back as values that are still past 32 bits. */
int64_t oriel_lexer_integer(oriel_lexer *lexer, const char *what);

/* An integer from zero to under `count`. */
uint32_t oriel_lexer_index(oriel_lexer *lexer, const char *what, uint32_t count);

/* A count of at most `limit` items, which the file must be long enough to hold at `item_bytes`. */
uint32_t oriel_lexer_count(oriel_lexer *lexer, const char *what, uint32_t limit, size_t item_bytes);

/* Passes over a block in braces. */
void oriel_lexer_skip_block(oriel_lexer *lexer);

#endif
