/* A JSON file as cJSON trees whose nodes have places. Comments and trailing commas are allowed.
 *
 * The items of its top-level lists are parsed one at a time, as they are asked for. A tree of the
 * whole file would be ten times its size, and take half as long again to walk and free. */
#ifndef ORIEL_FORMATS_JSON_DOCUMENT_H
#define ORIEL_FORMATS_JSON_DOCUMENT_H

#include "formats/json/scanner.h"

#include <cJSON.h>

typedef struct oriel_json_document {
    const oriel_source *source;
    oriel_diagnostics *diagnostics;
    const char *text;             /* as cJSON takes it */
    const oriel_json_spot *spots; /* a node's `valueint` is its index here: read `valuedouble` */
    cJSON *root;                  /* its lists look empty: use oriel_json_items */
    cJSON *item;                  /* the latest of those */
    oriel_arena scratch;          /* released with the document */
} oriel_json_document;

/* The source's text ends in a zero byte. False after an error. Close the document either way. */
bool oriel_json_open(oriel_json_document *document, const oriel_source *source,
                     oriel_diagnostics *diagnostics);
void oriel_json_close(oriel_json_document *document);

/* The items that are left of one of the root's lists. */
typedef struct oriel_json_cursor {
    uint32_t spot;
    uint32_t count;
} oriel_json_cursor;

/* nullptr has no items. */
oriel_json_cursor oriel_json_items(const oriel_json_document *document, const cJSON *list);

/* The item is valid until the next call. nullptr at the end, or after an error. */
const cJSON *oriel_json_next(oriel_json_document *document, oriel_json_cursor *items);

static inline oriel_place oriel_json_place(const oriel_json_document *document, const cJSON *node) {
    return (oriel_place){document->source, document->spots[node->valueint].value};
}

static inline oriel_place oriel_json_key_place(const oriel_json_document *document,
                                               const cJSON *node) {
    return (oriel_place){document->source, document->spots[node->valueint].key};
}

#endif
