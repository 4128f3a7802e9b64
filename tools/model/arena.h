/* Memory for tools: allocate freely, release all at once. An arena serves one thread. */
#ifndef ORIEL_MODEL_ARENA_H
#define ORIEL_MODEL_ARENA_H

#include <oriel/base.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

/* Where control goes when memory runs out. A scratch arena shares its parent's, and so its
 * allocator too. It must last until the arenas are cleared. */
typedef struct oriel_recovery {
    jmp_buf jump;
    const oriel_allocator *allocator; /* nullptr for the C library's */
} oriel_recovery;

/* All zero is an empty arena. No allocation returns nullptr: when memory runs out, control goes to
 * `on_failure`, or with none the program says so and exits with 1. */
typedef struct oriel_arena {
    struct oriel_arena_block *blocks;
    char *next;
    char *end;
    oriel_recovery *on_failure;
} oriel_arena;

/* Does what the arena does when memory runs out. */
[[noreturn]] void oriel_arena_fail(const oriel_arena *arena);

/* Releases everything, and leaves the arena ready for use. */
void oriel_arena_clear(oriel_arena *arena);

/* Zeroed memory for `count` items, aligned for any type. */
void *oriel_arena_allocate(oriel_arena *arena, size_t count, size_t size);
#define ORIEL_NEW(arena, type, count) ((type *)oriel_arena_allocate(arena, count, sizeof(type)))

void *oriel_arena_copy(oriel_arena *arena, const void *items, size_t count, size_t size);
char *oriel_arena_string(oriel_arena *arena, const char *text); /* nullptr stays nullptr */
[[gnu::format(printf, 2, 3)]]
char *oriel_arena_format(oriel_arena *arena, const char *format, ...);
[[gnu::format(printf, 2, 0)]]
char *oriel_arena_format_list(oriel_arena *arena, const char *format, va_list arguments);

/* A growable list in an arena. All zero is empty. */
#define ORIEL_LIST(type)   \
    struct {               \
        type *items;       \
        uint32_t count;    \
        uint32_t capacity; \
    }

/* Makes room for `more` items past the count. The room is not zeroed, and the items may move:
 * their old address is then no longer good. */
#define ORIEL_LIST_RESERVE(arena, list, more)                                 \
    ((list).capacity - (list).count >= (more)                                 \
         ? (void)0                                                            \
         : (void)((list).items =                                              \
                      oriel_arena_grow(arena, (list).items, &(list).capacity, \
                                       (uint64_t)(list).count + (more), sizeof *(list).items)))

/* Appends an item and yields its address, for the caller to assign. */
#define ORIEL_PUSH(arena, list) (ORIEL_LIST_RESERVE(arena, list, 1), &(list).items[(list).count++])

void *oriel_arena_grow(oriel_arena *arena, void *items, uint32_t *capacity, uint64_t needed,
                       size_t size);

typedef ORIEL_LIST(uint32_t) oriel_indices;

/* Appends to a text, and leaves a zero byte past its count. */
typedef ORIEL_LIST(char) oriel_text;
[[gnu::format(printf, 3, 4)]]
void oriel_text_add(oriel_arena *arena, oriel_text *text, const char *format, ...);

#endif
