/* The oracle is the view volume itself, as a test of single points in double precision. */
#include "model/point.h"
#include "support/random.h"
#include "support/suite.h"

#include <cglm/cglm.h>
#include <oriel/frustum.h>

constexpr int SCENES = 30;
constexpr int SHAPES = 1000;
constexpr int STEPS = 7;

typedef struct {
    random_source random;
    oriel_frustum frustum;
    oriel_point eye, ahead, right, up;
    double height; /* half of it, at a distance of 1 unless orthographic */
    bool parallel;
} scene;

constexpr double near_end = 2;
constexpr double far_end = 60;
constexpr double aspect = 1.5;

static oriel_point random_vector(random_source *random, double size) {
    oriel_point vector;
    for (int axis = 0; axis < 3; axis++) {
        vector.at[axis] = (float)random_between(random, -size, size);
    }
    return vector;
}

static void store(float out[3], oriel_point *point) {
    for (int axis = 0; axis < 3; axis++) {
        point->at[axis] = out[axis] = (float)point->at[axis];
    }
}

/* Every third is far from zero, and one in five comes from a matrix. */
static scene random_scene(uint32_t seed) {
    scene s = {.random = random_seed(seed), .parallel = seed % 4 == 3};
    s.eye = oriel_scale(random_vector(&s.random, 10), seed % 3 == 2 && seed % 5 ? 10000.1 : 1);
    s.ahead = oriel_normalize(random_vector(&s.random, 1));
    s.right = oriel_normalize(oriel_cross(s.ahead, oriel_xyz(0, 1, 0)));
    s.up = oriel_cross(s.right, s.ahead);
    const float fov = (float)random_between(&s.random, 40, 100);
    s.height = s.parallel ? 20 : tan(fov * M_PI / 360);
    const oriel_point target = oriel_add(s.eye, s.ahead);
    const oriel_camera camera = oriel_camera_from_look(&(oriel_look){{s.eye.x, s.eye.y, s.eye.z},
                                                                     {target.x, target.y, target.z},
                                                                     {0, 1, 0},
                                                                     fov,
                                                                     (float)aspect,
                                                                     (float)near_end,
                                                                     (float)far_end,
                                                                     s.parallel ? 40.0F : 0});
    s.frustum = oriel_frustum_from_camera(&camera);
    if (seed % 5 == 0 && !s.parallel) {
        mat4 view;
        mat4 matrix;
        glm_look((vec3){(float)s.eye.x, (float)s.eye.y, (float)s.eye.z},
                 (vec3){(float)s.ahead.x, (float)s.ahead.y, (float)s.ahead.z}, GLM_YUP, view);
        glm_perspective(glm_rad(fov), (float)aspect, (float)near_end, (float)far_end, matrix);
        glm_mat4_mul(matrix, view, matrix);
        s.frustum = oriel_frustum_from_matrix(matrix[0], ORIEL_DEPTH_MINUS_ONE_TO_ONE);
    }
    return s;
}

/* About the distance by which a point is outside the view volume. */
static double outside_by(const scene *s, oriel_point point) {
    const oriel_point from_eye = oriel_subtract(point, s->eye);
    const double depth = oriel_dot(from_eye, s->ahead);
    const double height = s->height * (s->parallel ? 1 : depth);
    return fmax(fmax(near_end - depth, depth - far_end),
                fmax(fabs(oriel_dot(from_eye, s->up)) - height,
                     fabs(oriel_dot(from_eye, s->right)) - height * aspect));
}

typedef struct {
    uint32_t unseen;
    uint32_t culled;
    uint32_t wholly_in;
    uint32_t called_inside;
} tally;

/* Samples the shape on a grid, which is rounded off to a ball if `round`. */
static void judge(const scene *s, oriel_overlap verdict, oriel_point center,
                  const oriel_point axes[3], bool round, tally *sum) {
    double least = HUGE_VAL;
    double most = -HUGE_VAL;
    for (int i = 0; i < STEPS * STEPS * STEPS; i++) {
        const int steps[3] = {i % STEPS, i / STEPS % STEPS, i / STEPS / STEPS};
        oriel_point at =
            oriel_subtract(oriel_scale(oriel_xyz(steps[0], steps[1], steps[2]), 2.0 / (STEPS - 1)),
                           oriel_xyz(1, 1, 1));
        at = round ? oriel_normalize(at) : at;
        const double by = outside_by(
            s, oriel_along(oriel_along(oriel_along(center, axes[0], at.x), axes[1], at.y), axes[2],
                           at.z));
        least = fmin(least, by);
        most = fmax(most, by);
    }
    if ((verdict == ORIEL_OUTSIDE && least < -1e-4) || (verdict == ORIEL_INSIDE && most > 1e-2)) {
        ck_abort_msg("verdict %d for a shape from %g to %g outside", verdict, least, most);
    }
    sum->unseen += least > 0;
    sum->culled += verdict == ORIEL_OUTSIDE;
    sum->wholly_in += most < 0;
    sum->called_inside += verdict == ORIEL_INSIDE;
}

