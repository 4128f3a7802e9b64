#include "model/solid.h"
#include "placement.h"
#include "support/suite.h"

constexpr int ROUNDS = 500;

/* Of a placement's scale: a hundred times the rounding at its farthest origin. */
constexpr double CLOSE = 1e-7;

static oriel_arena arena;

static void clear_arena() {
    oriel_arena_clear(&arena);
}

/* Its faces are flat, look outward, hold every corner, and leave no gap. */
static bool is_closed(oriel_solid solid, double scale) {
    oriel_point total = {};
    for (uint32_t i = 0; i < solid.face_count; i++) {
        const oriel_face face = solid.faces[i];
        if (oriel_polygon_sides(face.polygon, face.plane, CLOSE * scale).inside ||
            oriel_solid_sides(solid, face.plane, CLOSE * scale).outside ||
            oriel_dot(oriel_polygon_plane(face.polygon).normal, face.plane.normal) < 0) {
            return false;
        }
        total = oriel_along(total, face.plane.normal, oriel_polygon_area(face.polygon));
    }
    return solid.face_count >= 4 && oriel_length(total) < CLOSE * scale * scale;
}

static oriel_solid only_solid(oriel_shape shape, double scale) {
    oriel_solids solids = {};
    ck_assert_int_eq(oriel_shape_solids(&arena, &shape, &solids), ORIEL_SOLID_OK);
    ck_assert_uint_eq(solids.count, 1);
    ck_assert(is_closed(solids.items[0], scale));
    const oriel_bounds bounds = oriel_shape_bounds(&arena, &shape);
    ck_assert(oriel_length(oriel_subtract(bounds.min, solids.items[0].bounds.min)) < CLOSE * scale);
    ck_assert(oriel_length(oriel_subtract(bounds.max, solids.items[0].bounds.max)) < CLOSE * scale);
    return solids.items[0];
}

static oriel_shape planes_shape(const oriel_halfspace *planes, uint32_t count) {
    return (oriel_shape){.kind = ORIEL_SHAPE_PLANES, .count = count, .planes = planes};
}

static oriel_shape hull_shape(const oriel_point *points, uint32_t count) {
    return (oriel_shape){.kind = ORIEL_SHAPE_HULL, .count = count, .points = points};
}

static oriel_shape prism_shape(const oriel_point *outline, uint32_t count, oriel_point rise) {
    return (oriel_shape){.kind = ORIEL_SHAPE_PRISM, .count = count, .prism = {outline, rise}};
}

static oriel_solid_fault fault_of(oriel_shape shape) {
    oriel_solids solids = {};
    return oriel_shape_solids(&arena, &shape, &solids);
}

START_TEST(every_way_to_write_a_cube_gives_that_cube) {
    for (uint32_t seed = 0; seed < ROUNDS; seed++) {
        random_source random = random_seed(seed);
        const placement at = random_placement(&random);
        const oriel_turned_box turned = {at.origin,
                                         {at.axes[seed % 2], at.axes[1 - seed % 2], at.axes[2]},
                                         oriel_scale(oriel_xyz(2, 2, 2), at.scale)};
        oriel_point lattice[27];
        oriel_halfspace planes[27];
        for (int i = 0; i < 27; i++) {
            const int step[3] = {i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1};
            const placement turn = {.axes = {at.axes[0], at.axes[1], at.axes[2]}, .scale = 3};
            lattice[i] = placed(&at, step[0], step[1], step[2]);
            planes[i] =
                oriel_halfspace_through(placed(&turn, step[0], step[1], step[2]), lattice[i]);
        }
        const oriel_point outline[] = {lattice[0], lattice[6], lattice[7], lattice[8], lattice[2]};
        const oriel_point reach = oriel_xyz(at.scale, at.scale, at.scale);
        const oriel_shape shapes[] = {
            {.kind = ORIEL_SHAPE_BOX,
             .box = {oriel_subtract(at.origin, reach), oriel_add(at.origin, reach)}},
            {.kind = ORIEL_SHAPE_TURNED_BOX, .turned_box = &turned},
            prism_shape(outline, 5, oriel_scale(at.axes[2], 2 * at.scale)),
            hull_shape(lattice, 27),
            planes_shape(planes, 27),
        };
        for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
            const oriel_solid cube = only_solid(shapes[i], at.scale);
            ck_assert_msg(cube.face_count == 6, "seed %u, shape %zu: %u faces", seed, i,
                          cube.face_count);
            ck_assert_double_eq_tol(oriel_solid_volume(cube) / pow(at.scale, 3), 8, CLOSE);
            ck_assert_double_eq_tol(oriel_solid_side(cube, oriel_solid_centroid(cube)) / at.scale,
                                    -1, CLOSE);
        }
        ck_assert_int_eq(fault_of(hull_shape(lattice, 9)), ORIEL_SOLID_EMPTY);
        ck_assert_int_eq(fault_of(hull_shape(lattice, 3)), ORIEL_SOLID_EMPTY);
        clear_arena();
    }
}
END_TEST

