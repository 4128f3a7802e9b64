/* Four lanes in plain C, for any processor. See geometry/lanes.h. */
#ifndef ORIEL_GEOMETRY_LANES_PLAIN_H
#define ORIEL_GEOMETRY_LANES_PLAIN_H

#include <math.h>
#include <oriel/base.h>

#define LANES_NAME plain
#define LANES_SPREAD(v, k) lanes_splat((v).at[k])

typedef struct lanes {
    float at[4];
} lanes;
constexpr int LANE_COUNT = 4;

#include "geometry/lanes/four.h"

static inline lanes lanes_load(const float *from) {
    return (lanes){{from[0], from[1], from[2], from[3]}};
}

static inline lanes lanes_splat(float value) {
    return (lanes){{value, value, value, value}};
}

static inline lanes lanes_add(lanes a, lanes b) {
    return (lanes){{a.at[0] + b.at[0], a.at[1] + b.at[1], a.at[2] + b.at[2], a.at[3] + b.at[3]}};
}

static inline lanes lanes_subtract(lanes a, lanes b) {
    return (lanes){{a.at[0] - b.at[0], a.at[1] - b.at[1], a.at[2] - b.at[2], a.at[3] - b.at[3]}};
}

static inline lanes lanes_multiply(lanes a, lanes b) {
    return (lanes){{a.at[0] * b.at[0], a.at[1] * b.at[1], a.at[2] * b.at[2], a.at[3] * b.at[3]}};
}

static inline lanes lanes_divide(lanes a, lanes b) {
    return (lanes){{a.at[0] / b.at[0], a.at[1] / b.at[1], a.at[2] / b.at[2], a.at[3] / b.at[3]}};
}

static inline lanes lanes_max(lanes a, lanes b) {
    for (int i = 0; i < LANE_COUNT; i++) {
        a.at[i] = a.at[i] > b.at[i] ? a.at[i] : b.at[i];
    }
    return a;
}

static inline lanes lanes_fma(lanes a, lanes b, lanes c) {
    return lanes_add(lanes_multiply(a, b), c);
}

static inline lanes lanes_minus_abs(lanes a) {
    return (lanes){{-fabsf(a.at[0]), -fabsf(a.at[1]), -fabsf(a.at[2]), -fabsf(a.at[3])}};
}

static inline lanes lanes_if_positive(lanes test, lanes a) {
    for (int i = 0; i < LANE_COUNT; i++) {
        a.at[i] = test.at[i] > 0 ? a.at[i] : 0;
    }
    return a;
}

static inline uint32_t lanes_positive(lanes a) {
    uint32_t mask = 0;
    for (int i = 0; i < LANE_COUNT; i++) {
        mask |= (uint32_t)(a.at[i] > 0) << i;
    }
    return mask;
}

static inline uint32_t lanes_pack_columns(oriel_plane *out, lanes x, lanes y, lanes z, lanes w,
                                          uint32_t mask) {
    oriel_plane rows[4];
    for (int i = 0; i < 4; i++) {
        rows[i] = (oriel_plane){{x.at[i], y.at[i], z.at[i]}, w.at[i]};
    }
    return lanes_pack_rows(out, rows, mask);
}

#endif
