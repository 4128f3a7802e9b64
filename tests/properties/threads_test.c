/* Queries on many threads share one scene, and each gets the answers that a lone thread gets. */
#include "properties/tour.h"
#include "support/suite.h"

#include <pthread.h>

constexpr int SEEDS = 3;
constexpr int THREADS = 8;
constexpr int CAMERAS = 24;
constexpr int LIGHTS = 5;
constexpr int MOVERS = 40;

typedef struct {
    const oriel_scene *scene;
    const oriel_camera *cameras;
    uint32_t first; /* the camera that it starts from */
    uint64_t digests[CAMERAS];
    uint32_t light_count;
} worker;

static uint64_t mix(uint64_t sum, const uint32_t *list, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        sum = sum * 31 + list[i] + 1;
    }
    return sum * 37;
}

/* A number that depends on every list of a cull and its lights. Every third is for two cameras. */
static uint64_t digest(worker *job, oriel_query *query, uint32_t camera) {
    const oriel_result *result =
        oriel_cull_together(query, job->cameras + camera, 1 + !(camera % 3));
    const oriel_lighting *lighting = oriel_cull_lights(query);
    uint64_t sum = mix(0, (uint32_t[]){result->status, result->flags, lighting->status}, 3);
    for (const oriel_view *v = result->views; v < result->views + result->view_count; v++) {
        sum = mix(mix(sum, v->objects, v->object_count), v->cells, v->cell_count);
    }
    for (uint32_t i = 0; i < lighting->light_count; i++) {
        const oriel_lit *lit = lighting->lights + i;
        sum = mix(mix(sum, &lit->light, 1), lit->objects, lit->object_count);
        sum = mix(mix(sum, lit->cells, lit->cell_count), lit->casters, lit->caster_count);
    }
    job->light_count += lighting->light_count;
    return sum;
}

static void *work(void *context) {
    worker *job = context;
    oriel_query *query = oriel_query_create(job->scene);
    for (uint32_t i = 0; query && i < CAMERAS; i++) {
        const uint32_t camera = (job->first + i) % CAMERAS;
        job->digests[camera] = digest(job, query, camera);
    }
    oriel_query_destroy(query);
    return nullptr;
}

static void add_things(tour *s) {
    const world *w = s->world;
    for (int i = 0; i < LIGHTS + MOVERS; i++) {
        const extent space = random_space(w, &s->random)->extent;
        const vec at = world_to_level(w, random_point(&s->random, space.low, space.high));
        oriel_light light = {.radius = i ? (float)(8 * w->scale) : 0, .direction = {0, i ? 0 : -1}};
        oriel_box box;
        for (int axis = 0; axis < 3; axis++) {
            box.min[axis] = (float)at.at[axis];
            box.max[axis] = (float)(at.at[axis] + w->scale);
            light.position[axis] = i ? box.min[axis] : 0;
        }
        ck_assert_int_eq(i < LIGHTS
                             ? oriel_scene_add_light(s->scene, &light, ORIEL_NONE, nullptr, nullptr)
                             : oriel_scene_add_object(s->scene, &box, ORIEL_NONE, nullptr, nullptr),
                         ORIEL_OK);
    }
}

START_TEST(eight_threads_answer_as_one_does) {
    tour *s = tour_open(1 + (uint32_t)_i);
    ck_assert_ptr_nonnull(s);
    add_things(s);
    oriel_camera cameras[CAMERAS];
    for (int i = 0; i < CAMERAS; i++) {
        lens_generate(s->world, &s->random, &s->trial);
        cameras[i] = trial_prepare(&s->trial, s->scene);
    }
    worker alone = {.scene = s->scene, .cameras = cameras};
    work(&alone);
    ck_assert_uint_gt(alone.light_count, CAMERAS);

    worker workers[THREADS];
    pthread_t threads[THREADS];
    for (uint32_t i = 0; i < THREADS; i++) {
        workers[i] =
            (worker){.scene = s->scene, .cameras = cameras, .first = i * CAMERAS / THREADS};
        ck_assert_int_eq(pthread_create(&threads[i], nullptr, work, &workers[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        ck_assert_int_eq(pthread_join(threads[i], nullptr), 0);
        ck_assert_mem_eq(workers[i].digests, alone.digests, sizeof alone.digests);
    }
    tour_close(s);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, eight_threads_answer_as_one_does, 0, SEEDS);
}
