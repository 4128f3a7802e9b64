/* A JSON file as a cJSON tree whose nodes have places. Comments and trailing commas are allowed. */
#ifndef ORIEL_FORMATS_JSON_DOCUMENT_H
#define ORIEL_FORMATS_JSON_DOCUMENT_H

#include "formats/json/scanner.h"

#include <cJSON.h>

typedef struct oriel_json_document {
    const oriel_source *source;
    cJSON *root; /* each node's `valueint` is its index in `spots`: read `valuedouble` */
    const oriel_json_spot *spots;
    oriel_arena scratch; /* released with the document */
} oriel_json_document;

/* The source's text ends in a zero byte. False after an error. Close the document either way. */
bool oriel_json_open(oriel_json_document *document, const oriel_source *source,
                     oriel_diagnostics *diagnostics);
void oriel_json_close(oriel_json_document *document);

static inline oriel_place oriel_json_place(const oriel_json_document *document, const cJSON *node) {
    return (oriel_place){document->source, document->spots[node->valueint].value};
}

static inline oriel_place oriel_json_key_place(const oriel_json_document *document,
                                               const cJSON *node) {
    return (oriel_place){document->source, document->spots[node->valueint].key};
}

#endif
