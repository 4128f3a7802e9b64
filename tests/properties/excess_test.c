/* Little is listed that a perfect portal culler would leave out. */
#include "properties/tour.h"
#include "support/suite.h"

enum { SEEDS = 100 };

/* Objects listed for each that a line reaches. Lines miss a few slivers, and a box can meet every
   plane of a beam but not the beam, so this cannot be 1. */
static const double MAX_DIRECT_EXCESS = 1.15;
static const double MAX_REFLECTED_EXCESS = 1.3;

typedef struct {
    double direct, reflected;
} object_count;

typedef struct {
    object_count reached;
    object_count listed[ORIEL_KERNEL_COUNT];
    object_count without_antiportals;
    object_count without_walls;
} totals;

static void count_listed(tour *s, const oriel_camera *camera, object_count *count) {
    const oriel_result *result = oriel_cull(s->query, camera);
    count->direct += result->views[0].object_count;
    for (uint32_t i = 1; i < result->view_count; i++) {
        count->reflected += result->views[i].object_count;
    }
}

static void count_reached(tour *s, object_count *count) {
    survey(&s->caster, s->world, &s->lens, &s->trial, MAY_SEE);
    for (int view = 0; view < s->caster.view_count; view++) {
        for (int i = 0; i < s->world->object_count; i++) {
            *(view ? &count->reflected : &count->direct) += s->caster.views[view].objects[i];
        }
    }
}

/* Where more than one cell starts, the design asks for more than lines can reach. */
static bool has_one_answer(const tour *s) {
    const lens *l = &s->lens;
    return l->in_the_open && l->reach > 0 && s->trial.max_views >= MAX_SEEN_VIEWS &&
           cell_holding(s->world, l->eye, l->reach + 2 * s->world->margin) != NO_CELL;
}

static void try_camera(tour *s, totals *sum) {
    oriel_camera camera = trial_prepare(&s->trial, s->scene);
    count_reached(s, &sum->reached);
    for (oriel_kernel kernel = 0; kernel < ORIEL_KERNEL_COUNT; kernel++) {
        if (oriel_query_set_kernel(s->query, kernel)) {
            count_listed(s, &camera, &sum->listed[kernel]);
        }
    }
    camera.options &= ~(uint32_t)ORIEL_USE_ANTIPORTALS;
    count_listed(s, &camera, &sum->without_antiportals);
    camera.mode = ORIEL_MODE_FRUSTUM;
    count_listed(s, &camera, &sum->without_walls);
}

static object_count excess(const char *name, object_count listed, object_count reached) {
    const object_count ratio = {listed.direct / reached.direct,
                                listed.reflected / reached.reflected};
    printf("%s: %.3f times the %.0f objects in sight, %.3f times the %.0f in mirrors\n", name,
           ratio.direct, reached.direct, ratio.reflected, reached.reflected);
    fflush(stdout);
    return ratio;
}

START_TEST(little_else_is_listed) {
    const seed_range seeds = seeds_to_try(SEEDS);
    totals sum = {0};
    for (uint32_t i = 0; i < seeds.count; i++) {
        tour *s = tour_open(seeds.first + i);
        ck_assert_ptr_nonnull(s);
        for (int camera = 0; camera < CAMERAS_PER_WORLD; camera++) {
            tour_advance(s);
            if (has_one_answer(s)) {
                try_camera(s, &sum);
            }
        }
        tour_close(s);
    }
    /* The bounds mean something only if a lazier culler breaks them. */
    const object_count lazy = excess("no antiportals", sum.without_antiportals, sum.reached);
    ck_assert_double_gt(lazy.direct, MAX_DIRECT_EXCESS);
    ck_assert_double_gt(lazy.reflected, MAX_REFLECTED_EXCESS);
    ck_assert_double_gt(excess("no walls", sum.without_walls, sum.reached).direct,
                        MAX_DIRECT_EXCESS);
    ck_assert_double_gt(sum.listed[ORIEL_KERNEL_PLAIN].direct, 0);
    for (oriel_kernel kernel = 0; kernel < ORIEL_KERNEL_COUNT; kernel++) {
        if (sum.listed[kernel].direct > 0) {
            const object_count ratio =
                excess(oriel_kernel_name(kernel), sum.listed[kernel], sum.reached);
            ck_assert_double_le(ratio.direct, MAX_DIRECT_EXCESS);
            ck_assert_double_le(ratio.reflected, MAX_REFLECTED_EXCESS);
        }
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, little_else_is_listed);
}
