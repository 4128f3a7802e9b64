/* Every camera of tests/cases gets its stated answer, from every kernel that the processor runs. */
#include "audit/doors.h"
#include "audit/expect.h"
#include "formats/load.h"
#include "support/program.h"
#include "support/suite.h"

#include <glob.h>
#include <limits.h>
#include <stdlib.h>

static glob_t cases;

static void check_cameras(oriel_loaded *loaded, oriel_scene *scene, oriel_query *query) {
    for (uint32_t i = 0; i < loaded->cameras.count; i++) {
        const oriel_model_camera *stated = &loaded->cameras.items[i];
        const oriel_camera camera = oriel_model_runtime_camera(stated);
        oriel_doors_apply(scene, stated);
        const oriel_result *result = oriel_cull(query, &camera);
        oriel_doors_undo(scene, loaded->level, stated);
        ck_assert_int_eq(result->status, ORIEL_OK);
        const char *label =
            oriel_arena_format(&loaded->arena, "%s on %s", oriel_loaded_camera_label(loaded, i),
                               oriel_kernel_name(oriel_query_kernel(query)));
        oriel_expect_check(loaded->level, stated, label, result, &loaded->diagnostics);
    }
}

/* What was wrong is in the diagnostics. */
static void check_level(oriel_loaded *loaded, const char *path) {
    if (!oriel_load(loaded, path, nullptr)) {
        return;
    }
    ck_assert_uint_gt(loaded->cameras.count, 0);
    oriel_scene *scene = oriel_scene_create(loaded->level);
    oriel_query *query = oriel_query_create(scene);
    int kernels = 0;
    for (oriel_kernel kernel = 0; kernel < ORIEL_KERNEL_COUNT; kernel++) {
        if (oriel_query_set_kernel(query, kernel)) {
            check_cameras(loaded, scene, query);
            kernels++;
        }
    }
    ck_assert_int_gt(kernels, 0);
    oriel_query_destroy(query);
    oriel_scene_destroy(scene);
}

static void assert_answers(const char *path) {
    oriel_loaded loaded;
    check_level(&loaded, path);
    if (loaded.diagnostics.error_count > 0) {
        oriel_diagnostics_print(&loaded.diagnostics, stderr);
        ck_abort_msg("%s: %u errors", path, loaded.diagnostics.error_count);
    }
    oriel_unload(&loaded);
}

START_TEST(the_cases_are_found) {
    ck_assert_uint_ge(cases.gl_pathc, 21);
}
END_TEST

START_TEST(a_case_gets_its_answers_before_and_after_building) {
    assert_answers(cases.gl_pathv[_i]);
    ck_assert_int_eq(RUN_ORIEL("build", cases.gl_pathv[_i], "-o", "case.oriel").status, 0);
    assert_answers("case.oriel");
}
END_TEST

START_TEST(each_false_statement_is_reported) {
    write_text(
        "false.json",
        "{\"oriel\": 1, \"cells\": [{\"box\": {\"min\": [0,0,0], \"max\": [9,3,9]}}],"
        "\"objects\": [{\"name\": \"ahead\", \"hull\": [[8,1,5]]},"
        "              {\"name\": \"behind\", \"hull\": [[1,1,5]]}],"
        "\"mirrors\": [{\"polygon\": [[9,0,3], [9,3,3], [9,3,7], [9,0,7]]}],"
        "\"cameras\": [{\"eye\": [5,1,5], \"target\": [9,1,5], \"expect\": {"
        "  \"visible\": [\"behind\"], \"hidden\": [\"ahead\"],"
        "  \"not_reflected\": [\"behind\"], \"reflections\": 2}},"
        "  {\"eye\": [5,1,5], \"target\": [0,1,5], \"expect\": {\"reflected\": [\"behind\"]}}]}");
    static const char *const ids[] = {"expected-visible", "expected-hidden",
                                      "expected-not-reflected", "expected-reflections",
                                      "expected-reflected"};
    oriel_loaded loaded;
    check_level(&loaded, "false.json");
    ck_assert_uint_ge(loaded.diagnostics.list.count, 5);
    for (uint32_t i = 0; i < loaded.diagnostics.list.count; i++) {
        ck_assert_str_eq(loaded.diagnostics.list.items[i].id, ids[i % 5]);
    }
    oriel_unload(&loaded);
}
END_TEST

void add_tests(TCase *tests) {
    char pattern[PATH_MAX];
    const char *root = getenv("ORIEL_SOURCE");
    snprintf(pattern, sizeof pattern, "%s/tests/cases/*.json", root ? root : ".");
    glob(pattern, 0, nullptr, &cases);
    tcase_add_checked_fixture(tests, scratch_enter, scratch_leave);
    tcase_add_test(tests, the_cases_are_found);
    tcase_add_loop_test(tests, a_case_gets_its_answers_before_and_after_building, 0,
                        (int)cases.gl_pathc);
    tcase_add_test(tests, each_false_statement_is_reported);
}
