/* Flat polygons in space. Results live in the arena that is passed, and may share their input. */
#ifndef ORIEL_MODEL_POLYGON_H
#define ORIEL_MODEL_POLYGON_H

#include "model/arena.h"
#include "model/point.h"

typedef struct oriel_polygon {
    const oriel_point *points;
    uint32_t count;
} oriel_polygon;

typedef ORIEL_LIST(oriel_polygon) oriel_polygons;

/* The plane that fits best. Its unit normal is the one that the points run anticlockwise around,
 * or zero if there is no area. */
oriel_halfspace oriel_polygon_plane(oriel_polygon polygon);

double oriel_polygon_area(oriel_polygon polygon);
oriel_point oriel_polygon_centroid(oriel_polygon polygon);
oriel_bounds oriel_polygon_bounds(oriel_polygon polygon);
oriel_polygon oriel_polygon_reverse(oriel_arena *arena, oriel_polygon polygon);

/* The convex outline of points that lie in one plane, anticlockwise around its unit `normal`. */
oriel_polygon oriel_polygon_around(oriel_arena *arena, oriel_polygon points, oriel_point normal,
                                   double tolerance);

/* Leaves out points that repeat, or lie on the line between their neighbours, within `tolerance`.
 */
oriel_polygon oriel_polygon_simplify(oriel_arena *arena, oriel_polygon polygon, double tolerance);

/* The least and the greatest of some distances. */
typedef struct oriel_range {
    double low;
    double high;
} oriel_range;

/* How far outside the plane the corners lie. */
static inline oriel_range oriel_polygon_range(oriel_polygon polygon, oriel_halfspace plane) {
    oriel_range range = {HUGE_VAL, -HUGE_VAL};
    for (uint32_t i = 0; i < polygon.count; i++) {
        const double side = oriel_side(plane, polygon.points[i]);
        range.low = side < range.low ? side : range.low;
        range.high = side > range.high ? side : range.high;
    }
    return range;
}

/* How many points lie farther than the tolerance from a plane, on each side. */
typedef struct oriel_sides {
    uint32_t inside;
    uint32_t outside;
} oriel_sides;

oriel_sides oriel_polygon_sides(oriel_polygon polygon, oriel_halfspace plane, double tolerance);

/* Where an edge meets the plane. Its ends are given by side, so that two faces that share the edge
 * cut it at the very same point. */
oriel_point oriel_cut_edge(oriel_point inside, oriel_point outside, oriel_halfspace plane);

/* The part of a convex polygon inside the plane, with no points if there is none. Points within
 * `tolerance` of the plane lie on it, and a polygon wholly on it is kept. */
oriel_polygon oriel_polygon_clip(oriel_arena *arena, oriel_polygon polygon, oriel_halfspace plane,
                                 double tolerance);

/* Appends few convex pieces, of at most `max_corners` each, that cover the polygon and keep its
 * winding. False if its outline crosses itself or has no area. */
bool oriel_polygon_split(oriel_arena *arena, oriel_polygon polygon, uint32_t max_corners,
                         oriel_polygons *pieces);

/* Appends convex pieces that cover what the convex `hole`, projected along the normal of the
 * convex `polygon`, leaves of it. */
void oriel_polygon_subtract(oriel_arena *arena, oriel_polygon polygon, oriel_polygon hole,
                            double tolerance, oriel_polygons *pieces);

#endif
