/* Little is listed that a perfect portal culler would leave out. */
#include "properties/tour.h"
#include "support/suite.h"

constexpr int SEEDS = 100;

typedef enum { POINTS, BOXES, REFLECTED_POINTS, REFLECTED_BOXES, GROUP_COUNT } group;

/* The most objects listed for each that a line reaches. A line is aimed at every point, so points
   show how exact the beams are. A box can meet each plane of a beam but not the beam, most of all
   a long box and a narrow beam, and lines miss the boxes that show by a sliver. */
static const struct {
    const char *name;
    double bound;
} GROUPS[GROUP_COUNT] = {
    {"points", 1.05},
    {"boxes", 1.2},
    {"reflected points", 1.1},
    {"reflected boxes", 1.5},
};

typedef struct {
    double in[GROUP_COUNT];
} object_count;

typedef struct {
    object_count reached;
    object_count listed[ORIEL_KERNEL_COUNT];
    object_count without_antiportals;
    object_count without_walls;
} totals;

static void count_object(const world *w, uint32_t index, bool reflected, object_count *count) {
    const world_object *object = &w->objects[index];
    if (!object->always_visible && index >= (uint32_t)w->stray_count) {
        count->in[(reflected ? REFLECTED_POINTS : POINTS) + (object->radius > 0)]++;
    }
}

static void count_listed(tour *s, const oriel_camera *camera, object_count *count) {
    const oriel_result *result = oriel_cull(s->query, camera);
    for (uint32_t view = 0; view < result->view_count; view++) {
        for (uint32_t i = 0; i < result->views[view].object_count; i++) {
            count_object(s->world, result->views[view].objects[i], view > 0, count);
        }
    }
}

static void count_reached(tour *s, object_count *count) {
    survey(&s->caster, s->world, &s->lens, &s->trial, MAY_SEE);
    for (int view = 0; view < s->caster.view_count; view++) {
        for (uint32_t i = 0; i < (uint32_t)s->world->object_count; i++) {
            if (s->caster.views[view].objects[i]) {
                count_object(s->world, i, view > 0, count);
            }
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

/* Prints the excess in each group, and returns how many are past their bound. */
static int groups_over(const char *culler, const object_count *listed,
                       const object_count *reached) {
    int over = 0;
    for (group g = 0; g < GROUP_COUNT; g++) {
        const double ratio = listed->in[g] / reached->in[g];
        printf("%s: %.3f times the %.0f %s\n", culler, ratio, reached->in[g], GROUPS[g].name);
        over += !(ratio <= GROUPS[g].bound);
    }
    fflush(stdout);
    return over;
}

START_TEST(little_else_is_listed) {
    const seed_range seeds = seeds_to_try(SEEDS);
    totals sum = {};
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
    for (oriel_kernel kernel = 0; kernel < ORIEL_KERNEL_COUNT; kernel++) {
        if (kernel == ORIEL_KERNEL_PLAIN || sum.listed[kernel].in[BOXES] > 0) {
            ck_assert_int_eq(
                groups_over(oriel_kernel_name(kernel), &sum.listed[kernel], &sum.reached), 0);
        }
    }
    /* The bounds mean something only if lazier cullers break them. */
    ck_assert_int_eq(groups_over("no antiportals", &sum.without_antiportals, &sum.reached),
                     GROUP_COUNT);
    ck_assert_int_eq(groups_over("no walls", &sum.without_walls, &sum.reached), GROUP_COUNT);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, little_else_is_listed);
}
