/* No light, lit object or caster that matters is left out, and little else is listed. */
#include "properties/lamplight.h"
#include "support/suite.h"

constexpr int SEEDS = 50;
constexpr int CAMERAS = 12;
constexpr int MAX_REPORTS = 20;
constexpr int SURVEYS = 4; /* each casts other lines */

typedef enum { LAMPS, LIT, CASTERS, SUN_CASTERS, GROUP_COUNT } group;

/* The most listed for each that the lines prove. Lines sample a volume and so miss much, most of
 * all small casters: 25 times as many bring the ratios down by up to a quarter. */
static const struct {
    const char *name;
    double bound;
} GROUPS[GROUP_COUNT] = {
    {"lamps", 1.35},
    {"lit objects", 1.75},
    {"casters", 3.1},
    {"casters of suns", 3.5},
};

typedef struct {
    double proved[GROUP_COUNT], listed[GROUP_COUNT], in_range[GROUP_COUNT];
    unsigned unseen_casters, faults;
} totals;

static bool is_listed(const oriel_result *result, uint32_t object) {
    bool listed = false;
    for (const oriel_view *v = result->views; v < result->views + result->view_count; v++) {
        listed = listed || place_in(v->objects, v->object_count, object) != ORIEL_NONE;
    }
    return listed;
}

/* Whether the list has all that is `needed`, and nothing twice. */
static bool holds(const uint32_t *list, uint32_t count, const bool *needed, int range) {
    bool has[MAX_OBJECTS] = {false};
    bool good = true;
    for (uint32_t i = 0; i < count; i++) {
        good = good && !has[list[i]];
        has[list[i]] = true;
    }
    for (int i = 0; i < range; i++) {
        good = good && (has[i] || !needed[i]);
    }
    return good;
}

static const char *fault_in(const study *y, const lamp *light, const oriel_result *result,
                            const oriel_lit *lit, const proof *p) {
    const world *w = y->tour->world;
    for (uint32_t i = 0; i < lit->object_count; i++) {
        if (!is_listed(result, lit->objects[i]) ||
            !(w->objects[lit->objects[i]].layers & light->layers)) {
            return "it lights what is in no view, or on another layer";
        }
    }
    if (!holds(lit->cells, lit->cell_count, p->cells, w->cell_count)) {
        return "the light or one of its cells is missing";
    }
    if (!holds(lit->objects, lit->object_count, p->lit, w->object_count)) {
        return "a lit object is missing";
    }
    if (!light->shadows && lit->caster_count) {
        return "it has casters but no shadows";
    }
    return holds(lit->casters, lit->caster_count, p->casters, w->object_count)
               ? nullptr
               : "a caster is missing";
}

/* `in_range` is what a culler would list that knew only the lights' radii and what is visible. */
static void tally(const study *y, const lamp *light, const oriel_result *result,
                  const oriel_lit *lit, const proof *p, totals *sum) {
    const world *w = y->tour->world;
    const group casters = light->radius > 0 ? CASTERS : SUN_CASTERS;
    bool near_view = false;
    double near = 0;
    for (uint32_t i = 0; i < (uint32_t)w->object_count; i++) {
        const world_object *object = &w->objects[i];
        const bool in_range = light->radius == 0 || norm(minus(object->center, light->position)) <
                                                        light->radius + object->radius;
        const bool seen = in_range && is_listed(result, i);
        near += in_range && light->shadows;
        near_view = near_view || seen;
        sum->in_range[LIT] += seen;
        sum->proved[LIT] += p->lit[i];
        sum->proved[casters] += p->casters[i];
        sum->unseen_casters += p->casters[i] && !seen;
    }
    sum->in_range[casters] += near_view ? near : 0;
    sum->listed[LIT] += lit->object_count;
    sum->listed[casters] += lit->caster_count;
    if (light->radius > 0) {
        sum->in_range[LAMPS] += near_view;
        sum->proved[LAMPS] += p->matters;
        sum->listed[LAMPS] += lit->light != ORIEL_NONE;
    }
}

static oriel_lit find_light(const oriel_lighting *lighting, uint32_t index) {
    for (uint32_t i = 0; i < lighting->light_count; i++) {
        if (lighting->lights[i].light == index) {
            return lighting->lights[i];
        }
    }
    return (oriel_lit){.light = ORIEL_NONE};
}

