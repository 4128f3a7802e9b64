/* Plants mistakes at random in a good level: a row of rooms, each 10 long, with an element a line.
 */
#include "model/arena.h"
#include "support/program.h"
#include "support/random.h"
#include "support/suite.h"

#include <cJSON.h>
#include <string.h>

enum { CELLS, PORTALS, MIRRORS, ANTIPORTALS, OBJECTS, CAMERAS, LIST_COUNT };
static const char *const list_names[] = {"cells",       "portals", "mirrors",
                                         "antiportals", "objects", "cameras"};

/* In these ' stands for a double quote, and # for the number of a room, so that #5 is the x of its
 * middle. @ marks the place of the mistake, if that is not the start of the element. */
#define BOX(x0, y0, z0, x1, y1, z1) \
    "'box': {'min': [" #x0 "," #y0 "," #z0 "], 'max': [" #x1 "," #y1 "," #z1 "]}"
#define DOOR "'polygon': [[#0,0,4], [#0,3,4], [#0,3,6], [#0,0,6]]"
#define HATCH "'polygon': [[#0,0,1], [#0,1,1], [#0,1,2]]"
#define THING "'hull': [[#5,1,5]]"

typedef struct mistake {
    const char *id;
    int list;
    const char *keys;
    bool hides_others; /* a cell or portal is unknown, so that some checks must keep quiet */
} mistake;

static const mistake mistakes[] = {
    {"unknown-key", OBJECTS, THING ", @'layer': 1", false},
    {"duplicate-key", OBJECTS, THING ", 'layers': 1, @'layers': 2", false},
    {"unknown-cell", OBJECTS, THING ", 'cells': [@'rom#']", false},
    {"unknown-portal", CAMERAS, "'eye': [#5,1,5], 'target': [0,0,0], 'closed': [@'dor#']", false},
    {"unknown-object", CAMERAS, "'eye': [#5,1,5], 'target': [0,0,0], 'expect': {'hidden': [@'x']}",
     false},
    {"bad-camera", CAMERAS, "'eye': [#5,1,5], 'target': @[#5,1,5]", false},
    {"missing-key", CAMERAS, "'eye': [#5,1,5]", false},
    {"not-finite", OBJECTS, "'hull': [[#5,@1e999,5]]", false},
    {"wrong-type", OBJECTS, "'hull': [[#5,@'1',5]]", false},
    {"wrong-length", ANTIPORTALS, "'hull': [@[#5,1]]", false},
    {"out-of-range", OBJECTS, "'sphere': {'center': [0,0,-9], 'radius': @-1}", false},
    {"zero-vector", MIRRORS, HATCH ", 'facing': @[0,0,0]", false},
    {"missing-shape", OBJECTS, "'layers': 1", false},
    {"conflicting-keys", OBJECTS, THING ", " HATCH, false},
    {"inverted-shape", OBJECTS, "'box': @{'min': [#5,2,5], 'max': [#6,1,6]}", false},
    {"no-bounds", OBJECTS, "'planes': [[1,0,0,0]]", false},
    {"not-flat", MIRRORS, "'polygon': [[#5,0,4], [#5,3,4], [#6,3,6], [#5,0,6]]", false},
    {"no-area", ANTIPORTALS, "'polygon': [[#5,0,4], [#5,1,4], [#5,2,4]]", false},
    {"crossed-outline", ANTIPORTALS, "'polygon': [[#5,0,4], [#5,3,6], [#5,3,4], [#5,0,6]]", false},
    {"object-no-cell", OBJECTS, "'hull': [[#5,50,5]]", false},
    {"object-off-cells", OBJECTS, THING ", 'cells': ['room1']", false},
    {"mirror-no-cell", MIRRORS, "'polygon': [[#5,50,4], [#5,53,4], [#5,53,6]]", false},
    {"duplicate-portal", PORTALS, DOOR, false},
    {"one-way-unclear", PORTALS, HATCH ", 'one_way': true", false},
    {"facing-along-plane", PORTALS, HATCH ", 'facing': [0,1,0]", false},
    {"unreachable-cell", CELLS, "'box': {'min': [#0,20,0], 'max': [#9,24,10]}", false},
    {"portal-off-cell", PORTALS, HATCH ", 'cells': ['room#', 'room1']", false},
    {"unknown-cell", PORTALS, HATCH ", 'cells': ['room#', @'rom#']", true},
    {"not-flat", PORTALS, "'polygon': [[#0,0,1], [#0,3,1], [#1,3,3], [#0,0,3]]", true},
    {"portal-no-cell", PORTALS, "'polygon': [[#4,0,0], [#6,0,0], [#6,3,0]]", true},
    {"portal-same-cell", PORTALS, "'polygon': [[#5,1,4], [#5,3,4], [#5,3,6]]", true},
    {"cells-apart", PORTALS, "'cells': ['room1', 'room#']", true},
    {"empty-solid", CELLS, "'hull': [[#1,1,1], [#2,1,1], [#2,1,2]]", true},
    {"unbounded-solid", CELLS, "'planes': [[1,0,0,0]]", true},
    {"wrong-shape", CELLS, "'parts': [{" HATCH "}]", true},
    {"exterior-shape", CELLS, "'exterior': true, " THING, true},
};
constexpr int MISTAKE_COUNT = sizeof mistakes / sizeof *mistakes;
constexpr int ROOMS = 2 * MISTAKE_COUNT;
constexpr int FIRST_FREE_ROOM = 3;

