#include "bench/plain.h"

#include <cglm/cglm.h>

/* cglm's planes face inward, and are in world space. */
static void convert(const oriel_frustum *frustum, vec4 planes[6]) {
    for (int i = 0; i < 6; i++) {
        planes[i][3] = -frustum->planes[i].offset;
        for (int axis = 0; axis < 3; axis++) {
            planes[i][axis] = -frustum->planes[i].normal[axis];
            planes[i][3] -= planes[i][axis] * frustum->origin[axis];
        }
    }
}

uint32_t bench_plain_keep(const oriel_frustum *frustum, oriel_box *boxes, uint32_t count,
                          uint32_t *kept) {
    vec4 planes[6];
    convert(frustum, planes);
    uint32_t kept_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (glm_aabb_frustum((vec3 *)&boxes[i], planes)) {
            kept[kept_count++] = i;
        }
    }
    return kept_count;
}

uint32_t bench_plain_copy_and_test(const oriel_frustum *frustum, const oriel_box *boxes,
                                   uint32_t count, oriel_box *flat) {
    vec4 planes[6];
    convert(frustum, planes);
    uint32_t kept_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        flat[i] = boxes[i];
        kept_count += glm_aabb_frustum((vec3 *)&flat[i], planes);
    }
    return kept_count;
}
