/* What the runtime may test once an object's box has passed. */
#ifndef ORIEL_COMPILER_REFINEMENTS_H
#define ORIEL_COMPILER_REFINEMENTS_H

#include "compiler/draft.h"
#include "compiler/tolerance.h"

constexpr int ORIEL_FINE_CORNERS = 4 * ORIEL_MOST_CORNER_RECORDS;

/* A mesh with fewer triangles stays whole. */
constexpr int ORIEL_LEAST_CLUSTERED = 2 * ORIEL_CLUSTER_TRIANGLES;

/* Points whose hull holds an object. */
typedef struct oriel_fine_bounds {
    uint32_t count;
    oriel_point corners[ORIEL_FINE_CORNERS];
} oriel_fine_bounds;

/* No corners if they would not be much tighter than the shape's box. */
oriel_fine_bounds oriel_find_fine_bounds(oriel_arena *scratch, const oriel_model *model,
                                         const oriel_shape *shape);

/* The sections that hold clusters, as they grow. */
typedef struct oriel_cluster_lists {
    ORIEL_LIST(oriel_file_cluster) clusters;
    ORIEL_LIST(float) boxes;
    oriel_indices triangles;
} oriel_cluster_lists;

/* Appends a mesh's clusters, the tree of their boxes, and their triangles. */
void oriel_make_clusters(const oriel_draft *draft, oriel_arena *scratch, const oriel_shape *mesh,
                         oriel_cluster_lists *lists);

#endif
