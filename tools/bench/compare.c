#include "bench/ogre_trial.h"
#include "bench/scenes.h"
#include "bench/table.h"
#include "bench/textbook.h"

enum { BEST, AVX2, NARROW, BOXES_ONLY, TEXTBOOK, OGRE, CONTENDERS };

/* No view may take longer than this plus so many times the test of everything, one by one. */
constexpr double allowance_ns = 1000;
constexpr double allowance_factor = 5;

typedef struct score {
    double mean_ns, p99_ns, objects; /* NaN for one that did not run */
} score;

typedef struct outcome {
    const char *name;
    score of[CONTENDERS];
    double slowest_ns; /* the view that comes nearest to its allowance */
    double allowed_ns;
} outcome;

typedef struct entrant {
    const oriel_camera *cameras;
    oriel_query *query;
    bench_textbook *book;
} entrant;

static uint32_t run_oriel(void *context, uint32_t camera) {
    const entrant *self = context;
    return bench_cull(self->query, &self->cameras[camera]);
}

static uint32_t run_textbook(void *context, uint32_t camera) {
    const entrant *self = context;
    bench_textbook_cull(self->book, &self->cameras[camera]);
    return self->book->object_count;
}

static uint32_t run_everything(void *context, [[maybe_unused]] uint32_t repeat) {
    const entrant *self = context;
    return bench_test_everything(self->book, self->cameras);
}

/* nullptr if the processor does not run the kernel. */
static oriel_query *query_with(const bench_world *world, oriel_kernel kernel) {
    oriel_query *query = oriel_query_create(world->scene);
    if (query && !oriel_query_set_kernel(query, kernel)) {
        oriel_query_destroy(query);
        return nullptr;
    }
    return query;
}

/* nullptr if fine bounds cull nothing in this world. */
static const oriel_camera *without_fine_bounds(bench_world *world) {
    oriel_camera *cameras = oriel_arena_copy(&world->loaded.arena, world->cameras,
                                             world->camera_count, sizeof *cameras);
    uint64_t culled = 0;
    for (uint32_t i = 0; i < world->camera_count; i++) {
        culled += oriel_cull(world->query, &cameras[i])->counters.fine_culled;
        cameras[i].options &= ~(uint32_t)ORIEL_USE_FINE_BOUNDS;
    }
    return culled > 0 ? cameras : nullptr;
}

static void find_slowest(outcome *result, const bench_runner *oriel, entrant everything) {
    const oriel_camera *cameras = everything.cameras;
    result->allowed_ns = allowance_ns;
    for (uint32_t i = 0; i < oriel->jobs; i++) {
        if (oriel->job_ns[i] >= oriel->p99_ns) {
            everything.cameras = &cameras[i];
            bench_runner runner = {run_everything, &everything, .jobs = 8};
            bench_race(&runner, 1, 0);
            const double allowed = allowance_ns + allowance_factor * runner.mean_ns;
            if (oriel->job_ns[i] / allowed > result->slowest_ns / result->allowed_ns) {
                result->slowest_ns = oriel->job_ns[i];
                result->allowed_ns = allowed;
            }
        }
    }
}

static void race_entrants(outcome *result, bench_world *world, entrant entrants[OGRE],
                          double seconds) {
    bench_runner runners[OGRE];
    int who[OGRE];
    uint32_t count = 0;
    for (int i = 0; i < OGRE; i++) {
        if (entrants[i].cameras && (entrants[i].query || entrants[i].book)) {
            who[count] = i;
            runners[count++] = (bench_runner){i == TEXTBOOK ? run_textbook : run_oriel,
                                              &entrants[i], .jobs = world->camera_count};
        }
    }
    bench_race(runners, count, seconds);
    for (uint32_t i = 0; i < count; i++) {
        if (who[i] == BEST || who[i] == TEXTBOOK) {
            bench_time_each(&world->loaded.arena, &runners[i], seconds / 2);
        }
        result->of[who[i]] = (score){runners[i].mean_ns, runners[i].p99_ns, runners[i].found};
        if (who[i] == BEST) {
            find_slowest(result, &runners[i],
                         (entrant){world->cameras, nullptr, entrants[BEST].book});
        }
    }
}

