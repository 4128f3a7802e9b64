#include "audit/answers.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define MAP(...) RUN_ORIEL("map", "flats.json", "--spacing", "0.5", __VA_ARGS__)

/* Downstairs, a lounge is cut in two by a portal that hides nothing, and a store with three objects
 * is behind a shut door. Upstairs is one object. */
static void write_flats() {
    write_text(
        "flats.json",
        "{\"oriel\": 1, \"name\": \"<script>&\\\"\", \"cells\": ["
        "{\"name\": \"west\", \"box\": {\"min\": [0, 0, 0], \"max\": [4, 3, 4]}},"
        "{\"name\": \"east\", \"box\": {\"min\": [4, 0, 0], \"max\": [8, 3, 4]}},"
        "{\"name\": \"</text>\", \"box\": {\"min\": [8, 0, 0], \"max\": [12, 3, 4]}},"
        "{\"name\": \"upstairs\", \"box\": {\"min\": [0, 3, 0], \"max\": [8, 6, 4]}}],"
        "\"portals\": [{\"name\": \"seam\", \"cells\": [\"west\", \"east\"]},"
        "{\"name\": \"hatch\", \"box\": {\"min\": [1, 3, 1], \"max\": [2, 3, 2]}},"
        "{\"name\": \"door\", \"box\": {\"min\": [8, 0, 1], \"max\": [8, 2, 3]}, \"open\": false}],"
        "\"objects\": [{\"box\": {\"center\": [5, 1, 2], \"size\": [0.1, 0.1, 0.1]}},"
        "{\"box\": {\"center\": [11, 1, 1.5], \"size\": [0.1, 0.1, 0.1]}},"
        "{\"box\": {\"center\": [11, 1, 2], \"size\": [0.1, 0.1, 0.1]}},"
        "{\"box\": {\"center\": [11, 1, 2.5], \"size\": [0.1, 0.1, 0.1]}},"
        "{\"box\": {\"center\": [7, 4, 3], \"size\": [0.1, 0.1, 0.1]}}]}");
}

START_TEST(floors_counts_and_idle_portals_are_found) {
    write_flats();
    cJSON *report = answer_of(MAP("--json"), 0);
    const cJSON *floors = item_at(report, "floors");
    ck_assert_int_eq(cJSON_GetArraySize(floors), 2);
    ck_assert_double_eq(number_at(floors->child, "top"), 0);
    ck_assert_double_eq(number_at(floors->child, "spots"), 24 * 8);
    ck_assert_double_eq(number_at(floors->child, "worst"), 4);
    ck_assert_double_eq(number_at(floors->child->next, "bottom"), 3);
    ck_assert_double_eq(number_at(floors->child->next, "spots"), 16 * 8 - 4);
    ck_assert_double_eq(number_at(floors->child->next, "worst"), 1);
    /* The lens takes in a quarter of the circle. */
    ck_assert_double_eq_tol(number_at(floors->child->next, "mean"), 0.25, 0.06);
    assert_json(item_at(report, "idle_portals"), "[\"seam\"]");
    cJSON_Delete(report);
}
END_TEST

START_TEST(a_worst_camera_draws_what_is_said) {
    write_flats();
    cJSON *report = answer_of(MAP("--json"), 0);
    ck_assert_int_eq(cJSON_GetArraySize(item_at(report, "worst")), 5);
    for (const cJSON *worst = item_at(report, "worst")->child; worst; worst = worst->next) {
        write_camera("worst.json", item_at(worst, "camera"));
        cJSON *seen =
            answer_of(RUN_ORIEL("query", "flats.json", "--cameras", "worst.json", "--json"), 0);
        ck_assert_double_eq(cJSON_GetArraySize(item_at(seen, "objects")),
                            number_at(worst, "drawn"));
        cJSON_Delete(seen);
    }
    cJSON_Delete(report);
}
END_TEST

START_TEST(a_budget_fails_only_when_passed) {
    write_flats();
    ck_assert_int_eq(MAP("--budget", "4").status, 0);
    const program_result over = MAP("--budget", "3");
    ck_assert_int_eq(over.status, 1);
    ck_assert_ptr_nonnull(strstr(over.errors, "[over-budget]"));
}
END_TEST

START_TEST(names_stay_text_whatever_the_threads) {
    write_flats();
    setenv("OMP_NUM_THREADS", "1", 1);
    ck_assert_int_eq(MAP("-o", "one").status, 0);
    setenv("OMP_NUM_THREADS", "3", 1);
    ck_assert_int_eq(MAP("-o", "three").status, 0);
    char *one = read_bytes("one/floor-1.svg", nullptr);
    char *three = read_bytes("three/floor-1.svg", nullptr);
    ck_assert(strcmp(one, three) == 0);
    ck_assert_ptr_nonnull(strstr(one, ">&#60;script&#62;&#38;&#34;</text>"));
    ck_assert_ptr_nonnull(strstr(one, ">&#60;/text&#62;</text>"));
    ck_assert_ptr_null(strstr(one, "upstairs"));
    ck_assert_int_eq(MAP("-o", "all.svg").status, 0);
    char *all = read_bytes("all.svg", nullptr);
    ck_assert(strstr(all, ">west<") && strstr(all, ">upstairs<"));
    free(one);
    free(three);
    free(all);
}
END_TEST

START_TEST(what_cannot_be_mapped_is_refused) {
    write_flats();
    ck_assert_int_eq(MAP("--spacing", "1e-9").status, 1);
    ck_assert_int_eq(MAP("--eye-height", "50").status, 1);
    ck_assert_int_eq(MAP("--count", "triangles").status, 1);
    ck_assert_int_eq(MAP("-o", "no/such/folder").status, 1);
    ck_assert_int_eq(RUN_ORIEL("build", "flats.json", "-o", "flats.oriel").status, 0);
    ck_assert_int_eq(RUN_ORIEL("map", "flats.oriel").status, 1);
    write_text("empty.json", "{\"oriel\": 1}");
    ck_assert_int_eq(RUN_ORIEL("map", "empty.json").status, 1);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, scratch_enter, scratch_leave);
    tcase_add_test(tests, floors_counts_and_idle_portals_are_found);
    tcase_add_test(tests, a_worst_camera_draws_what_is_said);
    tcase_add_test(tests, a_budget_fails_only_when_passed);
    tcase_add_test(tests, names_stay_text_whatever_the_threads);
    tcase_add_test(tests, what_cannot_be_mapped_is_refused);
}
