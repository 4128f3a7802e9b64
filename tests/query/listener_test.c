#include "query/stage.h"
#include "support/suite.h"

#include <math.h>

constexpr int MOST = 64;

typedef struct {
    oriel_beam_step beams[MOST];
    float window_x[MOST]; /* of each beam's first corner */
    uint32_t beam_count;
    uint32_t outcomes[MOST]; /* a bit for each that a portal had */
    uint32_t object_beams[MOST];
    uint32_t object_count;
    uint32_t shadow_count;
} record;

static void on_beam(void *context, const oriel_beam_step *step) {
    record *steps = context;
    ck_assert_uint_eq(step->beam, steps->beam_count);
    ck_assert(step->parent == ORIEL_NONE || step->parent < step->beam);
    ck_assert_uint_ge(step->window_count, 3);
    steps->window_x[step->beam] = step->window[0][0];
    steps->beams[steps->beam_count++] = *step;
}

static void on_portal(void *context, const oriel_portal_step *step) {
    ((record *)context)->outcomes[step->portal] |= 1U << step->outcome;
}

static void on_shadow(void *context, const oriel_shadow_step *step) {
    record *steps = context;
    ck_assert(steps->beams[step->beam].split && step->kind == ORIEL_ANTIPORTAL);
    for (const oriel_plane *plane = step->planes; plane < step->planes + step->plane_count;
         plane++) {
        ck_assert_float_lt(plane->normal[0] * 15 + plane->normal[1] * 1.5F + plane->normal[2] * 5 +
                               plane->offset,
                           0);
    }
    steps->shadow_count++;
}

static void on_object(void *context, uint32_t beam, uint32_t object) {
    record *steps = context;
    steps->object_beams[object] = beam;
    steps->object_count++;
}

static const oriel_result *listen_to(stage *stage, uint32_t index, record *steps) {
    *steps = (record){};
    const oriel_camera camera = stage_camera(stage, index);
    oriel_query_listen(stage->query,
                       &(oriel_listener){on_beam, on_portal, on_shadow, on_object, steps});
    return oriel_cull(stage->query, &camera);
}

START_TEST(beams_chain_through_portals_to_a_shut_door) {
    stage stage;
    stage_open_case(&stage, "doors");
    oriel_scene_set_portal_open(stage.scene, 1, false);
    record steps;
    ck_assert_uint_eq(listen_to(&stage, 2, &steps)->views[0].object_count, steps.object_count);
    ck_assert_uint_eq(steps.beam_count, 2);
    ck_assert(steps.beams[1].cause == ORIEL_BEAM_PORTAL && steps.beams[1].element == 0 &&
              steps.beams[1].cell == 1);
    ck_assert_float_eq_tol(steps.window_x[1], 10, 1e-4F);
    ck_assert_uint_eq(steps.outcomes[0], 1U << ORIEL_PORTAL_PASSED | 1U << ORIEL_PORTAL_AVERTED);
    ck_assert_uint_eq(steps.outcomes[1], 1U << ORIEL_PORTAL_CLOSED);
    ck_assert_uint_eq(steps.object_beams[0], 1);
    stage_close(&stage);
}
END_TEST

START_TEST(an_antiportal_reports_its_shadow) {
    stage stage;
    stage_open_case(&stage, "antiportal-before-a-door");
    record steps;
    listen_to(&stage, 0, &steps);
    ck_assert_uint_eq(steps.shadow_count, 1);
    ck_assert_uint_eq(steps.outcomes[0], 1U << ORIEL_PORTAL_MISSED);
    ck_assert_int_eq(steps.beams[1].cause, ORIEL_BEAM_ANTIPORTAL);
    stage_close(&stage);
}
END_TEST

START_TEST(a_reflected_beam_starts_at_the_glass) {
    stage stage;
    stage_open_case(&stage, "mirror");
    record steps;
    listen_to(&stage, 0, &steps);
    ck_assert(steps.beams[1].cause == ORIEL_BEAM_MIRROR && steps.beams[1].view == 1 &&
              steps.beams[1].parent == 0);
    ck_assert_float_eq_tol(steps.beams[1].eye[0], -5, 1e-5F);
    ck_assert_float_eq_tol(steps.window_x[1], 0, 1e-3F);
    oriel_query_listen(stage.query, nullptr);
    const uint32_t heard = steps.beam_count;
    const oriel_camera camera = stage_camera(&stage, 0);
    ck_assert_uint_eq(oriel_cull(stage.query, &camera)->counters.beams, heard);
    ck_assert_uint_eq(steps.beam_count, heard);
    stage_close(&stage);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, beams_chain_through_portals_to_a_shut_door);
    tcase_add_test(tests, an_antiportal_reports_its_shadow);
    tcase_add_test(tests, a_reflected_beam_starts_at_the_glass);
}
