/* Splits space until every blocker lies on a plane of the tree. Where the budget or the depth runs
 * out first, what is left inside a leaf blocks nothing. */
#include "partition/cut.h"
#include "partition/splitter.h"
#include "partition/tolerance.h"

#include <string.h>

constexpr int LEAST_LEAF_BUDGET = 400'000;
constexpr int SHARED_REGIONS = 256; /* from this many on, each worker takes whole subtrees */

/* The budget's growth with each blocker. */
constexpr double LEAVES_PER_BLOCKER = 0.5;
/* How many times its share of the budget a small region may spend. */
constexpr double OVERDRAFT = 4.0;

/* A node while the tree grows. */
typedef struct branch {
    oriel_splitter splitter;
    oriel_covers covers;
    struct branch *children; /* two, or nullptr */
} branch;

typedef struct shoot {
    branch *branch;
    oriel_tree_region region;
} shoot;

typedef struct growth {
    const oriel_job *job;
    ORIEL_LIST(shoot) shoots;
    shoot *next; /* two for each */
} growth;

static void add_cover(const oriel_job *job, oriel_arena *arena, branch *node,
                      const oriel_mesh_blocker *blocker, oriel_polygon polygon) {
    if (oriel_lies_on(blocker->polygon, node->splitter.plane, job->tolerance)) {
        polygon = blocker->polygon;
    } else {
        polygon = oriel_polygon_copy(arena, polygon);
    }
    *ORIEL_PUSH(arena, node->covers) = (oriel_cover){polygon, blocker};
}

static void add_fragment(oriel_tree_region *region, oriel_fragment fragment,
                         oriel_polygon polygon) {
    if (polygon.points != fragment.polygon.points) {
        fragment.area = (float)oriel_polygon_area(polygon);
    }
    const bool whole = polygon.points == fragment.blocker->polygon.points;
    fragment.polygon = whole ? polygon : oriel_polygon_copy(&region->arena, polygon);
    *ORIEL_PUSH(&region->arena, region->fragments) = fragment;
}

static void deal_fragments(const oriel_job *job, oriel_arena *arena, shoot *from, shoot to[2]) {
    const oriel_splitter splitter = from->branch->splitter;
    for (uint32_t i = 0; i < from->region.fragments.count; i++) {
        const oriel_fragment fragment = from->region.fragments.items[i];
        if (fragment.plane == splitter.index ||
            oriel_lies_on(fragment.polygon, splitter.plane, job->tolerance)) {
            add_cover(job, arena, from->branch, fragment.blocker, fragment.polygon);
            continue;
        }
        const oriel_halves halves =
            oriel_cut(&from->region.arena, fragment.polygon, splitter.plane, job->tolerance);
        for (int side = 0; side < 2; side++) {
            if (halves.polygons[side].count && halves.on_plane[side]) {
                add_cover(job, arena, from->branch, fragment.blocker, halves.polygons[side]);
            } else if (halves.polygons[side].count) {
                add_fragment(&to[side].region, fragment, halves.polygons[side]);
            }
        }
    }
}

/* By length rather than by count, so that fine clutter does not starve the walls. */
static void deal_budget(double budget, shoot to[2]) {
    double claims[2] = {0, 0};
    for (int side = 0; side < 2; side++) {
        for (uint32_t i = 0; i < to[side].region.fragments.count; i++) {
            claims[side] += sqrtf(to[side].region.fragments.items[i].area);
        }
    }
    for (int side = 0; side < 2; side++) {
        const double share = claims[side] > 0 ? claims[side] / (claims[0] + claims[1]) : 0;
        to[side].region.budget = 1 + (budget - 2) * share;
    }
}

/* Spends `from`. */
static void split(const oriel_job *job, oriel_arena *arena, shoot *from, shoot to[2]) {
    const oriel_tree_region *region = &from->region;
    const oriel_halfspace plane = from->branch->splitter.plane;
    from->branch->children = ORIEL_NEW(arena, branch, 2);
    for (int side = 0; side < 2; side++) {
        to[side] = (shoot){.branch = from->branch->children + side};
        oriel_tree_region *half = &to[side].region;
        half->depth = region->depth + 1;
        half->walls = ORIEL_NEW(&half->arena, oriel_halfspace, half->depth);
        half->walls[0] = side == ORIEL_BACK ? plane : oriel_halfspace_flip(plane);
        if (region->depth) {
            memcpy(half->walls + 1, region->walls, region->depth * sizeof *half->walls);
        }
    }
    deal_fragments(job, arena, from, to);
    deal_budget(region->budget, to);
    oriel_arena_clear(&from->region.arena);
}

static bool holds_a_door(const oriel_tree_region *region) {
    for (uint32_t i = 0; i < region->fragments.count; i++) {
        if (region->fragments.items[i].blocker->door != ORIEL_NONE) {
            return true;
        }
    }
    return false;
}

