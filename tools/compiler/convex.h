/* What the compiler asks of convex polygons and solids. */
#ifndef ORIEL_COMPILER_CONVEX_H
#define ORIEL_COMPILER_CONVEX_H

#include "model/solid.h"

/* How far outside the plane the corners lie. */
oriel_range oriel_solid_range(oriel_solid solid, oriel_halfspace plane);

/* Its least extent along the normal of any face. */
double oriel_solid_thickness(oriel_solid solid);

/* The bounds of what lies within `distance` before or behind a face. */
oriel_bounds oriel_face_reach(const oriel_face *face, double distance);

/* The plane, moved along its normal. */
static inline oriel_halfspace oriel_plane_moved(oriel_halfspace plane, double distance) {
    return (oriel_halfspace){plane.normal, plane.offset - distance};
}

/* Twice the area over the perimeter: between half of the least width and all of it. */
double oriel_polygon_width(oriel_polygon polygon);

/* The polygon, moved straight onto the plane. */
oriel_polygon oriel_polygon_project(oriel_arena *arena, oriel_polygon polygon,
                                    oriel_halfspace plane);

/* The polygon with each edge moved outward by `margin`, and its sharpest tips cut short. */
oriel_polygon oriel_polygon_grow(oriel_arena *arena, oriel_polygon polygon, oriel_point normal,
                                 double margin);

/* The union of two polygons on one plane that do not overlap, with no points unless it is convex.
 */
oriel_polygon oriel_polygon_merge(oriel_arena *arena, const oriel_polygon pair[2],
                                  oriel_point normal, double tolerance);

/* The part of the polygon within `margin` of the inside of every face. */
oriel_polygon oriel_polygon_within(oriel_arena *arena, oriel_polygon polygon, oriel_solid solid,
                                   double margin);

/* The part of `base` that `face` covers, seen along the normal, where the face lies within `depth`
 * of the plane. It has no points if it is no wider than `tolerance`. */
oriel_polygon oriel_face_shadow(oriel_arena *arena, const oriel_face *face, const oriel_face *base,
                                oriel_range depth, double tolerance);

/* The solid that a face sweeps along its normal, over a range of distances from its plane. */
oriel_solid oriel_face_sweep(oriel_arena *arena, const oriel_face *face, oriel_range depth);

/* True only if the solids overlap by no more than `tolerance`: a face of one shows it. */
bool oriel_solids_apart(oriel_solid a, oriel_solid b, double tolerance);

#endif
