/* Nothing visible is ever culled, on any kernel. */
#include "properties/tour.h"
#include "support/suite.h"

constexpr int SEEDS = 200;
constexpr int MAX_REPORTS = 20;

/* Of all that is listed, the share that two kernels may differ on, since they round differently. */
constexpr double MAX_DISAGREEMENT = 0.001;

typedef struct {
    unsigned cameras, sightings, reflected, faults;
    unsigned listed, disagreements;
} totals;

static double distance_between_images(const world *w, const seen_view *seen, const float m[16]) {
    matrix claimed;
    for (int i = 0; i < 16; i++) {
        claimed.row[i % 4][i / 4] = m[i];
    }
    double worst = 0;
    for (int i = 0; i < 8; i++) {
        const vec point = extent_corner(w->site, i);
        const vec image = world_to_level(w, matrix_apply(&seen->image, point, nullptr));
        worst = most(worst,
                     norm(minus(matrix_apply(&claimed, world_to_level(w, point), nullptr), image)));
    }
    return worst / w->scale;
}

static const char *image_fault(const tour *s, const oriel_result *result) {
    for (int i = 0; i < s->caster.view_count; i++) {
        const seen_view *seen = &s->caster.views[i];
        const oriel_view *view = view_for(result, seen->chain);
        if (view && distance_between_images(s->world, seen, view->matrix) > 50 * s->world->margin) {
            return "a view's matrix is not that of its mirrors";
        }
    }
    return nullptr;
}

static const char *layer_fault(const tour *s, const oriel_result *result) {
    for (const oriel_view *view = result->views; view < result->views + result->view_count;
         view++) {
        for (uint32_t i = 0; i < view->object_count; i++) {
            if (!(s->world->objects[view->objects[i]].layers & s->trial.layers)) {
                return "an object of another layer is listed";
            }
        }
    }
    return nullptr;
}

static const char *fault_in(const tour *s, const oriel_result *result) {
    const char *fault = trial_fault(&s->trial, result);
    fault = fault ? fault : image_fault(s, result);
    return fault ? fault : layer_fault(s, result);
}

/* Counts the objects of one result that the other lacks. */
static void compare(const oriel_result *one, const oriel_result *other, totals *sum) {
    for (uint32_t i = 0; i < one->view_count; i++) {
        const oriel_view *view = &one->views[i];
        const oriel_view *twin = view_for(other, chain_of(one, i));
        sum->listed += view->object_count;
        for (uint32_t j = 0; j < view->object_count; j++) {
            sum->disagreements += !twin || place_in(twin->objects, twin->object_count,
                                                    view->objects[j]) == ORIEL_NONE;
        }
    }
}

static void try_camera(tour *s, oriel_query *plain, totals *sum) {
    const trial *t = &s->trial;
    oriel_camera camera = trial_prepare(t, s->scene);
    /* A view that is widened must miss nothing either. */
    camera.work_limit = t->number % 8 == 0 ? 1 + t->number : 0;
    const oriel_result *reference = oriel_cull(plain, &camera);
    for (oriel_kernel kernel = 0; kernel < ORIEL_KERNEL_COUNT; kernel++) {
        if (!oriel_query_set_kernel(s->query, kernel)) {
            continue;
        }
        const oriel_result *result = oriel_cull(s->query, &camera);
        const char *fault = fault_in(s, result);
        if (fault) {
            if (sum->faults++ < MAX_REPORTS) {
                printf("seed %u, camera %u, %s: %s: %s\n", t->seed, t->number,
                       oriel_kernel_name(kernel), fault, tour_save(s));
            }
            return;
        }
        if (kernel != ORIEL_KERNEL_PLAIN) {
            compare(result, reference, sum);
            compare(reference, result, sum);
        }
    }
}

static void try_world(uint32_t seed, totals *sum) {
    tour *s = tour_open(seed);
    if (!s) {
        sum->faults++;
        return;
    }
    oriel_query *plain = oriel_query_create(s->scene);
    ck_assert(oriel_query_set_kernel(plain, ORIEL_KERNEL_PLAIN));
    for (int i = 0; i < CAMERAS_PER_WORLD; i++) {
        tour_advance(s);
        try_camera(s, plain, sum);
        sum->cameras++;
        sum->sightings += s->trial.sighting_count;
        sum->reflected += (unsigned)s->caster.view_count - 1;
    }
    oriel_query_destroy(plain);
    tour_close(s);
}

START_TEST(nothing_visible_is_culled) {
    const seed_range seeds = seeds_to_try(SEEDS);
    totals sum = {};
    for (uint32_t i = 0; i < seeds.count; i++) {
        try_world(seeds.first + i, &sum);
    }
    printf("%u cameras saw %u cells and objects, with %u reflections: %u faults. "
           "Kernels differ on %u of %u objects.\n",
           sum.cameras, sum.sightings, sum.reflected, sum.faults, sum.disagreements, sum.listed);
    fflush(stdout);
    ck_assert_uint_eq(sum.faults, 0);
    ck_assert_double_le(sum.disagreements, MAX_DISAGREEMENT * sum.listed);
    if (seeds.count >= SEEDS) {
        /* A blind oracle would pass everything. */
        ck_assert_uint_gt(sum.sightings, 10 * sum.cameras);
        ck_assert_uint_gt(sum.reflected, sum.cameras / 10);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, nothing_visible_is_culled);
}
