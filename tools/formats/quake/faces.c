/* Faces as triangles and materials, gathered into objects. */
#include "formats/palette.h"
#include "formats/quake/map.h"
#include "model/limits.h"
#include "model/polygon.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* An object holds the faces of one cluster, halved until it has no more than this many. */
constexpr int MOST_FACES = 8;

/* Units from a face to a point beside it: far more than qbsp's rounding. */
constexpr double NUDGE = 0.0625;

/* Square units: a triangle under this is three points in a line. */
constexpr double LEAST_AREA = 0x1p-7;

constexpr float LIQUID_OPACITY = 0.6F;

typedef enum { WALL, SKY, FENCE, CLEAR_LIQUID, MURKY_LIQUID } surface;

typedef struct {
    oriel_polygon outline; /* anticlockwise from the front */
    const uint32_t *vertices;
    oriel_point center;
    oriel_indices cells; /* whose leaves draw it */
    uint32_t home;
    uint32_t material;
    uint32_t index;
    bool see_through;
    double order;
} face;

static uint32_t leaf_holding(const oriel_quake_map *map, oriel_point point) {
    oriel_bsp_child at = {};
    while (!at.leaf) {
        const oriel_bsp_node *node = &map->nodes.items[at.index];
        at = node->children[oriel_side(node->plane, point) < 0];
    }
    return at.index;
}

/* A map may come without its textures' names, so what lies on each side of a face counts too. A
 * liquid is clear only where qbsp left a portal in its surface. */
static surface classify(oriel_quake_map *map, const char *texture, bool special,
                        const uint32_t leaves[2]) {
    if (texture && texture[0] == '{') {
        return FENCE;
    }
    if (!special) {
        return WALL;
    }
    const int32_t behind = oriel_quake_leaf_at(map, leaves[1]).contents;
    if (texture ? strncasecmp(texture, "sky", 3) == 0 : behind == ORIEL_QUAKE_SKY) {
        return SKY;
    }
    if (behind == ORIEL_QUAKE_SOLID) {
        return WALL;
    }
    return oriel_quake_joined(map, map->leaf_cells[leaves[0]], map->leaf_cells[leaves[1]])
               ? CLEAR_LIQUID
               : MURKY_LIQUID;
}

static uint32_t material_for(oriel_quake_map *map, const char *texture, uint32_t number,
                             surface kind) {
    static const char *const STAND_INS[] = {"texture", "sky", "fence", "liquid", "liquid"};
    static const float SKY_COLOR[] = {0.35F, 0.55F, 0.9F, 1};
    oriel_model *model = map->model;
    const char *key = oriel_arena_format(map->scratch, "%u %d", number, kind);
    uint32_t *index = oriel_lookup_at_name(map->scratch, &map->materials, key);
    if (*index == ORIEL_NONE) {
        oriel_material material = oriel_material_named(
            texture ? oriel_arena_string(model->arena, texture)
                    : oriel_arena_format(model->arena, "%s%u", STAND_INS[kind], number));
        if (kind == SKY) {
            memcpy(material.color, SKY_COLOR, sizeof SKY_COLOR);
        }
        material.color[3] = kind == CLEAR_LIQUID ? LIQUID_OPACITY : 1;
        material.see_through = kind == CLEAR_LIQUID || kind == FENCE;
        material.one_sided = true;
        *index = model->materials.count;
        *ORIEL_PUSH(model->arena, model->materials) = material;
    }
    return *index;
}

