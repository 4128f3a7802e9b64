/* The choice of the plane that splits a region. */
#ifndef ORIEL_PARTITION_SPLITTER_H
#define ORIEL_PARTITION_SPLITTER_H

#include "partition/job.h"

/* What of a blocker lies in a region. */
typedef struct oriel_fragment {
    oriel_polygon polygon;
    const oriel_mesh_blocker *blocker;
    uint32_t plane;
    float area;
} oriel_fragment;

/* A convex part of space that is yet to be split. */
typedef struct oriel_tree_region {
    oriel_arena arena;                    /* holds all of it */
    ORIEL_LIST(oriel_fragment) fragments; /* in order of their planes */
    oriel_halfspace *walls;               /* nearest first */
    uint32_t depth;                       /* and so the number of walls */
    double budget;                        /* of leaves */
} oriel_tree_region;

typedef struct oriel_splitter {
    oriel_halfspace plane;
    uint32_t index; /* in the job's planes; ORIEL_NONE if no blocker has it */
} oriel_splitter;

/* The region must hold a fragment. */
oriel_splitter oriel_choose_splitter(const oriel_job *job, oriel_tree_region *region);

#endif
