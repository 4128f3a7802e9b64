#include "geometry/glow.h"

#include "geometry/tolerance.h"

oriel_block oriel_glow_block(const oriel_glow *glow, const oriel_box *box) {
    const vec3s low = glms_vec3_sub(oriel_vec3(box->min), glow->zero);
    const vec3s high = glms_vec3_sub(oriel_vec3(box->max), glow->zero);
    const vec3s farthest = glms_vec3_maxv(glms_vec3_abs(low), glms_vec3_abs(high));
    const vec3s half = glms_vec3_scale(glms_vec3_sub(high, low), 0.5F);
    return (oriel_block){
        glms_vec3_add(low, half),
        glms_vec3_adds(glms_vec3_muladds(farthest, ORIEL_PROBE_SLACK, half), glow->slack)};
}

/* False if the cone is not convex, or the point is too near its axis to tell a side. */
static bool cone_tangent(const oriel_glow *glow, vec3s point, oriel_plane *plane) {
    const vec3s aside = glms_vec3_cross(glow->axis, glms_vec3_cross(point, glow->axis));
    const float distance = glms_vec3_norm(aside);
    if (glow->cosine < 0 || !(distance > 0)) {
        return false;
    }
    *plane = oriel_plane_make(
        glms_vec3_muladds(aside, glow->cosine / distance, glms_vec3_scale(glow->axis, -glow->sine)),
        -glow->slack);
    return true;
}

/* What a cone wider than a half-space leaves dark is convex, so a block's corners decide. */
static bool in_the_dark(const oriel_glow *glow, oriel_block block) {
    for (uint32_t i = 0; i < 8; i++) {
        const vec3s signs = {{i & 1 ? 1.0F : -1.0F, i & 2 ? 1.0F : -1.0F, i & 4 ? 1.0F : -1.0F}};
        const vec3s corner = glms_vec3_muladd(signs, block.half, block.center);
        if (!(glms_vec3_dot(corner, glow->axis) + glow->slack <
              glow->cosine * glms_vec3_norm(corner))) {
            return false;
        }
    }
    return true;
}

bool oriel_glow_meets(const oriel_glow *glow, oriel_block block) {
    const vec3s gap =
        glms_vec3_maxv(glms_vec3_sub(glms_vec3_abs(block.center), block.half), (vec3s){{0, 0, 0}});
    if (glms_vec3_norm2(gap) > glow->radius * glow->radius) {
        return false;
    }
    if (glow->cosine <= -1) {
        return true;
    }
    oriel_plane side;
    if (cone_tangent(glow, block.center, &side)) {
        return !(oriel_plane_side(side, block.center) > oriel_plane_extent(side, block.half));
    }
    return glow->cosine >= 0 || !in_the_dark(glow, block);
}

uint32_t oriel_glow_tangents(const oriel_glow *glow, vec3s point, oriel_plane *planes) {
    if (glow->parallel) {
        return 0;
    }
    planes[0] = oriel_plane_make(glms_vec3_normalize(point), -glow->radius - glow->slack);
    return 1 + (uint32_t)cone_tangent(glow, point, planes + 1);
}