static face read_face(oriel_quake_map *map, uint32_t index, oriel_point origin) {
    const oriel_quake_face record = oriel_quake_face_at(map, index);
    if (record.edge_count > ORIEL_LIMIT_POLYGON_POINTS) {
        oriel_quake_fail(map, "import-limit", "face %u has %u edges", index, record.edge_count);
    }
    const uint32_t count = map->failed ? 0 : record.edge_count;
    oriel_point *points = ORIEL_NEW(map->scratch, oriel_point, count);
    uint32_t *vertices = ORIEL_NEW(map->scratch, uint32_t, count);
    face result = {{points, count}, vertices, .index = index};
    /* Backwards, because the file's front faces are clockwise. */
    for (uint32_t i = 0; i < count; i++) {
        vertices[i] = oriel_quake_corner_at(map, record.first_edge + count - 1 - i);
        points[i] =
            oriel_round_to_floats(oriel_add(oriel_quake_vertex_at(map, vertices[i]), origin));
        result.center = oriel_along(result.center, points[i], 1.0 / count);
    }
    if (map->failed || count < 3 || oriel_polygon_area(result.outline) < LEAST_AREA) {
        return (face){};
    }
    const oriel_point normal = oriel_polygon_plane(result.outline).normal;
    const uint32_t leaves[2] = {leaf_holding(map, oriel_along(result.center, normal, NUDGE)),
                                leaf_holding(map, oriel_along(result.center, normal, -NUDGE))};
    const char *texture = oriel_quake_texture_name(map, record.texture);
    result.home = map->leaf_cells[leaves[0]];
    result.material =
        material_for(map, texture, record.texture, classify(map, texture, record.special, leaves));
    result.see_through = map->model->materials.items[result.material].see_through;
    return result;
}

/* Faces share a vertex unless they are placed apart. */
static uint32_t model_vertex(oriel_quake_map *map, const face *from, uint32_t corner) {
    oriel_model *model = map->model;
    const oriel_point point = from->outline.points[corner];
    uint32_t *known = &map->model_vertices[from->vertices[corner]];
    if (!*known || oriel_distance(model->vertices.items[*known - 1], point) > 0) {
        *ORIEL_PUSH(model->arena, model->vertices) = point;
        *known = model->vertices.count;
    }
    return *known - 1;
}

/* qbsp adds corners along straight edges to close cracks. A fan would make lines of some triangles,
 * so corners are cut off only where that leaves an area on both sides. */
static void add_triangles(oriel_quake_map *map, const face *from, oriel_shape *shape) {
    const oriel_point *points = from->outline.points;
    uint32_t count = from->outline.count;
    uint32_t *next = ORIEL_NEW(map->scratch, uint32_t, count);
    for (uint32_t i = 0; i < count; i++) {
        next[i] = (i + 1) % count;
    }
    double left = count ? oriel_polygon_area(from->outline) : 0;
    for (uint32_t at = 0, passed = 0; count >= 3; at = next[at]) {
        const uint32_t corners[3] = {at, next[at], next[next[at]]};
        const oriel_point ear[3] = {points[corners[0]], points[corners[1]], points[corners[2]]};
        const double area = oriel_polygon_area((oriel_polygon){ear, 3});
        if (count > 3 && (area < LEAST_AREA || left - area < LEAST_AREA) && passed++ < count) {
            continue;
        }
        oriel_triangle triangle = {.material = from->material};
        for (int i = 0; i < 3; i++) {
            triangle.corners[i] = model_vertex(map, from, corners[i]);
            shape->mesh.bounds = oriel_bounds_add(shape->mesh.bounds, ear[i]);
        }
        *ORIEL_PUSH(map->model->arena, map->model->triangles) = triangle;
        shape->count++;
        next[at] = corners[2];
        left -= area;
        passed = passed > count ? passed : 0;
        count--;
    }
}

static oriel_shape begin_mesh(const oriel_quake_map *map) {
    return (oriel_shape){ORIEL_SHAPE_MESH,
                         .mesh = {map->model->triangles.count, oriel_bounds_empty()}};
}

oriel_shape oriel_quake_add_brushes(oriel_quake_map *map, uint32_t index, oriel_point origin) {
    const oriel_quake_model brushes = oriel_quake_model_at(map, index);
    oriel_shape shape = begin_mesh(map);
    for (uint32_t i = 0; i < brushes.face_count && !map->failed; i++) {
        const face one = read_face(map, brushes.first_face + i, origin);
        add_triangles(map, &one, &shape);
    }
    return shape;
}

typedef struct {
    oriel_quake_map *map;
    uint32_t *numbers;      /* for each cell, how many objects are named after it */
    uint32_t *last_objects; /* for each cell, one more than the last object filed in it */
} gatherer;

