/* In these texts ' stands for a double quote, ` for a single one, and @ marks the problem's place.
 */
#include "formats/json/read.h"
#include "formats/json/write.h"
#include "model/limits.h"
#include "support/random.h"
#include "support/suite.h"

#include <string.h>

#define LEVEL(text) "{'oriel': 1, " text "}"
#define OBJECT(text) LEVEL("'objects': [{" text "}]")
#define CAMERA(text) LEVEL("'cameras': [{'eye': [0,0,0], 'target': [1,0,0], " text "}]")
#define DOT "'hull': [[0,0,0]]"

static oriel_arena arena;
static oriel_diagnostics diagnostics;
static size_t marked;

static void clear() {
    oriel_arena_clear(&arena);
}

static oriel_model *read_exactly(const char *text, size_t size) {
    oriel_source *source = ORIEL_NEW(&arena, oriel_source, 1);
    *source = (oriel_source){"level.json", text, size};
    diagnostics = (oriel_diagnostics){.arena = &arena};
    oriel_model *model = oriel_model_create(&arena);
    oriel_json_read(model, source, &diagnostics);
    oriel_diagnostics_resolve(&diagnostics);
    return model;
}

static char *spell(const char *written) {
    char *text = ORIEL_NEW(&arena, char, strlen(written) + 1);
    for (size_t size = 0; *written; written++) {
        if (*written == '@') {
            marked = size;
        } else if (*written == '\'' || *written == '`') {
            text[size++] = *written == '`' ? '\'' : '"';
        } else {
            text[size++] = *written;
        }
    }
    return text;
}

static oriel_model *read_level(const char *written) {
    const char *text = spell(written);
    return read_exactly(text, strlen(text));
}

static oriel_model *read_clean(const char *written) {
    oriel_model *model = read_level(written);
    oriel_diagnostics_print(&diagnostics, stderr);
    ck_assert_uint_eq(diagnostics.list.count, 0);
    return model;
}

static void assert_point(oriel_point point, double x, double y, double z) {
    ck_assert_double_eq_tol(oriel_length(oriel_subtract(point, oriel_xyz(x, y, z))), 0, 1e-12);
}

static const struct {
    const char *id;
    const char *text;
} mistakes[] = {
    {"empty-file", "@ // nothing\n"},
    {"encoding", "@\xFF\xFE{"},
    {"encoding", LEVEL("'name': 'caf@\xE9'")},
    {"encoding", LEVEL("'name': '@\xED\xA0\x80'")},
    {"missing-comma", "{'oriel': 1\n @'name': 'a'}"},
    {"missing-comma", OBJECT("'hull': [[1 @2, 3]]")},
    {"missing-colon", "{'oriel' @1}"},
    {"wrong-quotes", "{@`oriel`: 1}"},
    {"wrong-quotes", LEVEL("'name': @“a”")},
    {"unquoted-text", "{@oriel: 1}"},
    {"unquoted-text", OBJECT("'always_visible': @True")},
    {"unclosed-bracket", "{'oriel': 1, 'cells': @[{}, "},
    {"unclosed-bracket", "{'oriel': 1, 'cells': [{@]}"},
    {"unclosed-bracket", "{'cells': [{'name': 'a', @{'name': 'b'}]}"},
    {"unclosed-bracket", "{'cells': [{}, 'objects'@: []}"},
    {"unclosed-string", "{'name': @'a,\n'oriel': 1}"},
    {"unclosed-string", "{'name': 'a, @'oriel': 1}"},
    {"unclosed-comment", "{@/* a *"},
    {"bad-escape", LEVEL("'name': 'C:@\\levels'")},
    {"bad-escape", LEVEL("'name': 'a@\\u0000'")},
    {"bad-escape", LEVEL("'name': '@\\ud83d'")},
    {"bad-number", LEVEL("'unit': @.5")},
    {"bad-number", LEVEL("'unit': @0.5f")},
    {"not-finite", LEVEL("'unit': @NaN")},
    {"not-finite", LEVEL("'unit': @-Infinity")},
    {"not-finite", LEVEL("'unit': @1e999")},
    {"syntax", LEVEL("'cells': [@,]")},
    {"trailing-text", "{'oriel': 1} @}"},
    {"newer-version", "{'oriel': @2, 'cells': 5}"},
    {"missing-key", "@{}"},
    {"wrong-type", "@[1]"},
    {"wrong-type", LEVEL("'cells': [@3]")},
    {"wrong-type", OBJECT("'hull': [[0, @'1', 0]]")},
    {"wrong-length", OBJECT("'hull': [@[0, 1]]")},
    {"out-of-range", LEVEL("'up': @'x'")},
    {"out-of-range", OBJECT(DOT ", 'id': @1.5")},
    {"out-of-range", OBJECT(DOT ", 'layers': @4294967296")},
    {"out-of-range", CAMERA("'fov': @180")},
    {"unknown-key", OBJECT(DOT ", @'Name': 'a'")},
    {"duplicate-key", LEVEL("'unit': 1, @'unit': 2")},
    {"duplicate-name", OBJECT(DOT ", 'name': 'é'}, {" DOT ", 'name': @'\\u00e9'")},
    {"duplicate-id", OBJECT(DOT ", 'id': 1}, @{" DOT)},
    {"unknown-cell", OBJECT(DOT ", 'cells': [@'hall']")},
    {"unknown-portal", CAMERA("'closed': [@'door']")},
    {"unknown-object", CAMERA("'expect': {'hidden': [@'crate']}")},
    {"missing-shape", LEVEL("'portals': [@{}]")},
    {"missing-key", OBJECT("'box': @{'min': [0,0,0]}")},
    {"missing-key", LEVEL("'lights': [@{'position': [0,0,0], 'radius': 1, 'angle': 9}]")},
    {"conflicting-keys", OBJECT("'parts': [@{" DOT ", 'planes': [[1,0,0,0]]}]")},
    {"conflicting-keys", OBJECT("'box': @{'min': [0,0,0], 'size': [1,1,1]}")},
    {"inverted-shape", OBJECT("'box': @{'min': [0,2,0], 'max': [1,1,1]}")},
    {"zero-vector", CAMERA("'up': @[0,0,0]")},
    {"zero-vector", OBJECT("'planes': [@[0,0,0,1]]")},
    {"bad-camera", CAMERA("'near': 2, 'far': @1")},
    {"cannot-read", OBJECT("'mesh': {'file': @'absent.glb'}")},
    {"missing-key", LEVEL("'instances': [@{}]")},
    {"wrong-type", LEVEL("'cameras': [@3]")},
    {"wrong-type", LEVEL("'lights': [@[]]")},
    {"wrong-type", LEVEL("'cells': @{}, 'portals': [{'cells': ['a', 'b']}]")},
};

