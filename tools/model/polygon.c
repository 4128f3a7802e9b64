#include "model/polygon.h"

#include "model/flat.h"
#include "model/tolerance.h"

#include <stdlib.h>

/* Twice the area of the triangle from the first point to points `i - 1` and `i`, as a normal. */
static oriel_point fan_normal(oriel_polygon polygon, uint32_t i) {
    return oriel_cross(oriel_subtract(polygon.points[i - 1], polygon.points[0]),
                       oriel_subtract(polygon.points[i], polygon.points[0]));
}

static oriel_point area_normal(oriel_polygon polygon) {
    oriel_point sum = {};
    for (uint32_t i = 2; i < polygon.count; i++) {
        sum = oriel_add(sum, fan_normal(polygon, i));
    }
    return sum;
}

oriel_halfspace oriel_polygon_plane(oriel_polygon polygon) {
    if (polygon.count < 3) {
        return (oriel_halfspace){};
    }
    const oriel_point sum = area_normal(polygon);
    const oriel_bounds bounds = oriel_polygon_bounds(polygon);
    if (oriel_length(sum) <= oriel_rounding(bounds) * oriel_bounds_span(bounds)) {
        return (oriel_halfspace){};
    }
    oriel_halfspace plane = oriel_halfspace_through(oriel_normalize(sum), polygon.points[0]);
    double low = 0;
    double high = 0;
    for (uint32_t i = 1; i < polygon.count; i++) {
        const double height =
            oriel_dot(plane.normal, oriel_subtract(polygon.points[i], polygon.points[0]));
        low = height < low ? height : low;
        high = height > high ? height : high;
    }
    plane.offset -= (low + high) / 2;
    return plane;
}

double oriel_polygon_area(oriel_polygon polygon) {
    return oriel_length(area_normal(polygon)) / 2;
}

oriel_point oriel_polygon_centroid(oriel_polygon polygon) {
    const oriel_point normal = oriel_polygon_plane(polygon).normal;
    oriel_point moment = {};
    double total = 0;
    for (uint32_t i = 2; i < polygon.count; i++) {
        const double weight = oriel_dot(normal, fan_normal(polygon, i));
        moment =
            oriel_along(moment, oriel_subtract(polygon.points[i - 1], polygon.points[0]), weight);
        moment = oriel_along(moment, oriel_subtract(polygon.points[i], polygon.points[0]), weight);
        total += weight;
    }
    if (total > 0) {
        return oriel_along(polygon.points[0], moment, 1 / (3 * total));
    }
    return polygon.count ? oriel_bounds_center(oriel_polygon_bounds(polygon)) : moment;
}

oriel_bounds oriel_polygon_bounds(oriel_polygon polygon) {
    oriel_bounds bounds = oriel_bounds_empty();
    for (uint32_t i = 0; i < polygon.count; i++) {
        bounds = oriel_bounds_add(bounds, polygon.points[i]);
    }
    return bounds;
}

oriel_polygon oriel_polygon_reverse(oriel_arena *arena, oriel_polygon polygon) {
    oriel_point *points = ORIEL_NEW(arena, oriel_point, polygon.count);
    for (uint32_t i = 0; i < polygon.count; i++) {
        points[i] = polygon.points[polygon.count - 1 - i];
    }
    return (oriel_polygon){points, polygon.count};
}

static double distance_to_segment(oriel_point point, oriel_point from, oriel_point to) {
    const oriel_point edge = oriel_subtract(to, from);
    const oriel_point step = oriel_subtract(point, from);
    const double along = oriel_dot(step, edge);
    const double whole = oriel_dot(edge, edge);
    if (along <= 0) {
        return oriel_length(step);
    }
    if (along >= whole) {
        return oriel_distance(point, to);
    }
    return oriel_length(oriel_cross(step, edge)) / sqrt(whole);
}

static bool has_needless_point(oriel_polygon polygon, double tolerance) {
    const oriel_point *points = polygon.points;
    for (uint32_t a = polygon.count - 2, b = a + 1, c = 0; c < polygon.count; a = b, b = c++) {
        if (distance_to_segment(points[b], points[a], points[c]) <= tolerance) {
            return true;
        }
    }
    return false;
}

oriel_polygon oriel_polygon_simplify(oriel_arena *arena, oriel_polygon polygon, double tolerance) {
    if (polygon.count < 2 || !has_needless_point(polygon, tolerance)) {
        return polygon;
    }
    oriel_point *kept = ORIEL_NEW(arena, oriel_point, polygon.count);
    uint32_t count = 0;
    kept[count++] = polygon.points[0];
    /* The errors along a run add up, or a finely divided curve would be worn down to nothing. */
    double error = 0;
    for (uint32_t i = 1; i < polygon.count; i++) {
        const oriel_point next = polygon.points[(i + 1) % polygon.count];
        error += distance_to_segment(polygon.points[i], kept[count - 1], next);
        if (error > tolerance) {
            kept[count++] = polygon.points[i];
            error = 0;
        }
    }
    if (count > 2 && distance_to_segment(kept[0], kept[count - 1], kept[1]) <= tolerance) {
        return (oriel_polygon){kept + 1, count - 1};
    }
    return (oriel_polygon){kept, count};
}

oriel_point oriel_cut_edge(oriel_point inside, oriel_point outside, oriel_halfspace plane) {
    const double depth = oriel_side(plane, inside);
    const double share = depth / (depth - oriel_side(plane, outside));
    oriel_point point = oriel_between(inside, outside, share);
    for (int axis = 0; axis < 3; axis++) {
        if (plane.normal.at[(axis + 1) % 3] == 0 && plane.normal.at[(axis + 2) % 3] == 0) {
            point.at[axis] = -plane.offset / plane.normal.at[axis];
        }
    }
    return point;
}

