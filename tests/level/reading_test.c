/* What goes into the compiler comes back out of the public interface. */
#include "level/sample.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>

static sample_file file;
static oriel_level *level;

static void open_sample() {
    oriel_error error;
    file = sample_compile();
    level = oriel_level_open(file.bytes, file.size, nullptr, &error);
    ck_assert_msg(level && error.status == ORIEL_OK, "%s", error.text);
}

static void close_sample() {
    oriel_level_close(level);
    free(file.bytes);
}

START_TEST(settings_and_counts) {
    const oriel_level_info info = oriel_level_describe(level);
    ck_assert_str_eq(info.name, "sample");
    ck_assert_str_eq(info.notes, "noted");
    ck_assert(info.format_version == 1 && info.up_axis == 1 && info.exterior == GARDEN);
    ck_assert(info.unit == 1 && info.wall == 0.25F);
    ck_assert_float_eq_tol(info.bounds.max[0], SAMPLE_X + 30, 0.01);
    const uint32_t counts[] = {SAMPLE_CELLS, SAMPLE_PORTALS, 1, 1, SAMPLE_OBJECTS, 1, 0};
    for (oriel_kind kind = 0; kind <= ORIEL_KIND_COUNT; kind++) {
        ck_assert_uint_eq(oriel_level_count(level, kind), counts[kind]);
    }
}
END_TEST

START_TEST(names_and_ids) {
    ck_assert_str_eq(oriel_level_name(level, ORIEL_OBJECT, CRATE), "cr\xC3\xA2te");
    ck_assert_ptr_null(oriel_level_name(level, ORIEL_CELL, GARDEN));
    ck_assert_uint_eq(oriel_level_id(level, ORIEL_OBJECT, CRATE), 4000000000U);
    ck_assert_uint_eq(oriel_level_find_id(level, ORIEL_OBJECT, 0), ORIEL_NONE);
    for (oriel_kind kind = 0; kind < ORIEL_KIND_COUNT; kind++) {
        for (uint32_t i = 0; i < oriel_level_count(level, kind); i++) {
            const char *name = oriel_level_name(level, kind, i);
            const bool repeats_an_id = kind == ORIEL_OBJECT && i == 9;
            ck_assert_uint_eq(oriel_level_find_name(level, kind, name), name ? i : ORIEL_NONE);
            ck_assert_uint_eq(oriel_level_find_id(level, kind, oriel_level_id(level, kind, i)),
                              repeats_an_id ? LEAF : i);
        }
        ck_assert_uint_eq(oriel_level_find_name(level, kind, ""), ORIEL_NONE);
        ck_assert_uint_eq(oriel_level_find_name(level, kind, "zzz"), ORIEL_NONE);
        ck_assert_uint_eq(oriel_level_find_id(level, kind, 1000), ORIEL_NONE);
    }
}
END_TEST

START_TEST(bounds_are_rounded_outward) {
    const struct {
        oriel_kind kind;
        uint32_t index;
        double min[3];
        double max[3];
    } elements[] = {
        {ORIEL_CELL, WING, {10.25, 0, 0}, {20, 4, 10}},
        {ORIEL_CELL, GARDEN, {-9, 0, -9}, {30, 10, 30}},
        {ORIEL_PORTAL, DOOR, {10.125, 0, 4}, {10.125, 3, 6}},
        {ORIEL_MIRROR, 0, {4, 1, 0.125}, {6, 3, 0.125}},
        {ORIEL_ANTIPORTAL, 0, {6, 0, 6}, {7, 4, 7}},
        {ORIEL_OBJECT, LEAF, {10.1, 0, 4}, {10.2, 2, 6}},
        {ORIEL_OBJECT, 64, {2, 1, 8}, {3, 2, 8}},
        {ORIEL_LIGHT, 0, {3, 1, 3}, {7, 5, 7}},
    };
    for (size_t i = 0; i < sizeof elements / sizeof *elements; i++) {
        oriel_box box;
        ck_assert(oriel_level_bounds(level, elements[i].kind, elements[i].index, &box));
        for (int axis = 0; axis < 3; axis++) {
            const double shift = axis == 0 ? SAMPLE_X : 0;
            const double below = elements[i].min[axis] + shift - box.min[axis];
            const double above = box.max[axis] - (elements[i].max[axis] + shift);
            ck_assert_msg(fmin(below, above) >= 0 && fmax(below, above) < 0.01,
                          "element %zu, axis %d: %g, %g", i, axis, below, above);
        }
    }
}
END_TEST

