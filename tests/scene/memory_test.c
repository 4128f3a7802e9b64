/* Every allocation of an engine's whole run fails in turn. The call that meets the failure must say
 * so and change nothing, and once it is repeated the run must go on as if it had not happened. */
#include "scene/rooms.h"

#include <stdlib.h>

constexpr int ADDED = 20;
constexpr int ROUNDS = 3;

static const char *const CASES[] = {"doors", "mirror", "antiportal-before-a-door",
                                    "house-and-garden"};

typedef struct {
    stage stage; /* only its level's bytes and its camera are used */
    long allocations, live, failing;
    int failures;
    oriel_level *level;
    oriel_scene *scene;
    oriel_query *query;
    uint64_t digest; /* of every answer */
} run;

static void *allocate(void *context, size_t size) {
    run *r = context;
    if (++r->allocations == r->failing) {
        return nullptr;
    }
    r->live++;
    return malloc(size);
}

static void release(void *context, void *memory) {
    ((run *)context)->live--;
    free(memory);
}

static void digest(uint64_t *sum, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        *sum = *sum * 31 + ((const unsigned char *)bytes)[i] + 1;
    }
}

/* What the scene holds, and what another query sees of it. It leaves the run's count alone. */
static uint64_t state_of(run *r) {
    const long counts[2] = {r->allocations, r->failing};
    r->failing = 0;
    uint64_t sum = 0;
    for (oriel_kind kind = ORIEL_ANTIPORTAL; kind <= ORIEL_LIGHT; kind++) {
        for (uint32_t i = 0; i < oriel_scene_count(r->scene, kind); i++) {
            oriel_box bounds = {};
            oriel_scene_bounds(r->scene, kind, i, &bounds);
            digest(&sum, &bounds, sizeof bounds);
        }
    }
    oriel_query *query = oriel_query_create(r->scene);
    const oriel_camera camera = stage_camera(&r->stage, 0);
    const oriel_result *result = oriel_cull(query, &camera);
    digest(&sum, &result->counters, sizeof result->counters);
    oriel_query_destroy(query);
    r->allocations = counts[0];
    r->failing = counts[1];
    return sum;
}

/* Whether to make the call again. */
static bool met_failure(run *r, oriel_status status) {
    if (status != ORIEL_OK && status != ORIEL_OUT_OF_MEMORY) {
        ck_abort_msg("a call failed: %s", oriel_status_text(status));
    }
    r->failures += status != ORIEL_OK;
    return status != ORIEL_OK && r->failures == 1;
}

#define INSIST(r, call)              \
    while (met_failure(r, (call))) { \
    }

#define EDIT(r, call)                                                    \
    for (const uint64_t before = state_of(r); met_failure(r, (call));) { \
        ck_assert_uint_eq(state_of(r), before);                          \
    }

static oriel_status made(const void *thing) {
    return thing ? ORIEL_OK : ORIEL_OUT_OF_MEMORY;
}

static void add_things(run *r) {
    const oriel_box slab = {{3, 0, 5}, {3.5F, 2, 7}};
    const float sail[] = {12, 0, 4, 12, 2, 4, 12, 0, 5};
    const oriel_light lamp = {.position = {9, 2, 5}, .radius = 4};
    for (uint32_t i = 0; i < ADDED; i++) {
        const oriel_box box = box_at(8 + (float)i / 8, 5);
        EDIT(r, oriel_scene_add_object(r->scene, &box, 100 + i, i ? nullptr : "first", nullptr));
    }
    EDIT(r, oriel_scene_add_antiportal_box(r->scene, &slab, nullptr, 1, "slab", nullptr));
    EDIT(r, oriel_scene_add_antiportal_polygon(r->scene, sail, 3, nullptr, 2, "sail", nullptr));
    EDIT(r, oriel_scene_add_light(r->scene, &lamp, 3, "lamp", nullptr));
}

static void move_things(run *r, float x) {
    oriel_scene *scene = r->scene;
    const oriel_box beam = {{x, 1, 5}, {x + 11, 1.2F, 5.2F}};
    const float shift[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, 0, 0, 1};
    const oriel_light lamp = {.position = {x + 8, 2, 5}, .radius = 4};
    for (uint32_t i = 0; i < oriel_scene_count(scene, ORIEL_OBJECT); i += 4) {
        EDIT(r, oriel_scene_move_object(scene, oriel_scene_handle(scene, ORIEL_OBJECT, i), &beam));
    }
    EDIT(r,
         oriel_scene_move_antiportal(scene, oriel_scene_handle(scene, ORIEL_ANTIPORTAL, 0), shift));
    EDIT(r, oriel_scene_move_light(scene, oriel_scene_handle(scene, ORIEL_LIGHT, 0), &lamp));
}

