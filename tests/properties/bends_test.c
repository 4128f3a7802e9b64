/* Through portals that transform, nothing visible is culled and little else is listed. */
#include "properties/tour.h"
#include "support/suite.h"

constexpr int SEEDS = 80;
constexpr int MAX_REPORTS = 20;

/* The most points listed in such views for each that a line reaches. */
constexpr double MAX_EXCESS = 1.1;

typedef struct {
    unsigned views[BEND_FORMS], faults;
    double listed, reached;
} totals;

static matrix image_of(const oriel_view *view) {
    matrix image;
    for (int i = 0; i < 16; i++) {
        image.row[i % 4][i / 4] = view->matrix[i];
    }
    return image;
}

static const char *image_fault(const world *w, const seen_view *seen, const oriel_view *view) {
    const matrix claimed = image_of(view);
    for (int i = 0; i < 8; i++) {
        const vec point = extent_corner(w->site, i);
        const vec image = matrix_apply(&seen->image, point, nullptr);
        const vec miss = minus(matrix_apply(&claimed, world_to_level(w, point), nullptr),
                               world_to_level(w, image));
        if (norm(miss) / w->scale > 200 * w->margin + 1e-5 * norm(image)) {
            return "a view's matrix is not that of its chain";
        }
    }
    const double (*m)[4] = seen->image.row;
    const double volume = dot(cross(xyz(m[0][0], m[0][1], m[0][2]), xyz(m[1][0], m[1][1], m[1][2])),
                              xyz(m[2][0], m[2][1], m[2][2]));
    return view->flipped == (volume < 0) ? nullptr : "a view has the wrong winding";
}

static const char *fault_in(const tour *s, const oriel_result *result, totals *sum) {
    const char *fault = trial_fault(&s->trial, result);
    for (int i = 1; i < s->caster.view_count && !fault; i++) {
        const oriel_view *view = view_for(result, s->caster.views[i].chain);
        fault = view ? image_fault(s->world, &s->caster.views[i], view) : nullptr;
        if (view && view->portal != ORIEL_NONE) {
            sum->views[s->world->bends[view->portal - (uint32_t)s->world->portal_count].form]++;
        }
    }
    return fault;
}

static void count_points(tour *s, const oriel_result *result, totals *sum) {
    const world *w = s->world;
    survey(&s->caster, w, &s->lens, &s->trial, MAY_SEE);
    for (uint32_t i = 1; i < result->view_count; i++) {
        const oriel_view *view = result->views + i;
        const seen_view *seen = s->caster.views;
        while (seen < s->caster.views + s->caster.view_count &&
               seen->chain != chain_of(result, i)) {
            seen++;
        }
        for (uint32_t j = 0; j < view->object_count && view->portal != ORIEL_NONE; j++) {
            const world_object *object = &w->objects[view->objects[j]];
            if (object->radius == 0 && !object->always_visible &&
                view->objects[j] >= (uint32_t)w->stray_count) {
                sum->listed++;
                sum->reached += seen < s->caster.views + s->caster.view_count &&
                                seen->objects[view->objects[j]];
            }
        }
    }
}

static void try_camera(tour *s, totals *sum) {
    const trial *t = &s->trial;
    const oriel_camera camera = trial_prepare(t, s->scene);
    oriel_query_set_kernel(s->query, (oriel_kernel)(t->number % ORIEL_KERNEL_COUNT));
    const oriel_result *result = oriel_cull(s->query, &camera);
    const char *fault = fault_in(s, result, sum);
    if (fault && sum->faults++ < MAX_REPORTS) {
        printf("seed %u, camera %u: %s: %s\n", t->seed, t->number, fault, tour_save(s));
    }
    /* The survey aims at points in its first few views only. */
    if (s->lens.in_the_open && s->lens.reach > 0 && result->view_count <= 8 &&
        !(result->flags & ORIEL_FLAG_WIDENED) &&
        cell_holding(s->world, s->lens.eye, s->lens.reach) != NO_CELL) {
        count_points(s, result, sum);
    }
}

START_TEST(views_through_portals_are_whole_and_tight) {
    const seed_range seeds = seeds_to_try(SEEDS);
    totals sum = {};
    for (uint32_t i = 0; i < seeds.count; i++) {
        world *w = world_generate(seeds.first + i);
        world_add_bends(w);
        tour *s = tour_open_world(w, nullptr);
        ck_assert_ptr_nonnull(s);
        for (int camera = 0; camera < CAMERAS_PER_WORLD; camera++) {
            for (int b = 0; b < w->bend_count; b++) {
                w->bends[b].shut = random_chance(&s->random, 0.15);
                s->trial.open[w->portal_count + b] = !w->bends[b].shut;
            }
            tour_advance(s);
            try_camera(s, &sum);
        }
        tour_close(s);
    }
    printf(
        "%u views by exits, %u by refraction, %u by matrices: %u faults. %.3f times %.0f points.\n",
        sum.views[BY_EXIT], sum.views[BY_REFRACTION], sum.views[BY_MATRIX], sum.faults,
        sum.listed / sum.reached, sum.reached);
    fflush(stdout);
    ck_assert_uint_eq(sum.faults, 0);
    for (int form = 0; form < BEND_FORMS && seeds.count >= SEEDS; form++) {
        ck_assert_uint_gt(sum.views[form], seeds.count);
        ck_assert_double_le(sum.listed, MAX_EXCESS * sum.reached);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, views_through_portals_are_whole_and_tight);
}
