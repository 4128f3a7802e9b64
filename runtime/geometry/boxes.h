/* Testing tables of boxes against planes, one box a lane. */
#ifndef ORIEL_GEOMETRY_BOXES_H
#define ORIEL_GEOMETRY_BOXES_H

#include "geometry/lanes.h"
#include "geometry/tree.h"

typedef struct oriel_box_lanes {
    lanes center[3];
    lanes half[3];
} oriel_box_lanes;

typedef struct oriel_plane_lanes {
    lanes normal[3];
    lanes inward[3]; /* minus the magnitudes of the normal's components */
    lanes offset;
} oriel_plane_lanes;

/* LANE_COUNT boxes from `first` on, relative to `origin`. Lanes past the table's end hold noise. */
ORIEL_KERNEL_INLINE oriel_box_lanes oriel_boxes_load(oriel_table table, uint32_t first,
                                                     const lanes origin[3]) {
    oriel_box_lanes boxes;
    for (size_t axis = 0; axis < 3; axis++) {
        boxes.center[axis] =
            lanes_subtract(lanes_load(table.runs + axis * table.count + first), origin[axis]);
        boxes.half[axis] = lanes_load(table.runs + (axis + 3) * table.count + first);
    }
    return boxes;
}

ORIEL_KERNEL_INLINE oriel_plane_lanes oriel_plane_to_lanes(const oriel_plane *plane) {
    oriel_plane_lanes wide;
    for (int axis = 0; axis < 3; axis++) {
        wide.normal[axis] = lanes_splat(plane->normal[axis]);
        wide.inward[axis] = lanes_minus_abs(wide.normal[axis]);
    }
    wide.offset = lanes_splat(plane->offset);
    return wide;
}

/* LANE_QUADS planes, each filling one quad. */
ORIEL_KERNEL_INLINE oriel_plane_lanes oriel_planes_to_quads(const oriel_plane *planes) {
    const lanes quads = lanes_load(planes->normal);
    oriel_plane_lanes wide = {
        .normal = {LANES_SPREAD(quads, 0), LANES_SPREAD(quads, 1), LANES_SPREAD(quads, 2)},
        .offset = LANES_SPREAD(quads, 3)};
    for (int axis = 0; axis < 3; axis++) {
        wide.inward[axis] = lanes_minus_abs(wide.normal[axis]);
    }
    return wide;
}

/* How far outside a plane each box's innermost corner is, and its centre. */
typedef struct oriel_gaps {
    lanes box;
    lanes center;
} oriel_gaps;

ORIEL_KERNEL_INLINE oriel_gaps oriel_boxes_gaps(const oriel_box_lanes *boxes,
                                                const oriel_plane_lanes *plane) {
    const lanes center = lanes_dot(plane->normal, boxes->center, plane->offset);
    return (oriel_gaps){lanes_dot(plane->inward, boxes->half, center), center};
}

ORIEL_KERNEL_INLINE oriel_gaps oriel_gaps_max(oriel_gaps a, oriel_gaps b) {
    return (oriel_gaps){lanes_max(a.box, b.box), lanes_max(a.center, b.center)};
}

ORIEL_KERNEL_INLINE lanes oriel_boxes_gap(const oriel_box_lanes *boxes,
                                          const oriel_plane_lanes *plane) {
    return oriel_boxes_gaps(boxes, plane).box;
}

/* The greatest of `gap` and the boxes' gaps to `count` more planes. */
ORIEL_KERNEL_INLINE lanes oriel_boxes_widest_gap(const oriel_box_lanes *boxes,
                                                 const oriel_plane *planes, uint32_t count,
                                                 lanes gap) {
    for (uint32_t i = 0; i < count; i++) {
        const oriel_plane_lanes plane = oriel_plane_to_lanes(planes + i);
        gap = lanes_max(gap, oriel_boxes_gap(boxes, &plane));
    }
    return gap;
}

#endif
