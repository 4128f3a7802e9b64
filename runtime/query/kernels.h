/* The steps that are compiled once for each instruction set. */
#ifndef ORIEL_QUERY_KERNELS_H
#define ORIEL_QUERY_KERNELS_H

#include "query/state.h"

/* Follows the pass's first beams through portals until none is left, and lists their cells. */
typedef void oriel_walk_kernel(oriel_query *query, oriel_pass *pass);

/* Appends the objects in some of a pass's beams that their cells have not yet given this view. */
typedef void oriel_gather_kernel(oriel_query *query, const oriel_pass *pass, oriel_span beams);

/* Whether a beam reaches a piece of a portal or gate, as the walk judges it. */
typedef bool oriel_reach_kernel(const oriel_query *query, const oriel_pass *pass,
                                const oriel_beam *beam, const oriel_file_edges *piece);

/* Appends an object that is on some of the wanted `layers`, unless this view has it already. */
static inline uint32_t *oriel_list_once(uint32_t *out, uint32_t object, uint32_t layers,
                                        uint32_t *marks, uint32_t frame) {
    const uint32_t mark = marks[object];
    *out = object;
    marks[object] = layers ? frame : mark;
    return out + ((mark != frame) & (layers != 0));
}

typedef struct oriel_kernels {
    oriel_walk_kernel *walk;
    oriel_gather_kernel *gather;
    oriel_gather_kernel *gather_movers;
    oriel_reach_kernel *reaches;
} oriel_kernels;

#define ORIEL_DECLARE_KERNELS(name)                 \
    oriel_walk_kernel oriel_walk_##name;            \
    oriel_gather_kernel oriel_gather_##name;        \
    oriel_gather_kernel oriel_gather_movers_##name; \
    oriel_reach_kernel oriel_reaches_##name

ORIEL_DECLARE_KERNELS(plain);
ORIEL_DECLARE_KERNELS(sse2);
ORIEL_DECLARE_KERNELS(neon);
ORIEL_DECLARE_KERNELS(avx2);
ORIEL_DECLARE_KERNELS(avx512);

#endif
