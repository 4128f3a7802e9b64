#include "query/stage.h"
#include "query/state.h"
#include "support/suite.h"

static const char *const busy_cases[] = {
    "mirror",        "behind-the-glass", "antiportals-together",
    "long-corridor", "outside",          "hut-in-a-yard"};
constexpr int BUSY_CASES = sizeof busy_cases / sizeof *busy_cases;

/* A number that depends on every list of a result. */
static uint64_t digest(const oriel_result *result) {
    uint64_t sum = result->flags;
    for (const oriel_view *view = result->views; view < result->views + result->view_count;
         view++) {
        for (uint32_t i = 0; i < view->object_count; i++) {
            sum = sum * 31 + view->objects[i] + 1;
        }
        for (uint32_t i = 0; i < view->cell_count; i++) {
            sum = sum * 37 + view->cells[i] + 1;
        }
    }
    return sum;
}

START_TEST(a_warm_query_allocates_nothing) {
    stage stage;
    stage_open_case(&stage, busy_cases[_i]);
    long warm = 0;
    for (int round = 0; round < 2; round++) {
        warm = stage.allocations;
        for (uint32_t i = 0; i < stage.loaded.cameras.count; i++) {
            oriel_camera camera = stage_camera(&stage, i);
            camera.options |= ORIEL_WANT_SCISSORS;
            ck_assert_int_eq(oriel_cull(stage.query, &camera)->status, ORIEL_OK);
        }
    }
    ck_assert_int_eq(stage.allocations, warm);
    stage_close(&stage);
}
END_TEST

START_TEST(a_failed_allocation_is_an_error_and_the_next_call_is_right) {
    bool failed = true;
    for (long failing = 1; failed; failing++) {
        stage stage;
        stage_open_case(&stage, busy_cases[_i]);
        oriel_camera camera = stage_camera(&stage, 0);
        camera.options |= ORIEL_WANT_SCISSORS;
        stage.failing = stage.allocations + failing;
        const oriel_result *result = oriel_cull(stage.query, &camera);
        failed = stage.allocations >= stage.failing;
        ck_assert_int_eq(result->status, failed ? ORIEL_OUT_OF_MEMORY : ORIEL_OK);
        ck_assert_uint_ge(result->view_count, 1);

        stage.failing = 0;
        oriel_query *fresh = oriel_query_create(stage.scene);
        ck_assert_uint_eq(digest(oriel_cull(stage.query, &camera)),
                          digest(oriel_cull(fresh, &camera)));
        oriel_query_destroy(fresh);
        stage_close(&stage);
    }
}
END_TEST

START_TEST(marks_survive_the_wrap_of_the_frame_number) {
    stage stage;
    stage_open_case(&stage, busy_cases[_i]);
    const oriel_camera camera = stage_camera(&stage, 0);
    const uint64_t expected = digest(oriel_cull(stage.query, &camera));

    /* The marks now hold the very numbers that come first after the wrap. */
    stage.query->frame = UINT32_MAX;
    ck_assert_uint_eq(digest(oriel_cull(stage.query, &camera)), expected);
    stage.query->frame = UINT32_MAX - 200;
    for (int i = 0; i < 200; i++) {
        ck_assert_uint_eq(digest(oriel_cull(stage.query, &camera)), expected);
    }
    ck_assert_uint_lt(stage.query->frame, 1000);
    stage_close(&stage);
}
END_TEST

/* With no walls, whatever is in the frustum is visible, and the paths to it are countless. */
START_TEST(a_spent_budget_widens_and_loses_nothing) {
    constexpr int SIDE = 16;
    stage stage;
    stage_open_lattice(&stage, SIDE);
    oriel_camera camera =
        oriel_camera_from_look(&(oriel_look){.eye = {0.3, 0.4, 0.6}, .target = {9, 8, 7}});
    const oriel_result *result = oriel_cull(stage.query, &camera);
    ck_assert_uint_eq(result->flags, ORIEL_FLAG_WIDENED);
    ck_assert_uint_lt(result->counters.beams, 10 * SIDE * SIDE * SIDE);
    bool listed[SIDE * SIDE * SIDE] = {false};
    for (uint32_t i = 0; i < result->views[0].object_count; i++) {
        ck_assert(!listed[result->views[0].objects[i]]);
        listed[result->views[0].objects[i]] = true;
    }
    camera.mode = ORIEL_MODE_FRUSTUM;
    const oriel_view *all = oriel_cull(stage.query, &camera)->views;
    ck_assert_uint_gt(all->object_count, 1000);
    for (uint32_t i = 0; i < all->object_count; i++) {
        ck_assert(listed[all->objects[i]]);
    }
    stage_close(&stage);
}
END_TEST