enum { POINT, SPHERE, BOX, ORIENTED_BOX, APEX_MAP, FIXED_SPHERE, KINDS };

static oriel_overlap try_shape(scene *s, int kind, const oriel_apex_map *ball, oriel_point *center,
                               oriel_point axes[3]) {
    float matrix[16] = {};
    float half_axes[9];
    float half[3];
    *center = oriel_add(oriel_along(s->eye, s->ahead, 25), random_vector(&s->random, 50));
    store(matrix + 12, center);
    const float radius = kind == POINT ? 0 : (float)random_below(&s->random, 64) / 16;
    for (size_t axis = 0; axis < 3; axis++) {
        half[axis] = kind == BOX ? (float)random_between(&s->random, 0, 4) : radius;
        axes[axis] = kind == ORIENTED_BOX || kind == APEX_MAP
                         ? random_vector(&s->random, 3)
                         : oriel_scale(oriel_xyz(axis == 0, axis == 1, axis == 2), half[axis]);
        store(half_axes + 3 * axis, axes + axis);
        store(matrix + 4 * axis, axes + axis);
    }
    if (kind == FIXED_SPHERE) {
        const oriel_fixed_frustum fixed = oriel_frustum_to_fixed(&s->frustum);
        oriel_fixed at[3];
        for (int axis = 0; axis < 3; axis++) {
            at[axis] = (oriel_fixed)(center->at[axis] * ORIEL_FIXED_ONE);
            center->at[axis] = (double)at[axis] / ORIEL_FIXED_ONE;
        }
        return oriel_fixed_keeps_sphere(&fixed, at, (oriel_fixed)(radius * ORIEL_FIXED_ONE))
                   ? ORIEL_INTERSECTING
                   : ORIEL_OUTSIDE;
    }
    const oriel_overlap verdicts[] = {
        oriel_frustum_point(&s->frustum, matrix + 12),
        oriel_frustum_sphere(&s->frustum, matrix + 12, radius),
        oriel_frustum_box(&s->frustum, matrix + 12, half),
        oriel_frustum_oriented_box(&s->frustum, matrix + 12, half_axes),
        oriel_frustum_apex_map(&s->frustum, ball, matrix)};
    return verdicts[kind];
}

static void build_ball(oriel_apex_map *map) {
    static float points[STEPS * STEPS * STEPS][3];
    for (int i = 0; i < STEPS * STEPS * STEPS; i++) {
        const int steps[3] = {i % STEPS, i / STEPS % STEPS, i / STEPS / STEPS};
        oriel_point at = oriel_normalize(oriel_xyz(
            2 * steps[0] + 1 - STEPS, 2 * steps[1] + 1 - STEPS, 2 * steps[2] + 1 - STEPS));
        store(points[i], &at);
    }
    oriel_apex_map_build(map, points[0], sizeof points / sizeof *points, sizeof *points);
}

START_TEST(no_shape_in_view_is_culled_and_nearly_all_others_are) {
    oriel_apex_map ball;
    build_ball(&ball);
    tally sum = {};
    for (uint32_t seed = 0; seed < SCENES; seed++) {
        scene s = random_scene(seed);
        for (int i = 0; i < SHAPES / 2; i++) {
            oriel_point center;
            oriel_point axes[3];
            const oriel_overlap verdict = try_shape(&s, _i, &ball, &center, axes);
            judge(&s, verdict, center, axes, _i != BOX && _i != ORIENTED_BOX, &sum);
        }
    }
    ck_assert_uint_gt(sum.wholly_in, 1000);
    ck_assert_double_gt(sum.culled, 0.98 * sum.unseen);
    ck_assert(_i == FIXED_SPHERE || sum.called_inside > 0.97 * sum.wholly_in);
}
END_TEST

START_TEST(an_apex_is_just_beyond_the_mesh) {
    random_source random = random_seed(7);
    float points[50][4];
    for (int i = 0; i < 50; i++) {
        oriel_point point = oriel_add(random_vector(&random, 1), oriel_xyz(5, -3, 0));
        store(points[i], &point);
    }
    oriel_apex_map map;
    oriel_apex_map_build(&map, points[0], 50, sizeof *points);
    double excess = 0;
    for (int i = 0; i < SHAPES; i++) {
        oriel_point along = oriel_normalize(random_vector(&random, 1));
        float direction[3];
        store(direction, &along);
        const float *apex = oriel_apex_map_point(&map, direction);
        double gap = HUGE_VAL;
        for (int k = 0; k < 50; k++) {
            gap =
                fmin(gap, oriel_dot(along, oriel_xyz(apex[0] - points[k][0], apex[1] - points[k][1],
                                                     apex[2] - points[k][2])));
        }
        ck_assert_double_ge(gap, 0);
        excess += gap / SHAPES;
    }
    ck_assert_double_lt(excess, 0.05);
}
END_TEST

