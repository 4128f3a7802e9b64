/* Gameplay questions whose answers can be worked out by hand. */
#include "scene/rooms.h"

#include <math.h>

static bool sees(float from_x, float from_z, float to_x, float to_z) {
    bool clear = false;
    ASSERT_OK(oriel_line_of_sight(rooms.query, (float[]){from_x, 1, from_z},
                                  (float[]){to_x, 1, to_z}, ORIEL_ALL_LAYERS, &clear));
    return clear;
}

START_TEST(shapes_touch_their_cells) {
    oriel_cell_list list;
    ASSERT_OK(oriel_cells_in_sphere(rooms.query, (float[]){18, 2, 5}, 3, &list));
    ck_assert_uint_eq(list.count, 2);
    ck_assert(!is_among(list.cells, list.count, CELL_A));
    const oriel_box outside = box_at(50, 5);
    ASSERT_OK(oriel_cells_in_box(rooms.query, &outside, &list));
    ck_assert_uint_eq(list.count, 0);
    ASSERT_REFUSED(oriel_cells_in_sphere(rooms.query, (float[]){18, 2, 5}, -1, &list));
    ASSERT_REFUSED(oriel_cells_in_sphere(rooms.query, (float[]){NAN, 2, 5}, 1, &list));
}
END_TEST

START_TEST(sight_stops_at_walls_and_doors) {
    ck_assert(sees(5, 5, 25, 5) && sees(25, 5, 5, 5) && sees(5, 5, 5, 5));
    ck_assert(!sees(5, 1, 15, 1));
    ck_assert(sees(5, 1, 50, 1));
    ASSERT_OK(oriel_scene_set_portal_open(rooms.scene, DOOR_Q, false));
    ck_assert(sees(5, 5, 15, 5) && !sees(5, 5, 25, 5));
}
END_TEST

START_TEST(a_path_is_taut_around_the_jambs) {
    oriel_path path;
    const float from[3] = {7, 1, 0};
    const float to[3] = {23, 1, 10};
    ASSERT_OK(oriel_shortest_path(rooms.query, from, to, ORIEL_ALL_LAYERS, &path));
    ck_assert_uint_eq(path.portal_count, 2);
    ck_assert(path.portals[0] == DOOR_P && path.portals[1] == DOOR_Q);
    ck_assert_float_eq_tol(path.length, 5 + sqrtf(104) + 5, 1e-3F);
    ck_assert_float_eq_tol(path.points[0][2], 4, 1e-3F);
    ASSERT_OK(oriel_scene_set_portal_open(rooms.scene, DOOR_Q, false));
    ASSERT_OK(oriel_shortest_path(rooms.query, from, to, ORIEL_ALL_LAYERS, &path));
    ck_assert(!path.found);
}
END_TEST

START_TEST(a_path_through_many_cells_is_straight) {
    stage lattice;
    stage_open_lattice(&lattice, 6);
    oriel_path path;
    ASSERT_OK(oriel_shortest_path(lattice.query, (float[]){0.3F, 0.4F, 0.9F},
                                  (float[]){5.3F, 4.4F, 3.9F}, ORIEL_ALL_LAYERS, &path));
    ck_assert_uint_eq(path.portal_count, 5 + 4 + 3);
    ck_assert_float_eq_tol(path.length, sqrtf(25 + 16 + 9), 1e-3F);
    stage_close(&lattice);
}
END_TEST

START_TEST(range_follows_the_doors) {
    oriel_cell_list list;
    const float from[3] = {7, 1, 0};
    ASSERT_OK(oriel_cells_within(rooms.query, from, 14.9F, ORIEL_ALL_LAYERS, &list));
    ck_assert_uint_eq(list.count, 2);
    ASSERT_OK(oriel_cells_within(rooms.query, from, INFINITY, ORIEL_ALL_LAYERS, &list));
    ck_assert_mem_eq(list.cells, ((uint32_t[]){CELL_A, CELL_B, CELL_C}), 3 * sizeof(uint32_t));
    ck_assert_float_eq_tol(list.distances[1], 5, 1e-4F);
    ck_assert_float_eq_tol(list.distances[2], 15, 1e-4F);
}
END_TEST

