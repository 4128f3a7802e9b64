/* What the tests against a frustum share. */
#ifndef ORIEL_TOOLBOX_OVERLAP_H
#define ORIEL_TOOLBOX_OVERLAP_H

#include "geometry/vector.h"

#include <oriel/frustum.h>

static inline uint32_t oriel_frustum_planes(const oriel_frustum *frustum) {
    return frustum->plane_count == 4 ? 4 : 6;
}

/* The verdict after one more plane, from the least and the most that the shape is outside it. */
static inline oriel_overlap oriel_overlap_after(oriel_overlap overlap, oriel_plane plane,
                                                float least, float most) {
    if (least > 0) {
        return ORIEL_OUTSIDE;
    }
    return most <= 0 || glms_vec3_norm2(oriel_vec3(plane.normal)) == 0 ? overlap
                                                                       : ORIEL_INTERSECTING;
}

#endif
