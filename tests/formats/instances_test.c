/* In these texts ' stands for a double quote. */
#include "formats/load.h"
#include "formats/save.h"
#include "formats/settle.h"
#include "support/program.h"
#include "support/random.h"
#include "support/suite.h"

#include <glob.h>
#include <oriel/query.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static oriel_arena arena;
static oriel_loaded loaded;
static oriel_loaded alone;

static void tear_down() {
    scratch_leave();
    oriel_unload(&loaded);
    oriel_unload(&alone);
    oriel_arena_clear(&arena);
}

#define FORMAT(...) oriel_arena_format(&arena, __VA_ARGS__)

static void save(const char *path, const char *keys) {
    char *text = FORMAT("{'oriel': 1,\n%s}", keys);
    for (char *at = strchr(text, '\''); at; at = strchr(at, '\'')) {
        *at = '"';
    }
    write_text(path, text);
}

/* The diagnostics, each as "FILE:LINE:ID:INSTANCE ". */
static const char *load(const char *keys) {
    save("level.json", keys);
    oriel_unload(&loaded);
    oriel_load(&loaded, "level.json", nullptr);
    oriel_diagnostics_resolve(&loaded.diagnostics);
    const char *all = "";
    for (uint32_t i = 0; i < loaded.diagnostics.list.count; i++) {
        const oriel_diagnostic *problem = &loaded.diagnostics.list.items[i];
        all = FORMAT("%s%s:%u:%s:%s ", all, problem->place.source->path, problem->line, problem->id,
                     problem->instance ? problem->instance : "");
    }
    return all;
}

/* For each camera and view, a bit for each object. */
static const char *look_around(const oriel_loaded *level) {
    oriel_scene *scene = oriel_scene_create(level->level);
    oriel_query *query = oriel_query_create(scene);
    const char *all = "";
    for (uint32_t i = 0; i < level->cameras.count; i++) {
        const oriel_camera camera = oriel_model_runtime_camera(&level->cameras.items[i]);
        const oriel_result *result = oriel_cull(query, &camera);
        uint64_t seen[2] = {0, 0};
        for (uint32_t view = 0; view < result->view_count; view++) {
            for (uint32_t j = 0; j < result->views[view].object_count; j++) {
                seen[view > 0] |= UINT64_C(1) << result->views[view].objects[j] % 64;
            }
        }
        all = FORMAT("%s %jx/%jx", all, (uintmax_t)seen[0], (uintmax_t)seen[1]);
    }
    oriel_query_destroy(query);
    oriel_scene_destroy(scene);
    return all;
}

START_TEST(a_placed_level_looks_the_same) {
    static const char *const turns[] = {"0,0,0,1", "0,0.7071,0,0.7071", "1,0,0,0",
                                        "0.5,0.5,0.5,0.5"};
    random_source random = random_seed((uint32_t)_i);
    glob_t cases;
    ck_assert_int_eq(
        glob(FORMAT("%s/tests/cases/*.json", getenv("ORIEL_SOURCE")), 0, nullptr, &cases), 0);
    for (size_t i = 0; i < cases.gl_pathc; i++) {
        ck_assert(oriel_load(&alone, cases.gl_pathv[i], nullptr));
        save("middle.json",
             FORMAT("'up': 'z', 'unit': 0.25, 'wall': %g, 'instances': [{'file': '%s', 'rotation': "
                    "[%s]}]",
                    4 * alone.model->wall, cases.gl_pathv[i], turns[random_below(&random, 4)]));
        const char *problems = load(FORMAT(
            "'wall': %g, 'instances': [{'name': 'a', 'file': 'middle.json', 'position': [%g,3,-7], "
            "'scale': [%d,1,1], 'rotation': [%s]}]",
            alone.model->wall, random_between(&random, -50, 50), _i % 2 ? -1 : 1,
            turns[random_below(&random, 4)]));
        ck_assert_msg(loaded.level, "%s", problems);
        ck_assert_msg(strcmp(look_around(&loaded), look_around(&alone)) == 0, "%s:%s, not%s",
                      cases.gl_pathv[i], look_around(&loaded), look_around(&alone));
        oriel_unload(&alone);
    }
    globfree(&cases);
}
END_TEST

