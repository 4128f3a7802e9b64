/* Cells, mirrors, antiportals, objects, names, and the file as a whole. */
#include "compiler/fixture.h"
#include "support/random.h"

#include <string.h>

START_TEST(an_empty_level_opens) {
    compile("");
    ck_assert_str_eq(oriel_level_describe(level).notes, "notes");
}
END_TEST

START_TEST(the_parent_is_the_innermost_cell_around) {
    const uint32_t cupboard = add_cell(box(9, 0, 1, 11, 2, 2));
    const uint32_t outside = add_exterior();
    const uint32_t yard = add_cell(box(-5, 0, -5, 30, 10, 30));
    const uint32_t house = add_cell(both(box(0, 0, 0, 10, 4, 20), box(10, 0, 0, 20, 4, 10)));
    const uint32_t porch = add_cell(box(9, 0, 9, 12, 2, 12));
    const uint32_t twin = add_cell(box(9, 0, 9, 12, 2, 12));
    compile("cells-overlap cells-overlap unreachable-cell unreachable-cell unreachable-cell "
            "unreachable-cell");
    const oriel_file_region *regions = level->space.regions;
    ck_assert_uint_eq(regions[cupboard].parent, house);
    ck_assert_uint_eq(regions[house].parent, yard);
    ck_assert_uint_eq(regions[porch].parent, yard);
    ck_assert_uint_eq(regions[twin].parent, yard);
    ck_assert_uint_eq(regions[yard].parent, outside);
    ck_assert_uint_eq(regions[outside].parent, ORIEL_NONE);
}
END_TEST

START_TEST(a_faulty_cell_causes_no_further_reports) {
    add_room(0, 10);
    add_room(10, 10);
    add_portal(pane(10, 0, 4, 3, 6));
    add_named_portal(NO_SHAPE, 0, 1);
    add_object(box(15, 1, 1, 16, 2, 2));
    compile("empty-solid");
    add_exterior();
    add_exterior();
    compile("empty-solid second-exterior");
}
END_TEST

START_TEST(a_distant_level_keeps_its_precision) {
    const double far = 1e7;
    add_room(far, far + 10);
    add_room(far + 10.01, far + 20);
    add_portal(pane(far + 10.005, 0, 4, 3, 6));
    compile("");
    ck_assert_double_eq_tol(level->header->origin[0], far + 10, 4);
    ck_assert_double_lt(level->header->tolerance, 1e-4);
    ck_assert_uint_eq(cells_at(far + 10.005, 1, 5), 3);
    ck_assert_uint_eq(cells_at(far + 10.005, 1, 8), 0);
}
END_TEST

START_TEST(the_gap_follows_the_unit) {
    add_room(0, 100);
    add_room(110, 200);
    add_portal(pane(105, 0, 4, 3, 6));
    compile("portal-no-cell");
    model->unit = 0.0254;
    compile("");
}
END_TEST

START_TEST(mirrors_face_away_from_walls) {
    static const struct {
        double x;
        uint32_t named;
        float normal;
        uint32_t cell;
        uint32_t hulls;
    } cases[] = {
        {9.9, ORIEL_NONE, -1, 0, 1},
        {10, ORIEL_NONE, 1, 1, 0},
        {10, 0, -1, 0, 0},
        {5, ORIEL_NONE, 1, 0, 1},
        {20, ORIEL_NONE, -1, 1, 0},
        {-0.3, ORIEL_NONE, -1, 2, 1},
        {0, 2, -1, 2, 1},
        {20.02, ORIEL_NONE, -1, 1, 0},
    };
    add_room(0, 10);
    add_room(10, 20);
    add_exterior();
    model->wall = 0.2;
    add_mirror(pane(cases[_i].x, 0, 3, 3, 7))->cell = cases[_i].named;
    compile("unreachable-cell");
    const oriel_file_gate *gate = oriel_section(level, ORIEL_SECTION_GATES);
    const uint32_t *cells = oriel_section(level, ORIEL_SECTION_CELL_LISTS);
    ck_assert_float_eq(gate->plane.normal[0], cases[_i].normal);
    ck_assert_uint_eq(gate->cells.count, 1);
    ck_assert_uint_eq(cells[0], cases[_i].cell);
    ck_assert_uint_eq(gate->hulls.count, cases[_i].hulls);
    ck_assert_float_eq(gate->transform[0][0], -1);
    ck_assert_double_eq_tol(gate->transform[0][3], 2 * cases[_i].x, 1e-5);
}
END_TEST

