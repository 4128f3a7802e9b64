/* Several cameras in one call list what any of them sees, and exactly what separate calls list. */
#include "properties/tour.h"
#include "support/suite.h"

#include <string.h>

constexpr int SEEDS = 40;
constexpr int CAMERAS = 12;
constexpr int MAX_REPORTS = 20;
enum { STEREO, SPHERE, STRANGERS, RIG_KINDS };

typedef struct {
    trial trials[ORIEL_SPHERE_FACES];
    oriel_camera cameras[ORIEL_SPHERE_FACES];
    uint32_t count;
} rig;

typedef struct {
    unsigned calls, reflected, faults;
    unsigned gained; /* objects that the first camera alone would have left out */
} totals;

static void add_eye(rig *r, tour *s, const trial *like, const lens *l) {
    trial *t = &r->trials[r->count];
    *t = *like;
    t->layers = s->trial.layers;
    t->mirror_depth = s->trial.mirror_depth;
    t->options = s->trial.options;
    t->max_views = UINT32_MAX;
    survey(&s->caster, s->world, l, t, MUST_SEE);
    survey_record(&s->caster, t);
    r->cameras[r->count++] = trial_prepare(t, s->scene);
}

static void add_look(rig *r, tour *s, oriel_look look) {
    static trial t;
    t = s->trial;
    t.look = look;
    t.from_matrices = false;
    const lens l = lens_of_look(s->world, &look);
    add_eye(r, s, &t, &l);
}

static void build_stereo(rig *r, tour *s) {
    const double apart = random_chance(&s->random, 0.5) ? 0.064 : 0.5;
    const vec offset = times(random_direction(&s->random), apart * s->world->scale);
    oriel_look look = s->trial.look;
    add_look(r, s, look);
    for (int axis = 0; axis < 3; axis++) {
        look.eye[axis] += offset.at[axis];
        look.target[axis] += offset.at[axis];
    }
    add_look(r, s, look);
}

/* The oracle's six faces are turned any way, and so share no seam with the product's. */
static void build_sphere(rig *r, tour *s) {
    const oriel_look *given = &s->trial.look;
    const frame turn = random_frame(&s->random, xyz(0, 0, 0));
    for (int face = 0; face < ORIEL_SPHERE_FACES; face++) {
        oriel_look look = {.fov = 90, .aspect = 1, .near_distance = given->near_distance};
        look.far_distance = given->far_distance;
        for (int axis = 0; axis < 3; axis++) {
            look.eye[axis] = given->eye[axis];
            look.target[axis] =
                given->eye[axis] + turn.axes[face / 2].at[axis] * (face % 2 ? -1 : 1);
            look.up[axis] = (float)turn.axes[(face / 2 + 1) % 3].at[axis];
        }
        add_look(r, s, look);
        /* Its screens are not the product's. */
        r->trials[face].options &= ~(uint32_t)ORIEL_WANT_SCISSORS;
        r->trials[face].flags = 0;
    }
    /* However the oracle's cube is turned, the product's holds it. Their reach is the same. */
    const oriel_camera settings = trial_prepare(r->trials, s->scene);
    oriel_camera_sphere(r->cameras, given->eye, given->near_distance, 2 * given->far_distance);
    for (int face = 0; face < ORIEL_SPHERE_FACES; face++) {
        r->cameras[face].volume.near_plane.offset /= 2;
        r->cameras[face].layers = settings.layers;
        r->cameras[face].mirror_depth = settings.mirror_depth;
        r->cameras[face].max_views = settings.max_views;
    }
}

static void build_strangers(rig *r, tour *s) {
    static trial other;
    add_eye(r, s, &s->trial, &s->lens);
    other = s->trial;
    const lens l = lens_generate(s->world, &s->random, &other);
    add_eye(r, s, &other, &l);
}

typedef struct {
    bool exists;
    bool objects[MAX_OBJECTS];
    bool cells[MAX_CELLS];
} contents;

static void add_view(contents *to, const oriel_view *view) {
    to->exists |= view != nullptr;
    for (uint32_t i = 0; view && i < view->object_count; i++) {
        to->objects[view->objects[i]] = true;
    }
    for (uint32_t i = 0; view && i < view->cell_count; i++) {
        to->cells[view->cells[i]] = true;
    }
}

static const char *union_fault(const rig *r, oriel_query *lone, const oriel_result *result,
                               totals *sum) {
    contents *apart = calloc(result->view_count, sizeof *apart);
    ck_assert_ptr_nonnull(apart);
    const char *fault = nullptr;
    uint32_t flags = 0;
    for (uint32_t i = 0; i < r->count; i++) {
        const oriel_result *one = oriel_cull(lone, &r->cameras[i]);
        flags |= one->flags;
        if (i == 0) {
            sum->gained += result->views[0].object_count - one->views[0].object_count;
            fault = one->cell == result->cell ? nullptr : "the cell is not the first camera's";
        }
        for (uint32_t view = 0; view < one->view_count; view++) {
            const oriel_view *twin = view_for(result, chain_of(one, view));
            if (twin) {
                add_view(&apart[twin - result->views], &one->views[view]);
            } else {
                fault = "a view is missing";
            }
        }
    }
    for (uint32_t view = 0; view < result->view_count; view++) {
        contents together = {};
        add_view(&together, &result->views[view]);
        if (memcmp(&together, &apart[view], sizeof together) != 0) {
            fault = "a view is not the union";
        }
    }
    free(apart);
    return flags == result->flags ? fault : "the flags are not the union";
}

static void try_rig(tour *s, oriel_query *lone, int kind, totals *sum) {
    static void (*const build[RIG_KINDS])(rig *, tour *) = {build_stereo, build_sphere,
                                                            build_strangers};
    static rig r;
    r.count = 0;
    build[kind](&r, s);
    const oriel_result *result = oriel_cull_together(s->query, r.cameras, r.count);
    const char *fault = union_fault(&r, lone, result, sum);
    for (uint32_t i = 0; i < r.count && !fault; i++) {
        fault = trial_fault(&r.trials[i], result);
    }
    sum->calls++;
    sum->reflected += result->view_count - 1;
    if (fault && sum->faults++ < MAX_REPORTS) {
        printf("seed %u, camera %u: %s: %s\n", s->trial.seed, s->trial.number, fault, tour_save(s));
    }
}

START_TEST(one_call_lists_the_union) {
    const seed_range seeds = seeds_to_try(SEEDS);
    totals sum = {};
    for (uint32_t i = 0; i < seeds.count; i++) {
        tour *s = tour_open(seeds.first + i);
        ck_assert_ptr_nonnull(s);
        oriel_query *lone = oriel_query_create(s->scene);
        for (int camera = 0; camera < CAMERAS; camera++) {
            tour_advance(s);
            try_rig(s, lone, _i, &sum);
        }
        oriel_query_destroy(lone);
        tour_close(s);
    }
    printf("%u calls with %u reflections gained %u objects: %u faults.\n", sum.calls, sum.reflected,
           sum.gained, sum.faults);
    fflush(stdout);
    ck_assert_uint_eq(sum.faults, 0);
    if (seeds.count >= SEEDS) {
        ck_assert_uint_gt(sum.gained, sum.calls / 4);
        ck_assert_uint_gt(sum.reflected, sum.calls / 10);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, one_call_lists_the_union, 0, RIG_KINDS);
}
