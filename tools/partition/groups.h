/* Joining groups of leaves. */
#ifndef ORIEL_PARTITION_GROUPS_H
#define ORIEL_PARTITION_GROUPS_H

#include "partition/job.h"

/* The group that `group` is now a part of. */
uint32_t oriel_leader(const oriel_job *job, uint32_t group);

/* The lower number leads, so the exterior always does. */
void oriel_join_groups(const oriel_job *job, uint32_t a, uint32_t b);

/* Makes each leader and its followers one group, and numbers them afresh. */
void oriel_regroup(oriel_job *job);

/* Works the groups and their gaps out anew, after leaves have changed group. */
void oriel_survey_groups(oriel_job *job);

/* All that is open between two groups. */
typedef struct oriel_border {
    uint32_t groups[2];
    uint32_t portals; /* about as many as it would take */
    bool door;        /* so the two must stay apart */
    double area;
} oriel_border;

typedef ORIEL_LIST(oriel_border) oriel_borders;

oriel_borders oriel_find_borders(oriel_arena *arena, const oriel_job *job);

static inline uint32_t oriel_contact_group(const oriel_job *job, const oriel_contact *contact,
                                           int side) {
    return job->node_groups[contact->leaves[side]];
}

#endif
