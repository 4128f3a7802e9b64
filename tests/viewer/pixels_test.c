/* The picture with nothing culled is the oracle for every other way of drawing it. */
#include "support/suite.h"
#include "viewer/building.h"
#include "viewer/picture.h"

#include <string.h>

constexpr int CAMERAS = 24;
constexpr int PIXELS = PICTURE_WIDTH * PICTURE_HEIGHT;
constexpr int MOST_STRAYS = PIXELS / 10'000;

static const oriel_settings CONFINEMENTS[] = {
    {0, 0}, {0, ORIEL_WANT_SCISSORS}, {ORIEL_VIEWER_MASKS, 0}, {ORIEL_VIEWER_PVS, 0}};

static oriel_session session;
static studio place;

static const uint8_t *paint(oriel_arena *arena, oriel_settings settings) {
    const oriel_settings usual = session.settings;
    session.settings = settings;
    oriel_paint_session(&place.painter, &session, PICTURE_WIDTH, PICTURE_HEIGHT);
    session.settings = usual;
    return oriel_screenshot_pixels(&place.shot, arena);
}

static bool differs(const uint8_t *a, const uint8_t *b, int pixel) {
    return memcmp(a + 3 * (size_t)pixel, b + 3 * (size_t)pixel, 3) != 0;
}

static bool alike(const uint8_t *a, const uint8_t *b) {
    int strays = 0;
    bool block = false;
    for (int i = 0; i < PIXELS; i++) {
        strays += differs(a, b, i);
        block |= i > PICTURE_WIDTH && i % PICTURE_WIDTH && differs(a, b, i) &&
                 differs(a, b, i - 1) && differs(a, b, i - PICTURE_WIDTH) &&
                 differs(a, b, i - PICTURE_WIDTH - 1);
    }
    return !block && strays <= MOST_STRAYS;
}

/* Bit i is set if confinement i changes the picture. */
static int faults() {
    oriel_arena arena = {};
    const oriel_settings usual = session.settings;
    const uint8_t *all =
        paint(&arena, (oriel_settings){usual.modes & ~(uint32_t)ORIEL_VIEWER_CULL, usual.options});
    int found = 0;
    for (int i = 0; i < (int)(sizeof CONFINEMENTS / sizeof *CONFINEMENTS); i++) {
        const oriel_settings culled = {usual.modes | CONFINEMENTS[i].modes,
                                       usual.options | CONFINEMENTS[i].options};
        found |= !alike(all, paint(&arena, culled)) << i;
    }
    oriel_arena_clear(&arena);
    return found;
}

static void check_cameras() {
    ck_assert(oriel_level_has_sets(session.stage->level));
    session.settings.modes &= ~(uint32_t)ORIEL_VIEWER_PVS;
    ck_assert(studio_open(&place, &session, PICTURE_WIDTH, PICTURE_HEIGHT));
    random_source random = random_seed(1);
    const uint32_t given = session.stage->loaded.cameras.count;
    for (uint32_t i = 0; i < CAMERAS; i++) {
        if (i < given) {
            oriel_session_go_to(&session, i);
        } else {
            wander(&session, &random);
        }
        const int found = faults();
        const oriel_look *look = &session.camera.look;
        ck_assert_msg(found == 0, "faults %d from [%g, %g, %g] toward [%g, %g, %g]", found,
                      look->eye[0], look->eye[1], look->eye[2], look->target[0], look->target[1],
                      look->target[2]);
    }
    studio_close(&place);
    oriel_session_close(&session);
}

START_TEST(culling_does_not_change_a_level) {
    static const char *const levels[] = {"levels/gallery.json", "tests/viewer/mirrors.json",
                                         "tests/viewer/glazing.json", "tests/viewer/clusters.json",
                                         "tests/viewer/teleporters.json"};
    ck_assert(oriel_session_open(&session, levels[_i], oriel_default_settings()));
    session.settings.modes |= ORIEL_VIEWER_PVS;
    ck_assert(oriel_session_refresh(&session));
    check_cameras();
}
END_TEST

START_TEST(culling_does_not_change_a_generated_building) {
    ck_assert(building_open(&session, (uint32_t)_i, 4, 12));
    check_cameras();
}
END_TEST

START_TEST(an_object_in_the_wrong_cell_is_caught) {
    ck_assert(oriel_session_open(&session, "tests/viewer/misfiled.json", oriel_default_settings()));
    ck_assert(studio_open(&place, &session, PICTURE_WIDTH, PICTURE_HEIGHT));
    oriel_session_go_to(&session, 0);
    ck_assert_int_eq(faults(), 15);
    studio_close(&place);
    oriel_session_close(&session);
}
END_TEST

#ifdef ORIEL_WITH_CLUSTERS
static GLuint triangles_drawn(oriel_settings settings) {
    oriel_arena arena = {};
    GLuint query = 0;
    GLuint count = 0;
    glGenQueries(1, &query);
    glBeginQuery(GL_PRIMITIVES_GENERATED, query);
    paint(&arena, settings);
    glEndQuery(GL_PRIMITIVES_GENERATED);
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &count);
    glDeleteQueries(1, &query);
    oriel_arena_clear(&arena);
    return count;
}

START_TEST(clusters_spare_a_third_of_a_mesh_beyond_a_door) {
    constexpr int RING_TRIANGLES = 512;
    ck_assert(oriel_session_open(&session, "tests/viewer/clusters.json", oriel_default_settings()));
    ck_assert(studio_open(&place, &session, PICTURE_WIDTH, PICTURE_HEIGHT));
    oriel_session_go_to(&session, (uint32_t)_i);
    oriel_settings whole = session.settings;
    whole.options &= ~(uint32_t)ORIEL_WANT_CLUSTERS;
    ck_assert_uint_le(triangles_drawn(session.settings) + RING_TRIANGLES / 3,
                      triangles_drawn(whole));
    studio_close(&place);
    oriel_session_close(&session);
}
END_TEST
#endif

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, enter_source_without_display, nullptr);
    tcase_add_loop_test(tests, culling_does_not_change_a_level, 0, 5);
    tcase_add_loop_test(tests, culling_does_not_change_a_generated_building, 1, 3);
#ifdef ORIEL_WITH_CLUSTERS
    tcase_add_loop_test(tests, clusters_spare_a_third_of_a_mesh_beyond_a_door, 0, 2);
#endif
    tcase_add_test(tests, an_object_in_the_wrong_cell_is_caught);
}
