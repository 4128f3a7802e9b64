/* Eight lanes of AVX2, with FMA. See geometry/lanes.h. */
#ifndef ORIEL_GEOMETRY_LANES_AVX2_H
#define ORIEL_GEOMETRY_LANES_AVX2_H

#include <immintrin.h>
#include <oriel/base.h>

#define LANES_NAME avx2
#define LANES_SPREAD(v, k) _mm256_permute_ps(v, (k) * 0x55)

typedef __m256 lanes;
constexpr int LANE_COUNT = 8;

#include "geometry/lanes/planes.h"

static inline lanes lanes_load(const float *from) {
    return _mm256_loadu_ps(from);
}

static inline lanes lanes_splat(float value) {
    return _mm256_set1_ps(value);
}

static inline lanes lanes_add(lanes a, lanes b) {
    return _mm256_add_ps(a, b);
}

static inline lanes lanes_subtract(lanes a, lanes b) {
    return _mm256_sub_ps(a, b);
}

static inline lanes lanes_multiply(lanes a, lanes b) {
    return _mm256_mul_ps(a, b);
}

static inline lanes lanes_divide(lanes a, lanes b) {
    return _mm256_div_ps(a, b);
}

static inline lanes lanes_max(lanes a, lanes b) {
    return _mm256_max_ps(a, b);
}

static inline lanes lanes_fma(lanes a, lanes b, lanes c) {
    return _mm256_fmadd_ps(a, b, c);
}

static inline lanes lanes_minus_abs(lanes a) {
    return _mm256_or_ps(a, _mm256_set1_ps(-0.0F));
}

static inline lanes lanes_repeat(const float *quad) {
    const __m128 half = _mm_loadu_ps(quad);
    return _mm256_set_m128(half, half);
}

static inline lanes lanes_if_positive(lanes test, lanes a) {
    return _mm256_and_ps(_mm256_cmp_ps(test, _mm256_setzero_ps(), _CMP_GT_OQ), a);
}

static inline uint32_t lanes_positive(lanes a) {
    return (uint32_t)_mm256_movemask_ps(_mm256_cmp_ps(a, _mm256_setzero_ps(), _CMP_GT_OQ));
}

static inline void lanes_fill(uint32_t *out, uint32_t word) {
    _mm256_storeu_si256((void *)out, _mm256_set1_epi32((int)word));
}

/* The numbers of the lanes that `mask` chooses, side by side. */
static inline __m256i lanes_chosen(uint32_t mask) {
    /* A hexadecimal digit for each chosen lane of a quad, lowest first. */
    static const uint16_t digits[16] = {0x0, 0x0,  0x1,  0x10,  0x2,  0x20,  0x21,  0x210,
                                        0x3, 0x30, 0x31, 0x310, 0x32, 0x320, 0x321, 0x3210};
    const uint32_t low = mask & 15;
    const uint32_t all = digits[low] | (digits[mask >> 4 & 15] + 0x4444U)
                                           << 4 * _mm_popcnt_u32(low);
    const __m256i shifts = _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28);
    return _mm256_srlv_epi32(_mm256_set1_epi32((int)all), shifts);
}

static inline uint32_t lanes_store_chosen(uint32_t *out, __m256i words, uint32_t mask) {
    _mm256_storeu_si256((void *)out, _mm256_permutevar8x32_epi32(words, lanes_chosen(mask)));
    return (uint32_t)_mm_popcnt_u32((uint8_t)mask);
}

static inline uint32_t lanes_pack(uint32_t *out, const uint32_t *words, uint32_t mask) {
    return lanes_store_chosen(out, _mm256_loadu_si256((const void *)words), mask);
}

static inline uint32_t lanes_pack_numbers(uint32_t *out, uint32_t first, uint32_t mask) {
    const __m256i numbers = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    return lanes_store_chosen(out, _mm256_add_epi32(numbers, _mm256_set1_epi32((int)first)), mask);
}

static inline uint32_t lanes_pack_columns(oriel_plane *out, lanes x, lanes y, lanes z, lanes w,
                                          uint32_t mask) {
    __m128 rows[4] = {_mm256_castps256_ps128(x), _mm256_castps256_ps128(y),
                      _mm256_castps256_ps128(z), _mm256_castps256_ps128(w)};
    _MM_TRANSPOSE4_PS(rows[0], rows[1], rows[2], rows[3]);
    return lanes_pack_rows(out, rows, mask);
}

#endif
