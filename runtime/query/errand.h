/* The scratch of the gameplay calls. It is apart from what a cull uses, so that they leave its
 * result alone, and it is made on first use, so that a query which only culls has none. */
#ifndef ORIEL_QUERY_ERRAND_H
#define ORIEL_QUERY_ERRAND_H

#include "query/state.h"

#include <oriel/gameplay.h>

typedef struct oriel_queued {
    float key;
    uint32_t item;
} oriel_queued;

/* The best way that a search has found to one link. */
typedef struct oriel_waypoint {
    vec3s point;
    float cost;
    float key;         /* the cost, and the least that is left */
    uint32_t previous; /* a link, or ORIEL_NONE at the start */
    uint32_t from;     /* the cell that the link leaves */
    bool reached;
    bool settled;
} oriel_waypoint;

/* A way through links. Its points are the start, one on each link, and the goal. */
typedef struct oriel_route {
    oriel_index_array links;
    ORIEL_ARRAY(vec3s) points;
    uint32_t first_cell;
    float length;
} oriel_route;

/* Something that was in view. Its stamp tells it from a later element with the same index. */
typedef struct oriel_sighting {
    uint32_t index;
    uint32_t stamp;
    uint32_t id;
} oriel_sighting;

/* The stamps with which an index is in the two results, or zero. */
typedef struct oriel_presence {
    uint32_t before;
    uint32_t now;
} oriel_presence;

/* What oriel_view_changes keeps for one kind. */
typedef struct oriel_change_record {
    ORIEL_ARRAY(oriel_sighting) sightings; /* the older result's, and for a while the newer's */
    ORIEL_ARRAY(oriel_presence) presence;  /* by index */
    oriel_index_array indices;             /* those that left, then those that entered */
    oriel_index_array ids;
} oriel_change_record;

typedef struct oriel_errand {
    const oriel_scene *scene;
    const oriel_level *level;
    uint32_t layers;
    bool failed; /* memory ran out in this call */
    oriel_cell_set cells;
    oriel_cell_set goals;
    ORIEL_ARRAY(oriel_queued) queue;       /* a heap */
    ORIEL_ARRAY(oriel_waypoint) waypoints; /* by link */
    oriel_index_array reached;             /* the links whose waypoints are in use */
    oriel_route routes[2];
    ORIEL_ARRAY(vec3s) trial_points;
    ORIEL_ARRAY(float) numbers; /* of the answer */
    oriel_index_array indices;  /* of the answer */
    oriel_change_record cell_watch;
    oriel_change_record object_watch;
} oriel_errand;

/* Makes room for `total` items in one of an errand's arrays, or notes the failure. */
#define ORIEL_ERRAND_ROOM(errand, array, total) \
    (ORIEL_RESERVE_ALL(&(errand)->level->allocator, array, total) || oriel_errand_fail(errand))

static inline bool oriel_errand_fail(oriel_errand *errand) {
    errand->failed = true;
    return false;
}

/* The query's scratch, with its sets and queue empty. nullptr when out of memory. */
oriel_errand *oriel_begin_errand(oriel_query *query, uint32_t layers);

/* Accepts nullptr. */
void oriel_release_errand(oriel_errand *errand);

/* Adds the cells of a point in level space to a set. */
void oriel_locate(const oriel_errand *errand, vec3s point, oriel_cell_set *set);

void oriel_enqueue(oriel_errand *errand, float key, uint32_t item);

/* Takes what has the least key. False if nothing is left, or memory has run out. */
bool oriel_dequeue(oriel_errand *errand, oriel_queued *first);

static inline bool oriel_can_cross(const oriel_errand *errand, uint32_t link) {
    return (errand->scene->portal_layers[errand->level->links[link].portal] & errand->layers) != 0;
}

#endif
