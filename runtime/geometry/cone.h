/* Narrowing a cone of sight lines by a convex polygon, on vector lanes.
 *
 * A cone is a short list of planes through the eye, in coordinates whose zero is the eye. Through a
 * polygon it becomes its own planes and those of the polygon's edges, less the ones that cannot
 * touch the result: a plane that has every corner inside it, and an edge that has both ends outside
 * one plane. So nothing is clipped, divided or normalised, every plane comes straight from an edge,
 * and no error builds up along a path. A sign that rounds wrongly can only keep a needless plane
 * or drop one, which widens.
 *
 * An *outcode* has four bits for each plane: bit j says that corner j is outside it.
 */
#ifndef ORIEL_GEOMETRY_CONE_H
#define ORIEL_GEOMETRY_CONE_H

#include "geometry/boxes.h"
#include "geometry/sight.h"

constexpr uint64_t ORIEL_EACH_PLANE = 0x1111'1111'1111'1111;

/* Testing this many planes whether or not a cone has them is quicker than guessing a branch. */
constexpr int ORIEL_USUAL_PLANES = 4 + LANE_QUADS;

/* The eye, ready for vector work. */
typedef struct oriel_eye_lanes {
    lanes position[3];
    lanes direction[3];
    bool parallel;
} oriel_eye_lanes;

ORIEL_KERNEL_INLINE oriel_eye_lanes oriel_eye_to_lanes(const oriel_sight *sight) {
    oriel_eye_lanes eye;
    for (int axis = 0; axis < 3; axis++) {
        eye.position[axis] = lanes_splat(sight->eye.raw[axis]);
        eye.direction[axis] = lanes_splat(sight->volume.direction[axis]);
    }
    eye.parallel = sight->parallel;
    return eye;
}

/* Four edges, as three runs of five coordinates: edge i goes from point i to point i + 1. */
constexpr int ORIEL_EDGE_RUN = 5;

/* Four corners from three runs of coordinates, relative to the eye, in every quad. */
ORIEL_KERNEL_INLINE void oriel_corners_load(lanes corners[3], const float *runs, size_t run,
                                            const oriel_eye_lanes *eye) {
    for (size_t axis = 0; axis < 3; axis++) {
        corners[axis] = lanes_subtract(lanes_repeat(runs + axis * run), eye->position[axis]);
    }
}

/* The outcode bits of the first `count` planes. */
static inline uint64_t oriel_plane_bits(uint32_t count) {
    static const uint64_t bits[ORIEL_CONE_PLANES + 1] = {0,
                                                         0xF,
                                                         0xFF,
                                                         0xFFF,
                                                         0xFFFF,
                                                         0xFFFFF,
                                                         0xFFFFFF,
                                                         0xFFFFFFF,
                                                         0xFFFFFFFF,
                                                         0xFFFFFFFFF,
                                                         0xFFFFFFFFFF,
                                                         0xFFFFFFFFFFF,
                                                         0xFFFFFFFFFFFF,
                                                         0xFFFFFFFFFFFFF,
                                                         0xFFFFFFFFFFFFFF,
                                                         0xFFFFFFFFFFFFFFF,
                                                         0xFFFFFFFFFFFFFFFF};
    return bits[count];
}

ORIEL_KERNEL_INLINE uint64_t oriel_quads_outside(const oriel_plane *planes, uint32_t first,
                                                 const lanes corners[3]) {
    const oriel_plane_lanes wide = oriel_planes_to_quads(planes + first);
    return (uint64_t)lanes_positive(lanes_dot(wide.normal, corners, wide.offset)) << 4 * first;
}

/* Reads up to ORIEL_CONE_PLANES planes. */
ORIEL_KERNEL_INLINE uint64_t oriel_corners_outcode(const oriel_plane *planes, uint32_t count,
                                                   const lanes corners[3]) {
    uint64_t outcode = 0;
    for (uint32_t first = 0; first < ORIEL_USUAL_PLANES; first += LANE_QUADS) {
        outcode |= oriel_quads_outside(planes, first, corners);
    }
    for (uint32_t first = ORIEL_USUAL_PLANES; first < count; first += LANE_QUADS) {
        outcode |= oriel_quads_outside(planes, first, corners);
    }
    return outcode & oriel_plane_bits(count);
}

/* The outcode of the corners at which `edges` start. */
ORIEL_KERNEL_INLINE uint64_t oriel_cone_outcode(const oriel_plane *planes, uint32_t count,
                                                const float *edges, const oriel_eye_lanes *eye) {
    lanes corners[3];
    oriel_corners_load(corners, edges, ORIEL_EDGE_RUN, eye);
    return oriel_corners_outcode(planes, count, corners);
}

