/* Where eyes are likely to be, and how far they see. Nothing is known of the model's unit, and its
 * winding may mean nothing, so both are sounded out with rays. */
#include "model/dice.h"
#include "partition/tolerance.h"
#include "partition/trace.h"

constexpr int SOUNDINGS = 4096;
constexpr int FEWEST_EYES = 2000;
constexpr int ENOUGH_EYES = 30'000; /* unless the floor is large */
constexpr int MOST_EYES = 120'000;
constexpr int EYES_PER_LEAF = 16; /* a simple model needs few */
constexpr int MOST_TRIES = 16;
constexpr int FEW_BLOCKERS = 16; /* so many may be far larger than all the others */

/* The winding tells inside from outside if at most this share of rays from fronts end on backs. */
constexpr double MOST_BACKS = 0.25;
/* A blocker counts as no more than this many times the largest of the others. */
constexpr double LARGEST_AREA = 16.0;
/* How likely an eye is beside a wall or a ceiling, and on bare ground, against 1 for a floor. */
constexpr double WALL_CHANCE = 0.15;
constexpr double BARE_CHANCE = 0.25;
/* The least cosine between a floor's normal and the way up. */
constexpr double FLOOR_COSINE = 0.7;
/* Scales: an eye's greatest height, the least room that it needs, and how far off walls count. */
constexpr double EYE_HEIGHT = 0.5;
constexpr double LEAST_HEADROOM = 0.15;
constexpr double SURROUNDINGS = 8.0;
/* Eyes for each scale squared of floor. */
constexpr double WANTED_DENSITY = 6.0;
/* However small the floor, an intricate model needs this many. */
constexpr double EYES_PER_NODE = 1.0;
/* Eyes times effort. Under a dome, each ray crosses hundreds of leaves. */
constexpr double MOST_EFFORT = 1e6;

typedef struct placing {
    oriel_job *job;
    bool oriented;
    double largest_area;
    double effort; /* the leaves that a ray crosses, on average */
    double *sums;  /* of the blockers' weights */
    oriel_point *eyes;
    bool *placed;
} placing;

/* It grows more slowly than the area, so that vast ground leaves samples for a house on it. */
static double weight(const placing *state, const oriel_mesh_blocker *blocker) {
    const double rise = blocker->normal.at[state->job->model->up_axis];
    const bool floor = (state->oriented ? rise : fabs(rise)) > FLOOR_COSINE;
    const double area = fmin(blocker->area, state->largest_area);
    return sqrt(area * sqrt(area)) * (floor ? 1 : WALL_CHANCE);
}

static void weigh_blockers(const placing *state) {
    double sum = 0;
    for (uint32_t i = 0; i < state->job->blockers.count; i++) {
        state->sums[i] = sum += weight(state, &state->job->blockers.items[i]);
    }
}

/* A point just off a blocker. */
typedef struct foothold {
    const oriel_mesh_blocker *blocker;
    oriel_point point;
    oriel_point normal;
} foothold;

static foothold roll_foothold(const placing *state, oriel_dice *dice, bool front_only) {
    const oriel_job *job = state->job;
    const double sum = oriel_dice_share(dice) * state->sums[job->blockers.count - 1];
    uint32_t index = 0;
    for (uint32_t count = job->blockers.count; count > 1; count -= count / 2) {
        index += state->sums[index + count / 2 - 1] < sum ? count / 2 : 0;
    }
    const oriel_mesh_blocker *blocker = &job->blockers.items[index];
    const oriel_point *corners = blocker->polygon.points;
    const double across = sqrt(oriel_dice_share(dice));
    oriel_point point = oriel_along(corners[0], oriel_subtract(corners[1], corners[0]), across);
    point =
        oriel_along(point, oriel_subtract(corners[2], corners[1]), across * oriel_dice_share(dice));
    const oriel_point normal =
        oriel_scale(blocker->normal, front_only || oriel_dice_share(dice) < 0.5 ? 1 : -1);
    return (foothold){blocker, oriel_along(point, normal, ORIEL_RAY_LIFT * job->tolerance), normal};
}

static oriel_sounding sound_from(const oriel_job *job, foothold foot, oriel_dice *dice) {
    return oriel_sound(job, foot.point,
                       oriel_normalize(oriel_add(foot.normal, oriel_dice_direction(dice))));
}

/* A short ray counts for less: it is likely to lie within a wall, or between two that overlap. */
static double ray_weight(double distance) {
    return isfinite(distance) && distance > 0 ? sqrt(distance) : 0;
}

static bool is_oriented(const placing *state) {
    double hits = 0;
    double backs = 0;
    oriel_dice dice = oriel_dice_seeded(0, 0);
    for (int i = 0; i < SOUNDINGS; i++) {
        const oriel_sounding found =
            sound_from(state->job, roll_foothold(state, &dice, true), &dice);
        hits += ray_weight(found.distance);
        backs += found.backed ? ray_weight(found.distance) : 0;
    }
    return hits > 0 && backs <= MOST_BACKS * hits;
}

static int ascending(const void *first, const void *second) {
    return ORIEL_ORDER(*(const double *)first, *(const double *)second);
}

