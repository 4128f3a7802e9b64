/* Pointing and walking, which need no OpenGL. */
#include "support/suite.h"
#include "viewer/picture.h"
#include "viewer/probe.h"
#include "viewer/session.h"
#include "viewer/walker.h"

static const char TELEPORTERS[] = "tests/viewer/teleporters.json";
constexpr double METRES_PER_SECOND = 3.5;

static oriel_session session;

static void open_at(const char *path, uint32_t camera) {
    ck_assert(oriel_session_open(&session, path, oriel_default_settings()));
    oriel_session_go_to(&session, camera);
}

static void close_session() {
    oriel_session_close(&session);
}

static void walk_ahead(double metres, double stride) {
    for (long i = 0; i < lround(metres / stride); i++) {
        oriel_walk(session.stage, &session.camera,
                   oriel_scale(oriel_pose_heading(&session.camera, 1), stride),
                   stride / METRES_PER_SECOND);
    }
}

static void assert_near(oriel_point point, oriel_point wanted) {
    ck_assert_msg(oriel_length(oriel_subtract(point, wanted)) < 0.01, "[%g, %g, %g]", point.x,
                  point.y, point.z);
}

static const struct {
    const char *level;
    uint32_t camera;
    double across;
    const char *object;
} CLICKS[] = {
    {TELEPORTERS, 0, 0, "chest"},
    {TELEPORTERS, 1, 0, "crate"},
    {TELEPORTERS, 2, 0, "fish"},
    {TELEPORTERS, 3, 0, "nothing"},
    {TELEPORTERS, 4, 0, "nothing"},
    {"tests/viewer/mirrors.json", 1, 0.29, "nothing"},
    {"tests/viewer/mirrors.json", 2, 0.29, "orb"},
};

START_TEST(a_click_finds_what_the_glass_shows) {
    open_at(CLICKS[_i].level, CLICKS[_i].camera);
    oriel_frame frame;
    oriel_frame_begin(&frame, session.stage, &session.camera, session.settings);
    const uint32_t object =
        oriel_pick(&frame, oriel_pose_ray(&session.camera, CLICKS[_i].across, 0));
    oriel_frame_end(&frame);
    ck_assert_uint_eq(object,
                      oriel_level_find_name(session.stage->level, ORIEL_OBJECT, CLICKS[_i].object));
}
END_TEST

/* By camera: a quarter of a metre short of the chest, the crate, the pane and the shut faces. */
static const double STOPS[][3] = {
    {23, 1.6, 4.35}, {1.25, 1.6, 3}, {3, 1.6, 4.25}, {5.75, 1.6, 3}, {23, 1.6, 0.25}};

START_TEST(a_walk_passes_open_teleporters_alone_at_any_frame_rate) {
    const double *stop = STOPS[_i / 2];
    open_at(TELEPORTERS, (uint32_t)_i / 2);
    walk_ahead(12, _i % 2 ? 0.8 : 0.05);
    assert_near(oriel_pose_eye(&session.camera), oriel_xyz(stop[0], stop[1], stop[2]));
}
END_TEST

START_TEST(a_walk_climbs_the_stairs_of_the_gallery) {
    open_at("levels/gallery.json", 0);
    session.camera =
        oriel_pose_at(session.stage->model, oriel_xyz(-2.9, 1.6, 8), oriel_xyz(0, 0, -1));
    walk_ahead(24, _i ? 0.8 : 0.05);
    assert_near(oriel_pose_eye(&session.camera), oriel_xyz(-2.9, 5.1, -3.75));
}
END_TEST

START_TEST(detail_is_culled_only_in_motion) {
    open_at(TELEPORTERS, 0);
    session.settings.modes |= ORIEL_VIEWER_DETAIL;
    ck_assert_float_eq(oriel_culling_camera(&session.camera, session.settings).least_size, 0);
    session.settings.modes |= ORIEL_VIEWER_MOVING;
    ck_assert_float_gt(oriel_culling_camera(&session.camera, session.settings).least_size, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, enter_source_without_display, close_session);
    tcase_add_loop_test(tests, a_click_finds_what_the_glass_shows, 0,
                        sizeof CLICKS / sizeof *CLICKS);
    tcase_add_loop_test(tests, a_walk_passes_open_teleporters_alone_at_any_frame_rate, 0,
                        2 * sizeof STOPS / sizeof *STOPS);
    tcase_add_loop_test(tests, a_walk_climbs_the_stairs_of_the_gallery, 0, 2);
    tcase_add_test(tests, detail_is_culled_only_in_motion);
}
