#include "formats/json/scanner.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

constexpr int LONGEST_NUMBER = 63; /* cJSON reads no further */
constexpr int LONGEST_QUOTED_WORD = 40;
constexpr int UNICODE_ESCAPE_LENGTH = 6;

static const char *const quote_fix = "use straight double quotes (\")";

static bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* The length of the character at `text`, which is not ASCII, or zero if it is not UTF-8. */
static size_t wide_length(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    const unsigned lead = bytes[0];
    const size_t length = 2U + (lead >= 0xE0) + (lead >= 0xF0);
    const bool overlong =
        lead < 0xC2 || (lead == 0xE0 && bytes[1] < 0xA0) || (lead == 0xF0 && bytes[1] < 0x90);
    const bool no_character =
        lead > 0xF4 || (lead == 0xED && bytes[1] >= 0xA0) || (lead == 0xF4 && bytes[1] >= 0x90);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
    }
    return overlong || no_character ? 0 : length;
}

bool oriel_json_scan_fail(oriel_json_scanner *scanner, const char *at, const char *id,
                          const char *text, const char *fix) {
    const oriel_place place = {scanner->source, (size_t)(at - scanner->source->text)};
    oriel_report(scanner->diagnostics,
                 (oriel_diagnostic){ORIEL_ERROR, id, .fix = fix, .place = place}, "%s", text);
    return false;
}

static bool refuse_encoding(oriel_json_scanner *scanner, const char *at) {
    return oriel_json_scan_fail(scanner, at, "encoding", "this text is not UTF-8",
                                "save the file as UTF-8");
}

static bool refuse_word(oriel_json_scanner *scanner, const char *wanted) {
    const char *at = scanner->at;
    const char *word = at + (*at == '-' || *at == '+');
    int length = 1;
    while (length < LONGEST_QUOTED_WORD &&
           (isalnum((unsigned char)at[length]) || at[length] == '_')) {
        length++;
    }
    const char *text =
        oriel_arena_format(scanner->arena, "expected %s, and found %.*s", wanted, length, at);
    const long letters = at + length - word;
    if ((letters == 3 && (!strncasecmp(word, "nan", 3) || !strncasecmp(word, "inf", 3))) ||
        !strncasecmp(word, "infinity", strlen("infinity"))) {
        return oriel_json_scan_fail(scanner, at, "not-finite", text,
                                    "write a finite number, or leave the key out");
    }
    return oriel_json_scan_fail(
        scanner, at, "unquoted-text", text,
        "put keys and text in double quotes, and write true and false in lower case");
}

bool oriel_json_scan_unexpected(oriel_json_scanner *scanner, const char *wanted) {
    const char *at = scanner->at;
    const unsigned char first = (unsigned char)*at;
    if (first == '\'') {
        return oriel_json_scan_fail(scanner, at, "wrong-quotes", "JSON has no single quotes",
                                    quote_fix);
    }
    if (starts_with(at, "“") || starts_with(at, "”") || starts_with(at, "„") ||
        starts_with(at, "‘") || starts_with(at, "’") || starts_with(at, "«")) {
        return oriel_json_scan_fail(scanner, at, "wrong-quotes", "this is a typographic quote",
                                    quote_fix);
    }
    if (starts_with(at, "−") || starts_with(at, "–")) {
        return oriel_json_scan_fail(scanner, at, "bad-number", "this is a typographic minus sign",
                                    "write -");
    }
    if (isalpha(first) || ((first == '-' || first == '+') && isalpha((unsigned char)at[1]))) {
        return refuse_word(scanner, wanted);
    }
    const int length = first < 0x80 ? 1 : (int)wide_length(at);
    if (length == 0) {
        return refuse_encoding(scanner, at);
    }
    const char *found =
        first ? oriel_arena_format(scanner->arena, "'%.*s'", length, at) : "a zero byte";
    return oriel_json_scan_fail(
        scanner, at, "syntax",
        oriel_arena_format(scanner->arena, "expected %s, and found %s", wanted, found),
        first == '#' ? "start a comment with //" : "remove it, or add what is missing before it");
}

void oriel_json_scan_blank(oriel_json_scanner *scanner, const char *from, size_t length) {
    const oriel_source *source = scanner->source;
    if (!scanner->blanked) {
        scanner->blanked = oriel_arena_copy(scanner->arena, source->text, source->size + 1, 1);
    }
    memset(scanner->blanked + (from - source->text), ' ', length);
}

