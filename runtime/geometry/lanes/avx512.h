/* Sixteen lanes of AVX-512. See geometry/lanes.h. */
#ifndef ORIEL_GEOMETRY_LANES_AVX512_H
#define ORIEL_GEOMETRY_LANES_AVX512_H

#include <immintrin.h>
#include <oriel/base.h>

#define LANES_NAME avx512
#define LANES_LOAD_EIGHT(from) _mm512_zextps256_ps512(_mm256_loadu_ps(from))
#define LANES_SPREAD(v, k) _mm512_permute_ps(v, (k) * 0x55)

typedef __m512 lanes;
constexpr int LANE_COUNT = 16;

static inline lanes lanes_load(const float *from) {
    return _mm512_loadu_ps(from);
}

static inline lanes lanes_splat(float value) {
    return _mm512_set1_ps(value);
}

static inline lanes lanes_add(lanes a, lanes b) {
    return _mm512_add_ps(a, b);
}

static inline lanes lanes_subtract(lanes a, lanes b) {
    return _mm512_sub_ps(a, b);
}

static inline lanes lanes_multiply(lanes a, lanes b) {
    return _mm512_mul_ps(a, b);
}

static inline lanes lanes_divide(lanes a, lanes b) {
    return _mm512_div_ps(a, b);
}

static inline lanes lanes_max(lanes a, lanes b) {
    return _mm512_max_ps(a, b);
}

static inline lanes lanes_fma(lanes a, lanes b, lanes c) {
    return _mm512_fmadd_ps(a, b, c);
}

static inline lanes lanes_minus_abs(lanes a) {
    return _mm512_or_ps(a, _mm512_set1_ps(-0.0F));
}

static inline lanes lanes_repeat(const float *quad) {
    return _mm512_broadcast_f32x4(_mm_loadu_ps(quad));
}

static inline lanes lanes_if_positive(lanes test, lanes a) {
    return _mm512_maskz_mov_ps(_mm512_cmp_ps_mask(test, _mm512_setzero_ps(), _CMP_GT_OQ), a);
}

static inline uint32_t lanes_positive(lanes a) {
    return _mm512_cmp_ps_mask(a, _mm512_setzero_ps(), _CMP_GT_OQ);
}

static inline void lanes_fill(uint32_t *out, uint32_t word) {
    _mm512_storeu_si512(out, _mm512_set1_epi32((int)word));
}

/* Compressing in a register and storing it whole is far quicker than a compressing store. */
static inline uint32_t lanes_store_chosen(void *out, __m512i words, uint32_t mask) {
    _mm512_storeu_si512(out, _mm512_mask_compress_epi32(words, (__mmask16)mask, words));
    return (uint32_t)_mm_popcnt_u32((uint16_t)mask);
}

static inline uint32_t lanes_pack(uint32_t *out, const uint32_t *words, uint32_t mask) {
    return lanes_store_chosen(out, _mm512_loadu_si512(words), mask);
}

static inline uint32_t lanes_pack_numbers(uint32_t *out, uint32_t first, uint32_t mask) {
    const __m512i numbers = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    return lanes_store_chosen(out, _mm512_add_epi32(numbers, _mm512_set1_epi32((int)first)), mask);
}

static inline uint32_t lanes_pack_planes(oriel_plane *out, const oriel_plane *planes,
                                         uint32_t mask) {
    return lanes_store_chosen(out, _mm512_loadu_si512(planes), mask) / 4;
}

static inline uint32_t lanes_pack_columns(oriel_plane *out, lanes x, lanes y, lanes z, lanes w,
                                          uint32_t mask) {
    const __m512i order = _mm512_setr_epi32(0, 1, 16, 17, 2, 3, 18, 19, 4, 5, 20, 21, 6, 7, 22, 23);
    const __m512i pairs = _mm512_setr_epi32(0, 16, 1, 17, 2, 18, 3, 19, 0, 0, 0, 0, 0, 0, 0, 0);
    const lanes rows = _mm512_permutex2var_ps(_mm512_permutex2var_ps(x, pairs, y), order,
                                              _mm512_permutex2var_ps(z, pairs, w));
    return lanes_store_chosen(out, _mm512_castps_si512(rows), _pdep_u32(mask, 0x1111) * 15) / 4;
}

#endif