START_TEST(a_box_mirror_is_the_face_that_it_turns) {
    add_room(0, 10);
    add_room(10, 20);
    add_mirror(box(8, 0, 5, 12, 3, 5.2))->facing = oriel_xyz(0, 0, -1);
    compile("unreachable-cell");
    const oriel_file_gate *gate = oriel_section(level, ORIEL_SECTION_GATES);
    ck_assert_float_eq(gate->plane.normal[2], -1);
    ck_assert_float_eq(gate->plane.offset, 5);
    ck_assert_uint_eq(gate->cells.count, 2);
    ck_assert_double_eq_tol(pieces_area(ORIEL_MIRROR, 0), 12, 1e-5);
}
END_TEST

static void check_ridge(const oriel_file_ridge *ridge, const oriel_plane *planes, vec3s middle) {
    const vec3s from = oriel_vec3(ridge->from);
    const vec3s edge = glms_vec3_sub(oriel_vec3(ridge->to), from);
    for (int side = 0; side < 2; side++) {
        ck_assert_float_eq_tol(oriel_plane_side(planes[ridge->faces[side]], from), 0, 1e-5);
    }
    const vec3s inward = glms_vec3_cross(oriel_vec3(planes[ridge->faces[0]].normal), edge);
    ck_assert_float_gt(glms_vec3_dot(inward, glms_vec3_sub(middle, from)), 0);
}

START_TEST(hulls_have_each_ridge_once) {
    const oriel_shape shapes[] = {box(1, 1, 1, 2, 3, 4), pane(1, 1, 1, 3, 4),
                                  box(1, 1, 1, 1, 3, 4)};
    oriel_model_add_antiportal(model)->element.shape = shapes[_i];
    compile("");
    const oriel_file_hull *hull = oriel_section(level, ORIEL_SECTION_HULLS);
    const oriel_file_ridge *ridges = oriel_section(level, ORIEL_SECTION_RIDGES);
    ck_assert_uint_eq(hull->planes.count, _i ? 2 : 6);
    ck_assert_uint_eq(hull->ridges.count, _i ? 4 : 12);
    for (uint32_t i = 0; i < hull->ridges.count; i++) {
        check_ridge(&ridges[i], oriel_section(level, ORIEL_SECTION_PLANES),
                    glms_vec3_center(oriel_vec3(hull->bounds.min), oriel_vec3(hull->bounds.max)));
    }
}
END_TEST

START_TEST(objects_are_filed_by_bounds_or_by_name) {
    add_room(0, 10);
    add_room(10, 20);
    add_room(20, 30);
    add_object(box(1, 1, 1, 2, 2, 2));
    add_object(box(9, 1, 1, 10, 2, 2));
    oriel_model_object *wall = add_object(box(20, 0, 0, 20.2, 4, 10));
    *ORIEL_PUSH(model->arena, wall->cells) = 1;
    oriel_model_object *misfiled = add_object(box(1, 1, 1, 2, 2, 2));
    *ORIEL_PUSH(model->arena, misfiled->cells) = 1;
    add_object(box(-5, 1, 1, -4, 2, 2));
    add_object(box(-5, 1, 1, -4, 2, 2))->always_visible = true;
    compile("object-off-cells object-no-cell unreachable-cell unreachable-cell");
    const uint32_t expected[] = {1, 3, 2, 3, 8, 8};
    for (uint32_t i = 0; i < model->objects.count; i++) {
        ck_assert_uint_eq(cells_of(i), expected[i]);
    }
    ck_assert(!(level->cells[2].flags & ORIEL_CELL_SHARES_OBJECTS));
    ck_assert_uint_eq(oriel_section_count(level, ORIEL_SECTION_ALWAYS), 1);
}
END_TEST

