/* No light, lit object or caster that matters is left out, and little else is listed.
 *
 * Sight lines give points that are in view. A line from each light to each point says whether the
 * light gets there, and which objects are in its way. */
#include "properties/tour.h"
#include "support/suite.h"

#include <string.h>

enum { SEEDS = 50, CAMERAS = 12, LIGHTS = 12, MAX_SPOTS = 4000, MAX_REPORTS = 20 };
enum { SURVEYS = 4 }; /* each casts other lines */
enum { NO_OBJECT = -1 };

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

/* In the plan. */
typedef struct {
    vec position, direction;
    double radius, half_angle;
    uint32_t layers;
    bool shadows;
    oriel_handle handle;
} lamp;

/* A point in view. */
typedef struct {
    vec point;
    int cell;
    int object; /* that it is in */
} spot;

typedef struct {
    tour *tour;
    lamp lamps[LIGHTS];
    spot spots[MAX_SPOTS];
    uint32_t offered;
    reading reading;
    caster shine;
    double distance; /* of the spot along the line in hand */
    int cell;
    bool arrived;
} study;

/* What a light must have. */
typedef struct {
    bool matters;
    bool cells[MAX_CELLS];
    bool lit[MAX_OBJECTS];
    bool casters[MAX_OBJECTS];
} proof;

typedef struct {
    double proved[GROUP_COUNT], listed[GROUP_COUNT], in_range[GROUP_COUNT];
    unsigned unseen_casters, faults;
} totals;

static void offer(study *y, spot s) {
    const uint32_t place =
        y->offered < MAX_SPOTS ? y->offered : random_below(&y->tour->random, y->offered);
    y->offered++;
    if (place < MAX_SPOTS) {
        y->spots[place] = s;
    }
}

static void offer_stretch(study *y, const line *l, int cell, span part) {
    if (part.from <= part.to) {
        const double between = random_between(&y->tour->random, part.from, part.to);
        offer(y, (spot){point_at(l, part.to), cell, NO_OBJECT});
        offer(y, (spot){point_at(l, between), cell, NO_OBJECT});
    }
}

/* Where the line ends, somewhere along it, and in each object that it meets. */
static void take_spots(void *context, const line *l, int cell, span part) {
    study *y = context;
    const world *w = y->tour->world;
    for (int i = 0; i < w->cells[cell].object_count; i++) {
        const int index = w->cells[cell].objects[i];
        const world_object *object = &w->objects[index];
        if (!line_misses_ball(l, object->center, object->radius + 1e-4)) {
            const span inside = solid_span(&object->bounds, l, 1e-7);
            const span both = {most(inside.from, part.from), least(inside.to, part.to)};
            if (both.from <= both.to && (object->layers & y->tour->trial.layers)) {
                offer(y, (spot){point_at(l, (both.from + both.to) / 2), cell, index});
            }
        }
    }
    for (int i = 0; i < w->cells[cell].part_count; i++) {
        const span inside = solid_span(&w->cells[cell].parts[i], l, 0);
        offer_stretch(y, l, cell, (span){most(inside.from, part.from), least(inside.to, part.to)});
    }
    if (cell == w->exterior) {
        offer_stretch(y, l, cell, (span){part.from, least(part.to, part.from + 40)});
    }
}

static void note_arrival(void *context, const line *l, int cell, span part) {
    study *y = context;
    (void)l;
    y->arrived |= cell == y->cell && part.from <= y->distance && y->distance <= part.to;
}

static bool in_glow(const lamp *light, vec point, double margin) {
    const vec offset = minus(point, light->position);
    const double distance = norm(offset);
    return light->radius == 0 ||
           (distance < light->radius - margin && distance > margin &&
            acos(most(-1, least(1, dot(offset, light->direction) / distance))) <
                light->half_angle - margin / distance);
}

