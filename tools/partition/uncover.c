#include "partition/uncover.h"

#include "partition/cut.h"

constexpr int FEW_COVERS = 24; /* a face with more is halved first */
constexpr int MOST_HALVINGS = 24;
constexpr int MOST_PIECES = 256; /* past this, the remaining covers are left out */

oriel_covers oriel_covers_behind(oriel_arena *arena, oriel_covers covers, oriel_halfspace plane,
                                 double tolerance) {
    oriel_covers behind = {};
    for (uint32_t i = 0; i < covers.count; i++) {
        if (oriel_polygon_range(covers.items[i].polygon, plane).low <= tolerance) {
            *ORIEL_PUSH(arena, behind) = covers.items[i];
        }
    }
    return behind;
}

static void subtract_each(oriel_arena *arena, oriel_polygon face, oriel_covers covers,
                          double tolerance, oriel_polygons *openings) {
    oriel_polygons rest = {};
    oriel_polygons next = {};
    *ORIEL_PUSH(arena, rest) = face;
    for (uint32_t i = 0; i < covers.count && rest.count > 0 && rest.count < MOST_PIECES; i++) {
        const oriel_polygon cover = covers.items[i].polygon;
        const oriel_bounds bounds = oriel_bounds_grow(oriel_polygon_bounds(cover), 2 * tolerance);
        next.count = 0;
        for (uint32_t j = 0; j < rest.count; j++) {
            if (oriel_bounds_touch(bounds, oriel_polygon_bounds(rest.items[j]))) {
                oriel_polygon_subtract(arena, rest.items[j], cover, tolerance, &next);
            } else {
                *ORIEL_PUSH(arena, next) = rest.items[j];
            }
        }
        const oriel_polygons spent = rest;
        rest = next;
        next = spent;
    }
    for (uint32_t i = 0; i < rest.count; i++) {
        if (rest.items[i].count >= 3) {
            *ORIEL_PUSH(arena, *openings) = rest.items[i];
        }
    }
}

/* Along the longest edge of the middle cover, which parts a fan as well as it does a grid. */
static oriel_halfspace plane_between(oriel_covers covers) {
    const oriel_cover middle = covers.items[covers.count / 2];
    const oriel_polygon polygon = middle.polygon;
    oriel_point longest = {};
    oriel_point start = {};
    for (uint32_t i = 0; i < polygon.count; i++) {
        const oriel_point edge =
            oriel_subtract(polygon.points[(i + 1) % polygon.count], polygon.points[i]);
        if (oriel_dot(edge, edge) > oriel_dot(longest, longest)) {
            longest = edge;
            start = polygon.points[i];
        }
    }
    return oriel_halfspace_through(oriel_normalize(oriel_cross(longest, middle.blocker->normal)),
                                   start);
}

static void uncover(oriel_arena *arena, oriel_polygon face, oriel_covers covers, double tolerance,
                    int halvings, oriel_polygons *openings) {
    for (int attempt = 0; attempt < 2 && covers.count > FEW_COVERS && halvings > 0; attempt++) {
        const oriel_halfspace plane =
            attempt ? plane_between(covers) : oriel_halving_plane(oriel_polygon_bounds(face));
        const oriel_covers near[2] = {
            oriel_covers_behind(arena, covers, plane, tolerance),
            oriel_covers_behind(arena, covers, oriel_halfspace_flip(plane), tolerance)};
        if (near[0].count + near[1].count > covers.count + covers.count / 2) {
            continue;
        }
        const oriel_halves halves = oriel_cut(arena, face, plane, tolerance);
        for (int side = 0; side < 2; side++) {
            if (halves.polygons[side].count) {
                uncover(arena, halves.polygons[side], near[side], tolerance, halvings - 1,
                        openings);
            }
        }
        return;
    }
    subtract_each(arena, face, covers, tolerance, openings);
}

void oriel_uncover(oriel_arena *arena, oriel_polygon face, oriel_covers covers, double tolerance,
                   oriel_polygons *openings) {
    uncover(arena, face, covers, tolerance, MOST_HALVINGS, openings);
}
