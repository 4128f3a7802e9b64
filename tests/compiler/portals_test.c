/* Which cells portals join, in which direction, and through what doorway. */
#include "compiler/fixture.h"
#include "support/random.h"

static oriel_shape door(double x) {
    return pane(x, 0, 4, 3, 6);
}

static void check_joined(uint32_t west, uint32_t east) {
    ck_assert_uint_ge(count_links(west, east, EAST), 1);
    ck_assert_uint_ge(count_links(east, west, WEST), 1);
    ck_assert_uint_eq(count_links(west, east, WEST) + count_links(east, west, EAST), 0);
}

static void check_fast_paths() {
    for (uint32_t i = 0; i < model->cells.count; i++) {
        ck_assert(!(level->cells[i].flags & ORIEL_CELL_CONCAVE));
        ck_assert(level->space.volumes[i].flags & ORIEL_VOLUME_ALONE);
    }
}

/* Bits of the loop index: a thick wall, named cells, and the rooms' order in the list. */
START_TEST(ordinary_doors_take_the_fast_paths) {
    const double wall = _i & 1 ? 0.2 : 0;
    const uint32_t west = _i >> 2;
    for (uint32_t i = 0; i < 2; i++) {
        add_room(i == west ? 0 : 10 + wall, i == west ? 10 : 20);
    }
    add_named_portal(door(10 + wall / 2), _i & 2 ? 0 : ORIEL_NONE, _i & 2 ? 1 : ORIEL_NONE);
    compile("");
    check_joined(west, 1 - west);
    check_fast_paths();
    ck_assert_uint_eq(oriel_section_count(level, ORIEL_SECTION_VOLUMES), 2 + (_i & 1));
    ck_assert_uint_eq(cells_at(10 + wall / 2, 1, 5), 3);
    ck_assert_uint_eq(cells_at(10.1, 1, 8), _i & 1 ? 0 : 1U << (1 - west));
    ck_assert_double_eq_tol(pieces_area(ORIEL_PORTAL, 0), 6, 1e-5);
}
END_TEST

START_TEST(a_polygon_off_its_wall_is_repeated_on_it) {
    add_room(0, 10);
    add_room(10.2, 20);
    add_named_portal(door(9.8), _i ? 1 : ORIEL_NONE, _i ? 0 : ORIEL_NONE);
    compile("");
    check_joined(0, 1);
    ck_assert_uint_eq(count_links(0, 1, EAST), 2);
    ck_assert_uint_eq(cells_at(9.85, 1, 5), 3);
    ck_assert(!(level->space.volumes[0].flags & ORIEL_VOLUME_ALONE));
}
END_TEST

START_TEST(overlapping_cells_are_told_apart) {
    const double overlap = _i & 1 ? 2 : 0.2;
    add_room(10 - overlap, 20);
    add_room(0, 10 + overlap);
    add_named_portal(door(10), _i & 2 ? 0 : ORIEL_NONE, _i & 2 ? 1 : ORIEL_NONE);
    compile(_i % 2 ? "cells-overlap" : "");
    check_joined(1, 0);
    ck_assert(!(level->space.volumes[0].flags & ORIEL_VOLUME_ALONE));
}
END_TEST

START_TEST(a_wide_polygon_opens_onto_every_cell) {
    add_room(0, 10);
    add_cell(box(10, 0, 0, 20, 4, 5.99));
    add_cell(box(10, 0, 5.99, 20, 4, 10));
    add_portal(door(10));
    compile("");
    check_joined(0, 1);
    check_joined(0, 2);
    oriel_portal_info info;
    ck_assert(oriel_level_portal(level, 0, &info));
    ck_assert_uint_eq(info.cells[1], 1);
}
END_TEST

START_TEST(an_overhang_is_no_doorway) {
    add_room(0, 10);
    add_room(10.2, 20);
    add_exterior();
    add_named_portal(pane(10.1, -50, 4, 90, 6), 1, 0);
    compile("");
    check_joined(0, 1);
    ck_assert_uint_eq(cells_at(10.1, 1, 5), 3);
    ck_assert_uint_eq(cells_at(10.1, 20, 5), 4);
}
END_TEST