/* Whether the light gets to the spot. If so, y->shine has what is in its way. */
static bool shine_on(study *y, const lamp *light, const spot *s) {
    static const double screen[2] = {0, 0};
    const world *w = y->tour->world;
    if (!in_glow(light, s->point, 4 * w->margin)) {
        return false;
    }
    caster_start(&y->shine, w, y->reading);
    y->shine.layers = light->layers;
    if (!light->shadows) {
        return true;
    }
    if (light->radius == 0) {
        y->shine.no_walls = true;
        caster_cast(&y->shine, (line){s->point, times(light->direction, -1)}, INFINITY, screen);
        return true;
    }
    const line ray = {light->position, unit(minus(s->point, light->position))};
    y->distance = norm(minus(s->point, light->position));
    y->cell = s->cell;
    y->arrived = false;
    y->shine.watch = note_arrival;
    y->shine.watcher = y;
    caster_cast(&y->shine, ray, y->distance + 1.01 * w->margin, screen);
    return y->arrived;
}

/* The sun is followed only near the level, where there can be something for it to fall on. */
static bool is_on_site(const world *w, vec point) {
    const frame plan = frame_facing(xyz(0, 0, 0), unit_vector(2), unit_vector(1));
    const solid site = solid_box(&plan, extent_grown(w->site, 5));
    return solid_excess(&site, point) < 0;
}

static void prove(study *y, const lamp *light, proof *p) {
    const world *w = y->tour->world;
    const uint32_t layers = y->tour->trial.layers;
    memset(p, 0, sizeof *p);
    const spot *end = y->spots + (y->offered < MAX_SPOTS ? y->offered : MAX_SPOTS);
    for (const spot *s = y->spots; s < end && (light->layers & layers); s++) {
        if ((light->radius == 0 && !is_on_site(w, s->point)) || !shine_on(y, light, s)) {
            continue;
        }
        p->matters = p->cells[s->cell] = true;
        if (s->object != NO_OBJECT && (w->objects[s->object].layers & light->layers)) {
            p->lit[s->object] = true;
            p->casters[s->object] = light->shadows;
        }
        for (int i = 0; light->shadows && i < w->object_count; i++) {
            p->casters[i] |= y->shine.views[0].objects[i] && (w->objects[i].layers & layers);
        }
    }
}

static void place_lamp(study *y, lamp *light) {
    const world *w = y->tour->world;
    random_source *random = &y->tour->random;
    const extent space = random_space(w, random)->extent;
    *light = (lamp){.position = random_point(random, space.low, space.high),
                    .direction = random_direction(random),
                    .radius = random_between(random, 1, 14),
                    .half_angle = INFINITY,
                    .layers = random_layers(random),
                    .shadows = random_chance(random, 0.8),
                    .handle = light->handle};
    const uint32_t kind = random_below(random, 12);
    if (kind == 0) {
        light->radius = 0;
        light->direction = random_chance(random, 0.3) ? xyz(0, -1, 0) : light->direction;
    } else if (kind < 6) {
        light->half_angle = random_between(random, 0.05, kind == 1 ? M_PI : 1.4);
    }
    if (random_chance(random, 0.2)) {
        light->position.y = space.high.y - 3 * w->margin;
    } else if (random_chance(random, 0.1) && w->portal_count) {
        const uint32_t portal = random_below(random, (uint32_t)w->portal_count);
        light->position = w->portals[portal].figure.frame.origin;
    }

    const bool aimed = light->radius == 0 || isfinite(light->half_angle);
    oriel_light given = {.radius = (float)(light->radius * w->scale),
                         .shadowless = !light->shadows};
    given.angle = isfinite(light->half_angle) ? (float)(light->half_angle * 360 / M_PI) : 0;
    vec rounded;
    for (int axis = 0; axis < 3; axis++) {
        given.position[axis] =
            light->radius > 0 ? (float)world_to_level(w, light->position).at[axis] : 0;
        given.direction[axis] =
            aimed ? (float)direction_out_of(&w->placement, light->direction).at[axis] : 0;
        rounded.at[axis] = given.position[axis];
    }
    light->position = times(into(&w->placement, rounded), 1 / w->scale);
    oriel_scene *scene = y->tour->scene;
    ck_assert_int_eq(oriel_scene_has(scene, light->handle)
                         ? oriel_scene_move_light(scene, light->handle, &given)
                         : oriel_scene_add_light(scene, &given, ORIEL_NONE, NULL, &light->handle),
                     ORIEL_OK);
    ck_assert_int_eq(oriel_scene_set_layers(scene, light->handle, light->layers), ORIEL_OK);
}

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
               ? NULL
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
    totals sum = {0};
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