START_TEST(portals_and_pieces) {
    oriel_portal_info info;
    ck_assert(oriel_level_portal(level, DOOR, &info));
    ck_assert(info.cells[0] == HALL && info.cells[1] == WING);
    ck_assert(info.open && info.one_way && info.layers == 6);
    ck_assert_float_eq(info.plane.normal[0], 1);
    ck_assert_float_eq(info.plane.offset, -SAMPLE_X - 10.125F);
    ck_assert(oriel_level_portal(level, WINDOW, &info) && !info.open && !info.one_way);
    oriel_piece piece;
    ck_assert_uint_eq(oriel_level_pieces(level, ORIEL_MIRROR, 0, nullptr, 0), 1);
    ck_assert_uint_eq(oriel_level_pieces(level, ORIEL_PORTAL, DOOR, &piece, 1), 1);
    ck_assert_uint_eq(piece.corner_count, 5);
    double twice_area = 0;
    for (int i = 0; i < 5; i++) {
        const float *from = piece.corners[i];
        const float *to = piece.corners[(i + 1) % 5];
        ck_assert_float_eq(from[0], SAMPLE_X + 10.125F);
        twice_area += from[1] * to[2] - from[2] * to[1];
    }
    ck_assert_double_eq_tol(twice_area, 10, 1e-3);
}
END_TEST

START_TEST(a_hint_never_changes_the_cell) {
    const struct {
        float point[3];
        uint32_t cell;
    } places[] = {
        {{SAMPLE_X + 5, 1, 5}, HALL},
        {{SAMPLE_X + 10.05F, 1, 5}, HALL},
        {{SAMPLE_X + 10.2F, 1, 5}, WING},
        {{SAMPLE_X + 18, 1, 2}, CLOSET},
        {{SAMPLE_X + 16.9F, 1, 2}, WING},
        {{SAMPLE_X - 0.1F, 1, 9}, GARDEN},
        {{0, 0, 0}, GARDEN},
        {{NAN, 0, 0}, ORIEL_NONE},
    };
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        for (uint32_t hint = 0; hint <= SAMPLE_CELLS; hint++) {
            ck_assert_uint_eq(oriel_level_cell_at(level, places[i].point, hint), places[i].cell);
        }
    }
    ck_assert_uint_eq(oriel_level_enclosing_cell(level, CLOSET), WING);
    ck_assert_uint_eq(oriel_level_enclosing_cell(level, WING), GARDEN);
    ck_assert_uint_eq(oriel_level_enclosing_cell(level, GARDEN), ORIEL_NONE);
}
END_TEST

START_TEST(an_index_out_of_range_gives_nothing) {
    oriel_box box;
    oriel_portal_info info;
    for (oriel_kind kind = 0; kind <= ORIEL_KIND_COUNT; kind++) {
        const uint32_t index = oriel_level_count(level, kind);
        ck_assert_ptr_null(oriel_level_name(level, kind, index));
        ck_assert_uint_eq(oriel_level_id(level, kind, index), ORIEL_NONE);
        ck_assert_uint_eq(oriel_level_pieces(level, kind, index, nullptr, 0), 0);
        ck_assert(!oriel_level_bounds(level, kind, index, &box));
    }
    ck_assert(!oriel_level_portal(level, SAMPLE_PORTALS, &info));
    ck_assert_uint_eq(oriel_level_enclosing_cell(level, ORIEL_NONE), ORIEL_NONE);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, open_sample, close_sample);
    tcase_add_test(tests, settings_and_counts);
    tcase_add_test(tests, names_and_ids);
    tcase_add_test(tests, bounds_are_rounded_outward);
    tcase_add_test(tests, portals_and_pieces);
    tcase_add_test(tests, a_hint_never_changes_the_cell);
    tcase_add_test(tests, an_index_out_of_range_gives_nothing);
}
