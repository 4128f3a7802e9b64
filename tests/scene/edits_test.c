/* Adding, finding, moving and removing, as an engine does it. */
#include "scene/rooms.h"

#include <math.h>

static oriel_handle add_at(float x, float z, uint32_t id, const char *name) {
    const oriel_box box = box_at(x, z);
    oriel_handle handle;
    ASSERT_OK(oriel_scene_add_object(rooms.scene, &box, id, name, &handle));
    return handle;
}

static oriel_status move_to(oriel_handle handle, float x, float z) {
    const oriel_box box = box_at(x, z);
    return oriel_scene_move_object(rooms.scene, handle, &box);
}

START_TEST(a_compiled_object_leaves_its_old_place) {
    const oriel_handle in = oriel_scene_handle(rooms.scene, ORIEL_OBJECT, OBJECT_IN);
    ASSERT_OK(move_to(in, 15, 9));
    ck_assert(!is_seen(OBJECT_IN));
    ASSERT_OK(oriel_scene_set_hidden(rooms.scene, in, true));
    ASSERT_OK(move_to(in, 20, 5));
    ck_assert(!is_seen(OBJECT_IN));
    ASSERT_OK(oriel_scene_set_hidden(rooms.scene, in, false));
    ck_assert(is_seen(OBJECT_IN));
    ck_assert_uint_eq(look_down_the_rooms()->object_count, 2);
    oriel_box bounds;
    const oriel_box expected = box_at(20, 5);
    ck_assert(oriel_scene_bounds(rooms.scene, ORIEL_OBJECT, OBJECT_IN, &bounds));
    ck_assert_mem_eq(&bounds, &expected, sizeof bounds);
}
END_TEST

START_TEST(a_handle_does_not_outlive_its_element) {
    const oriel_handle old = add_at(7, 5, ORIEL_NONE, "crate");
    ASSERT_OK(oriel_scene_remove(rooms.scene, old));
    const oriel_handle fresh = add_at(8, 5, ORIEL_NONE, "crate");
    ck_assert_uint_eq(fresh.index, old.index);
    ck_assert(!oriel_scene_has(rooms.scene, old));
    ASSERT_STALE(move_to(old, 1, 1));
    ASSERT_STALE(oriel_scene_remove(rooms.scene, old));
    ASSERT_STALE(oriel_scene_set_hidden(rooms.scene, old, true));
    ASSERT_STALE(move_to((oriel_handle){0, 0}, 1, 1));
    ASSERT_REFUSED(oriel_scene_move_antiportal(rooms.scene, fresh, nullptr));
    ck_assert(is_seen(fresh.index));
}
END_TEST

START_TEST(elements_are_found_by_name_and_id) {
    constexpr int MANY = 300;
    constexpr int FIRST_ID = 1000;
    char name[16];
    for (uint32_t i = 0; i < MANY; i++) {
        (void)snprintf(name, sizeof name, "crate %u", i);
        add_at(7, 5, FIRST_ID + i / 2, name);
    }
    for (uint32_t i = 0; i < OBJECT_COUNT + MANY; i += 2) {
        ASSERT_OK(
            oriel_scene_remove(rooms.scene, oriel_scene_handle(rooms.scene, ORIEL_OBJECT, i)));
    }
    for (uint32_t i = 0; i < MANY; i++) {
        (void)snprintf(name, sizeof name, "crate %u", i);
        ck_assert_uint_eq(oriel_scene_find_name(rooms.scene, ORIEL_OBJECT, name),
                          i % 2 ? ORIEL_NONE : OBJECT_COUNT + i);
        ck_assert_uint_eq(oriel_scene_find_id(rooms.scene, ORIEL_OBJECT, FIRST_ID + i / 2),
                          OBJECT_COUNT + i - i % 2);
    }
    ck_assert_uint_eq(oriel_scene_find_name(rooms.scene, ORIEL_OBJECT, "in"), ORIEL_NONE);
    ck_assert_uint_eq(oriel_scene_find_id(rooms.scene, ORIEL_OBJECT, OBJECT_IN), ORIEL_NONE);
    ck_assert_uint_eq(oriel_scene_find_name(rooms.scene, ORIEL_OBJECT, "out"), OBJECT_OUT);
    ck_assert_uint_eq(oriel_scene_find_name(rooms.scene, ORIEL_PORTAL, "q"), DOOR_Q);
    ck_assert_str_eq(oriel_scene_name(rooms.scene, ORIEL_OBJECT, OBJECT_COUNT), "crate 0");
    const oriel_box box = box_at(1, 1);
    ASSERT_REFUSED(oriel_scene_add_object(rooms.scene, &box, ORIEL_NONE, "out", nullptr));
}
END_TEST

