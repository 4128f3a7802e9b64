/* The mesh shape, marked scenes, and levels that are saved and read back. */
#include "formats/load.h"
#include "formats/save.h"
#include "model/solid.h"
#include "support/program.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static oriel_arena arena;
static oriel_diagnostics found;

static void clear_arena() {
    oriel_arena_clear(&arena);
}

static const char *fixture(const char *name) {
    return oriel_arena_format(&arena, "%s/tests/formats/%s", getenv("ORIEL_SOURCE"), name);
}

/* nullptr after an error. */
static oriel_model *read_model(const char *path) {
    found = (oriel_diagnostics){.arena = &arena};
    oriel_model *model = oriel_model_create(&arena);
    return oriel_read_model(model, path, &found) ? model : nullptr;
}

static oriel_model *read_with_mesh(const char *keys) {
    write_text("a.json",
               oriel_arena_format(&arena, "{\"oriel\": 1, \"objects\": [{\"mesh\": {%s}}]}", keys));
    return read_model("a.json");
}

static oriel_point corner(const oriel_model *model, uint32_t triangle, int index) {
    return model->vertices.items[model->triangles.items[triangle].corners[index]];
}

static void assert_at(oriel_point point, double x, double y, double z) {
    ck_assert_double_lt(oriel_length(oriel_subtract(point, oriel_xyz(x, y, z))), 1e-9);
}

static const char *const OBJ_SPELLINGS[] = {
    "v 1 0 0\nv 0 1 0\nv 0 0 1\nv 9 9 9\no a-moving\nf 1 2 3\no b\nf 2 3 4\n",
    "\xEF\xBB\xBFv 1 0 0\r\n  v 0 1 0 # up\r\n\tv 0 0 1\r\nv 9 9 9\r\no a-moving \r\n f 1 2 3\r\n"
    "o b\r\nf 2 3 4",
};

START_TEST(a_node_is_scaled_then_turned_then_moved) {
    write_text("my parts.obj", OBJ_SPELLINGS[_i]);
    const oriel_model *model =
        read_with_mesh("\"file\": \"my parts.obj\", \"node\": \"a-moving\", \"scale\": [-2, 3, 4],"
                       "\"rotation\": [0, 0, 1, 1], \"position\": [10, 0, 0]");
    ck_assert(model && model->triangles.count == 1 && model->objects.items[0].moving);
    assert_at(corner(model, 0, 0), 10, -2, 0);
    assert_at(corner(model, 0, 1), 10, 0, 4);
    assert_at(corner(model, 0, 2), 7, 0, 0);
    ck_assert(!model->materials.items[0].one_sided && !model->materials.items[0].see_through);
}
END_TEST

START_TEST(each_fault_in_a_mesh_is_named) {
    static const char *const CASES[][2] = {
        {"\"file\": \"none.obj\"", "cannot-read"},
        {"\"file\": \"a.obj\", \"node\": \"c\"", "unknown-node"},
        {"\"file\": \"a.obj\", \"scale\": 1e9", "limit"},
        {"\"file\": \"a.glb\"", "bad-mesh-file"},
    };
    write_text("a.obj", OBJ_SPELLINGS[0]);
    write_text("a.glb", "no mesh is in this file");
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        ck_assert_ptr_null(read_with_mesh(CASES[i][0]));
        ck_assert_str_eq(found.list.items[0].id, CASES[i][1]);
    }
}
END_TEST

static void assert_same_triangles(const oriel_model *a, const oriel_model *b) {
    ck_assert_uint_eq(a->triangles.count, b->triangles.count);
    for (uint32_t i = 0; i < a->triangles.count; i++) {
        for (int j = 0; j < 3; j++) {
            ck_assert(oriel_length(oriel_subtract(corner(a, i, j), corner(b, i, j))) == 0);
        }
        const oriel_material *first = &a->materials.items[a->triangles.items[i].material];
        const oriel_material *second = &b->materials.items[b->triangles.items[i].material];
        ck_assert_str_eq(first->name, second->name);
        ck_assert_mem_eq(first->color, second->color, sizeof first->color);
        ck_assert(first->see_through == second->see_through);
        ck_assert(first->one_sided == second->one_sided);
    }
}

static void assert_same_files(const char *a, const char *b) {
    char *first = read_bytes(a, nullptr);
    char *second = read_bytes(b, nullptr);
    ck_assert_str_eq(first, second);
    free(first);
    free(second);
}

START_TEST(a_saved_level_reads_back_the_same) {
    static const char *const SOURCES[] = {"blender/house.glb", "quake/prt2.bsp",
                                          "../fuzz/proc/rooms.proc"};
    oriel_model *model = read_model(fixture(SOURCES[_i]));
    ck_assert_ptr_nonnull(model);
    model->objects.items[0].element.name = "a \"b\": c,\\\n-cell";
    ck_assert(oriel_save(model, "a.json", nullptr, &found));
    const oriel_model *again = read_model("a.json");
    ck_assert_ptr_nonnull(again);
    ck_assert_str_eq(again->objects.items[0].element.name, model->objects.items[0].element.name);
    assert_same_triangles(model, again);
    ck_assert_int_eq(rename("a.json", "first.json"), 0);
    found = (oriel_diagnostics){.arena = &arena};
    ck_assert(oriel_save(again, "a.json", nullptr, &found));
    assert_same_files("first.json", "a.json");
}
END_TEST