/* The oracle scales, turns about y, and moves a point by hand. */
START_TEST(every_solid_is_stretched_and_turned) {
    save("solids.json",
         "'cells': [{'box': {'min': [0,0,0], 'max': [2,3,4]}},"
         "{'box': {'center': [5,2,2], 'size': [2,3,3], 'rotation': [1,2,3,4]}},"
         "{'prism': {'outline': [[0,5], [4,5], [1,6], [0,9]], 'bottom': 0, 'top': 4}},"
         "{'parts': [{'hull': [[5,0,5], [9,0,5], [5,4,5], [5,0,9]]}]},"
         "{'planes': [[-1,0,0,0], [0,-1,0,5], [0,0,-1,0], [1,1,1,-12]]}]");
    ck_assert(oriel_load(&alone, "solids.json", nullptr));
    const double turn = 0.7 * _i;
    load(FORMAT("'instances': [{'file': 'solids.json', 'scale': [-2,0.5,3], 'position': [1,2,3],"
                "'rotation': [0,%.17g,0,%.17g]}]",
                sin(turn / 2), cos(turn / 2)));
    random_source random = random_seed(1);
    uint32_t met = 0;
    for (int i = 0; i < 3000; i++) {
        float point[3];
        for (int axis = 0; axis < 3; axis++) {
            point[axis] = (float)random_between(&random, -1, 9);
        }
        const double x = -2 * point[0];
        const double z = 3 * point[2];
        const float moved[] = {(float)(1 + x * cos(turn) + z * sin(turn)), 2 + point[1] / 2,
                               (float)(3 - x * sin(turn) + z * cos(turn))};
        const uint32_t cell = oriel_level_cell_at(alone.level, point, ORIEL_NONE);
        ck_assert_uint_eq(oriel_level_cell_at(loaded.level, moved, ORIEL_NONE), cell);
        met |= cell == ORIEL_NONE ? 0 : 1U << cell;
    }
    ck_assert_uint_eq(met, 31);
}
END_TEST

START_TEST(a_hut_opens_onto_whatever_is_around_it) {
    ck_assert_int_eq(mkdir("my parts", 0700), 0);
    save("my parts/hut.json", "'cells': [{'name': 'out', 'exterior': true}, {'name': 'in', 'box': "
                              "{'min': [0,0,0], 'max': [4,3,4]}}],"
                              "'portals': [{'name': 'door', 'cells': ['out', 'in'], 'one_way': "
                              "true, 'box': {'min': [4,0,1], 'max': [4.2,2,2]}}],"
                              "'objects': [{'name': 'shell', 'id': 7, 'cells': ['out'], 'box': "
                              "{'min': [0,0,0], 'max': [4.1,3,4]}}]");
    ck_assert_str_eq(load("'wall': 0.2, 'cells': [{'name': 'yard', 'box': {'min': [-20,-1,-20], "
                          "'max': [20,9,20]}}],"
                          "'instances': [{'name': 'a', 'file': 'my parts/hut.json', 'id': 100},"
                          "{'name': 'b', 'file': '.\\\\my parts\\\\hut.json', 'position': "
                          "[-2,0,0], 'scale': [-1,1,1]}],"
                          "'cameras': [{'eye': [9,1,2], 'target': [0,1,2], 'closed': ['b/door']}, "
                          "{'eye': [0,30,0], 'target': [0,40,0], 'cell': 'b/out'}]"),
                     "");
    const oriel_level *level = loaded.level;
    ck_assert(loaded.diagnostics.files.count == 2 && oriel_level_count(level, ORIEL_CELL) == 4);
    ck_assert(oriel_level_id(level, ORIEL_OBJECT, 0) == 107 &&
              oriel_level_id(level, ORIEL_OBJECT, 1) == 7);
    ck_assert_uint_eq(loaded.cameras.items[1].cell, oriel_level_describe(level).exterior);
    ck_assert_str_eq(look_around(&loaded), " 3/0 0/0");
    oriel_portal_info door;
    for (uint32_t i = 0; oriel_level_portal(level, i, &door); i++) {
        ck_assert(door.one_way && door.cells[0] == 0);
        ck_assert_str_eq(oriel_level_name(level, ORIEL_CELL, door.cells[1]), i ? "b/in" : "a/in");
    }
}
END_TEST

