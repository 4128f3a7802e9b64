/* Packing planes where a vector holds one: store each, and step past the chosen ones. */
#ifndef ORIEL_GEOMETRY_LANES_PLANES_H
#define ORIEL_GEOMETRY_LANES_PLANES_H

#include <oriel/base.h>
#include <string.h>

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
