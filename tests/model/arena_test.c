#include "model/arena.h"
#include "support/suite.h"

#include <string.h>

START_TEST(memory_is_zeroed_aligned_and_apart) {
    oriel_arena arena = {};
    for (int round = 0; round < 2; round++) {
        for (size_t size = 0; size < 3000000; size = 2 * size + 1) {
            char *bytes = ORIEL_NEW(&arena, char, size);
            ck_assert_ptr_nonnull(bytes);
            ck_assert_uint_eq((uintptr_t)bytes % alignof(max_align_t), 0);
            ck_assert(!size || (!bytes[0] && !memcmp(bytes, bytes + 1, size - 1)));
            memset(bytes, 1, size);
        }
        oriel_arena_clear(&arena);
    }
}
END_TEST

START_TEST(lists_keep_their_items_as_they_grow) {
    constexpr int COUNT = 300'000;
    oriel_arena arena = {};
    oriel_indices up = {};
    oriel_indices down = {};
    const char *text = oriel_arena_format(&arena, "%s-%d", "door", 7);
    for (uint32_t i = 0; i < COUNT; i++) {
        *ORIEL_PUSH(&arena, up) = i;
        *ORIEL_PUSH(&arena, down) = COUNT - i;
    }
    uint32_t right = 0;
    for (uint32_t i = 0; i < COUNT; i++) {
        right += up.items[i] == i && down.items[i] == COUNT - i;
    }
    ck_assert_uint_eq(right, COUNT);
    ck_assert_str_eq(text, "door-7");
    oriel_arena_clear(&arena);
}
END_TEST

START_TEST(an_impossible_size_goes_to_the_handler) {
    oriel_recovery handler = {};
    oriel_arena arena = {.on_failure = &handler};
    if (!setjmp(handler.jump)) {
        oriel_arena_allocate(&arena, SIZE_MAX / 2 + 2, 2);
        ck_abort_msg("the size wrapped round");
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, memory_is_zeroed_aligned_and_apart);
    tcase_add_test(tests, lists_keep_their_items_as_they_grow);
    tcase_add_test(tests, an_impossible_size_goes_to_the_handler);
}
