#include "formats/proc.h"
#include "model/limits.h"
#include "model/solid.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* Area 0 is x in 0..64, in two leaves; area 1 is x in 64..128; area 2 is empty. */
static const char ROOMS[] =
    "mapProcFile003\n"
    "model { /* name = */ \"_area1\" 2\n"
    "{ \"textures/stone\" 3 3\n"
    "( 64 0 0 0 0 0 0 1 ) ( 64 6.4e1 -0 0 0 0 0 1 ) ( 127.5 0 0 0 0 0 0 1 )\n"
    "0 1 2 }\n"
    "{ \"textures/stone\" 3 3 (64 0 9 0 0 0 0 1)(64 9 9 0 0 0 0 1)(70 0 9 0 0 0 0 1) 2 1 0 } }\n"
    "shadowModel { \"a } brace\" /* } */ 1 ( 0 0 0 ) }\n"
    "model { \"func_door\" 1 { \"wood\" 1 3 ( 1 1 1 0 0 0 0 1 ) 0 0 0 } } // left out\n"
    "model { \"_area0\" 0 }\n"
    "interAreaPortals { 3 1\n"
    "4 0 1 ( 64 0 0 ) ( 64 64 0 ) ( 64 64 64 ) ( 64 0 64 ) }\n"
    "nodes { 8\n"
    "( 1 0 0 0 ) 1 0 ( 1 0 0 -128 ) 0 2 ( 0 1 0 0 ) 3 0 ( 0 1 0 -64 ) 0 4\n"
    "( 0 0 1 0 ) 5 0 ( 0 0 1 -64 ) 0 6\n"
    "( 1 0 0 -64 ) -2 7 ( 0.6 0.8 0 -40 ) -1 -1 }";

static oriel_arena arena;
static oriel_diagnostics found;

static void clear_arena() {
    oriel_arena_clear(&arena);
}

/* nullptr after an error. */
static const oriel_model *read_text(const char *text) {
    oriel_source *source = ORIEL_NEW(&arena, oriel_source, 1);
    *source = (oriel_source){"test.proc", text, strlen(text)};
    oriel_model *model = oriel_model_create(&arena);
    found = (oriel_diagnostics){.arena = &arena};
    const bool sound = oriel_proc_read(model, source, &found);
    ck_assert_uint_eq(found.list.count, !sound);
    oriel_diagnostics_resolve(&found);
    return sound ? model : nullptr;
}

