/* The shapes of cells, portals and the like, from the triangles that a designer modelled. */
#ifndef ORIEL_FORMATS_MESH_SHAPES_H
#define ORIEL_FORMATS_MESH_SHAPES_H

#include "model/solid.h"

typedef struct oriel_soup {
    oriel_arena *arena;
    oriel_polygons triangles;
    ORIEL_LIST(oriel_point) points; /* each corner once */
    double tolerance;               /* what the rounding of floats can account for */
} oriel_soup;

constexpr int ORIEL_MOST_CONCAVE_TRIANGLES = 4096;

/* volume.c. The convex hull, or no shape if some triangle lies within it. */
oriel_shape oriel_soup_convex(const oriel_soup *soup);

/* The space that the triangles enclose, concave or not, whichever way they face. If they are
 * `scenery`, or not closed, that is what lies over or under them or between their walls. No shape
 * for a concave volume with too many triangles. */
oriel_shape oriel_soup_volume(const oriel_soup *soup, bool scenery);

/* outline.c. The one loop of edges around a sheet, or no shape. */
oriel_shape oriel_soup_outline(const oriel_soup *soup);

bool oriel_soup_is_closed(const oriel_soup *soup);

/* A box that is square to the axes, or else the convex polygon that cuts the thinnest way across.
 */
oriel_shape oriel_soup_section(const oriel_soup *soup);

#endif
