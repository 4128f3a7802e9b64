#include "model/limits.h"
#include "model/polygon.h"
#include "placement.h"
#include "support/suite.h"

#include <string.h>

constexpr int GRID = 7;
constexpr int MOST_CORNERS = 4 + 2 * GRID * GRID;
constexpr int ROUNDS = 3000;

static oriel_arena arena;

static void clear_arena() {
    oriel_arena_clear(&arena);
}

static oriel_polygon outline_of(const placement *where, const double (*points)[2], uint32_t count) {
    oriel_point *corners = ORIEL_NEW(&arena, oriel_point, count);
    for (uint32_t i = 0; i < count; i++) {
        corners[i] = placed(where, points[i][0], points[i][1], 0);
    }
    return (oriel_polygon){corners, count};
}

#define OUTLINE(where, ...)                             \
    outline_of(where, (const double[][2]){__VA_ARGS__}, \
               sizeof((double[][2]){__VA_ARGS__}) / sizeof(double[2]))

static double left_of(oriel_polygon piece, uint32_t edge, oriel_point normal, oriel_point point) {
    const oriel_point along =
        oriel_subtract(piece.points[(edge + 1) % piece.count], piece.points[edge]);
    return oriel_dot(normal, oriel_cross(along, oriel_subtract(point, piece.points[edge])));
}

static uint32_t pieces_holding(oriel_polygons pieces, oriel_point normal, oriel_point point) {
    uint32_t holding = 0;
    for (uint32_t i = 0; i < pieces.count; i++) {
        bool inside = true;
        for (uint32_t edge = 0; edge < pieces.items[i].count; edge++) {
            inside &= left_of(pieces.items[i], edge, normal, point) > 0;
        }
        holding += inside;
    }
    return holding;
}

/* In the placement's units; NaN unless each piece is convex, anticlockwise, and small enough. */
static double area_of(oriel_polygons pieces, const placement *where, uint32_t max_corners) {
    double area = 0;
    for (uint32_t i = 0; i < pieces.count; i++) {
        const oriel_polygon piece = pieces.items[i];
        for (uint32_t j = 0; j < piece.count; j++) {
            if (piece.count < 3 || piece.count > max_corners ||
                left_of(piece, j, where->axes[2], piece.points[(j + 2) % piece.count]) <= 0) {
                return NAN;
            }
        }
        area += oriel_polygon_area(piece);
    }
    return area / (where->scale * where->scale);
}

/* Squares of a grid, and an outline of them that has seams, holes and corners that touch. */
typedef struct {
    bool filled[GRID][GRID];
    uint32_t filled_count;
    int corners[MOST_CORNERS][2];
    uint32_t count;
} patch;

static void grow_across_edge(patch *shape, uint32_t edge) {
    const int *from = shape->corners[edge];
    const int *to = shape->corners[(edge + 1) % shape->count];
    const int out[2] = {to[1] - from[1], from[0] - to[0]};
    const int added[2][2] = {{from[0] + out[0], from[1] + out[1]},
                             {to[0] + out[0], to[1] + out[1]}};
    const int x = from[0] < added[1][0] ? from[0] : added[1][0];
    const int y = from[1] < added[1][1] ? from[1] : added[1][1];
    if (x < 0 || y < 0 || x >= GRID || y >= GRID || shape->filled[x][y]) {
        return;
    }
    shape->filled[x][y] = true;
    shape->filled_count++;
    memmove(shape->corners[edge + 3], shape->corners[edge + 1],
            (shape->count - edge - 1) * sizeof *added);
    memcpy(shape->corners[edge + 1], added, sizeof added);
    shape->count += 2;
}

static patch random_patch(random_source *random) {
    patch shape = {.filled[3][3] = true,
                   .filled_count = 1,
                   .corners = {{3, 3}, {4, 3}, {4, 4}, {3, 4}},
                   .count = 4};
    for (uint32_t steps = random_below(random, 150); steps > 0; steps--) {
        grow_across_edge(&shape, random_below(random, shape.count));
    }
    return shape;
}

/* Moves the grid's inner points by under a fifth of a square, the same way at each visit. */
static oriel_polygon patch_outline(const patch *shape, const placement *where, double wobble) {
    oriel_point *points = ORIEL_NEW(&arena, oriel_point, shape->count + 1);
    for (uint32_t i = 0; i <= shape->count; i++) {
        const int *at = shape->corners[i % shape->count];
        points[i] = placed(where, at[0] + wobble * sin(at[0] * 7 + at[1] * at[1]),
                           at[1] + wobble * sin(at[1] * 5 + at[0] * at[0]), 0);
    }
    return (oriel_polygon){points, shape->count + shape->filled_count % 2};
}