START_TEST(saving_spares_other_files) {
    const oriel_model *model = read_model(fixture("quake/prt1.bsp"));
    write_text("b.mesh.glb", "the designer's own");
    ck_assert(!oriel_save(model, "b.json", nullptr, &found));
    ck_assert_str_eq(found.list.items[0].id, "output-in-the-way");
    ck_assert(!oriel_save(model, "b.mesh.glb", nullptr, &found));
    write_text("c.json", "{}");
    ck_assert(!oriel_save(model, "c.json", "c.json", &found));
    ck_assert(access("b.json", F_OK) != 0 && access("c.mesh.glb", F_OK) != 0);
}
END_TEST

static double volume_of(const oriel_shape *shape) {
    oriel_solids solids = {};
    ck_assert_int_eq(oriel_shape_solids(&arena, shape, &solids), ORIEL_SOLID_OK);
    double volume = 0;
    for (uint32_t i = 0; i < solids.count; i++) {
        volume += oriel_solid_volume(solids.items[i]);
    }
    return volume;
}

START_TEST(a_scene_from_blender_keeps_its_meaning) {
    const oriel_model *model = read_model(fixture("blender/house.glb"));
    ck_assert(model && model->cells.count == 4 && model->antiportals.count == 1);
    ck_assert_double_eq_tol(volume_of(&model->cells.items[0].element.shape), 3 * (100 - 36), 1e-9);
    ck_assert_str_eq(model->cells.items[3].element.name, "South/Room");
    ck_assert(!model->portals.items[1].open && model->portals.items[3].cells[0] == 3);
    ck_assert(model->objects.items[1].element.id == 77 && model->objects.items[2].moving);
    ck_assert(model->lights.count == 3 && model->lights.items[1].radius == 6);
    ck_assert(model->lights.items[2].angle == 50 && model->cameras.items[0].look.fov == 50);
}
END_TEST

START_TEST(a_scene_from_blender_culls_rightly) {
    ck_assert_int_eq(RUN_ORIEL("import", fixture("blender/house.glb"), "-o", "house.json").status,
                     0);
    const program_result run =
        RUN_ORIEL("query", _i ? "house.json" : fixture("blender/house.glb"), "--json");
    ck_assert_str_eq(run.errors, "");
    const char *reflected = strstr(run.output, "\"reflections\"");
    ck_assert(reflected && strstr(run.output, "Desk") < reflected);
    ck_assert(strstr(run.output, "Desk") && strstr(run.output, "Clock") > reflected);
    ck_assert(!strstr(run.output, "Safe") && !strstr(run.output, "Bed"));
}
END_TEST

/* An L-shaped room of 3 square units, 2 high, with a floor and walls and no ceiling. */
START_TEST(every_node_gets_its_own_camera) {
    write_text(
        "a.gltf",
        oriel_arena_format(
            &arena,
            "{\"asset\": {\"version\": \"2.0\"}, \"scene\": 0, \"scenes\": [{\"nodes\": [0]}],"
            "\"nodes\": [{\"name\": \"%s\", \"children\": [3, 1]},"
            "{\"name\": \"eye\", \"camera\": 0, \"children\": [2]}, {\"camera\": 1},"
            "{\"name\": \"eye\", \"camera\": 1}],"
            "\"cameras\": [{\"type\": \"orthographic\", \"orthographic\":"
            "{\"xmag\": 6, \"ymag\": 2, \"znear\": 1, \"zfar\": 9}},"
            "{\"type\": \"perspective\", \"perspective\": {\"yfov\": 1.5707964, \"znear\": 1}}]}",
            _i ? "ROOT" : "rig"));
    const oriel_model *model = read_model("a.gltf");
    ck_assert(model && model->cameras.count == 3);
    for (uint32_t i = 0; i < 3; i++) {
        const oriel_look look = model->cameras.items[i].look;
        ck_assert(i == 1 ? look.ortho == 4 && look.aspect == 3 && look.far_distance == 9
                         : look.ortho == 0 && look.fov == 90 && look.far_distance == 0);
    }
}
END_TEST

START_TEST(an_open_concave_room_stays_concave) {
    write_text("a.obj",
               "o L-room\nv 0 0 0\nv 2 0 0\nv 2 0 1\nv 1 0 1\nv 1 0 2\nv 0 0 2\n"
               "v 0 2 0\nv 2 2 0\nv 2 2 1\nv 1 2 1\nv 1 2 2\nv 0 2 2\nf 1 2 3 4\nf 1 4 5 6\n"
               "f 1 2 8 7\nf 2 3 9 8\nf 3 4 10 9\nf 4 5 11 10\nf 5 6 12 11\nf 6 1 7 12\n");
    const oriel_model *model = read_model("a.obj");
    ck_assert(model && model->objects.count == 0);
    ck_assert_double_eq_tol(volume_of(&model->cells.items[0].element.shape), 6, 1e-9);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, scratch_enter, scratch_leave);
    tcase_add_checked_fixture(tests, nullptr, clear_arena);
    tcase_add_loop_test(tests, a_node_is_scaled_then_turned_then_moved, 0, 2);
    tcase_add_test(tests, each_fault_in_a_mesh_is_named);
    tcase_add_loop_test(tests, a_saved_level_reads_back_the_same, 0, 3);
    tcase_add_test(tests, saving_spares_other_files);
    tcase_add_test(tests, a_scene_from_blender_keeps_its_meaning);
    tcase_add_loop_test(tests, a_scene_from_blender_culls_rightly, 0, 2);
    tcase_add_loop_test(tests, every_node_gets_its_own_camera, 0, 2);
    tcase_add_test(tests, an_open_concave_room_stays_concave);
}