START_TEST(a_hull_equals_its_planes_and_the_sum_of_its_halves) {
    constexpr int POINTS = 30;
    for (uint32_t seed = 0; seed < ROUNDS; seed++) {
        random_source random = random_seed(seed);
        const placement at = random_placement(&random);
        oriel_point points[POINTS];
        for (int i = 0; i < POINTS; i++) {
            points[i] = oriel_along(at.origin, random_point(&random, 1), at.scale);
        }
        const oriel_solid hull = only_solid(hull_shape(points, POINTS), at.scale);
        oriel_halfspace planes[2 * POINTS];
        for (uint32_t i = 0; i < hull.face_count; i++) {
            planes[i] = hull.faces[i].plane;
            ck_assert(
                !oriel_polygon_sides((oriel_polygon){points, POINTS}, planes[i], CLOSE * at.scale)
                     .outside);
        }
        oriel_solids carved = {};
        const oriel_shape shape = planes_shape(planes, hull.face_count);
        ck_assert_int_eq(oriel_shape_solids(&arena, &shape, &carved), ORIEL_SOLID_OK);
        const double volume = oriel_solid_volume(hull);
        ck_assert_double_eq_tol(oriel_solid_volume(carved.items[0]) / volume, 1, 1e-6);

        const oriel_halfspace cut = oriel_halfspace_through(random_point(&random, 1), points[0]);
        const oriel_solid inner = oriel_solid_clip(&arena, hull, cut, 0);
        const oriel_solid outer = oriel_solid_clip(&arena, hull, oriel_halfspace_flip(cut), 0);
        ck_assert(!inner.face_count || is_closed(inner, at.scale));
        ck_assert(!oriel_solid_sides(inner, cut, CLOSE * at.scale).outside);
        ck_assert_double_eq_tol((oriel_solid_volume(inner) + oriel_solid_volume(outer)) / volume, 1,
                                CLOSE);
        clear_arena();
    }
}
END_TEST

START_TEST(nearly_parallel_planes_give_faces_that_do_not_overlap) {
    constexpr int POINTS = 64;
    for (uint32_t seed = 0; seed < ROUNDS; seed++) {
        random_source random = random_seed(seed);
        const placement at = random_placement(&random);
        const double noise = pow(10, random_between(&random, -14, -5));
        oriel_point points[POINTS];
        for (int i = 0; i < POINTS; i++) {
            points[i] = oriel_along(placed(&at, i & 3, i >> 2 & 3, i >> 4),
                                    random_point(&random, noise), at.scale);
        }
        const oriel_solid hull = oriel_solid_hull(&arena, points, POINTS);
        oriel_halfspace planes[2 * POINTS];
        for (uint32_t i = 0; i < hull.face_count; i++) {
            planes[i] = hull.faces[i].plane;
        }
        oriel_solids carved = {};
        const oriel_shape shape = planes_shape(planes, hull.face_count);
        ck_assert_int_eq(oriel_shape_solids(&arena, &shape, &carved), ORIEL_SOLID_OK);
        ck_assert_double_eq_tol(oriel_solid_volume(carved.items[0]) / pow(at.scale, 3), 27, 0.01);
        clear_arena();
    }
}
END_TEST

