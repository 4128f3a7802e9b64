#include "formats/json/scanner.h"

#include "model/limits.h"

#include <ctype.h>
#include <string.h>

/* In a whole file. cJSON would take about 80 bytes for each, were they all in one element. */
constexpr int MOST_VALUES = 1 << 25;

static bool scan_value(oriel_json_scanner *scanner, const char *key, int depth);

static bool at_end(const oriel_json_scanner *scanner) {
    return scanner->at == scanner->source->text + scanner->source->size;
}

static bool refuse_limit(oriel_json_scanner *scanner, int limit, const char *what) {
    return oriel_json_scan_fail(
        scanner, scanner->at, "limit",
        oriel_arena_format(scanner->arena, "this is past the limit of %d %s", limit, what),
        "split or simplify the level");
}

static bool refuse_unclosed(oriel_json_scanner *scanner, const char *opener) {
    oriel_arena *arena = scanner->arena;
    const char closer = *opener == '{' ? '}' : ']';
    if (at_end(scanner)) {
        return oriel_json_scan_fail(
            scanner, opener, "unclosed-bracket",
            oriel_arena_format(arena, "the file ends before this '%c' is closed", *opener),
            oriel_arena_format(arena, "add '%c', or check whether the file was cut short", closer));
    }
    unsigned line = 1;
    for (const char *at = scanner->source->text; at < opener; at++) {
        line += *at == '\n';
    }
    return oriel_json_scan_fail(
        scanner, scanner->at, "unclosed-bracket",
        oriel_arena_format(arena, "found '%c' while the '%c' of line %u is still open",
                           *scanner->at, *opener, line),
        oriel_arena_format(arena, "add the missing '%c'", closer));
}

/* Skips space, after which the file must go on. */
static bool scan_gap(oriel_json_scanner *scanner, const char *opener) {
    if (*scanner->at > '/') {
        return true;
    }
    return oriel_json_scan_space(scanner) && (!at_end(scanner) || refuse_unclosed(scanner, opener));
}

static bool scan_member(oriel_json_scanner *scanner, const char *opener, int depth) {
    const char *key = scanner->at;
    if (*key == ']' || (*key == '{' && key > opener + 1)) {
        return refuse_unclosed(scanner, opener);
    }
    if (*key != '"') {
        return oriel_json_scan_unexpected(scanner, "a key in double quotes");
    }
    if (!oriel_json_scan_string(scanner) || !scan_gap(scanner, opener)) {
        return false;
    }
    if (*scanner->at != ':') {
        return oriel_json_scan_fail(scanner, scanner->at, "missing-colon",
                                    "expected ':' after the key",
                                    "write \"key\": value, and check the key's closing quote");
    }
    scanner->at++;
    return scan_gap(scanner, opener) && scan_value(scanner, key, depth);
}

static bool scan_item(oriel_json_scanner *scanner, const char *opener, int depth) {
    if (*opener == '{') {
        return scan_member(scanner, opener, depth);
    }
    return *scanner->at == '}' ? refuse_unclosed(scanner, opener)
                               : scan_value(scanner, scanner->at, depth);
}

/* Names what follows an item in place of a comma or the closing bracket. */
static bool refuse_follower(oriel_json_scanner *scanner, const char *opener) {
    const char *at = scanner->at;
    if (*at == '}' || *at == ']' || (*at == ':' && *opener == '[')) {
        return refuse_unclosed(scanner, opener);
    }
    if (at[-1] == '"' && isalnum((unsigned char)*at)) {
        return oriel_json_scan_fail(scanner, at - 1, "unclosed-string",
                                    "this quote ends a string, but more text follows",
                                    "close the string before it, or write \\\" inside a string");
    }
    if (isalnum((unsigned char)*at) || (*at && strchr("\"{[-;", *at))) {
        return oriel_json_scan_fail(scanner, at, "missing-comma", "a comma is missing before this",
                                    "put ',' between items");
    }
    return oriel_json_scan_unexpected(scanner, "a comma or a closing bracket");
}