START_TEST(a_mistake_is_named_once_at_its_place) {
    read_level(mistakes[_i].text);
    ck_assert_msg(diagnostics.list.count == 1, "%s: %u", mistakes[_i].text, diagnostics.list.count);
    ck_assert_str_eq(diagnostics.list.items[0].id, mistakes[_i].id);
    ck_assert_uint_eq(diagnostics.list.items[0].place.offset, marked);
    ck_assert_ptr_nonnull(diagnostics.list.items[0].fix);
}
END_TEST

START_TEST(binary_is_told_from_utf16) {
    static const char starts[][9] = {"{\0\"\0o\0r", "\0{\0\n\0 \0 ", "\x1D\0\0\0\x7C", "\0asm\1",
                                     "\x89PNG"};
    read_exactly(starts[_i], 8);
    ck_assert_str_eq(diagnostics.list.items[0].id, _i < 2 ? "encoding" : "binary-file");
}
END_TEST

START_TEST(all_problems_come_in_one_run_with_suggestions) {
    read_level("\xEF\xBB\xBF{'oriel': 1, /* é */ 'objects': [\r\n"
               "{'name': '箱', 'cells': ['hlal'], " DOT "},\r\n"
               "{'layres': 1, " DOT "}],\r\n"
               "'cells': [{'name': 'hall', 'exterior': 1}]}");
    ck_assert_uint_eq(diagnostics.list.count, 3);
    const oriel_diagnostic *list = diagnostics.list.items;
    ck_assert(list[0].line == 2 && list[0].column == 25 && strstr(list[0].fix, "\"hall\""));
    ck_assert_str_eq(list[0].element, "箱");
    ck_assert(list[1].severity == ORIEL_WARNING && strstr(list[1].fix, "\"layers\""));
    ck_assert_str_eq(list[1].element, "objects[1]");
    ck_assert_str_eq(list[2].id, "wrong-type");
}
END_TEST

static const char everything[] =
    "\xEF\xBB\xBF// caf\xE9\r\n{'oriel': 1.0, 'name': 'a // b /* c */,]', 'up': 'z', 'unit': 25E-3,"
    "\xC2\xA0'extras': {'any': [null, {'x': 1, 'x': 2}, '\\ud83d\\ude00',],},"
    "'cells': [{'name': 'a', 'prism': {'outline': [[1,2], [3,2], [3,5]], 'bottom': 7, 'top': 9}},"
    "  {'name': 'b', 'id': 4294967295, 'parts': [{'planes': [[0,2,0,-6]]}, {'hull': [[1,2,3]]}]},"
    "  {'exterior': true}, /* last */ ],"
    "'portals': [{'name': 'p', 'cells': ['b', 'a'], 'open': false, 'one_way': true,"
    "  'facing': [0,3,0], 'layers': 6}],"
    "'mirrors': [{'cell': 'b', 'polygon': [[0,0,0], [1,0,0], [0,1,0]]}],"
    "'antiportals': [{'enabled': false, 'box': {'center': [1,1,1], 'size': [2,4,6]}}],"
    "'objects': [{'name': 'o', 'cells': ['b'], 'always_visible': true,"
    "  'box': {'center': [1,2,3], 'size': [1,1,0], 'rotation': [0,0,2,2]}},"
    "  {'sphere': {'center': [1,2,3], 'radius': 4}}],"
    "'lights': [{'direction': [0,0,-2], 'shadows': false}],"
    "'cameras': [{'name': 'c', 'eye': [0.30000000000000004,0,0], 'target': [1,0,0], 'fov': 70.1,"
    "  'far': 90, 'ortho': 3, 'cell': 'b', 'anchor': [1,2,3], 'opened': ['p'], 'layers': 2,"
    "  'mirror_depth': 0, 'expect': {'reflected': ['o'], 'reflections': 0}}]} // end";

