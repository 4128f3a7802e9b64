/* Cells and portals from bare triangles. It touches no file. */
#ifndef ORIEL_PARTITION_PARTITION_H
#define ORIEL_PARTITION_PARTITION_H

#include "model/model.h"

constexpr int ORIEL_DEFAULT_PIECE_TRIANGLES = 16;

/* A field left zero takes its default. */
typedef struct oriel_partition_options {
    double tolerance;         /* the widest gap that counts as shut; default: from the precision */
    uint32_t piece_triangles; /* the most in one piece; UINT32_MAX leaves every object whole */
    uint32_t threads;         /* default: one for each core */
    bool drop_portals;        /* keep none of the model's own */
} oriel_partition_options;

typedef struct oriel_partition_summary {
    double tolerance;
    uint32_t kept_portals;     /* they come first in the model's list */
    const uint32_t *blocking;  /* for each material, how many of its triangles block sight */
    oriel_model_cameras views; /* a sample of those that are likely, each looking level */
} oriel_partition_summary;

/* Replaces the model's cells and portals with ones made from the triangles of its objects, and cuts
 * those objects into pieces. Portals with a name are kept, as are all those of a model that has no
 * cells. The same model gives the same result on any number of threads. The summary lives in the
 * model's arena. `options` may be nullptr. */
oriel_partition_summary oriel_partition(oriel_model *model, const oriel_partition_options *options,
                                        oriel_diagnostics *diagnostics);

#endif
