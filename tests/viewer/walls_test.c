#include "audit/walls/walls.h"
#include "compiler/compiler.h"
#include "support/random.h"
#include "support/suite.h"

static oriel_arena arena;

static oriel_shape box(double x0, double y0, double z0, double x1, double y1, double z1) {
    return (oriel_shape){.kind = ORIEL_SHAPE_BOX,
                         .box = {oriel_xyz(x0, y0, z0), oriel_xyz(x1, y1, z1)}};
}

static void add_cell(oriel_model *model, oriel_shape shape) {
    oriel_model_add_cell(model)->element.shape = shape;
}

static const oriel_walls *walls_of(const oriel_model *model) {
    oriel_diagnostics diagnostics = {.arena = &arena};
    const oriel_compiled compiled = oriel_compile(&arena, model, nullptr, &diagnostics);
    ck_assert_ptr_nonnull(compiled.bytes);
    oriel_level *level = oriel_level_open(compiled.bytes, compiled.size, nullptr, nullptr);
    const oriel_walls *walls = oriel_level_walls(&arena, model, level);
    oriel_level_close(level);
    return walls;
}

static void assert_area(oriel_walls walls, oriel_wall_kind kind, double expected) {
    double area = 0;
    for (uint32_t i = 0; i < walls.count; i++) {
        area += walls.items[i].kind == kind ? oriel_polygon_area(walls.items[i].polygon) : 0;
    }
    ck_assert_double_eq_tol(area, expected, 1e-3);
}

START_TEST(a_door_is_cut_from_both_cells_and_lined) {
    oriel_model *model = oriel_model_create(&arena);
    add_cell(model, box(0, 0, 0, 4, 4, 4));
    add_cell(model, box(4.2, 0, 0, 8.2, 4, 4));
    oriel_model_add_portal(model)->element.shape = box(4, 0, 1, 4.2, 2, 2);
    const oriel_walls *walls = walls_of(model);
    for (int cell = 0; cell < 2; cell++) {
        assert_area(walls[cell], ORIEL_WALL_INSIDE, 96 - 2);
        assert_area(walls[cell], ORIEL_WALL_REVEAL, 6 * 0.1);
    }
    oriel_arena_clear(&arena);
}
END_TEST

START_TEST(a_concave_door_is_lined_along_its_outline_only) {
    const oriel_point outline[] = {{{4.1, 0, 1}}, {{4.1, 0, 3}}, {{4.1, 1, 3}},
                                   {{4.1, 1, 2}}, {{4.1, 2, 2}}, {{4.1, 2, 1}}};
    oriel_model *model = oriel_model_create(&arena);
    add_cell(model, box(0, 0, 0, 4, 4, 4));
    add_cell(model, box(4.2, 0, 0, 8.2, 4, 4));
    oriel_model_add_portal(model)->element.shape =
        (oriel_shape){.kind = ORIEL_SHAPE_POLYGON, .count = 6, .points = outline};
    const oriel_walls *walls = walls_of(model);
    assert_area(walls[0], ORIEL_WALL_INSIDE, 96 - 3);
    assert_area(walls[0], ORIEL_WALL_REVEAL, 8 * 0.1);
    oriel_arena_clear(&arena);
}
END_TEST

START_TEST(an_inner_cell_shows_its_outside_to_the_cell_around_it) {
    oriel_model *model = oriel_model_create(&arena);
    model->wall = 0.5;
    add_cell(model, box(0, 0, 0, 10, 10, 10));
    add_cell(model, box(4, 0, 4, 6, 2, 6));
    oriel_model_add_cell(model)->exterior = true;
    const oriel_walls *walls = walls_of(model);
    assert_area(walls[0], ORIEL_WALL_INSIDE, 600 - 9);
    assert_area(walls[0], ORIEL_WALL_OUTSIDE, 9 + 4 * 3 * 2.5);
    assert_area(walls[1], ORIEL_WALL_INSIDE, 24);
    assert_area(walls[2], ORIEL_WALL_OUTSIDE, 6 * 11 * 11);
    oriel_arena_clear(&arena);
}
END_TEST

START_TEST(a_doorway_crosses_the_gap_between_two_shells_as_a_tube) {
    oriel_model *model = oriel_model_create(&arena);
    add_cell(model, box(0, 0, 0, 4, 4, 4));
    add_cell(model, box(4.2, 0, 0, 8.2, 4, 4));
    oriel_model_add_cell(model)->exterior = true;
    oriel_model_add_portal(model)->element.shape = box(4, 0, 1, 4.2, 2, 2);
    assert_area(walls_of(model)[2], ORIEL_WALL_OUTSIDE, 2 * (96 - 2) + 6 * 0.2);
    oriel_arena_clear(&arena);
}
END_TEST

constexpr int GRID = 6;
constexpr int PARTS = 5;

/* The oracle: the unit squares that have a filled cube on one side only. */
static int exposed_squares(bool filled[GRID + 1][GRID + 1][GRID + 1]) {
    int squares = 0;
    for (int i = 0; i < GRID * GRID * GRID; i++) {
        const int x = i % GRID;
        const int y = i / GRID % GRID;
        const int z = i / GRID / GRID;
        squares += (filled[x][y][z] != filled[x + 1][y][z]) +
                   (filled[x][y][z] != filled[x][y + 1][z]) +
                   (filled[x][y][z] != filled[x][y][z + 1]);
    }
    return squares;
}

START_TEST(overlapping_parts_leave_only_their_skin) {
    random_source random = random_seed((uint32_t)_i);
    bool filled[GRID + 1][GRID + 1][GRID + 1] = {};
    oriel_shape parts[PARTS];
    for (int part = 0; part < PARTS; part++) {
        uint32_t low[3];
        uint32_t high[3];
        for (int axis = 0; axis < 3; axis++) {
            low[axis] = 1 + random_below(&random, GRID - 1);
            high[axis] = low[axis] + 1 + random_below(&random, GRID - low[axis]);
        }
        parts[part] = box(low[0], low[1], low[2], high[0], high[1], high[2]);
        for (uint32_t x = low[0]; x < high[0]; x++) {
            for (uint32_t y = low[1]; y < high[1]; y++) {
                for (uint32_t z = low[2]; z < high[2]; z++) {
                    filled[x][y][z] = true;
                }
            }
        }
    }
    oriel_model *model = oriel_model_create(&arena);
    add_cell(model, (oriel_shape){.kind = ORIEL_SHAPE_PARTS, .count = PARTS, .parts = parts});
    assert_area(walls_of(model)[0], ORIEL_WALL_INSIDE, exposed_squares(filled));
    oriel_arena_clear(&arena);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_door_is_cut_from_both_cells_and_lined);
    tcase_add_test(tests, a_concave_door_is_lined_along_its_outline_only);
    tcase_add_test(tests, an_inner_cell_shows_its_outside_to_the_cell_around_it);
    tcase_add_test(tests, a_doorway_crosses_the_gap_between_two_shells_as_a_tube);
    tcase_add_loop_test(tests, overlapping_parts_leave_only_their_skin, 0, 40);
}