bool oriel_json_scan_space(oriel_json_scanner *scanner) {
    for (;;) {
        const char *at = scanner->at;
        while (*at == ' ' || *at == '\n' || *at == '\t' || *at == '\r') {
            at++;
        }
        scanner->at = at;
        size_t length = 0;
        if (at[0] == '/' && at[1] == '/') {
            length = strcspn(at, "\r\n");
        } else if (at[0] == '/' && at[1] == '*') {
            const char *end = strstr(at + 2, "*/");
            if (!end) {
                return oriel_json_scan_fail(scanner, at, "unclosed-comment",
                                            "this comment is never closed", "end it with */");
            }
            length = (size_t)(end + 2 - at);
        } else if ((unsigned char)*at >= 0x80 &&
                   (starts_with(at, "\u00A0") || starts_with(at, "\uFEFF"))) {
            /* A no-break space from a web page, or a byte order mark. */
            length = wide_length(at);
        } else {
            return true;
        }
        oriel_json_scan_blank(scanner, at, length);
        scanner->at += length;
    }
}

/* The code unit of \uXXXX, or -1. */
static long code_unit(const char *escape) {
    char digits[5] = "";
    for (int i = 0; i < 4; i++) {
        if (escape[0] != '\\' || escape[1] != 'u' || !isxdigit((unsigned char)escape[2 + i])) {
            return -1;
        }
        digits[i] = escape[2 + i];
    }
    return strtol(digits, nullptr, 16);
}

/* Zero if it stands for no character. Neither does \u0000, at which cJSON would cut the string. */
static size_t escape_length(const char *escape) {
    if (escape[1] && strchr("\"\\/bfnrt", escape[1])) {
        return 2;
    }
    const long unit = code_unit(escape);
    if (unit >= 0xD800 && unit < 0xDC00) {
        const long second = code_unit(escape + UNICODE_ESCAPE_LENGTH);
        return second >= 0xDC00 && second < 0xE000 ? 2 * UNICODE_ESCAPE_LENGTH : 0;
    }
    return unit <= 0 || (unit >= 0xDC00 && unit < 0xE000) ? 0 : UNICODE_ESCAPE_LENGTH;
}

bool oriel_json_scan_string(oriel_json_scanner *scanner) {
    const char *at = scanner->at + 1;
    while (*at != '"') {
        size_t length = 1;
        if (*at == '\\') {
            length = escape_length(at);
            if (!length) {
                return oriel_json_scan_fail(
                    scanner, at, "bad-escape", "this escape stands for no character of text",
                    "write \\\\ for a backslash, and other characters as they are");
            }
        } else if ((unsigned char)*at >= 0x80) {
            length = wide_length(at);
            if (!length) {
                return refuse_encoding(scanner, at);
            }
        } else if (*at == '\n' || *at == '\r' || *at == '\0') {
            return oriel_json_scan_fail(scanner, scanner->at, "unclosed-string",
                                        "this string is not closed on its line",
                                        "end it with a straight double quote (\")");
        }
        at += length;
    }
    scanner->at = at + 1;
    return true;
}

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static const char *past_digits(const char *at) {
    while (is_digit(*at)) {
        at++;
    }
    return at;
}

static bool scan_number(oriel_json_scanner *scanner) {
    const char *start = scanner->at;
    const char *digits = start + (*start == '-');
    const char *at = past_digits(digits);
    bool sound = at > digits;
    if (*at == '.') {
        at = past_digits(at + 1);
    }
    if (*at == 'e' || *at == 'E') {
        digits = at + 1 + (at[1] == '-' || at[1] == '+');
        at = past_digits(digits);
        sound = sound && at > digits;
    }
    if (!sound || *at == '.' || *at == '_' || isalpha((unsigned char)*at)) {
        return oriel_json_scan_fail(scanner, start, "bad-number", "this is not a JSON number",
                                    "write it like 12, -0.5 or 1e3, with no unit or suffix");
    }
    if (at - start > LONGEST_NUMBER) {
        return oriel_json_scan_fail(scanner, start, "bad-number", "this number is too long",
                                    "17 significant digits are enough");
    }
    scanner->at = at;
    return true;
}

bool oriel_json_scan_scalar(oriel_json_scanner *scanner) {
    static const char *const words[] = {"true", "false", "null"};
    const char *at = scanner->at;
    if (*at == '"') {
        return oriel_json_scan_string(scanner);
    }
    if (is_digit(*at) ||
        ((*at == '-' || *at == '+' || *at == '.') && !isalpha((unsigned char)at[1]))) {
        return scan_number(scanner);
    }
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (starts_with(at, words[i]) && !isalnum((unsigned char)at[strlen(words[i])])) {
            scanner->at += strlen(words[i]);
            return true;
        }
    }
    return oriel_json_scan_unexpected(scanner, "a value");
}
