/* Portals that transform, as an engine and its tools see them. */
#include "query/stage.h"
#include "support/suite.h"

enum { ARCH, PANE };
enum { HALL, VAULT };
enum { CAMERA_IN, CAMERA_BACK, CAMERA_SHUT, CAMERA_PANE };

static stage site;

static void open_site() {
    stage_open_case(&site, "teleporter");
}

static void close_site() {
    stage_close(&site);
}

static const oriel_result *look(uint32_t index) {
    const oriel_camera camera = stage_camera(&site, index);
    return oriel_cull(site.query, &camera);
}

static void assert_takes(const float matrix[16], const float from[3], const float to[3]) {
    for (int row = 0; row < 3; row++) {
        const float at = matrix[row] * from[0] + matrix[4 + row] * from[1] +
                         matrix[8 + row] * from[2] + matrix[12 + row];
        ck_assert_float_eq_tol(at, to[row], 1e-4F);
    }
}

START_TEST(a_teleporters_view_says_how_to_draw_it) {
    const oriel_view *view = look(CAMERA_IN)->views + 1;
    ck_assert(view->portal == ARCH && view->mirror == ORIEL_NONE && !view->end && !view->flipped);
    ck_assert(view->cell_count == 1 && view->cells[0] == VAULT && view->outline_count == 4);
    /* Heading east, south is to the right. Heading south, west is. */
    assert_takes(view->matrix, (float[]){54, 2, 8}, (float[]){18, 2, 6});
    ck_assert_float_eq_tol(view->clip_plane.normal[2], -1, 1e-6F);
    ck_assert_float_eq_tol(view->clip_plane.offset, 0, 1e-5F);

    const oriel_result *back = look(CAMERA_BACK);
    ck_assert_uint_eq(back->views[0].portal, ORIEL_NONE);
    ck_assert(back->views[1].portal == ARCH && back->views[1].end == 1);
    assert_takes(back->views[1].matrix, (float[]){8, 2, 6}, (float[]){54, 2, -2});
}
END_TEST

START_TEST(what_is_beyond_a_pane_looks_nearer) {
    const oriel_result *result = look(CAMERA_PANE);
    ck_assert(result->view_count == 2 && !result->flags && result->views[1].portal == PANE);
    assert_takes(result->views[1].matrix, (float[]){52, 1, 18}, (float[]){52, 1, 16});
}
END_TEST

START_TEST(shut_it_is_opaque_and_with_mirrors_off_it_is_not_there) {
    oriel_scene_set_portal_open(site.scene, PANE, false);
    const oriel_result *result = look(CAMERA_PANE);
    ck_assert(result->view_count == 1 && !stage_lists(&site, result->views, "fish"));
    oriel_camera camera = stage_camera(&site, CAMERA_PANE);
    camera.options &= ~(uint32_t)ORIEL_USE_MIRRORS;
    ck_assert(stage_lists(&site, oriel_cull(site.query, &camera)->views, "fish"));
}
END_TEST

START_TEST(the_level_tells_where_it_leads) {
    oriel_portal_info info;
    ck_assert(oriel_level_portal(site.level, ARCH, &info) && info.transforms);
    ck_assert(info.cells[0] == HALL && info.cells[1] == VAULT && info.plane.normal[0] == 1);
    assert_takes(info.transform, (float[]){11, 2, 6}, (float[]){54, 2, 1});
    oriel_piece face;
    ck_assert_uint_eq(oriel_level_faces(site.level, ARCH, 1, &face, 1), 1);
    ck_assert_float_eq_tol(face.corners[0][2], 0, 1e-5F);
    ck_assert_uint_eq(oriel_level_faces(site.level, ARCH, 2, nullptr, 0), 0);
    ck_assert_uint_eq(oriel_level_faces(site.level, ORIEL_NONE, 0, nullptr, 0), 0);
}
END_TEST

typedef struct {
    oriel_beam_step beam;
    oriel_portal_step portal;
} heard;

static void hear_beam(void *context, const oriel_beam_step *step) {
    if (step->cause == ORIEL_BEAM_TRANSFORM) {
        ((heard *)context)->beam = *step;
    }
}

static void hear_portal(void *context, const oriel_portal_step *step) {
    if (step->beam == 0) {
        ((heard *)context)->portal = *step;
    }
}

START_TEST(the_listener_hears_of_it) {
    heard last = {};
    oriel_query_listen(
        site.query, &(oriel_listener){.beam = hear_beam, .portal = hear_portal, .context = &last});
    look(CAMERA_IN);
    ck_assert(last.beam.view == 1 && last.beam.element == ARCH && last.beam.cell == VAULT);
    ck_assert(last.portal.cell == VAULT && last.portal.outcome == ORIEL_PORTAL_PASSED);
    oriel_scene_set_portal_open(site.scene, ARCH, false);
    look(CAMERA_IN);
    ck_assert_int_eq(last.portal.outcome, ORIEL_PORTAL_CLOSED);
}
END_TEST

START_TEST(lights_at_the_far_end_count_while_it_is_open) {
    const oriel_light lamp = {.position = {55, 2, 7}, .radius = 3};
    ck_assert_int_eq(oriel_scene_add_light(site.scene, &lamp, 0, nullptr, nullptr), ORIEL_OK);
    look(CAMERA_IN);
    ck_assert_uint_eq(oriel_cull_lights(site.query)->light_count, 1);
    oriel_scene_set_portal_open(site.scene, ARCH, false);
    look(CAMERA_IN);
    ck_assert_uint_eq(oriel_cull_lights(site.query)->light_count, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, open_site, close_site);
    tcase_add_test(tests, a_teleporters_view_says_how_to_draw_it);
    tcase_add_test(tests, what_is_beyond_a_pane_looks_nearer);
    tcase_add_test(tests, shut_it_is_opaque_and_with_mirrors_off_it_is_not_there);
    tcase_add_test(tests, the_level_tells_where_it_leads);
    tcase_add_test(tests, the_listener_hears_of_it);
    tcase_add_test(tests, lights_at_the_far_end_count_while_it_is_open);
}
