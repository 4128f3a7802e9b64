#include "formats/lexer.h"

#include "model/limits.h"

#include <string.h>
#include <strings.h>

constexpr int LONGEST_QUOTE = 32;

/* Further digits would overflow 64 bits, and add nothing to a double. */
constexpr int64_t FULL_DIGITS = 100'000'000'000'000'000;

oriel_lexer oriel_lexer_start(const oriel_source *source, oriel_diagnostics *diagnostics) {
    const char *start = source->text + oriel_source_start(source);
    return (oriel_lexer){.source = source, .diagnostics = diagnostics, .at = start, .token = start};
}

oriel_place oriel_lexer_place(const oriel_lexer *lexer) {
    return (oriel_place){lexer->source, (size_t)(lexer->token - lexer->source->text)};
}

void oriel_lexer_fail(oriel_lexer *lexer, oriel_place place, const char *id, const char *format,
                      ...) {
    if (lexer->failed) {
        return;
    }
    lexer->failed = true;
    va_list arguments;
    va_start(arguments, format);
    const char *text = oriel_arena_format_list(lexer->diagnostics->arena, format, arguments);
    va_end(arguments);
    const oriel_diagnostic problem = {
        .severity = ORIEL_ERROR, .id = id, .fix = "compile the map again", .place = place};
    oriel_report(lexer->diagnostics, problem, "%s", text);
}

