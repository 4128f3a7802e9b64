/* The reader of id Tech 4 .proc files. */
#include "formats/proc.h"
#include "fuzz/importer.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const oriel_source source = fuzz_source("a.proc", data, size);
    oriel_arena arena = {};
    oriel_diagnostics diagnostics = {.arena = &arena};
    oriel_model *model = oriel_model_create(&arena);
    fuzz_finish(oriel_proc_read(model, &source, &diagnostics), model, &diagnostics);
    oriel_arena_clear(&arena);
    fuzz_release(source);
    return 0;
}
