#include "query/stage.h"
#include "support/suite.h"

static stage house;

static const oriel_lighting *light_from(oriel_camera camera) {
    ck_assert_int_eq(oriel_cull(house.query, &camera)->status, ORIEL_OK);
    return oriel_cull_lights(house.query);
}

static const oriel_lit *find(const oriel_lighting *lighting, const char *name) {
    const uint32_t index = oriel_scene_find_name(house.scene, ORIEL_LIGHT, name);
    ck_assert_uint_ne(index, ORIEL_NONE);
    for (uint32_t i = 0; i < lighting->light_count; i++) {
        if (lighting->lights[i].light == index) {
            return lighting->lights + i;
        }
    }
    return nullptr;
}

static bool casts(const oriel_lit *lit, const char *name) {
    ck_assert_ptr_nonnull(lit);
    const uint32_t index = oriel_scene_find_name(house.scene, ORIEL_OBJECT, name);
    ck_assert_uint_ne(index, ORIEL_NONE);
    bool found = false;
    for (uint32_t i = 0; i < lit->caster_count; i++) {
        found = found || lit->casters[i] == index;
    }
    return found;
}

static void open_house() {
    stage_open_case(&house, "lights");
}

static void close_house() {
    stage_close(&house);
}

START_TEST(only_lights_that_fall_in_view_are_listed) {
    const oriel_lighting *lighting = light_from(stage_camera(&house, 0));
    ck_assert(find(lighting, "sun") == lighting->lights && !lighting->flags);
    ck_assert(find(lighting, "lantern") && find(lighting, "glow"));
    ck_assert(!find(lighting, "candle") && !find(lighting, "torch"));
    const oriel_lit *bulb = find(lighting, "bulb");
    ck_assert(bulb && bulb->object_count == 1 && bulb->objects[0] == 0);
    ck_assert(bulb->cell_count == 1 && bulb->cells[0] == 1);
    ck_assert_uint_eq(find(lighting, "glow")->caster_count, 0);
}
END_TEST

START_TEST(an_unseen_caster_is_kept_if_its_shadow_is_in_view) {
    const oriel_lighting *lighting = light_from(stage_camera(&house, 0));
    const oriel_lit *lantern = find(lighting, "lantern");
    ck_assert(casts(lantern, "cat") && !casts(lantern, "broom"));
    ck_assert_uint_eq(lantern->object_count, 0);
    const oriel_lit *sun = find(lighting, "sun");
    ck_assert(casts(sun, "beam") && casts(sun, "crate") && !casts(sun, "cat"));
}
END_TEST

START_TEST(shut_doors_keep_light_in) {
    oriel_scene_set_portal_open(house.scene, 0, false);
    oriel_scene_set_portal_open(house.scene, 1, false);
    const oriel_lighting *lighting = light_from(stage_camera(&house, 0));
    ck_assert(!find(lighting, "lantern") && !find(lighting, "bulb") && find(lighting, "glow"));
}
END_TEST

START_TEST(added_things_cast_and_hidden_ones_do_not) {
    oriel_handle bird;
    const oriel_box sky = {{8, 900, 5}, {9, 901, 6}};
    ck_assert_int_eq(oriel_scene_add_object(house.scene, &sky, 77, "bird", &bird), ORIEL_OK);
    const oriel_camera camera = stage_camera(&house, 0);
    ck_assert(casts(find(light_from(camera), "sun"), "bird"));
    const oriel_lit *sun = find(light_from(camera), "sun");
    for (uint32_t i = 0; i < sun->caster_count; i++) {
        ck_assert_uint_eq(sun->caster_ids[i], sun->casters[i] == bird.index ? 77 : sun->casters[i]);
    }
    ck_assert(sun->id == 5 && sun->object_ids[0] == 0 && sun->cell_ids[1] == 1);
    oriel_scene_set_hidden(house.scene, bird, true);
    ck_assert(!casts(find(light_from(camera), "sun"), "bird"));
    oriel_scene_set_hidden(house.scene, oriel_scene_handle(house.scene, ORIEL_LIGHT, 1), true);
    ck_assert(!find(light_from(camera), "bulb"));
}
END_TEST

START_TEST(a_light_in_a_wall_passes_through_walls) {
    const oriel_light sunk = {.position = {8, 2, 10.1F}, .radius = 12};
    ck_assert_int_eq(oriel_scene_add_light(house.scene, &sunk, 9, "sunk", nullptr), ORIEL_OK);
    const oriel_lit *lit = find(light_from(stage_camera(&house, 0)), "sunk");
    ck_assert(casts(lit, "crate") && !casts(lit, "cat"));
}
END_TEST

