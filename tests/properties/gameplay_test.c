/* Lines of sight against the ray caster, and paths against brute force. */
#include "properties/stir.h"
#include "support/suite.h"

constexpr int SEEDS = 60;
constexpr int ROUNDS = 8;
constexpr int LINES = 300;
constexpr int PATHS = 6;
constexpr int MAX_PIECES = 32;
constexpr int MAX_NODES = 4096;

/* Of the lines called clear, the share that even a perfect portal culler would stop. */
constexpr double MAX_NEEDLESSLY_CLEAR = 0.02;

typedef struct {
    vec plan;
    vec level;
    float at[3];
    int cell;
} spot;

static spot spot_at(const world *w, vec plan) {
    spot s = {plan, .cell = cell_holding(w, plan, 0.01 + 4 * w->margin)};
    for (int axis = 0; axis < 3; axis++) {
        s.level.at[axis] = s.at[axis] = (float)world_to_level(w, plan).at[axis];
    }
    return s;
}

static spot random_spot(tour *t) {
    for (;;) {
        const extent space = random_space(t->world, &t->random)->extent;
        const spot s = spot_at(t->world, random_point(&t->random, space.low, space.high));
        if (s.cell != NO_CELL) {
            return s;
        }
    }
}

/* Whether the caster's line from one spot reaches a point object at the other. */
static bool caster_reaches(tour *t, const spot *from, const spot *to, uint32_t layers,
                           reading how) {
    world *w = t->world;
    world_cell *cell = &w->cells[to->cell];
    const int last = MAX_OBJECTS - 1;
    w->objects[last] = world_make_object(w, &t->random, to->plan, xyz(0, 0, 0));
    w->objects[last].layers = ORIEL_ALL_LAYERS;
    cell->objects[0] = last;
    cell->object_count = 1;
    caster_start(&t->caster, w, how);
    t->caster.layers = layers;
    const vec way = minus(to->plan, from->plan);
    caster_cast(&t->caster, (line){from->plan, unit(way)}, INFINITY, (double[2]){0, 0});
    cell->object_count = 0;
    return t->caster.views[0].objects[last];
}

static bool starts_in_antiportal(const world *w, const spot *from) {
    for (const world_antiportal *a = w->antiportals; a < w->antiportals + w->antiportal_count;
         a++) {
        if (a->face_count > 1 && solid_excess(&a->solid, from->plan) < w->margin) {
            return true;
        }
    }
    return false;
}

typedef struct {
    unsigned clear, through_portals, missed, needless;
} sight_totals;

static void try_line(tour *t, sight_totals *sum) {
    const spot from = random_spot(t);
    const spot to = spot_at(t->world, step(from.plan, random_direction(&t->random),
                                           random_between(&t->random, 0.1, 12)));
    const uint32_t layers = random_layers(&t->random);
    if (to.cell == NO_CELL || starts_in_antiportal(t->world, &from)) {
        return;
    }
    bool clear = false;
    sum->missed += oriel_line_of_sight(t->query, from.at, to.at, layers, &clear) != ORIEL_OK;
    const bool seen = caster_reaches(t, &from, &to, layers, clear ? MAY_SEE : MUST_SEE);
    sum->clear += clear;
    sum->through_portals += clear && from.cell != to.cell;
    sum->needless += clear && !seen;
    if (seen && !clear) {
        sum->missed++;
        printf("seed %u: a clear line from cell %d to %d is called blocked\n", t->trial.seed,
               from.cell, to.cell);
    }
}

START_TEST(no_clear_line_is_called_blocked) {
    const seed_range seeds = seeds_to_try(SEEDS);
    sight_totals sum = {};
    for (uint32_t i = 0; i < seeds.count; i++) {
        stirrer *s = stirrer_open(seeds.first + i);
        for (int round = 0; round < ROUNDS; round++) {
            stir(s);
            tour_advance(s->tour);
            stirrer_prepare(s);
            for (int number = 0; number < LINES; number++) {
                try_line(s->tour, &sum);
            }
        }
        stirrer_close(s);
    }
    printf("%u lines are clear, %u through portals and %u needlessly; %u are missed.\n", sum.clear,
           sum.through_portals, sum.needless, sum.missed);
    fflush(stdout);
    ck_assert_uint_eq(sum.missed, 0);
    ck_assert_uint_gt(sum.through_portals, 10 * seeds.count);
    ck_assert_double_le(sum.needless, MAX_NEEDLESSLY_CLEAR * sum.through_portals);
}
END_TEST

static bool can_cross(const world_portal *portal, int from, int to, uint32_t layers) {
    const bool forward = portal->cells[0] == from && portal->cells[1] == to;
    const bool backward = portal->cells[1] == from && portal->cells[0] == to;
    return portal->open && (portal->layers & layers) && (forward || (backward && !portal->one_way));
}

/* The centre of a piece, on the way from one cell into another. */
typedef struct {
    vec center;
    int from, to;
    double cost;
} node;

static vec from_floats(const float at[3]) {
    return xyz(at[0], at[1], at[2]);
}

static vec center_of(const oriel_piece *piece) {
    vec sum = xyz(0, 0, 0);
    for (uint32_t i = 0; i < piece->corner_count; i++) {
        sum = step(sum, from_floats(piece->corners[i]), 1.0 / piece->corner_count);
    }
    return sum;
}

