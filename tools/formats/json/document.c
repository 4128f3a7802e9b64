#include "formats/json/document.h"

/* Numbers `node`, its later siblings and all their children in preorder. Returns the next index. */
static int number_nodes(cJSON *node, int index) {
    for (; node; node = node->next) {
        node->valueint = index++;
        if (node->child) {
            index = number_nodes(node->child, index);
        }
    }
    return index;
}

bool oriel_json_open(oriel_json_document *document, const oriel_source *source,
                     oriel_diagnostics *diagnostics) {
    *document = (oriel_json_document){source, .scratch.on_failure = diagnostics->arena->on_failure};
    oriel_json_scanner scanner = {&document->scratch, source, .diagnostics = diagnostics};
    if (!oriel_json_scan_document(&scanner)) {
        return false;
    }
    const char *text = scanner.blanked ? scanner.blanked : source->text;
    document->root = cJSON_ParseWithLengthOpts(text, source->size + 1, NULL, true);
    if (!document->root) {
        /* The scanner lets through no text that cJSON refuses. */
        return oriel_json_scan_fail(&scanner, source->text, "out-of-memory",
                                    "there is not enough memory to read the file",
                                    "free some, or split the level");
    }
    document->spots = scanner.spots.items;
    number_nodes(document->root, 0);
    return true;
}

void oriel_json_close(oriel_json_document *document) {
    cJSON_Delete(document->root);
    document->root = NULL;
    oriel_arena_clear(&document->scratch);
}
