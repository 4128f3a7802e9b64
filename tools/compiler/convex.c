#include "compiler/convex.h"

oriel_range oriel_solid_range(oriel_solid solid, oriel_halfspace plane) {
    oriel_range range = {HUGE_VAL, -HUGE_VAL};
    for (uint32_t i = 0; i < solid.face_count; i++) {
        const oriel_range own = oriel_polygon_range(solid.faces[i].polygon, plane);
        range.low = own.low < range.low ? own.low : range.low;
        range.high = own.high > range.high ? own.high : range.high;
    }
    return range;
}

double oriel_solid_thickness(oriel_solid solid) {
    double least = HUGE_VAL;
    for (uint32_t i = 0; i < solid.face_count; i++) {
        least = fmin(least, -oriel_solid_range(solid, solid.faces[i].plane).low);
    }
    return least;
}

oriel_bounds oriel_face_reach(const oriel_face *face, double distance) {
    oriel_bounds bounds = oriel_polygon_bounds(face->polygon);
    for (int axis = 0; axis < 3; axis++) {
        const double reach = fabs(face->plane.normal.at[axis]) * distance;
        bounds.min.at[axis] -= reach;
        bounds.max.at[axis] += reach;
    }
    return bounds;
}

static oriel_point edge_vector(oriel_polygon polygon, uint32_t edge) {
    return oriel_subtract(polygon.points[edge + 1 < polygon.count ? edge + 1 : 0],
                          polygon.points[edge]);
}

/* The outward plane through an edge of a polygon that runs anticlockwise around `normal`. */
static oriel_halfspace edge_plane(oriel_polygon polygon, uint32_t edge, oriel_point normal) {
    const oriel_point outward = oriel_normalize(oriel_cross(edge_vector(polygon, edge), normal));
    return oriel_halfspace_through(outward, polygon.points[edge]);
}

static double perimeter(oriel_polygon polygon) {
    double length = 0;
    for (uint32_t i = 0; i < polygon.count; i++) {
        length += oriel_length(edge_vector(polygon, i));
    }
    return length;
}

double oriel_polygon_width(oriel_polygon polygon) {
    const double length = polygon.count < 3 ? 0 : perimeter(polygon);
    return length > 0 ? 2 * oriel_polygon_area(polygon) / length : 0;
}

oriel_polygon oriel_polygon_project(oriel_arena *arena, oriel_polygon polygon,
                                    oriel_halfspace plane) {
    oriel_point *points = ORIEL_NEW(arena, oriel_point, polygon.count);
    for (uint32_t i = 0; i < polygon.count; i++) {
        const oriel_point point = polygon.points[i];
        points[i] = oriel_along(point, plane.normal, -oriel_side(plane, point));
    }
    return (oriel_polygon){points, polygon.count};
}

/* A rectangle around the polygon, along its longest edge. */
static oriel_polygon surround(oriel_arena *arena, oriel_polygon polygon, oriel_point normal,
                              double margin) {
    oriel_point longest = {.at = {}};
    for (uint32_t i = 0; i < polygon.count; i++) {
        const oriel_point edge = edge_vector(polygon, i);
        longest = oriel_dot(edge, edge) > oriel_dot(longest, longest) ? edge : longest;
    }
    const oriel_point start = polygon.points[0];
    const oriel_point along = oriel_normalize(longest);
    const oriel_point axes[2] = {along, oriel_cross(normal, along)};
    oriel_point *corners = ORIEL_NEW(arena, oriel_point, 4);
    corners[0] = corners[1] = corners[2] = corners[3] = start;
    for (int axis = 0; axis < 2; axis++) {
        const oriel_halfspace plane = oriel_halfspace_through(axes[axis], start);
        const oriel_range range = oriel_polygon_range(polygon, plane);
        for (int i = 0; i < 4; i++) {
            const bool high = i == axis + 1 || i == axis + 2;
            corners[i] = oriel_along(corners[i], axes[axis],
                                     high ? range.high + margin : range.low - margin);
        }
    }
    return (oriel_polygon){corners, 4};
}