START_TEST(questions_leave_the_result_alone) {
    const oriel_view *view = look_down_the_rooms();
    oriel_cell_list list;
    ck_assert(!sees(25, 1, 15, 1));
    ASSERT_OK(oriel_cells_within(rooms.query, (float[]){25, 1, 5}, 99, ORIEL_ALL_LAYERS, &list));
    ck_assert_uint_eq(view->cell_count, 3);
    ck_assert_uint_eq(view->cells[0], CELL_A);
    ck_assert(view->object_count == 2 && is_among(view->objects, 2, OBJECT_FAR));
}
END_TEST

static oriel_changes next_frame() {
    oriel_changes changes;
    look_down_the_rooms();
    ASSERT_OK(oriel_view_changes(rooms.query, &changes));
    return changes;
}

START_TEST(changes_follow_a_door) {
    oriel_changes changes = next_frame();
    ck_assert(changes.cells_entered.count == 3 && changes.objects_entered.count == 2);
    changes = next_frame();
    ck_assert_uint_eq(changes.cells_entered.count + changes.objects_entered.count, 0);
    ck_assert_uint_eq(changes.cells_left.count + changes.objects_left.count, 0);
    ASSERT_OK(oriel_scene_set_portal_open(rooms.scene, DOOR_Q, false));
    changes = next_frame();
    ck_assert(changes.cells_left.count == 1 && changes.cells_left.indices[0] == CELL_C);
    ck_assert(changes.objects_left.count == 1 && changes.objects_left.indices[0] == OBJECT_FAR);
    ASSERT_OK(oriel_scene_set_portal_open(rooms.scene, DOOR_Q, true));
    oriel_cull(rooms.query, nullptr);
    ASSERT_REFUSED(oriel_view_changes(rooms.query, &changes));
    changes = next_frame();
    ck_assert(changes.cells_entered.count == 1 && changes.cells_entered.ids[0] == CELL_C);
}
END_TEST

START_TEST(a_replaced_object_leaves_and_its_successor_enters) {
    const oriel_box box = box_at(7, 5);
    oriel_handle handle;
    ASSERT_OK(oriel_scene_add_object(rooms.scene, &box, 50, nullptr, &handle));
    next_frame();
    ASSERT_OK(oriel_scene_remove(rooms.scene, handle));
    ASSERT_OK(oriel_scene_add_object(rooms.scene, &box, 60, nullptr, &handle));
    oriel_changes changes = next_frame();
    ck_assert(changes.objects_left.count == 1 && changes.objects_left.ids[0] == 50);
    ck_assert(changes.objects_entered.count == 1 && changes.objects_entered.ids[0] == 60);
    changes = next_frame();
    ck_assert_uint_eq(changes.objects_left.count + changes.objects_entered.count, 0);
}
END_TEST

START_TEST(changes_cover_every_view_once) {
    stage glass;
    stage_open_case(&glass, "mirror");
    const oriel_camera camera = stage_camera(&glass, 0);
    ck_assert_uint_eq(oriel_cull(glass.query, &camera)->counters.objects, 5);
    oriel_changes changes;
    ASSERT_OK(oriel_view_changes(glass.query, &changes));
    ck_assert_uint_eq(changes.objects_entered.count, 4);
    stage_close(&glass);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, open_rooms, close_rooms);
    tcase_add_test(tests, shapes_touch_their_cells);
    tcase_add_test(tests, sight_stops_at_walls_and_doors);
    tcase_add_test(tests, a_path_is_taut_around_the_jambs);
    tcase_add_test(tests, a_path_through_many_cells_is_straight);
    tcase_add_test(tests, range_follows_the_doors);
    tcase_add_test(tests, questions_leave_the_result_alone);
    tcase_add_test(tests, changes_follow_a_door);
    tcase_add_test(tests, a_replaced_object_leaves_and_its_successor_enters);
    tcase_add_test(tests, changes_cover_every_view_once);
}
