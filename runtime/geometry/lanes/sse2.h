/* Four lanes of SSE2, which every x86-64 processor has. See geometry/lanes.h. */
#ifndef ORIEL_GEOMETRY_LANES_SSE2_H
#define ORIEL_GEOMETRY_LANES_SSE2_H

#include <emmintrin.h>
#include <oriel/base.h>

#define LANES_NAME sse2
#define LANES_SPREAD(v, k) _mm_castsi128_ps(_mm_shuffle_epi32(_mm_castps_si128(v), (k) * 0x55))

typedef __m128 lanes;
constexpr int LANE_COUNT = 4;

#include "geometry/lanes/four.h"

static inline lanes lanes_load(const float *from) {
    return _mm_loadu_ps(from);
}

static inline lanes lanes_splat(float value) {
    return _mm_set1_ps(value);
}

static inline lanes lanes_add(lanes a, lanes b) {
    return _mm_add_ps(a, b);
}

static inline lanes lanes_subtract(lanes a, lanes b) {
    return _mm_sub_ps(a, b);
}

static inline lanes lanes_multiply(lanes a, lanes b) {
    return _mm_mul_ps(a, b);
}

static inline lanes lanes_divide(lanes a, lanes b) {
    return _mm_div_ps(a, b);
}

static inline lanes lanes_max(lanes a, lanes b) {
    return _mm_max_ps(a, b);
}

static inline lanes lanes_fma(lanes a, lanes b, lanes c) {
    return _mm_add_ps(_mm_mul_ps(a, b), c);
}

static inline lanes lanes_minus_abs(lanes a) {
    return _mm_or_ps(a, _mm_set1_ps(-0.0F));
}

static inline lanes lanes_if_positive(lanes test, lanes a) {
    return _mm_and_ps(_mm_cmplt_ps(_mm_setzero_ps(), test), a);
}

static inline uint32_t lanes_positive(lanes a) {
    return (uint32_t)_mm_movemask_ps(_mm_cmplt_ps(_mm_setzero_ps(), a));
}

static inline uint32_t lanes_pack_columns(oriel_plane *out, lanes x, lanes y, lanes z, lanes w,
                                          uint32_t mask) {
    __m128 rows[4] = {x, y, z, w};
    _MM_TRANSPOSE4_PS(rows[0], rows[1], rows[2], rows[3]);
    return lanes_pack_rows(out, rows, mask);
}

#endif
