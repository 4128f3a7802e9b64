#include "formats/proc_scanner.h"

#include "model/limits.h"

#include <string.h>
#include <strings.h>

enum { LONGEST_QUOTE = 32 };

/* Further digits would overflow 64 bits, and add nothing to a double. */
#define FULL_DIGITS 100000000000000000

oriel_proc_scanner oriel_proc_scan(const oriel_source *source, oriel_diagnostics *diagnostics) {
    const char *start = source->text + oriel_source_start(source);
    return (oriel_proc_scanner){
        .source = source, .diagnostics = diagnostics, .at = start, .token = start};
}

oriel_place oriel_proc_place(const oriel_proc_scanner *scanner) {
    return (oriel_place){scanner->source, (size_t)(scanner->token - scanner->source->text)};
}

void oriel_proc_fail(oriel_proc_scanner *scanner, oriel_place place, const char *id,
                     const char *format, ...) {
    if (scanner->failed) {
        return;
    }
    scanner->failed = true;
    va_list arguments;
    va_start(arguments, format);
    const char *text = oriel_arena_format_list(scanner->diagnostics->arena, format, arguments);
    va_end(arguments);
    const oriel_diagnostic problem = {.severity = ORIEL_ERROR,
                                      .id = id,
                                      .fix = "compile the map again with dmap",
                                      .place = place};
    oriel_report(scanner->diagnostics, problem, "%s", text);
}

static const char *end_of(const oriel_proc_scanner *scanner) {
    return scanner->source->text + scanner->source->size;
}

