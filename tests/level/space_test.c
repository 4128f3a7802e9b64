/* The oracle samples. Every face of a random plan or box lies on a whole number, so the points on
 * the halves between stand for all of space. */
#include "level/plan.h"
#include "support/random.h"
#include "support/suite.h"

enum { OUTSIDE, YARD, LOUNGE, STUDY };
constexpr int ROOM = 6;
constexpr int ROOMS = 3;
constexpr int SPAN = ROOM * ROOMS;

#define BIT(cell) (1ULL << (cell))

static floor_plan plan;

static oriel_box point_box(vec3s point) {
    return (oriel_box){{point.x, point.y, point.z}, {point.x, point.y, point.z}};
}

static oriel_box grown(oriel_box box, float distance) {
    glm_vec3_subs(box.min, distance, box.min);
    glm_vec3_adds(box.max, distance, box.max);
    return box;
}

static bool contains(oriel_box box, vec3s p) {
    return p.x > box.min[0] && p.x < box.max[0] && p.y > box.min[1] && p.y < box.max[1] &&
           p.z > box.min[2] && p.z < box.max[2];
}

/* Rooms that abut or stand apart, some of several parts, some with closets, perhaps in a yard. */
static void random_plan(random_source *random, float wall, float turn) {
    plan_begin(&plan, wall, turn);
    const uint32_t parent = random_chance(random, 0.5) ? YARD : OUTSIDE;
    if (parent == YARD) {
        plan_add_part(&plan, YARD, OUTSIDE, (oriel_box){{-3, 0, 0}, {8, SPAN, SPAN + 3}});
        plan_add_part(&plan, YARD, OUTSIDE, (oriel_box){{8, 0, 0}, {SPAN, SPAN, SPAN + 3}});
    }
    uint32_t cells = LOUNGE;
    uint32_t room = cells;
    for (int i = 0; i < ROOMS * ROOMS * ROOMS; i++) {
        const div_t row = div(i / ROOMS, ROOMS);
        const vec3s low = {
            {(float)(i % ROOMS * ROOM), (float)(row.rem * ROOM), (float)(row.quot * ROOM)}};
        oriel_box box = point_box(low);
        for (int axis = 0; axis < 3; axis++) {
            box.max[axis] += (float)(ROOM - random_chance(random, 0.1));
        }
        room = random_chance(random, 0.7) ? ++cells : room;
        if (random_chance(random, 0.9)) {
            plan_add_part(&plan, room, parent, box);
            if (random_chance(random, 0.2)) {
                box.max[0] -= 2;
                plan_add_part(&plan, ++cells, room, box);
            }
        }
    }
    plan_finish(&plan);
}

/* The cells that hold the point; those of them that it is in, rather than in a cell or wall within
 * them, go to `owners`. */
static uint64_t cells_around(vec3s point, uint64_t *owners) {
    uint64_t around = BIT(OUTSIDE);
    uint64_t excluded = 0;
    for (uint32_t i = 0; i < plan.count; i++) {
        if (contains(grown(plan.boxes[i], plan.space.wall), point)) {
            const uint32_t cell = plan.volumes[i].cells[0];
            around |= contains(plan.boxes[i], point) ? BIT(cell) : 0;
            excluded |= BIT(plan.regions[cell].parent) | BIT(OUTSIDE);
        }
    }
    *owners |= around & ~excluded;
    return around;
}

/* A cell that is met, while none within it is, owns the probe even if that lies in a wall. */
static uint64_t innermost(uint64_t met) {
    uint64_t inner = met;
    for (uint32_t cell = YARD; cell < PLAN_CELLS; cell++) {
        inner &= met & BIT(cell) ? ~BIT(plan.regions[cell].parent) : UINT64_MAX;
    }
    return inner;
}

static uint64_t sample_box(oriel_box box, uint64_t *owners) {
    uint64_t met = 0;
    for (int x = (int)box.min[0]; x <= (int)box.max[0] + 1; x++) {
        for (int y = (int)box.min[1]; y <= (int)box.max[1] + 1; y++) {
            for (int z = (int)box.min[2]; z <= (int)box.max[2] + 1; z++) {
                const vec3s point = {{(float)x, (float)y, (float)z}};
                met |= cells_around(glms_vec3_subs(point, 0.5F), owners);
            }
        }
    }
    return met;
}

static oriel_box random_whole_box(random_source *random) {
    oriel_box box;
    for (int axis = 0; axis < 3; axis++) {
        box.min[axis] = (float)random_below(random, SPAN + 2) - 2;
        box.max[axis] = box.min[axis] + (float)random_below(random, 7);
    }
    return box;
}

