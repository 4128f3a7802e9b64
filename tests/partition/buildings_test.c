#include "building.h"
#include "support/suite.h"

#include <string.h>

static const pose poses[] = {
    {.turn = 0},
    {.turn = 0.5},
    {.turn = 0.5, .tilt = 0.3},
    {.turn = 2, .tilt = -0.1, .shift = {.at = {5000, 300, -4000}}},
    {.turn = 1, .zoom = 10},
    {.zoom = -10},
};
static const blueprint plans[] = {
    {.side = 5, .floors = 1},
    {.side = 3, .floors = 3, .windows = true},
    {.side = 4, .floors = 1, .thickness = 0.3},
    {.side = 3, .floors = 2, .thickness = 0.2, .windows = true},
};
constexpr int POSES = sizeof poses / sizeof *poses;
constexpr int PLANS = sizeof plans / sizeof *plans;

static oriel_point point_in_room(const site *place, blueprint plan, int room,
                                 random_source *random) {
    const int row = room / plan.side % plan.side;
    const int floor = room / plan.side / plan.side;
    const oriel_point corner =
        oriel_xyz(room % plan.side * ROOM_WIDTH, floor * ROOM_HEIGHT, row * ROOM_WIDTH);
    const oriel_point within =
        random_point(random, oriel_xyz(0.3, 0.3, 0.3), oriel_xyz(7.7, 2.7, 7.7));
    return site_point(place, oriel_add(corner, within));
}

START_TEST(a_building_comes_out_as_its_rooms) {
    const blueprint plan = plans[_i / POSES];
    const int rooms = plan.side * plan.side * plan.floors;
    random_source random = random_seed((uint32_t)_i);
    site place;
    site_open(&place, poses[_i % POSES]);
    const uint32_t openings = add_building(&place, plan, &random);
    site_partition(&place, nullptr);
    ck_assert_uint_eq(place.model->cells.count, (uint32_t)rooms + 1);
    ck_assert_uint_eq(place.model->portals.count, openings);
    ck_assert_uint_eq(place.diagnostics.warning_count, 0);

    bool *taken = ORIEL_NEW(&place.arena, bool, (size_t)rooms + 1);
    uint64_t drawn = 0;
    for (int room = 0; room < rooms; room++) {
        const oriel_point eye = point_in_room(&place, plan, room, &random);
        const oriel_point other = point_in_room(&place, plan, room, &random);
        const uint32_t cell = site_look(&place, eye, other)->cell;
        ck_assert(!place.model->cells.items[cell].exterior && !taken[cell]);
        ck_assert_uint_eq(site_look(&place, other, eye)->cell, cell);
        taken[cell] = true;
        drawn += site_check_view(&place, eye, other, 40, &random);
    }
    ck_assert_uint_lt(drawn, (uint64_t)rooms * place.model->triangles.count / 4);
    site_close(&place);
}
END_TEST

START_TEST(plain_rooms_are_boxes_and_turned_ones_prisms) {
    random_source random = random_seed(1);
    site place;
    site_open(&place, poses[_i]);
    add_building(&place, plans[0], &random);
    site_partition(&place, nullptr);
    for (uint32_t i = 1; i < place.model->cells.count; i++) {
        ck_assert_int_eq(place.model->cells.items[i].element.shape.kind,
                         _i ? ORIEL_SHAPE_PRISM : ORIEL_SHAPE_BOX);
    }
    for (uint32_t i = 0; i < place.model->portals.count; i++) {
        ck_assert_uint_eq(place.model->portals.items[i].element.shape.count, 4);
    }
    site_close(&place);
}
END_TEST

/* A hut with a door, on ground that may be far larger. */
START_TEST(open_ground_is_the_exterior) {
    const double extent = _i % 2 ? 1000 : 20;
    const double wall = _i / 2 ? 0.3 : 0;
    site place;
    site_open(&place, poses[_i % 2]);
    site_begin_object(&place, "ground");
    site_box(&place, oriel_xyz(-extent, -wall, -extent), oriel_xyz(extent, 0, extent));
    site_begin_object(&place, "hut");
    site_box(&place, oriel_xyz(0, 3, 0), oriel_xyz(8 + wall, 3 + wall, 8 + wall));
    site_box(&place, oriel_xyz(0, 0, 0), oriel_xyz(wall, 3, 8));
    site_box(&place, oriel_xyz(8, 0, 0), oriel_xyz(8 + wall, 3, 8));
    site_box(&place, oriel_xyz(0, 0, 8), oriel_xyz(8 + wall, 3, 8 + wall));
    site_box(&place, oriel_xyz(0, 0, 0), oriel_xyz(1, 3, wall));
    site_box(&place, oriel_xyz(1, 2, 0), oriel_xyz(2, 3, wall));
    site_box(&place, oriel_xyz(2, 0, 0), oriel_xyz(8, 3, wall));
    site_begin_object(&place, "chest");
    site_box(&place, oriel_xyz(6, wall > 0 ? 0 : 0.1, 1), oriel_xyz(7, 1, 2));
    site_partition(&place, nullptr);
    ck_assert_uint_eq(place.model->portals.count, 1);
    const oriel_point chest = site_point(&place, oriel_xyz(6.5, 0.5, 1.5));
    for (int i = 0; i < 8; i++) {
        const oriel_point eye = site_point(&place, oriel_xyz(4 + 7 * cos(i), 1.6, 4 + 7 * sin(i)));
        ck_assert(place.model->cells.items[site_look(&place, eye, chest)->cell].exterior);
    }
    ck_assert(!site_sees(&place, site_point(&place, oriel_xyz(6, 1.6, -5)), chest, "chest"));
    ck_assert(site_sees(&place, site_point(&place, oriel_xyz(4, 1.6, 4)), chest, "chest"));
    site_close(&place);
}
END_TEST

START_TEST(the_result_is_the_same_on_any_number_of_threads) {
    site places[2];
    for (uint32_t i = 0; i < 2; i++) {
        random_source random = random_seed(5);
        site_open(&places[i], poses[2]);
        add_building(&places[i], plans[3], &random);
        for (int j = 0; j < 200; j++) {
            const oriel_point at = random_point(&random, oriel_xyz(-2, 0, 0), oriel_xyz(24, 6, 24));
            const oriel_point far = oriel_add(at, oriel_xyz(2, 2, 2));
            const oriel_point second = random_point(&random, at, far);
            site_triangle(&places[i], at, second, random_point(&random, at, far));
        }
        site_partition(&places[i], &(oriel_partition_options){.threads = 1 + 4 * i});
    }
    ck_assert_uint_eq(places[0].compiled.size, places[1].compiled.size);
    ck_assert(!memcmp(places[0].compiled.bytes, places[1].compiled.bytes, places[0].compiled.size));
    site_close(&places[0]);
    site_close(&places[1]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_building_comes_out_as_its_rooms, 0, POSES * PLANS);
    tcase_add_loop_test(tests, plain_rooms_are_boxes_and_turned_ones_prisms, 0, 2);
    tcase_add_loop_test(tests, open_ground_is_the_exterior, 0, 4);
    tcase_add_test(tests, the_result_is_the_same_on_any_number_of_threads);
}