START_TEST(a_hut_opens_onto_what_encloses_it) {
    const uint32_t outer = _i & 1 ? add_exterior() : add_cell(box(0, 0, -10, 30, 10, 20));
    const uint32_t hut = add_room(10, 20);
    model->wall = 0.2;
    add_named_portal(door(10), _i & 2 ? hut : ORIEL_NONE, _i & 2 ? outer : ORIEL_NONE);
    add_portal(box(20, 1, 4, 20.3, 3, 6));
    compile("");
    ck_assert_uint_eq(level->space.regions[hut].parent, outer);
    for (uint32_t from = 0; from < 2; from++) {
        ck_assert_uint_eq(count_links(from, 1 - from, EAST), 1);
        ck_assert_uint_eq(count_links(from, 1 - from, WEST), 1);
    }
    ck_assert_uint_eq(cells_at(9.9, 1, 5), 3);
    ck_assert_uint_eq(cells_at(20.28, 2, 5), 3);
    ck_assert(level->cells[outer].flags & ORIEL_CELL_CONCAVE);
    ck_assert(!(level->cells[hut].flags & ORIEL_CELL_CONCAVE));
}
END_TEST

START_TEST(unclear_sides_pass_sight_both_ways) {
    add_cell(NO_SHAPE);
    add_cell(NO_SHAPE);
    add_named_portal(door(10), 0, 1)->facing = _i ? WEST : oriel_xyz(0, 0, 0);
    compile("");
    ck_assert_uint_eq(count_links(0, 1, EAST), !_i);
    ck_assert_uint_eq(count_links(0, 1, WEST), 1);
    ck_assert_uint_eq(cells_at(10, 1, 5), 3);
}
END_TEST

START_TEST(named_cells_are_trusted_from_afar) {
    add_room(0, 10);
    add_room(13, 20);
    add_named_portal(door(10), 1, 0);
    compile("portal-off-cell");
    check_joined(0, 1);
    ck_assert_uint_eq(cells_at(12, 1, 5), 3);
}
END_TEST

START_TEST(a_backward_facing_loses_nothing) {
    add_room(0, 10);
    add_room(10, 20);
    add_named_portal(door(10), 0, 1)->facing = WEST;
    compile("facing-backward");
    ck_assert_uint_eq(count_links(0, 1, EAST), 1);
    ck_assert(level->cells[0].flags & ORIEL_CELL_CONCAVE);
}
END_TEST

START_TEST(one_way_needs_a_direction) {
    add_room(0, 10);
    add_room(10, 20);
    oriel_model_portal *portal =
        add_named_portal(door(10), _i == 0 ? 1 : ORIEL_NONE, _i == 0 ? 0 : ORIEL_NONE);
    portal->one_way = true;
    portal->facing = _i == 1 ? WEST : oriel_xyz(0, 0, 0);
    compile(_i == 2 ? "one-way-unclear" : "");
    ck_assert_uint_eq(count_links(1, 0, WEST), 1);
    ck_assert_uint_eq(level->cells[0].link_count, _i == 2);
}
END_TEST

START_TEST(touching_faces_make_one_piece) {
    const double gaps[] = {0, 0.3, 0.5, -0.3};
    add_cell(both(box(0, 0, 0, 10, 4, 5), box(0, 0, 5, 10, 4, 10)));
    add_cell(box(10 + gaps[_i], 1, 2, 20, 3, 9));
    add_named_portal(NO_SHAPE, 0, 1);
    compile("");
    check_joined(0, 1);
    ck_assert_uint_eq(oriel_level_pieces(level, ORIEL_PORTAL, 0, nullptr, 0), 1);
    ck_assert_double_eq_tol(pieces_area(ORIEL_PORTAL, 0), 14, 1e-4);
    ck_assert_uint_eq(cells_at(10 + gaps[_i] / 2, 2, 5), 3);
}
END_TEST

START_TEST(an_open_hut_has_no_portal_in_its_floor) {
    add_cell(box(0, 0, -10, 30, 10, 20));
    add_cell(both(box(10, 0, 0, 15, 4, 10), box(15, 0, 0, 20, 4, 10)));
    add_named_portal(NO_SHAPE, 0, 1);
    compile("");
    ck_assert_uint_eq(oriel_level_pieces(level, ORIEL_PORTAL, 0, nullptr, 0), 5);
    ck_assert_double_eq_tol(pieces_area(ORIEL_PORTAL, 0), 260, 1e-3);
    ck_assert_uint_eq(count_links(0, 1, oriel_xyz(0, -1, 0)), 1);
}
END_TEST