START_TEST(views_carry_ids_and_counters) {
    add_at(7, 5, ORIEL_NONE, nullptr);
    const oriel_view *view = look_down_the_rooms();
    ck_assert_ptr_eq(view->object_ids, view->objects);
    ck_assert_ptr_eq(view->cell_ids, view->cells);
    const oriel_handle own = add_at(20, 5, 77, nullptr);
    const oriel_camera camera = stage_camera(&rooms, 2);
    const oriel_result *result = oriel_cull(rooms.query, &camera);
    ck_assert_uint_eq(result->counters.objects, 4);
    ck_assert_uint_eq(result->counters.cells, 3);
    ck_assert_uint_eq(result->counters.movers_tested, 3);
    for (uint32_t i = 0; i < result->views->object_count; i++) {
        const uint32_t index = result->views->objects[i];
        ck_assert_uint_eq(result->views->object_ids[i], index == own.index ? 77 : index);
    }
}
END_TEST

START_TEST(cells_come_front_to_back) {
    static const uint32_t expected[] = {CELL_C, CELL_B, CELL_A};
    static const double eyes[] = {25, 25, 45};
    oriel_camera camera =
        oriel_camera_from_look(&(oriel_look){.eye = {eyes[_i], 1.5, 5}, .target = {0, 1.5, 5}});
    camera.mode = _i == 1 ? ORIEL_MODE_FRUSTUM : ORIEL_MODE_PORTALS;
    const oriel_view *view = oriel_cull(rooms.query, &camera)->views;
    ck_assert_uint_eq(view->cell_count, 3);
    for (uint32_t i = 0; i < 3; i++) {
        ck_assert_uint_eq(view->cells[i], expected[i]);
    }
}
END_TEST

START_TEST(movers_beyond_the_level_meet_the_far_plane) {
    const oriel_handle inside = add_at(90, 5, ORIEL_NONE, nullptr);
    const oriel_handle beyond = add_at(120, 5, ORIEL_NONE, nullptr);
    const oriel_camera camera = oriel_camera_from_look(
        &(oriel_look){.eye = {5, 1.5, 5}, .target = {6, 1.5, 5}, .far_distance = 100});
    const oriel_view *view = oriel_cull(rooms.query, &camera)->views;
    ck_assert(is_among(view->objects, view->object_count, inside.index));
    ck_assert(!is_among(view->objects, view->object_count, beyond.index));
}
END_TEST

START_TEST(bad_boxes_change_nothing) {
    const oriel_handle handle = add_at(7, 5, ORIEL_NONE, nullptr);
    ASSERT_OK(move_to(handle, 7.1F, 5));
    ASSERT_REFUSED(move_to(handle, NAN, 5));
    ASSERT_REFUSED(move_to(handle, 7, INFINITY));
    ASSERT_REFUSED(oriel_scene_move_object(rooms.scene, handle, nullptr));
    oriel_box inverted = box_at(7, 5);
    inverted.max[1] = 1.3F;
    ASSERT_REFUSED(oriel_scene_move_object(rooms.scene, handle, &inverted));
    ck_assert(is_seen(handle.index));
}
END_TEST

START_TEST(an_antiportal_hides_where_it_stands) {
    const oriel_box slab = {{0, 0, -2}, {_i ? 0.5F : 0, 4, 2}};
    float place[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 18, 0, 5, 1};
    oriel_handle handle;
    ASSERT_OK(oriel_scene_add_antiportal_box(rooms.scene, &slab, place, 5, "slab", &handle));
    ck_assert(is_seen(OBJECT_IN) && !is_seen(OBJECT_FAR));
    place[0] = -1;
    place[12] = 8;
    ASSERT_OK(oriel_scene_move_antiportal(rooms.scene, handle, place));
    ck_assert(!is_seen(OBJECT_IN));
    oriel_edge edge;
    ck_assert_uint_eq(oriel_scene_antiportal_edges(rooms.scene, handle.index, &edge, 1),
                      _i ? 12 : 4);
    ck_assert_float_eq_tol(edge.from[0], 7.75F, 0.26F);
    place[5] = 0;
    ASSERT_REFUSED(oriel_scene_move_antiportal(rooms.scene, handle, place));
    ck_assert(!is_seen(OBJECT_IN));
    ASSERT_OK(oriel_scene_remove(rooms.scene, handle));
    ck_assert(is_seen(OBJECT_IN) && is_seen(OBJECT_FAR));
}
END_TEST

