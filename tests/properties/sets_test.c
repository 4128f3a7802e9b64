/* The precomputed sets hold all that can be seen, and leave out most of what cannot. */
#include "properties/tour.h"
#include "support/suite.h"

constexpr int SEEDS = 60;
constexpr int MAX_REPORTS = 20;
constexpr int LINES_PER_PORTAL = 100;
constexpr int DEPTH = 4;
constexpr int HASTY_WORK = 30;

/* Of the pairs of cells that no line was found to join, the least share that the sets leave out.
   And of the objects in the frustum that portals hide, the least share that the sets hide too:
   they know nothing of doors or antiportals, nor of where in its cell an object is. */
constexpr double LEAST_PAIRS_CULLED = 0.6;
constexpr double LEAST_OBJECTS_CULLED = 0.15;

typedef struct {
    unsigned faults, gate_views;
    double all, found, stored; /* pairs of cells, or objects */
} totals;

/* Every other world has portals that transform, and every third has no one-way ones. */
static tour *open_with_sets(uint32_t seed, uint32_t work) {
    world *w = world_generate(seed);
    for (int i = 0; i < w->portal_count && seed % 3 == 0; i++) {
        w->portals[i].one_way = false;
    }
    if (seed % 2 == 0) {
        world_add_bends(w);
    }
    tour *s = tour_open_world(w, &(oriel_compile_options){.pvs = true, .pvs_work = work});
    ck_assert(s && oriel_level_has_sets(s->loaded.level));
    return s;
}

static void judge(const totals *sum, const char *what, double least_culled) {
    const double culled = (sum->all - sum->stored) / (sum->all - sum->found);
    printf("%.0f %s, of which %.0f are needed and %.0f kept: %.3f of the rest culled. "
           "%u views through gates, %u faults.\n",
           sum->all, what, sum->found, sum->stored, culled, sum->gate_views, sum->faults);
    fflush(stdout);
    ck_assert_uint_eq(sum->faults, 0);
    if (seeds_to_try(SEEDS).count >= SEEDS) {
        ck_assert_uint_gt(sum->gate_views, SEEDS);
        ck_assert_double_ge(culled, least_culled);
    }
}

static void try_camera(tour *s, totals *sum) {
    const trial *t = &s->trial;
    oriel_camera camera = trial_prepare(t, s->scene);
    oriel_query_set_kernel(s->query, (oriel_kernel)(t->number % ORIEL_KERNEL_COUNT));
    const oriel_result *result = oriel_cull(s->query, &camera);
    const bool had_views = !(result->flags & ORIEL_FLAG_MAX_VIEWS);
    sum->found += result->views->object_count;
    camera.mode = ORIEL_MODE_FRUSTUM;
    sum->all += oriel_cull(s->query, &camera)->views->object_count;
    camera.mode = ORIEL_MODE_PVS;
    result = oriel_cull(s->query, &camera);
    sum->stored += result->views->object_count;
    sum->gate_views += had_views ? (unsigned)s->caster.view_count - 1 : 0;
    const bool lost_views = had_views && result->flags & ORIEL_FLAG_MAX_VIEWS;
    const char *fault = lost_views ? "it ran out of views" : trial_fault(t, result);
    if (fault && sum->faults++ < MAX_REPORTS) {
        printf("seed %u, camera %u: %s: %s\n", t->seed, t->number, fault, tour_save(s));
    }
}

START_TEST(culling_by_sets_misses_nothing) {
    const seed_range seeds = seeds_to_try(SEEDS);
    totals sum = {};
    for (uint32_t i = 0; i < seeds.count; i++) {
        tour *s = open_with_sets(seeds.first + i, 0);
        for (int camera = 0; camera < CAMERAS_PER_WORLD; camera++) {
            tour_advance(s);
            try_camera(s, &sum);
        }
        tour_close(s);
    }
    judge(&sum, "objects in view", LEAST_OBJECTS_CULLED);
}
END_TEST

/* Often close to the outline, where the last lines get through. */
static vec point_on(const figure *f, random_source *random) {
    const int corner = (int)random_below(random, (uint32_t)f->count);
    const vec edge = blend(figure_corner(f, corner), figure_corner(f, corner + 1),
                           pow(random_between(random, 0, 1), 2));
    return blend(edge, f->frame.origin, pow(10, random_between(random, -2.5, 0)));
}

