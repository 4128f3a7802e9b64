/* Ear clipping, in rounds that take the shortest cuts first. */
#include "model/triangulate.h"

#include <stdlib.h>

/* With this few corners left, it is cheap to hold poor cuts back for a later round. */
constexpr int FEW_CORNERS = 64;

typedef struct {
    uint32_t previous;
    uint32_t next;
    uint32_t across; /* the half-edge that was cut off along the way to `next`, or ORIEL_NONE */
    uint32_t rank;   /* its place in `by_x` */
    bool concave;    /* before any cut */
    bool removed;
    bool waiting; /* for the next round */
} corner;

typedef struct {
    double key;
    uint32_t index;
} keyed;

typedef struct {
    oriel_arena *arena;
    const oriel_flat_point *points;
    uint32_t count;
    double tolerance;
    corner *corners;
    uint32_t remaining;
    keyed *by_x;
    oriel_indices waiting;
    oriel_half_edges *edges;
} ring;

static int compare_keys(const void *first, const void *second) {
    const keyed *a = first;
    const keyed *b = second;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key)
                            : (a->index > b->index) - (a->index < b->index);
}

static bool straddles(const oriel_flat_point line[2], const oriel_flat_point ends[2],
                      double tolerance) {
    return oriel_flat_side(line[0], line[1], ends[0], tolerance) *
               oriel_flat_side(line[0], line[1], ends[1], tolerance) <
           0;
}

static bool edges_cross(const ring *outline) {
    const uint32_t count = outline->count;
    const oriel_flat_point *points = outline->points;
    keyed *edges = ORIEL_NEW(outline->arena, keyed, count);
    for (uint32_t i = 0; i < count; i++) {
        edges[i] = (keyed){fmin(points[i].x, points[outline->corners[i].next].x), i};
    }
    qsort(edges, count, sizeof *edges, compare_keys);
    for (uint32_t i = 0; i < count; i++) {
        const oriel_flat_point a[2] = {points[edges[i].index],
                                       points[outline->corners[edges[i].index].next]};
        const double right = fmax(a[0].x, a[1].x);
        for (uint32_t j = i + 1; j < count && edges[j].key <= right; j++) {
            const oriel_flat_point b[2] = {points[edges[j].index],
                                           points[outline->corners[edges[j].index].next]};
            const bool one_side =
                (oriel_flat_turn(a[0], a[1], b[0]) > 0) == (oriel_flat_turn(a[0], a[1], b[1]) > 0);
            if (!one_side && straddles(a, b, outline->tolerance) &&
                straddles(b, a, outline->tolerance)) {
                return true;
            }
        }
    }
    return false;
}

static void await_round(ring *outline, uint32_t index) {
    if (!outline->corners[index].waiting) {
        outline->corners[index].waiting = true;
        *ORIEL_PUSH(outline->arena, outline->waiting) = index;
    }
}

static void remove_corner(ring *outline, uint32_t index, uint32_t across) {
    corner *gone = &outline->corners[index];
    gone->removed = true;
    outline->corners[gone->previous].next = gone->next;
    outline->corners[gone->previous].across = across;
    outline->corners[gone->next].previous = gone->previous;
    outline->remaining--;
    await_round(outline, gone->previous);
    await_round(outline, gone->next);
}

static void get_ear(const ring *outline, uint32_t index, oriel_flat_point ear[3]) {
    ear[0] = outline->points[outline->corners[index].previous];
    ear[1] = outline->points[index];
    ear[2] = outline->points[outline->corners[index].next];
}

/* A repeated point, or the tip of a spike with no width. */
static bool is_void(const ring *outline, uint32_t index) {
    oriel_flat_point ear[3];
    get_ear(outline, index, ear);
    return oriel_flat_distance(ear[0], ear[1]) <= outline->tolerance ||
           oriel_flat_distance(ear[1], ear[2]) <= outline->tolerance ||
           (oriel_flat_onward(ear[0], ear[1], ear[2]) <= 0 &&
            !oriel_flat_bend(ear[0], ear[1], ear[2], outline->tolerance));
}

