/* A damaged file is refused or harmless. The sanitizers are the judges of harm. */
#include "level/level.h"
#include "level/sample.h"
#include "support/suite.h"

#include <oriel/oriel.h>
#include <stdlib.h>
#include <string.h>

static sample_file file;

static void make_file() {
    file = sample_compile();
}

static void free_file() {
    free(file.bytes);
}

static void check_cell(void *context, uint32_t cell) {
    if (cell >= oriel_level_count(context, ORIEL_CELL)) {
        ck_abort_msg("cell %u does not exist", cell);
    }
}

static void read_element(oriel_level *level, oriel_kind kind, uint32_t index) {
    oriel_box box;
    oriel_piece pieces[2];
    oriel_portal_info portal;
    oriel_level_find_name(level, kind, oriel_level_name(level, kind, index));
    oriel_level_find_id(level, kind, oriel_level_id(level, kind, index));
    oriel_level_pieces(level, kind, index, pieces, 2);
    oriel_level_bounds(level, kind, index, &box);
    oriel_level_could_see(level, index, HALL);
    if (oriel_level_portal(level, index, &portal)) {
        check_cell(level, portal.cells[0]);
        check_cell(level, portal.cells[1]);
    }
}

/* Each eye looks at the door, the mirror and the antiportal in turn. */
static void cull_from(oriel_level *level, oriel_query *query, const float eye[3]) {
    const double targets[][3] = {{SAMPLE_X + 12, 1, 5}, {SAMPLE_X + 5, 2, 0}, {SAMPLE_X, 2, 9}};
    for (int i = 0; i < 6; i++) {
        oriel_look look = {.eye = {eye[0], eye[1], eye[2]}};
        memcpy(look.target, targets[i % 3], sizeof look.target);
        oriel_camera camera = oriel_camera_from_look(&look);
        camera.options |= ORIEL_WANT_SCISSORS;
        camera.mode = i < 3 ? ORIEL_MODE_PORTALS : ORIEL_MODE_PVS;
        const oriel_result *result = oriel_cull(query, &camera);
        for (uint32_t view = 0; view < result->view_count; view++) {
            for (uint32_t k = 0; k < result->views[view].cell_count; k++) {
                check_cell(level, result->views[view].cells[k]);
            }
        }
    }
}

static void use_level(oriel_level *level) {
    const oriel_level_info info = oriel_level_describe(level);
    oriel_level_find_name(level, ORIEL_CELL, info.name);
    oriel_level_find_name(level, ORIEL_CELL, info.notes);
    for (oriel_kind kind = 0; kind < ORIEL_KIND_COUNT; kind++) {
        for (uint32_t i = 0; i < oriel_level_count(level, kind); i++) {
            read_element(level, kind, i);
        }
    }
    oriel_scene *scene = oriel_scene_create(level);
    oriel_query *query = scene ? oriel_query_create(scene) : nullptr;
    const float eyes[][3] = {{SAMPLE_X + 8, 2, 5}, {SAMPLE_X + 10.1F, 1, 5}, {SAMPLE_X + 18, 1, 2}};
    for (uint32_t i = 0; i < 3; i++) {
        const oriel_probe probe = {
            .center = glms_vec3_sub(oriel_vec3(eyes[i]), oriel_vec3(level->header->origin)),
            .radius = 1};
        oriel_space_touch(&level->space, &probe, check_cell, level);
        oriel_level_cell_at(level, eyes[i], HALL);
        if (query) {
            cull_from(level, query, eyes[i]);
        }
    }
    oriel_query_destroy(query);
    oriel_scene_destroy(scene);
}

static oriel_status open_and_use(const void *bytes, size_t size) {
    oriel_error error;
    oriel_level *level = oriel_level_open(bytes, size, nullptr, &error);
    if ((level != nullptr) != (error.status == ORIEL_OK) || !error.text) {
        ck_abort_msg("the error disagrees with the result");
    }
    if (level) {
        use_level(level);
    }
    oriel_level_close(level);
    return error.status;
}

static oriel_status reseal_and_use() {
    oriel_file_seal(file.bytes, file.size);
    return open_and_use(file.bytes, file.size);
}

START_TEST(every_other_length_is_refused) {
    for (size_t size = 0; size <= file.size + 8; size++) {
        unsigned char *cut = calloc(size ? size : 1, 1);
        memcpy(cut, file.bytes, size < file.size ? size : file.size);
        const oriel_status wrong = size < 8 ? ORIEL_NOT_A_LEVEL : ORIEL_CORRUPT;
        ck_assert_int_eq(open_and_use(cut, size), size == file.size ? ORIEL_OK : wrong);
        free(cut);
    }
}
END_TEST

START_TEST(every_changed_byte_is_refused) {
    for (size_t i = 0; i < file.size; i++) {
        const unsigned char bit = 2 << i % 7;
        const oriel_status past_magic = i < 12 ? ORIEL_NEWER_VERSION : ORIEL_CORRUPT;
        file.bytes[i] ^= bit;
        ck_assert_int_eq(open_and_use(file.bytes, file.size),
                         i < 8 ? ORIEL_NOT_A_LEVEL : past_magic);
        file.bytes[i] ^= bit;
    }
}
END_TEST

