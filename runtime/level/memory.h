/* Memory from the caller's allocator. */
#ifndef ORIEL_LEVEL_MEMORY_H
#define ORIEL_LEVEL_MEMORY_H

#include <oriel/base.h>

/* A copy of `allocator`, or malloc and free if it is nullptr. */
oriel_allocator oriel_allocator_or_default(const oriel_allocator *allocator);

/* Zeroed memory for `count` items, which may be none. nullptr on failure. */
void *oriel_allocate(const oriel_allocator *allocator, size_t count, size_t size);

/* Accepts nullptr. */
void oriel_release(const oriel_allocator *allocator, void *memory);

/* A growable array. All zero is empty. */
#define ORIEL_ARRAY(type)  \
    struct {               \
        type *items;       \
        uint32_t count;    \
        uint32_t capacity; \
    }

/* Makes room for `more` items past the count. False on failure, which changes nothing. */
#define ORIEL_RESERVE(allocator, array, more)                                                   \
    ((array).capacity - (array).count >= (more) ||                                              \
     oriel_grow(allocator, &(array).items, &(array).capacity, (uint64_t)(array).count + (more), \
                sizeof *(array).items))

/* Makes room for `total` items in all. */
#define ORIEL_RESERVE_ALL(allocator, array, total) \
    ((array).capacity >= (total) ||                \
     oriel_grow(allocator, &(array).items, &(array).capacity, total, sizeof *(array).items))

/* `items` is the address of the array's pointer. What is new is zeroed. */
bool oriel_grow(const oriel_allocator *allocator, void *items, uint32_t *capacity, uint64_t needed,
                size_t size);

#endif