/* Whether some plane has all four corners outside it. */
static inline bool oriel_outcode_misses(uint64_t outcode) {
    outcode &= outcode >> 2;
    return (outcode & outcode >> 1 & ORIEL_EACH_PLANE) != 0;
}

/* All four bits of each plane that has a corner outside it. */
static inline uint64_t oriel_outcode_planes(uint64_t outcode) {
    outcode |= outcode >> 2;
    return ((outcode | outcode >> 1) & ORIEL_EACH_PLANE) * 15;
}

/* A bit for each corner that is inside every plane. */
static inline uint32_t oriel_outcode_inside(uint64_t outcode) {
    for (uint32_t shift = 32; shift >= 4; shift /= 2) {
        outcode |= outcode >> shift;
    }
    return (uint32_t)~outcode & 15;
}

/* A bit for each edge that does not lie outside any one plane. The last edge ends at the first
 * corner of `next`. */
static inline uint32_t oriel_outcode_edges(uint64_t outcode, uint64_t next) {
    const uint64_t ends = (outcode >> 1 & 7 * ORIEL_EACH_PLANE) | (next & ORIEL_EACH_PLANE) << 3;
    return oriel_outcode_inside(outcode & ends);
}

/* Copies those of `count` planes whose bits are in `chosen`, and returns how many. */
ORIEL_KERNEL_INLINE uint32_t oriel_cone_keep(oriel_plane *out, const oriel_plane *planes,
                                             uint64_t chosen, uint32_t count) {
    uint32_t kept = 0;
    for (uint32_t first = 0; first < ORIEL_USUAL_PLANES || first < count; first += LANE_QUADS) {
        kept += lanes_pack_planes(out + kept, planes + first, (uint32_t)chosen);
        chosen >>= LANE_COUNT;
    }
    return kept;
}

/* Writes the planes through the eye and the chosen edges, and returns how many. Unless `reversed`,
 * the edges run anticlockwise around the direction of sight. */
ORIEL_KERNEL_INLINE uint32_t oriel_cone_span(oriel_plane *out, const float *edges, uint32_t chosen,
                                             bool reversed, const oriel_eye_lanes *eye) {
    /* From an edge's middle, so that two polygons which share it get exactly opposite planes, and
     * no sight line is lost between them. */
    lanes twice_middle[3];
    lanes along[3];
    lanes ray[3];
    for (size_t axis = 0; axis < 3; axis++) {
        const float *run = edges + axis * ORIEL_EDGE_RUN;
        const lanes from = lanes_subtract(lanes_repeat(run + reversed), eye->position[axis]);
        const lanes to = lanes_subtract(lanes_repeat(run + !reversed), eye->position[axis]);
        twice_middle[axis] = lanes_add(from, to);
        along[axis] = lanes_subtract(to, from);
        ray[axis] = eye->parallel ? eye->direction[axis] : twice_middle[axis];
    }
    lanes normal[3];
    for (int axis = 0; axis < 3; axis++) {
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        normal[axis] =
            lanes_subtract(lanes_multiply(along[u], ray[v]), lanes_multiply(along[v], ray[u]));
    }
    lanes offset = lanes_splat(0);
    if (eye->parallel) {
        offset = lanes_multiply(lanes_dot(normal, twice_middle, offset), lanes_splat(-0.5F));
    }
    return lanes_pack_columns(out, normal[0], normal[1], normal[2], offset, chosen);
}

/* A bit for each of four boxes from `first` that lies outside one of `count` planes, which are at
 * least four. The work is always that for `most`, so some may be tested twice. With a quad for each
 * plane, so few boxes still fill the lanes. */
ORIEL_KERNEL_INLINE uint32_t oriel_cone_hides_four(const oriel_plane *planes, uint32_t count,
                                                   uint32_t most, oriel_table table, uint32_t first,
                                                   const lanes eye[3]) {
    oriel_box_lanes boxes;
    for (size_t axis = 0; axis < 3; axis++) {
        boxes.center[axis] =
            lanes_subtract(lanes_repeat(table.runs + axis * table.count + first), eye[axis]);
        boxes.half[axis] = lanes_repeat(table.runs + (axis + 3) * table.count + first);
    }
    oriel_plane_lanes wide = oriel_planes_to_quads(planes);
    lanes gap = oriel_boxes_gap(&boxes, &wide);
    for (uint32_t plane = LANE_QUADS; plane < most; plane += LANE_QUADS) {
        wide = oriel_planes_to_quads(planes + (plane < 4 ? plane : count - LANE_QUADS));
        gap = lanes_max(gap, oriel_boxes_gap(&boxes, &wide));
    }
    return oriel_outcode_inside(lanes_positive(gap) & oriel_low_bits(LANE_COUNT)) ^ 15;
}

#endif
