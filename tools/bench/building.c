#include "bench/building.h"

#include "model/dice.h"
#include "model/move_shape.h"

constexpr int UP = 1;
constexpr int MOST_HOLES = 3;
static const oriel_point room_size = {.at = {8, 3, 8}};

/* A rectangle on a wall or a floor. On a wall, `v` runs up. */
typedef struct patch {
    double u[2];
    double v[2];
} patch;

typedef struct site {
    const bench_building *building;
    oriel_model *model;
    oriel_dice dice;
    oriel_move move;
    uint32_t room;
    oriel_point corner; /* the room's lowest */
} site;

static double between(site *at, double low, double high) {
    return low + (high - low) * oriel_dice_share(&at->dice);
}

static oriel_shape box(site *at, oriel_point low, oriel_point size) {
    const oriel_point min = oriel_add(at->corner, low);
    const oriel_shape shape = {.kind = ORIEL_SHAPE_BOX, .box = {min, oriel_add(min, size)}};
    return oriel_move_shape(&at->move, &shape);
}

static oriel_shape box_anywhere(site *at, oriel_point size) {
    const oriel_bounds room = {.max = oriel_subtract(room_size, size)};
    return box(at, oriel_dice_within(&at->dice, oriel_bounds_grow(room, -0.02)), size);
}

/* The patch on the plane that lies `depth` into the room along an axis. */
static oriel_shape quad(site *at, int axis, double depth, patch part) {
    oriel_point *points = ORIEL_NEW(at->model->arena, oriel_point, 4);
    for (int i = 0; i < 4; i++) {
        oriel_point point;
        point.at[axis] = depth;
        point.at[axis == 0 ? 2 : 0] = part.u[i == 1 || i == 2];
        point.at[axis == UP ? 2 : UP] = part.v[i / 2];
        points[i] = oriel_move_point(&at->move, oriel_add(at->corner, point));
    }
    return (oriel_shape){.kind = ORIEL_SHAPE_POLYGON, .count = 4, .points = points};
}

static patch whole_face(int axis) {
    return (patch){{0, room_size.x}, {0, axis == UP ? room_size.z : room_size.y}};
}

/* They come in order along `u`. */
static int choose_holes(site *at, int axis, patch holes[MOST_HOLES]) {
    const bench_building *building = at->building;
    if (building->openings == BENCH_NO_WALLS) {
        holes[0] = whole_face(axis);
        return 1;
    }
    if (between(at, 0, 1) >= (axis == UP ? building->stair_share : building->open_share)) {
        return 0;
    }
    const double shift = between(at, 0, 1);
    if (axis == UP) {
        holes[0] = (patch){{1 + 2 * shift, 5 + 2 * shift}, {2.5, 6}};
    } else if (building->openings == BENCH_ARCHES) {
        holes[0] = (patch){{0.25 + 0.5 * shift, between(at, 7.25, 7.75)}, {0, 2.75}};
    } else if (building->openings == BENCH_DOORS) {
        holes[0] = (patch){{0.5 + 5 * shift, 0.5 + 5 * shift + between(at, 1, 2)}, {0, 2.1}};
    } else {
        holes[0] = (patch){{0.5, 2.25}, {0.9, 2.3}};
        holes[1] = (patch){{2.9 + shift, 4.1 + shift}, {0, 2.1}};
        holes[2] = (patch){{5.75, 7.5}, {0.9, 2.3}};
        return 3;
    }
    return 1;
}

static void add_triangles(site *at, int axis, double depth, patch part) {
    oriel_model *model = at->model;
    if (!at->building->walls || part.u[0] >= part.u[1] || part.v[0] >= part.v[1]) {
        return;
    }
    const oriel_point *points = quad(at, axis, depth, part).points;
    const uint32_t first = model->vertices.count;
    for (int i = 0; i < 4; i++) {
        *ORIEL_PUSH(model->arena, model->vertices) = points[i];
    }
    for (uint32_t i = first + 1; i < first + 3; i++) {
        *ORIEL_PUSH(model->arena, model->triangles) = (oriel_triangle){{first, i, i + 1}, 0};
    }
}

