/* The readers of Quake maps. The input is a .prt file, a zero byte, and a .bsp file. */
#include "formats/quake/map.h"
#include "fuzz/importer.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const uint8_t *zero = memchr(data, 0, size);
    if (!zero) {
        return 0;
    }
    const oriel_source prt = fuzz_source("a.prt", data, (size_t)(zero - data));
    const oriel_source bsp = fuzz_source("a.bsp", zero + 1, size - prt.size - 1);
    oriel_arena arena = {};
    oriel_diagnostics diagnostics = {.arena = &arena};
    oriel_quake_map map = {oriel_model_create(&arena), &diagnostics, .scratch = &arena};
    fuzz_finish(oriel_quake_parse(&map, &bsp, &prt), map.model, &diagnostics);
    oriel_arena_clear(&arena);
    fuzz_release(prt);
    fuzz_release(bsp);
    return 0;
}
