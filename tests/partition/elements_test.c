/* What a model has besides its walls: glass, things that move, and the designer's portals. */
#include "fixture.h"
#include "support/suite.h"

static const oriel_point eye = {.at = {4, 1.2, 4}};
static const oriel_point statue = {.at = {12, 1.2, 4}};

/* Two rooms, with a doorway from z 3 to 5 in the wall at x 8. */
static void open_house(site *place, double thickness) {
    const double near = 8 - thickness / 2;
    const double far = 8 + thickness / 2;
    site_open(place, (pose){});
    site_begin_object(place, "walls");
    site_box(place, oriel_xyz(0, 0, 0), oriel_xyz(16, 3, 8));
    site_box(place, oriel_xyz(near, 0, 0), oriel_xyz(far, 3, 3));
    site_box(place, oriel_xyz(near, 2, 3), oriel_xyz(far, 3, 5));
    site_box(place, oriel_xyz(near, 0, 5), oriel_xyz(far, 3, 8));
    site_begin_object(place, "statue");
    site_box(place, oriel_xyz(12, 1, 3.8), oriel_xyz(12.4, 1.4, 4.2));
}

static oriel_model_portal *add_door(site *place, oriel_point low, oriel_point high) {
    oriel_model_portal *door = oriel_model_add_portal(place->model);
    door->element.name = "door";
    door->element.shape = (oriel_shape){.kind = ORIEL_SHAPE_BOX, .box = {low, high}};
    return door;
}

START_TEST(only_what_is_opaque_and_fixed_blocks) {
    enum { STONE, CLEAR, MOVING, LAYERED };
    site place;
    open_house(&place, 0);
    oriel_model_object *leaf = site_begin_object(&place, "leaf");
    leaf->moving = _i == MOVING;
    leaf->layers = _i == LAYERED ? 2 : leaf->layers;
    place.material = _i == CLEAR ? GLASS : OPAQUE;
    site_box(&place, oriel_xyz(8, 0, 3), oriel_xyz(8, 2, 5));
    site_partition(&place, nullptr);
    ck_assert_int_eq(site_sees(&place, eye, statue, "statue"), _i != STONE);
    ck_assert(site_sees(&place, eye, statue, "leaf"));
    ck_assert(site_sees(&place, oriel_xyz(10, 1, 4), eye, "leaf"));
    ck_assert_uint_eq(place.summary.blocking[GLASS], 0);
    site_close(&place);
}
END_TEST

/* In a thin wall and a thick one; fitting the doorway, and reaching into the wall. */
START_TEST(a_designers_door_is_kept_and_shuts) {
    const double overhang = _i / 2 ? 0.3 : 0;
    site place;
    open_house(&place, _i % 2 ? 0.4 : 0);
    add_door(&place, oriel_xyz(7.9, 0, 3 - overhang), oriel_xyz(8.1, 2 + overhang, 5 + overhang))
        ->open = false;
    site_partition(&place, nullptr);
    ck_assert_uint_eq(place.summary.kept_portals, 1);
    ck_assert_uint_eq(place.model->portals.count, 1);
    ck_assert_str_eq(place.model->portals.items[0].element.name, "door");
    ck_assert(!site_sees(&place, eye, statue, "statue"));
    oriel_scene_set_portal_open(place.scene, 0, true);
    ck_assert(site_sees(&place, eye, statue, "statue"));
    site_close(&place);
}
END_TEST

/* No merging may swallow it, though it hides nothing while it is open. */
START_TEST(a_door_across_a_whole_room_is_kept) {
    site place;
    open_house(&place, 0);
    add_door(&place, oriel_xyz(10, 0, 0), oriel_xyz(10, 3, 8));
    site_partition(&place, nullptr);
    ck_assert_uint_eq(place.model->cells.count, 4);
    ck_assert(site_sees(&place, eye, statue, "statue"));
    oriel_scene_set_portal_open(place.scene, 0, false);
    ck_assert(!site_sees(&place, eye, statue, "statue"));
    site_close(&place);
}
END_TEST

START_TEST(a_portal_that_cannot_be_kept_is_reported) {
    site place;
    open_house(&place, 0);
    oriel_model_add_portal(place.model)->element.name = "nowhere";
    site_partition(&place, nullptr);
    ck_assert_uint_eq(place.summary.kept_portals, 0);
    ck_assert_uint_eq(place.diagnostics.list.count, 1);
    ck_assert_str_eq(place.diagnostics.list.items[0].id, "portal-not-kept");
    ck_assert(site_sees(&place, eye, statue, "statue"));
    site_close(&place);
}
END_TEST

START_TEST(a_teleporter_is_kept_and_finds_its_cells) {
    site place;
    open_house(&place, 0);
    oriel_model_portal *gate = add_door(&place, oriel_xyz(1, 0, 3), oriel_xyz(1, 2, 5));
    gate->facing = oriel_xyz(-1, 0, 0);
    gate->bend = (oriel_bend){
        .kind = ORIEL_BEND_EXIT, .position = oriel_xyz(10, 1, 4), .facing = oriel_xyz(1, 0, 0)};
    site_partition(&place, nullptr);
    ck_assert_uint_eq(place.summary.kept_portals, 1);
    ck_assert_uint_eq(place.model->cells.count, 3);
    ck_assert_uint_ge(site_look(&place, eye, oriel_xyz(0, 1, 4))->view_count, 2);
    site_close(&place);
}
END_TEST

START_TEST(objects_can_stay_whole) {
    site place;
    open_house(&place, 0);
    site_partition(&place, &(oriel_partition_options){.piece_triangles = UINT32_MAX});
    ck_assert_uint_eq(place.model->objects.count, 2);
    ck_assert_str_eq(place.model->objects.items[0].element.name, "walls");
    ck_assert(site_sees(&place, eye, statue, "statue"));
    ck_assert(!site_sees(&place, oriel_xyz(7, 1, 7.5), statue, "statue"));
    site_close(&place);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, only_what_is_opaque_and_fixed_blocks, 0, 4);
    tcase_add_loop_test(tests, a_designers_door_is_kept_and_shuts, 0, 4);
    tcase_add_test(tests, a_door_across_a_whole_room_is_kept);
    tcase_add_test(tests, a_portal_that_cannot_be_kept_is_reported);
    tcase_add_test(tests, a_teleporter_is_kept_and_finds_its_cells);
    tcase_add_test(tests, objects_can_stay_whole);
}