static vec3s random_point(random_source *random, double low, double high) {
    vec3s point;
    for (int axis = 0; axis < 3; axis++) {
        point.raw[axis] = (float)random_between(random, low, high);
    }
    return point;
}

/* Seeds take turns at having walls, and at being turned. */
static random_source seeded_plan(int seed) {
    random_source random = random_seed(seed);
    random_plan(&random, (float)(seed % 2), seed % 4 < 2 ? 0 : (float)seed);
    return random;
}

START_TEST(boxes_touch_what_samples_do) {
    random_source random = seeded_plan(_i);
    /* The wall round a turned corner is cut back to the bounds, which leaves more bare. */
    const bool exact = _i % 4 != 3;
    for (int trial = 0; trial < 400; trial++) {
        const oriel_box box = random_whole_box(&random);
        const oriel_probe probe = plan_probe(&plan, box, 0);
        uint64_t owners = 0;
        const uint64_t met = sample_box(box, &owners);
        const uint64_t wanted = owners | innermost(met);
        const uint64_t found = plan_touch(&plan, box, 0);
        const bool covered = oriel_space_covers(&plan.space, &probe);
        const bool bare = owners & BIT(OUTSIDE);
        ck_assert_msg((wanted & ~found) == 0, "trial %d misses a cell", trial);
        ck_assert_msg((found & ~(exact ? wanted : met)) == 0, "trial %d has excess", trial);
        ck_assert_msg(bare ? !covered : covered || !exact, "trial %d: cover", trial);
    }
}
END_TEST

START_TEST(spheres_touch_what_samples_do) {
    random_source random = seeded_plan(_i);
    int sampled = 0;
    int excess = 0;
    for (int trial = 0; trial < 200; trial++) {
        const vec3s center = random_point(&random, -2, SPAN + 2);
        const float radius = (float)random_between(&random, 0, 1.5);
        uint64_t wanted = 0;
        const uint64_t at_center = innermost(cells_around(center, &wanted));
        for (int i = 0; i < 300; i++) {
            const vec3s way = glms_vec3_normalize(random_point(&random, -1, 1));
            cells_around(glms_vec3_muladds(way, radius, center), &wanted);
        }
        const uint64_t found = plan_touch(&plan, point_box(center), radius);
        ck_assert(found != 0 && (wanted & ~found) == 0);
        sampled += __builtin_popcountll(wanted | at_center);
        excess += __builtin_popcountll(found & ~innermost(found) & ~wanted) +
                  (plan.space.wall > 0 ? 0 : __builtin_popcountll(innermost(found) & ~wanted));
        ck_assert_uint_eq(BIT(oriel_space_cell_at(&plan.space, plan_point(&plan, center))),
                          at_center);
    }
    ck_assert_int_le(excess, sampled / 10);
}
END_TEST

static void build_house(float wall, uint32_t parent) {
    plan_begin(&plan, wall, 0);
    if (parent == YARD) {
        plan_add_part(&plan, YARD, OUTSIDE, (oriel_box){{-9, -9, -9}, {30, 30, 30}});
    }
    plan_add_part(&plan, LOUNGE, parent, (oriel_box){{0, 0, 0}, {10, 4, 10}});
    plan_add_part(&plan, STUDY, parent, (oriel_box){{10.2F, 0, 0}, {20, 4, 10}});
    plan_add_doorway(&plan, LOUNGE, STUDY, (oriel_box){{10, 0, 4}, {10.2F, 3, 6}});
    plan_add_doorway(&plan, parent, LOUNGE, (oriel_box){{-0.2F, 1, 4}, {0, 3, 6}});
    plan_finish(&plan);
}

START_TEST(walls_keep_furniture_indoors) {
    const uint32_t garden = _i;
    const struct {
        oriel_box box;
        uint64_t cells;
    } things[] = {
        {{{0, 0, 8.5F}, {2, 1, 10}}, BIT(LOUNGE)},
        {{{10.08F, 0, 4}, {10.12F, 3, 6}}, BIT(LOUNGE) | BIT(STUDY)},
        {{{9, 0, 0}, {11, 4, 1}}, BIT(LOUNGE) | BIT(STUDY)},
        {{{-0.25F, 0, 8}, {1, 1, 9}}, BIT(LOUNGE) | BIT(garden)},
        {{{-0.15F, 1.5F, 5}, {-0.1F, 2, 5}}, BIT(LOUNGE) | BIT(garden)},
        {{{-0.3F, 1.5F, 3.85F}, {1, 2, 3.95F}}, BIT(LOUNGE) | BIT(garden)},
        {{{-0.15F, 1, 8}, {-0.1F, 2, 9}}, BIT(garden)},
    };
    build_house(0.2F, garden);
    for (size_t i = 0; i < sizeof things / sizeof *things; i++) {
        ck_assert_msg(plan_touch(&plan, things[i].box, 0) == things[i].cells, "thing %zu", i);
    }
}
END_TEST

