/* After any run of edits, nothing visible is culled and little else is listed. */
#include "properties/filed.h"
#include "properties/stir.h"
#include "support/suite.h"

constexpr int SEEDS = 60;
constexpr int WALKING_SEEDS = 300;
constexpr int CAMERAS_PER_STIR = 2;
constexpr int MAX_REPORTS = 20;
constexpr int WALKERS = 10;
constexpr int STRIDES = 150;

/* Point objects listed for each that a line reaches, and cells filed for each that is touched. */
constexpr double MAX_EXCESS = 1.05;
constexpr double MAX_EXTRA_CELLS = 1.02;

typedef struct {
    unsigned sightings, faults;
    unsigned points_reached, points_listed;
} totals;

static const char *fault_in(const tour *t, const oriel_result *result) {
    for (const oriel_view *view = result->views; view < result->views + result->view_count;
         view++) {
        for (uint32_t i = 0; i < view->object_count; i++) {
            if (!(t->world->objects[view->objects[i]].layers & t->trial.layers)) {
                return "an object that is hidden, removed or on another layer is listed";
            }
        }
    }
    return trial_fault(&t->trial, result);
}

static bool counts_as_point(const world *w, uint32_t index) {
    const world_object *object = &w->objects[index];
    return object->radius == 0 && !object->always_visible && (int)index >= w->stray_count;
}

static void count_points(tour *t, const oriel_view *direct, totals *sum) {
    const lens *l = &t->lens;
    if (!l->in_the_open || l->reach <= 0 ||
        cell_holding(t->world, l->eye, l->reach + 2 * t->world->margin) == NO_CELL) {
        return;
    }
    survey(&t->caster, t->world, l, &t->trial, MAY_SEE);
    for (uint32_t i = 0; i < (uint32_t)t->world->object_count; i++) {
        sum->points_reached += t->caster.views[0].objects[i] && counts_as_point(t->world, i);
    }
    for (uint32_t i = 0; i < direct->object_count; i++) {
        sum->points_listed += counts_as_point(t->world, direct->objects[i]);
    }
}

static void try_camera(stirrer *s, totals *sum) {
    tour *t = s->tour;
    tour_advance(t);
    sum->sightings += t->trial.sighting_count;
    const oriel_camera camera = stirrer_prepare(s);
    const oriel_result *result = nullptr;
    for (oriel_kernel kernel = 0; kernel < ORIEL_KERNEL_COUNT; kernel++) {
        if (oriel_query_set_kernel(t->query, kernel)) {
            result = oriel_cull(t->query, &camera);
            const char *fault = fault_in(t, result);
            if (fault && sum->faults++ < MAX_REPORTS) {
                printf("seed %u, camera %u, %s: %s\n", t->trial.seed, t->trial.number,
                       oriel_kernel_name(kernel), fault);
            }
        }
    }
    if (result) {
        count_points(t, result->views, sum);
    }
}

START_TEST(edited_scenes_are_culled_as_lines_see_them) {
    const seed_range seeds = seeds_to_try(SEEDS);
    totals sum = {};
    for (uint32_t i = 0; i < seeds.count; i++) {
        stirrer *s = stirrer_open(seeds.first + i);
        for (int camera = 0; camera < CAMERAS_PER_WORLD; camera++) {
            if (camera % CAMERAS_PER_STIR == 0) {
                stir(s);
            }
            try_camera(s, &sum);
        }
        stirrer_close(s);
    }
    printf("%u sightings: %u faults. %u points listed for %u reached.\n", sum.sightings, sum.faults,
           sum.points_listed, sum.points_reached);
    fflush(stdout);
    ck_assert_uint_eq(sum.faults, 0);
    ck_assert_uint_gt(sum.points_reached, seeds.count);
    ck_assert_double_le(sum.points_listed, MAX_EXCESS * sum.points_reached);
}
END_TEST

typedef struct {
    unsigned touched, filed, missing;
} filing_totals;

/* Whether the box has sunk into the walls beside a slanted edge. It touches no cell there, so it
   may stay in the last that it did instead of falling to the one around that, or being loose. */
static bool is_walled_in(const world *w, const oriel_box *box) {
    bool walled = !w->aligned;
    for (int corner = 0; corner < 8; corner++) {
        vec point;
        for (int axis = 0; axis < 3; axis++) {
            point.at[axis] = corner >> axis & 1 ? box->max[axis] : box->min[axis];
        }
        point = times(into(&w->placement, point), 1 / w->scale);
        walled = walled && cell_holding(w, point, 0) == NO_CELL;
    }
    return walled;
}

/* The walker is its scene's only mover. */
static void check_cells(tour *t, const oriel_box *box, filing_totals *sum) {
    oriel_cell_list list;
    sum->missing += oriel_cells_in_box(t->query, box, &list) != ORIEL_OK;
    const uint32_t loose = (uint32_t)t->world->cell_count;
    uint32_t missing = !list.count && movers_in(t->scene, loose) != 1;
    uint32_t filed = 0;
    for (uint32_t i = 0; i < list.count; i++) {
        missing += movers_in(t->scene, list.cells[i]) != 1;
    }
    for (uint32_t cell = 0; cell <= loose; cell++) {
        filed += movers_in(t->scene, cell);
    }
    sum->missing += missing && !(filed && list.count <= 1 && is_walled_in(t->world, box));
    sum->touched += list.count ? list.count : 1;
    sum->filed += filed;
}

/* From a doorway or the open, through whatever is in the way, turning and swelling as it goes. */
static void walk(tour *t, filing_totals *sum) {
    const world *w = t->world;
    const extent space = random_space(w, &t->random)->extent;
    vec center = random_point(&t->random, space.low, space.high);
    if (w->portal_count && random_chance(&t->random, 0.5)) {
        center =
            w->portals[random_below(&t->random, (uint32_t)w->portal_count)].figure.frame.origin;
    }
    vec half = random_half(&t->random);
    vec stride = xyz(0, 0, 0);
    oriel_box box = level_box(w, center, half);
    oriel_handle handle;
    ck_assert_int_eq(oriel_scene_add_object(t->scene, &box, ORIEL_NONE, nullptr, &handle),
                     ORIEL_OK);
    for (int i = 0; i < STRIDES; i++) {
        if (random_chance(&t->random, 0.05)) {
            stride = times(random_direction(&t->random), random_between(&t->random, 0, 0.1));
        }
        center = step(center, stride, 1);
        half = times(half, random_between(&t->random, 0.98, 1.02));
        box = level_box(w, center, half);
        sum->missing += oriel_scene_move_object(t->scene, handle, &box) != ORIEL_OK;
        check_cells(t, &box, sum);
    }
    ck_assert_int_eq(oriel_scene_remove(t->scene, handle), ORIEL_OK);
}

START_TEST(a_walker_is_in_the_cells_that_it_touches) {
    const seed_range seeds = seeds_to_try(WALKING_SEEDS);
    filing_totals sum = {};
    for (uint32_t i = 0; i < seeds.count; i++) {
        tour *t = tour_open(seeds.first + i);
        ck_assert_ptr_nonnull(t);
        for (int walker = 0; walker < WALKERS; walker++) {
            walk(t, &sum);
        }
        tour_close(t);
    }
    printf("Filed in %u cells for %u touched: %u missing.\n", sum.filed, sum.touched, sum.missing);
    fflush(stdout);
    ck_assert_uint_eq(sum.missing, 0);
    ck_assert_double_le(sum.filed, MAX_EXTRA_CELLS * sum.touched);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, edited_scenes_are_culled_as_lines_see_them);
    tcase_add_test(tests, a_walker_is_in_the_cells_that_it_touches);
}
