/* Four lanes of AArch64 NEON. See geometry/lanes.h. */
#ifndef ORIEL_GEOMETRY_LANES_NEON_H
#define ORIEL_GEOMETRY_LANES_NEON_H

#include <arm_neon.h>
#include <oriel/base.h>

#define LANES_NAME neon
#define LANES_SPREAD(v, k) vdupq_laneq_f32(v, k)

typedef float32x4_t lanes;
constexpr int LANE_COUNT = 4;

#include "geometry/lanes/four.h"

static inline lanes lanes_load(const float *from) {
    return vld1q_f32(from);
}

static inline lanes lanes_splat(float value) {
    return vdupq_n_f32(value);
}

static inline lanes lanes_add(lanes a, lanes b) {
    return vaddq_f32(a, b);
}

static inline lanes lanes_subtract(lanes a, lanes b) {
    return vsubq_f32(a, b);
}

static inline lanes lanes_multiply(lanes a, lanes b) {
    return vmulq_f32(a, b);
}

static inline lanes lanes_divide(lanes a, lanes b) {
    return vdivq_f32(a, b);
}

static inline lanes lanes_max(lanes a, lanes b) {
    return vmaxq_f32(a, b);
}

static inline lanes lanes_fma(lanes a, lanes b, lanes c) {
    return vfmaq_f32(c, a, b);
}

static inline lanes lanes_minus_abs(lanes a) {
    return vnegq_f32(vabsq_f32(a));
}

static inline lanes lanes_if_positive(lanes test, lanes a) {
    return vbslq_f32(vcgtzq_f32(test), a, vdupq_n_f32(0));
}

static inline uint32_t lanes_positive(lanes a) {
    static const uint32_t bits[4] = {1, 2, 4, 8};
    return vaddvq_u32(vandq_u32(vcgtzq_f32(a), vld1q_u32(bits)));
}

static inline uint32_t lanes_pack_columns(oriel_plane *out, lanes x, lanes y, lanes z, lanes w,
                                          uint32_t mask) {
    float rows[16];
    const float32x4x4_t columns = {{x, y, z, w}};
    vst4q_f32(rows, columns);
    return lanes_pack_rows(out, rows, mask);
}

#endif
