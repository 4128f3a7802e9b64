/* The JSON reader and the compiler. Form feeds cut the input into the files "a", "b" and so on, of
 * which the first is the level. No real file is read. */
#include "formats/file.h"
#include "formats/load.h"
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

static const uint8_t *input;
static size_t input_size;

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
    return NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input = data;
    input_size = size;
    oriel_loaded loaded;
    oriel_load(&loaded, "a", NULL);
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
