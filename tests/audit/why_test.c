#include "audit/answers.h"
#include "audit/elements.h"
#include "audit/ray.h"
#include "audit/why/why.h"
#include "formats/load.h"
#include "support/random.h"
#include "support/suite.h"

#include <string.h>

#define ARCH "{\"cell\":\"hall\"},{\"portal\":\"arch\"},{\"cell\":\"middle\"}"

static const struct {
    const char *object;
    const char *cause;
    const char *key;
    const char *value;
} answers[] = {
    {"seen", "visible", "chain", "[" ARCH "]"},
    {"objects[0]", "visible", "cells", "[\"middle\"]"},
    {"always", "always-visible", "visible", "true"},
    {"loose", "frustum-only", "visible", "true"},
    {"above", "outside-frustum", "side", "\"above\""},
    {"reflected", "outside-frustum", "reflections",
     "[[{\"cell\":\"hall\"},{\"mirror\":\"glass\"},{\"cell\":\"hall\"}]]"},
    {"one door", "closed-door", "culprits", "[{\"portal\":\"gate\"}]"},
    {"two doors", "closed-door", "culprits", "[{\"portal\":\"outer\"},{\"portal\":\"inner\"}]"},
    {"door and post", "closed-door", "culprits",
     "[{\"portal\":\"gate\"},{\"antiportal\":\"post\"}]"},
    {"edge", "portal-edge", "visible", "false"},
    {"edge of a shut door", "portal-edge", "culprits", "[{\"portal\":\"gate\"}]"},
    {"one antiportal", "antiportal", "culprits", "[{\"antiportal\":\"low\"}]"},
    {"two antiportals", "antiportal", "culprits",
     "[{\"antiportal\":\"low\"},{\"antiportal\":\"high\"}]"},
    {"one way", "one-way", "culprits", "[{\"portal\":\"spy\"}]"},
    {"one way only", "one-way", "culprits", "[{\"portal\":\"chute\"}]"},
    {"own layer", "layers", "culprits", "[]"},
    {"portal's layer", "layers", "culprits", "[{\"portal\":\"staff\"}]"},
    {"no path", "no-path", "chain", "[]"},
};

static const char *in_source(const char *name) {
    static char path[4096];
    snprintf(path, sizeof path, "%s/%s", getenv("ORIEL_SOURCE"), name);
    return path;
}

START_TEST(each_cause_is_told_apart) {
    cJSON *answer = answer_of(
        RUN_ORIEL("why", in_source("tests/audit/causes.json"), answers[_i].object, "--json"), 0);
    ck_assert_str_eq(text_at(answer, "cause"), answers[_i].cause);
    assert_json(item_at(answer, answers[_i].key), answers[_i].value);
    cJSON_Delete(answer);
}
END_TEST

START_TEST(a_wrong_name_gets_the_nearest) {
    const char *level = in_source("tests/audit/causes.json");
    const program_result result = RUN_ORIEL("why", level, "lose");
    ck_assert_int_eq(result.status, 1);
    ck_assert_ptr_nonnull(strstr(result.errors, "'loose'"));
    ck_assert_int_eq(RUN_ORIEL("why", level).status, 2);
}
END_TEST

typedef struct gallery {
    oriel_loaded loaded;
    oriel_scene *scene;
    oriel_query *query;
    oriel_camera camera;
} gallery;

static bool has(const oriel_view *view, uint32_t object) {
    bool listed = false;
    for (uint32_t i = 0; i < view->object_count; i++) {
        listed |= view->objects[i] == object;
    }
    return listed;
}

static bool lists(const gallery *job, uint32_t object) {
    return has(oriel_cull(job->query, &job->camera)->views, object);
}

static void place_culprit(const gallery *job, oriel_why_element culprit, bool in_the_way) {
    if (culprit.kind == ORIEL_PORTAL) {
        oriel_scene_set_portal_open(job->scene, culprit.index, !in_the_way);
    } else if (culprit.kind == ORIEL_ANTIPORTAL) {
        oriel_scene_set_antiportal_enabled(job->scene, culprit.index, in_the_way);
    }
}

/* With only the culprits in the way it is hidden, and taking any one away shows it. */
static void check_antiportals(const gallery *job, const oriel_why *why) {
    const uint32_t count = oriel_level_count(job->loaded.level, ORIEL_ANTIPORTAL);
    for (uint32_t spared = 0; spared <= why->culprits.count; spared++) {
        for (uint32_t i = 0; i < count; i++) {
            oriel_scene_set_antiportal_enabled(job->scene, i, false);
        }
        for (uint32_t i = 0; i < why->culprits.count; i++) {
            place_culprit(job, why->culprits.items[i], i != spared);
        }
        ck_assert(lists(job, why->object) == (spared < why->culprits.count));
    }
    for (uint32_t i = 0; i < count; i++) {
        oriel_scene_set_antiportal_enabled(job->scene, i, true);
    }
}

/* Opening all the doors shows it, and leaving any one shut does not. */
static void check_doors(const gallery *job, const oriel_why *why) {
    for (uint32_t kept = 0; kept <= why->culprits.count; kept++) {
        for (uint32_t i = 0; i < why->culprits.count; i++) {
            place_culprit(job, why->culprits.items[i], i == kept);
        }
        ck_assert(lists(job, why->object) == (kept == why->culprits.count));
    }
    for (uint32_t i = 0; i < why->culprits.count; i++) {
        place_culprit(job, why->culprits.items[i], true);
    }
}

