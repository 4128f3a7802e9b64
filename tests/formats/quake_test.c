/* The maps that quake/make.py writes. */
#include "formats/file.h"
#include "formats/load.h"
#include "formats/quake/map.h"
#include "model/solid.h"
#include "support/suite.h"

#include <stdlib.h>

static oriel_arena arena;
static oriel_diagnostics found;

static void clear_arena() {
    oriel_arena_clear(&arena);
}

static const char *sample(const char *name) {
    found = (oriel_diagnostics){.arena = &arena};
    return oriel_arena_format(&arena, "%s/tests/formats/quake/%s", getenv("ORIEL_SOURCE"), name);
}

static double upward_area(const oriel_model *model, oriel_triangle triangle) {
    const oriel_point *points = model->vertices.items;
    const oriel_point first = points[triangle.corners[0]];
    const oriel_point twice = oriel_cross(oriel_subtract(points[triangle.corners[1]], first),
                                          oriel_subtract(points[triangle.corners[2]], first));
    return twice.z / 2;
}

START_TEST(every_version_gives_the_hall) {
    static const char *const NAMES[] = {"prt1.bsp", "prt2.prt", "prt1-am.bsp"};
    oriel_model *model = oriel_model_create(&arena);
    ck_assert(oriel_read_model(model, sample(NAMES[_i]), &found));
    ck_assert_str_eq(model->name, "Hall {1}");
    ck_assert_uint_eq(model->cells.count, _i ? 2 : 3);
    const oriel_bounds second = oriel_shape_bounds(&arena, &model->cells.items[1].element.shape);
    ck_assert_double_eq_tol(second.min.x, 64, 1e-9);
    ck_assert_double_eq_tol(second.max.x, _i ? 192 : 128, 1e-9);
    ck_assert(model->portals.items[0].facing.x == 1 && model->portals.items[0].cells[1] == 1);
    double area = 0;
    for (uint32_t i = 0; i < model->triangles.count; i++) {
        ck_assert_double_gt(upward_area(model, model->triangles.items[i]), 0);
        area += upward_area(model, model->triangles.items[i]);
    }
    ck_assert_double_eq(area, 4 * 64 * 64);
    ck_assert_uint_eq(model->objects.count, model->cells.count + 1);
    const oriel_model_object *door = &model->objects.items[model->cells.count];
    ck_assert(door->moving && door->element.shape.mesh.bounds.min.z == 8);
    ck_assert(!model->materials.items[0].see_through && model->materials.items[1].see_through);
    ck_assert(model->lights.count == 1 && model->lights.items[0].radius == 50);
    const oriel_look *start = &model->cameras.items[0].look;
    ck_assert(start->eye[0] == 16 && start->eye[2] == 46 && start->target[0] > 16);
}
END_TEST

static const char *refusal(const oriel_source *bsp, const oriel_source *prt) {
    found = (oriel_diagnostics){.arena = &arena};
    oriel_quake_map map = {oriel_model_create(&arena), &found, .scratch = &arena};
    ck_assert(!oriel_quake_parse(&map, bsp, prt));
    ck_assert_uint_eq(found.error_count, 1);
    return found.list.items[0].id;
}

START_TEST(damaged_files_are_refused) {
    oriel_source *bsp = oriel_file_read(&arena, sample("prt2.bsp"), &found);
    const oriel_source *prt = oriel_file_read(&arena, sample("prt2.prt"), &found);
    ck_assert_str_eq(refusal(bsp, &(oriel_source){"a.prt", "PRT1 9 0", 8}), "import-mismatch");
    ck_assert_str_eq(refusal(bsp, &(oriel_source){"a.prt", "PRT2 3 2 0 0", 12}),
                     "import-truncated");
    ck_assert_str_eq(refusal(prt, prt), "import-header");
    while (bsp->size-- > 0) {
        refusal(bsp, prt);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, nullptr, clear_arena);
    tcase_add_loop_test(tests, every_version_gives_the_hall, 0, 3);
    tcase_add_test(tests, damaged_files_are_refused);
}
