/* A box keeps its cells while it keeps its standing with each volume near it: it goes on meeting
 * those that it meets, sticks out of them by the same faces, and stays beyond a face of each of the
 * others. Each of those is a bound on one corner along one normal, which is shared among the axes.
 */
#include "level/leash.h"

#include "geometry/tolerance.h"
#include "level/probe.h"

/* A leash that reaches another cell is shortened so many times over, until this many have. */
constexpr int SHORTENING = 4;
constexpr int MOST_AUDITS = 3;

typedef struct {
    const oriel_space *space;
    const oriel_cell_set *cells;
    const oriel_box *box;
    oriel_probe probe;
    oriel_probe grown; /* by the slack, as oriel_space_touch tests it */
    oriel_leash leash;
    bool sticks_out; /* of the walls of a volume that has a cell or the exterior around it */
} tether;

typedef enum { INNERMOST, OUTERMOST } corner;
typedef enum { INWARD, OUTWARD } way;

/* Lets one corner of the box go no more than `room` along the face's normal, or against it. */
static void restrain(tether *job, oriel_plane face, corner which, way where, float room) {
    const float *normal = face.normal;
    const int axes = (normal[0] != 0) + (normal[1] != 0) + (normal[2] != 0);
    for (int axis = 0; axis < 3; axis++) {
        if (normal[axis] == 0) {
            continue;
        }
        const float step = glm_max(room, 0) / ((float)axes * fabsf(normal[axis]));
        const bool high = (normal[axis] > 0) == (which == OUTERMOST);
        const float now = high ? job->box->max[axis] : job->box->min[axis];
        if ((normal[axis] > 0) == (where == OUTWARD)) {
            float *most = high ? job->leash.most.max : job->leash.most.min;
            most[axis] = glm_min(most[axis], now + step);
        } else {
            float *least = high ? job->leash.least.max : job->leash.least.min;
            least[axis] = glm_max(least[axis], now - step);
        }
    }
}

static void keep_meeting(tether *job, uint32_t place) {
    const oriel_space *space = job->space;
    const uint32_t *cells = oriel_space_volume(space, place)->cells;
    const bool enclosed = space->regions[cells[0]].parent != ORIEL_NONE ||
                          (cells[1] != ORIEL_NONE && space->regions[cells[1]].parent != ORIEL_NONE);
    const float slack = job->grown.radius;
    for (uint32_t i = 0; i < oriel_volume_face_count(space, place); i++) {
        const oriel_plane face = oriel_volume_face(space, place, i);
        const float side = oriel_plane_side(face, job->probe.center);
        const float extent = oriel_probe_extent(&job->probe, face);
        restrain(job, face, INNERMOST, OUTWARD, slack - (side - extent));
        if (enclosed) {
            const float past_wall = side + extent + ORIEL_COVER_PROBE_GROWTH * slack - space->wall;
            restrain(job, face, OUTERMOST, past_wall > 0 ? INWARD : OUTWARD, fabsf(past_wall));
            job->sticks_out |= past_wall > 0;
        }
    }
}

static void hold_still(tether *job) {
    job->leash = (oriel_leash){*job->box, *job->box};
}

static bool is_out_of_range(const tether *job, uint32_t place) {
    const vec3s center = oriel_table_center(job->space->volume_tree, place);
    const vec3s half =
        glms_vec3_adds(oriel_table_half(job->space->volume_tree, place), job->grown.radius);
    for (int axis = 0; axis < 3; axis++) {
        if (center.raw[axis] - half.raw[axis] > job->leash.most.max[axis] ||
            center.raw[axis] + half.raw[axis] < job->leash.least.min[axis]) {
            return true;
        }
    }
    return false;
}

/* Keeps the box beyond the face that it is farthest beyond. False if it is beyond none. */
static bool keep_apart(tether *job, uint32_t place) {
    oriel_plane best = {{0, 0, 0}, 0};
    float widest = 0;
    for (uint32_t i = 0; i < oriel_volume_face_count(job->space, place); i++) {
        const oriel_plane face = oriel_volume_face(job->space, place, i);
        const float gap =
            oriel_plane_side(face, job->probe.center) - oriel_probe_extent(&job->grown, face);
        if (gap > widest) {
            best = face;
            widest = gap;
        }
    }
    restrain(job, best, INNERMOST, INWARD, widest);
    return widest > 0;
}

static void heed_volume(void *context, uint32_t place) {
    tether *job = context;
    if (is_out_of_range(job, place) || keep_apart(job, place)) {
        return;
    }
    /* Whether the box truly meets the volume is slow to tell, and matters only for another cell. */
    const uint32_t *cells = oriel_space_volume(job->space, place)->cells;
    const bool *touched = job->cells->holds;
    if ((touched[cells[0]] && (cells[1] == ORIEL_NONE || touched[cells[1]])) ||
        oriel_probe_meets(job->space, &job->grown, place)) {
        keep_meeting(job, place);
    } else {
        hold_still(job);
    }
}

typedef struct {
    const oriel_cell_set *cells;
    bool strays;
} audit;

static void audit_cell(void *context, uint32_t cell) {
    audit *check = context;
    check->strays |= !check->cells->holds[cell];
}

/* Whether a box on the leash may touch another cell. */
static bool strays(const tether *job) {
    oriel_box range = job->leash.least;
    oriel_vec3_store(range.max, oriel_vec3(job->leash.most.max));
    const oriel_probe widest = oriel_probe_from_box(&range);
    audit check = {job->cells, false};
    oriel_space_touch(job->space, &widest, audit_cell, &check);
    return check.strays;
}

static void shorten(tether *job, float reach) {
    oriel_leash *leash = &job->leash;
    for (int axis = 0; axis < 3; axis++) {
        leash->least.min[axis] = glm_max(leash->least.min[axis], job->box->min[axis] - reach);
        leash->most.max[axis] = glm_min(leash->most.max[axis], job->box->max[axis] + reach);
    }
}

oriel_leash oriel_leash_around(const oriel_space *space, const oriel_box *box, float reach,
                               const oriel_cell_set *cells) {
    tether job = {.space = space, .cells = cells, .box = box, .probe = oriel_probe_from_box(box)};
    job.grown = oriel_probe_grown(&job.probe, oriel_probe_slack(space, &job.probe));
    const oriel_probe farthest = oriel_probe_grown(&job.grown, reach);
    const oriel_box near = oriel_probe_bounds(&farthest);
    for (int axis = 0; axis < 3; axis++) {
        job.leash.least.min[axis] = job.leash.least.max[axis] = box->min[axis] - reach;
        job.leash.most.min[axis] = job.leash.most.max[axis] = box->max[axis] + reach;
    }
    oriel_tree_search(space->volume_tree, &near, heed_volume, &job);

    /* Where only several volumes together keep the box from the cell around them, no one face tells
     * when they stop. */
    for (int tries = 1; job.sticks_out && strays(&job); tries++) {
        if (tries == MOST_AUDITS) {
            hold_still(&job);
            break;
        }
        reach /= SHORTENING;
        shorten(&job, reach);
    }
    return job.leash;
}