static bool blames_a_face(const gallery *job, const oriel_why *why) {
    bool face = false;
    for (uint32_t i = 0; i < why->culprits.count; i++) {
        oriel_portal_info portal;
        face =
            face || (why->culprits.items[i].kind == ORIEL_PORTAL &&
                     oriel_level_portal(job->loaded.level, why->culprits.items[i].index, &portal) &&
                     portal.transforms);
    }
    return face;
}

/* A portal that transforms either stands in the way, or would show the object in a view of its own.
 */
static void check_face(gallery *job, const oriel_why *why) {
    bool shown = false;
    const oriel_camera camera = job->camera;
    if (why->cause == ORIEL_WHY_CLOSED_DOOR) {
        for (uint32_t i = 0; i < why->culprits.count; i++) {
            place_culprit(job, why->culprits.items[i], false);
        }
        const oriel_result *result = oriel_cull(job->query, &camera);
        for (const oriel_view *view = result->views + 1; view < result->views + result->view_count;
             view++) {
            shown = shown || has(view, why->object);
        }
    }
    job->camera.options = 0;
    ck_assert(shown || lists(job, why->object));
    job->camera = camera;
    for (uint32_t i = 0; i < why->culprits.count && why->cause == ORIEL_WHY_CLOSED_DOOR; i++) {
        place_culprit(job, why->culprits.items[i], true);
    }
}

static oriel_why_cause check_answer(gallery *job, uint32_t object) {
    oriel_arena arena = {};
    const oriel_why why =
        oriel_why_ask(&arena, job->loaded.level, job->scene, &job->camera, object);
    ck_assert(why.listed == lists(job, object));
    ck_assert_uint_gt(oriel_why_lines(&arena, job->loaded.level, &why).count, 0);
    if (blames_a_face(job, &why)) {
        check_face(job, &why);
        oriel_arena_clear(&arena);
        return why.cause;
    }
    job->camera.mode = ORIEL_MODE_FRUSTUM;
    ck_assert(why.listed || lists(job, object) || why.cause == ORIEL_WHY_OUTSIDE_FRUSTUM);
    job->camera.mode = ORIEL_MODE_PORTALS;
    oriel_ray ray;
    const oriel_bounds bounds = oriel_element_bounds(job->loaded.level, ORIEL_OBJECT, object);
    ck_assert(why.cause != ORIEL_WHY_OUTSIDE_FRUSTUM ||
              !oriel_ray_toward(&job->camera, oriel_bounds_center(bounds), &ray));
    ck_assert_msg((why.culprits.count > 0) ==
                      (why.cause > ORIEL_WHY_OUTSIDE_FRUSTUM && why.cause != ORIEL_WHY_NO_PATH),
                  "%s", oriel_why_lines(&arena, job->loaded.level, &why).items[0]);
    if (why.cause == ORIEL_WHY_ANTIPORTAL) {
        check_antiportals(job, &why);
    } else if (why.cause == ORIEL_WHY_CLOSED_DOOR &&
               why.culprits.items[why.culprits.count - 1].kind == ORIEL_PORTAL) {
        check_doors(job, &why);
    }
    oriel_arena_clear(&arena);
    return why.cause;
}

START_TEST(taking_the_culprits_away_shows_the_object) {
    gallery job;
    ck_assert(oriel_load(&job.loaded, in_source("levels/gallery.json"), nullptr));
    const oriel_level *level = job.loaded.level;
    job.scene = oriel_scene_create(level);
    job.query = oriel_query_create(job.scene);
    random_source random = random_seed(1);
    uint32_t counts[ORIEL_WHY_NO_PATH + 1] = {};
    for (int turn = 0; turn < 150; turn++) {
        oriel_look look = {.ortho = turn % 5 ? 0 : 3};
        for (int axis = 0; axis < 3; axis++) {
            look.eye[axis] = random_between(&random, 0, (double[]){28, 3, 12}[axis]);
            look.target[axis] = random_between(&random, 0, (double[]){28, 3, 12}[axis]);
        }
        job.camera = oriel_camera_from_look(&look);
        for (uint32_t i = 0; i < oriel_level_count(level, ORIEL_PORTAL); i++) {
            oriel_scene_set_portal_open(job.scene, i, random_chance(&random, 0.6));
        }
        for (uint32_t i = 0; i < oriel_level_count(level, ORIEL_OBJECT); i++) {
            counts[check_answer(&job, i)]++;
        }
    }
    ck_assert_uint_gt(counts[ORIEL_WHY_CLOSED_DOOR], 20);
    ck_assert_uint_gt(counts[ORIEL_WHY_ANTIPORTAL], 20);
    ck_assert_uint_gt(counts[ORIEL_WHY_PORTAL_EDGE], 20);
    oriel_query_destroy(job.query);
    oriel_scene_destroy(job.scene);
    oriel_unload(&job.loaded);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, scratch_enter, scratch_leave);
    tcase_add_loop_test(tests, each_cause_is_told_apart, 0, sizeof answers / sizeof *answers);
    tcase_add_test(tests, a_wrong_name_gets_the_nearest);
    tcase_add_test(tests, taking_the_culprits_away_shows_the_object);
}