static outcome compete(const bench_recipe *recipe, const bench_settings *settings) {
    bench_world world;
    bench_world_open(&world, recipe);
    const oriel_level *level = world.loaded.level;
    const bench_graph graph = bench_graph_of(&world.loaded.arena, level);
    bench_textbook book = bench_textbook_for(&world.loaded.arena, &graph);
    /* The peers have no mirrors, and no antiportals that hide objects. */
    const bool peers = oriel_level_count(level, ORIEL_MIRROR) == 0 &&
                       (oriel_level_count(level, ORIEL_ANTIPORTAL) == 0 || recipe->partitioned);
    oriel_query *narrow = query_with(&world, ORIEL_KERNEL_SSE2);
    entrant entrants[OGRE] = {
        [BEST] = {world.cameras, world.query, &book},
        [AVX2] = {world.cameras, query_with(&world, ORIEL_KERNEL_AVX2), nullptr},
        [NARROW] = {world.cameras, narrow ? narrow : query_with(&world, ORIEL_KERNEL_PLAIN),
                    nullptr},
        [BOXES_ONLY] = {without_fine_bounds(&world), world.query, nullptr},
        [TEXTBOOK] = {peers ? world.cameras : nullptr, nullptr, &book},
    };
    outcome result = {.name = recipe->name};
    for (int i = 0; i < CONTENDERS; i++) {
        result.of[i] = (score){NAN, NAN, NAN};
    }
    race_entrants(&result, &world, entrants, settings->seconds);
    if (book.gave_up) {
        result.of[TEXTBOOK] = (score){NAN, NAN, NAN};
    }
    bench_runner ogre;
    if (peers && settings->ogre && bench_ogre_trial(&world, &graph, settings->seconds, &ogre)) {
        result.of[OGRE] = (score){ogre.mean_ns, ogre.p99_ns, ogre.found};
    }
    oriel_query_destroy(entrants[AVX2].query);
    oriel_query_destroy(entrants[NARROW].query);
    bench_world_close(&world);
    return result;
}

static void print_times(const outcome *result) {
    static const int shown[] = {BEST, TEXTBOOK, OGRE};
    bench_row(result->name);
    for (int i = 0; i < 3; i++) {
        bench_cell_time(result->of[shown[i]].mean_ns);
        bench_cell_time(result->of[shown[i]].p99_ns);
        bench_cell_number(result->of[shown[i]].objects);
    }
    bench_row_end();
}

static void print_speed_ups(const outcome *results, uint32_t count) {
    constexpr int COLUMNS = 6;
    double logs[COLUMNS] = {};
    double rows[COLUMNS] = {};
    bench_table_begin("speed-ups", "Scene | Over the textbook | with AVX2 | without AVX2 | "
                                   "99th percentile | Objects returned | Over Ogre");
    for (uint32_t row = 0; row < count; row++) {
        const score *of = results[row].of;
        const double ratios[COLUMNS] = {
            of[TEXTBOOK].mean_ns / of[BEST].mean_ns,   of[TEXTBOOK].mean_ns / of[AVX2].mean_ns,
            of[TEXTBOOK].mean_ns / of[NARROW].mean_ns, of[TEXTBOOK].p99_ns / of[BEST].p99_ns,
            of[BEST].objects / of[TEXTBOOK].objects,   of[OGRE].mean_ns / of[BEST].mean_ns,
        };
        if (isnan(ratios[0])) {
            continue;
        }
        bench_row(results[row].name);
        for (int i = 0; i < COLUMNS; i++) {
            bench_cell_ratio(ratios[i]);
            logs[i] += isnan(ratios[i]) ? 0 : log(ratios[i]);
            rows[i] += !isnan(ratios[i]);
        }
        bench_row_end();
    }
    bench_row("**Geometric mean**");
    for (int i = 0; i < COLUMNS; i++) {
        bench_cell_ratio(exp(logs[i] / rows[i]));
    }
    bench_row_end();
    bench_table_end();
}

static void print_slowest(const outcome *results, uint32_t count) {
    bench_table_begin("slowest", "Scene | Slowest view | Allowance | Share used");
    for (const outcome *result = results; result < results + count; result++) {
        bench_row(result->name);
        bench_cell_time(result->slowest_ns);
        bench_cell_time(result->allowed_ns);
        bench_cell_number(result->slowest_ns / result->allowed_ns);
        bench_row_end();
    }
    bench_table_end();
}

static void print_fine_bounds(const outcome *results, uint32_t count) {
    bench_table_begin("fine-bounds", "Scene | Time, against boxes alone | Objects returned | "
                                     "Boxes alone, over the textbook");
    for (const outcome *result = results; result < results + count; result++) {
        const score *of = result->of;
        if (!isnan(of[BOXES_ONLY].mean_ns)) {
            bench_row(result->name);
            bench_cell_ratio(of[BEST].mean_ns / of[BOXES_ONLY].mean_ns);
            bench_cell_ratio(of[BEST].objects / of[BOXES_ONLY].objects);
            bench_cell_ratio(of[TEXTBOOK].mean_ns / of[BOXES_ONLY].mean_ns);
            bench_row_end();
        }
    }
    bench_table_end();
}

void bench_compare(const bench_settings *settings) {
    oriel_arena arena = {};
    const bench_recipes scenes = bench_scenes(&arena, settings);
    if (scenes.count > 0) {
        outcome *results = ORIEL_NEW(&arena, outcome, scenes.count);
        bench_table_begin("times", "Scene | Oriel | 99% | objects | Textbook | 99% | objects | "
                                   "Ogre | 99% | objects");
        for (uint32_t i = 0; i < scenes.count; i++) {
            results[i] = compete(&scenes.items[i], settings);
            print_times(&results[i]);
        }
        bench_table_end();
        print_speed_ups(results, scenes.count);
        print_slowest(results, scenes.count);
        print_fine_bounds(results, scenes.count);
    }
    oriel_arena_clear(&arena);
}
