/* The pass before cJSON, which takes no comments, keeps no positions and cannot say what is wrong.
 * It checks the syntax, blanks what JSON does not allow, and notes where each value is. */
#ifndef ORIEL_FORMATS_JSON_SCANNER_H
#define ORIEL_FORMATS_JSON_SCANNER_H

#include "model/diagnostics.h"

typedef struct oriel_json_spot {
    uint32_t key;   /* its offset in the source; outside an object, the value's */
    uint32_t value; /* its offset in the source */
    uint32_t next;  /* the first spot that is not within the value */
} oriel_json_spot;

typedef struct oriel_json_scanner {
    oriel_arena *arena;
    const oriel_source *source; /* its text ends in a zero byte */
    oriel_diagnostics *diagnostics;
    const char *at;
    char *blanked;                     /* a copy of the text, made if something is blanked */
    ORIEL_LIST(oriel_json_spot) spots; /* of the values, in preorder */
} oriel_json_scanner;

/* Each of these goes past what it names, or reports an error and returns false. */
bool oriel_json_scan_document(oriel_json_scanner *scanner);
bool oriel_json_scan_space(oriel_json_scanner *scanner); /* and comments */
bool oriel_json_scan_string(oriel_json_scanner *scanner);
bool oriel_json_scan_scalar(oriel_json_scanner *scanner);

void oriel_json_scan_blank(oriel_json_scanner *scanner, const char *from, size_t length);

/* Both report an error and return false. The second works out what stands in place of `wanted`. */
bool oriel_json_scan_fail(oriel_json_scanner *scanner, const char *at, const char *id,
                          const char *text, const char *fix);
bool oriel_json_scan_unexpected(oriel_json_scanner *scanner, const char *wanted);

#endif