static bool is_space(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static bool ends_token(char byte) {
    return is_space(byte) || byte == '\0' || byte == '(' || byte == ')' || byte == '{' ||
           byte == '}' || byte == '"' || byte == '/';
}

/* Moves to the next token. False after an error. */
static bool start_token(oriel_proc_scanner *scanner) {
    const char *at = scanner->at;
    while (!scanner->failed) {
        while (is_space(*at)) {
            at++;
        }
        scanner->at = scanner->token = at;
        if (at[0] != '/' || (at[1] != '/' && at[1] != '*')) {
            return true;
        }
        if (at[1] == '/') {
            at += strcspn(at, "\r\n");
            continue;
        }
        const char *close = strstr(at + 2, "*/");
        if (!close) {
            oriel_proc_fail(scanner, oriel_proc_place(scanner), "proc-truncated",
                            "this comment is never closed");
            break;
        }
        at = close + 2;
    }
    return false;
}

static size_t token_length(const char *token) {
    size_t length = 1;
    while (!ends_token(token[0]) && !ends_token(token[length])) {
        length++;
    }
    return length;
}

/* How much of the last token a message shows. */
static int quoted_length(const oriel_proc_scanner *scanner) {
    const size_t length = token_length(scanner->token);
    return length < LONGEST_QUOTE ? (int)length : LONGEST_QUOTE;
}

void oriel_proc_unexpected(oriel_proc_scanner *scanner, const char *what) {
    const bool more = oriel_proc_more(scanner);
    const oriel_place place = oriel_proc_place(scanner);
    if (!more) {
        oriel_proc_fail(scanner, place, "proc-truncated", "the file ends where %s should be", what);
    } else if (!*scanner->at) {
        oriel_proc_fail(scanner, place, "proc-syntax", "expected %s, found a zero byte", what);
    } else {
        oriel_proc_fail(scanner, place, "proc-syntax", "expected %s, found '%.*s'", what,
                        quoted_length(scanner), scanner->token);
    }
}

bool oriel_proc_more(oriel_proc_scanner *scanner) {
    return start_token(scanner) && scanner->at < end_of(scanner);
}

bool oriel_proc_accept(oriel_proc_scanner *scanner, const char *word) {
    const size_t length = strlen(word);
    if (!start_token(scanner) || strncmp(scanner->at, word, length) != 0 ||
        !ends_token(scanner->at[length])) {
        return false;
    }
    scanner->at += length;
    return true;
}

void oriel_proc_expect(oriel_proc_scanner *scanner, char bracket) {
    if (start_token(scanner) && *scanner->at == bracket) {
        scanner->at++;
    } else {
        const char quoted[] = {'\'', bracket, '\'', '\0'};
        oriel_proc_unexpected(scanner, quoted);
    }
}

/* The length of the text between the quotes. */
static size_t pass_string(oriel_proc_scanner *scanner) {
    const size_t length = strcspn(scanner->at + 1, "\"\r\n");
    const char *close = scanner->at + 1 + length;
    if (*close != '"') {
        oriel_proc_fail(scanner, oriel_proc_place(scanner),
                        close == end_of(scanner) ? "proc-truncated" : "proc-syntax",
                        "this name has no closing quote");
        return 0;
    }
    scanner->at = close + 1;
    return length;
}

const char *oriel_proc_string(oriel_proc_scanner *scanner, oriel_arena *arena, const char *what) {
    if (!start_token(scanner) || *scanner->at != '"') {
        oriel_proc_unexpected(scanner, what);
        return "";
    }
    const size_t length = pass_string(scanner);
    if (length > ORIEL_LIMIT_NAME_BYTES) {
        oriel_proc_fail(scanner, oriel_proc_place(scanner), "proc-limit",
                        "%s is longer than the limit of %d bytes", what, ORIEL_LIMIT_NAME_BYTES);
        return "";
    }
    return oriel_printable_copy(arena, scanner->token + 1, length);
}

static bool pass_minus(const char **at) {
    const bool minus = **at == '-';
    *at += minus || **at == '+';
    return minus;
}

typedef struct {
    int64_t value;
    int64_t used;   /* how many digits are in `value` */
    int64_t unused; /* how many more followed */
} digits;

static digits pass_digits(const char **text, int64_t leading) {
    digits run = {.value = leading};
    const char *at = *text;
    for (; is_digit(*at) && run.value < FULL_DIGITS; at++) {
        run.value = run.value * 10 + (*at - '0');
    }
    run.used = at - *text;
    for (; is_digit(*at); at++) {
        run.unused++;
    }
    *text = at;
    return run;
}

static bool pass_integer(const char **at, int64_t *value) {
    const bool minus = pass_minus(at);
    const digits run = pass_digits(at, 0);
    *value = minus ? -run.value : run.value;
    return run.used > 0;
}

static double times_power_of_ten(int64_t value, int64_t exponent) {
    static const double EXACT[] = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                   1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    if (exponent <= 0 && -exponent < (int64_t)(sizeof EXACT / sizeof *EXACT)) {
        return (double)value / EXACT[-exponent];
    }
    return value ? (double)value * pow(10, (double)exponent) : 0;
}

/* Infinity and NaN as C libraries print them, Microsoft's 1.#INF among them. */
static bool spells_no_number(const char *rest) {
    return *rest == '#' || !strncasecmp(rest, "inf", 3) || !strncasecmp(rest, "nan", 3);
}

/* strtod would follow the locale, and take most of the time that a file needs. */
double oriel_proc_number(oriel_proc_scanner *scanner, const char *what) {
    if (!start_token(scanner)) {
        return 0;
    }
    const char *at = scanner->at;
    const bool minus = pass_minus(&at);
    const digits whole = pass_digits(&at, 0);
    at += *at == '.';
    const digits fraction = pass_digits(&at, whole.value);
    bool sound = whole.used + fraction.used > 0;
    int64_t exponent = 0;
    if (sound && (*at == 'e' || *at == 'E')) {
        at++;
        sound = pass_integer(&at, &exponent);
    }
    const double value =
        times_power_of_ten(fraction.value, exponent + whole.unused - fraction.used);
    if (sound && ends_token(*at) && isfinite(value)) {
        scanner->at = at;
        return minus ? -value : value;
    }
    if (!isfinite(value) || spells_no_number(at)) {
        oriel_proc_fail(scanner, oriel_proc_place(scanner), "proc-not-finite",
                        "%s is '%.*s', which is not finite", what, quoted_length(scanner),
                        scanner->token);
    } else {
        scanner->at = at == end_of(scanner) ? at : scanner->at;
        oriel_proc_unexpected(scanner, what);
    }
    return 0;
}

oriel_point oriel_proc_point(oriel_proc_scanner *scanner) {
    oriel_point point;
    for (int axis = 0; axis < 3; axis++) {
        point.at[axis] = oriel_proc_number(scanner, "a coordinate");
        if (fabs(point.at[axis]) > ORIEL_LIMIT_COORDINATE) {
            oriel_proc_fail(scanner, oriel_proc_place(scanner), "proc-limit",
                            "the coordinate %g is past the limit of %g", point.at[axis],
                            ORIEL_LIMIT_COORDINATE);
        }
    }
    return point;
}

int64_t oriel_proc_integer(oriel_proc_scanner *scanner, const char *what) {
    if (!start_token(scanner)) {
        return 0;
    }
    const char *at = scanner->at;
    int64_t value = 0;
    const bool sound = pass_integer(&at, &value) && ends_token(*at);
    if (sound || at == end_of(scanner)) {
        scanner->at = at;
    }
    if (!sound) {
        oriel_proc_unexpected(scanner, what);
    }
    return sound ? value : 0;
}

uint32_t oriel_proc_index(oriel_proc_scanner *scanner, const char *what, uint32_t count) {
    const int64_t value = oriel_proc_integer(scanner, what);
    if (value < 0 || value >= count) {
        oriel_proc_fail(scanner, oriel_proc_place(scanner), "proc-bad-index",
                        "%s is %.*s, but there are %u, numbered from 0", what,
                        quoted_length(scanner), scanner->token, count);
        return 0;
    }
    return (uint32_t)value;
}

uint32_t oriel_proc_count(oriel_proc_scanner *scanner, const char *what, uint32_t limit,
                          size_t item_bytes) {
    const int64_t value = oriel_proc_integer(scanner, what);
    const oriel_place place = oriel_proc_place(scanner);
    if (value < 0) {
        oriel_proc_fail(scanner, place, "proc-bad-count", "%s is negative", what);
    } else if (value > limit) {
        oriel_proc_fail(scanner, place, "proc-limit",
                        "%s is %.*s, and the limit leaves room for %u", what,
                        quoted_length(scanner), scanner->token, limit);
    } else if ((size_t)value > scanner->source->size / item_bytes) {
        oriel_proc_fail(scanner, place, "proc-truncated",
                        "%s is %u, but the file is too short to hold so many", what,
                        (uint32_t)value);
    }
    return scanner->failed ? 0 : (uint32_t)value;
}

void oriel_proc_skip_block(oriel_proc_scanner *scanner) {
    oriel_proc_expect(scanner, '{');
    for (size_t depth = 1; depth && start_token(scanner);) {
        const char first = *scanner->at;
        if (!first) {
            oriel_proc_unexpected(scanner, "'}'");
        } else if (first == '"') {
            pass_string(scanner);
        } else {
            depth = depth + (first == '{') - (first == '}');
            scanner->at += token_length(scanner->at);
        }
    }
}
