#include "bench/graph.h"

#include "model/arena.h"

#include <string.h>

typedef ORIEL_LIST(bench_door) door_list;

static bench_door reversed(const bench_door *door, uint32_t beyond) {
    bench_door back = *door;
    back.beyond = beyond;
    back.plane.offset = -door->plane.offset;
    for (int axis = 0; axis < 3; axis++) {
        back.plane.normal[axis] = -door->plane.normal[axis];
    }
    const uint32_t count = door->piece.corner_count;
    for (uint32_t i = 0; i < count; i++) {
        memcpy(back.piece.corners[i], door->piece.corners[count - 1 - i], sizeof(float[3]));
    }
    return back;
}

static void add_portal(oriel_arena *arena, bench_graph *graph, door_list *doors,
                       const oriel_level *level, uint32_t portal) {
    oriel_portal_info info;
    if (!oriel_level_portal(level, portal, &info) || !info.open) {
        return;
    }
    const uint32_t count = oriel_level_pieces(level, ORIEL_PORTAL, portal, nullptr, 0);
    oriel_piece *pieces = ORIEL_NEW(arena, oriel_piece, count);
    oriel_level_pieces(level, ORIEL_PORTAL, portal, pieces, count);
    for (uint32_t i = 0; i < count; i++) {
        const bench_door door = {info.plane, info.cells[1], graph->piece_count++, pieces[i]};
        *ORIEL_PUSH(arena, doors[info.cells[0]]) = door;
        if (!info.one_way) {
            *ORIEL_PUSH(arena, doors[info.cells[1]]) = reversed(&door, info.cells[0]);
        }
    }
}

bench_graph bench_graph_of(oriel_arena *arena, const oriel_level *level) {
    bench_graph graph = {.room_count = oriel_level_count(level, ORIEL_CELL),
                         .object_count = oriel_level_count(level, ORIEL_OBJECT)};
    graph.rooms = ORIEL_NEW(arena, bench_room, graph.room_count);
    graph.boxes = ORIEL_NEW(arena, oriel_box, graph.object_count);
    graph.loose = ORIEL_NEW(arena, uint32_t, graph.object_count);
    bool *filed = ORIEL_NEW(arena, bool, graph.object_count);
    for (uint32_t cell = 0; cell < graph.room_count; cell++) {
        bench_room *room = &graph.rooms[cell];
        room->objects = oriel_level_cell_objects(level, cell, &room->object_count);
        for (uint32_t i = 0; i < room->object_count; i++) {
            filed[room->objects[i]] = true;
        }
    }
    for (uint32_t object = 0; object < graph.object_count; object++) {
        oriel_level_bounds(level, ORIEL_OBJECT, object, &graph.boxes[object]);
        if (!filed[object]) {
            graph.loose[graph.loose_count++] = object;
        }
    }
    door_list *doors = ORIEL_NEW(arena, door_list, graph.room_count);
    for (uint32_t portal = 0; portal < oriel_level_count(level, ORIEL_PORTAL); portal++) {
        add_portal(arena, &graph, doors, level, portal);
    }
    for (uint32_t cell = 0; cell < graph.room_count; cell++) {
        graph.rooms[cell].doors =
            oriel_arena_copy(arena, doors[cell].items, doors[cell].count, sizeof(bench_door));
        graph.rooms[cell].door_count = doors[cell].count;
    }
    return graph;
}
