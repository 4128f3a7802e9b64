/* The JSON reader and the compiler. Form feeds cut the input into the files "a", "b" and so on, of
 * which the first is the level. No real file is read. */
#include "formats/file.h"
#include "formats/load.h"
#include "fuzz/fuzz.h"
#include "support/random.h"

#include <stdlib.h>
#include <string.h>

static const uint8_t *input;
static size_t input_size;

/* NOLINTBEGIN(misc-use-internal-linkage): the linker and libFuzzer call these. */
oriel_source *read_input(oriel_arena *arena, const char *path,
                         oriel_diagnostics *diagnostics) __asm__("__wrap_oriel_file_read");

oriel_source *read_input(oriel_arena *arena, const char *path, oriel_diagnostics *diagnostics) {
    const uint8_t *start = input;
    const uint8_t *end = input + input_size;
    for (char name[] = "a"; name[0] <= 'z'; name[0]++) {
        const uint8_t *feed = memchr(start, '\f', (size_t)(end - start));
        if (strcmp(path, name) == 0) {
            const size_t size = (size_t)((feed ? feed : end) - start);
            const oriel_source source = {oriel_arena_string(arena, path),
                                         memcpy(ORIEL_NEW(arena, char, size + 1), start, size),
                                         size};
            return oriel_arena_copy(arena, &source, 1, sizeof source);
        }
        start = feed ? feed + 1 : end;
    }
    oriel_report(diagnostics, (oriel_diagnostic){ORIEL_ERROR, .id = "cannot-read"}, "no such file");
    return nullptr;
}

const char *identify(oriel_arena *arena, const char *path) __asm__("__wrap_oriel_file_identify");

const char *identify(oriel_arena *arena, const char *path) {
    return oriel_arena_string(arena, path);
}

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);

static bool is_numeric(uint8_t byte) {
    return (byte >= '0' && byte <= '9') || byte == '.' || byte == '-';
}

/* Most changes to bytes break the syntax. Changing whole numbers gets through to the compiler. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    static const char *const numbers[] = {"0",   "1",   "-1",   "2",     "3",    "4",
                                          "8",   "0.5", "4.01", "1e-3",  "1e-7", "1e-30",
                                          "1e5", "1e9", "-1e9", "3.999", "4.2",  "8.000001"};
    random_source random = random_seed(seed);
    size_t start = random_below(&random, (uint32_t)size);
    while (start < size &&
           !(is_numeric(data[start]) && start > 0 && strchr("[, ", data[start - 1]))) {
        start++;
    }
    size_t end = start;
    while (end < size && (is_numeric(data[end]) || data[end] == 'e')) {
        end++;
    }
    const char *number = numbers[random_below(&random, sizeof numbers / sizeof *numbers)];
    const size_t length = strlen(number);
    if (start == size || size + length > capacity || random_chance(&random, 0.2)) {
        return LLVMFuzzerMutate(data, size, capacity);
    }
    memmove(data + start + length, data + end, size - end);
    for (size_t i = 0; i < length; i++) {
        data[start + i] = (uint8_t)number[i];
    }
    return start + length + size - end;
}
/* NOLINTEND(misc-use-internal-linkage) */

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input = data;
    input_size = size;
    oriel_loaded loaded;
    oriel_load(&loaded, "a", nullptr);
    oriel_diagnostics_resolve(&loaded.diagnostics);
    /* What the compiler writes, the runtime must accept. */
    for (uint32_t i = 0; loaded.model && i < loaded.diagnostics.list.count; i++) {
        if (strcmp(loaded.diagnostics.list.items[i].id, "bad-compiled-file") == 0) {
            abort();
        }
    }
    oriel_unload(&loaded);
    return 0;
}