static void look(run *r) {
    oriel_camera camera = stage_camera(&r->stage, 0);
    camera.options |= ORIEL_WANT_SCISSORS;
    const oriel_result *result = nullptr;
    oriel_changes changes;
    INSIST(r, (result = oriel_cull(r->query, &camera))->status);
    INSIST(r, oriel_view_changes(r->query, &changes));
    digest(&r->digest, result->views->object_ids, result->views->object_count * sizeof(uint32_t));
    digest(&r->digest, changes.objects_left.ids, changes.objects_left.count * sizeof(uint32_t));
    digest(&r->digest, &changes.objects_entered.count, sizeof(uint32_t));
}

static void ask(run *r) {
    const float from[3] = {5, 1.5F, 2};
    const float to[3] = {15, 1.5F, 8};
    oriel_cell_list list;
    oriel_path path;
    bool answers[2];
    INSIST(r, oriel_line_of_sight(r->query, from, to, ORIEL_ALL_LAYERS, answers));
    INSIST(r, oriel_cells_connected(r->query, 0, 1, ORIEL_ALL_LAYERS, answers + 1));
    digest(&r->digest, answers, sizeof answers);
    INSIST(r, oriel_shortest_path(r->query, from, to, ORIEL_ALL_LAYERS, &path));
    digest(&r->digest, &path.length, sizeof path.length);
    INSIST(r, oriel_cells_within(r->query, from, 30, ORIEL_ALL_LAYERS, &list));
    digest(&r->digest, list.distances, list.count * sizeof(float));
    INSIST(r, oriel_cells_in_sphere(r->query, from, 8, &list));
    digest(&r->digest, list.cells, list.count * sizeof(uint32_t));
}

static void open_everything(run *r) {
    const oriel_allocator allocator = {allocate, release, r};
    const oriel_compiled file = r->stage.loaded.compiled;
    oriel_error error;
    do {
        r->level = oriel_level_open(file.bytes, file.size, &allocator, &error);
    } while (met_failure(r, error.status));
    INSIST(r, made(r->scene = oriel_scene_create(r->level)));
    INSIST(r, made(r->query = oriel_query_create(r->scene)));
}

static void close_everything(run *r) {
    oriel_query_destroy(r->query);
    oriel_scene_destroy(r->scene);
    oriel_level_close(r->level);
    ck_assert_int_eq(r->live, 0);
}

static void play(run *r) {
    add_things(r);
    for (int round = 0; round < ROUNDS; round++) {
        look(r);
        ask(r);
        move_things(r, 5 * (float)round);
    }
    look(r);
}

START_TEST(every_allocation_fails_in_turn) {
    run clean = {};
    stage_open_case(&clean.stage, CASES[_i]);
    open_everything(&clean);
    play(&clean);
    close_everything(&clean);
    for (long failing = 1; failing <= clean.allocations; failing++) {
        run r = {.stage = clean.stage, .failing = failing};
        open_everything(&r);
        play(&r);
        close_everything(&r);
        ck_assert_msg(r.failures == 1, "allocation %ld failed %d calls", failing, r.failures);
        ck_assert_msg(r.digest == clean.digest, "allocation %ld changed an answer", failing);
    }
    stage_close(&clean.stage);
}
END_TEST

START_TEST(a_warm_run_allocates_nothing) {
    run r = {};
    stage_open_case(&r.stage, CASES[_i]);
    open_everything(&r);
    play(&r);
    long warm = 0;
    for (int round = 0; round < 3 * ROUNDS; round++) {
        warm = round == 2 * ROUNDS ? r.allocations : warm;
        move_things(&r, 5 * (float)(round % ROUNDS));
        look(&r);
        ask(&r);
    }
    ck_assert_int_eq(r.allocations, warm);
    close_everything(&r);
    stage_close(&r.stage);
}
END_TEST

void add_tests(TCase *tests) {
    const int count = sizeof CASES / sizeof CASES[0];
    tcase_add_loop_test(tests, every_allocation_fails_in_turn, 0, count);
    tcase_add_loop_test(tests, a_warm_run_allocates_nothing, 0, count);
}
