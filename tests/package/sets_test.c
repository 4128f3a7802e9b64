/* Precomputed sets on small levels whose answers are plain, through the public headers alone. */
#include "support/suite.h"

#include <oriel/compiler.h>
#include <oriel/oriel.h>

#include <stdlib.h>

constexpr int ROOMS = 40;
constexpr int SIDE = 10;

/* Rooms in a row along x. Door i is in the far wall of room i. */
static struct {
    oriel_cell_def cells[ROOMS];
    oriel_portal_def doors[ROOMS];
    oriel_exit_def exits[ROOMS];
    oriel_level_def level;
    oriel_build build;
} row;

static oriel_shape_def box(double x, double width, double z, double depth) {
    return (oriel_shape_def){ORIEL_FORM_BOX, .min = {x, 0, z}, .max = {x + width, 3, z + depth}};
}

/* Doors are `stagger` apart along z, by turns. */
static void lay_out(uint32_t rooms, double gap, double stagger) {
    for (uint32_t i = 0; i < rooms; i++) {
        const double x = i * (SIDE + gap);
        row.cells[i] = (oriel_cell_def){.shape = box(x, SIDE, 0, SIDE)};
        row.doors[i] = (oriel_portal_def){.shape = box(x + SIDE, 0, 1 + i % 2 * stagger, 1)};
        row.exits[i] =
            (oriel_exit_def){{x + SIDE + gap, 1.5, 1.5 + i % 2 * stagger}, .facing = {1, 0, 0}};
    }
    row.level =
        (oriel_level_def){.pvs = true, .cells = row.cells, rooms, .portals = row.doors, rooms - 1};
}

static oriel_level *open_row() {
    row.build = oriel_build_level(&row.level, nullptr);
    ck_assert_msg(row.build.status == ORIEL_OK, "%s", row.build.messages->text);
    return oriel_level_open(row.build.bytes, row.build.size, nullptr, nullptr);
}

static void close_row(oriel_level *level) {
    oriel_level_close(level);
    oriel_build_release(&row.build);
}

/* Each room sees exactly those from `back` before it to `on` after it. */
static void assert_sees(uint32_t back, uint32_t on) {
    oriel_level *level = open_row();
    for (uint32_t from = 0; from < row.level.cell_count; from++) {
        uint32_t set[ROOMS];
        const uint32_t count = oriel_level_set(level, from, set, ROOMS);
        uint32_t listed = 0;
        for (uint32_t to = 0; to < row.level.cell_count; to++) {
            const bool seen = to + back >= from && to <= from + on;
            ck_assert_msg(oriel_level_could_see(level, from, to) == seen, "%u to %u", from, to);
            ck_assert(!seen || (listed < count && set[listed] == to));
            listed += seen;
        }
        ck_assert_uint_eq(count, listed);
        ck_assert_uint_eq(oriel_level_set(level, from, nullptr, 0), count);
    }
    close_row(level);
}

START_TEST(a_line_passes_any_two_doors_but_not_three_that_zigzag) {
    lay_out(ROOMS, 0, 5);
    assert_sees(2, 2);
}
END_TEST

/* Doors 1 wide and 1 apart leave one plane of lines, which have no area. */
START_TEST(a_hairline_is_seen_through_but_a_graze_is_not) {
    lay_out(5, 0, 0.999);
    assert_sees(ROOMS, ROOMS);
    lay_out(5, 0, 1);
    assert_sees(2, 2);
}
END_TEST

START_TEST(shut_doors_count_as_open_and_one_way_ones_one_way) {
    lay_out(ROOMS, 0, 0);
    for (uint32_t i = 0; i < ROOMS; i++) {
        row.doors[i].closed = row.doors[i].one_way = true;
        row.doors[i].facing[0] = 1;
    }
    assert_sees(0, ROOMS);
}
END_TEST