START_TEST(shapes_are_read) {
    const oriel_model *model = read_clean(everything);
    const oriel_shape *prism = &model->cells.items[0].element.shape;
    assert_point(prism->prism.outline[2], 3, 5, 7);
    assert_point(prism->prism.rise, 0, 0, 2);
    const oriel_shape *parts = model->cells.items[1].element.shape.parts;
    ck_assert_double_eq(oriel_side(parts[0].planes[0], oriel_xyz(0, 4, 0)), 1);
    assert_point(parts[1].points[0], 1, 2, 3);
    assert_point(model->antiportals.items[0].element.shape.box.min, 0, -1, -2);
    const oriel_turned_box *turned = model->objects.items[0].element.shape.turned_box;
    assert_point(turned->axes[0], 0, 1, 0);
    assert_point(turned->axes[1], -1, 0, 0);
    ck_assert_double_eq(model->objects.items[1].element.shape.sphere.radius, 4);

    model =
        read_clean(OBJECT("'prism': {'outline': [[1,2], [3,2], [3,5]], 'bottom': 7, 'top': 9}"));
    assert_point(model->objects.items[0].element.shape.prism.outline[2], 3, 7, 5);
}
END_TEST

START_TEST(elements_are_read) {
    const oriel_model *model = read_clean(everything);
    ck_assert_str_eq(model->name, "a // b /* c */,]");
    ck_assert(model->up_axis == 2 && model->unit == 0.025 && model->cells.items[2].exterior);
    ck_assert(model->cells.items[1].element.id == UINT32_MAX);
    const oriel_model_portal *portal = model->portals.items;
    ck_assert(portal->cells[0] == 1 && portal->cells[1] == 0 && portal->layers == 6);
    ck_assert(!portal->open && portal->one_way && portal->facing.y == 1);
    ck_assert(model->mirrors.items[0].cell == 1 && !model->antiportals.items[0].enabled);
    ck_assert(model->objects.items[0].always_visible &&
              model->objects.items[0].cells.items[0] == 1);
    ck_assert(model->lights.items[0].direction.z == -1 && !model->lights.items[0].shadows);
    ck_assert(model->cameras.items[0].look.up[2] == 1);
}
END_TEST

START_TEST(cameras_are_written_exactly) {
    ck_assert_str_eq(oriel_json_write_cameras(read_clean(everything)),
                     spell("{'cameras':[{'name':'c','eye':[0.30000000000000004,0,0],"
                           "'target':[1,0,0],'fov':70.1,'far':90,'ortho':3,'cell':'b',"
                           "'anchor':[1,2,3],'opened':['p'],'layers':2,'mirror_depth':0,"
                           "'expect':{'reflected':['o'],'reflections':0}}]}"));
}
END_TEST

START_TEST(limits_are_refused) {
    char *text = ORIEL_NEW(&arena, char, ORIEL_LIMIT_NAME_BYTES + 2);
    memset(text, '[', ORIEL_LIMIT_NAME_BYTES + 1);
    read_level(text);
    ck_assert_str_eq(diagnostics.list.items[0].id, "limit");
    read_level(oriel_arena_format(&arena, OBJECT(DOT ", 'name': '%s'"), text));
    ck_assert_str_eq(diagnostics.list.items[0].id, "limit");
}
END_TEST

/* cJSON is the oracle: a text that the scanner passes and it refuses shows as out-of-memory. */
START_TEST(damage_always_gets_a_cause) {
    static const char damage[] = "\"\\/*,:[]{}-+.eEu019 \n\t\x01\x80\xC2";
    random_source random = random_seed(1);
    for (int round = 0; round < 5000; round++) {
        char *text = spell(everything);
        const uint32_t size = (uint32_t)strlen(text);
        for (int i = 0; i <= round % 2; i++) {
            text[random_below(&random, size)] = damage[random_below(&random, sizeof damage)];
        }
        read_exactly(text, size);
        for (uint32_t i = 0; i < diagnostics.list.count; i++) {
            ck_assert_msg(strcmp(diagnostics.list.items[i].id, "out-of-memory") != 0, "%s", text);
        }
        clear();
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, nullptr, clear);
    tcase_add_loop_test(tests, a_mistake_is_named_once_at_its_place, 0,
                        sizeof mistakes / sizeof *mistakes);
    tcase_add_loop_test(tests, binary_is_told_from_utf16, 0, 5);
    tcase_add_test(tests, all_problems_come_in_one_run_with_suggestions);
    tcase_add_test(tests, shapes_are_read);
    tcase_add_test(tests, elements_are_read);
    tcase_add_test(tests, cameras_are_written_exactly);
    tcase_add_test(tests, limits_are_refused);
    tcase_add_test(tests, damage_always_gets_a_cause);
}
