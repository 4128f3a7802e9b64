#include "query/stage.h"
#include "support/suite.h"

#include <cglm/cglm.h>

static void assert_refused(const oriel_camera *camera) {
    stage stage;
    stage_open_case(&stage, "doors");
    const oriel_result *result = oriel_cull(stage.query, camera);
    ck_assert_int_eq(result->status, ORIEL_BAD_CAMERA);
    ck_assert_uint_eq(result->view_count, 1);
    ck_assert_uint_eq(result->views[0].object_count, 0);
    stage_close(&stage);
}

static const oriel_look bad_looks[] = {
    {.eye = {1, 1, 1}, .target = {1, 1, 1}},
    {.eye = {NAN}, .target = {1}},
    {.target = {INFINITY}},
    {.target = {1}, .up = {NAN}},
    {.target = {1}, .fov = 180},
    {.target = {1}, .fov = NAN},
    {.target = {1}, .aspect = -1},
    {.target = {1}, .near_distance = -1},
    {.target = {1}, .near_distance = 2, .far_distance = 1},
    {.target = {1}, .far_distance = NAN},
    {.target = {1}, .ortho = -1},
};

START_TEST(a_bad_look_is_refused) {
    const oriel_camera camera = oriel_camera_from_look(bad_looks + _i);
    assert_refused(&camera);
}
END_TEST

/* Each entry of each matrix is spoilt in turn, and then each row is zeroed. */
START_TEST(a_bad_matrix_is_refused) {
    mat4 matrices[2];
    glm_lookat((vec3){5, 1, 5}, (vec3){9, 2, 6}, GLM_YUP, matrices[0]);
    glm_perspective(1, 1, 0.1F, 100, matrices[1]);
    float *entries = matrices[_i % 2][0];
    if (_i < 32) {
        entries[_i / 2] = NAN;
    }
    for (int column = 0; _i >= 32 && column < 4; column++) {
        entries[4 * column + (_i - 32) / 2] = 0;
    }
    const oriel_camera camera =
        oriel_camera_from_matrices(matrices[0][0], matrices[1][0], ORIEL_DEPTH_MINUS_ONE_TO_ONE);
    assert_refused(&camera);
}
END_TEST

START_TEST(a_camera_that_no_constructor_made_is_refused) {
    assert_refused(&(oriel_camera){});
}
END_TEST

/* A float matrix puts this far plane more than one per cent short. */
START_TEST(the_far_plane_errs_far) {
    mat4 view = GLM_MAT4_IDENTITY_INIT;
    mat4 projection;
    for (int step = 1; step <= 100; step++) {
        const float far_distance = 100.0F * (float)step;
        glm_perspective(1, 1, 0.05F, far_distance, projection);
        const oriel_camera camera =
            oriel_camera_from_matrices(view[0], projection[0], ORIEL_DEPTH_MINUS_ONE_TO_ONE);
        ck_assert_float_ge(-camera.volume.far_plane.offset, far_distance);
        ck_assert_float_le(-camera.volume.far_plane.offset, far_distance * 1.1F);
    }
}
END_TEST

START_TEST(looking_straight_down_works) {
    stage stage;
    stage_open_case(&stage, "doors");
    const oriel_camera camera =
        oriel_camera_from_look(&(oriel_look){.eye = {15, 3.5, 5}, .target = {15, 0, 5}});
    const oriel_view *view = oriel_cull(stage.query, &camera)->views;
    ck_assert(stage_lists(&stage, view, "in") && view->object_count == 1);
    stage_close(&stage);
}
END_TEST

START_TEST(the_near_and_far_planes_cull) {
    stage stage;
    stage_open_case(&stage, "doors");
    oriel_look look = {.eye = {12, 1.5, 5}, .target = {30, 1.5, 5}, .fov = 10, .far_distance = 12};
    oriel_camera camera = oriel_camera_from_look(&look);
    const oriel_view *view = oriel_cull(stage.query, &camera)->views;
    ck_assert(stage_lists(&stage, view, "in") && !stage_lists(&stage, view, "far"));
    look.near_distance = 4;
    look.far_distance = 13;
    camera = oriel_camera_from_look(&look);
    view = oriel_cull(stage.query, &camera)->views;
    ck_assert(!stage_lists(&stage, view, "in") && stage_lists(&stage, view, "far"));
    stage_close(&stage);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_bad_look_is_refused, 0, sizeof bad_looks / sizeof *bad_looks);
    tcase_add_loop_test(tests, a_bad_matrix_is_refused, 0, 40);
    tcase_add_test(tests, a_camera_that_no_constructor_made_is_refused);
    tcase_add_test(tests, the_far_plane_errs_far);
    tcase_add_test(tests, looking_straight_down_works);
    tcase_add_test(tests, the_near_and_far_planes_cull);
}