START_TEST(glass_on_an_outer_wall_still_faces_outward) {
    static const char *const glass[] = {
        "'mirrors': [{'cell': 'out'",
        "'portals': [{'cells': ['out', 'in'], 'one_way': true, 'refraction': 1.5"};
    save("hut.json", FORMAT("'cells': [{'name': 'out', 'exterior': true}, {'name': 'in', 'box': "
                            "{'min': [0,0,0], 'max': [4,3,4]}}],"
                            "%s, 'polygon': [[4,0,1], [4,2,1], [4,2,3], [4,0,3]]}],"
                            "'objects': [{'hull': [[12,1,2]]}, {'hull': [[2,1,2]]}],"
                            "'cameras': [{'eye': [9,1,2], 'target': [0,1,2]}]",
                            glass[_i]));
    ck_assert_str_eq(load("'instances': [{'file': 'hut.json'}]"), "");
    ck_assert_str_eq(look_around(&loaded), _i ? " 0/2" : " 0/1");
    oriel_settle(loaded.model, loaded.level);
    ck_assert(oriel_save(loaded.model, "flat.json", nullptr, &loaded.diagnostics));
    ck_assert(oriel_load(&alone, "flat.json", nullptr));
    ck_assert_str_eq(look_around(&alone), look_around(&loaded));
}
END_TEST

START_TEST(importing_keeps_what_the_exterior_meant) {
    save("hut.json",
         FORMAT("'cells': [{'name': 'out', 'exterior': true}, {'name': 'in', 'box': "
                "{'min': [0,0,0], 'max': [4,3,4]}}],"
                "'portals': [{'cells': ['out', 'in'], 'one_way': true %s}],"
                "'objects': [{'cells': ['out'], 'box': {'min': [4,0,0], 'max': [4.1,3,4]}},"
                "{'hull': [[2,1,2]]}]",
                _i ? ", 'box': {'min': [4,0,1], 'max': [4.2,2,3]}" : ""));
    ck_assert_str_eq(load("'wall': 0.2, 'cells': [{'box': {'min': [-9,-9,-9], 'max': [20,9,20]}}],"
                          "'instances': [{'file': 'hut.json'}],"
                          "'cameras': [{'eye': [9,1,2], 'target': [0,1,2]},"
                          "{'eye': [9,1,2], 'target': [19,1,2]},"
                          "{'eye': [1,1,2], 'target': [9,1,2]}]"),
                     "");
    ck_assert_str_eq(look_around(&loaded), " 3/0 0/0 2/0");
    ck_assert_int_eq(RUN_ORIEL("import", "level.json", "-o", "flat.json").status, 0);
    ck_assert(oriel_load(&alone, "flat.json", nullptr) && alone.diagnostics.list.count == 0);
    ck_assert_str_eq(look_around(&alone), " 3/0 0/0 2/0");
}
END_TEST

START_TEST(problems_point_into_the_right_file) {
    save("part.json", "'objects': [{'hull': [[0,0,0]], 'colour': 1}],\n"
                      "'antiportals': [{'polygon': [[0,0,0], [1,0,0], [2,0,0]]}]");
    save("pair.json", "'instances': [{'name': 'x', 'file': 'part.json'}, {'file': 'part.json'}]");
    ck_assert_str_eq(
        load("'instances': [{'name': 'a', 'file': 'pair.json'}]"),
        "part.json:2:unknown-key: part.json:3:no-area:a/x part.json:3:no-area:a/instances[1] ");
    ck_assert_str_eq(load("'instances': [{'name': 'a', 'file': 'lost.json'},\n{'file': '.'}],"
                          "'portals': [{'cells': ['a/x', 'a/y']}]"),
                     "level.json:2:cannot-read: level.json:3:cannot-read: ");
    save("loop.json", "\n'instances': [{'file': './level.json'}]");
    ck_assert_str_eq(load("'instances': [{'file': 'loop.json'}]"), "loop.json:3:instance-cycle: ");
    save("dot.json", "'objects': [{'name': 'o', 'hull': [[9,0,0]]}]");
    ck_assert_str_eq(load("'instances': [{'file': 'dot.json', 'scale': [1,0,1]}]"),
                     "level.json:2:out-of-range: ");
    ck_assert_str_eq(load("'instances': [{'file': 'dot.json', 'scale': 1e9}]"),
                     "level.json:2:limit: ");
    ck_assert_str_eq(load("'objects': [{'name': 'a/o', 'hull': [[0,0,0]]}],\n'instances': "
                          "[{'name': 'a', 'file': 'dot.json'}]"),
                     "level.json:3:duplicate-name: ");
}
END_TEST

