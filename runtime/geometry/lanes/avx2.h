/* Eight lanes of AVX2, with FMA. See geometry/lanes.h. */
#ifndef ORIEL_GEOMETRY_LANES_AVX2_H
#define ORIEL_GEOMETRY_LANES_AVX2_H

#include <immintrin.h>
#include <oriel/base.h>

#define LANES_NAME avx2
#define LANES_SPREAD(v, k) _mm256_permute_ps(v, (k) * 0x55)

typedef __m256 lanes;
constexpr int LANE_COUNT = 8;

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

/* For each mask, a byte with the number of each lane that it chooses, lowest first. A mask's entry
 * is that of its upper bits, moved up a place and given a zero byte if its lowest bit is set. */
#define CHOSEN_STEP(bit, upper) (((upper) + 0x0101'0101'0101'0101U) << 8 * (bit))
#define CHOSEN_FOUR(m, upper)                      \
    CHOSEN_STEP((m) & 1, CHOSEN_STEP((m) >> 1 & 1, \
                                     CHOSEN_STEP((m) >> 2 & 1, CHOSEN_STEP((m) >> 3 & 1, upper))))
#define CHOSEN_1(m) CHOSEN_FOUR(m, CHOSEN_FOUR((m) >> 4, 0))
#define CHOSEN_4(m) CHOSEN_1(m), CHOSEN_1((m) + 1), CHOSEN_1((m) + 2), CHOSEN_1((m) + 3)
#define CHOSEN_16(m) CHOSEN_4(m), CHOSEN_4((m) + 4), CHOSEN_4((m) + 8), CHOSEN_4((m) + 12)
#define CHOSEN_64(m) CHOSEN_16(m), CHOSEN_16((m) + 16), CHOSEN_16((m) + 32), CHOSEN_16((m) + 48)

/* The numbers of the lanes that `mask` chooses, side by side. */
static inline __m256i lanes_chosen(uint32_t mask) {
    static const uint64_t numbers[256] = {CHOSEN_64(0), CHOSEN_64(64), CHOSEN_64(128),
                                          CHOSEN_64(192)};
    return _mm256_cvtepu8_epi32(_mm_loadu_si64(numbers + (uint8_t)mask));
}

static inline uint32_t lanes_pack(uint32_t *out, const uint32_t *words, uint32_t mask) {
    const __m256i all = _mm256_loadu_si256((const void *)words);
    _mm256_storeu_si256((void *)out, _mm256_permutevar8x32_epi32(all, lanes_chosen(mask)));
    return (uint32_t)_mm_popcnt_u32((uint8_t)mask);
}

static inline uint32_t lanes_pack_numbers(uint32_t *out, uint32_t first, uint32_t mask) {
    _mm256_storeu_si256((void *)out,
                        _mm256_add_epi32(lanes_chosen(mask), _mm256_set1_epi32((int)first)));
    return (uint32_t)_mm_popcnt_u32((uint8_t)mask);
}

static inline uint32_t lanes_pack_planes(oriel_plane *out, const oriel_plane *planes,
                                         uint32_t mask) {
    _mm256_storeu_ps(out->normal, lanes_load(planes[~mask & 1].normal));
    return (uint32_t)_mm_popcnt_u32(mask & 0x11);
}

static inline uint32_t lanes_pack_columns(oriel_plane *out, lanes x, lanes y, lanes z, lanes w,
                                          uint32_t mask) {
    /* The first and third lanes that each mask chooses, then the second and fourth. */
    alignas(lanes) static const int32_t orders[16][8] = {
        {0, 0, 0, 0, 0, 0}, {0, 0, 0, 0, 0, 0}, {1, 0, 0, 0, 0, 0}, {0, 0, 0, 0, 1, 0},
        {2, 0, 0, 0, 0, 0}, {0, 0, 0, 0, 2, 0}, {1, 0, 0, 0, 2, 0}, {0, 2, 0, 0, 1, 0},
        {3, 0, 0, 0, 0, 0}, {0, 0, 0, 0, 3, 0}, {1, 0, 0, 0, 3, 0}, {0, 3, 0, 0, 1, 0},
        {2, 0, 0, 0, 3, 0}, {0, 3, 0, 0, 2, 0}, {1, 3, 0, 0, 2, 0}, {0, 2, 0, 0, 1, 3},
    };
    const __m256i order = _mm256_load_si256((const void *)orders[mask]);
    const lanes xy =
        _mm256_unpacklo_ps(_mm256_permutevar_ps(x, order), _mm256_permutevar_ps(y, order));
    const lanes zw =
        _mm256_unpacklo_ps(_mm256_permutevar_ps(z, order), _mm256_permutevar_ps(w, order));
    _mm256_storeu_ps(out[0].normal, _mm256_shuffle_ps(xy, zw, 0x44));
    _mm256_storeu_ps(out[2].normal, _mm256_shuffle_ps(xy, zw, 0xEE));
    return (uint32_t)_mm_popcnt_u32(mask);
}

#endif
