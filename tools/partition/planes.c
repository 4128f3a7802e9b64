/* One plane for all the blockers that lie on it. A single triangle gives its plane too roughly to
 * carry across a building, so the direction comes from all that are parallel to it. */
#include "partition/cut.h"

constexpr int GRID = 128;      /* cells of the table of directions, for each unit of a normal */
constexpr int SLOTS = 1 << 16; /* of that table */

/* The largest blockers' directions are kept, and the rest stand alone. */
constexpr int SLOT_SIZE = 8;

/* How near, in cells, a direction must be to the next cell to be listed there too. */
constexpr double GRID_MARGIN = 0.25;

/* Tolerances. A blocker whose middle is this close to a plane's first one shares the plane. */
constexpr double SHARED_HEIGHT = 1.0;

typedef struct direction {
    oriel_point first; /* the normal of its largest blocker */
    oriel_point sum;
} direction;

typedef struct member {
    uint32_t blocker;
    uint32_t direction;
    double height; /* along the direction */
} member;

typedef struct sharing {
    oriel_job *job;
    oriel_arena arena;
    uint32_t (*slots)[SLOT_SIZE]; /* one more than each direction */
    ORIEL_LIST(direction) directions;
    ORIEL_LIST(member) members;
} sharing;

static int larger_first(const void *first, const void *second) {
    const member *a = first;
    const member *b = second;
    const int order = ORIEL_ORDER(b->height, a->height);
    return order ? order : ORIEL_ORDER(a->blocker, b->blocker);
}

static int by_direction(const void *first, const void *second) {
    const int order =
        ORIEL_ORDER(((const member *)first)->direction, ((const member *)second)->direction);
    return order ? order : larger_first(first, second);
}

/* Opposite normals share a slot. */
static uint32_t *find_slot(const sharing *state, oriel_point normal, oriel_point nudge) {
    uint32_t hash = 0;
    for (int axis = 0; axis < 3; axis++) {
        hash = hash * 1021 + (uint32_t)(fabs(normal.at[axis]) * GRID + 0.5 + nudge.at[axis]);
    }
    return state->slots[hash * 2654435761U >> 16];
}

static void list_direction(const sharing *state, oriel_point normal) {
    const uint32_t entry = state->directions.count;
    for (int corner = 0; corner < 8; corner++) {
        const oriel_point nudge =
            oriel_xyz(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1);
        uint32_t *slot = find_slot(state, normal, oriel_scale(nudge, GRID_MARGIN));
        for (int i = 0; i < SLOT_SIZE && slot[i] != entry; i++) {
            if (slot[i] == 0) {
                slot[i] = entry;
                break;
            }
        }
    }
}

static oriel_range heights_along(const oriel_mesh_blocker *blocker, oriel_point normal) {
    return oriel_polygon_range(blocker->polygon, (oriel_halfspace){normal, 0});
}

static uint32_t find_direction(sharing *state, const oriel_mesh_blocker *blocker) {
    const uint32_t *slot = find_slot(state, blocker->normal, oriel_xyz(0, 0, 0));
    for (int i = 0; i < SLOT_SIZE && slot[i]; i++) {
        direction *known = &state->directions.items[slot[i] - 1];
        const oriel_range heights = heights_along(blocker, known->first);
        if (heights.high - heights.low <= state->job->tolerance) {
            const double weight = copysign(blocker->area, oriel_dot(known->first, blocker->normal));
            known->sum = oriel_along(known->sum, blocker->normal, weight);
            return slot[i] - 1;
        }
    }
    *ORIEL_PUSH(&state->arena, state->directions) =
        (direction){blocker->normal, oriel_scale(blocker->normal, blocker->area)};
    list_direction(state, blocker->normal);
    return state->directions.count - 1;
}

/* One along an axis is exact as it is. */
static oriel_point best_normal(direction way) {
    const int zeros = (way.first.x == 0) + (way.first.y == 0) + (way.first.z == 0);
    return zeros == 2 ? way.first : oriel_normalize(way.sum);
}

static uint32_t add_plane(oriel_job *job, oriel_halfspace plane) {
    *ORIEL_PUSH(job->arena, job->planes) = plane;
    return job->planes.count - 1;
}

/* The plane goes through the area's median, which is exact where most of the blockers agree. */
static void share_plane(const sharing *state, const member *members, uint32_t count) {
    oriel_job *job = state->job;
    double rest = 0;
    for (uint32_t i = 0; i < count; i++) {
        rest += job->blockers.items[members[i].blocker].area / 2;
    }
    uint32_t median = 0;
    while (median + 1 < count && (rest -= job->blockers.items[members[median].blocker].area) > 0) {
        median++;
    }
    const oriel_halfspace plane = {best_normal(state->directions.items[members->direction]),
                                   -members[median].height};
    const uint32_t shared = add_plane(job, plane);
    for (uint32_t i = 0; i < count; i++) {
        oriel_mesh_blocker *blocker = &job->blockers.items[members[i].blocker];
        blocker->plane = oriel_lies_on(blocker->polygon, plane, job->tolerance)
                             ? shared
                             : add_plane(job, oriel_polygon_plane(blocker->polygon));
    }
}

static void add_bounding_planes(oriel_job *job) {
    for (int face = 0; face < ORIEL_BOUNDING_NODES; face++) {
        oriel_point normal = {};
        normal.at[face / 2] = face % 2 ? 1 : -1;
        add_plane(job,
                  oriel_halfspace_through(normal, face % 2 ? job->bounds.max : job->bounds.min));
    }
}

void oriel_share_planes(oriel_job *job) {
    const uint32_t count = job->blockers.count;
    sharing state = {.job = job};
    state.slots = oriel_arena_allocate(&state.arena, SLOTS, sizeof *state.slots);
    add_bounding_planes(job);
    for (uint32_t i = 0; i < count; i++) {
        *ORIEL_PUSH(&state.arena, state.members) = (member){i, 0, job->blockers.items[i].area};
    }
    member *members = state.members.items;
    ORIEL_SORT(state.members, larger_first);
    for (uint32_t i = 0; i < count; i++) {
        members[i].direction = find_direction(&state, &job->blockers.items[members[i].blocker]);
    }
    for (uint32_t i = 0; i < count; i++) {
        const oriel_range heights =
            heights_along(&job->blockers.items[members[i].blocker],
                          best_normal(state.directions.items[members[i].direction]));
        members[i].height = (heights.low + heights.high) / 2;
    }
    ORIEL_SORT(state.members, by_direction);
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        while (end < count && members[end].direction == members[first].direction &&
               members[first].height - members[end].height <= SHARED_HEIGHT * job->tolerance) {
            end++;
        }
        share_plane(&state, members + first, end - first);
    }
    oriel_arena_clear(&state.arena);
}