START_TEST(a_reflected_view_says_how_to_draw_it) {
    stage stage;
    stage_open_case(&stage, "behind-the-glass");
    oriel_camera camera = stage_camera(&stage, 0);
    const oriel_result *result = oriel_cull(stage.query, &camera);
    ck_assert_uint_eq(result->view_count, 2);
    const oriel_view *view = result->views + 1;
    const float about_x_10[16] = {-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 20, 0, 0, 1};
    for (int i = 0; i < 16; i++) {
        ck_assert_float_eq_tol(view->matrix[i], about_x_10[i], 1e-5F);
    }
    ck_assert(view->flipped && view->parent == 0 && view->mirror == 0 && view->depth == 1);
    ck_assert_float_eq_tol(view->clip_plane.normal[0], -1, 1e-6F);
    ck_assert_float_eq_tol(view->clip_plane.offset, 10, 1e-5F);
    ck_assert_uint_eq(view->outline_count, 4);
    ck_assert_float_eq(view->outline[2][0], 10);

    camera.mirror_depth = 0;
    ck_assert_uint_eq(oriel_cull(stage.query, &camera)->flags, ORIEL_FLAG_MIRROR_DEPTH);
    camera.mirror_depth = 1;
    camera.max_views = 1;
    ck_assert_uint_eq(oriel_cull(stage.query, &camera)->flags, ORIEL_FLAG_MAX_VIEWS);
    stage_close(&stage);
}
END_TEST

START_TEST(a_scissor_is_the_portal_on_the_screen) {
    stage stage;
    stage_open_case(&stage, "doors");
    oriel_camera camera = stage_camera(&stage, 2);
    ck_assert_ptr_null(oriel_cull(stage.query, &camera)->views[0].scissors);
    camera.options |= ORIEL_WANT_SCISSORS;
    const oriel_view *view = oriel_cull(stage.query, &camera)->views;
    const float halves[3][2] = {{1, 1}, {1 / 5.0F, 1.5F / 5}, {1 / 15.0F, 1.5F / 15}};
    ck_assert_uint_eq(view->cell_count, 3);
    for (uint32_t i = 0; i < 6; i++) {
        ck_assert_uint_eq(view->cells[i / 2], i / 2);
        ck_assert_float_eq_tol(view->scissors[i / 2].min[i % 2], -halves[i / 2][i % 2], 1e-4F);
        ck_assert_float_eq_tol(view->scissors[i / 2].max[i % 2], halves[i / 2][i % 2], 1e-4F);
    }
    stage_close(&stage);
}
END_TEST

START_TEST(a_wrong_hint_changes_nothing) {
    stage stage;
    stage_open_case(&stage, "doors");
    oriel_camera camera = stage_camera(&stage, 2);
    const uint64_t expected = digest(oriel_cull(stage.query, &camera));
    for (camera.hint = 0; camera.hint < 5; camera.hint++) {
        ck_assert_uint_eq(digest(oriel_cull(stage.query, &camera)), expected);
        ck_assert_uint_eq(oriel_cull(stage.query, &camera)->cell, 0);
    }
    camera.cell = 3;
    ck_assert_int_eq(oriel_cull(stage.query, &camera)->status, ORIEL_BAD_ARGUMENT);
    stage_close(&stage);
}
END_TEST

START_TEST(a_given_cell_starts_alone_unless_the_eye_is_within_reach_of_it) {
    stage stage;
    stage_open_case(&stage, "lights");
    oriel_scene_set_portal_open(stage.scene, 0, false);
    oriel_camera camera = stage_camera(&stage, 0);
    camera.cell = 1;
    const oriel_view *view = oriel_cull(stage.query, &camera)->views;
    ck_assert(view->cell_count == 1 && view->cells[0] == 1);
    camera.eye[0] = 9.99;
    ck_assert_uint_eq(oriel_cull(stage.query, &camera)->views[0].cell_count, 2);
    stage_close(&stage);
}
END_TEST

START_TEST(an_antiportal_can_be_switched_off) {
    stage stage;
    stage_open_case(&stage, "antiportal");
    const oriel_camera camera = stage_camera(&stage, 0);
    ck_assert(!stage_lists(&stage, oriel_cull(stage.query, &camera)->views, "in"));
    ck_assert_int_eq(oriel_scene_set_antiportal_enabled(stage.scene, 0, false), ORIEL_OK);
    ck_assert(stage_lists(&stage, oriel_cull(stage.query, &camera)->views, "in"));
    ck_assert_int_eq(oriel_scene_set_antiportal_enabled(stage.scene, 1, false), ORIEL_BAD_ARGUMENT);
    stage_close(&stage);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_warm_query_allocates_nothing, 0, BUSY_CASES);
    tcase_add_loop_test(tests, a_failed_allocation_is_an_error_and_the_next_call_is_right, 0,
                        BUSY_CASES);
    tcase_add_loop_test(tests, marks_survive_the_wrap_of_the_frame_number, 0, BUSY_CASES);
    tcase_add_test(tests, a_spent_budget_widens_and_loses_nothing);
    tcase_add_test(tests, a_reflected_view_says_how_to_draw_it);
    tcase_add_test(tests, a_scissor_is_the_portal_on_the_screen);
    tcase_add_test(tests, a_wrong_hint_changes_nothing);
    tcase_add_test(tests, a_given_cell_starts_alone_unless_the_eye_is_within_reach_of_it);
    tcase_add_test(tests, an_antiportal_can_be_switched_off);
}