START_TEST(from_outside_what_is_in_the_frustum_is_lit) {
    const oriel_look look = {.eye = {15, 30, 5}, .target = {15, 0, 5}, .fov = 5};
    const oriel_lighting *lighting = light_from(oriel_camera_from_look(&look));
    ck_assert(casts(find(lighting, "bulb"), "crate") && !find(lighting, "torch"));
}
END_TEST

START_TEST(lights_far_from_the_view_cost_nothing) {
    const oriel_camera camera = stage_camera(&house, 0);
    const uint32_t followed = light_from(camera)->lights_followed;
    for (int i = 0; i < 1000; i++) {
        const oriel_light spark = {.position = {5, 2, 15}, .radius = 2};
        ck_assert_int_eq(oriel_scene_add_light(house.scene, &spark, 9, nullptr, nullptr), ORIEL_OK);
    }
    ck_assert_uint_eq(light_from(camera)->lights_followed, followed);
}
END_TEST

START_TEST(the_cull_stays_valid_and_a_warm_call_allocates_nothing) {
    const oriel_camera camera = stage_camera(&house, 0);
    const oriel_result *result = oriel_cull(house.query, &camera);
    const uint32_t count = oriel_cull_lights(house.query)->light_count;
    const long warm = house.allocations;
    ck_assert_uint_eq(oriel_cull_lights(house.query)->light_count, count);
    ck_assert(result->view_count == 1 && result->views[0].object_count == 1 &&
              stage_lists(&house, result->views, "crate"));
    ck_assert_uint_eq(light_from(camera)->light_count, count);
    ck_assert_int_eq(house.allocations, warm);
}
END_TEST

START_TEST(a_failed_allocation_is_an_error_and_the_next_call_is_right) {
    const oriel_camera camera = stage_camera(&house, 0);
    bool failed = true;
    for (long failing = 1; failed; failing++) {
        oriel_query *query = oriel_query_create(house.scene);
        oriel_cull(query, &camera);
        house.failing = house.allocations + failing;
        const oriel_lighting *lighting = oriel_cull_lights(query);
        failed = house.allocations >= house.failing;
        ck_assert_int_eq(lighting->status, failed ? ORIEL_OUT_OF_MEMORY : ORIEL_OK);
        ck_assert_uint_eq(lighting->light_count, failed ? 0 : 4);
        house.failing = 0;
        lighting = oriel_cull_lights(query);
        ck_assert(lighting->light_count == 4 && casts(find(lighting, "lantern"), "cat"));
        ck_assert_uint_eq(find(lighting, "bulb")->object_count, 1);
        oriel_query_destroy(query);
    }
}
END_TEST

START_TEST(there_must_have_been_a_good_cull) {
    ck_assert_int_eq(oriel_cull_lights(house.query)->status, ORIEL_BAD_ARGUMENT);
    const oriel_camera blind = oriel_camera_from_look(&(oriel_look){.fov = -1});
    oriel_cull(house.query, &blind);
    ck_assert_int_eq(oriel_cull_lights(house.query)->status, ORIEL_BAD_CAMERA);
}
END_TEST

START_TEST(a_sphere_has_every_light_around_it) {
    oriel_camera faces[ORIEL_SPHERE_FACES];
    oriel_camera_sphere(faces, (const double[]){5, 1.6, 5}, 0, 0);
    const oriel_result *result = oriel_cull_together(house.query, faces, ORIEL_SPHERE_FACES);
    ck_assert_uint_eq(result->views[0].object_count, 3);
    ck_assert(find(oriel_cull_lights(house.query), "torch"));

    ck_assert_int_eq(oriel_cull_together(house.query, faces, 0)->status, ORIEL_BAD_ARGUMENT);
    ck_assert_int_eq(oriel_cull_together(house.query, faces, ORIEL_MOST_CAMERAS + 1)->status,
                     ORIEL_BAD_ARGUMENT);
    faces[1].status = ORIEL_BAD_CAMERA;
    ck_assert_int_eq(oriel_cull_together(house.query, faces, 2)->status, ORIEL_BAD_CAMERA);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, open_house, close_house);
    tcase_add_test(tests, only_lights_that_fall_in_view_are_listed);
    tcase_add_test(tests, an_unseen_caster_is_kept_if_its_shadow_is_in_view);
    tcase_add_test(tests, shut_doors_keep_light_in);
    tcase_add_test(tests, added_things_cast_and_hidden_ones_do_not);
    tcase_add_test(tests, a_light_in_a_wall_passes_through_walls);
    tcase_add_test(tests, from_outside_what_is_in_the_frustum_is_lit);
    tcase_add_test(tests, lights_far_from_the_view_cost_nothing);
    tcase_add_test(tests, the_cull_stays_valid_and_a_warm_call_allocates_nothing);
    tcase_add_test(tests, a_failed_allocation_is_an_error_and_the_next_call_is_right);
    tcase_add_test(tests, there_must_have_been_a_good_cull);
    tcase_add_test(tests, a_sphere_has_every_light_around_it);
}
