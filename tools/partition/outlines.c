/* Outlines are found on a grid of whole numbers, where every turn is exact. */
#include "partition/outlines.h"

#include "model/flat.h"
#include "partition/tolerance.h"

#include <oriel/level.h>

#include <assert.h>
#include <string.h>

constexpr int MOST_PAIRED = 48; /* more patches than this are first joined half by half */
constexpr int CHEAP_CORNERS = 4;

/* Two patches are joined while the wall in their outline is at most this share of what is open, and
 * this many scales squared. */
constexpr double WALL_SHARE = 0.12;
constexpr double WALL_AREA = 0.01;
/* The share by which an outline may grow to lose a corner that it could keep. */
constexpr double CORNER_SHARE = 0.05;

typedef struct corner {
    int64_t x, y; /* under 2^30, so that products fit */
    oriel_point point;
} corner;

typedef struct patch {
    corner *corners; /* anticlockwise; fewer than three if it is thinner than the grid */
    uint32_t count;
    double open; /* areas are in squares of the grid */
    int64_t low[2], high[2];
} patch;

typedef struct outlining {
    oriel_arena *arena;
    oriel_flat_frame frame;
    double step;
    double wall_area;
    ORIEL_LIST(corner) points; /* to be outlined */
    ORIEL_LIST(corner) chain;  /* their outline */
} outlining;

static int64_t turn(const corner *a, const corner *b, const corner *c) {
    return (b->x - a->x) * (c->y - a->y) - (b->y - a->y) * (c->x - a->x);
}

static int by_place(const void *first, const void *second) {
    const corner *a = first;
    const corner *b = second;
    const int order = a->x != b->x ? ORIEL_ORDER(a->x, b->x) : ORIEL_ORDER(a->y, b->y);
    return order ? order : memcmp(&a->point, &b->point, sizeof a->point);
}

static double area_within(const corner *corners, uint32_t count) {
    double area = 0;
    for (uint32_t i = 2; i < count; i++) {
        area += (double)turn(corners, corners + i - 1, corners + i) / 2;
    }
    return area;
}

/* Andrew's monotone chain. Returns the area. */
static double wrap_points(outlining *state) {
    const uint32_t total = state->points.count;
    ORIEL_SORT(state->points, by_place);
    state->chain.count = 0;
    ORIEL_LIST_RESERVE(state->arena, state->chain, 2 * total + 1);
    assert(total > 0 && state->chain.items);
    corner *chain = state->chain.items;
    uint32_t count = 0;
    for (int upper = 0; upper < 2; upper++, count--) {
        const uint32_t start = count;
        for (uint32_t i = 0; i < total; i++) {
            const corner *next = &state->points.items[upper ? total - 1 - i : i];
            while (count >= start + 2 && turn(chain + count - 2, chain + count - 1, next) <= 0) {
                count--;
            }
            chain[count++] = *next;
        }
    }
    state->chain.count = count;
    state->points.count = 0;
    return area_within(chain, count);
}

static patch take_outline(outlining *state, double open) {
    const uint32_t count = state->chain.count;
    patch made = {oriel_arena_copy(state->arena, state->chain.items, count, sizeof(corner)),
                  count,
                  open,
                  {INT64_MAX, INT64_MAX},
                  {INT64_MIN, INT64_MIN}};
    for (uint32_t i = 0; i < count; i++) {
        const int64_t at[2] = {made.corners[i].x, made.corners[i].y};
        for (int axis = 0; axis < 2; axis++) {
            made.low[axis] = at[axis] < made.low[axis] ? at[axis] : made.low[axis];
            made.high[axis] = at[axis] > made.high[axis] ? at[axis] : made.high[axis];
        }
    }
    return made;
}

static void add_point(outlining *state, oriel_point point) {
    const oriel_flat_point flat = oriel_flatten(&state->frame, point);
    *ORIEL_PUSH(state->arena, state->points) =
        (corner){llround(flat.x / state->step), llround(flat.y / state->step), point};
}

static void add_corners(outlining *state, const patch *from) {
    for (uint32_t i = 0; i < from->count; i++) {
        *ORIEL_PUSH(state->arena, state->points) = from->corners[i];
    }
}

/* The wall in the outline of the points that were added, as a share of what is allowed. */
static double waste(outlining *state, double open) {
    return (wrap_points(state) - open) / (WALL_SHARE * open + state->wall_area);
}