static oriel_status add_polygon(const float *corners, uint32_t count) {
    return oriel_scene_add_antiportal_polygon(rooms.scene, corners, count, nullptr, ORIEL_NONE,
                                              nullptr, nullptr);
}

START_TEST(polygons_must_be_flat_and_convex) {
    ASSERT_REFUSED(add_polygon((float[]){8, 0, 0, 8, 4, 5, 8, 0, 10, 8, 1, 5}, 4));
    ASSERT_REFUSED(add_polygon((float[]){8, 0, 0, 8, 4, 0, 8, 4, 10, 9, 0, 10}, 4));
    ASSERT_REFUSED(add_polygon((float[]){8, 0, 0, 8, 1, 1, 8, 2, 2}, 3));
    ck_assert(is_seen(OBJECT_IN));
    ASSERT_OK(add_polygon((float[]){8, 0, 0, 8, 4, 5, 8, 0, 10, 8, 0, 0}, 4));
    ck_assert(!is_seen(OBJECT_IN));
}
END_TEST

START_TEST(lights_are_read_back) {
    oriel_light light = {.position = {5, 2, 5}, .radius = 3, .direction = {0, -2, 0}, .angle = 40};
    oriel_handle handle;
    ASSERT_OK(oriel_scene_add_light(rooms.scene, &light, 9, "lamp", &handle));
    light.position[0] = 25;
    ASSERT_OK(oriel_scene_move_light(rooms.scene, handle, &light));
    ASSERT_REFUSED(oriel_scene_move_light(rooms.scene, handle, &(oriel_light){}));
    ASSERT_REFUSED(
        oriel_scene_move_light(rooms.scene, handle, &(oriel_light){.radius = 1, .angle = 30}));
    ck_assert(oriel_scene_light(rooms.scene, handle.index, &light));
    ck_assert(light.position[0] == 25 && light.direction[1] == -1 && !light.shadowless);
    oriel_box bounds;
    ck_assert(oriel_scene_bounds(rooms.scene, ORIEL_LIGHT, handle.index, &bounds));
    ck_assert_float_eq(bounds.max[0], 28);
    ASSERT_OK(oriel_scene_remove(rooms.scene, handle));
    ck_assert(!oriel_scene_light(rooms.scene, handle.index, &light));
}
END_TEST

START_TEST(a_cell_is_read_back_as_planes) {
    oriel_plane planes[6];
    ck_assert_uint_eq(oriel_level_part_count(rooms.level, CELL_B), 1);
    ck_assert_uint_eq(oriel_level_part_planes(rooms.level, CELL_B, 0, planes, 6), 6);
    for (int i = 0; i < 6; i++) {
        const float *normal = planes[i].normal;
        const float depth = -(15 * normal[0] + 2 * normal[1] + 5 * normal[2] + planes[i].offset);
        ck_assert_float_eq_tol(depth, normal[1] != 0 ? 2 : 5, 1e-4F);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, open_rooms, close_rooms);
    tcase_add_test(tests, a_compiled_object_leaves_its_old_place);
    tcase_add_test(tests, a_handle_does_not_outlive_its_element);
    tcase_add_test(tests, elements_are_found_by_name_and_id);
    tcase_add_test(tests, views_carry_ids_and_counters);
    tcase_add_loop_test(tests, cells_come_front_to_back, 0, 3);
    tcase_add_test(tests, movers_beyond_the_level_meet_the_far_plane);
    tcase_add_test(tests, bad_boxes_change_nothing);
    tcase_add_loop_test(tests, an_antiportal_hides_where_it_stands, 0, 2);
    tcase_add_test(tests, polygons_must_be_flat_and_convex);
    tcase_add_test(tests, lights_are_read_back);
    tcase_add_test(tests, a_cell_is_read_back_as_planes);
}