START_TEST(teleporters_are_followed_to_any_depth_and_narrow_the_view) {
    for (int zigzag = 0; zigzag < 2; zigzag++) {
        lay_out(ROOMS, SIDE, 5 * zigzag);
        for (uint32_t i = 0; i < ROOMS; i++) {
            row.doors[i].exit = &row.exits[i];
            row.doors[i].facing[0] = 1;
        }
        assert_sees(zigzag ? 2 : ROOMS, zigzag ? 2 : ROOMS);
    }
}
END_TEST

/* A mirror along room 2 turns a line through doors 0 and 1 toward door 2. */
START_TEST(a_mirror_shows_a_room_round_the_corner) {
    static const double glass[] = {20, 0, 8, 30, 0, 8, 30, 3, 8, 20, 3, 8};
    const oriel_mirror_def mirror = {.shape = {ORIEL_FORM_POLYGON, .points = glass, .count = 4},
                                     .facing = {0, 0, -1}};
    lay_out(4, 0, 5.5);
    row.doors[2].shape = box(30, 0, 2.5, 1);
    assert_sees(2, 2);
    row.level.mirrors = &mirror;
    row.level.mirror_count = 1;
    assert_sees(ROOMS, ROOMS);
}
END_TEST

static uint32_t cells_seen(const oriel_level *level, oriel_mode mode) {
    oriel_scene *scene = oriel_scene_create(level);
    oriel_query *query = oriel_query_create(scene);
    oriel_camera camera =
        oriel_camera_from_look(&(oriel_look){.eye = {5, 1, 5}, .target = {9, 1, 4}});
    camera.mode = mode;
    const uint32_t count = oriel_cull(query, &camera)->views->cell_count;
    oriel_query_destroy(query);
    oriel_scene_destroy(scene);
    return count;
}

START_TEST(what_is_not_known_is_taken_as_seen) {
    lay_out(ROOMS, 0, 5);
    oriel_level *level = open_row();
    ck_assert(oriel_level_has_sets(level));
    ck_assert(oriel_level_could_see(level, ORIEL_NONE, 0));
    ck_assert(oriel_level_could_see(level, 0, ORIEL_NONE));
    ck_assert_uint_eq(oriel_level_set(level, ORIEL_NONE, nullptr, 0), ROOMS);
    ck_assert_uint_eq(cells_seen(level, ORIEL_MODE_PVS), 3);
    close_row(level);

    row.level.pvs = false;
    assert_sees(ROOMS, ROOMS);
    level = open_row();
    ck_assert(!oriel_level_has_sets(level));
    ck_assert_uint_eq(cells_seen(level, ORIEL_MODE_PVS), 2);
    ck_assert_uint_eq(cells_seen(level, ORIEL_MODE_PORTALS), 2);
    close_row(level);
}
END_TEST

START_TEST(too_many_cells_are_refused) {
    constexpr int COUNT = 32'769;
    oriel_cell_def *cells = calloc(COUNT, sizeof *cells);
    for (uint32_t i = 0; i < COUNT; i++) {
        cells[i].shape = box(2.0 * (i & 255), 1, 2.0 * (i >> 8), 1);
    }
    oriel_build build =
        oriel_build_level(&(oriel_level_def){.pvs = true, .cells = cells, COUNT}, nullptr);
    ck_assert_int_eq(build.status, ORIEL_BAD_ARGUMENT);
    const oriel_message *message = build.messages;
    while (message->severity != ORIEL_MESSAGE_ERROR) {
        message++;
    }
    ck_assert_str_eq(message->id, "too-large-for-sets");
    oriel_build_release(&build);
    free(cells);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_line_passes_any_two_doors_but_not_three_that_zigzag);
    tcase_add_test(tests, a_hairline_is_seen_through_but_a_graze_is_not);
    tcase_add_test(tests, shut_doors_count_as_open_and_one_way_ones_one_way);
    tcase_add_test(tests, teleporters_are_followed_to_any_depth_and_narrow_the_view);
    tcase_add_test(tests, a_mirror_shows_a_room_round_the_corner);
    tcase_add_test(tests, what_is_not_known_is_taken_as_seen);
    tcase_add_test(tests, too_many_cells_are_refused);
}