START_TEST(batches_agree_with_single_tests_over_any_range) {
    for (uint32_t seed = 0; seed < SCENES; seed++) {
        scene s = random_scene(seed);
        s.frustum.kernel = (oriel_kernel)_i;
        s.frustum.plane_count = seed % 2 ? 4 : 6;
        const uint32_t first = random_below(&s.random, 20);
        const uint32_t count = seed < 18 ? seed : random_below(&s.random, 3 * SHAPES);

        /* Exactly as long as they must be, so that a sanitizer sees any step past them. */
        float *runs[6];
        for (int run = 0; run < 6; run++) {
            runs[run] = malloc((first + count + !count) * sizeof(float));
            for (uint32_t i = 0; i < first + count; i++) {
                runs[run][i] = (float)(run < 3 ? s.eye.at[run] + random_between(&s.random, -70, 70)
                                               : random_between(&s.random, 0, 9));
            }
        }
        uint32_t *kept[2] = {malloc((count + !count) * sizeof **kept),
                             malloc((count + !count) * sizeof **kept)};
        const uint32_t totals[2] = {
            oriel_frustum_keep_spheres(&s.frustum,
                                       &(oriel_sphere_arrays){{runs[0], runs[1], runs[2]}, runs[3]},
                                       first, count, kept[0]),
            oriel_frustum_keep_boxes(
                &s.frustum,
                &(oriel_box_arrays){{runs[0], runs[1], runs[2]}, {runs[3], runs[4], runs[5]}},
                first, count, kept[1])};
        uint32_t next[2] = {0, 0};
        for (uint32_t i = first; i < first + count; i++) {
            const float center[3] = {runs[0][i], runs[1][i], runs[2][i]};
            const float half[3] = {runs[3][i], runs[4][i], runs[5][i]};
            const bool keeps[2] = {oriel_frustum_sphere(&s.frustum, center, half[0]),
                                   oriel_frustum_box(&s.frustum, center, half)};
            for (int k = 0; k < 2; k++) {
                ck_assert(!keeps[k] || (next[k] < totals[k] && kept[k][next[k]] == i));
                next[k] += keeps[k];
            }
        }
        ck_assert(next[0] == totals[0] && next[1] == totals[1]);
        for (int run = 0; run < 6; run++) {
            free(runs[run]);
        }
        free(kept[0]);
        free(kept[1]);
    }
}
END_TEST

START_TEST(fixed_point_holds_at_the_ends_of_its_range) {
    const oriel_camera camera =
        oriel_camera_from_look(&(oriel_look){.eye = {-5e5, -5e5, -5e5}, .far_distance = 2e6F});
    const oriel_frustum frustum = oriel_frustum_from_camera(&camera);
    const oriel_fixed_frustum fixed = oriel_frustum_to_fixed(&frustum);
    ck_assert(
        oriel_fixed_keeps_sphere(&fixed, (oriel_fixed[]){INT32_MAX, INT32_MAX, INT32_MAX}, 0));
    ck_assert(
        !oriel_fixed_keeps_sphere(&fixed, (oriel_fixed[]){INT32_MIN, INT32_MIN, INT32_MIN}, 0));
    ck_assert(oriel_fixed_keeps_sphere(&fixed, (oriel_fixed[]){INT32_MIN, INT32_MIN, INT32_MIN},
                                       INT32_MAX));
}
END_TEST

START_TEST(doubt_keeps) {
    const scene s = random_scene(1);
    ck_assert_int_ne(oriel_frustum_point(&s.frustum, (float[]){NAN, 0, 0}), ORIEL_OUTSIDE);
    const oriel_frustum bad = oriel_frustum_from_matrix((float[16]){}, ORIEL_DEPTH_ZERO_TO_ONE);
    ck_assert_int_eq(oriel_frustum_sphere(&bad, (float[]){1e9F, 2, 3}, 1), ORIEL_INSIDE);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, no_shape_in_view_is_culled_and_nearly_all_others_are, 0, KINDS);
    tcase_add_test(tests, an_apex_is_just_beyond_the_mesh);
    tcase_add_loop_test(tests, batches_agree_with_single_tests_over_any_range, 0,
                        ORIEL_KERNEL_COUNT);
    tcase_add_test(tests, fixed_point_holds_at_the_ends_of_its_range);
    tcase_add_test(tests, doubt_keeps);
}
