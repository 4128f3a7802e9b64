/* Flat arrays of spheres or boxes against a frustum. Compiled once for each instruction set. */
#include "geometry/boxes.h"
#include "toolbox/batch.h"

#include <string.h>

/* So many vectors are tested before any is packed, which lets more of the tests overlap. */
constexpr int BLOCK = 64;

typedef struct frustum_lanes {
    lanes origin[3];
    oriel_plane_lanes planes[6];
} frustum_lanes;

/* A bit for each of the LANE_COUNT shapes from `first` that is not outside. */
ORIEL_KERNEL_INLINE uint32_t test(const frustum_lanes *frustum, uint32_t plane_count,
                                  const float *const *runs, bool spheres, size_t first) {
    oriel_box_lanes shapes;
    for (int axis = 0; axis < 3; axis++) {
        shapes.center[axis] = lanes_subtract(lanes_load(runs[axis] + first), frustum->origin[axis]);
        shapes.half[axis] = spheres ? lanes_splat(0) : lanes_load(runs[3 + axis] + first);
    }
    lanes gaps[6];
    for (uint32_t i = 0; i < plane_count; i++) {
        const oriel_plane_lanes *plane = frustum->planes + i;
        gaps[i] = spheres ? lanes_dot(plane->normal, shapes.center, plane->offset)
                          : oriel_boxes_gap(&shapes, plane);
        gaps[i] = i ? lanes_max(gaps[i - 1], gaps[i]) : gaps[i];
    }
    const lanes gap = gaps[plane_count - 1];
    return ~lanes_positive(spheres ? lanes_subtract(gap, lanes_load(runs[3] + first)) : gap);
}

ORIEL_KERNEL_INLINE uint32_t keep(const frustum_lanes *frustum, uint32_t plane_count,
                                  const float *const *arrays, bool spheres, uint32_t first,
                                  uint32_t count, uint32_t *kept) {
    const uint32_t run_count = spheres ? 4 : ORIEL_TABLE_RUNS;
    const float *runs[ORIEL_TABLE_RUNS];
    memcpy(runs, arrays, run_count * sizeof *runs);
    uint32_t total = 0;
    while (count >= LANE_COUNT) {
        const uint32_t vectors = count / LANE_COUNT < BLOCK ? count / LANE_COUNT : BLOCK;
        uint32_t masks[BLOCK];
        for (size_t i = 0; i < vectors; i++) {
            masks[i] = test(frustum, plane_count, runs, spheres, first + i * LANE_COUNT);
        }
        for (uint32_t i = 0; i < vectors; i++, count -= LANE_COUNT, first += LANE_COUNT) {
            total += lanes_pack_numbers(kept + total, first, masks[i]);
        }
    }
    if (!count) {
        return total;
    }

    /* The caller's arrays end here, so the last few shapes go through room of our own. */
    float last[ORIEL_TABLE_RUNS][LANE_COUNT] = {};
    for (uint32_t run = 0; run < run_count; run++) {
        runs[run] = memcpy(last[run], runs[run] + first, count * sizeof **last);
    }
    uint32_t numbers[LANE_COUNT];
    count = lanes_pack_numbers(numbers, first,
                               test(frustum, plane_count, runs, spheres, 0) &
                                   (uint32_t)oriel_low_bits(count));
    memcpy(kept + total, numbers, count * sizeof *kept);
    return total + count;
}

uint32_t ORIEL_VARIANT(oriel_batch)(const oriel_frustum *frustum, const float *const *runs,
                                    bool spheres, uint32_t first, uint32_t count, uint32_t *kept) {
    frustum_lanes wide;
    for (int i = 0; i < 6; i++) {
        wide.origin[i / 2] = lanes_splat(frustum->origin[i / 2]);
        wide.planes[i] = oriel_plane_to_lanes(frustum->planes + i);
    }
    /* Constant arguments give each case its own straight loop. */
    if (oriel_frustum_planes(frustum) == 4) {
        return spheres ? keep(&wide, 4, runs, true, first, count, kept)
                       : keep(&wide, 4, runs, false, first, count, kept);
    }
    return spheres ? keep(&wide, 6, runs, true, first, count, kept)
                   : keep(&wide, 6, runs, false, first, count, kept);
}
