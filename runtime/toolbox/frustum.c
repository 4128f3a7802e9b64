/* Making a frustum, and testing one shape against it. */
#include "geometry/processor.h"
#include "geometry/tolerance.h"
#include "toolbox/overlap.h"

oriel_frustum oriel_frustum_from_camera(const oriel_camera *camera) {
    oriel_frustum frustum = {.plane_count = 6, .kernel = oriel_processor_fastest()};
    if (camera->status != ORIEL_OK) {
        return frustum;
    }
    const oriel_view_volume *volume = &camera->volume;
    vec3s rounding;
    for (int axis = 0; axis < 3; axis++) {
        frustum.origin[axis] = (float)camera->eye[axis];
        rounding.raw[axis] = (float)(frustum.origin[axis] - camera->eye[axis]);
    }
    /* The sides lean outward, so that their slack grows with distance as a test's rounding does. */
    const vec3s ahead = glms_vec3_normalize(
        glms_vec3_add(oriel_vec3(volume->direction), oriel_vec3(volume->to_clip[2])));
    for (int i = 0; i < 6; i++) {
        oriel_plane plane = i == 4 ? volume->near_plane : volume->far_plane;
        if (i < 4) {
            plane = volume->sides[i];
            oriel_vec3_store(plane.normal, glms_vec3_muladds(ahead, -ORIEL_FRUSTUM_SLACK,
                                                             oriel_vec3(plane.normal)));
        }
        plane.offset -= ORIEL_FRUSTUM_SLACK * fabsf(plane.offset);
        frustum.planes[i] = oriel_plane_relative(plane, rounding);
    }
    return frustum;
}

oriel_frustum oriel_frustum_from_matrix(const float *matrix, oriel_depth depth) {
    static const float identity[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    const oriel_camera camera = oriel_camera_from_matrices(identity, matrix, depth);
    return oriel_frustum_from_camera(&camera);
}

/* Every shape here is a centre, with a radius and up to three half axes around it. */
static inline oriel_overlap test(const oriel_frustum *frustum, const float center[3], float radius,
                                 vec3s half, const float *axes) {
    const vec3s at = glms_vec3_sub(oriel_vec3(center), oriel_vec3(frustum->origin));
    oriel_overlap overlap = ORIEL_INSIDE;
    for (uint32_t i = 0; i < oriel_frustum_planes(frustum) && overlap != ORIEL_OUTSIDE; i++) {
        const oriel_plane plane = frustum->planes[i];
        float extent = radius + oriel_plane_extent(plane, half);
        for (size_t axis = 0; axes && axis < 3; axis++) {
            extent += fabsf(glms_vec3_dot(oriel_vec3(plane.normal), oriel_vec3(axes + 3 * axis)));
        }
        const float side = oriel_plane_side(plane, at);
        overlap = oriel_overlap_after(overlap, plane, side - extent, side + extent);
    }
    return overlap;
}

oriel_overlap oriel_frustum_point(const oriel_frustum *frustum, const float point[3]) {
    return test(frustum, point, 0, glms_vec3_zero(), nullptr);
}

oriel_overlap oriel_frustum_sphere(const oriel_frustum *frustum, const float center[3],
                                   float radius) {
    return test(frustum, center, radius, glms_vec3_zero(), nullptr);
}

oriel_overlap oriel_frustum_box(const oriel_frustum *frustum, const float center[3],
                                const float half_size[3]) {
    return test(frustum, center, 0, oriel_vec3(half_size), nullptr);
}

oriel_overlap oriel_frustum_oriented_box(const oriel_frustum *frustum, const float center[3],
                                         const float half_axes[9]) {
    return test(frustum, center, 0, glms_vec3_zero(), half_axes);
}

static oriel_fixed to_fixed(double steps) {
    return (oriel_fixed)fmax(INT32_MIN, fmin(steps, INT32_MAX));
}

oriel_fixed_frustum oriel_frustum_to_fixed(const oriel_frustum *frustum) {
    oriel_fixed_frustum fixed = {};
    for (int axis = 0; axis < 3; axis++) {
        fixed.origin[axis] = to_fixed(round((double)frustum->origin[axis] * ORIEL_FIXED_ONE));
    }
    for (uint32_t i = 0; i < oriel_frustum_planes(frustum); i++) {
        const oriel_plane *plane = frustum->planes + i;
        double offset = (double)plane->offset * ORIEL_FIXED_ONE;
        for (int axis = 0; axis < 3; axis++) {
            offset += plane->normal[axis] *
                      (fixed.origin[axis] - (double)frustum->origin[axis] * ORIEL_FIXED_ONE);
        }
        /* A plane too far out for the format is left out. */
        for (int k = 0; k < 4 && offset >= INT32_MIN; k++) {
            fixed.planes[i][k] =
                to_fixed(k < 3 ? round((double)plane->normal[k] * ORIEL_FIXED_ONE) : floor(offset));
        }
    }
    return fixed;
}
