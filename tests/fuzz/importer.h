/* What the targets for importers share. */
#ifndef ORIEL_TESTS_FUZZ_IMPORTER_H
#define ORIEL_TESTS_FUZZ_IMPORTER_H

#include "formats/json/write.h"
#include "formats/mesh/glb.h"
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

/* In a block of its own, so that a read past the end is caught. */
static inline oriel_source fuzz_source(const char *path, const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    if (!text) {
        abort();
    }
    return (oriel_source){path, memcpy(text, data, size), size};
}

static inline void fuzz_release(oriel_source source) {
    free((char *)source.text);
}

/* A refusal has a reason, and what is accepted can be written. */
static inline void fuzz_finish(bool sound, const oriel_model *model,
                               oriel_diagnostics *diagnostics) {
    oriel_diagnostics_resolve(diagnostics);
    if (sound == (diagnostics->error_count > 0)) {
        abort();
    }
    if (sound) {
        oriel_json_write_level(model->arena, model, "a.glb",
                               oriel_glb_write(model->arena, model).nodes);
    }
}

#endif
