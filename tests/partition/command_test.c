#include "support/program.h"
#include "support/suite.h"

#include <string.h>
#include <unistd.h>

/* A box with a pane across its middle, and a triangle behind that. */
static const char house[] = "o shell\nusemtl stone\n"
                            "v 0 0 0\nv 16 0 0\nv 16 3 0\nv 0 3 0\n"
                            "v 0 0 8\nv 16 0 8\nv 16 3 8\nv 0 3 8\n"
                            "f 1 2 3 4\nf 8 7 6 5\nf 1 4 8 5\nf 2 6 7 3\nf 1 5 6 2\nf 4 3 7 8\n"
                            "o pane\nusemtl frosted\n"
                            "v 8 0 0\nv 8 3 0\nv 8 3 8\nv 8 0 8\nf 9 10 11 12\n"
                            "o statue\nusemtl stone\n"
                            "v 12 1 4\nv 12 2 4\nv 12 1 5\nf 13 14 15\n";

static void set_up() {
    scratch_enter();
    write_text("house.obj", house);
    write_text("view.json", "{\"cameras\": [{\"eye\": [4, 1, 4], \"target\": [12, 1, 4]}]}");
}

static bool shows_the_statue(const char *level) {
    const program_result result = RUN_ORIEL("query", level, "--cameras", "view.json", "--json");
    ck_assert_msg(result.status == 0, "%s", result.errors);
    return strstr(result.output, "\"statue\"") != nullptr;
}

START_TEST(a_mesh_culls_alike_written_out_or_taken_directly) {
    ck_assert_int_eq(RUN_ORIEL("partition", "house.obj", "-o", "house.json").status, 0);
    ck_assert(!shows_the_statue("house.json"));
    ck_assert(!shows_the_statue("house.obj"));
    ck_assert_int_eq(RUN_ORIEL("query", "house.json", "--camera", "start").status, 0);
}
END_TEST

START_TEST(named_materials_block_nothing) {
    const char *const names[] = {"frosted", "fro*", "frosted, f?osted"};
    const program_result result =
        RUN_ORIEL("partition", "house.obj", "-o", "house.json", "--see-through", names[_i]);
    ck_assert_msg(result.status == 0, "%s", result.errors);
    ck_assert(shows_the_statue("house.json"));
}
END_TEST

START_TEST(a_bad_call_writes_nothing) {
    program_result result =
        RUN_ORIEL("partition", "house.obj", "-o", "out.json", "--see-through", "frosted,glas");
    ck_assert(result.status == 1 && strstr(result.errors, "[unknown-material]"));
    write_text("empty.json", "{\"oriel\": 1}");
    result = RUN_ORIEL("partition", "empty.json", "-o", "out.json");
    ck_assert(result.status == 1 && strstr(result.errors, "[nothing-to-partition]"));
    ck_assert_int_eq(RUN_ORIEL("partition", "house.obj").status, 2);
    ck_assert_int_eq(RUN_ORIEL("partition", "house.obj", "-o", "out.json", "--piece", "0").status,
                     2);
    ck_assert_int_ne(access("out.json", F_OK), 0);
}
END_TEST

START_TEST(its_own_output_can_be_partitioned_again) {
    ck_assert_int_eq(RUN_ORIEL("partition", "house.obj", "-o", "house.json").status, 0);
    const program_result result =
        RUN_ORIEL("partition", "house.json", "-o", "again.json", "--piece", "1");
    ck_assert_msg(result.status == 0, "%s", result.errors);
    ck_assert(!shows_the_statue("again.json"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, scratch_leave);
    tcase_add_test(tests, a_mesh_culls_alike_written_out_or_taken_directly);
    tcase_add_loop_test(tests, named_materials_block_nothing, 0, 3);
    tcase_add_test(tests, a_bad_call_writes_nothing);
    tcase_add_test(tests, its_own_output_can_be_partitioned_again);
}
