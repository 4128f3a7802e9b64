/* Whatever the triangles, nothing that a ray reaches is culled. */
#include "building.h"
#include "support/suite.h"

constexpr int SOUPS = 40;
constexpr int VIEWS = 40;
constexpr int RAYS = 60;

static const oriel_point low = {.at = {-2, -1, -2}};
static const oriel_point high = {.at = {26, 4, 26}};

static oriel_point nearby(random_source *random, oriel_point point, double distance) {
    const oriel_bounds box = oriel_bounds_grow((oriel_bounds){point, point}, distance);
    return random_point(random, box.min, box.max);
}

/* Loses, turns over and bends triangles. The bends run from under the tolerance to plain cracks. */
static void spoil(site *place, random_source *random) {
    oriel_model *model = place->model;
    oriel_bounds *bounds = &model->objects.items[0].element.shape.mesh.bounds;
    const double bend = pow(10, random_between(random, -6, -1)) * exp2(place->pose.zoom);
    const double bent_share = random_between(random, 0, 0.3);
    for (uint32_t i = 0; i < model->triangles.count; i++) {
        uint32_t *corners = model->triangles.items[i].corners;
        oriel_point *vertex = &model->vertices.items[corners[0]];
        if (random_chance(random, bent_share)) {
            *vertex = nearby(random, *vertex, bend);
            *bounds = oriel_bounds_add(*bounds, *vertex);
        }
        const uint32_t second = corners[1];
        if (random_chance(random, 0.03)) {
            corners[1] = corners[2];
        } else if (random_chance(random, 0.1)) {
            corners[1] = corners[2];
            corners[2] = second;
        }
    }
}

static void add_clutter(site *place, random_source *random) {
    const oriel_point at = random_point(random, low, high);
    const double size = pow(10, random_between(random, -2, 0.8));
    place->material = random_chance(random, 0.15) ? GLASS : OPAQUE;
    site_begin_object(place, nullptr)->moving = random_chance(random, 0.1);
    if (random_chance(random, 0.4)) {
        const oriel_point extent = random_point(random, oriel_xyz(0, 0, 0), oriel_xyz(1, 1, 1));
        site_box(place, at, oriel_along(at, extent, size));
        return;
    }
    const oriel_point b = nearby(random, at, size);
    const oriel_point c = nearby(random, b, random_chance(random, 0.2) ? size * 1e-5 : size);
    site_triangle(place, at, b, c);
    if (random_chance(random, 0.3)) {
        site_triangle(place, at, c, nearby(random, b, pow(10, random_between(random, -7, -2))));
    }
}

static pose random_pose(random_source *random) {
    pose where = {.zoom = random_below(random, 21) - 10.0};
    where.turn = random_chance(random, 0.6) ? random_between(random, 0, 6) : 0;
    where.tilt = random_chance(random, 0.3) ? random_between(random, 0, 6) : 0;
    where.shift.x = random_chance(random, 0.2) ? 100 * exp2(where.zoom) : 0;
    return where;
}

START_TEST(nothing_visible_is_culled) {
    random_source random = random_seed((uint32_t)_i);
    site place;
    site_open(&place, random_pose(&random));
    const blueprint plan = {3, 1, _i % 3 ? 0 : 0.3, _i % 4 == 1};
    add_building(&place, plan, &random);
    spoil(&place, &random);
    for (uint32_t i = random_below(&random, 120); i > 0; i--) {
        add_clutter(&place, &random);
    }
    const uint32_t triangles = place.model->triangles.count;
    site_partition(&place, &(oriel_partition_options){.piece_triangles = _i % 2 ? 1 : 0});
    uint32_t in_pieces = 0;
    for (uint32_t i = 0; i < place.model->objects.count; i++) {
        in_pieces += place.model->objects.items[i].element.shape.count;
    }
    ck_assert_uint_eq(in_pieces, triangles);
    ck_assert_uint_gt(place.model->cells.count, 5);

    /* Eyes are anywhere: in rooms, in walls and outside. */
    for (int i = 0; i < VIEWS; i++) {
        const oriel_point eye = site_point(&place, random_point(&random, low, high));
        const oriel_point target = site_point(&place, random_point(&random, low, high));
        site_check_view(&place, eye, target, RAYS, &random);
    }
    site_close(&place);
}
END_TEST

START_TEST(a_crack_stays_open) {
    const double width = pow(10, -_i);
    site place;
    site_open(&place, (pose){});
    site_begin_object(&place, "shell");
    site_box(&place, oriel_xyz(0, 0, 0), oriel_xyz(16, 3, 8));
    site_box(&place, oriel_xyz(8, 0, 0), oriel_xyz(8, 3, 4 - width / 2));
    site_box(&place, oriel_xyz(8, 0, 4 + width / 2), oriel_xyz(8, 3, 8));
    site_begin_object(&place, "lamp");
    site_box(&place, oriel_xyz(12, 1, 3.9), oriel_xyz(12, 2, 4.1));
    site_partition(&place, nullptr);
    ck_assert_double_lt(place.summary.tolerance, width);
    ck_assert(site_sees(&place, oriel_xyz(4, 1.5, 4), oriel_xyz(12, 1.5, 4), "lamp"));
    ck_assert(!site_sees(&place, oriel_xyz(4, 1.5, 7), oriel_xyz(12, 1.5, 4), "lamp"));
    site_close(&place);
}
END_TEST

START_TEST(next_to_nothing_makes_a_level) {
    const oriel_point a = {.at = {1, 0, 0}};
    const oriel_point b = {.at = {0, 0, 1}};
    const oriel_point third[] = {a, oriel_xyz(2, 0, -1), oriel_xyz(0, 0, 0), oriel_xyz(0, 1, 0)};
    site place;
    site_open(&place, (pose){});
    site_begin_object(&place, "scrap");
    site_triangle(&place, a, b, third[_i]);
    site_partition(&place, nullptr);
    ck_assert_uint_eq(place.model->cells.count, 1);
    ck_assert(site_sees(&place, oriel_xyz(3, 3, 3), a, "scrap"));
    site_close(&place);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, nothing_visible_is_culled, 0, SOUPS);
    tcase_add_loop_test(tests, a_crack_stays_open, 1, 5);
    tcase_add_loop_test(tests, next_to_nothing_makes_a_level, 0, 4);
}
