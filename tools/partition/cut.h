/* Convex polygons against the planes of the tree. */
#ifndef ORIEL_PARTITION_CUT_H
#define ORIEL_PARTITION_CUT_H

#include "partition/job.h"

static inline bool oriel_lies_on(oriel_polygon polygon, oriel_halfspace plane, double tolerance) {
    const oriel_range heights = oriel_polygon_range(polygon, plane);
    return heights.low >= -tolerance && heights.high <= tolerance;
}

/* By side. A half may have no points. */
typedef struct oriel_halves {
    oriel_polygon polygons[2];
    bool on_plane[2]; /* it is within the tolerance of the plane */
} oriel_halves;

/* Nothing is lost: an edge that reaches across by less than the tolerance stays with the rest. */
oriel_halves oriel_cut(oriel_arena *arena, oriel_polygon polygon, oriel_halfspace plane,
                       double tolerance);

/* The part of a plane within the job's bounds and `walls`, anticlockwise from the front. */
oriel_polygon oriel_plane_section(oriel_arena *arena, const oriel_job *job, uint32_t plane,
                                  const oriel_halfspace *walls, uint32_t count);

/* Writes the planes around a node, nearest first and without those of the bounds. Returns how many:
 * at most ORIEL_DEEPEST_NODE. */
uint32_t oriel_node_walls(const oriel_job *job, uint32_t node, oriel_halfspace *walls);

/* Whether the point, projected along `normal`, is in the convex polygon of either winding. */
bool oriel_polygon_holds(oriel_polygon polygon, oriel_point normal, oriel_point point);

/* A copy that shares nothing with `polygon`. */
static inline oriel_polygon oriel_polygon_copy(oriel_arena *arena, oriel_polygon polygon) {
    polygon.points = oriel_arena_copy(arena, polygon.points, polygon.count, sizeof(oriel_point));
    return polygon;
}

#endif
