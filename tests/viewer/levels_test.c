#include "audit/doors.h"
#include "audit/expect.h"
#include "formats/load.h"
#include "support/suite.h"

#include <stdlib.h>
#include <unistd.h>

START_TEST(a_level_has_no_warnings_and_meets_its_expectations) {
    const char *source = getenv("ORIEL_SOURCE");
    ck_assert(source && chdir(source) == 0);
    oriel_loaded loaded;
    ck_assert(oriel_load(&loaded, _i ? "levels/gallery.json" : "levels/starter.json", nullptr));
    ck_assert_uint_gt(loaded.cameras.count, 0);
    oriel_scene *scene = oriel_scene_create(loaded.level);
    oriel_query *query = oriel_query_create(scene);
    for (uint32_t i = 0; i < loaded.cameras.count; i++) {
        const oriel_model_camera *camera = &loaded.cameras.items[i];
        const oriel_camera runtime = oriel_model_runtime_camera(camera);
        oriel_doors_apply(scene, camera);
        oriel_expect_check(loaded.level, camera, camera->element.name, oriel_cull(query, &runtime),
                           &loaded.diagnostics);
        oriel_doors_undo(scene, loaded.level, camera);
    }
    oriel_diagnostics_print(&loaded.diagnostics, stderr);
    ck_assert_uint_eq(loaded.diagnostics.error_count + loaded.diagnostics.warning_count, 0);
    oriel_query_destroy(query);
    oriel_scene_destroy(scene);
    oriel_unload(&loaded);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_level_has_no_warnings_and_meets_its_expectations, 0, 2);
}