/* The value that `rank` others come before. */
static double ranked(double *values, uint32_t count, uint32_t rank) {
    qsort(values, count, sizeof *values, ascending);
    return values[rank];
}

static double find_largest_area(const placing *state) {
    const uint32_t count = state->job->blockers.count;
    for (uint32_t i = 0; i < count; i++) {
        state->sums[i] = state->job->blockers.items[i].area;
    }
    const uint32_t few = count / 2 < FEW_BLOCKERS ? count / 2 : FEW_BLOCKERS;
    return LARGEST_AREA * ranked(state->sums, count, count - 1 - few);
}

/* The weighted median of the rays' lengths. It notes their effort too. */
static double find_scale(placing *state) {
    double *distances = ORIEL_NEW(state->job->arena, double, SOUNDINGS);
    double rest = 0;
    oriel_dice dice = oriel_dice_seeded(0, 0);
    for (int i = 0; i < SOUNDINGS; i++) {
        const foothold foot = roll_foothold(state, &dice, state->oriented);
        const oriel_sounding found = sound_from(state->job, foot, &dice);
        distances[i] = state->oriented && found.backed ? 0 : found.distance;
        rest += ray_weight(distances[i]) / 2;
        state->effort += (double)found.leaves / SOUNDINGS;
    }
    qsort(distances, SOUNDINGS, sizeof *distances, ascending);
    for (int i = 0; i < SOUNDINGS && rest > 0; i++) {
        rest -= ray_weight(distances[i]);
        if (rest <= 0) {
            return distances[i];
        }
    }
    return oriel_bounds_span(state->job->bounds);
}

/* Returns the blocker that the eye stands on, or nullptr if the place is unlikely. */
static const oriel_mesh_blocker *try_eye(const placing *state, oriel_dice *dice, oriel_point *eye) {
    const oriel_job *job = state->job;
    const foothold foot = roll_foothold(state, dice, state->oriented);
    const oriel_sounding above = oriel_sound(job, foot.point, foot.normal);
    if (above.distance < LEAST_HEADROOM * job->scale || (state->oriented && above.backed)) {
        return nullptr;
    }
    const bool bare = sound_from(job, foot, dice).distance > SURROUNDINGS * job->scale &&
                      above.distance > SURROUNDINGS * job->scale;
    if (bare && oriel_dice_share(dice) > BARE_CHANCE) {
        return nullptr;
    }
    const double height = fmin(EYE_HEIGHT * job->scale, above.distance * 0.75);
    *eye = oriel_along(foot.point, foot.normal, height * (1 + 3 * oriel_dice_share(dice)) / 4);
    return foot.blocker;
}

/* The chance that an eye is above some one scale squared, where eyes typically are. */
static double typical_chance(const placing *state) {
    const oriel_job *job = state->job;
    double *chances = ORIEL_NEW(job->arena, double, SOUNDINGS);
    uint32_t count = 0;
    oriel_dice dice = oriel_dice_seeded(0, 0);
    for (int i = 0; i < SOUNDINGS; i++) {
        oriel_point eye;
        const oriel_mesh_blocker *ground = try_eye(state, &dice, &eye);
        if (ground) {
            chances[count++] = weight(state, ground) / ground->area;
        }
    }
    const double total = state->sums[job->blockers.count - 1] * (state->oriented ? 1 : 2);
    return count ? ranked(chances, count, count / 2) * job->scale * job->scale * SOUNDINGS /
                       (total * count)
                 : 1;
}

static void place_eye(void *context, uint32_t index, [[maybe_unused]] uint32_t worker) {
    const placing *state = context;
    oriel_dice dice = oriel_dice_seeded(1, index);
    for (int i = 0; i < MOST_TRIES && !state->placed[index]; i++) {
        state->placed[index] = try_eye(state, &dice, &state->eyes[index]) != nullptr;
    }
}

void oriel_place_eyes(oriel_job *job) {
    job->scale = oriel_bounds_span(job->bounds);
    if (job->blockers.count == 0) {
        return;
    }
    placing state = {.job = job, .sums = ORIEL_NEW(job->arena, double, job->blockers.count)};
    state.largest_area = find_largest_area(&state);
    weigh_blockers(&state);
    state.oriented = is_oriented(&state);
    weigh_blockers(&state);
    job->scale = find_scale(&state);
    const double chance = typical_chance(&state);
    const double wanted =
        fmax(WANTED_DENSITY / chance, fmin(EYES_PER_NODE * job->nodes.count, ENOUGH_EYES));
    const double most =
        fmin(fmin(MOST_EYES, MOST_EFFORT / state.effort), (double)EYES_PER_LEAF * job->nodes.count);
    const uint32_t count = (uint32_t)fmax(FEWEST_EYES, fmin(wanted, most));
    state.eyes = ORIEL_NEW(job->arena, oriel_point, count);
    state.placed = ORIEL_NEW(job->arena, bool, count);
    oriel_workers_run(job->workers, "Placing eyes", count, place_eye, &state);
    for (uint32_t i = 0; i < count; i++) {
        if (state.placed[i]) {
            *ORIEL_PUSH(job->arena, job->eyes) = state.eyes[i];
        }
    }
    job->eye_density = chance * job->eyes.count;
}