START_TEST(a_doorway_is_no_part_of_the_cell_around_it) {
    const uint32_t garden = _i;
    build_house(0, garden);
    ck_assert_uint_eq(plan_touch(&plan, point_box((vec3s){{10.1F, 1, 5}}), 0.5F),
                      BIT(LOUNGE) | BIT(STUDY));
    ck_assert_uint_eq(oriel_space_cell_at(&plan.space, (vec3s){{10.05F, 1, 5}}), LOUNGE);
    ck_assert_uint_eq(oriel_space_cell_at(&plan.space, (vec3s){{10.15F, 1, 5}}), STUDY);
    ck_assert_uint_eq(oriel_space_cell_at(&plan.space, (vec3s){{10.1F, 1, 8}}), garden);
}
END_TEST

START_TEST(a_sphere_beyond_a_sharp_corner_misses) {
    plan_begin(&plan, 0, (float)_i);
    plan_add_part(&plan, LOUNGE, OUTSIDE, (oriel_box){{0, 0, 0}, {10, 1, 1}});
    /* The top face comes down to meet the floor at x = 5. */
    plan.planes[2] = oriel_plane_make(plan_point(&plan, (vec3s){{0.01F, 0.99995F, 0}}), -0.05F);
    plan_finish(&plan);
    const oriel_box beyond = point_box((vec3s){{7, 0, 0.5F}});
    ck_assert_uint_eq(plan_touch(&plan, beyond, 1), BIT(OUTSIDE));
    ck_assert_uint_eq(plan_touch(&plan, beyond, 2.01F), BIT(OUTSIDE) | BIT(LOUNGE));
}
END_TEST

START_TEST(hundreds_of_parts_cover_one_probe) {
    plan_begin(&plan, 0, (float)_i);
    for (int i = 0; i < 400; i++) {
        const div_t at = div(i, 20);
        plan_add_part(&plan, LOUNGE, OUTSIDE,
                      grown(point_box((vec3s){{(float)at.rem, 0, (float)at.quot}}), 0.5F));
    }
    plan_finish(&plan);
    ck_assert_uint_eq(plan_touch(&plan, (oriel_box){{0, 0, 0}, {19, 0, 19}}, 0), BIT(LOUNGE));
    plan.planes[217 * BOX_FACES + 2].offset = 0.1F;
    ck_assert_uint_eq(plan_touch(&plan, (oriel_box){{0, 0, 0}, {19, 0, 19}}, 0),
                      BIT(LOUNGE) | BIT(OUTSIDE));
}
END_TEST

START_TEST(only_a_volume_that_is_alone_holds_a_probe) {
    build_house(0, OUTSIDE);
    const oriel_span lounge = {0, 1};
    const oriel_probe clear = {.center = {{5, 2, 5}}, .radius = 1.9F};
    const oriel_probe flush = {.center = {{5, 2, 5}}, .radius = 2};
    ck_assert(!oriel_space_holds(&plan.space, lounge, &clear));
    plan.volumes[0].flags = ORIEL_VOLUME_ALONE;
    ck_assert(oriel_space_holds(&plan.space, lounge, &clear));
    ck_assert(!oriel_space_holds(&plan.space, lounge, &flush));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, boxes_touch_what_samples_do, 0, 40);
    tcase_add_loop_test(tests, spheres_touch_what_samples_do, 0, 16);
    tcase_add_loop_test(tests, walls_keep_furniture_indoors, OUTSIDE, YARD + 1);
    tcase_add_loop_test(tests, a_doorway_is_no_part_of_the_cell_around_it, OUTSIDE, YARD + 1);
    tcase_add_loop_test(tests, a_sphere_beyond_a_sharp_corner_misses, 0, 4);
    tcase_add_loop_test(tests, hundreds_of_parts_cover_one_probe, 0, 4);
    tcase_add_test(tests, only_a_volume_that_is_alone_holds_a_probe);
}