/* The room's far face along an axis. `beyond` is the room behind it, or ORIEL_NONE. */
static void add_face(site *at, int axis, uint32_t beyond) {
    patch holes[MOST_HOLES];
    const int count = beyond == ORIEL_NONE ? 0 : choose_holes(at, axis, holes);
    const double depth = room_size.at[axis];
    patch rest = whole_face(axis);
    for (const patch *hole = holes; hole < holes + count; hole++) {
        oriel_model_portal *portal = oriel_model_add_portal(at->model);
        portal->element.shape = quad(at, axis, depth, *hole);
        portal->cells[0] = at->room;
        portal->cells[1] = beyond;
        add_triangles(at, axis, depth, (patch){{rest.u[0], hole->u[0]}, {0, rest.v[1]}});
        add_triangles(at, axis, depth, (patch){{hole->u[0], hole->u[1]}, {0, hole->v[0]}});
        add_triangles(at, axis, depth, (patch){{hole->u[0], hole->u[1]}, {hole->v[1], rest.v[1]}});
        rest.u[0] = hole->u[1];
    }
    add_triangles(at, axis, depth, rest);
}

static void add_faces(site *at, const uint32_t place[3]) {
    oriel_model *model = at->model;
    const uint32_t side = at->building->side;
    const uint32_t counts[3] = {side, at->building->floors, side};
    const uint32_t strides[3] = {1, side * side, side};
    const uint32_t first = model->triangles.count;
    for (int axis = 0; axis < 3; axis++) {
        add_face(at, axis, place[axis] + 1 < counts[axis] ? at->room + strides[axis] : ORIEL_NONE);
        if (place[axis] == 0) {
            add_triangles(at, axis, 0, whole_face(axis));
        }
    }
    if (at->building->walls) {
        oriel_model_add_object(model)->element.shape = (oriel_shape){
            .kind = ORIEL_SHAPE_MESH,
            .count = model->triangles.count - first,
            .mesh = {first, {at->corner, oriel_add(at->corner, room_size)}},
        };
    }
}

static void furnish(site *at) {
    const bench_building *building = at->building;
    const oriel_bounds sizes = {oriel_xyz(0.1, 0.1, 0.1), oriel_xyz(0.9, 0.9, 0.9)};
    for (uint32_t i = 0; i < building->objects; i++) {
        oriel_model_add_object(at->model)->element.shape =
            box_anywhere(at, oriel_dice_within(&at->dice, sizes));
    }
    for (uint32_t i = 0; i < building->pillars; i++) {
        const double width = between(at, 0.5, 1.2);
        oriel_model_add_antiportal(at->model)->element.shape =
            box_anywhere(at, oriel_xyz(width, room_size.y - 0.04, width));
    }
    for (uint32_t i = 0; i < building->lights; i++) {
        oriel_model_light *light = oriel_model_add_light(at->model);
        light->position = box_anywhere(at, oriel_xyz(0, 0, 0)).box.min;
        light->radius = 6;
    }
    for (int i = 0; building->mirrors && i < 2; i++) {
        oriel_model_mirror *mirror = oriel_model_add_mirror(at->model);
        mirror->element.shape = quad(at, 0, i ? 7.9 : 0.1, (patch){{5.6, 7.8}, {0.3, 2.7}});
        mirror->facing = oriel_xyz(i ? -1 : 1, 0, 0);
    }
}

static oriel_transform placement(const bench_building *building) {
    oriel_transform map = oriel_transform_identity();
    for (oriel_point *axis = map.axes; axis < map.axes + 3; axis++) {
        *axis = oriel_rotate(oriel_xyz(0, tan(building->turn / 2), 0), 1, *axis);
        *axis = oriel_rotate(oriel_xyz(tan(building->tilt / 2), 0, 0), 1, *axis);
    }
    return map;
}

void bench_build(oriel_model *model, const bench_building *building) {
    site at = {
        .building = building,
        .model = model,
        .dice = oriel_dice_seeded(building->seed, 0),
        .move = oriel_move_by(model->arena, placement(building)),
    };
    if (building->walls) {
        *ORIEL_PUSH(model->arena, model->materials) =
            (oriel_material){.name = "wall", .color = {1, 1, 1, 1}};
    }
    const uint32_t side = building->side;
    for (; at.room < side * side * building->floors; at.room++) {
        const uint32_t place[3] = {at.room % side, at.room / side / side, at.room / side % side};
        for (int axis = 0; axis < 3; axis++) {
            at.corner.at[axis] = place[axis] * room_size.at[axis];
        }
        if (!building->one_cell) {
            oriel_model_add_cell(model)->element.shape = box(&at, oriel_xyz(0, 0, 0), room_size);
            add_faces(&at, place);
        }
        furnish(&at);
    }
    if (building->one_cell) {
        oriel_model_add_cell(model)->element.shape =
            box(&at, oriel_scale(at.corner, -1), oriel_add(at.corner, room_size));
    }
}
