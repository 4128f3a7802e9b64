#include "bench/textbook.h"

#include <math.h>

constexpr int MOST_PLANES = 64;
constexpr int MOST_ROOMS = 200'000;

/* An edge shorter than the root of this, in level units, spans no trustworthy plane. */
constexpr float least_edge_squared = 1e-8F;

typedef struct vector {
    float x, y, z;
} vector;

/* Everything is relative to the eye, so only the far plane has an offset. */
typedef struct plane {
    vector normal;
    float offset;
} plane;

typedef struct view {
    vector eye;
    plane far_plane;
    bool bounded;
} view;

static inline vector load(const float from[3]) {
    return (vector){from[0], from[1], from[2]};
}

static inline vector less(vector a, vector b) {
    return (vector){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline float dot(vector a, vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline float height(plane over, vector point) {
    return dot(over.normal, point) + over.offset;
}

static inline bool box_touches(const bench_textbook *book, uint32_t object, vector eye,
                               const plane *planes, uint32_t count) {
    const vector center = less(load(book->boxes[object][0]), eye);
    const vector half = load(book->boxes[object][1]);
    for (const plane *side = planes; side < planes + count; side++) {
        const vector lean = {fabsf(side->normal.x), fabsf(side->normal.y), fabsf(side->normal.z)};
        if (height(*side, center) > dot(lean, half)) {
            return false;
        }
    }
    return true;
}

static inline void list_objects(bench_textbook *book, const uint32_t *objects, uint32_t total,
                                vector eye, const plane *planes, uint32_t count) {
    const uint32_t query = book->query;
    uint32_t listed = book->object_count;
    for (const uint32_t *object = objects; total > 0; object++, total--) {
        if (book->listed_in[*object] != query && box_touches(book, *object, eye, planes, count)) {
            book->listed_in[*object] = query;
            book->objects[listed++] = *object;
        }
    }
    book->object_count = listed;
}

/* Sutherland and Hodgman's step. */
static inline uint32_t clip(const vector *corners, uint32_t count, plane side, vector *kept) {
    uint32_t kept_count = 0;
    vector from = corners[count - 1];
    float from_height = height(side, from);
    for (uint32_t i = 0; i < count; i++) {
        const vector to = corners[i];
        const float to_height = height(side, to);
        if ((from_height > 0) != (to_height > 0)) {
            const float share = from_height / (from_height - to_height);
            const vector edge = less(to, from);
            kept[kept_count++] =
                (vector){from.x + share * edge.x, from.y + share * edge.y, from.z + share * edge.z};
        }
        if (to_height <= 0) {
            kept[kept_count++] = to;
        }
        from = to;
        from_height = to_height;
    }
    return kept_count;
}

/* The planes from the eye around the part of a door that is in view; under three if none is. */
static inline uint32_t narrow(const bench_door *door, vector eye, const plane *planes,
                              uint32_t plane_count, plane *narrowed) {
    vector polygons[2][MOST_PLANES];
    uint32_t count = door->piece.corner_count;
    for (uint32_t i = 0; i < count; i++) {
        polygons[0][i] = less(load(door->piece.corners[i]), eye);
    }
    uint32_t step = 0;
    for (; step < plane_count && count >= 3 && count < MOST_PLANES / 2; step++) {
        count = clip(polygons[step % 2], count, planes[step], polygons[(step + 1) % 2]);
    }
    const vector *corners = polygons[step % 2];
    uint32_t made = 0;
    for (uint32_t i = 0, before = count - 1; i < count; before = i++) {
        const vector edge = less(corners[i], corners[before]);
        const vector ray = corners[i];
        if (dot(edge, edge) >= least_edge_squared) {
            narrowed[made++] =
                (plane){{edge.y * ray.z - edge.z * ray.y, edge.z * ray.x - edge.x * ray.z,
                         edge.x * ray.y - edge.y * ray.x},
                        0};
        }
    }
    return made;
}

static void enter(bench_textbook *book, const view *from, const bench_room *room,
                  const plane *planes, uint32_t count) {
    if (book->rooms_left == 0) {
        book->gave_up = true;
        return;
    }
    book->rooms_left--;
    const vector eye = from->eye;
    list_objects(book, room->objects, room->object_count, eye, planes, count);
    for (uint32_t i = 0; i < room->door_count; i++) {
        const bench_door *door = &room->doors[i];
        if (dot(load(door->plane.normal), eye) + door->plane.offset > 0 ||
            book->on_path[door->number]) {
            continue;
        }
        plane narrowed[MOST_PLANES + 1];
        const uint32_t made = narrow(door, eye, planes, count, narrowed);
        if (made >= 3) {
            narrowed[made] = from->far_plane;
            book->on_path[door->number] = true;
            enter(book, from, &book->graph->rooms[door->beyond], narrowed, made + from->bounded);
            book->on_path[door->number] = false;
        }
    }
}

static view view_of(const oriel_camera *camera, plane frustum[5]) {
    for (int i = 0; i < 5; i++) {
        const oriel_plane *given = i < 4 ? &camera->volume.sides[i] : &camera->volume.far_plane;
        frustum[i] = (plane){load(given->normal), given->offset};
    }
    return (view){{(float)camera->eye[0], (float)camera->eye[1], (float)camera->eye[2]},
                  frustum[4],
                  frustum[4].offset != 0};
}

void bench_textbook_cull(bench_textbook *book, const oriel_camera *camera) {
    const bench_graph *graph = book->graph;
    plane frustum[5];
    const view from = view_of(camera, frustum);
    book->query++;
    book->object_count = 0;
    book->rooms_left = MOST_ROOMS;
    enter(book, &from, &graph->rooms[camera->cell], frustum, 4U + from.bounded);
    list_objects(book, graph->loose, graph->loose_count, from.eye, frustum, 5);
}

static bool piece_touches(const oriel_piece *piece, vector eye, const plane frustum[5]) {
    for (const plane *side = frustum; side < frustum + 5; side++) {
        uint32_t outside = 0;
        while (outside < piece->corner_count &&
               height(*side, less(load(piece->corners[outside]), eye)) > 0) {
            outside++;
        }
        if (outside == piece->corner_count) {
            return false;
        }
    }
    return true;
}

uint32_t bench_test_everything(const bench_textbook *book, const oriel_camera *camera) {
    const bench_graph *graph = book->graph;
    plane frustum[5];
    const vector eye = view_of(camera, frustum).eye;
    uint32_t touching = 0;
    for (uint32_t object = 0; object < graph->object_count; object++) {
        touching += box_touches(book, object, eye, frustum, 5);
    }
    for (uint32_t room = 0; room < graph->room_count; room++) {
        for (uint32_t i = 0; i < graph->rooms[room].door_count; i++) {
            const bench_door *door = &graph->rooms[room].doors[i];
            touching += door->beyond > room && piece_touches(&door->piece, eye, frustum);
        }
    }
    return touching;
}

bench_textbook bench_textbook_for(oriel_arena *arena, const bench_graph *graph) {
    const bench_textbook book = {
        .graph = graph,
        .objects = ORIEL_NEW(arena, uint32_t, graph->object_count),
        .boxes = oriel_arena_allocate(arena, graph->object_count, sizeof *book.boxes),
        .listed_in = ORIEL_NEW(arena, uint32_t, graph->object_count),
        .on_path = ORIEL_NEW(arena, bool, graph->piece_count),
    };
    for (uint32_t object = 0; object < graph->object_count; object++) {
        const oriel_box *box = &graph->boxes[object];
        for (int axis = 0; axis < 3; axis++) {
            book.boxes[object][0][axis] = (box->max[axis] + box->min[axis]) / 2;
            book.boxes[object][1][axis] = (box->max[axis] - box->min[axis]) / 2;
        }
    }
    return book;
}