static bool scan_items(oriel_json_scanner *scanner, int depth) {
    const char *opener = scanner->at++;
    const char closer = *opener == '{' ? '}' : ']';
    const char *comma = nullptr;
    for (int count = 0; scan_gap(scanner, opener); count++) {
        if (*scanner->at == closer) {
            if (comma) {
                oriel_json_scan_blank(scanner, comma, 1);
            }
            scanner->at++;
            return true;
        }
        if (count == ORIEL_LIMIT_ELEMENTS) {
            return refuse_limit(scanner, ORIEL_LIMIT_ELEMENTS, "items in a list");
        }
        if (!scan_item(scanner, opener, depth) ||
            (*scanner->at != ',' && !scan_gap(scanner, opener))) {
            return false;
        }
        comma = *scanner->at == ',' ? scanner->at++ : nullptr;
        if (!comma && *scanner->at != closer) {
            return refuse_follower(scanner, opener);
        }
    }
    return false;
}

static bool scan_value(oriel_json_scanner *scanner, const char *key, int depth) {
    if (scanner->spots.count == MOST_VALUES) {
        return refuse_limit(scanner, MOST_VALUES, "values in a file");
    }
    const char *text = scanner->source->text;
    const uint32_t index = scanner->spots.count;
    *ORIEL_PUSH(scanner->arena, scanner->spots) =
        (oriel_json_spot){(uint32_t)(key - text), (uint32_t)(scanner->at - text), index + 1};
    if (*scanner->at != '{' && *scanner->at != '[') {
        return oriel_json_scan_scalar(scanner);
    }
    if (depth == ORIEL_LIMIT_NESTING) {
        return refuse_limit(scanner, ORIEL_LIMIT_NESTING, "brackets within one another");
    }
    const bool sound = scan_items(scanner, depth + 1);
    scanner->spots.items[index].next = scanner->spots.count;
    return sound;
}

/* With no byte order mark, it shows in the first two characters, which in JSON are ASCII. */
static bool is_utf16(const oriel_source *source) {
    const char *text = source->text;
    if (source->size >= 2 &&
        (memcmp(text, "\xFF\xFE", 2) == 0 || memcmp(text, "\xFE\xFF", 2) == 0)) {
        return true;
    }
    const int low = !text[0];
    return source->size >= 4 && !text[1 - low] && !text[3 - low] && text[low] &&
           strchr("{/ \t\r\n", text[low]) && text[2 + low];
}

static bool is_binary(const oriel_source *source) {
    constexpr int HEADER_BYTES = 32;
    return memchr(source->text, 0, source->size < HEADER_BYTES ? source->size : HEADER_BYTES);
}

bool oriel_json_scan_document(oriel_json_scanner *scanner) {
    const char *text = scanner->source->text;
    scanner->at = text;
    if (is_utf16(scanner->source)) {
        return oriel_json_scan_fail(scanner, text, "encoding", "the file is UTF-16, not UTF-8",
                                    "save it as UTF-8");
    }
    if (is_binary(scanner->source)) {
        return oriel_json_scan_fail(
            scanner, text, "binary-file", "the file is binary, and JSON was expected",
            "give a JSON file; a .glb or .bsp level is known only by its extension");
    }
    if (!oriel_json_scan_space(scanner)) {
        return false;
    }
    if (at_end(scanner)) {
        return oriel_json_scan_fail(scanner, text, "empty-file", "the file holds no JSON",
                                    "a level starts as {\"oriel\": 1}");
    }
    if (!scan_value(scanner, scanner->at, 0) || !oriel_json_scan_space(scanner)) {
        return false;
    }
    return at_end(scanner) ||
           oriel_json_scan_fail(scanner, scanner->at, "trailing-text",
                                "more text follows the end of the JSON",
                                "remove it, or look above for a closing bracket too many");
}
