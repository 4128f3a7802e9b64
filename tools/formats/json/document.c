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

static cJSON *parse_at(const oriel_json_document *document, uint32_t offset) {
    return cJSON_ParseWithLength(document->text + offset, document->source->size + 1 - offset);
}

/* A list's items are left out if it is `shallow`. */
static cJSON *parse_value(const oriel_json_document *document, uint32_t spot, bool shallow) {
    const uint32_t offset = document->spots[spot].value;
    cJSON *value =
        shallow && document->text[offset] == '[' ? cJSON_CreateArray() : parse_at(document, offset);
    number_nodes(value, (int)spot);
    return value;
}

static bool parse_root(oriel_json_document *document) {
    const oriel_json_spot *spots = document->spots;
    if (document->text[spots[0].value] != '{') {
        document->root = parse_value(document, 0, true);
        return document->root != nullptr;
    }
    document->root = cJSON_CreateObject();
    bool parsed = document->root != nullptr;
    for (uint32_t spot = 1; parsed && spot < spots[0].next; spot = spots[spot].next) {
        cJSON *key = parse_at(document, spots[spot].key);
        cJSON *value = parse_value(document, spot, true);
        parsed = cJSON_AddItemToObject(document->root, cJSON_GetStringValue(key), value);
        cJSON_Delete(key);
        if (!parsed) {
            cJSON_Delete(value);
        }
    }
    return parsed;
}

/* The scanner lets through no text that cJSON refuses, so this is why it fails. */
static void report_no_memory(const oriel_json_document *document) {
    const oriel_diagnostic problem = {ORIEL_ERROR, "out-of-memory", .place = {document->source, 0},
                                      .fix = "free some, or split the level"};
    oriel_report(document->diagnostics, problem, "there is not enough memory to read the file");
}

bool oriel_json_open(oriel_json_document *document, const oriel_source *source,
                     oriel_diagnostics *diagnostics) {
    *document = (oriel_json_document){source, diagnostics,
                                      .scratch.on_failure = diagnostics->arena->on_failure};
    oriel_json_scanner scanner = {&document->scratch, source, .diagnostics = diagnostics};
    if (!oriel_json_scan_document(&scanner)) {
        return false;
    }
    document->text = scanner.blanked ? scanner.blanked : source->text;
    document->spots = scanner.spots.items;
    if (!parse_root(document)) {
        report_no_memory(document);
        return false;
    }
    return true;
}

void oriel_json_close(oriel_json_document *document) {
    cJSON_Delete(document->item);
    cJSON_Delete(document->root);
    oriel_arena_clear(&document->scratch);
}

oriel_json_cursor oriel_json_items(const oriel_json_document *document, const cJSON *list) {
    if (!list) {
        return (oriel_json_cursor){};
    }
    const oriel_json_spot *spots = document->spots;
    oriel_json_cursor items = {(uint32_t)list->valueint + 1, 0};
    for (uint32_t spot = items.spot; spot < spots[list->valueint].next; spot = spots[spot].next) {
        items.count++;
    }
    return items;
}

const cJSON *oriel_json_next(oriel_json_document *document, oriel_json_cursor *items) {
    if (items->count == 0) {
        return nullptr;
    }
    cJSON_Delete(document->item);
    document->item = parse_value(document, items->spot, false);
    if (!document->item) {
        report_no_memory(document);
    }
    *items = (oriel_json_cursor){document->spots[items->spot].next, items->count - 1};
    return document->item;
}
