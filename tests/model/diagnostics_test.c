#include "model/diagnostics.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static const char *const SAVED_AS[] = {
    "é日x\n\n\t😀y",
    "é日x\r\n\r\n\t😀y",
    "é日x\r\r\t😀y",
    "\xEF\xBB\xBFé日x\r\n\r\n\t😀y",
};

static oriel_diagnostic at(const oriel_source *source, char mark, const char *id) {
    const size_t offset = (size_t)(strchr(source->text, mark) - source->text);
    return (oriel_diagnostic){.severity = ORIEL_ERROR, .id = id, .place = {source, offset}};
}

START_TEST(places_are_sorted_and_counted_in_characters) {
    oriel_arena arena = {};
    oriel_diagnostics found = {.arena = &arena};
    const oriel_source source = {"a.json", SAVED_AS[_i], strlen(SAVED_AS[_i])};
    oriel_report(&found, at(&source, 'y', "third"), "text");
    oriel_report(&found, at(&source, 'x', "first"), "text");
    oriel_report(&found, at(&source, 'x', "second"), "text");
    oriel_diagnostics_resolve(&found);
    const oriel_diagnostic *list = found.list.items;
    ck_assert_uint_eq(found.error_count, 3);
    ck_assert_str_eq(list[0].id, "first");
    ck_assert_str_eq(list[1].id, "second");
    ck_assert(list[1].line == 1 && list[1].column == 3);
    ck_assert(list[2].line == 3 && list[2].column == 3);
    oriel_arena_clear(&arena);
}
END_TEST

START_TEST(each_diagnostic_is_one_line_of_text) {
    oriel_arena arena = {};
    oriel_diagnostics found = {.arena = &arena};
    const oriel_source binary = {"a\tb.glb", nullptr, 100};
    oriel_report(&found, (oriel_diagnostic){.id = "id", .fix = "fix", .place = {&binary, 50}}, "%s",
                 "é%s\n\x1B[2J\xC2\x9B\xFF\xE6");
    oriel_report(&found, (oriel_diagnostic){.severity = ORIEL_ERROR, .id = "id"}, "nowhere");
    char *text = nullptr;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    oriel_diagnostics_print(&found, stream);
    fclose(stream);
    ck_assert_str_eq(text,
                     "a\\x09b.glb:1:1: warning: é%s\\n\\x1B[2J\\xC2\\x9B\\xFF\\xE6; fix [id]\n"
                     "oriel:1:1: error: nowhere [id]\n");
    free(text);
    oriel_arena_clear(&arena);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, places_are_sorted_and_counted_in_characters, 0,
                        sizeof SAVED_AS / sizeof *SAVED_AS);
    tcase_add_test(tests, each_diagnostic_is_one_line_of_text);
}