START_TEST(planes_may_be_far_open_or_contradictory) {
    oriel_halfspace planes[] = {{{.x = -1}, 0},
                                {{.y = -1}, 0},
                                {{.z = -1}, 0},
                                {{.x = 1}, -1e9},
                                {{.at = {1, 1, 1}}, -3e-6},
                                {{.x = 1}, 0}};
    ck_assert_double_eq_tol(oriel_solid_volume(only_solid(planes_shape(planes, 5), 1e-6)), 4.5e-18,
                            1e-27);
    ck_assert_int_eq(fault_of(planes_shape(planes, 0)), ORIEL_SOLID_UNBOUNDED);
    ck_assert_int_eq(fault_of(planes_shape(planes, 4)), ORIEL_SOLID_UNBOUNDED);
    ck_assert_int_eq(fault_of(planes_shape(planes, 6)), ORIEL_SOLID_EMPTY);
    planes[5] = (oriel_halfspace){.offset = 1};
    ck_assert_int_eq(fault_of(planes_shape(planes, 6)), ORIEL_SOLID_EMPTY);
}
END_TEST

START_TEST(faulty_parts_leave_the_sound_ones) {
    const oriel_point bow_tie[] = {{.x = 0}, {.at = {1, 1, 0}}, {.x = 1}, {.y = 1}};
    const oriel_point line[] = {{.x = 0}, {.x = 1}, {.x = 2}};
    const oriel_point dart[] = {{.x = 0}, {.x = 4}, {.at = {1, 1, 0}}, {.y = 4}};
    const oriel_shape parts[] = {
        prism_shape(bow_tie, 4, oriel_xyz(0, 0, 1)),
        prism_shape(line, 3, oriel_xyz(0, 0, 1)),
        prism_shape(dart, 4, oriel_xyz(0, 0, 0)),
        {.kind = ORIEL_SHAPE_BOX, .box.max = {.at = {1, 0, 1}}},
        {.kind = ORIEL_SHAPE_SPHERE, .sphere.radius = 1},
        prism_shape(dart, 4, oriel_xyz(1, 0, -2)),
    };
    for (int i = 1; i < 4; i++) {
        ck_assert_int_eq(fault_of(parts[i]), ORIEL_SOLID_EMPTY);
    }
    ck_assert_int_eq(fault_of(parts[4]), ORIEL_SOLID_NOT_SOLID);
    const oriel_shape all = {.kind = ORIEL_SHAPE_PARTS, .count = 6, .parts = parts};
    oriel_solids solids = {};
    ck_assert_int_eq(oriel_shape_solids(&arena, &all, &solids), ORIEL_SOLID_CROSSED);
    ck_assert_uint_eq(solids.count, 2);
    ck_assert(is_closed(solids.items[0], 1) && is_closed(solids.items[1], 1));
    ck_assert_double_eq_tol(
        oriel_solid_volume(solids.items[0]) + oriel_solid_volume(solids.items[1]), 8, CLOSE);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, nullptr, clear_arena);
    tcase_add_test(tests, every_way_to_write_a_cube_gives_that_cube);
    tcase_add_test(tests, a_hull_equals_its_planes_and_the_sum_of_its_halves);
    tcase_add_test(tests, nearly_parallel_planes_give_faces_that_do_not_overlap);
    tcase_add_test(tests, planes_may_be_far_open_or_contradictory);
    tcase_add_test(tests, faulty_parts_leave_the_sound_ones);
}