static int side_of(oriel_halfspace plane, oriel_point point, double tolerance) {
    const double side = oriel_side(plane, point);
    return (side > tolerance) - (side < -tolerance);
}

oriel_sides oriel_polygon_sides(oriel_polygon polygon, oriel_halfspace plane, double tolerance) {
    oriel_sides sides = {};
    for (uint32_t i = 0; i < polygon.count; i++) {
        const int side = side_of(plane, polygon.points[i], tolerance);
        sides.inside += side < 0;
        sides.outside += side > 0;
    }
    return sides;
}

oriel_polygon oriel_polygon_clip(oriel_arena *arena, oriel_polygon polygon, oriel_halfspace plane,
                                 double tolerance) {
    const oriel_sides sides = oriel_polygon_sides(polygon, plane, tolerance);
    if (!sides.outside) {
        return polygon;
    }
    if (!sides.inside) {
        return (oriel_polygon){};
    }
    /* Rounding can make an outline cross more than twice, but only twice for each outer point. */
    oriel_point *points = ORIEL_NEW(arena, oriel_point, (size_t)polygon.count + sides.outside);
    uint32_t count = 0;
    oriel_point last = polygon.points[polygon.count - 1];
    int last_side = side_of(plane, last, tolerance);
    for (uint32_t i = 0; i < polygon.count; i++) {
        const oriel_point point = polygon.points[i];
        const int side = side_of(plane, point, tolerance);
        if (side * last_side < 0) {
            points[count++] =
                side < 0 ? oriel_cut_edge(point, last, plane) : oriel_cut_edge(last, point, plane);
        }
        if (side <= 0) {
            points[count++] = point;
        }
        last = point;
        last_side = side;
    }
    return (oriel_polygon){points, count};
}

void oriel_polygon_subtract(oriel_arena *arena, oriel_polygon polygon, oriel_polygon hole,
                            double tolerance, oriel_polygons *pieces) {
    if (polygon.count < 3) {
        return;
    }
    hole = oriel_polygon_simplify(arena, hole, tolerance);
    const oriel_point normal = oriel_normalize(area_normal(polygon));
    const double turn = oriel_dot(normal, area_normal(hole));
    const bool has_area =
        hole.count >= 3 && fabs(turn) > tolerance * oriel_bounds_span(oriel_polygon_bounds(hole));
    const uint32_t first_piece = pieces->count;
    oriel_polygon rest = has_area ? polygon : (oriel_polygon){};
    for (uint32_t i = 0; i < hole.count && rest.count; i++) {
        const oriel_point edge = oriel_subtract(hole.points[(i + 1) % hole.count], hole.points[i]);
        const oriel_point outward = oriel_normalize(oriel_cross(edge, oriel_scale(normal, turn)));
        const oriel_halfspace side = oriel_halfspace_through(outward, hole.points[i]);
        if (oriel_polygon_sides(rest, side, tolerance).outside) {
            const oriel_polygon beside =
                oriel_polygon_clip(arena, rest, oriel_halfspace_flip(side), tolerance);
            *ORIEL_PUSH(arena, *pieces) = beside;
            rest = oriel_polygon_clip(arena, rest, side, tolerance);
        }
    }
    if (!rest.count) {
        /* The hole misses the polygon, which is better left in one piece. */
        pieces->count = first_piece;
        *ORIEL_PUSH(arena, *pieces) = polygon;
    }
}

typedef struct {
    oriel_flat_point at;
    uint32_t index;
} numbered_point;

static int compare_points(const void *first, const void *second) {
    const oriel_flat_point a = ((const numbered_point *)first)->at;
    const oriel_flat_point b = ((const numbered_point *)second)->at;
    return a.x != b.x ? (a.x > b.x) - (a.x < b.x) : (a.y > b.y) - (a.y < b.y);
}

/* Andrew's monotone chain. */
oriel_polygon oriel_polygon_around(oriel_arena *arena, oriel_polygon points, oriel_point normal,
                                   double tolerance) {
    if (points.count < 3) {
        return points;
    }
    const oriel_flat_frame frame = oriel_flat_frame_at(points.points[0], normal);
    numbered_point *sorted = ORIEL_NEW(arena, numbered_point, points.count);
    for (uint32_t i = 0; i < points.count; i++) {
        sorted[i] = (numbered_point){oriel_flatten(&frame, points.points[i]), i};
    }
    qsort(sorted, points.count, sizeof *sorted, compare_points);

    uint32_t *chain = ORIEL_NEW(arena, uint32_t, 2 * (size_t)points.count);
    uint32_t count = 0;
    for (int upper = 0; upper < 2; upper++) {
        const uint32_t start = count;
        for (uint32_t step = 0; step < points.count; step++) {
            const uint32_t i = upper ? points.count - 1 - step : step;
            while (count >= start + 2 &&
                   oriel_flat_turn(sorted[chain[count - 2]].at, sorted[chain[count - 1]].at,
                                   sorted[i].at) <= 0) {
                count--;
            }
            chain[count++] = i;
        }
        count--;
    }
    oriel_point *corners = ORIEL_NEW(arena, oriel_point, count);
    for (uint32_t i = 0; i < count; i++) {
        corners[i] = points.points[sorted[chain[i]].index];
    }
    const oriel_polygon outline = {corners, count};
    const oriel_polygon simpler = oriel_polygon_simplify(arena, outline, tolerance);
    return simpler.count >= 3 ? simpler : outline;
}