static double pair_waste(outlining *state, const patch *a, const patch *b) {
    add_corners(state, a);
    add_corners(state, b);
    return waste(state, a->open + b->open);
}

/* Joins the best pair until none is good. Returns how many patches are left. */
static uint32_t join_pairs(outlining *state, patch *patches, uint32_t count) {
    double wastes[MOST_PAIRED][MOST_PAIRED];
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t j = 0; j < i; j++) {
            wastes[i][j] = wastes[j][i] = pair_waste(state, patches + i, patches + j);
        }
    }
    while (count > 1) {
        uint32_t kept = 0;
        uint32_t spent = 1;
        for (uint32_t i = 0; i < count; i++) {
            for (uint32_t j = 0; j < i; j++) {
                if (wastes[i][j] < wastes[spent][kept]) {
                    spent = i;
                    kept = j;
                }
            }
        }
        if (pair_waste(state, patches + kept, patches + spent) > 1) {
            break;
        }
        patches[kept] = take_outline(state, patches[kept].open + patches[spent].open);
        patches[spent] = patches[--count];
        for (uint32_t i = 0; i < count; i++) {
            wastes[i][spent] = wastes[spent][i] = i == spent ? 0 : wastes[count][i];
        }
        for (uint32_t i = 0; i < count; i++) {
            wastes[i][kept] = wastes[kept][i] = pair_waste(state, patches + i, patches + kept);
        }
    }
    return count;
}

/* Moves the patches in the lower half of their longer extent to the front. Returns how many. */
static uint32_t halve(patch *patches, uint32_t count) {
    int64_t low[2] = {INT64_MAX, INT64_MAX};
    int64_t high[2] = {INT64_MIN, INT64_MIN};
    for (uint32_t i = 0; i < count; i++) {
        for (int axis = 0; axis < 2; axis++) {
            const int64_t middle = patches[i].low[axis] + patches[i].high[axis];
            low[axis] = middle < low[axis] ? middle : low[axis];
            high[axis] = middle > high[axis] ? middle : high[axis];
        }
    }
    const int axis = high[1] - low[1] > high[0] - low[0];
    uint32_t lower = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (2 * (patches[i].low[axis] + patches[i].high[axis]) < low[axis] + high[axis]) {
            const patch moved = patches[i];
            patches[i] = patches[lower];
            patches[lower++] = moved;
        }
    }
    return lower ? lower : count / 2;
}

static uint32_t join_patches(outlining *state, patch *patches, uint32_t count) {
    double open = 0;
    for (uint32_t i = 0; i < count; i++) {
        add_corners(state, patches + i);
        open += patches[i].open;
    }
    if (waste(state, open) <= 1 || count <= 1) {
        patches[0] = take_outline(state, open);
        return 1;
    }
    if (count > MOST_PAIRED / 4) {
        const uint32_t half = halve(patches, count);
        const uint32_t lower = join_patches(state, patches, half);
        const uint32_t upper = join_patches(state, patches + half, count - half);
        memmove(patches + lower, patches + half, upper * sizeof *patches);
        count = lower + upper;
    }
    return count <= MOST_PAIRED ? join_pairs(state, patches, count) : count;
}

/* The area gained if the edge after corner `i` goes, and its neighbours run on to meet at `tip`. */
static double edge_cost(const oriel_point *points, uint32_t count, uint32_t i, oriel_point normal,
                        oriel_point *tip) {
    const oriel_point to = points[(i + 1) % count];
    const oriel_point edge = oriel_subtract(to, points[i]);
    const oriel_point before = oriel_subtract(points[i], points[(i + count - 1) % count]);
    const oriel_point after = oriel_subtract(points[(i + 2) % count], to);
    const double bend = oriel_dot(normal, oriel_cross(before, after));
    const double onward = bend > 0 ? oriel_dot(normal, oriel_cross(edge, after)) / bend : -1;
    *tip = oriel_along(points[i], before, onward);
    if (onward < 0 || onward * oriel_length(before) > 2 * oriel_length(edge)) {
        return HUGE_VAL;
    }
    return onward * oriel_dot(normal, oriel_cross(before, edge)) / 2;
}

