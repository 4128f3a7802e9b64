/* The compiler: from a source model to the bytes of a compiled level. It touches no file. */
#ifndef ORIEL_COMPILER_COMPILER_H
#define ORIEL_COMPILER_COMPILER_H

#include "model/model.h"

typedef struct oriel_compile_options {
    const char *notes; /* stored for oriel_level_describe; may be nullptr */
    bool pvs;          /* also store the precomputed sets */
    uint32_t pvs_work; /* each source's share of portals to try; default 0: by the level's size */
} oriel_compile_options;

typedef struct oriel_compiled {
    const void *bytes; /* nullptr if the diagnostics hold an error, the reader's too */
    size_t size;
} oriel_compiled;

/* Reports every problem that it finds. The same model gives the same bytes, which live in `arena`.
 * `options` may be nullptr. */
oriel_compiled oriel_compile(oriel_arena *arena, const oriel_model *model,
                             const oriel_compile_options *options, oriel_diagnostics *diagnostics);

#endif