static void check_lamps(study *y, const oriel_result *result, const oriel_lighting *lighting,
                        totals *sum) {
    const tour *s = y->tour;
    y->reading = MUST_SEE;
    for (const lamp *light = y->lamps; light < y->lamps + LIGHTS; light++) {
        proof p;
        prove(y, light, &p);
        const oriel_lit lit = find_light(lighting, light->handle.index);
        const char *fault = fault_in(y, light, result, &lit, &p);
        if (fault && sum->faults++ < MAX_REPORTS) {
            printf("seed %u, camera %u, light %u: %s: %s\n", s->trial.seed, s->trial.number,
                   light->handle.index, fault, tour_save(s));
        }
    }
}

/* A lamp that is in no cell passes through walls by design, and is not counted. */
static void count_lamps(study *y, const oriel_result *result, const oriel_lighting *lighting,
                        totals *sum) {
    tour *s = y->tour;
    y->reading = MAY_SEE;
    y->offered = 0;
    for (trial t = s->trial; t.number < s->trial.number + SURVEYS; t.number++) {
        survey(&s->caster, s->world, &s->lens, &t, MAY_SEE);
    }
    for (const lamp *light = y->lamps; light < y->lamps + LIGHTS; light++) {
        if (light->radius == 0 || cell_holding(s->world, light->position, 0) != NO_CELL) {
            proof p;
            prove(y, light, &p);
            const oriel_lit lit = find_light(lighting, light->handle.index);
            tally(y, light, result, &lit, &p, sum);
        }
    }
}

static void try_camera(study *y, totals *sum) {
    tour *s = y->tour;
    oriel_camera camera = trial_prepare(&s->trial, s->scene);
    camera.max_views = UINT32_MAX;
    oriel_query_set_kernel(s->query, (oriel_kernel)(s->trial.number % ORIEL_KERNEL_COUNT));
    const oriel_result *result = oriel_cull(s->query, &camera);
    const oriel_lighting *lighting = oriel_cull_lights(s->query);
    ck_assert_int_eq(lighting->status, ORIEL_OK);

    check_lamps(y, result, lighting, sum);

    /* Where more than one cell starts, the design asks for more than lines can reach. */
    if (s->lens.in_the_open && s->lens.reach > 0 &&
        cell_holding(s->world, s->lens.eye, s->lens.reach) != NO_CELL) {
        count_lamps(y, result, lighting, sum);
    }
}

static void try_world(uint32_t seed, totals *sum) {
    study *y = calloc(1, sizeof *y);
    ck_assert_ptr_nonnull(y);
    y->tour = tour_open(seed);
    ck_assert_ptr_nonnull(y->tour);
    y->tour->caster.watch = take_spots;
    y->tour->caster.watcher = y;
    for (int camera = 0; camera < CAMERAS; camera++) {
        for (int i = 0; i < LIGHTS; i++) {
            if (camera == 0 || random_chance(&y->tour->random, 0.3)) {
                place_lamp(y, &y->lamps[i]);
            }
        }
        y->offered = 0;
        tour_advance(y->tour);
        try_camera(y, sum);
    }
    tour_close(y->tour);
    free(y);
}

START_TEST(lights_and_casters_are_all_there_and_few_more) {
    const seed_range seeds = seeds_to_try(SEEDS);
    totals sum = {};
    for (uint32_t i = 0; i < seeds.count; i++) {
        try_world(seeds.first + i, &sum);
    }
    for (group g = 0; g < GROUP_COUNT; g++) {
        printf("%.3f times the %.0f %s; by range alone %.3f\n", sum.listed[g] / sum.proved[g],
               sum.proved[g], GROUPS[g].name, sum.in_range[g] / sum.proved[g]);
    }
    printf("%u casters were in no view: %u faults.\n", sum.unseen_casters, sum.faults);
    fflush(stdout);
    ck_assert_uint_eq(sum.faults, 0);
    for (group g = 0; g < GROUP_COUNT && seeds.count >= SEEDS; g++) {
        ck_assert_double_le(sum.listed[g], GROUPS[g].bound * sum.proved[g]);
        /* The bounds mean something only if a lazier culler breaks them. */
        ck_assert_double_gt(sum.in_range[g], GROUPS[g].bound * sum.proved[g]);
        ck_assert_uint_gt(sum.unseen_casters, seeds.count);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, lights_and_casters_are_all_there_and_few_more);
}