/* Spends `from`, and returns whether it filled `to`. */
static bool grow_once(const oriel_job *job, oriel_arena *arena, shoot *from, shoot to[2]) {
    oriel_tree_region *region = &from->region;
    if (region->fragments.count == 0 || region->depth == ORIEL_DEEPEST_NODE ||
        (region->budget < 2 && !holds_a_door(region))) {
        oriel_arena_clear(&region->arena);
        return false;
    }
    from->branch->splitter = oriel_choose_splitter(job, region);
    split(job, arena, from, to);
    return true;
}

/* The smaller half goes first and may overdraw, and the larger gets what is left. Returns the
 * number of leaves. */
static double grow_fully(const oriel_job *job, oriel_arena *arena, shoot *from) {
    const double budget = from->region.budget;
    shoot halves[2];
    if (!grow_once(job, arena, from, halves)) {
        return 1;
    }
    shoot *smaller = &halves[halves[1].region.budget < halves[0].region.budget];
    shoot *larger = &halves[smaller == halves];
    smaller->region.budget = fmin(OVERDRAFT * smaller->region.budget, budget / 2);
    const double spent = grow_fully(job, arena, smaller);
    larger->region.budget = budget - spent;
    return spent + grow_fully(job, arena, larger);
}

static void grow_tier(void *context, uint32_t index, uint32_t worker) {
    const growth *state = context;
    grow_once(state->job, &state->job->workers.arenas[worker], &state->shoots.items[index],
              &state->next[2 * index]);
}

static void grow_subtree(void *context, uint32_t index, uint32_t worker) {
    const growth *state = context;
    grow_fully(state->job, &state->job->workers.arenas[worker], &state->shoots.items[index]);
}

static void grow(const oriel_job *job, shoot root) {
    growth state = {.job = job};
    *ORIEL_PUSH(job->arena, state.shoots) = root;
    while (state.shoots.count > 0 && state.shoots.count < SHARED_REGIONS) {
        const uint32_t count = state.shoots.count;
        state.next = ORIEL_NEW(job->arena, shoot, 2 * (size_t)count);
        oriel_workers_run(job->workers, nullptr, count, grow_tier, &state);
        state.shoots.count = 0;
        for (uint32_t i = 0; i < 2 * count; i++) {
            if (state.next[i].branch) {
                *ORIEL_PUSH(job->arena, state.shoots) = state.next[i];
            }
        }
    }
    oriel_workers_run(job->workers, "Splitting space", state.shoots.count, grow_subtree, &state);
}

static int by_plane(const void *first, const void *second) {
    const oriel_fragment *a = first;
    const oriel_fragment *b = second;
    const int order = ORIEL_ORDER(a->plane, b->plane);
    return order ? order : ORIEL_ORDER(a->blocker, b->blocker);
}

/* Splits off the outside, and returns what lies within the bounds. */
static shoot enclose(const oriel_job *job, branch *root) {
    shoot inside = {.branch = root};
    for (uint32_t i = 0; i < job->blockers.count; i++) {
        const oriel_mesh_blocker *blocker = &job->blockers.items[i];
        *ORIEL_PUSH(&inside.region.arena, inside.region.fragments) =
            (oriel_fragment){blocker->polygon, blocker, blocker->plane, (float)blocker->area};
    }
    ORIEL_SORT(inside.region.fragments, by_plane);
    for (uint32_t face = 0; face < ORIEL_BOUNDING_NODES; face++) {
        shoot halves[2];
        inside.branch->splitter = (oriel_splitter){job->planes.items[face], face};
        split(job, job->arena, &inside, halves);
        oriel_arena_clear(&halves[ORIEL_FRONT].region.arena);
        inside = halves[ORIEL_BACK];
    }
    inside.region.depth = 0;
    inside.region.budget = LEAST_LEAF_BUDGET + LEAVES_PER_BLOCKER * job->blockers.count;
    return inside;
}

static uint32_t add_nodes(oriel_job *job, const branch *from, uint32_t parent) {
    const uint32_t node = job->nodes.count;
    *ORIEL_PUSH(job->arena, job->nodes) = (oriel_node){.plane = ORIEL_NONE, .parent = parent};
    *ORIEL_PUSH(job->arena, job->covers) = from->covers;
    if (!from->children) {
        return node;
    }
    job->nodes.items[node].plane = from->splitter.index;
    if (from->splitter.index == ORIEL_NONE) {
        job->nodes.items[node].plane = job->planes.count;
        *ORIEL_PUSH(job->arena, job->planes) = from->splitter.plane;
    }
    for (int side = 0; side < 2; side++) {
        const uint32_t child = add_nodes(job, &from->children[side], node);
        job->nodes.items[node].children[side] = child;
    }
    return node;
}

void oriel_split_space(oriel_job *job) {
    branch root = {};
    grow(job, enclose(job, &root));
    add_nodes(job, &root, ORIEL_NONE);
}