static void add_object(const gatherer *work, const face *faces, uint32_t count) {
    oriel_model *model = work->map->model;
    oriel_model_object *object = oriel_model_add_object(model);
    object->element.name = oriel_arena_format(model->arena, "%s/faces.%u",
                                              model->cells.items[faces->home].element.name,
                                              work->numbers[faces->home]++);
    object->element.place = model->place;
    object->element.shape = begin_mesh(work->map);
    for (const face *one = faces; one < faces + count; one++) {
        add_triangles(work->map, one, &object->element.shape);
        for (uint32_t i = 0; i < one->cells.count; i++) {
            const uint32_t cell = one->cells.items[i];
            if (work->last_objects[cell] != model->objects.count) {
                work->last_objects[cell] = model->objects.count;
                *ORIEL_PUSH(model->arena, object->cells) = cell;
            }
        }
    }
}

static int compare_faces(const void *first, const void *second) {
    const face *a = first;
    const face *b = second;
    if (a->order != b->order) {
        return a->order < b->order ? -1 : 1;
    }
    return (a->index > b->index) - (a->index < b->index);
}

static void add_halves(const gatherer *work, face *faces, uint32_t count) {
    if (count <= MOST_FACES) {
        add_object(work, faces, count);
        return;
    }
    oriel_bounds centers = oriel_bounds_empty();
    for (uint32_t i = 0; i < count; i++) {
        centers = oriel_bounds_add(centers, faces[i].center);
    }
    const int axis = oriel_bounds_longest_axis(centers);
    for (uint32_t i = 0; i < count; i++) {
        faces[i].order = faces[i].center.at[axis];
    }
    qsort(faces, count, sizeof *faces, compare_faces);
    add_halves(work, faces, count / 2);
    add_halves(work, faces + count / 2, count - count / 2);
}

/* For each face of the file, the cells in which Quake itself would draw it. */
static oriel_indices *find_cells(oriel_quake_map *map) {
    const uint32_t count = map->counts[ORIEL_LUMP_FACES];
    oriel_indices *cells = ORIEL_NEW(map->scratch, oriel_indices, count);
    for (uint32_t i = 1; i <= map->world.leaf_count; i++) {
        const oriel_quake_leaf leaf = oriel_quake_leaf_at(map, i);
        for (uint32_t j = 0; j < leaf.face_count && !map->failed; j++) {
            const uint32_t index = oriel_quake_leaf_face_at(map, leaf.first_face + j);
            if (index >= count) {
                oriel_quake_fail(map, "import-bad-index", "leaf %u has face %u of %u", i, index,
                                 count);
            } else if (map->leaf_cells[i] != ORIEL_NONE) {
                *ORIEL_PUSH(map->scratch, cells[index]) = map->leaf_cells[i];
            }
        }
    }
    return cells;
}

void oriel_quake_add_world(oriel_quake_map *map) {
    const oriel_indices *cells = find_cells(map);
    face *faces = ORIEL_NEW(map->scratch, face, map->counts[ORIEL_LUMP_FACES]);
    uint32_t count = 0;
    for (uint32_t i = 0; i < map->counts[ORIEL_LUMP_FACES]; i++) {
        face one = cells[i].count ? read_face(map, i, oriel_xyz(0, 0, 0)) : (face){};
        if (one.outline.count) {
            one.cells = cells[i];
            one.home = one.home == ORIEL_NONE ? one.cells.items[0] : one.home;
            *ORIEL_PUSH(map->scratch, one.cells) = one.home;
            one.order = 2.0 * one.home + one.see_through;
            faces[count++] = one;
        }
    }
    qsort(faces, count, sizeof *faces, compare_faces);
    const gatherer work = {map, ORIEL_NEW(map->scratch, uint32_t, map->model->cells.count),
                           ORIEL_NEW(map->scratch, uint32_t, map->model->cells.count)};
    for (uint32_t first = 0, end = 1; end <= count; end++) {
        if (end == count || faces[end].order != faces[first].order) {
            add_halves(&work, faces + first, end - first);
            first = end;
        }
    }
}