static int list_nodes(const tour *t, uint32_t layers, node *nodes) {
    int count = 0;
    for (int i = 0; i < 2 * t->world->portal_count; i++) {
        const world_portal *portal = &t->world->portals[i / 2];
        const int from = portal->cells[i % 2];
        const int to = portal->cells[1 - i % 2];
        oriel_piece pieces[MAX_PIECES];
        const uint32_t total =
            oriel_level_pieces(t->loaded.level, ORIEL_PORTAL, (uint32_t)i / 2, pieces, MAX_PIECES);
        for (uint32_t k = 0; k < total && can_cross(portal, from, to, layers); k++) {
            nodes[count++] = (node){center_of(pieces + k), from, to, INFINITY};
        }
    }
    return count;
}

/* The shortest way by the centres of pieces, relaxing every pair until none improves. */
static double shortest_by_centers(const tour *t, const spot *from, const spot *to,
                                  uint32_t layers) {
    static node nodes[MAX_NODES];
    nodes[0] = (node){from->level, NO_CELL, from->cell, 0};
    const int count = 1 + list_nodes(t, layers, nodes + 1);
    double best = INFINITY;
    for (bool changed = true; changed;) {
        changed = false;
        for (const node *a = nodes; a < nodes + count; a++) {
            for (node *b = nodes; b < nodes + count && isfinite(a->cost); b++) {
                if (a->to == b->from && a->cost + norm(minus(a->center, b->center)) < b->cost) {
                    b->cost = a->cost + norm(minus(a->center, b->center));
                    changed = true;
                }
            }
            if (a->to == to->cell) {
                best = least(best, a->cost + norm(minus(a->center, to->level)));
            }
        }
    }
    return best;
}

/* Each point is on a portal that can be crossed, and the legs add up to the length. */
static void check_route(const tour *t, const oriel_path *path, const spot *from, const spot *to,
                        uint32_t layers) {
    const world *w = t->world;
    const double slack = 0.001 + 4 * w->margin;
    ck_assert_int_eq(path->cells[0], from->cell);
    ck_assert_int_eq(path->cells[path->portal_count], to->cell);
    vec last = from->level;
    double length = 0;
    for (uint32_t i = 0; i < path->portal_count; i++) {
        const world_portal *portal = &w->portals[path->portals[i]];
        const vec point = from_floats(path->points[i]);
        ck_assert(can_cross(portal, (int)path->cells[i], (int)path->cells[i + 1], layers));
        const vec plan = times(into(&w->placement, point), 1 / w->scale);
        ck_assert_double_le(figure_distance(&portal->figure, plan), w->gap + slack);
        ck_assert_double_ge(figure_inset(&portal->figure, plan), -slack);
        length += norm(minus(point, last));
        last = point;
    }
    ck_assert_double_eq_tol(path->length, length + norm(minus(to->level, last)),
                            (path->portal_count + 1) * slack * w->scale);
}

static void check_range(tour *t, const spot *from, const spot *to, uint32_t layers, float length) {
    oriel_cell_list list;
    ck_assert_int_eq(oriel_cells_within(t->query, from->at, length, layers, &list), ORIEL_OK);
    const uint32_t place = place_in(list.cells, list.count, (uint32_t)to->cell);
    ck_assert_int_eq(place != ORIEL_NONE, isfinite(length));
    for (uint32_t i = 1; i < list.count; i++) {
        ck_assert(list.distances[i - 1] <= list.distances[i] && list.distances[i] <= length);
    }
}

/* Returns the number of portals on the path. */
static uint32_t try_path(tour *t) {
    const spot from = random_spot(t);
    const spot to = random_spot(t);
    const uint32_t layers = random_layers(&t->random);
    const double longest = shortest_by_centers(t, &from, &to, layers);
    bool connected = false;
    oriel_cells_connected(t->query, (uint32_t)from.cell, (uint32_t)to.cell, layers, &connected);
    ck_assert_int_eq(connected, isfinite(longest));
    oriel_path path;
    ck_assert_int_eq(oriel_shortest_path(t->query, from.at, to.at, layers, &path), ORIEL_OK);
    ck_assert_int_eq(path.found, connected);
    if (path.found) {
        const double slack = (path.portal_count + 1) * 4 * t->world->margin * t->world->scale;
        ck_assert_double_le(path.length, longest * 1.0001 + slack);
        check_route(t, &path, &from, &to, layers);
    }
    check_range(t, &from, &to, layers, path.found ? path.length : INFINITY);
    return path.portal_count;
}

START_TEST(paths_are_real_and_no_longer_than_brute_force) {
    const seed_range seeds = seeds_to_try(SEEDS);
    unsigned crossed = 0;
    for (uint32_t i = 0; i < seeds.count; i++) {
        stirrer *s = stirrer_open(seeds.first + i);
        for (int round = 0; round < ROUNDS; round++) {
            tour_advance(s->tour);
            stirrer_prepare(s);
            for (int number = 0; number < PATHS; number++) {
                crossed += try_path(s->tour);
            }
        }
        stirrer_close(s);
    }
    ck_assert_uint_gt(crossed, 10 * seeds.count);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, no_clear_line_is_called_blocked);
    tcase_add_test(tests, paths_are_real_and_no_longer_than_brute_force);
}