/* Starts at `index`, and goes on for as long as a removal leaves a neighbour void. */
static void remove_void_corners(ring *outline, uint32_t index) {
    while (outline->remaining >= 3 && !outline->corners[index].removed) {
        const corner here = outline->corners[index];
        if (is_void(outline, index)) {
            remove_corner(outline, index, ORIEL_NONE);
            index = here.previous;
        } else if (is_void(outline, here.next)) {
            remove_corner(outline, here.next, ORIEL_NONE);
        } else {
            return;
        }
    }
}

/* An outline that crosses itself exactly at its corners has no two edges that cross. */
static bool turns_once(const ring *outline) {
    double angle = 0;
    for (uint32_t i = 0; i < outline->count; i++) {
        if (!outline->corners[i].removed) {
            oriel_flat_point ear[3];
            get_ear(outline, i, ear);
            angle += atan2(oriel_flat_turn(ear[0], ear[1], ear[2]),
                           oriel_flat_onward(ear[0], ear[1], ear[2]));
        }
    }
    return angle < 3 * M_PI;
}

static bool surrounds(const ring *outline, uint32_t start, oriel_flat_point point) {
    bool inside = false;
    uint32_t index = start;
    do {
        const oriel_flat_point from = outline->points[index];
        index = outline->corners[index].next;
        const oriel_flat_point to = outline->points[index];
        if ((from.y > point.y) != (to.y > point.y)) {
            inside ^= (oriel_flat_turn(from, to, point) > 0) == (to.y > from.y);
        }
    } while (index != start);
    return inside;
}

typedef enum { APART, TOUCHING, INTRUDING } contact;

/* A corner on the ear's border intrudes only if one of its edges leads into the ear. */
static contact contact_with(const ring *outline, const oriel_flat_point ear[3], uint32_t index) {
    oriel_flat_point path[3];
    get_ear(outline, index, path);
    int sides[3];
    for (int i = 0; i < 3; i++) {
        sides[i] = oriel_flat_side(ear[i], ear[(i + 1) % 3], path[1], outline->tolerance);
        if (sides[i] < 0) {
            return APART;
        }
    }
    if (sides[0] && sides[1]) {
        return INTRUDING;
    }
    for (int end = 0; end < 3; end += 2) {
        bool enters = true;
        for (int i = 0; i < 3; i++) {
            enters &= sides[i] ||
                      oriel_flat_side(ear[i], ear[(i + 1) % 3], path[end], outline->tolerance) > 0;
        }
        if (enters) {
            return INTRUDING;
        }
    }
    return TOUCHING;
}

static bool is_ear(const ring *outline, uint32_t index) {
    oriel_flat_point ear[3];
    get_ear(outline, index, ear);
    if (oriel_flat_bend(ear[0], ear[1], ear[2], outline->tolerance) <= 0) {
        return false;
    }
    const double left = fmin(ear[0].x, fmin(ear[1].x, ear[2].x)) - outline->tolerance;
    const double right = fmax(ear[0].x, fmax(ear[1].x, ear[2].x)) + outline->tolerance;
    const double bottom = fmin(ear[0].y, fmin(ear[1].y, ear[2].y)) - outline->tolerance;
    const double top = fmax(ear[0].y, fmax(ear[1].y, ear[2].y)) + outline->tolerance;
    const corner *tip = &outline->corners[index];
    uint32_t rank = tip->rank;
    while (rank > 0 && outline->by_x[rank - 1].key >= left) {
        rank--;
    }
    bool touched = false;
    for (; rank < outline->count && outline->by_x[rank].key <= right; rank++) {
        const uint32_t other = outline->by_x[rank].index;
        if (outline->corners[other].removed || outline->points[other].y < bottom ||
            outline->points[other].y > top || other == index || other == tip->previous ||
            other == tip->next) {
            continue;
        }
        const contact found = contact_with(outline, ear, other);
        if (found == INTRUDING) {
            return false;
        }
        touched |= found == TOUCHING;
    }
    /* Where the outline runs back along both sides of the ear, the ear may lie outside it. */
    const oriel_flat_point middle = {(ear[0].x + ear[1].x + ear[2].x) / 3,
                                     (ear[0].y + ear[1].y + ear[2].y) / 3};
    return !touched || surrounds(outline, index, middle);
}