typedef struct planted {
    const mistake *mistake;
    uint32_t room;
    uint32_t line;
    uint32_t column;
} planted;

static oriel_arena arena;
static oriel_text level;
static uint32_t line;

static void tear_down() {
    scratch_leave();
    oriel_arena_clear(&arena);
}

/* Returns the column of the mark. */
static uint32_t add_line(const char *text, uint32_t room) {
    const uint32_t start = level.count;
    uint32_t column = 1;
    for (; *text; text++) {
        if (*text == '@') {
            column = level.count - start + 1;
        } else if (*text == '#' || *text == '$') {
            oriel_text_add(&arena, &level, "%u", room + (*text == '$'));
        } else {
            oriel_text_add(&arena, &level, "%c", *text == '\'' ? '"' : *text);
        }
    }
    oriel_text_add(&arena, &level, "\n");
    line++;
    return column;
}

static void write_level(planted *plants, uint32_t count) {
    static const char *const good[LIST_COUNT] = {
        [CELLS] = "{'name': 'room#', 'box': {'min': [#0,0,0], 'max': [$0,4,10]}},",
        [PORTALS] = "{'name': 'door#', 'box': {'min': [$0,0,4], 'max': [$0,3,6]}},",
        [OBJECTS] = "{'hull': [[#5,1,5]]},"};
    level = (oriel_text){};
    line = 0;
    add_line("{'oriel': 1,", 0);
    for (int list = 0; list < LIST_COUNT; list++) {
        add_line(oriel_arena_format(&arena, "'%s': [", list_names[list]), 0);
        for (uint32_t room = 1; good[list] && room <= ROOMS - (list == PORTALS); room++) {
            add_line(good[list], room);
        }
        for (planted *plant = plants; plant < plants + count; plant++) {
            if (plant->mistake->list == list) {
                plant->column = add_line(
                    oriel_arena_format(&arena, "{'name': 'bad#', %s},", plant->mistake->keys),
                    plant->room);
                plant->line = line;
            }
        }
        add_line("],", 0);
    }
    add_line("}", 0);
    write_text("level.json", level.items);
}

static const char *text_at(const cJSON *object, const char *key) {
    return cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
}

static double number_at(const cJSON *object, const char *key) {
    return cJSON_GetNumberValue(cJSON_GetObjectItem(object, key));
}

/* Each plant is reported at its place, and nothing else is. */
static void check_plants(planted *plants, uint32_t count) {
    write_level(plants, count);
    const program_result result = RUN_ORIEL("check", "level.json", "--json", "--strict");
    cJSON *report = cJSON_Parse(result.output);
    const cJSON *list = cJSON_GetObjectItem(report, "diagnostics");
    ck_assert_msg(cJSON_GetArraySize(list) == (int)count, "%.900s", result.output);
    ck_assert_int_eq(result.status, count > 0);
    for (const planted *plant = plants; plant < plants + count; plant++) {
        const cJSON *found = list->child;
        while (found && number_at(found, "line") != plant->line) {
            found = found->next;
        }
        ck_assert_msg(found, "%s", plant->mistake->id);
        ck_assert_str_eq(text_at(found, "id"), plant->mistake->id);
        ck_assert_double_eq(number_at(found, "column"), plant->column);
        ck_assert_str_eq(text_at(found, "element"),
                         oriel_arena_format(&arena, "bad%u", plant->room));
        ck_assert_ptr_nonnull(text_at(found, "fix"));
    }
    cJSON_Delete(report);
}

START_TEST(a_mistake_is_named_at_its_place) {
    random_source random = random_seed((uint32_t)_i);
    planted plant = {&mistakes[_i],
                     .room = FIRST_FREE_ROOM + random_below(&random, ROOMS - FIRST_FREE_ROOM)};
    check_plants(&plant, 1);
}
END_TEST

START_TEST(many_mistakes_are_named_in_one_run) {
    random_source random = random_seed((uint32_t)_i);
    planted plants[MISTAKE_COUNT];
    uint32_t count = 0;
    for (uint32_t i = 0; i < MISTAKE_COUNT; i++) {
        if (!mistakes[i].hides_others && random_below(&random, 8) < (uint32_t)_i) {
            plants[count++] =
                (planted){&mistakes[i], .room = FIRST_FREE_ROOM + 2 * i + random_below(&random, 2)};
        }
    }
    check_plants(plants, count);
}
END_TEST

static program_result run_on(const char *command, const char *flag, const char *text) {
    level = (oriel_text){};
    add_line(text, 0);
    write_text("level.json", level.items);
    return RUN_ORIEL(command, "level.json", flag);
}

