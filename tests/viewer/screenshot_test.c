#include "support/program.h"
#include "support/suite.h"
#include "viewer/picture.h"

#include <math.h>
#include <string.h>

constexpr int MIDDLE_X = PICTURE_WIDTH / 2;
constexpr int MIDDLE_Y = PICTURE_HEIGHT / 2;

static const char MIRRORS[] = "tests/viewer/mirrors.json";
static const char STARTER[] = "levels/starter.json";

static picture first;
static picture second;

static void find_ball_color(uint8_t color[3]) {
    take_picture(&first, MIRRORS, "direct", 0);
    memcpy(color, first.pixels[MIDDLE_Y][MIDDLE_X], 3);
}

/* The pixel of a point level with the eye, for the default field of view. */
static const uint8_t *pixel_at(const picture *shot, double ahead, double right) {
    return shot->pixels[MIDDLE_Y][MIDDLE_X + lround(right / ahead / tan(M_PI / 6) * MIDDLE_Y)];
}

/* Unfolding the room puts the ball's images 5 m and 11 m ahead, and 1.5 m to the right. */
START_TEST(each_depth_of_mirror_adds_one_image) {
    static const char *const cameras[] = {"0", "1", "2"};
    uint8_t ball[3];
    find_ball_color(ball);
    take_picture(&first, MIRRORS, cameras[_i], 0);
    ck_assert_int_eq(same_hue(pixel_at(&first, 5, 1.5), ball), _i >= 1);
    ck_assert_int_eq(same_hue(pixel_at(&first, 11, 1.5), ball), _i >= 2);
    ck_assert(!same_hue(pixel_at(&first, 5, -1.5), ball));
}
END_TEST

START_TEST(an_orthographic_camera_sees_reflections) {
    uint8_t ball[3];
    find_ball_color(ball);
    take_picture(&first, MIRRORS, "ortho", 0);
    ck_assert(same_hue(first.pixels[MIDDLE_Y][MIDDLE_X + PICTURE_HEIGHT / 2], ball));
    ck_assert(!same_hue(first.pixels[MIDDLE_Y][MIDDLE_X - PICTURE_HEIGHT / 2], ball));
}
END_TEST

START_TEST(a_wall_in_the_plane_of_the_glass_is_not_reflected) {
    take_picture(&first, MIRRORS, "2", 0);
    take_picture(&second, MIRRORS, "2", NOT_CULLED);
    ck_assert_int_eq(differing_pixels(&first, &second), 0);
}
END_TEST

/* The door, 1.2 m by 2.2 m and 5.3 m away, covers about 35 by 65 pixels. */
START_TEST(a_shut_door_fills_its_doorway_and_no_more) {
    take_picture(&first, STARTER, "start", 0);
    take_picture(&second, STARTER, "door shut", 0);
    const int changed = differing_pixels(&first, &second);
    ck_assert_int_gt(changed, 30 * 60);
    ck_assert_int_lt(changed, 38 * 68);
}
END_TEST

START_TEST(text_is_drawn_on_the_left) {
    take_picture(&first, MIRRORS, nullptr, 0);
    take_picture(&second, MIRRORS, nullptr, WITH_TEXT);
    ck_assert_int_gt(differing_pixels(&first, &second), 5000);
    for (int y = 0; y < PICTURE_HEIGHT; y++) {
        ck_assert_mem_eq(first.pixels[y][PICTURE_WIDTH - 40], second.pixels[y][PICTURE_WIDTH - 40],
                         3);
    }
}
END_TEST

START_TEST(with_no_camera_it_faces_the_contents_of_the_largest_cell) {
    uint8_t ball[3];
    find_ball_color(ball);
    take_picture(&first, "tests/viewer/no_camera.json", nullptr, 0);
    int on_ball = 0;
    for (int x = 0; x < PICTURE_WIDTH; x++) {
        on_ball += same_hue(first.pixels[MIDDLE_Y][x], ball);
    }
    ck_assert_int_gt(on_ball, 20);
    ck_assert_int_lt(on_ball, PICTURE_WIDTH / 2);
}
END_TEST

START_TEST(bad_calls_fail_with_the_right_status) {
    ck_assert_int_eq(RUN_ORIEL("view", STARTER, "--size", "640").status, 2);
    ck_assert_int_eq(RUN_ORIEL("view", STARTER, "--size", "0x9").status, 2);
    ck_assert_int_eq(RUN_ORIEL("view", STARTER, "--on", "plan,nothing").status, 2);
    ck_assert_int_eq(RUN_ORIEL("view", STARTER, "--why", "nothing").status, 1);
    ck_assert_int_eq(RUN_ORIEL("view", STARTER, "--camera", "nowhere").status, 1);
    ck_assert_int_eq(RUN_ORIEL("view", STARTER, "--screenshot", "no/a.png").status, 1);
    ck_assert_int_eq(RUN_ORIEL("view", STARTER).status, 1);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, enter_source_without_display, nullptr);
    tcase_add_loop_test(tests, each_depth_of_mirror_adds_one_image, 0, 3);
    tcase_add_test(tests, an_orthographic_camera_sees_reflections);
    tcase_add_test(tests, a_wall_in_the_plane_of_the_glass_is_not_reflected);
    tcase_add_test(tests, a_shut_door_fills_its_doorway_and_no_more);
    tcase_add_test(tests, text_is_drawn_on_the_left);
    tcase_add_test(tests, with_no_camera_it_faces_the_contents_of_the_largest_cell);
    tcase_add_test(tests, bad_calls_fail_with_the_right_status);
}
