/* Real Quake maps, judged by the visibility that their own compiler found. */
#include "formats/load.h"
#include "formats/quake_pvs.h"
#include "model/solid.h"
#include "support/random.h"
#include "support/shared.h"
#include "support/suite.h"

#include <oriel/oriel.h>

static const char *const MAPS[] = {"levels/quake/lqdm2.bsp", "levels/quake/lq_e0m1.bsp",
                                   "levels/quake/lq_e3m2.bsp"};

static oriel_camera camera_in(const oriel_model *model, uint32_t cell, random_source *random) {
    oriel_solids parts = {};
    ck_assert_int_eq(
        oriel_shape_solids(model->arena, &model->cells.items[cell].element.shape, &parts),
        ORIEL_SOLID_OK);
    const oriel_point eye = oriel_solid_centroid(parts.items[random_below(random, parts.count)]);
    oriel_look look = {.up = {0, 0, 1}, .near_distance = 0.01F};
    for (int axis = 0; axis < 3; axis++) {
        look.eye[axis] = eye.at[axis];
        look.target[axis] = eye.at[axis] + random_between(random, -1, 1);
    }
    return oriel_camera_from_look(&look);
}

/* The walk errs wide, so one cell in a hundred may be beyond the set. A widened walk makes no claim
 * to be tight. */
START_TEST(what_a_cell_shows_is_in_its_pvs) {
    oriel_loaded loaded;
    ck_assert(oriel_load(&loaded, shared_path(MAPS[_i]), nullptr));
    oriel_model *model = oriel_model_create(&loaded.arena);
    const bool *sees = quake_pvs_read(model, shared_path(MAPS[_i]));
    oriel_scene *scene = oriel_scene_create(loaded.level);
    oriel_query *query = oriel_query_create(scene);
    random_source random = random_seed(1);
    const size_t count = model->cells.count;
    size_t shown = 0;
    size_t beyond = 0;
    for (uint32_t cell = 0; cell < count; cell++) {
        const oriel_camera camera = camera_in(model, cell, &random);
        const oriel_result *result = oriel_cull(query, &camera);
        if (result->flags & ORIEL_FLAG_WIDENED) {
            continue;
        }
        const oriel_view *view = result->views;
        for (uint32_t i = 0; i < view->cell_count; i++) {
            beyond += view->cells[i] != cell && !sees[cell * count + view->cells[i]];
        }
        shown += view->cell_count;
    }
    ck_assert_uint_gt(shown, 3 * count);
    ck_assert_uint_lt(100 * beyond, shown);
    oriel_query_destroy(query);
    oriel_scene_destroy(scene);
    oriel_unload(&loaded);
}
END_TEST

void add_tests(TCase *tests) {
    shared_path("levels/quake");
    tcase_add_loop_test(tests, what_a_cell_shows_is_in_its_pvs, 0, sizeof MAPS / sizeof *MAPS);
}