START_TEST(stars_are_cut_into_convex_pieces) {
    constexpr int CORNERS = 30;
    random_source random = random_seed(_i);
    oriel_point points[CORNERS];
    double radii[CORNERS];
    const double step = (_i & 1 ? 2 : -2) * M_PI / CORNERS;
    for (int i = 0; i < CORNERS; i++) {
        radii[i] = _i < 2 ? 1 : random_between(&random, 0.5, 1.9);
        points[i] = oriel_xyz(10, 2 + radii[i] * cos(i * step), 5 + radii[i] * sin(i * step));
    }
    double area = 0;
    for (int i = 0; i < CORNERS; i++) {
        area += radii[i] * radii[(i + 1) % CORNERS] * fabs(sin(step)) / 2;
    }
    add_room(0, 10);
    add_room(10.1, 20);
    add_portal(polygon(points, CORNERS));
    compile("");
    check_joined(0, 1);
    check_fast_paths();
    ck_assert_double_eq_tol(pieces_area(ORIEL_PORTAL, 0), area, 1e-3);
}
END_TEST

START_TEST(rounding_and_flattening_never_shrink) {
    add_room(0, 1000);
    add_room(1000, 2000);
    add_portal(pane(1000, 0, 9, 3, 9 + 1e-7));
    const oriel_point bent[] = {oriel_xyz(1000, 0, 4), oriel_xyz(1000.02, 3, 4),
                                oriel_xyz(1000, 3, 6), oriel_xyz(1000, 0, 6)};
    add_portal(polygon(bent, 4));
    compile("");
    ck_assert_double_ge(pieces_area(ORIEL_PORTAL, 0), 3e-7);
    ck_assert_double_gt(pieces_area(ORIEL_PORTAL, 1), 6.05);
}
END_TEST

START_TEST(a_slab_between_storeys_joins_only_facing_rooms) {
    for (int i = 0; i < 8; i++) {
        const double x = i % 2 ? 10 : 0;
        const int z = i / 2 * 5;
        add_cell(box(x, 0, z, x + 10, 4, z + 5));
    }
    add_portal(pane(10, 0, 0, 4, 20));
    compile("unreachable-cell unreachable-cell unreachable-cell");
    for (uint32_t i = 0; i < 8; i += 2) {
        check_joined(i, i + 1);
        ck_assert_uint_eq(level->cells[i].link_count, 1);
    }
}
END_TEST

/* Strips one way behind the plane and the other way before it: every pair meets in one square. */
START_TEST(a_portal_over_many_cells_misses_no_pair) {
    constexpr int STRIPS = 40;
    for (int i = 0; i < STRIPS; i++) {
        add_cell(box(0, i, 0, 10, i + 1, STRIPS));
        add_cell(box(10, 0, i, 20, STRIPS, i + 1));
    }
    add_portal(pane(10, 0, 0, STRIPS, STRIPS));
    compile("");
    for (uint32_t i = 0; i < STRIPS * STRIPS; i++) {
        check_joined(i / STRIPS * 2, i % STRIPS * 2 + 1);
    }
}
END_TEST

/* Axes at right angles, and where and how large a scene is. */
typedef struct placement {
    oriel_point axes[3];
    oriel_point origin;
    double scale;
} placement;

static oriel_point random_direction(random_source *random) {
    oriel_point direction;
    for (int axis = 0; axis < 3; axis++) {
        direction.at[axis] = random_between(random, -1, 1);
    }
    return oriel_normalize(direction);
}

static placement random_placement(random_source *random) {
    placement where = {.scale = pow(10, random_between(random, -3, 3))};
    const double distance = random_chance(random, 0.5) ? 1e5 : 10;
    where.origin = oriel_scale(random_direction(random), distance * where.scale);
    where.axes[0] = random_direction(random);
    where.axes[1] = oriel_normalize(oriel_cross(where.axes[0], random_direction(random)));
    where.axes[2] = oriel_cross(where.axes[0], where.axes[1]);
    return where;
}

static oriel_point placed(const placement *where, oriel_point point) {
    oriel_point result = where->origin;
    for (int axis = 0; axis < 3; axis++) {
        result = oriel_along(result, where->axes[axis], point.at[axis] * where->scale);
    }
    return result;
}

static oriel_shape placed_box(const placement *where, oriel_shape shape) {
    oriel_turned_box *turned = ORIEL_NEW(model->arena, oriel_turned_box, 1);
    *turned =
        (oriel_turned_box){placed(where, oriel_bounds_center(shape.box)),
                           {where->axes[0], where->axes[1], where->axes[2]},
                           oriel_scale(oriel_subtract(shape.box.max, shape.box.min), where->scale)};
    return (oriel_shape){.kind = ORIEL_SHAPE_TURNED_BOX, .turned_box = turned};
}