static const char *end_of(const oriel_lexer *lexer) {
    return lexer->source->text + lexer->source->size;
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
static bool start_token(oriel_lexer *lexer) {
    const char *at = lexer->at;
    while (!lexer->failed) {
        while (is_space(*at)) {
            at++;
        }
        lexer->at = lexer->token = at;
        if (at[0] != '/' || (at[1] != '/' && at[1] != '*')) {
            return true;
        }
        if (at[1] == '/') {
            at += strcspn(at, "\r\n");
            continue;
        }
        const char *close = strstr(at + 2, "*/");
        if (!close) {
            oriel_lexer_fail(lexer, oriel_lexer_place(lexer), "import-truncated",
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
static int quoted_length(const oriel_lexer *lexer) {
    const size_t length = token_length(lexer->token);
    return length < LONGEST_QUOTE ? (int)length : LONGEST_QUOTE;
}

void oriel_lexer_unexpected(oriel_lexer *lexer, const char *what) {
    const bool more = oriel_lexer_more(lexer);
    const oriel_place place = oriel_lexer_place(lexer);
    if (!more) {
        oriel_lexer_fail(lexer, place, "import-truncated", "the file ends where %s should be",
                         what);
    } else if (!*lexer->at) {
        oriel_lexer_fail(lexer, place, "import-syntax", "expected %s, found a zero byte", what);
    } else {
        oriel_lexer_fail(lexer, place, "import-syntax", "expected %s, found '%.*s'", what,
                         quoted_length(lexer), lexer->token);
    }
}

bool oriel_lexer_more(oriel_lexer *lexer) {
    return start_token(lexer) && lexer->at < end_of(lexer);
}

bool oriel_lexer_accept(oriel_lexer *lexer, const char *word) {
    const size_t length = strlen(word);
    if (!start_token(lexer) || strncmp(lexer->at, word, length) != 0 ||
        !ends_token(lexer->at[length])) {
        return false;
    }
    lexer->at += length;
    return true;
}

void oriel_lexer_expect(oriel_lexer *lexer, char bracket) {
    if (start_token(lexer) && *lexer->at == bracket) {
        lexer->at++;
    } else {
        const char quoted[] = {'\'', bracket, '\'', '\0'};
        oriel_lexer_unexpected(lexer, quoted);
    }
}

/* The length of the text between the quotes. */
static size_t pass_string(oriel_lexer *lexer) {
    const size_t length = strcspn(lexer->at + 1, "\"\r\n");
    const char *close = lexer->at + 1 + length;
    if (*close != '"') {
        oriel_lexer_fail(lexer, oriel_lexer_place(lexer),
                         close == end_of(lexer) ? "import-truncated" : "import-syntax",
                         "this name has no closing quote");
        return 0;
    }
    lexer->at = close + 1;
    return length;
}

const char *oriel_lexer_string(oriel_lexer *lexer, oriel_arena *arena, const char *what) {
    if (!start_token(lexer) || *lexer->at != '"') {
        oriel_lexer_unexpected(lexer, what);
        return "";
    }
    const size_t length = pass_string(lexer);
    if (length > ORIEL_LIMIT_NAME_BYTES) {
        oriel_lexer_fail(lexer, oriel_lexer_place(lexer), "import-limit",
                         "%s is longer than the limit of %d bytes", what, ORIEL_LIMIT_NAME_BYTES);
        return "";
    }
    return oriel_printable_copy(arena, lexer->token + 1, length);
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
double oriel_lexer_number(oriel_lexer *lexer, const char *what) {
    if (!start_token(lexer)) {
        return 0;
    }
    const char *at = lexer->at;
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
        lexer->at = at;
        return minus ? -value : value;
    }
    if (!isfinite(value) || spells_no_number(at)) {
        oriel_lexer_fail(lexer, oriel_lexer_place(lexer), "import-not-finite",
                         "%s is '%.*s', which is not finite", what, quoted_length(lexer),
                         lexer->token);
    } else {
        lexer->at = at == end_of(lexer) ? at : lexer->at;
        oriel_lexer_unexpected(lexer, what);
    }
    return 0;
}

oriel_point oriel_lexer_point(oriel_lexer *lexer) {
    oriel_point point;
    for (int axis = 0; axis < 3; axis++) {
        point.at[axis] = oriel_lexer_number(lexer, "a coordinate");
        if (fabs(point.at[axis]) > ORIEL_LIMIT_COORDINATE) {
            oriel_lexer_fail(lexer, oriel_lexer_place(lexer), "import-limit",
                             "the coordinate %g is past the limit of %g", point.at[axis],
                             ORIEL_LIMIT_COORDINATE);
        }
    }
    return point;
}

int64_t oriel_lexer_integer(oriel_lexer *lexer, const char *what) {
    if (!start_token(lexer)) {
        return 0;
    }
    const char *at = lexer->at;
    int64_t value = 0;
    const bool sound = pass_integer(&at, &value) && ends_token(*at);
    if (sound || at == end_of(lexer)) {
        lexer->at = at;
    }
    if (!sound) {
        oriel_lexer_unexpected(lexer, what);
    }
    return sound ? value : 0;
}

uint32_t oriel_lexer_index(oriel_lexer *lexer, const char *what, uint32_t count) {
    const int64_t value = oriel_lexer_integer(lexer, what);
    if (value < 0 || value >= count) {
        oriel_lexer_fail(lexer, oriel_lexer_place(lexer), "import-bad-index",
                         "%s is %.*s, but there are %u, numbered from 0", what,
                         quoted_length(lexer), lexer->token, count);
        return 0;
    }
    return (uint32_t)value;
}

uint32_t oriel_lexer_count(oriel_lexer *lexer, const char *what, uint32_t limit,
                           size_t item_bytes) {
    const int64_t value = oriel_lexer_integer(lexer, what);
    const oriel_place place = oriel_lexer_place(lexer);
    if (value < 0) {
        oriel_lexer_fail(lexer, place, "import-bad-count", "%s is negative", what);
    } else if (value > limit) {
        oriel_lexer_fail(lexer, place, "import-limit",
                         "%s is %.*s, and the limit leaves room for %u", what, quoted_length(lexer),
                         lexer->token, limit);
    } else if ((size_t)value > lexer->source->size / item_bytes) {
        oriel_lexer_fail(lexer, place, "import-truncated",
                         "%s is %u, but the file is too short to hold so many", what,
                         (uint32_t)value);
    }
    return lexer->failed ? 0 : (uint32_t)value;
}

void oriel_lexer_skip_block(oriel_lexer *lexer) {
    oriel_lexer_expect(lexer, '{');
    for (size_t depth = 1; depth && start_token(lexer);) {
        const char first = *lexer->at;
        if (!first) {
            oriel_lexer_unexpected(lexer, "'}'");
        } else if (first == '"') {
            pass_string(lexer);
        } else {
            depth = depth + (first == '{') - (first == '}');
            lexer->at += token_length(lexer->at);
        }
    }
}