/* Casts from just before a point of `near`, through that point, toward `far`. */
static void cast_from_cell(tour *s, int cell, vec near, vec far, double setback) {
    const vec toward = minus(far, near);
    const vec direction = step(xyz(0, 0, 0), toward, 1 / norm(toward));
    const vec origin = step(near, direction, -setback);
    if (norm(toward) > 0 && cell_holding(s->world, origin, s->world->margin) == cell) {
        caster_cast(&s->caster, (line){origin, direction}, 1e6, (const double[2]){0, 0});
    }
}

static void cast_all_from_cell(tour *s, int index, reading how, bool reached[MAX_CELLS]) {
    const world *w = s->world;
    const world_cell *cell = &w->cells[index];
    caster_start(&s->caster, w, how);
    s->caster.mirror_depth = DEPTH;
    for (int i = 0; i < cell->portal_count * LINES_PER_PORTAL; i++) {
        const vec near =
            point_on(&w->portals[cell->portals[i / LINES_PER_PORTAL]].figure, &s->random);
        const world_portal *far = &w->portals[random_below(&s->random, (uint32_t)w->portal_count)];
        cast_from_cell(s, index, near, point_on(&far->figure, &s->random),
                       2 * w->gap + random_between(&s->random, 0, 0.5));
    }
    for (const world_space *space = w->spaces; space < w->spaces + w->space_count; space++) {
        for (int i = 0; i < LINES_PER_PORTAL && space->cell == index; i++) {
            const vec near = random_point(&s->random, extent_corner(space->extent, 0),
                                          extent_corner(space->extent, 7));
            cast_from_cell(s, index, near, step(near, random_direction(&s->random), 1), 0);
        }
    }
    for (int to = 0; to < w->cell_count; to++) {
        reached[to] = to == index;
        for (int view = 0; view < s->caster.view_count; view++) {
            reached[to] |= s->caster.views[view].cells[to];
        }
    }
}

/* The sets of `hasty` ran out of work early, and must miss nothing either. */
static void try_cell(tour *s, const oriel_level *hasty, int from, totals *sum) {
    bool may[MAX_CELLS] = {false};
    bool must[MAX_CELLS] = {false};
    cast_all_from_cell(s, from, MAY_SEE, may);
    cast_all_from_cell(s, from, MUST_SEE, must);
    sum->gate_views += (unsigned)s->caster.view_count - 1;
    for (int to = 0; to < s->world->cell_count; to++) {
        const bool stored = oriel_level_could_see(s->loaded.level, (uint32_t)from, (uint32_t)to);
        sum->all++;
        sum->found += may[to] || must[to];
        sum->stored += stored;
        const bool kept = stored && oriel_level_could_see(hasty, (uint32_t)from, (uint32_t)to);
        if (must[to] && !kept && sum->faults++ < MAX_REPORTS) {
            printf("seed %u: c%d sees c%d: %s\n", s->world->seed, from, to, tour_save(s));
        }
    }
}

START_TEST(every_pair_that_a_line_joins_is_stored) {
    const seed_range seeds = seeds_to_try(SEEDS);
    totals sum = {};
    for (uint32_t i = 0; i < seeds.count; i++) {
        tour *s = open_with_sets(seeds.first + i, 0);
        world *w = s->world;
        for (int portal = 0; portal < w->portal_count; portal++) {
            w->portals[portal].open = true;
        }
        for (int bend = 0; bend < w->bend_count; bend++) {
            w->bends[bend].shut = false;
        }
        for (int antiportal = 0; antiportal < w->antiportal_count; antiportal++) {
            w->antiportals[antiportal].enabled = false;
        }
        tour *hasty = open_with_sets(w->seed, 1 + i % HASTY_WORK);
        for (int cell = 0; cell < w->cell_count; cell++) {
            try_cell(s, hasty->loaded.level, cell, &sum);
        }
        tour_close(hasty);
        tour_close(s);
    }
    judge(&sum, "pairs", LEAST_PAIRS_CULLED);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, culling_by_sets_misses_nothing);
    tcase_add_test(tests, every_pair_that_a_line_joins_is_stored);
}
