/* What the project says of itself is so: the list of ids, the schema, the manual and the tutorial.
 */
#include "formats/json/schema.h"
#include "model/arena.h"
#include "support/program.h"
#include "support/suite.h"

#include <ftw.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

#define ID "([a-z]+(-[a-z]+)+)"

static oriel_arena arena;
static oriel_text sources;

static void tear_down() {
    scratch_leave();
    oriel_arena_clear(&arena);
    sources = (oriel_text){};
}

static char *in_project(const char *path) {
    return oriel_arena_format(&arena, "%s/%s", getenv("ORIEL_SOURCE"), path);
}

static char *read_kept(const char *path) {
    char *bytes = read_bytes(path, nullptr);
    char *kept = oriel_arena_string(&arena, bytes);
    free(bytes);
    return kept;
}

/* One group of each match, a line each. */
static char *matches(const char *pattern, int group, const char *text) {
    regex_t expression;
    regmatch_t found[8];
    oriel_text all = {};
    oriel_text_add(&arena, &all, "%s", "");
    ck_assert_int_eq(regcomp(&expression, pattern, REG_EXTENDED), 0);
    for (; regexec(&expression, text, 8, found, 0) == 0; text += found[0].rm_eo) {
        oriel_text_add(&arena, &all, "%.*s\n", (int)(found[group].rm_eo - found[group].rm_so),
                       text + found[group].rm_so);
    }
    regfree(&expression);
    return all.items;
}

static int add_source(const char *path, [[maybe_unused]] const struct stat *status, int kind,
                      [[maybe_unused]] struct FTW *walk) {
    if (kind == FTW_F && strcmp(path + strlen(path) - 2, ".c") == 0) {
        oriel_text_add(&arena, &sources, "%s", read_kept(path));
    }
    return 0;
}

/* Those of the words that `text` does not have between two `quote` marks. */
static const char *absent(char *words, const char *text, char quote) {
    const char *missing = "";
    ck_assert_uint_gt(strlen(words), 100);
    for (char *word = strtok(words, "\n"); word; word = strtok(nullptr, "\n")) {
        if (!strstr(text, oriel_arena_format(&arena, "%c%s%c", quote, word, quote))) {
            missing = oriel_arena_format(&arena, "%s %s", missing, word);
        }
    }
    return missing;
}

START_TEST(the_page_of_diagnostics_has_each_id_and_no_other) {
    const char *page = read_kept(in_project("docs/diagnostics.md"));
    ck_assert_int_eq(nftw(in_project("tools"), add_source, 8, 0), 0);
    char *reported = matches(
        "(ORIEL_(ERROR|WARNING|NOTE),|\\.id =|_FAULT_[A-Z_]+] = \\{|(error|fail|report|refuse|warn)"
        "[a-z_]*\\([^\";]*,)[ \n]*\"" ID "\"",
        4, sources.items);
    ck_assert_str_eq(absent(reported, page, '`'), "");
    /* The reader puts these together from the kind of element. */
    oriel_text_add(&arena, &sources, "\"unknown-cell\" \"unknown-portal\" \"unknown-object\"");
    char *listed = matches("`" ID "`", 1, matches("\n\\| `[^|]*", 0, page));
    ck_assert_str_eq(absent(listed, sources.items, '"'), "");
}
END_TEST

static bool has_property(const cJSON *schema, oriel_key key) {
    const cJSON *property =
        cJSON_GetObjectItem(cJSON_GetObjectItem(schema, "properties"), oriel_json_keys[key].name);
    const char *description = cJSON_GetStringValue(cJSON_GetObjectItem(property, "description"));
    return description && strcmp(description, oriel_json_descriptions[key]) == 0;
}

START_TEST(the_schema_describes_each_key_wherever_it_may_stand) {
    cJSON *schema = cJSON_Parse(RUN_ORIEL("--schema").output);
    const cJSON *definitions = cJSON_GetObjectItem(schema, "definitions");
    ck_assert_ptr_nonnull(definitions);
    for (oriel_key key = 0; key < ORIEL_KEY_COUNT; key++) {
        const oriel_json_key *known = &oriel_json_keys[key];
        ck_assert_msg(oriel_json_descriptions[key], "\"%s\" has no description", known->name);
        int places = has_property(schema, key);
        for (const cJSON *definition = definitions->child; definition;
             definition = definition->next) {
            places += has_property(definition, key);
        }
        ck_assert_msg(places == __builtin_popcount(known->allowed & ~(1U << ORIEL_IN_CAMERA_FILE)),
                      "\"%s\" is in %d places", known->name, places);
    }
    cJSON_Delete(schema);
}
END_TEST

START_TEST(each_command_has_examples_and_is_in_the_manual) {
    const char *manual = oriel_arena_string(&arena, RUN_ORIEL("--manual").output);
    char *names = matches("\n  ([a-z]+)  ", 1, RUN_ORIEL("--help").output);
    ck_assert_ptr_nonnull(strstr(names, "check\n"));
    for (char *name = strtok(names, "\n"); name; name = strtok(nullptr, "\n")) {
        ck_assert(strstr(manual, oriel_arena_format(&arena, ".SS oriel %s ", name)));
        ck_assert(strstr(RUN_ORIEL(name, "--help").output,
                         oriel_arena_format(&arena, "Examples:\n  oriel %s ", name)));
    }
}
END_TEST

/* `session` is a command line, and then what it prints. */
static void replay(char *session) {
    static const char place_and_id[] = "[a-z.]+:[0-9]+:[0-9]+: [a-z]+:|\\[" ID "]\n";
    char *shown = strchr(session, '\n');
    *shown++ = '\0';
    const char *words[16] = {strtok(session, " ")};
    for (int i = 1; i < 15 && words[i - 1]; i++) {
        words[i] = strtok(nullptr, " ");
    }
    const program_result result = program_run(words, nullptr);
    ck_assert_msg(result.status == (strstr(shown, ": error:") != nullptr), "%s: %s", words[0],
                  result.errors);
    if (strcmp(words[0], "verify") != 0) {
        ck_assert_str_eq(matches(place_and_id, 0, result.errors), matches(place_and_id, 0, shown));
    }
}

START_TEST(the_tutorial_works_as_written) {
    char *blocks = matches("```[a-z][^`]*`", 0, read_kept(in_project("docs/tutorial.md")));
    int commands = 0;
    for (char *block = strstr(blocks, "```"); block; block = strstr(block, "\n```")) {
        block += strspn(block, "\n`");
        const char *text = oriel_arena_format(&arena, "%.*s", (int)strcspn(block, "`"), block);
        const char *body = strchr(text, '\n');
        if (strncmp(text, "jsonc ", 6) == 0) {
            write_text(oriel_arena_format(&arena, "%.*s", (int)(body - text - 6), text + 6),
                       body + 1);
            continue;
        }
        for (const char *at = strstr(body, "$ oriel "); at;
             at = strstr(at, "$ oriel "), commands++) {
            at += strlen("$ oriel ");
            replay(oriel_arena_format(&arena, "%.*s", (int)strcspn(at, "$"), at));
        }
    }
    ck_assert_int_ge(commands, 9);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, scratch_enter, tear_down);
    tcase_add_test(tests, the_page_of_diagnostics_has_each_id_and_no_other);
    tcase_add_test(tests, the_schema_describes_each_key_wherever_it_may_stand);
    tcase_add_test(tests, each_command_has_examples_and_is_in_the_manual);
    tcase_add_test(tests, the_tutorial_works_as_written);
}