START_TEST(doubling_or_nesting_without_end_is_refused) {
    save("0", "'objects': [{'hull': [[0,0,0]]}]");
    for (int i = 1; i <= 40; i++) {
        const char *one = FORMAT("{'file': '%d'},", i - 1);
        save(FORMAT("%d", i), FORMAT("'instances': [%s%s]", one, _i ? one : ""));
    }
    const char *problems = load(FORMAT("'instances': [{'file': '%d'}]", _i ? 30 : 40));
    ck_assert_msg(loaded.diagnostics.list.count == 1 && strstr(problems, ":limit:"), "%s",
                  problems);
    ck_assert_uint_eq(loaded.model->objects.count, 0);
}
END_TEST

START_TEST(a_camera_expects_only_what_must_still_hold) {
    static const char *const placements[] = {"'rotation': [0,1,0,1]", "'rotation': [0,1,0,2]",
                                             "'scale': [1,2,1]"};
    save("view.json",
         "'objects': [{'name': 'a', 'hull': [[1,0,0]]}, {'name': 'b', 'hull': [[-1,0,0]]}],"
         "'cameras': [{'eye': [0,0,0], 'target': [1,0,0], 'expect': {'visible': ['a'], 'hidden': "
         "['b']}}]");
    ck_assert_str_eq(
        load(FORMAT("'objects': [{'hull': [[0,0,0]]}], 'instances': [{'file': 'view.json', %s}]",
                    placements[_i])),
        "");
    const oriel_expectation *expect = &loaded.cameras.items[0].expect;
    ck_assert(expect->visible.count == (_i < 2) && expect->hidden.count == (_i < 1));
    ck_assert(_i > 0 || (expect->visible.items[0] == 1 && expect->hidden.items[0] == 2));
}
END_TEST

START_TEST(a_mirrored_mesh_keeps_its_front) {
    write_text("tile.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    save("tile.json", "'objects': [{'mesh': {'file': 'tile.obj'}}]");
    if (!oriel_load(&alone, "tile.json", nullptr)) {
        /* Built without assimp. */
        ck_assert_str_eq(alone.diagnostics.list.items[0].id, "bad-mesh-file");
        return;
    }
    ck_assert_str_eq(
        load("'instances': [{'file': 'tile.json'}, {'file': 'tile.json', 'scale': [-2,1,1]}]"), "");
    const oriel_model *model = loaded.model;
    const oriel_shape *shape = &model->objects.items[1].element.shape;
    const uint32_t *corners = model->triangles.items[shape->mesh.first_triangle].corners;
    const oriel_point *at = model->vertices.items;
    ck_assert(shape->mesh.bounds.min.x == -2 && shape->mesh.bounds.max.x == 0);
    ck_assert_double_eq(oriel_cross(oriel_subtract(at[corners[1]], at[corners[0]]),
                                    oriel_subtract(at[corners[2]], at[corners[0]]))
                            .z,
                        2);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, scratch_enter, tear_down);
    tcase_add_loop_test(tests, a_placed_level_looks_the_same, 0, 6);
    tcase_add_loop_test(tests, every_solid_is_stretched_and_turned, 0, 3);
    tcase_add_test(tests, a_hut_opens_onto_whatever_is_around_it);
    tcase_add_loop_test(tests, importing_keeps_what_the_exterior_meant, 0, 2);
    tcase_add_loop_test(tests, glass_on_an_outer_wall_still_faces_outward, 0, 2);
    tcase_add_test(tests, problems_point_into_the_right_file);
    tcase_add_loop_test(tests, doubling_or_nesting_without_end_is_refused, 0, 2);
    tcase_add_loop_test(tests, a_camera_expects_only_what_must_still_hold, 0, 3);
    tcase_add_test(tests, a_mirrored_mesh_keeps_its_front);
}
