#include "toolbox/batch.h"

static oriel_batch_kernel *kernel_for(const oriel_frustum *frustum) {
#define BATCH(id, name) [id] = oriel_batch_##name,
    static oriel_batch_kernel *const kernels[ORIEL_KERNEL_COUNT] = {ORIEL_BUILT_KERNELS(BATCH)};
    return kernels[oriel_processor_runs(frustum->kernel) ? frustum->kernel
                                                         : oriel_processor_fastest()];
}

uint32_t oriel_frustum_keep_spheres(const oriel_frustum *frustum,
                                    const oriel_sphere_arrays *spheres, uint32_t first,
                                    uint32_t count, uint32_t *kept) {
    const float *const runs[] = {spheres->center[0], spheres->center[1], spheres->center[2],
                                 spheres->radius};
    return kernel_for(frustum)(frustum, runs, true, first, count, kept);
}

uint32_t oriel_frustum_keep_boxes(const oriel_frustum *frustum, const oriel_box_arrays *boxes,
                                  uint32_t first, uint32_t count, uint32_t *kept) {
    const float *const runs[] = {boxes->center[0],    boxes->center[1],    boxes->center[2],
                                 boxes->half_size[0], boxes->half_size[1], boxes->half_size[2]};
    return kernel_for(frustum)(frustum, runs, false, first, count, kept);
}