/* Two rooms, turned, moved and scaled at random, with every kind of portal in every kind of wall.
 */
START_TEST(placement_changes_no_answer) {
    random_source random = random_seed(_i);
    const placement where = random_placement(&random);
    const double wall = random_chance(&random, 0.3) ? 0 : random_between(&random, 0.01, 0.45);
    const double x = 10 + random_between(&random, 0, wall);
    const uint32_t first = random_below(&random, 2);
    model->unit = 1 / where.scale;
    add_cell(placed_box(&where, box(0, 0, 0, 10, 4, 10)));
    add_cell(placed_box(&where, box(10 + wall, 0, 1, 20, 5, 9)));
    const oriel_shape shapes[] = {placed_box(&where, box(x, 0, 4, x, 3, 6)),
                                  placed_box(&where, box(10, 0, 4, 10 + wall, 3, 6)), NO_SHAPE};
    const bool named = _i % 3 == 2 || random_chance(&random, 0.5);
    add_named_portal(shapes[_i % 3], named ? first : ORIEL_NONE, named ? 1 - first : ORIEL_NONE);
    compile("");
    check_fast_paths();
    ck_assert_uint_eq(level->cells[0].link_count + level->cells[1].link_count, 2);
    ck_assert_uint_eq(count_links(0, 1, where.axes[0]), 1);
    ck_assert_uint_eq(count_links(1, 0, oriel_scale(where.axes[0], -1)), 1);
    ck_assert_double_eq_tol(pieces_area(ORIEL_PORTAL, 0) / where.scale / where.scale,
                            _i % 3 == 2 ? 32 : 6, 1e-3);
    const oriel_point within = placed(&where, oriel_xyz(10 + wall / 3, 2.9, 5.9));
    ck_assert_uint_eq(cells_at(within.x, within.y, within.z), 3);
}
END_TEST

START_TEST(every_fault_is_reported_at_once) {
    const oriel_point bent[] = {oriel_xyz(10, 0, 4), oriel_xyz(10.3, 3, 4), oriel_xyz(10, 3, 6),
                                oriel_xyz(10, 0, 6)};
    const oriel_point tie[] = {oriel_xyz(10, 0, 4), oriel_xyz(10, 3, 6), oriel_xyz(10, 3, 4),
                               oriel_xyz(10, 0, 6)};
    add_room(0, 10);
    add_room(11, 20);
    add_portal(door(5));
    add_portal(door(0));
    add_portal(door(50));
    add_portal(polygon(bent, 4));
    add_portal(polygon(tie, 4));
    add_portal(pane(10, 0, 4, 0, 6));
    add_portal(NO_SHAPE);
    add_named_portal(NO_SHAPE, 0, 1);
    add_named_portal(door(10), 1, 1);
    compile("portal-same-cell portal-no-cell portal-no-cell not-flat crossed-outline no-area "
            "wrong-shape cells-apart portal-same-cell");
}
END_TEST

void add_tests(TCase *tests) {
    use_fixture(tests);
    tcase_add_loop_test(tests, ordinary_doors_take_the_fast_paths, 0, 8);
    tcase_add_loop_test(tests, a_polygon_off_its_wall_is_repeated_on_it, 0, 2);
    tcase_add_loop_test(tests, overlapping_cells_are_told_apart, 0, 4);
    tcase_add_test(tests, a_wide_polygon_opens_onto_every_cell);
    tcase_add_test(tests, an_overhang_is_no_doorway);
    tcase_add_loop_test(tests, a_hut_opens_onto_what_encloses_it, 0, 4);
    tcase_add_loop_test(tests, unclear_sides_pass_sight_both_ways, 0, 2);
    tcase_add_test(tests, named_cells_are_trusted_from_afar);
    tcase_add_test(tests, a_backward_facing_loses_nothing);
    tcase_add_loop_test(tests, one_way_needs_a_direction, 0, 3);
    tcase_add_loop_test(tests, touching_faces_make_one_piece, 0, 4);
    tcase_add_test(tests, an_open_hut_has_no_portal_in_its_floor);
    tcase_add_loop_test(tests, stars_are_cut_into_convex_pieces, 0, 8);
    tcase_add_test(tests, rounding_and_flattening_never_shrink);
    tcase_add_test(tests, a_slab_between_storeys_joins_only_facing_rooms);
    tcase_add_loop_test(tests, placement_changes_no_answer, 0, 300);
    tcase_add_test(tests, a_portal_over_many_cells_misses_no_pair);
    tcase_add_test(tests, every_fault_is_reported_at_once);
}