START_TEST(split_covers_any_patch_exactly_once) {
    for (uint32_t seed = 0; seed < ROUNDS; seed++) {
        random_source random = random_seed(seed);
        const patch shape = random_patch(&random);
        const placement where = random_placement(&random);
        const oriel_polygon outline = patch_outline(&shape, &where, seed % 2 ? 0.19 : 0);
        const uint32_t max_corners = 3 + random_below(&random, 8);
        oriel_polygons pieces = {};
        ck_assert_msg(oriel_polygon_split(&arena, outline, max_corners, &pieces), "seed %u", seed);
        const double area = oriel_polygon_area(outline) / (where.scale * where.scale);
        ck_assert_msg(fabs(area_of(pieces, &where, max_corners) - area) < 1e-6, "seed %u", seed);
        uint32_t right = 0;
        for (int x = 0; x < GRID; x++) {
            for (int y = 0; y < GRID; y++) {
                const oriel_point sample = placed(&where, x + 0.4137, y + 0.5713, 0);
                right += pieces_holding(pieces, where.axes[2], sample) == shape.filled[x][y];
            }
        }
        ck_assert_msg(right == GRID * GRID, "seed %u", seed);
        clear_arena();
    }
}
END_TEST

static uint32_t piece_count(oriel_polygon outline) {
    oriel_polygons pieces = {};
    const bool sound = oriel_polygon_split(&arena, outline, 8, &pieces);
    ck_assert(sound == (pieces.count > 0));
    return pieces.count;
}

START_TEST(split_makes_few_pieces_and_refuses_bad_outlines) {
    for (uint32_t seed = 0; seed < 100; seed++) {
        random_source random = random_seed(seed);
        const double arm = 0.25 * (1 + seed % 7);
        const placement at = random_placement(&random);
        ck_assert_uint_eq(
            piece_count(OUTLINE(&at, {1, 0}, {2, 0}, {2, 2}, {2, 2}, {0, 2}, {0, 0}, {1, 0})), 1);
        ck_assert_uint_eq(
            piece_count(OUTLINE(&at, {0, 0}, {2, 0}, {2, arm}, {1, arm}, {1, 2}, {0, 2})), 2);
        ck_assert_uint_eq(piece_count(OUTLINE(&at, {0, 0}, {2, 0}, {3, 0}, {2, 0}, {2, 2}, {0, 2})),
                          1);
        ck_assert_uint_eq(piece_count(OUTLINE(&at, {0, 0}, {4, 0}, {4, 3}, {2, 0}, {0, 3})), 2);
        ck_assert_uint_eq(piece_count(OUTLINE(&at, {0, 0}, {1, 1})), 0);
        ck_assert_uint_eq(piece_count(OUTLINE(&at, {0, 0}, {1, 1}, {3, 3})), 0);
        ck_assert_uint_eq(piece_count(OUTLINE(&at, {0, 0}, {1, 1}, {1, 0}, {0, 1})), 0);
        ck_assert_uint_eq(piece_count(OUTLINE(&at, {0, 0}, {3, 2}, {3, 0}, {0, 1})), 0);
        ck_assert_uint_eq(piece_count(OUTLINE(&at, {0, 3}, {-2, -3}, {3, 1}, {-3, 1}, {2, -3})), 0);
        ck_assert_uint_eq(piece_count(OUTLINE(&at, {0, 0}, {1, 0}, {0, 1}, {0, 0}, {1, 0}, {0, 1})),
                          0);
        ck_assert_uint_eq(
            piece_count(OUTLINE(&at, {0, 0}, {1, 1}, {3, 3}, {3, -1}, {1, 1}, {0, 2})), 0);
    }
}
END_TEST

/* A circle, a ragged star, and a spiral corridor. */
static oriel_polygon large_outline(int kind, const placement *where, random_source *random) {
    const uint32_t count = ORIEL_LIMIT_POLYGON_POINTS;
    oriel_point *points = ORIEL_NEW(&arena, oriel_point, count);
    for (uint32_t i = 0; i < count; i++) {
        double angle = 2 * M_PI * i / count;
        double radius = kind == 1 ? random_between(random, 50, 100) : 100;
        if (kind == 2) {
            angle = 0.02 * (2 * i < count ? i : count - 1 - i);
            radius = angle + (2 * i < count ? 4 : 1);
        }
        points[i] = placed(where, radius * cos(angle), radius * sin(angle), 0);
    }
    return (oriel_polygon){points, count};
}

START_TEST(split_takes_outlines_at_the_limit) {
    random_source random = random_seed(1);
    const placement where = random_placement(&random);
    const oriel_polygon outline = large_outline(_i, &where, &random);
    oriel_polygons pieces = {};
    ck_assert(oriel_polygon_split(&arena, outline, 8, &pieces));
    ck_assert_double_eq_tol(area_of(pieces, &where, 8),
                            oriel_polygon_area(outline) / (where.scale * where.scale), 1e-3);
}
END_TEST

