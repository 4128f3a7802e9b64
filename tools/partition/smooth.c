/* Shortens borders: a leaf moves to the group that it is most open to. That draws a ragged border
 * toward the nearest narrow place, where it takes fewer portals. */
#include "partition/groups.h"

constexpr int MOST_PASSES = 6;

/* Scales squared. A leaf with more surface stays where the sight lines have put it. */
constexpr double LARGEST_SURFACE = 0.4;

/* The group that a leaf would do best in: a wall that it would lose counts against.
 * `areas` is all zero, before and after. */
static uint32_t best_group(const oriel_job *job, uint32_t leaf, double *areas) {
    const oriel_neighbour *first = job->neighbours + job->first_neighbours[leaf];
    const oriel_neighbour *end = job->neighbours + job->first_neighbours[leaf + 1];
    uint32_t best = job->node_groups[leaf];
    bool stays = false;
    double surface = 0;
    for (const oriel_neighbour *next = first; next < end; next++) {
        const oriel_contact *contact = &job->contacts.items[next->contact];
        stays |= contact->door != ORIEL_NONE;
        const uint32_t group = job->node_groups[next->leaf];
        const double walled = contact->area - contact->open_area;
        areas[group] += contact->open_area - (group == best ? 0 : walled);
        surface += contact->area;
    }
    stays |= surface > LARGEST_SURFACE * job->scale * job->scale ||
             surface > job->groups.items[best].surface / 2;
    /* Rounding must not move a leaf between two openings of one size. */
    double most = areas[best] * (1 + 0x1p-10);
    for (const oriel_neighbour *next = first; next < end; next++) {
        const uint32_t group = job->node_groups[next->leaf];
        if (areas[group] > most && !stays) {
            best = group;
            most = areas[group];
        }
        areas[group] = 0;
    }
    return best;
}

void oriel_smooth_groups(oriel_job *job) {
    double *areas = ORIEL_NEW(job->arena, double, job->groups.count);
    bool moved = true;
    for (int pass = 0; pass < MOST_PASSES && moved; pass++) {
        moved = false;
        for (uint32_t leaf = 0; !oriel_is_outside(job, leaf); leaf++) {
            if (job->node_groups[leaf] != ORIEL_NONE) {
                const uint32_t group = best_group(job, leaf, areas);
                moved |= group != job->node_groups[leaf];
                job->node_groups[leaf] = group;
            }
        }
    }
    oriel_survey_groups(job);
    for (uint32_t group = 0; group < job->groups.count; group++) {
        if (job->groups.items[group].surface == 0) {
            oriel_join_groups(job, group, ORIEL_EXTERIOR_GROUP);
        }
    }
    oriel_regroup(job);
}
