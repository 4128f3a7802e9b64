/* Sampled rays through the leaves. They guide the merging, and need not be exact. */
#ifndef ORIEL_PARTITION_TRACE_H
#define ORIEL_PARTITION_TRACE_H

#include "partition/job.h"

/* The end of a stretch of the ray that is yet to be followed. */
typedef struct oriel_trace_turn {
    uint32_t node;
    double end;
} oriel_trace_turn;

typedef struct oriel_leaf_trace {
    uint32_t leaf;
    double distance; /* at which the ray entered it */
    bool blocked;    /* by a triangle, as it did so */
    bool backed;     /* by the back of one */

    const oriel_job *job;
    oriel_point start;
    oriel_point direction;
    double end; /* at which it leaves the leaf */
    uint32_t turn_count;
    oriel_trace_turn turns[ORIEL_BOUNDING_NODES + ORIEL_DEEPEST_NODE];
} oriel_leaf_trace;

uint32_t oriel_leaf_at(const oriel_job *job, oriel_point point);

void oriel_trace_begin(oriel_leaf_trace *trace, const oriel_job *job, oriel_point start,
                       oriel_point direction);

/* Goes on to the next leaf, through whatever is in the way. False if the ray has left the bounds.
 */
bool oriel_trace_next(oriel_leaf_trace *trace);

/* The first triangle that a ray meets. */
typedef struct oriel_sounding {
    double distance; /* infinite if there is none */
    bool backed;
    uint32_t leaves; /* that it crossed */
} oriel_sounding;

oriel_sounding oriel_sound(const oriel_job *job, oriel_point start, oriel_point direction);

#endif