START_TEST(boxes_round_outward) {
    random_source random = random_seed(1);
    for (int i = 0; i < 200; i++) {
        const double x = random_between(&random, -100, 100);
        add_object(box(x, -x, 0, x, -x, 0));
    }
    compile("");
    for (uint32_t i = 0; i < model->objects.count; i++) {
        const double x = model->objects.items[i].element.shape.box.min.x;
        oriel_box bounds;
        ck_assert(oriel_level_bounds(level, ORIEL_OBJECT, i, &bounds));
        ck_assert(bounds.min[0] <= x && x <= bounds.max[0] && bounds.max[0] - bounds.min[0] < 1e-3);
        ck_assert(bounds.min[1] <= -x && -x <= bounds.max[1]);
    }
}
END_TEST

static void add_named_objects(uint32_t count) {
    static const char *const stems[] = {"", "o", "wing/room/", "wing/room/chair", "\xC3\xA9"};
    random_source random = random_seed(2);
    for (uint32_t i = 0; i < count; i++) {
        oriel_element *element = &add_object(box(0, 0, 0, 1, 1, i))->element;
        const char *stem = stems[random_below(&random, sizeof stems / sizeof *stems)];
        element->name = i % 7 ? oriel_arena_format(model->arena, "%s%u", stem, count - i) : nullptr;
        element->id = i / 2 * 2654435761U;
    }
}

START_TEST(names_and_ids_are_found_again) {
    add_named_objects(3000);
    compile("");
    for (uint32_t i = 0; i < model->objects.count; i++) {
        const oriel_element *element = &model->objects.items[i].element;
        ck_assert(!element->name || oriel_level_find_name(level, ORIEL_OBJECT, element->name) == i);
        ck_assert_uint_eq(oriel_level_find_id(level, ORIEL_OBJECT, element->id), i / 2 * 2);
    }
}
END_TEST

START_TEST(the_same_model_gives_the_same_bytes) {
    add_room(0, 10);
    add_exterior();
    add_portal(box(10, 0, 4, 10.2, 3, 6));
    add_mirror(pane(5, 0, 4, 3, 6));
    oriel_model_add_light(model)->radius = 5;
    add_named_objects(100);
    compile("wall-unset");
    const oriel_compiled first = compiled;
    compile("wall-unset");
    ck_assert_uint_eq(compiled.size, first.size);
    ck_assert_int_eq(memcmp(compiled.bytes, first.bytes, first.size), 0);
}
END_TEST

void add_tests(TCase *tests) {
    use_fixture(tests);
    tcase_add_test(tests, an_empty_level_opens);
    tcase_add_test(tests, the_parent_is_the_innermost_cell_around);
    tcase_add_test(tests, a_faulty_cell_causes_no_further_reports);
    tcase_add_test(tests, a_distant_level_keeps_its_precision);
    tcase_add_test(tests, the_gap_follows_the_unit);
    tcase_add_loop_test(tests, mirrors_face_away_from_walls, 0, 8);
    tcase_add_test(tests, a_box_mirror_is_the_face_that_it_turns);
    tcase_add_loop_test(tests, hulls_have_each_ridge_once, 0, 3);
    tcase_add_test(tests, objects_are_filed_by_bounds_or_by_name);
    tcase_add_test(tests, boxes_round_outward);
    tcase_add_test(tests, names_and_ids_are_found_again);
    tcase_add_test(tests, the_same_model_gives_the_same_bytes);
}
