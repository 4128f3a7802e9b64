/* What every four-lane instruction set does alike: words and planes are packed by storing each, and
 * stepping past the chosen ones. */
#ifndef ORIEL_GEOMETRY_LANES_FOUR_H
#define ORIEL_GEOMETRY_LANES_FOUR_H

#include <oriel/base.h>
#include <string.h>

#define lanes_repeat lanes_load

static inline void lanes_fill(uint32_t *out, uint32_t word) {
    for (uint32_t i = 0; i < 4; i++) {
        out[i] = word;
    }
}

static inline uint32_t lanes_pack(uint32_t *out, const uint32_t *words, uint32_t mask) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < 4; i++) {
        out[count] = words[i];
        count += mask >> i & 1;
    }
    return count;
}

static inline uint32_t lanes_pack_numbers(uint32_t *out, uint32_t first, uint32_t mask) {
    const uint32_t words[4] = {first, first + 1, first + 2, first + 3};
    return lanes_pack(out, words, mask);
}

static inline uint32_t lanes_pack_planes(oriel_plane *out, const oriel_plane *planes,
                                         uint32_t mask) {
    *out = *planes;
    return mask & 1;
}

/* From four planes' worth of floats, with one bit for each. */
static inline uint32_t lanes_pack_rows(oriel_plane *out, const void *rows, uint32_t mask) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < 4; i++) {
        memcpy(out + count, (const char *)rows + i * sizeof *out, sizeof *out);
        count += mask >> i & 1;
    }
    return count;
}

#endif
