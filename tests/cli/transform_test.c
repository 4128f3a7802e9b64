/* Portals that transform, through the commands that a designer uses. */
#include "support/program.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ROOMS                                                                            \
    "{\"oriel\": 1, \"cells\": [{\"name\": \"a\", \"box\": {\"min\": [0,0,0], \"max\": " \
    "[10,4,10]}},"                                                                       \
    " {\"name\": \"b\", \"box\": {\"min\": [10.4,0,0], \"max\": [20,4,10]}}],"           \
    "\"objects\": [{\"name\": \"gem\", \"hull\": [[15,1,5]]}],"                          \
    "\"cameras\": [{\"eye\": [10.12,1,5], \"target\": [15,1,5], \"near\": 0.01}],"       \
    "\"portals\": [{\"polygon\": [[10.2,0,4], [10.2,3,4], [10.2,3,6], [10.2,0,6]], %s}]}"

static const struct {
    const char *keys;
    int status;
    const char *words;
} cases[] = {
    /* The eye is in the thickness of the wall. */
    {"\"refraction\": 1.5, \"facing\": [1,0,0]", 0, "\"cells\":[\"b\"],\"objects\":[\"gem\"]"},
    {"\"refraction\": 1.5, \"cells\": [\"a\", \"b\"]", 0, "{\"cell\":\"a\",\"flags\":[]"},
    {"\"refraction\": 1.5, \"cells\": [\"b\", \"a\"]", 0, "\"kinds\":[\"exit\"]"},
    {"\"refraction\": 1.5, \"cells\": [\"b\", \"a\"], \"one_way\": true", 0, "\"reflections\":[]"},
    {"\"refraction\": 0", 1, "[out-of-range]"},
    {"\"refraction\": 2, \"matrix\": [[1,0,0,0], [0,1,0,0], [0,0,1,0]]", 1, "[two-transforms]"},
    {"\"matrix\": [[1,0,0,0], [2,0,0,0], [0,0,1,0]]", 1, "[bad-matrix]"},
    {"\"matrix\": [[1,0,0,0], [0,1,0], [0,0,1,0]]", 1, "[wrong-length]"},
    {"\"exit\": {\"position\": [90,1,5], \"facing\": [1,0,0]}", 1, "[exit-no-cell]"},
    {"\"exit\": {\"position\": [15,1,5]}", 1, "[missing-key]"},
};

static const char *teleporter() {
    static char path[4096];
    (void)snprintf(path, sizeof path, "%s/tests/cases/teleporter.json", getenv("ORIEL_SOURCE"));
    return path;
}

static void expect(program_result result, int status, const char *words) {
    ck_assert_msg(result.status == status && strstr(status ? result.errors : result.output, words),
                  "exit %d\n%s%s", result.status, result.output, result.errors);
}

START_TEST(a_portal_in_a_thick_wall) {
    char text[1024];
    (void)snprintf(text, sizeof text, ROOMS, cases[_i].keys);
    write_text("rooms.json", text);
    expect(RUN_ORIEL("query", "rooms.json", "--json"), cases[_i].status, cases[_i].words);
}
END_TEST

START_TEST(why_knows_of_them) {
    expect(RUN_ORIEL("why", teleporter(), "gold", "--camera", "in", "--json"), 0,
           "{\"portal\":\"arch\"}");
    expect(RUN_ORIEL("why", teleporter(), "gold", "--camera", "shut", "--json"), 0, "closed-door");
}
END_TEST

/* Its cameras expect the same wherever it is put. */
START_TEST(a_turned_and_mirrored_instance_still_works_when_written_out) {
    size_t size = 0;
    char *level = read_bytes(teleporter(), &size);
    write_text("part.json", level);
    free(level);
    write_text("whole.json",
               "{\"oriel\": 1, \"instances\": [{\"name\": \"p\", \"file\": \"part.json\", "
               "\"position\": [7,8,9], \"rotation\": [0.3,0.5,0.2,0.7], \"scale\": [-2,2,2]}]}");
    expect(RUN_ORIEL("import", "whole.json", "-o", "flat.json"), 0, "");
    expect(RUN_ORIEL("verify", "flat.json"), 0, "");
    expect(RUN_ORIEL("query", "flat.json", "--camera", "p/in", "--json"), 0,
           "\"cells\":[\"p/vault\"],\"objects\":[\"p/gold\",\"p/eel\"]");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, scratch_enter, scratch_leave);
    tcase_add_loop_test(tests, a_portal_in_a_thick_wall, 0, sizeof cases / sizeof *cases);
    tcase_add_test(tests, why_knows_of_them);
    tcase_add_test(tests, a_turned_and_mirrored_instance_still_works_when_written_out);
}