static void cut_ear(ring *outline, uint32_t index) {
    const corner *tip = &outline->corners[index];
    const uint32_t points[3] = {tip->previous, index, tip->next};
    const uint32_t first = outline->edges->count;
    for (uint32_t i = 0; i < 3; i++) {
        const bool new_cut = i == 2 && outline->remaining > 3;
        const uint32_t twin = new_cut ? ORIEL_NONE : outline->corners[points[i]].across;
        *ORIEL_PUSH(outline->arena, *outline->edges) =
            (oriel_half_edge){points[i], first + (i + 2) % 3, first + (i + 1) % 3, twin};
        if (twin != ORIEL_NONE) {
            outline->edges->items[twin].twin = first + i;
        }
    }
    remove_corner(outline, index, first + 2);
    remove_void_corners(outline, tip->previous);
}

/* A cut between two convex corners settles nothing, and may block one that would. */
static bool is_poor_cut(const ring *outline, const corner *tip) {
    return outline->remaining <= FEW_CORNERS && !outline->corners[tip->previous].concave &&
           !outline->corners[tip->next].concave;
}

static void run_round(ring *outline, keyed *order) {
    const uint32_t count = outline->waiting.count;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t index = outline->waiting.items[i];
        oriel_flat_point ear[3];
        get_ear(outline, index, ear);
        order[i] = (keyed){is_poor_cut(outline, &outline->corners[index])
                               ? HUGE_VAL
                               : oriel_flat_distance(ear[0], ear[2]),
                           index};
        outline->corners[index].waiting = false;
    }
    outline->waiting.count = 0;
    qsort(order, count, sizeof *order, compare_keys);
    for (uint32_t i = 0; i < count && outline->remaining >= 3; i++) {
        const corner *tip = &outline->corners[order[i].index];
        if (tip->removed || tip->waiting) {
            continue;
        }
        if (outline->waiting.count && is_poor_cut(outline, tip)) {
            await_round(outline, order[i].index);
        } else if (is_ear(outline, order[i].index)) {
            cut_ear(outline, order[i].index);
        }
    }
}

/* Cutting an ear frees only its neighbours, unless the outline touches itself: so every corner is
 * tried again before giving up. */
static bool cut_all_ears(ring *outline) {
    keyed *order = ORIEL_NEW(outline->arena, keyed, outline->count);
    uint32_t before = ORIEL_NONE;
    while (outline->remaining >= 3 && outline->remaining < before) {
        before = outline->remaining;
        for (uint32_t i = 0; i < outline->count; i++) {
            await_round(outline, i);
        }
        while (outline->waiting.count) {
            run_round(outline, order);
        }
    }
    return outline->remaining < 3;
}

bool oriel_triangulate(oriel_arena *arena, const oriel_flat_point *points, uint32_t count,
                       double tolerance, oriel_half_edges *edges) {
    ring outline = {.arena = arena,
                    .points = points,
                    .count = count,
                    .tolerance = tolerance,
                    .corners = ORIEL_NEW(arena, corner, count),
                    .remaining = count,
                    .by_x = ORIEL_NEW(arena, keyed, count),
                    .edges = edges};
    for (uint32_t i = 0; i < count; i++) {
        outline.corners[i] = (corner){
            .previous = (i + count - 1) % count, .next = (i + 1) % count, .across = ORIEL_NONE};
        outline.corners[i].concave = oriel_flat_turn(points[outline.corners[i].previous], points[i],
                                                     points[outline.corners[i].next]) < 0;
        outline.by_x[i] = (keyed){points[i].x, i};
    }
    qsort(outline.by_x, count, sizeof *outline.by_x, compare_keys);
    for (uint32_t rank = 0; rank < count; rank++) {
        outline.corners[outline.by_x[rank].index].rank = rank;
    }
    if (edges_cross(&outline)) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        remove_void_corners(&outline, i);
    }
    return turns_once(&outline) && cut_all_ears(&outline) && edges->count > 0;
}
