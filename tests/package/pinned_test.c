/* A file of format version 1 still opens and gives the same answers. pin/run makes it. */
#include "support/suite.h"

#include <oriel/oriel.h>

#include <stdio.h>
#include <stdlib.h>

enum { GLOBE = 1 << 0, CRATE = 1 << 1, VASE = 1 << 2, COAT = 1 << 3, TREE = 1 << 4 };

static oriel_level *open_pinned() {
    static uint32_t words[1 << 12];
    char path[4096];
    snprintf(path, sizeof path, "%s/tests/package/pin/version-1.oriel", getenv("ORIEL_SOURCE"));
    FILE *file = fopen(path, "rb");
    ck_assert_ptr_nonnull(file);
    const size_t size = fread(words, 1, sizeof words, file);
    fclose(file);
    oriel_error error;
    oriel_level *level = oriel_level_open(words, size, nullptr, &error);
    ck_assert_msg(level, "%s; if the format was meant to change, run tests/package/pin/run",
                  error.text);
    return level;
}

static uint32_t seen(const oriel_view *view) {
    uint32_t objects = 0;
    for (uint32_t i = 0; i < view->object_count; i++) {
        objects |= 1U << view->objects[i];
    }
    return objects;
}

static const oriel_result *look(oriel_query *query, oriel_look pose) {
    const oriel_camera camera = oriel_camera_from_look(&pose);
    return oriel_cull(query, &camera);
}

START_TEST(it_gives_the_answers_of_its_source) {
    oriel_level *level = open_pinned();
    ck_assert_uint_eq(oriel_level_describe(level).format_version, 1);
    ck_assert_str_eq(oriel_level_describe(level).name, "Pinned");
    ck_assert_str_eq(
        oriel_level_name(level, ORIEL_CELL, oriel_level_find_id(level, ORIEL_CELL, 70)), "study");
    ck_assert_uint_eq(oriel_level_cell_at(level, (float[]){11, 1, 8}, ORIEL_NONE), 1);
    ck_assert_uint_eq(oriel_level_cell_at(level, (float[]){8, 1, 8}, ORIEL_NONE), 2);

    oriel_scene *scene = oriel_scene_create(level);
    oriel_query *query = oriel_query_create(scene);
    const oriel_look east = {.eye = {1, 1.6, 3}, .target = {9, 1.2, 3}};
    const oriel_result *result = look(query, east);
    ck_assert_uint_eq(result->view_count, 2);
    ck_assert_uint_eq(seen(&result->views[0]), GLOBE);
    ck_assert_uint_eq(seen(&result->views[1]), GLOBE | COAT);
    ck_assert_uint_eq(oriel_cull_lights(query)->light_count, 2);
    oriel_scene_set_antiportal_enabled(scene, 0, false);
    ck_assert_uint_eq(seen(look(query, east)->views), GLOBE | VASE);

    const oriel_look north = {.eye = {2.5, 1.5, 2}, .target = {2.5, 1.5, 0}};
    ck_assert_uint_eq(seen(look(query, north)->views), 0);
    oriel_scene_set_portal_open(scene, oriel_level_find_name(level, ORIEL_PORTAL, "hatch"), true);
    ck_assert_uint_eq(seen(look(query, north)->views), TREE);
    oriel_query_destroy(query);
    oriel_scene_destroy(scene);
    oriel_level_close(level);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, it_gives_the_answers_of_its_source);
}
