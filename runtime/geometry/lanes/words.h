/* What every four-lane instruction set does alike: words are packed by storing each, and stepping
 * past the chosen ones. */
#ifndef ORIEL_GEOMETRY_LANES_WORDS_H
#define ORIEL_GEOMETRY_LANES_WORDS_H

#include <stdint.h>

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

#endif
