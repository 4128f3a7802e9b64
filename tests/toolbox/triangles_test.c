/* The oracle is the triangle's normal, carried into view space, against the line to the eye. */
#include "model/point.h"
#include "support/random.h"
#include "support/suite.h"

#include <oriel/triangles.h>

constexpr int TRIANGLES = 20'000;
constexpr int SAMPLES = 64;

typedef struct {
    oriel_point corners[3]; /* view space, looking along -z */
    float view[9];
    float clip[12];
    float screen[6];
} triangle;

static void project(triangle *t, bool parallel) {
    for (size_t i = 0; i < 3; i++) {
        for (size_t axis = 0; axis < 3; axis++) {
            t->corners[i].at[axis] = t->view[3 * i + axis] = t->clip[4 * i + axis] =
                (float)t->corners[i].at[axis];
        }
        t->clip[4 * i + 3] = parallel ? 1 : -t->view[3 * i + 2];
        t->screen[2 * i] = t->clip[4 * i] / t->clip[4 * i + 3];
        t->screen[2 * i + 1] = t->clip[4 * i + 1] / t->clip[4 * i + 3];
    }
}

static oriel_point near_to(random_source *random, oriel_point point, double spread) {
    for (int axis = 0; axis < 3; axis++) {
        point.at[axis] += random_between(random, -spread, spread);
    }
    return point;
}

static triangle random_triangle(random_source *random, double size, bool parallel) {
    const oriel_point center = near_to(random, oriel_xyz(0, 0, -4), 3);
    triangle t = {.corners = {near_to(random, center, size), near_to(random, center, size),
                              near_to(random, center, size)}};
    project(&t, parallel);
    return t;
}

static oriel_point normal_of(const oriel_point corners[3]) {
    return oriel_cross(oriel_subtract(corners[1], corners[0]),
                       oriel_subtract(corners[2], corners[0]));
}

static bool faces(const oriel_point corners[3], oriel_point eye) {
    return oriel_dot(normal_of(corners), oriel_subtract(eye, corners[0])) > 0;
}

START_TEST(the_three_tests_of_facing_cull_exactly_the_backs) {
    random_source random = random_seed(1);
    const bool parallel = _i & 1;
    const float mirror[16] = {_i & 2 ? -1.0F : 1.0F, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    const oriel_front front =
        oriel_front_after(_i & 4 ? ORIEL_FRONT_CLOCKWISE : ORIEL_FRONT_ANTICLOCKWISE, mirror);
    uint32_t wrong = 0;
    for (int i = 0; i < TRIANGLES; i++) {
        triangle t = random_triangle(&random, 2, parallel);
        oriel_point normal = oriel_scale(normal_of(t.corners), _i & 4 ? -1 : 1);
        normal.x *= mirror[0];
        bool in_front = true;
        for (int k = 0; k < 3; k++) {
            t.corners[k].x *= mirror[0];
            in_front &= t.corners[k].z < -0.1;
        }
        project(&t, parallel);
        const bool back = parallel ? normal.z < 0 : oriel_dot(normal, t.corners[0]) > 0;
        wrong += oriel_is_back_in_clip_space(t.clip, front) != back;
        wrong += in_front && oriel_is_back_on_screen(t.screen, front) != back;
        wrong += oriel_is_back_in_view_space(
                     t.view, front, parallel ? ORIEL_LOOKS_ORTHOGRAPHIC : ORIEL_LOOKS_ALONG_MINUS_Z,
                     0) != back;
        for (int k = 0; k < 3; k++) {
            t.view[3 * k + 2] *= -1;
        }
        wrong += !parallel &&
                 oriel_is_back_in_view_space(t.view, front, ORIEL_LOOKS_ALONG_PLUS_Z, 0) != back;
        wrong +=
            oriel_is_back_in_clip_space(t.clip, oriel_front_after(ORIEL_FRONT_UNKNOWN, mirror));
        wrong += oriel_is_back_in_clip_space(t.clip, oriel_front_after(ORIEL_FRONT_BOTH, mirror));
    }
    ck_assert_uint_eq(wrong, 0);
}
END_TEST

/* First over the shutter's time, and then around the rim of the lens. */
START_TEST(what_is_culled_faces_away_from_every_sample) {
    random_source random = random_seed(2);
    uint32_t always_back = 0;
    uint32_t culled = 0;
    for (int i = 0; i < TRIANGLES; i++) {
        const triangle from = random_triangle(&random, 1, false);
        triangle to = from;
        for (int k = 0; k < 3 && _i == 0; k++) {
            to.corners[k] = near_to(&random, to.corners[k], 0.7);
        }
        project(&to, false);
        bool seen = false;
        for (int sample = 0; sample <= SAMPLES; sample++) {
            const double time = (double)sample / SAMPLES;
            oriel_point corners[3];
            for (int k = 0; k < 3; k++) {
                corners[k] = oriel_along(from.corners[k],
                                         oriel_subtract(to.corners[k], from.corners[k]), time);
            }
            seen |= faces(
                corners, oriel_scale(oriel_xyz(cos(2 * M_PI * time), sin(2 * M_PI * time), 0), _i));
        }
        const bool back =
            _i ? oriel_is_back_in_view_space(from.view, ORIEL_FRONT_ANTICLOCKWISE,
                                             ORIEL_LOOKS_ALONG_MINUS_Z, 1)
               : oriel_is_back_while_moving(from.clip, to.clip, ORIEL_FRONT_ANTICLOCKWISE);
        if (back && seen) {
            ck_abort_msg("triangle %d is seen", i);
        }
        always_back += !seen;
        culled += back;
    }
    ck_assert_double_gt(culled, 0.9 * always_back);
}
END_TEST

static bool covers_a_sample(const triangle *t, int width, int height) {
    for (int i = 0; i < width * height; i++) {
        const int line = i / width;
        const oriel_point ray =
            oriel_xyz((i % width + 0.5) * 2 / width - 1, (line + 0.5) * 2 / height - 1, -1);
        int left = 0;
        for (int k = 0; k < 3; k++) {
            left += oriel_dot(oriel_cross(t->corners[k], t->corners[(k + 1) % 3]), ray) > 0;
        }
        if (left % 3 == 0) {
            return true;
        }
    }
    return false;
}

START_TEST(small_triangles_that_cover_no_sample_are_mostly_culled) {
    random_source random = random_seed(3);
    uint32_t empty = 0;
    uint32_t culled = 0;
    for (int i = 0; i < TRIANGLES; i++) {
        const triangle t = random_triangle(&random, 0.15, false);
        const bool covers = covers_a_sample(&t, 24, 15);
        const bool misses = oriel_misses_samples(t.clip, 24, 15);
        if (covers && misses) {
            ck_abort_msg("triangle %d covers a sample", i);
        }
        empty += !covers;
        culled += misses;
    }
    ck_assert_uint_gt(TRIANGLES - empty, 100);
    ck_assert_double_gt(culled, 0.75 * empty);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_three_tests_of_facing_cull_exactly_the_backs, 0, 8);
    tcase_add_loop_test(tests, what_is_culled_faces_away_from_every_sample, 0, 2);
    tcase_add_test(tests, small_triangles_that_cover_no_sample_are_mostly_culled);
}
