/* A level as the peers take it: rooms with boxes in them, and convex doors between them. */
#ifndef ORIEL_BENCH_GRAPH_H
#define ORIEL_BENCH_GRAPH_H

#include <oriel/level.h>

/* One way out of a room: a piece of an open portal. */
typedef struct bench_door {
    oriel_plane plane; /* its normal points out of the room */
    uint32_t beyond;
    uint32_t number; /* the same for both ways through one piece */
    oriel_piece piece;
} bench_door;

typedef struct bench_room {
    bench_door *doors;
    uint32_t door_count;
    const uint32_t *objects;
    uint32_t object_count;
} bench_room;

typedef struct bench_graph {
    bench_room *rooms;
    uint32_t room_count;
    uint32_t piece_count;
    oriel_box *boxes; /* of the objects */
    uint32_t object_count;
    uint32_t *loose; /* the objects that are in no room */
    uint32_t loose_count;
} bench_graph;

struct oriel_arena;

/* It points into the level, which must outlive it. */
bench_graph bench_graph_of(struct oriel_arena *arena, const oriel_level *level);

#endif
