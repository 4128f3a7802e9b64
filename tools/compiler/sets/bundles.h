/* What is known of the lines from one source to each way that they reach, and which of those ways
 * are still to be followed. */
#ifndef ORIEL_COMPILER_SETS_BUNDLES_H
#define ORIEL_COMPILER_SETS_BUNDLES_H

#include "compiler/sets/pane.h"

constexpr int ORIEL_OUTLINE_AXES = 4;

/* How far something reaches along each of a few fixed axes in its plane, then against each. */
typedef struct oriel_outline {
    double reach[2 * ORIEL_OUTLINE_AXES];
} oriel_outline;

oriel_outline oriel_outline_around(const oriel_pane *pane);
bool oriel_outline_holds(const oriel_outline *outline, const oriel_outline *other, double graze);

/* Cuts away what lies beyond the outline. */
void oriel_outline_cut(const oriel_outline *outline, oriel_pane *pane, double graze);

typedef struct oriel_bundle {
    oriel_outline source; /* around the part of the source that sees the way */
    oriel_outline seen;   /* around the part of the way that is seen */
    uint32_t way;
    bool queued;
} oriel_bundle;

typedef struct oriel_queued_bundle {
    double distance;
    oriel_bundle *bundle;
} oriel_queued_bundle;

/* Set both counts to zero to empty it. */
typedef struct oriel_bundles {
    uint32_t count;
    uint32_t queue_count;
    oriel_bundle *items;
    uint32_t *places;           /* of each way's; good only if that bundle names the way in turn */
    oriel_queued_bundle *queue; /* a binary heap */
} oriel_bundles;

oriel_bundles oriel_bundles_create(oriel_arena *arena, uint32_t way_count);

/* nullptr if the way has not been reached. */
static inline oriel_bundle *oriel_bundles_find(const oriel_bundles *bundles, uint32_t way) {
    const uint32_t place = bundles->places[way];
    return place < bundles->count && bundles->items[place].way == way ? bundles->items + place
                                                                      : nullptr;
}

/* Grows the way's bundle to hold `more`, and queues it unless it did so already. */
void oriel_bundles_join(oriel_bundles *bundles, const oriel_bundle *more, double distance,
                        double graze);

/* Takes the nearest from the queue; nullptr if that is empty. */
const oriel_bundle *oriel_bundles_next(oriel_bundles *bundles);

#endif
