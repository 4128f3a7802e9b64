#include "model/arena.h"

#include <stdarg.h>
#include <stdckdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

constexpr int FIRST_BLOCK_BYTES = 1 << 14;
constexpr int LARGEST_SHARED_BLOCK_BYTES = 1 << 20;

/* An allocation of this size shares its block with no other. */
constexpr int OWN_BLOCK_BYTES = 1 << 17;

constexpr int FIRST_LIST_CAPACITY = 4;

typedef struct oriel_arena_block {
    struct oriel_arena_block *older;
    size_t shared_bytes; /* the size of the newest shared block, as of this one */
    alignas(max_align_t) char bytes[];
} block;

[[noreturn]] void oriel_arena_fail(const oriel_arena *arena) {
    if (arena->on_failure) {
        longjmp(arena->on_failure->jump, 1);
    }
    (void)fputs("oriel: error: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

/* Never zero, so that every allocation has an address of its own. */
static size_t padded_size(const oriel_arena *arena, size_t count, size_t size) {
    size_t bytes = 0;
    if (ckd_mul(&bytes, count, size) || bytes > SIZE_MAX / 4) {
        oriel_arena_fail(arena);
    }
    const size_t alignment = alignof(max_align_t);
    return bytes ? (bytes + alignment - 1) & ~(alignment - 1) : alignment;
}

static const oriel_allocator *allocator_of(const oriel_arena *arena) {
    return arena->on_failure ? arena->on_failure->allocator : nullptr;
}

static block *new_block(const oriel_arena *arena, size_t bytes) {
    const oriel_allocator *allocator = allocator_of(arena);
    return allocator ? allocator->allocate(allocator->context, sizeof(block) + bytes)
                     : malloc(sizeof(block) + bytes);
}

static char *adopt(oriel_arena *arena, block *fresh) {
    if (!fresh) {
        oriel_arena_fail(arena);
    }
    fresh->older = arena->blocks;
    fresh->shared_bytes = arena->blocks ? arena->blocks->shared_bytes : 0;
    arena->blocks = fresh;
    return fresh->bytes;
}

static void add_shared_block(oriel_arena *arena, size_t needed) {
    const size_t last = arena->blocks ? arena->blocks->shared_bytes : 0;
    size_t bytes = FIRST_BLOCK_BYTES;
    while (bytes < LARGEST_SHARED_BLOCK_BYTES && (bytes <= last || bytes < needed)) {
        bytes *= 2;
    }
    arena->next = adopt(arena, new_block(arena, bytes));
    arena->end = arena->next + bytes;
    arena->blocks->shared_bytes = bytes;
}

static void *take(oriel_arena *arena, size_t bytes) {
    if (bytes >= OWN_BLOCK_BYTES) {
        return adopt(arena, new_block(arena, bytes));
    }
    if (!arena->next || (size_t)(arena->end - arena->next) < bytes) {
        add_shared_block(arena, bytes);
    }
    char *memory = arena->next;
    arena->next += bytes;
    return memory;
}

void oriel_arena_clear(oriel_arena *arena) {
    const oriel_allocator *allocator = allocator_of(arena);
    while (arena->blocks) {
        block *older = arena->blocks->older;
        if (allocator) {
            allocator->release(allocator->context, arena->blocks);
        } else {
            free(arena->blocks);
        }
        arena->blocks = older;
    }
    arena->next = nullptr;
    arena->end = nullptr;
}

void *oriel_arena_allocate(oriel_arena *arena, size_t count, size_t size) {
    const size_t bytes = padded_size(arena, count, size);
    if (bytes >= OWN_BLOCK_BYTES && !allocator_of(arena)) {
        return adopt(arena, calloc(1, sizeof(block) + bytes));
    }
    return memset(take(arena, bytes), 0, bytes);
}

void *oriel_arena_copy(oriel_arena *arena, const void *items, size_t count, size_t size) {
    void *copy = take(arena, padded_size(arena, count, size));
    return count ? memcpy(copy, items, count * size) : copy;
}

char *oriel_arena_string(oriel_arena *arena, const char *text) {
    return text ? oriel_arena_copy(arena, text, strlen(text) + 1, 1) : nullptr;
}

char *oriel_arena_format_list(oriel_arena *arena, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(nullptr, 0, format, again);
    va_end(again);
    if (length < 0) {
        oriel_arena_fail(arena);
    }
    char *text = ORIEL_NEW(arena, char, (size_t)length + 1);
    (void)vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

char *oriel_arena_format(oriel_arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = oriel_arena_format_list(arena, format, arguments);
    va_end(arguments);
    return text;
}

void oriel_text_add(oriel_arena *arena, oriel_text *text, const char *format, ...) {
    for (uint32_t needed = 1;;) {
        ORIEL_LIST_RESERVE(arena, *text, needed);
        const uint32_t room = text->capacity - text->count;
        va_list arguments;
        va_start(arguments, format);
        const int length = vsnprintf(text->items + text->count, room, format, arguments);
        va_end(arguments);
        if (length < 0) {
            oriel_arena_fail(arena);
        }
        if ((uint32_t)length < room) {
            text->count += (uint32_t)length;
            return;
        }
        needed = (uint32_t)length + 1;
    }
}

/* nullptr unless `items` is the start of one of this arena's blocks. */
static void *resize_own_block(oriel_arena *arena, const void *items, size_t bytes) {
    for (block **link = &arena->blocks; *link; link = &(*link)->older) {
        if ((*link)->bytes == items) {
            block *resized = realloc(*link, sizeof(block) + bytes);
            if (!resized) {
                oriel_arena_fail(arena);
            }
            *link = resized;
            return resized->bytes;
        }
    }
    return nullptr;
}

void *oriel_arena_grow(oriel_arena *arena, void *items, uint32_t *capacity, uint64_t needed,
                       size_t size) {
    if (needed > UINT32_MAX) {
        oriel_arena_fail(arena);
    }
    uint64_t wanted = *capacity ? 2 * (uint64_t)*capacity : FIRST_LIST_CAPACITY;
    wanted = wanted < needed ? needed : wanted;
    wanted = wanted > UINT32_MAX ? UINT32_MAX : wanted;

    const size_t old_bytes = *capacity * size;
    const size_t bytes = padded_size(arena, (size_t)wanted, size);
    const bool resizable = old_bytes >= OWN_BLOCK_BYTES && !allocator_of(arena);
    void *grown = resizable ? resize_own_block(arena, items, bytes) : nullptr;
    if (!grown) {
        grown = take(arena, bytes);
        if (old_bytes) {
            memcpy(grown, items, old_bytes);
        }
    }
    *capacity = (uint32_t)wanted;
    return grown;
}