#define TWO_ROOMS(x)                                         \
    "{'oriel': 1, 'portals': [{'cells': ['a', 'b'], " BOX(   \
        4, 0, 0, 4, 1,                                       \
        1) "}], 'cells': [{'name': 'a', " BOX(0, 0, 0, x, 4, \
                                              4) "},\n{'name': 'b', " BOX(4, 0, 0, 9, 4, 4) "}]}"

START_TEST(only_a_deep_overlap_is_named_and_only_strict_fails) {
    ck_assert_int_eq(run_on("check", "--strict", TWO_ROOMS(4.4)).status, 0);
    ck_assert_int_eq(run_on("check", "--strict", TWO_ROOMS(5)).status, 1);
    const program_result result = run_on("check", nullptr, TWO_ROOMS(5));
    ck_assert(result.status == 0 && strstr(result.errors, "level.json:2:1: warning:") &&
              strstr(result.errors, "[cells-overlap]"));
    const char *errors = oriel_arena_string(&arena, result.errors);
    ck_assert_str_eq(RUN_ORIEL("build", "level.json", "-o", "level.oriel").errors, errors);
}
END_TEST

#define HUT(wall)                                                                      \
    "{'oriel': 1, 'wall': " #wall                                                      \
    ", 'cells': [{" BOX(0, 0, 0, 4, 4, 4) "}, {'exterior': true}], 'portals': [{" BOX( \
        4, 0, 1, 4.25, 2, 2) "}], 'objects': [{" BOX(1, 0, 1, 2, 1, 2) "}]}"

START_TEST(the_wall_that_is_suggested_keeps_furniture_indoors) {
    const program_result result = run_on("check", "--strict", HUT(0));
    ck_assert(result.status == 0 && strstr(result.errors, "[wall-unset]") &&
              strstr(result.errors, "\"wall\": 0.25,"));
    ck_assert(strstr(run_on("info", "--json", HUT(0)).output, "\"objects_per_cell\":{\"mean\":1,"));
    const program_result after = run_on("info", "--json", HUT(0.25));
    ck_assert(strstr(after.output, "\"objects_per_cell\":{\"mean\":0.5,"));
    ck_assert(strstr(after.output, "\"islands\":1,\"largest_island\":2,") && !after.errors[0]);
}
END_TEST

START_TEST(cells_may_lie_only_so_deep) {
    const char *cells = "";
    for (int i = 1; i <= 64 + _i; i++) {
        cells = oriel_arena_format(&arena, "%s{'box': {'center': [0,0,0], 'size': [%d,%d,%d]}},",
                                   cells, i, i, i);
    }
    const program_result result =
        run_on("check", nullptr, oriel_arena_format(&arena, "{'oriel': 1, 'cells': [%s]}", cells));
    ck_assert(result.status == _i && (strstr(result.errors, "[limit]") != nullptr) == _i);
}
END_TEST

/* The first point is seen past a corner that is bent by 9 mm, though
 * its line meets the flattened wall 2 cm inside the edge. The second lies behind the diagonal. */
START_TEST(a_bent_antiportal_hides_only_what_its_outline_does) {
    const program_result result = run_on(
        "query", "--json",
        "{'oriel': 1, 'cells': [{" BOX(
            -9, -9, -9, 9, 9,
            9) "}], 'antiportals': ["
               "{'polygon': [[1,1,0.009], [-1,1,-0.009], [-1,-1,0.009], [1,-1,-0.009]]},"
               "{'sphere': {'center': [5,0,0], 'radius': 1}}],"
               "'objects': [{'name': 'past', 'hull': [[0.9,-0.02,-0.2]]},"
               "{'name': 'behind', " BOX(
                   -0.3, -0.3, -2, 0.3, 0.3,
                   -1) "}, {'name': 'eclipsed', 'hull': [[8,0,-3]]}],"
                       "'cameras': [{'eye': [0.9,5.98,1], 'target': [0.9,-0.02,-0.2], 'fov': 1},"
                       "{'eye': [0,0,5], 'target': [0,0,0], 'fov': 10}, {'eye': [2,0,3], 'target': "
                       "[8,0,-3], 'fov': 10}]}");
    ck_assert_msg(strstr(result.output, "\"past\"") && !strstr(result.output, "\"behind\"") &&
                      !strstr(result.output, "\"eclipsed\""),
                  "%s%s", result.output, result.errors);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, scratch_enter, tear_down);
    tcase_add_loop_test(tests, a_mistake_is_named_at_its_place, 0, MISTAKE_COUNT);
    tcase_add_loop_test(tests, many_mistakes_are_named_in_one_run, 0, 9);
    tcase_add_test(tests, only_a_deep_overlap_is_named_and_only_strict_fails);
    tcase_add_test(tests, the_wall_that_is_suggested_keeps_furniture_indoors);
    tcase_add_loop_test(tests, cells_may_lie_only_so_deep, 0, 2);
    tcase_add_test(tests, a_bent_antiportal_hides_only_what_its_outline_does);
}
