/* What every libFuzzer target shares. */
#ifndef ORIEL_TESTS_FUZZ_H
#define ORIEL_TESTS_FUZZ_H

#include <stddef.h>
#include <stdint.h>

/* Each target defines this, and returns 0. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
