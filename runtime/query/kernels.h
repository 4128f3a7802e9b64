/* The steps that are compiled once for each instruction set. */
#ifndef ORIEL_QUERY_KERNELS_H
#define ORIEL_QUERY_KERNELS_H

#include "query/state.h"

/* Follows the pass's first beams through portals until none is left, and lists their cells. */
typedef void oriel_walk_kernel(oriel_query *query, oriel_pass *pass);

/* Appends the objects in some of a pass's beams that their cells have not yet given this view. */
typedef void oriel_gather_kernel(oriel_query *query, const oriel_pass *pass, oriel_span beams);

/* Whether a beam reaches a link, as the walk judges it. */
typedef bool oriel_reach_kernel(const oriel_query *query, const oriel_pass *pass,
                                const oriel_beam *beam, uint32_t link);

typedef struct oriel_kernels {
    oriel_walk_kernel *walk;
    oriel_gather_kernel *gather;
    oriel_reach_kernel *reaches;
} oriel_kernels;

#define ORIEL_DECLARE_KERNELS(name)          \
    oriel_walk_kernel oriel_walk_##name;     \
    oriel_gather_kernel oriel_gather_##name; \
    oriel_reach_kernel oriel_reaches_##name

ORIEL_DECLARE_KERNELS(plain);
ORIEL_DECLARE_KERNELS(sse2);
ORIEL_DECLARE_KERNELS(neon);
ORIEL_DECLARE_KERNELS(avx2);
ORIEL_DECLARE_KERNELS(avx512);

#endif
