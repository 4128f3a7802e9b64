/* Which instruction sets this build holds and this processor runs. */
#ifndef ORIEL_GEOMETRY_PROCESSOR_H
#define ORIEL_GEOMETRY_PROCESSOR_H

#include <oriel/query.h>

/* X(kernel, name) for each instruction set in this build. It matches geometry/meson.build. */
#ifdef ORIEL_BUILD_X86_64
#define ORIEL_BUILT_KERNELS(X)   \
    X(ORIEL_KERNEL_PLAIN, plain) \
    X(ORIEL_KERNEL_SSE2, sse2) X(ORIEL_KERNEL_AVX2, avx2) X(ORIEL_KERNEL_AVX512, avx512)
#elifdef ORIEL_BUILD_AARCH64
#define ORIEL_BUILT_KERNELS(X) X(ORIEL_KERNEL_PLAIN, plain) X(ORIEL_KERNEL_NEON, neon)
#else
#define ORIEL_BUILT_KERNELS(X) X(ORIEL_KERNEL_PLAIN, plain)
#endif

bool oriel_processor_runs(oriel_kernel kernel);
oriel_kernel oriel_processor_fastest();

#endif
