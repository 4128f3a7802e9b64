/* Which boxes are too small on the screen to be worth drawing, on vector lanes. */
#ifndef ORIEL_GEOMETRY_DETAIL_H
#define ORIEL_GEOMETRY_DETAIL_H

#include "geometry/boxes.h"
#include "geometry/sight.h"

/* Something is small if its radius, times `scale`, is less than its depth. */
typedef struct oriel_detail {
    oriel_plane depth; /* gives clip-space w */
    float scale;
} oriel_detail;

/* For a least diameter of `share` of the screen's height. Perspective stretches what is in a corner
 * of the screen, and everything is given that stretch, so sizes err large. */
static inline oriel_detail oriel_detail_of(const oriel_sight *sight, float share) {
    if (!(share > 0)) {
        return (oriel_detail){};
    }
    const float (*rows)[4] = sight->volume.to_clip;
    float stretch = 1;
    for (int i = 0; i < 4 && !sight->parallel; i++) {
        const vec3s corner = oriel_vec3(sight->volume.window[i]);
        stretch =
            glm_max(stretch, glms_vec3_norm(corner) /
                                 glms_vec3_dot(corner, glms_vec3_normalize(oriel_vec3(rows[2]))));
    }
    return (oriel_detail){oriel_plane_make(oriel_vec3(rows[2]), rows[2][3]),
                          stretch * glms_vec3_norm(oriel_vec3(rows[1])) / share};
}

/* A bit for each small box of a group. In an upper tier of a tree, that is one below which every
 * box is small. */
ORIEL_KERNEL_INLINE uint32_t oriel_group_small(oriel_table table, uint32_t group, bool upper,
                                               const oriel_detail *detail, const lanes eye[3]) {
    const oriel_plane_lanes depth = oriel_plane_to_lanes(&detail->depth);
    const lanes zero = lanes_splat(0);
    uint32_t small = 0;
    for (uint32_t lane = 0; lane < ORIEL_TREE_FAN; lane += LANE_COUNT) {
        const uint32_t first = group * ORIEL_TREE_FAN + lane;
        const oriel_box_lanes boxes = oriel_boxes_load(table, first, eye);
        const lanes squared_radius = upper ? lanes_load(oriel_tier_largest(table) + first)
                                           : lanes_dot(boxes.half, boxes.half, zero);
        const lanes nearest = lanes_max(oriel_boxes_gap(&boxes, &depth), zero);
        const lanes size =
            lanes_multiply(squared_radius, lanes_splat(-detail->scale * detail->scale));
        small |= lanes_positive(lanes_fma(nearest, nearest, size)) << lane;
    }
    return small;
}

#endif
