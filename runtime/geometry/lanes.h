/* The vector operations that every kernel is written in. ORIEL_LANES names the header that supplies
 * them for one instruction set, and a file that includes this is compiled once for each.
 *
 * A `lanes` value holds LANE_COUNT floats: one or more quads of four. Bit i of a mask is lane i.
 * No pointer needs more than 4-byte alignment.
 *
 *   lanes_load(p)            LANE_COUNT floats
 *   lanes_load_short(p)      LANE_SHORT floats, which touch fewer cache lines; the rest are noise
 *   lanes_splat(x)           x in every lane
 *   lanes_repeat(p)          the four floats at p, in every quad
 *   LANES_SPREAD(v, k)       each quad filled with its own lane k, a constant
 *   lanes_add, lanes_subtract, lanes_multiply, lanes_divide, lanes_max
 *   lanes_minus_abs(v)       -|v|
 *   lanes_fma(a, b, c)       a * b + c, fused or not
 *   lanes_if_positive(v, a)  a where v is above zero, and otherwise zero
 *   lanes_positive(v)        the mask of lanes above zero; NaN is not
 *   lanes_fill(out, word)    LANE_COUNT copies of a word
 *
 * These write the chosen items side by side and return how many there are. They may overwrite a
 * whole vector's room, or four planes', past them.
 *
 *   lanes_pack(out, words, mask)
 *   lanes_pack_numbers(out, first, mask)         from first, first + 1, ...
 *   lanes_pack_planes(out, planes, mask)         a plane's four bits are all set or all clear; it
 *                                                may read one plane past the vector
 *   lanes_pack_columns(out, x, y, z, w, mask)    plane i is lane i of x, y, z and w, for i < 4
 */
#ifndef ORIEL_GEOMETRY_LANES_H
#define ORIEL_GEOMETRY_LANES_H

#include <oriel/base.h>

#define ORIEL_KERNEL_INLINE [[gnu::always_inline]] static inline

/* For a loop that wants all the registers, or a rare step that should take none from its caller. */
#define ORIEL_KERNEL_ASIDE [[gnu::noinline]] static

#include ORIEL_LANES

constexpr int LANE_QUADS = LANE_COUNT / 4;
constexpr int LANE_SHORT = LANE_COUNT < 8 ? LANE_COUNT : 8;

ORIEL_KERNEL_INLINE lanes lanes_load_short(const float *from) {
#ifdef LANES_LOAD_EIGHT
    return LANES_LOAD_EIGHT(from);
#else
    return lanes_load(from);
#endif
}

/* The name of this instruction set's copy of an external function. */
#define ORIEL_VARIANT(name) ORIEL_VARIANT_JOIN(name, LANES_NAME)
#define ORIEL_VARIANT_JOIN(name, suffix) ORIEL_VARIANT_PASTE(name, suffix)
#define ORIEL_VARIANT_PASTE(name, suffix) name##_##suffix

/* The lowest `count` bits, for a count up to 63. */
static inline uint64_t oriel_low_bits(uint32_t count) {
    return ((uint64_t)1 << count) - 1;
}

/* The number of the lowest set bit, or 31 if there is none. */
static inline uint32_t oriel_lowest_bit(uint32_t bits) {
    return (uint32_t)__builtin_ctz(bits | 1U << 31);
}

static inline uint32_t oriel_bit_count(uint32_t bits) {
    return (uint32_t)__builtin_popcount(bits);
}

ORIEL_KERNEL_INLINE lanes lanes_dot(const lanes a[3], const lanes b[3], lanes sum) {
    return lanes_fma(a[2], b[2], lanes_fma(a[1], b[1], lanes_fma(a[0], b[0], sum)));
}

#endif
