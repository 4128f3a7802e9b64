#include "geometry/processor.h"

const char *oriel_kernel_name(oriel_kernel kernel) {
    static const char *const names[ORIEL_KERNEL_COUNT] = {"plain", "sse2", "neon", "avx2",
                                                          "avx512"};
    return kernel < ORIEL_KERNEL_COUNT ? names[kernel] : "unknown";
}

bool oriel_processor_runs(oriel_kernel kernel) {
#ifdef ORIEL_BUILD_X86_64
    __builtin_cpu_init();
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
                      __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
    /* VBMI2 is not used. It marks the processors on which wide vectors do not lower the clock. */
    const bool avx512 = avx2 && __builtin_cpu_supports("avx512dq") &&
                        __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
                        __builtin_cpu_supports("avx512vbmi2");
    return kernel == ORIEL_KERNEL_PLAIN || kernel == ORIEL_KERNEL_SSE2 ||
           (kernel == ORIEL_KERNEL_AVX2 && avx2) || (kernel == ORIEL_KERNEL_AVX512 && avx512);
#elifdef ORIEL_BUILD_AARCH64
    return kernel == ORIEL_KERNEL_PLAIN || kernel == ORIEL_KERNEL_NEON;
#else
    return kernel == ORIEL_KERNEL_PLAIN;
#endif
}

oriel_kernel oriel_processor_fastest() {
    oriel_kernel kernel = ORIEL_KERNEL_COUNT - 1;
    while (!oriel_processor_runs(kernel)) {
        kernel--;
    }
    return kernel;
}