START_TEST(every_changed_word_is_refused_or_harmless_when_resealed) {
    uint32_t *words = (uint32_t *)file.bytes;
    uint32_t opened = 0;
    uint32_t refused = 0;
    for (size_t i = 0; i < file.size / sizeof *words; i++) {
        const uint32_t old = words[i];
        /* As floats, the last are a change of sign, a huge number, infinity and NaN. */
        const uint32_t changes[] = {
            0,          old + 1,    old - 1,   old ^ 1U << i % 32, old ^ 1U << 31,
            0x7F000000, 0x7F800000, ORIEL_NONE};
        words[i] = changes[_i];
        *(reseal_and_use() == ORIEL_OK ? &opened : &refused) += 1;
        words[i] = old;
    }
    ck_assert(opened > 0 && refused > 0);
}
END_TEST

static void *section(oriel_section_id id) {
    return file.bytes + ((const oriel_file_header *)file.bytes)->sections[id].first;
}

/* Each of these leaves every index in range. */
START_TEST(records_that_disagree_are_refused) {
    oriel_file_cell *cells = section(ORIEL_SECTION_CELLS);
    oriel_file_region *regions = section(ORIEL_SECTION_REGIONS);
    oriel_file_volume *volumes = section(ORIEL_SECTION_VOLUMES);
    oriel_file_edges *edges = section(ORIEL_SECTION_EDGES);
    oriel_file_portal *portals = section(ORIEL_SECTION_PORTALS);
    oriel_file_ridge *ridges = section(ORIEL_SECTION_RIDGES);
    uint32_t *order = section(ORIEL_SECTION_VOLUME_ORDER);
    uint32_t *first_run = section(ORIEL_SECTION_SET_RUNS);
    uint32_t *objects = (uint32_t *)section(ORIEL_SECTION_SLOTS) + cells[HALL].objects;
    const struct {
        uint32_t *field;
        uint32_t value;
    } faults[] = {
        {&regions[GARDEN].parent, CLOSET},
        {&volumes[0].planes.count, 12},
        {&order[0], order[1]},
        {&objects[0], objects[1]},
        {&cells[WING].flags, 0},
        {&cells[WING].boxes, 0},
        {&cells[WING].objects, cells[HALL].objects},
        {&portals[DOOR].edges.count, 1},
        {&edges[portals[DOOR].edges.first].corner_count, 9},
        {&ridges[0].faces[1], 6},
        {&first_run[0], 1U << (16 + SAMPLE_CELLS)},
        {&first_run[0], 1},
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        const uint32_t old = *faults[i].field;
        *faults[i].field = faults[i].value;
        ck_assert_msg(reseal_and_use() == ORIEL_CORRUPT, "fault %zu", i);
        *faults[i].field = old;
    }
    ck_assert_int_eq(reseal_and_use(), ORIEL_OK);
}
END_TEST

typedef struct {
    int until_failure;
    int live;
} ledger;

static void *allocate_until_failure(void *context, size_t size) {
    ledger *account = context;
    if (account->until_failure-- == 0) {
        return nullptr;
    }
    account->live++;
    return malloc(size);
}

static void release_counted(void *context, void *memory) {
    ((ledger *)context)->live--;
    free(memory);
}

START_TEST(each_failed_allocation_is_reported_and_leaks_nothing) {
    ledger account = {-1, 0};
    const oriel_allocator allocator = {allocate_until_failure, release_counted, &account};
    for (int turn = 0; account.until_failure < 0; turn++) {
        account.until_failure = turn;
        oriel_error error;
        oriel_level_close(oriel_level_open(file.bytes, file.size, &allocator, &error));
        ck_assert_int_eq(error.status, account.until_failure < 0 ? ORIEL_OUT_OF_MEMORY : ORIEL_OK);
        ck_assert(turn > 0 || error.status == ORIEL_OUT_OF_MEMORY);
        ck_assert_int_eq(account.live, 0);
    }
}
END_TEST

START_TEST(wrong_arguments_are_refused) {
    unsigned char *shifted = malloc(file.size + 1);
    memcpy(shifted + 1, file.bytes, file.size);
    ck_assert_int_eq(open_and_use(shifted + 1, file.size), ORIEL_BAD_ARGUMENT);
    free(shifted);
    ck_assert_int_eq(open_and_use(nullptr, file.size), ORIEL_BAD_ARGUMENT);
    ck_assert_ptr_null(oriel_level_open(file.bytes, file.size, &(oriel_allocator){}, nullptr));
    ck_assert_ptr_null(oriel_level_open(nullptr, 0, nullptr, nullptr));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, make_file, free_file);
    tcase_add_test(tests, every_other_length_is_refused);
    tcase_add_test(tests, every_changed_byte_is_refused);
    tcase_add_loop_test(tests, every_changed_word_is_refused_or_harmless_when_resealed, 0, 8);
    tcase_add_test(tests, records_that_disagree_are_refused);
    tcase_add_test(tests, each_failed_allocation_is_reported_and_leaks_nothing);
    tcase_add_test(tests, wrong_arguments_are_refused);
}
