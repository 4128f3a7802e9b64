/* The sets of real Quake maps, judged by lines traced through each map's own tree, and by the size
 * of the sets that it came with. */
#include "formats/file.h"
#include "formats/load.h"
#include "formats/quake/map.h"
#include "formats/quake_pvs.h"
#include "support/random.h"
#include "support/shared.h"
#include "support/suite.h"

constexpr int LINES_PER_PORTAL = 100;
constexpr int LONGEST_RUN = 256;

static const char *const MAPS[] = {"lqdm2", "lq_e0m1", "lq_e3m2"};
constexpr double MOST_EXCESS = 1.05;
constexpr double LEAST_FOUND = 0.6; /* of the stored pairs: a blind tracer would pass anything */
constexpr double LINE_REACH = 1e4;  /* units, past every map */
constexpr double SHORTEST_STRETCH = 1e-3; /* units; the .prt's corners are no more exact */

typedef struct {
    oriel_quake_map map;
    uint32_t cell_count;
    bool *found;               /* for each pair */
    uint32_t run[LONGEST_RUN]; /* the cells that the line has crossed since it was last stopped */
    uint32_t run_count;
} tracer;

static void enter_leaf(tracer *t, uint32_t leaf) {
    const uint32_t cell = t->map.leaf_cells[leaf];
    const uint32_t last = t->run_count ? t->run[t->run_count - 1] : ORIEL_NONE;
    if (cell == last) {
        return;
    }
    if (cell == ORIEL_NONE || t->run_count == LONGEST_RUN ||
        !oriel_quake_joined(&t->map, cell, last)) {
        t->run_count = 0;
    }
    if (cell != ORIEL_NONE) {
        t->run[t->run_count++] = cell;
    }
    for (uint32_t i = 0; i < t->run_count; i++) {
        t->found[t->run[i] * t->cell_count + cell] = true;
        t->found[cell * t->cell_count + t->run[i]] = true;
    }
}

static void trace(tracer *t, oriel_bsp_child at, oriel_point from, oriel_point to) {
    if (at.leaf) {
        const bool brief = oriel_length(oriel_subtract(to, from)) < SHORTEST_STRETCH;
        enter_leaf(t, brief ? 0 : at.index);
        return;
    }
    const oriel_bsp_node *node = &t->map.nodes.items[at.index];
    const double start = oriel_side(node->plane, from);
    const double end = oriel_side(node->plane, to);
    if ((start < 0) != (end < 0)) {
        const oriel_point middle =
            oriel_along(from, oriel_subtract(to, from), start / (start - end));
        trace(t, node->children[start < 0], from, middle);
        from = middle;
    }
    trace(t, node->children[end < 0], from, to);
}

/* Off the portal's plane, so that no line runs along one of the tree's. */
static oriel_point near_some_portal(const oriel_level *level, random_source *random) {
    oriel_box box;
    oriel_level_bounds(level, ORIEL_PORTAL,
                       random_below(random, oriel_level_count(level, ORIEL_PORTAL)), &box);
    oriel_point point;
    for (int axis = 0; axis < 3; axis++) {
        point.at[axis] = random_between(random, box.min[axis] - 1, box.max[axis] + 1);
    }
    return point;
}

static void trace_lines(tracer *t, const oriel_level *level) {
    random_source random = random_seed(1);
    for (uint32_t i = 0; i < LINES_PER_PORTAL * oriel_level_count(level, ORIEL_PORTAL); i++) {
        const oriel_point point = near_some_portal(level, &random);
        const oriel_point along =
            oriel_normalize(oriel_subtract(near_some_portal(level, &random), point));
        t->run_count = 0;
        trace(t, (oriel_bsp_child){false, 0}, oriel_along(point, along, -LINE_REACH),
              oriel_along(point, along, LINE_REACH));
    }
}

static const oriel_source *read_file(oriel_loaded *loaded, const char *map, const char *extension) {
    oriel_arena *arena = &loaded->arena;
    const char *path = shared_path(oriel_arena_format(arena, "levels/quake/%s.%s", map, extension));
    return oriel_file_read(arena, path, &loaded->diagnostics);
}

START_TEST(sets_hold_every_traced_pair_and_few_more_than_the_maps_own) {
    oriel_loaded loaded;
    char name[64];
    (void)snprintf(name, sizeof name, "levels/quake/%s.bsp", MAPS[_i]);
    ck_assert(oriel_load(&loaded, shared_path(name), &(oriel_compile_options){.pvs = true}));
    oriel_arena *arena = &loaded.arena;
    const uint32_t count = oriel_level_count(loaded.level, ORIEL_CELL);
    tracer t = {.map = {oriel_model_create(arena), &loaded.diagnostics, .scratch = arena},
                .cell_count = count,
                .found = ORIEL_NEW(arena, bool, (size_t)count *count)};
    const oriel_source *bsp = read_file(&loaded, MAPS[_i], "bsp");
    ck_assert(oriel_quake_parse(&t.map, bsp, read_file(&loaded, MAPS[_i], "prt")));
    trace_lines(&t, loaded.level);
    const bool *own_pairs = quake_pvs_read(oriel_model_create(arena), shared_path(name));

    struct {
        unsigned stored, own, found, missed, missed_by_own;
    } pairs = {};
    for (uint32_t pair = 0; pair < count * count; pair++) {
        const bool stored = oriel_level_could_see(loaded.level, pair / count, pair % count);
        pairs.stored += stored;
        pairs.own += own_pairs[pair];
        pairs.found += t.found[pair];
        pairs.missed += t.found[pair] && !stored;
        pairs.missed_by_own += t.found[pair] && !own_pairs[pair];
    }
    printf("%s: %u pairs, %.3f times its own %u. Lines found %u: %u missed, %u by its own.\n",
           MAPS[_i], pairs.stored, (double)pairs.stored / pairs.own, pairs.own, pairs.found,
           pairs.missed, pairs.missed_by_own);
    fflush(stdout);
    ck_assert_uint_eq(pairs.missed, 0);
    ck_assert_double_le(pairs.stored, MOST_EXCESS * pairs.own);
    ck_assert_double_ge(pairs.found, LEAST_FOUND * pairs.stored);
    oriel_unload(&loaded);
}
END_TEST

void add_tests(TCase *tests) {
    shared_path("levels/quake");
    tcase_add_loop_test(tests, sets_hold_every_traced_pair_and_few_more_than_the_maps_own, 0,
                        sizeof MAPS / sizeof *MAPS);
}
