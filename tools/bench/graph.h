/* A level as the peers take it: rooms with boxes in them, and convex doors between them. */
#ifndef ORIEL_BENCH_GRAPH_H
#define ORIEL_BENCH_GRAPH_H

#include "model/arena.h"

#include <oriel/level.h>

/* One way out of a room: a piece of an open portal. */
typedef struct bench_door {
    oriel_plane plane; /* its normal points out of the room */
    uint32_t beyond;
    uint32_t number; /* the same for both ways through one piece */
    oriel_piece piece;
} bench_door;

typedef struct bench_room {
    ORIEL_LIST(bench_door) doors;
    const uint32_t *objects;
    uint32_t object_count;
} bench_room;

typedef struct bench_graph {
    bench_room *rooms;
    uint32_t room_count;
    uint32_t piece_count;
    oriel_box *boxes; /* of the objects */
    uint32_t object_count;
    oriel_indices loose; /* the objects that are in no room */
} bench_graph;

/* It points into the level, which must outlive it. */
bench_graph bench_graph_of(oriel_arena *arena, const oriel_level *level);

#endif
