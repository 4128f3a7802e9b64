/* Mistakes are planted in a good level, and verify must name each one and its place. */
#include "audit/answers.h"
#include "audit/house.h"
#include "audit/site/spread.h"
#include "audit/verify/verify.h"
#include "formats/load.h"
#include "support/suite.h"

#include <string.h>

constexpr int SEEDS = 6;
constexpr int MISTAKES = HOUSE_CHANGE_COUNT - HOUSE_FIRST_MISTAKE;

#define VERIFY(...) RUN_ORIEL("verify", "house.json", "--rays", "256", "--json", __VA_ARGS__)

static const char *const ids[HOUSE_CHANGE_COUNT] = {
    [HOUSE_NO_PORTAL] = "missing-portal",
    [HOUSE_GLAZED] = "missing-portal",
    [HOUSE_SMALL_PORTAL] = "portal-too-small",
    [HOUSE_SLIPPED_PORTAL] = "misplaced-portal",
    [HOUSE_PORTAL_IN_WALL] = "misplaced-portal",
    [HOUSE_MISFILED] = "misfiled-object",
    [HOUSE_ANTIPORTAL_IN_AIR] = "antiportal-too-large",
    [HOUSE_NO_CEILING] = "leak",
    [HOUSE_WRONG_EXPECT] = "expected-hidden",
};

static double line_of(const char *element) {
    char *text = read_bytes("house.json", nullptr);
    char name[32];
    snprintf(name, sizeof name, "{\"name\": \"%s\"", element);
    const char *found = strstr(text, name);
    ck_assert_ptr_nonnull(found);
    int line = 1;
    for (const char *at = text; at < found; at++) {
        line += *at == '\n';
    }
    free(text);
    return line;
}

/* The one error, or for a leak the one finding. */
static const cJSON *only_finding(const cJSON *report, const char *id) {
    const cJSON *found = nullptr;
    for (const cJSON *entry = item_at(report, "diagnostics")->child; entry; entry = entry->next) {
        if (strcmp(text_at(entry, "severity"), "error") == 0 ||
            strcmp(text_at(entry, "id"), id) == 0) {
            ck_assert_msg(!found && strcmp(text_at(entry, "id"), id) == 0, "%s: %s", id,
                          text_at(entry, "message"));
            found = entry;
        }
    }
    ck_assert_ptr_nonnull(found);
    return found;
}

static void assert_within(const cJSON *point, oriel_bounds where) {
    where = oriel_bounds_grow(where, 0.01);
    for (int axis = 0; axis < 3; axis++) {
        ck_assert_double_ge(cJSON_GetArrayItem(point, axis)->valuedouble, where.min.at[axis]);
        ck_assert_double_le(cJSON_GetArrayItem(point, axis)->valuedouble, where.max.at[axis]);
    }
}

START_TEST(a_sound_house_passes) {
    house_write((uint32_t)_i % SEEDS, (house_change)(_i / SEEDS));
    cJSON *report = answer_of(VERIFY("--samples", "400"), 0);
    for (const cJSON *entry = item_at(report, "diagnostics")->child; entry; entry = entry->next) {
        ck_assert_msg(!cJSON_HasObjectItem(entry, "point"), "%s", text_at(entry, "message"));
    }
    ck_assert_double_eq(number_at(report, "cameras"), 401);
    ck_assert_double_eq(number_at(report, "expect_cameras"), 1);
    ck_assert_double_gt(number_at(report, "unreached"), 0);
    ck_assert_double_lt(number_at(report, "unreached"), number_at(report, "returned") / 2);
    cJSON_Delete(report);
}
END_TEST

START_TEST(each_mistake_is_named_with_its_place) {
    const house_change change = (house_change)(HOUSE_FIRST_MISTAKE + _i / SEEDS);
    const house_mistake mistake = house_write((uint32_t)_i, change);
    cJSON *report = answer_of(VERIFY("--samples", "600"), change != HOUSE_NO_CEILING);
    const cJSON *finding = only_finding(report, ids[change]);
    const char *element = text_at(finding, "element");
    ck_assert_str_eq(element, mistake.elements[strcmp(element, mistake.elements[0]) != 0]);
    ck_assert_double_eq(number_at(finding, "line"), line_of(element));
    if (change != HOUSE_WRONG_EXPECT) {
        assert_within(item_at(finding, "point"), mistake.where);
    }
    cJSON_Delete(report);
}
END_TEST

START_TEST(the_camera_of_a_miss_fails_until_the_level_is_mended) {
    house_write((uint32_t)_i, _i % 2 ? HOUSE_SMALL_PORTAL : HOUSE_MISFILED);
    cJSON *report = answer_of(VERIFY("--samples", "600"), 1);
    write_camera(
        "shown.json",
        item_at(only_finding(report, _i % 2 ? "portal-too-small" : "misfiled-object"), "camera"));
    const program_result broken = VERIFY("--samples", "0", "--cameras", "shown.json");
    ck_assert_ptr_nonnull(strstr(broken.output, "\"expected-visible\""));
    house_write((uint32_t)_i, HOUSE_SOUND);
    ck_assert_int_eq(VERIFY("--samples", "0", "--cameras", "shown.json").status, 0);
    cJSON_Delete(report);
}
END_TEST

