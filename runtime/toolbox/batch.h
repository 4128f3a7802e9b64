/* The kernel behind the batch tests, once for each instruction set. */
#ifndef ORIEL_TOOLBOX_BATCH_H
#define ORIEL_TOOLBOX_BATCH_H

#include "geometry/processor.h"
#include "toolbox/overlap.h"

/* `runs` is three of centres, and then one of radii or three of half-sizes. */
typedef uint32_t oriel_batch_kernel(const oriel_frustum *frustum, const float *const *runs,
                                    bool spheres, uint32_t first, uint32_t count, uint32_t *kept);

#define ORIEL_DECLARE_BATCH(id, name) oriel_batch_kernel oriel_batch_##name;
ORIEL_BUILT_KERNELS(ORIEL_DECLARE_BATCH)

#endif
