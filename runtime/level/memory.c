#include "level/memory.h"

#include <stdckdint.h>
#include <stdlib.h>
#include <string.h>

static void *default_allocate([[maybe_unused]] void *context, size_t size) {
    return malloc(size);
}

static void default_release([[maybe_unused]] void *context, void *memory) {
    free(memory);
}

oriel_allocator oriel_allocator_or_default(const oriel_allocator *allocator) {
    return allocator ? *allocator : (oriel_allocator){default_allocate, default_release, nullptr};
}

void *oriel_allocate(const oriel_allocator *allocator, size_t count, size_t size) {
    size_t bytes = 0;
    if (ckd_mul(&bytes, count, size)) {
        return nullptr;
    }
    void *memory = allocator->allocate(allocator->context, bytes ? bytes : 1);
    return memory ? memset(memory, 0, bytes) : nullptr;
}

void oriel_release(const oriel_allocator *allocator, void *memory) {
    if (memory) {
        allocator->release(allocator->context, memory);
    }
}

bool oriel_grow(const oriel_allocator *allocator, void *items, uint32_t *capacity, uint64_t needed,
                size_t size) {
    const uint64_t wanted = needed + needed / 2;
    void *grown = wanted <= UINT32_MAX ? oriel_allocate(allocator, (size_t)wanted, size) : nullptr;
    if (!grown) {
        return false;
    }
    void *old = nullptr;
    memcpy(&old, items, sizeof old);
    if (old) {
        memcpy(grown, old, *capacity * size);
    }
    oriel_release(allocator, old);
    memcpy(items, &grown, sizeof grown);
    *capacity = (uint32_t)wanted;
    return true;
}
