#include "bench/clock.h"
#include "bench/crowd.h"
#include "bench/plain.h"
#include "bench/race.h"
#include "bench/settings.h"
#include "bench/table.h"

#include <pthread.h>

constexpr int CAMERAS = 100;
constexpr int THREAD_TRIALS = 100;
constexpr int THREAD_PASSES = 200;
constexpr double least_busy_share = 0.9;

/* 10,000 objects. */
static const bench_building house = {
    .seed = 301, .side = 20, .floors = 1, .open_share = 0.75, .objects = 25};

static uint32_t keep_plainly(void *context, uint32_t camera) {
    bench_crowd *crowd = context;
    return bench_plain_keep(&crowd->frusta[camera], crowd->boxes, crowd->count, crowd->kept);
}

typedef struct copier {
    const bench_crowd *crowd;
    oriel_box *flat;
} copier;

/* One camera throughout, as in the frames of a game, which lets the processor learn the branches.
 */
static uint32_t copy_and_test(void *context, [[maybe_unused]] uint32_t repeat) {
    const copier *self = context;
    const bench_crowd *crowd = self->crowd;
    return bench_plain_copy_and_test(crowd->frusta, crowd->boxes, crowd->count, self->flat);
}

static void compare_batches(const char *name, bench_world *world, const bench_settings *settings) {
    bench_crowd crowd = bench_crowd_of(world);
    bench_runner runners[] = {{bench_crowd_keep, &crowd, .jobs = world->camera_count},
                              {keep_plainly, &crowd, .jobs = world->camera_count}};
    bench_race(runners, 2, settings->seconds);
    bench_require(fabs(runners[0].found - runners[1].found) < 1, "cglm keeps other boxes");
    bench_row_of_times(name, "A loop over `glm_aabb_frustum`", runners[0].mean_ns,
                       runners[1].mean_ns);
}

static void compare_moves(const char *name, bench_world *world, const bench_settings *settings) {
    bench_crowd crowd = bench_crowd_of(world);
    copier plain = {&crowd, ORIEL_NEW(&world->loaded.arena, oriel_box, crowd.count)};
    bench_runner runner = {copy_and_test, &plain, .jobs = world->camera_count};
    bench_race(&runner, 1, settings->seconds);
    bench_row_of_times(name, "Copying their boxes, and that loop",
                       bench_crowd_move_ns(&crowd, settings->seconds), runner.mean_ns);
}

typedef struct shift {
    const bench_world *world;
    uint32_t passes;
} shift;

static void *work_shift(void *context) {
    const shift *self = context;
    const bench_world *world = self->world;
    oriel_query *query = oriel_query_create(world->scene);
    bench_require(query != nullptr, "a query could not be made");
    for (uint32_t i = 0; i < self->passes * world->camera_count; i++) {
        bench_cull(query, &world->cameras[i % world->camera_count]);
    }
    oriel_query_destroy(query);
    return nullptr;
}

/* By the wall clock, for each query. NaN if other programs kept a thread from its core. */
static double time_threads(shift *each, int count) {
    pthread_t threads[2];
    const double start = bench_wall_ns();
    const double cpu_start = bench_read_clock(CLOCK_PROCESS_CPUTIME_ID);
    for (int i = 0; i < count; i++) {
        bench_require(pthread_create(&threads[i], nullptr, work_shift, each) == 0,
                      "no thread could be started");
    }
    for (int i = 0; i < count; i++) {
        pthread_join(threads[i], nullptr);
    }
    const double busy = bench_read_clock(CLOCK_PROCESS_CPUTIME_ID) - cpu_start;
    const double elapsed = bench_wall_ns() - start;
    const double queries = (double)count * each->passes * each->world->camera_count;
    return busy < least_busy_share * count * elapsed ? NAN : elapsed / queries;
}

static void compare_threads(const char *name, bench_world *world, const bench_settings *settings) {
    shift each = {world, settings->quick ? 1 : THREAD_PASSES};
    double best[2] = {NAN, NAN};
    for (int trial = 0; trial < 2 * THREAD_TRIALS; trial++) {
        best[trial % 2] = fmin(best[trial % 2], time_threads(&each, 1 + trial % 2));
    }
    bench_row_of_times(name, "One thread", best[1], best[0]);
}

void bench_baselines(const bench_settings *settings) {
    static const struct {
        const char *name;
        void (*compare)(const char *name, bench_world *world, const bench_settings *settings);
    } rows[] = {
        {"Cull a batch of 10,000 boxes", compare_batches},
        {"Move 10,000 objects", compare_moves},
        {"Two threads on one scene, for each query", compare_threads},
    };
    bench_recipe recipe = {.building = house, .cameras = CAMERAS};
    recipe.building.side = settings->quick ? BENCH_QUICK_SIDE : house.side;
    bench_table_begin("baselines", "Job | Baseline | Oriel's time | Its time | Speed-up");
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        if (bench_wanted(settings, rows[i].name)) {
            bench_world world;
            bench_world_open(&world, &recipe);
            rows[i].compare(rows[i].name, &world, settings);
            bench_world_close(&world);
        }
    }
    bench_table_end();
}