static oriel_polygon shed_corners(oriel_arena *arena, oriel_polygon outline, oriel_point normal) {
    oriel_point *points = oriel_arena_copy(arena, outline.points, outline.count, sizeof *points);
    double allowance = CORNER_SHARE * oriel_polygon_area(outline);
    uint32_t count = outline.count;
    while (count > CHEAP_CORNERS) {
        double least = HUGE_VAL;
        uint32_t best = 0;
        oriel_point tip;
        for (uint32_t i = 0; i < count; i++) {
            const double cost = edge_cost(points, count, i, normal, &tip);
            best = cost < least ? i : best;
            least = fmin(cost, least);
        }
        if (isinf(least) || (count <= ORIEL_PIECE_CORNERS && least > allowance)) {
            break;
        }
        allowance -= edge_cost(points, count, best, normal, &tip);
        points[(best + 1) % count] = tip;
        memmove(points + best, points + best + 1, (--count - best) * sizeof *points);
    }
    return (oriel_polygon){points, count};
}

/* The rectangle around a patch along its longest edge, at least `least` each way. */
static oriel_polygon frame_patch(oriel_arena *arena, oriel_polygon outline, oriel_point normal,
                                 double least, bool *needed) {
    oriel_point along = {};
    for (uint32_t i = 0; i < outline.count; i++) {
        const oriel_point edge =
            oriel_subtract(outline.points[(i + 1) % outline.count], outline.points[i]);
        along = oriel_length(edge) > oriel_length(along) ? edge : along;
    }
    along = oriel_length(along) > least * ORIEL_GRAIN ? oriel_normalize(along)
                                                      : oriel_perpendicular(normal);
    const oriel_flat_frame frame = {outline.points[0], along, oriel_cross(normal, along)};
    oriel_bounds box = oriel_bounds_empty();
    for (uint32_t i = 0; i < outline.count; i++) {
        const oriel_flat_point flat = oriel_flatten(&frame, outline.points[i]);
        box = oriel_bounds_add(box, oriel_xyz(flat.x, flat.y, 0));
    }
    *needed = box.max.x - box.min.x < least || box.max.y - box.min.y < least;
    box = oriel_bounds_grow(box, least / 2);
    oriel_point *corners = ORIEL_NEW(arena, oriel_point, 4);
    for (int i = 0; i < 4; i++) {
        corners[i] =
            oriel_along(frame.origin, frame.right, i == 1 || i == 2 ? box.max.x : box.min.x);
        corners[i] = oriel_along(corners[i], frame.up, i >= 2 ? box.max.y : box.min.y);
    }
    return (oriel_polygon){corners, 4};
}

static oriel_polygon finish(oriel_arena *arena, const patch *from, oriel_point normal,
                            double tolerance) {
    oriel_point *points = ORIEL_NEW(arena, oriel_point, from->count);
    for (uint32_t i = 0; i < from->count; i++) {
        points[i] = from->corners[i].point;
    }
    const oriel_polygon outline = {points, from->count};
    bool narrow = false;
    const oriel_polygon frame =
        frame_patch(arena, outline, normal, ORIEL_NARROWEST_PORTAL * tolerance, &narrow);
    const oriel_polygon simple = oriel_polygon_simplify(arena, outline, ORIEL_STRAIGHT * tolerance);
    return narrow || simple.count < 3 ? frame : shed_corners(arena, simple, normal);
}

oriel_polygons oriel_outline_openings(oriel_arena *arena, const oriel_job *job,
                                      oriel_halfspace plane, oriel_polygons openings) {
    outlining state = {.arena = arena,
                       .frame = oriel_flat_frame_at(openings.items[0].points[0], plane.normal),
                       .step = ORIEL_GRAIN * job->tolerance};
    state.wall_area = WALL_AREA * (job->scale / state.step) * (job->scale / state.step);
    patch *patches = ORIEL_NEW(arena, patch, openings.count);
    for (uint32_t i = 0; i < openings.count; i++) {
        for (uint32_t j = 0; j < openings.items[i].count; j++) {
            add_point(&state, openings.items[i].points[j]);
        }
        patches[i] = take_outline(&state, wrap_points(&state));
    }
    const uint32_t count = join_patches(&state, patches, openings.count);
    oriel_polygons outlines = {};
    for (uint32_t i = 0; i < count; i++) {
        const oriel_polygon outline = finish(arena, patches + i, plane.normal, job->tolerance);
        *ORIEL_PUSH(arena, outlines) = outline;
    }
    return outlines;
}
