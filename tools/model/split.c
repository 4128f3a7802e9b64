/* Convex pieces of a polygon, after Hertel and Mehlhorn: triangles, less every needless cut. */
#include "model/polygon.h"
#include "model/tolerance.h"
#include "model/triangulate.h"

#include <string.h>

static bool is_convex(oriel_polygon polygon, const oriel_flat_frame *frame) {
    oriel_flat_point a = oriel_flatten(frame, polygon.points[polygon.count - 2]);
    oriel_flat_point b = oriel_flatten(frame, polygon.points[polygon.count - 1]);
    uint32_t reversals = 0;
    for (uint32_t i = 0; i < polygon.count; i++) {
        const oriel_flat_point c = oriel_flatten(frame, polygon.points[i]);
        if (oriel_flat_turn(a, b, c) <= 0) {
            return false;
        }
        reversals += (b.x > a.x) != (c.x > b.x);
        a = b;
        b = c;
    }
    /* A star also turns left at every corner, but goes round more than once. */
    return reversals == 2;
}

/* Cuts a large polygon into strips, which are stouter than the slices of a fan. */
static void add_convex(oriel_arena *arena, oriel_polygon polygon, uint32_t max_corners,
                       oriel_polygons *pieces) {
    max_corners = max_corners < 3 ? 3 : max_corners;
    uint32_t first = 0;
    uint32_t end = polygon.count;
    for (uint32_t strip = 0; end - first > max_corners; strip++) {
        const uint32_t leading = (max_corners + strip % 2) / 2;
        const uint32_t trailing = max_corners - leading;
        oriel_point *points = ORIEL_NEW(arena, oriel_point, max_corners);
        memcpy(points, polygon.points + first, leading * sizeof *points);
        memcpy(points + leading, polygon.points + end - trailing, trailing * sizeof *points);
        *ORIEL_PUSH(arena, *pieces) = (oriel_polygon){points, max_corners};
        first += leading - 1;
        end -= trailing - 1;
    }
    *ORIEL_PUSH(arena, *pieces) = (oriel_polygon){polygon.points + first, end - first};
}

/* Whether the corner at which `edge` starts would be convex without it. */
static bool stays_convex(const oriel_half_edge *edges, const oriel_flat_point *points,
                         uint32_t edge, double tolerance) {
    const uint32_t onward = edges[edges[edge].twin].next;
    const oriel_flat_point a = points[edges[edges[edge].previous].point];
    const oriel_flat_point b = points[edges[edge].point];
    const oriel_flat_point c = points[edges[edges[onward].next].point];
    return oriel_flat_turn(a, b, c) > 0 ||
           (oriel_flat_onward(a, b, c) > 0 && !oriel_flat_side(a, c, b, tolerance));
}

static void bypass(oriel_half_edge *edges, uint32_t edge) {
    const uint32_t onward = edges[edges[edge].twin].next;
    edges[edges[edge].previous].next = onward;
    edges[onward].previous = edges[edge].previous;
    edges[edge].point = ORIEL_NONE;
}

/* The first cuts took off the smallest ears, and are the least likely to settle a concave corner.
 */
static void remove_needless_cuts(oriel_half_edges edges, const oriel_flat_point *points,
                                 double tolerance) {
    for (uint32_t edge = 0; edge < edges.count; edge++) {
        const uint32_t twin = edges.items[edge].twin;
        if (twin != ORIEL_NONE && twin > edge &&
            stays_convex(edges.items, points, edge, tolerance) &&
            stays_convex(edges.items, points, twin, tolerance)) {
            bypass(edges.items, edge);
            bypass(edges.items, twin);
        }
    }
}

/* Uses up the ring of edges that `first` is in. */
static oriel_polygon take_piece(oriel_arena *arena, oriel_half_edge *edges, uint32_t first,
                                const oriel_point *points) {
    ORIEL_LIST(oriel_point) corners = {};
    for (uint32_t edge = first; edges[edge].point != ORIEL_NONE; edge = edges[edge].next) {
        *ORIEL_PUSH(arena, corners) = points[edges[edge].point];
        edges[edge].point = ORIEL_NONE;
    }
    return (oriel_polygon){corners.items, corners.count};
}

bool oriel_polygon_split(oriel_arena *arena, oriel_polygon polygon, uint32_t max_corners,
                         oriel_polygons *pieces) {
    const double tolerance = oriel_rounding(oriel_polygon_bounds(polygon));
    polygon = oriel_polygon_simplify(arena, polygon, tolerance);
    const oriel_point normal = oriel_polygon_plane(polygon).normal;
    if (oriel_dot(normal, normal) == 0) {
        return false;
    }
    const oriel_flat_frame frame = oriel_flat_frame_at(polygon.points[0], normal);
    if (is_convex(polygon, &frame)) {
        add_convex(arena, polygon, max_corners, pieces);
        return true;
    }

    oriel_arena scratch = {.on_failure = arena->on_failure};
    oriel_flat_point *points = ORIEL_NEW(&scratch, oriel_flat_point, polygon.count);
    for (uint32_t i = 0; i < polygon.count; i++) {
        points[i] = oriel_flatten(&frame, polygon.points[i]);
    }
    oriel_half_edges edges = {};
    const bool sound = oriel_triangulate(&scratch, points, polygon.count, tolerance, &edges);
    if (sound) {
        remove_needless_cuts(edges, points, tolerance);
        for (uint32_t edge = 0; edge < edges.count; edge++) {
            const oriel_polygon piece = oriel_polygon_simplify(
                arena, take_piece(arena, edges.items, edge, polygon.points), tolerance);
            if (piece.count >= 3) {
                add_convex(arena, piece, max_corners, pieces);
            }
        }
    }
    oriel_arena_clear(&scratch);
    return sound;
}