START_TEST(the_number_of_threads_changes_nothing) {
    house_write(4, HOUSE_SLIPPED_PORTAL);
    setenv("OMP_NUM_THREADS", "1", 1);
    char *alone = strdup(VERIFY("--samples", "300").output);
    setenv("OMP_NUM_THREADS", "3", 1);
    ck_assert_str_eq(VERIFY("--samples", "300").output, alone);
    ck_assert_str_ne(VERIFY("--samples", "300", "--seed", "1").output, alone);
    free(alone);
}
END_TEST

START_TEST(without_walls_only_expectations_are_checked) {
    static const char *const objects[] = {"\"box\": {\"min\": [1, 0, 1], \"max\": [2, 1, 2]}",
                                          "\"mesh\": {\"file\": \"prop.obj\"}"};
    char level[512];
    snprintf(level, sizeof level,
             "{\"oriel\": 1, \"cells\": [{\"box\": {\"min\": [0, 0, 0], \"max\": [4, 3, 4]}},"
             "{\"box\": {\"min\": [4, 0, 0], \"max\": [8, 3, 4]}}], \"objects\": [{%s}]}",
             objects[_i]);
    write_text("house.json", level);
    write_text("prop.obj", "v 1 0 1\nv 1 0 2\nv 1 1 1\nf 1 2 3\n");
    cJSON *report = answer_of(VERIFY("--seed", "1"), 0);
    ck_assert_double_eq(number_at(report, "rays"), 0);
    ck_assert_ptr_nonnull(text_at(report, "skipped"));
    cJSON_Delete(report);
}
END_TEST

START_TEST(saved_cameras_stand_in_every_cell) {
    house_write(2, HOUSE_SOUND);
    ck_assert_int_eq(VERIFY("--samples", "40", "--standing", "--save-cameras", "tour.json").status,
                     0);
    oriel_loaded loaded;
    ck_assert(oriel_load(&loaded, "house.json", nullptr) &&
              oriel_load_cameras(&loaded, "tour.json"));
    ck_assert_uint_eq(loaded.cameras.count, 40);
    uint32_t cells = 0;
    for (uint32_t i = 0; i < loaded.cameras.count; i++) {
        const oriel_look *look = &loaded.cameras.items[i].look;
        const float eye[3] = {(float)look->eye[0], (float)look->eye[1], (float)look->eye[2]};
        cells |= 1U << oriel_level_cell_at(loaded.level, eye, ORIEL_NONE);
        ck_assert_msg(look->eye[1] == 1.6 || look->eye[1] == 2.4, "on the floor or on a crate");
        ck_assert_double_eq(look->target[1], look->eye[1]);
    }
    ck_assert_uint_eq(cells, 0xF);
    oriel_unload(&loaded);
}
END_TEST

/* With _i set, one triangle of a wall is turned over. Cameras inside crates must not count. */
START_TEST(the_back_of_a_one_sided_face_is_a_leak) {
    house_write((uint32_t)_i / 2, HOUSE_SOUND);
    oriel_loaded loaded;
    ck_assert(oriel_load(&loaded, "house.json", nullptr));
    oriel_model *model = loaded.model;
    for (uint32_t i = 0; i < model->materials.count; i++) {
        model->materials.items[i].one_sided = true;
    }
    uint32_t *corners =
        model->triangles.items[model->objects.items[0].element.shape.mesh.first_triangle].corners;
    const uint32_t first = corners[0];
    corners[0] = corners[_i % 2];
    corners[_i % 2] = first;
    oriel_site site = oriel_site_open(&loaded.arena, model, loaded.level, 0);
    const oriel_verdict verdict = oriel_verify(
        &loaded.arena, &site,
        oriel_spread_cameras(&loaded.arena, &site, (oriel_spread){.count = 600}), 64, 0);
    ck_assert_uint_eq(verdict.errors, 0);
    ck_assert_uint_eq(verdict.findings.count, (uint32_t)_i % 2);
    if (_i % 2) {
        ck_assert_str_eq(verdict.findings.items[0].diagnostic.id, "back-face-leak");
        ck_assert_str_eq(verdict.findings.items[0].diagnostic.element, "walls0");
    }
    oriel_site_close(&site);
    oriel_unload(&loaded);
}
END_TEST

START_TEST(bad_numbers_are_wrong_calls) {
    ck_assert_int_eq(VERIFY("--samples", "many").status, 2);
    ck_assert_int_eq(VERIFY("--samples", "-1").status, 2);
    ck_assert_int_eq(VERIFY("--rays", "0").status, 2);
    ck_assert_int_eq(VERIFY("--tolerance", "nan").status, 2);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, scratch_enter, scratch_leave);
    tcase_add_loop_test(tests, a_sound_house_passes, 0, SEEDS * HOUSE_FIRST_MISTAKE);
    tcase_add_loop_test(tests, each_mistake_is_named_with_its_place, 0, SEEDS * MISTAKES);
    tcase_add_loop_test(tests, the_camera_of_a_miss_fails_until_the_level_is_mended, 0, SEEDS);
    tcase_add_test(tests, the_number_of_threads_changes_nothing);
    tcase_add_loop_test(tests, without_walls_only_expectations_are_checked, 0, 2);
    tcase_add_test(tests, saved_cameras_stand_in_every_cell);
    tcase_add_loop_test(tests, the_back_of_a_one_sided_face_is_a_leak, 0, 4);
    tcase_add_test(tests, bad_numbers_are_wrong_calls);
}
