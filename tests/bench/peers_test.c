/* The benchmark is fair: its textbook does the job that Oriel does. */
#include "bench/scenes.h"
#include "bench/textbook.h"
#include "support/suite.h"

#include <oriel/gameplay.h>

constexpr int CAMERAS = 200;
constexpr int SIDE = 5;

/* An eye whose near plane may poke through a wall starts in the next room too, in Oriel alone. */
static bool clear_of_walls(bench_world *world, const oriel_camera *camera) {
    const float eye[3] = {(float)camera->eye[0], (float)camera->eye[1], (float)camera->eye[2]};
    oriel_cell_list cells;
    ck_assert_int_eq(oriel_cells_in_sphere(world->query, eye, camera->volume.reach, &cells),
                     ORIEL_OK);
    return cells.count == 1;
}

static void expect_agreement(const bench_recipe *recipe) {
    bench_world world;
    bench_world_open(&world, recipe);
    const bench_graph graph = bench_graph_of(&world.loaded.arena, world.loaded.level);
    bench_textbook book = bench_textbook_for(&world.loaded.arena, &graph);
    uint32_t by_both = 0;
    uint32_t by_one = 0;
    for (uint32_t i = 0; i < world.camera_count; i++) {
        oriel_camera camera = world.cameras[i];
        camera.options = 0;
        if (!clear_of_walls(&world, &camera)) {
            continue;
        }
        bench_textbook_cull(&book, &camera);
        ck_assert_uint_ge(bench_test_everything(&book, &camera), book.object_count);
        const oriel_view *view = oriel_cull(world.query, &camera)->views;
        uint32_t shared = 0;
        for (uint32_t k = 0; k < view->object_count; k++) {
            shared += book.listed_in[view->objects[k]] == book.query;
        }
        by_both += shared;
        by_one += view->object_count + book.object_count - 2 * shared;
    }
    ck_assert(!book.gave_up);
    ck_assert_msg(by_both > CAMERAS && by_one < by_both / 100, "%s: %u by both, %u by one",
                  recipe->name, by_both, by_one);
    bench_world_close(&world);
}

START_TEST(the_textbook_and_oriel_list_the_same_objects) {
    oriel_arena arena = {};
    const bench_recipes scenes = bench_scenes(&arena, &(bench_settings){.only = ""});
    ck_assert_uint_gt(scenes.count, 0);
    for (bench_recipe *recipe = scenes.items; recipe < scenes.items + scenes.count; recipe++) {
        recipe->cameras = CAMERAS;
        recipe->building.side = SIDE;
        if (!recipe->partitioned) {
            expect_agreement(recipe);
        }
    }
    oriel_arena_clear(&arena);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_textbook_and_oriel_list_the_same_objects);
}