static const char *replaced(const char *text, const char *old, const char *new) {
    const char *at = strstr(text, old);
    ck_assert_ptr_nonnull(at);
    return oriel_arena_format(&arena, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}

static const char *saved_on_windows(const char *text) {
    const char *saved = "\xEF\xBB\xBF";
    for (; *text; text++) {
        saved = oriel_arena_format(&arena, "%s%s%c", saved, *text == '\n' ? "\r" : "", *text);
    }
    return saved;
}

static oriel_solid only_part(const oriel_model *model, uint32_t cell) {
    oriel_solids solids = {};
    ck_assert_int_eq(oriel_shape_solids(&arena, &model->cells.items[cell].element.shape, &solids),
                     ORIEL_SOLID_OK);
    ck_assert_uint_eq(solids.count, 1);
    return solids.items[0];
}

START_TEST(areas_become_cells_joined_by_portals) {
    const oriel_model *model = read_text(_i ? saved_on_windows(ROOMS) : ROOMS);
    ck_assert(model && model->up_axis == 2 && model->unit == 0.0254);
    ck_assert_uint_eq(model->cells.count, 3);
    ck_assert_str_eq(model->cells.items[1].element.name, "area1");
    ck_assert_int_eq(model->cells.items[2].element.shape.kind, ORIEL_SHAPE_NONE);
    for (uint32_t cell = 0; cell < 2; cell++) {
        const oriel_solid room = only_part(model, cell);
        ck_assert_int_eq(model->cells.items[cell].element.shape.parts[0].kind, ORIEL_SHAPE_BOX);
        ck_assert_double_eq_tol(oriel_solid_volume(room), 64 * 64 * 64, 1e-6);
        ck_assert_double_eq(room.bounds.min.x, 64 * cell);
    }
    ck_assert_uint_eq(model->portals.count, 1);
    const oriel_model_portal *portal = model->portals.items;
    ck_assert(portal->cells[0] == 0 && portal->cells[1] == 1 && portal->facing.x == 1);
}
END_TEST

START_TEST(surfaces_become_objects) {
    const oriel_model *model = read_text(ROOMS);
    ck_assert(model && model->objects.count == 2 && model->vertices.count == 6);
    ck_assert(model->materials.count == 1 && model->materials.items[0].one_sided);
    const oriel_model_object *floor = &model->objects.items[0];
    ck_assert_str_eq(floor->element.name, "area1/stone.0");
    ck_assert_str_eq(model->objects.items[1].element.name, "area1/stone.1");
    ck_assert(floor->cells.count == 1 && floor->cells.items[0] == 1);
    ck_assert_double_eq(floor->element.shape.mesh.bounds.max.x, 127.5);
    oriel_point corners[3];
    for (int i = 0; i < 3; i++) {
        corners[i] = model->vertices.items[model->triangles.items[0].corners[i]];
    }
    ck_assert_double_eq(oriel_polygon_plane((oriel_polygon){corners, 3}).normal.z, 1);
}
END_TEST

START_TEST(a_single_area_needs_no_nodes) {
    const oriel_model *model = read_text(
        "mapProcFile003 model { \"_area0\" 1 { \"caf\xE9\" 1 3 ( 9000 0 0 0 0 0 0 1 ) 0 0 0 } }");
    ck_assert(model && model->cells.count == 1);
    ck_assert_double_lt(oriel_solid_side(only_part(model, 0), oriel_xyz(9000, 0, 1000)), 0);
    ck_assert_str_eq(model->objects.items[0].element.name, "area0/caf?.0");
}
END_TEST

START_TEST(numbers_match_the_c_library) {
    static const char *const NUMBERS[] = {"-469.658996582",
                                          "+.5",
                                          "5.",
                                          "1E-3",
                                          "0e999999999999999999999",
                                          "1e-400",
                                          "0.000000000000000000000012345",
                                          "123456789012345678901234567890e-25",
                                          "3.14159265358979323846264338327950288"};
    for (size_t i = 0; i < sizeof NUMBERS / sizeof *NUMBERS; i++) {
        const oriel_model *model = read_text(
            replaced(ROOMS, "4 0 1 ( 64", oriel_arena_format(&arena, "4 0 1 ( %s", NUMBERS[i])));
        ck_assert_ptr_nonnull(model);
        const double expected = strtod(NUMBERS[i], nullptr);
        const double read = model->portals.items[0].element.shape.points[0].x;
        ck_assert_double_le(fabs(read - expected), 1e-15 * fabs(expected));
    }
}
END_TEST

static const struct {
    const char *old, *new, *id;
    uint32_t line, column;
} FAULTS[] = {
    {"003", "002", "import-header", 1, 1},
    {"shadowModel", "shadow", "import-syntax", 7, 1},
    {"stone\"", "stone", "import-syntax", 3, 3},
    {"127.5", "127,5", "import-syntax", 4, 50},
    {"127.5", "1e", "import-syntax", 4, 50},
    {"127.5", "1e999", "import-not-finite", 4, 50},
    {"127.5", "-nan", "import-not-finite", 4, 50},
    {"127.5", "1.#INF", "import-not-finite", 4, 50},
    {"127.5", "1e30", "import-limit", 4, 50},
    {" 3 3", " -3 3", "import-bad-count", 3, 20},
    {" 3 3", " 3 4", "import-bad-count", 3, 22},
    {" 3 3", " 4 3", "import-syntax", 5, 1},
    {" 3 3", " 3.5 3", "import-syntax", 3, 20},
    {" 3 3", " 3000000 3", "import-truncated", 3, 20},
    {" 3 3", " 99999999999999999999999 3", "import-limit", 3, 20},
    {"0 1 2 }", "0 1 3 }", "import-bad-index", 5, 5},
    {"0 1 2 }", "0 -1 2 }", "import-bad-index", 5, 3},
    {"_area0", "_area1", "import-repeated", 9, 9},
    {"_area0", "_area4294967296", "import-bad-index", 9, 9},
    {"{ 3 1", "{ 16000000 1", "import-truncated", 10, 20},
    {"4 0 1 (", "2 0 1 (", "import-bad-count", 11, 1},
    {"4 0 1 (", "4 0 3 (", "import-bad-index", 11, 5},
    {"nodes {", "nodes { 0 } nodes {", "import-repeated", 12, 13},
    {"0.6 0.8", "0 0", "import-bad-plane", 15, 20},
    {"-1 -1", "-1 -4", "bsp-bad-child", 15, 20},
    {"-1 -1", "-1 8", "bsp-bad-child", 15, 20},
    {"-1 -1", "-1 -4294967296", "bsp-bad-child", 15, 20},
    {"-1 -1", "-1 3", "bsp-not-a-tree", 15, 20},
    {"-2 7", "7 7", "bsp-not-a-tree", 15, 1},
};

START_TEST(a_fault_has_an_id_and_a_place) {
    ck_assert_ptr_null(read_text(replaced(ROOMS, FAULTS[_i].old, FAULTS[_i].new)));
    ck_assert_str_eq(found.list.items[0].id, FAULTS[_i].id);
    ck_assert_uint_eq(found.list.items[0].line, FAULTS[_i].line);
    ck_assert_uint_eq(found.list.items[0].column, FAULTS[_i].column);
}
END_TEST

START_TEST(a_file_cut_short_anywhere_is_refused) {
    for (size_t length = 0; length < strlen(ROOMS); length++) {
        ck_assert_ptr_null(read_text(oriel_arena_format(&arena, "%.*s", (int)length, ROOMS)));
    }
}
END_TEST

START_TEST(any_changed_byte_gives_an_error_or_sound_cells) {
    for (size_t i = 0; i < strlen(ROOMS); i++) {
        for (const char *byte = "09-e\"}/ \xFF"; *byte; byte++) {
            char *text = oriel_arena_string(&arena, ROOMS);
            text[i] = *byte;
            const oriel_model *model = read_text(text);
            for (uint32_t cell = 0; model && cell < model->cells.count; cell++) {
                const oriel_shape *shape = &model->cells.items[cell].element.shape;
                oriel_solids solids = {};
                ck_assert(!shape->kind ||
                          oriel_shape_solids(&arena, shape, &solids) == ORIEL_SOLID_OK);
            }
            clear_arena();
        }
    }
}
END_TEST

START_TEST(the_depth_of_the_tree_is_limited) {
    const int depth = ORIEL_LIMIT_BSP_DEPTH + _i;
    const char *text = oriel_arena_format(&arena, "mapProcFile003 nodes { %d", depth);
    for (int i = 1; i <= depth; i++) {
        text = oriel_arena_format(&arena, "%s (1 0 0 -%d) %d -1", text, i, i < depth ? i : 0);
    }
    const oriel_model *model = read_text(oriel_arena_format(&arena, "%s }", text));
    if (model) {
        ck_assert_double_eq(only_part(model, 0).bounds.max.x, ORIEL_LIMIT_BSP_DEPTH);
    } else {
        ck_assert_int_eq(_i, 1);
        ck_assert_str_eq(found.list.items[0].id, "bsp-too-deep");
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, nullptr, clear_arena);
    tcase_add_loop_test(tests, areas_become_cells_joined_by_portals, 0, 2);
    tcase_add_test(tests, surfaces_become_objects);
    tcase_add_test(tests, a_single_area_needs_no_nodes);
    tcase_add_test(tests, numbers_match_the_c_library);
    tcase_add_loop_test(tests, a_fault_has_an_id_and_a_place, 0, sizeof FAULTS / sizeof *FAULTS);
    tcase_add_test(tests, a_file_cut_short_anywhere_is_refused);
    tcase_add_test(tests, any_changed_byte_gives_an_error_or_sound_cells);
    tcase_add_loop_test(tests, the_depth_of_the_tree_is_limited, 0, 2);
}