START_TEST(measures_match_an_l_shape) {
    for (uint32_t seed = 0; seed < 100; seed++) {
        random_source random = random_seed(seed);
        const placement at = random_placement(&random);
        const oriel_polygon shape = OUTLINE(&at, {2, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 0}, {2, 0});
        const oriel_halfspace plane = oriel_polygon_plane(shape);
        const oriel_point off =
            oriel_subtract(oriel_polygon_centroid(shape), placed(&at, 5.0 / 6, 5.0 / 6, 0));
        ck_assert_double_eq_tol(oriel_polygon_area(shape) / (at.scale * at.scale), 3, 1e-8);
        ck_assert_double_eq_tol(oriel_side(plane, placed(&at, 9, 9, 2)) / at.scale, 2, 1e-8);
        ck_assert_double_lt(oriel_length(off) / at.scale, 1e-8);
    }
}
END_TEST

START_TEST(simplify_stays_within_its_tolerance) {
    const placement where = {.axes = {{.x = 1}, {.y = 1}, {.z = 1}}, .scale = 1};
    const oriel_polygon circle = large_outline(0, &where, nullptr);
    const oriel_polygon simpler = oriel_polygon_simplify(&arena, circle, 0.01);
    ck_assert_uint_lt(simpler.count, circle.count / 10);
    for (uint32_t i = 0; i < simpler.count; i++) {
        const oriel_point sum =
            oriel_add(simpler.points[i], simpler.points[(i + 1) % simpler.count]);
        ck_assert_double_ge(oriel_length(sum) / 2, 100 - 0.01);
    }
}
END_TEST

START_TEST(clip_keeps_what_lies_on_the_plane_but_not_what_touches_it) {
    const placement at = {.axes = {{.x = 1}, {.y = 1}, {.z = 1}}, .scale = 1};
    const oriel_polygon square = OUTLINE(&at, {0, 0}, {2, 0}, {2, 2}, {0, 2});
    ck_assert_uint_eq(
        oriel_polygon_clip(&arena, square, (oriel_halfspace){{.z = 1}, 1e-4}, 1e-3).count, 4);
    ck_assert_uint_eq(
        oriel_polygon_clip(&arena, square, (oriel_halfspace){{.x = 1}, -1e-4}, 1e-3).count, 0);
    const oriel_halfspace diagonal = {oriel_xyz(1, -1, 0), 0};
    ck_assert_uint_eq(oriel_polygon_clip(&arena, square, diagonal, 0).count, 3);
}
END_TEST

START_TEST(subtract_leaves_all_but_the_hole) {
    for (uint32_t seed = 0; seed < ROUNDS; seed++) {
        random_source random = random_seed(seed);
        const placement at = random_placement(&random);
        const double x = (double)random_below(&random, 9) - 3;
        const double y = (double)random_below(&random, 9) - 3;
        placement above = at;
        above.origin = placed(&at, 0, 0, 0.3);
        oriel_polygon hole = OUTLINE(&above, {x, y}, {x + 2, y}, {x + 2, y + 2}, {x, y + 2});
        hole = seed % 2 ? oriel_polygon_reverse(&arena, hole) : hole;
        oriel_polygons pieces = {};
        oriel_polygon_subtract(&arena, OUTLINE(&at, {0, 0}, {4, 0}, {4, 4}, {0, 4}), hole,
                               1e-6 * at.scale, &pieces);
        const double taken =
            fmax(0, fmin(4, x + 2) - fmax(0, x)) * fmax(0, fmin(4, y + 2) - fmax(0, y));
        ck_assert_double_eq_tol(area_of(pieces, &at, 4), 16 - taken, 1e-6);
        ck_assert_uint_eq(pieces_holding(pieces, at.axes[2], placed(&at, x + 0.5, y + 0.5, 0)), 0);
        ck_assert(taken > 0 || pieces.count == 1);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, nullptr, clear_arena);
    tcase_add_test(tests, split_covers_any_patch_exactly_once);
    tcase_add_test(tests, split_makes_few_pieces_and_refuses_bad_outlines);
    tcase_add_loop_test(tests, split_takes_outlines_at_the_limit, 0, 3);
    tcase_add_test(tests, measures_match_an_l_shape);
    tcase_add_test(tests, simplify_stays_within_its_tolerance);
    tcase_add_test(tests, clip_keeps_what_lies_on_the_plane_but_not_what_touches_it);
    tcase_add_test(tests, subtract_leaves_all_but_the_hole);
}