oriel_polygon oriel_polygon_grow(oriel_arena *arena, oriel_polygon polygon, oriel_point normal,
                                 double margin) {
    oriel_polygon grown = surround(arena, polygon, normal, margin);
    for (uint32_t i = 0; i < polygon.count; i++) {
        const oriel_halfspace edge = edge_plane(polygon, i, normal);
        grown = oriel_polygon_clip(arena, grown, oriel_plane_moved(edge, margin), margin / 4);
    }
    return grown;
}

oriel_polygon oriel_polygon_merge(oriel_arena *arena, const oriel_polygon pair[2],
                                  oriel_point normal, double tolerance) {
    const uint32_t count = pair[0].count + pair[1].count;
    oriel_point *points = ORIEL_NEW(arena, oriel_point, count);
    for (uint32_t i = 0; i < count; i++) {
        points[i] = i < pair[0].count ? pair[0].points[i] : pair[1].points[i - pair[0].count];
    }
    const oriel_polygon both =
        oriel_polygon_around(arena, (oriel_polygon){points, count}, normal, tolerance);
    const double added =
        oriel_polygon_area(both) - oriel_polygon_area(pair[0]) - oriel_polygon_area(pair[1]);
    return added <= tolerance * perimeter(both) ? both : (oriel_polygon){};
}

oriel_polygon oriel_polygon_within(oriel_arena *arena, oriel_polygon polygon, oriel_solid solid,
                                   double margin) {
    for (uint32_t i = 0; i < solid.face_count; i++) {
        if (oriel_polygon_range(polygon, solid.faces[i].plane).low > margin) {
            return (oriel_polygon){};
        }
    }
    for (uint32_t i = 0; i < solid.face_count && polygon.count > 0; i++) {
        polygon =
            oriel_polygon_clip(arena, polygon, oriel_plane_moved(solid.faces[i].plane, margin), 0);
    }
    return polygon;
}

oriel_polygon oriel_face_shadow(oriel_arena *arena, const oriel_face *face, const oriel_face *base,
                                oriel_range depth, double tolerance) {
    const oriel_halfspace plane = base->plane;
    const oriel_range range = oriel_polygon_range(face->polygon, plane);
    if (range.low > depth.high + tolerance || range.high < depth.low - tolerance) {
        return (oriel_polygon){};
    }
    const oriel_halfspace bottom = oriel_halfspace_flip(oriel_plane_moved(plane, depth.low));
    oriel_polygon shadow = oriel_polygon_clip(arena, face->polygon, bottom, tolerance);
    shadow = oriel_polygon_clip(arena, shadow, oriel_plane_moved(plane, depth.high), tolerance);
    for (uint32_t i = 0; i < base->polygon.count && shadow.count > 0; i++) {
        const oriel_halfspace edge = edge_plane(base->polygon, i, plane.normal);
        shadow = oriel_polygon_clip(arena, shadow, edge, tolerance);
    }
    shadow = oriel_polygon_project(arena, shadow, plane);
    if (oriel_polygon_width(shadow) <= tolerance) {
        return (oriel_polygon){};
    }
    shadow = oriel_polygon_simplify(arena, shadow, tolerance);
    return oriel_dot(face->plane.normal, plane.normal) < 0 ? oriel_polygon_reverse(arena, shadow)
                                                           : shadow;
}

oriel_solid oriel_face_sweep(oriel_arena *arena, const oriel_face *face, oriel_range depth) {
    const oriel_polygon low =
        oriel_polygon_project(arena, face->polygon, oriel_plane_moved(face->plane, depth.low));
    const oriel_polygon high =
        oriel_polygon_project(arena, face->polygon, oriel_plane_moved(face->plane, depth.high));
    return oriel_solid_prism(arena, low, high.points);
}

static bool has_face_before(oriel_solid solid, oriel_solid other, double tolerance) {
    const oriel_point corner = other.faces[0].polygon.points[0];
    for (uint32_t i = 0; i < solid.face_count; i++) {
        const oriel_halfspace plane = solid.faces[i].plane;
        if (oriel_side(plane, corner) >= -tolerance &&
            oriel_solid_range(other, plane).low >= -tolerance) {
            return true;
        }
    }
    return false;
}

bool oriel_solids_apart(oriel_solid a, oriel_solid b, double tolerance) {
    return !oriel_bounds_touch(oriel_bounds_grow(a.bounds, -tolerance), b.bounds) ||
           has_face_before(a, b, tolerance) || has_face_before(b, a, tolerance);
}
