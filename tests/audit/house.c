#include "audit/house.h"

#include "support/program.h"
#include "support/random.h"

#include <check.h>
#include <stdio.h>

constexpr int ROOMS = 4;
constexpr int X = 0;
constexpr int Y = 1;
constexpr int Z = 2;
constexpr double SIDE = 4;
constexpr double DEPTH = 5;
constexpr double HEIGHT = 3;
constexpr double DOOR_HEIGHT = 2;

typedef struct house {
    FILE *json;
    FILE *mesh;
    house_change change;
    int chosen; /* the room, and the door after it, that the change is in */
    double wall;
    double start;
    double doors[ROOMS]; /* where along z the door after each room starts; each is 1 wide */
    double shortfall;
} house;

static oriel_bounds room_box(const house *plan, int room) {
    const double x = plan->start + room * (SIDE + plan->wall);
    return (oriel_bounds){oriel_xyz(x, 0, 0), oriel_xyz(x + SIDE, HEIGHT, DEPTH)};
}

static oriel_bounds doorway(const house *plan, int room) {
    const double x = room_box(plan, room).max.x;
    return (oriel_bounds){oriel_xyz(x, 0, plan->doors[room]),
                          oriel_xyz(x + plan->wall, DOOR_HEIGHT, plan->doors[room] + 1)};
}

static oriel_bounds with_range(oriel_bounds box, int axis, double low, double high) {
    box.min.at[axis] = low;
    box.max.at[axis] = high;
    return box;
}

static void write_face(const house *plan, oriel_bounds box, int axis, bool high, bool inward) {
    for (int i = 0; i < 4; i++) {
        const int corner = high == inward ? 3 - i : i;
        oriel_point point = high ? box.max : box.min;
        point.at[(axis + 1) % 3] =
            (corner == 1 || corner == 2 ? box.max : box.min).at[(axis + 1) % 3];
        point.at[(axis + 2) % 3] = (corner >= 2 ? box.max : box.min).at[(axis + 2) % 3];
        fprintf(plan->mesh, "v %.6f %.6f %.6f\n", point.x, point.y, point.z);
    }
    fputs("f -4 -3 -2 -1\n", plan->mesh);
}

/* Starts a node of the mesh, and an object for it. A `room` under zero names no cell. */
static void begin_object(const house *plan, const char *name, int number, int room,
                         const char *material) {
    fprintf(plan->mesh, "o %s%d\nusemtl %s\n", name, number, material);
    fprintf(plan->json, "{\"name\": \"%s%d\", ", name, number);
    if (room >= 0) {
        fprintf(plan->json, "\"cells\": [\"room%d\"], ", room);
    }
    fprintf(plan->json, "\"mesh\": {\"file\": \"house.obj\", \"node\": \"%s%d\"}},\n", name,
            number);
}

static void write_solid(const house *plan, oriel_bounds box) {
    for (int face = 0; face < 6; face++) {
        write_face(plan, box, face / 2, face % 2, false);
    }
}

/* An end wall with its door, and the half of the door's lining that is nearer. */
static void write_end(const house *plan, int room, bool high) {
    const oriel_bounds box = room_box(plan, room);
    if (room == (high ? ROOMS - 1 : 0)) {
        write_face(plan, box, X, high, true);
        return;
    }
    oriel_bounds door = doorway(plan, room - !high);
    write_face(plan, with_range(box, Z, 0, door.min.z), X, high, true);
    write_face(plan, with_range(box, Z, door.max.z, DEPTH), X, high, true);
    write_face(plan, with_range(with_range(box, Z, door.min.z, door.max.z), Y, DOOR_HEIGHT, HEIGHT),
               X, high, true);
    *(high ? &door.max.x : &door.min.x) = oriel_bounds_center(door).x;
    for (int face = 2; face < 6 && plan->wall > 0; face++) {
        write_face(plan, door, face / 2, face % 2, true);
    }
}

static void write_room(const house *plan, int room) {
    const oriel_bounds box = room_box(plan, room);
    begin_object(plan, "walls", room, room, "stone");
    write_end(plan, room, false);
    write_end(plan, room, true);
    write_face(plan, box, Z, false, true);
    write_face(plan, box, Z, true, true);
    write_face(plan, box, Y, false, true);
    if (plan->change != HOUSE_NO_CEILING || room != plan->chosen) {
        write_face(plan, box, Y, true, true);
    }
    const oriel_point middle = oriel_xyz(box.min.x + SIDE / 2, 0.4, plan->doors[room]);
    begin_object(plan, "crate", room, -1, "stone");
    write_solid(plan, oriel_bounds_grow((oriel_bounds){middle, middle}, 0.4));
    fprintf(
        plan->json,
        "{\"name\": \"plank%d\", \"box\": {\"center\": [%f, 1.5, 2.5], \"size\": [2, 0.1, 0.1], "
        "\"rotation\": [0.5, 0.1, 0.5, 0.7]}},\n",
        room, middle.x);
}

/* A beam runs through the wall, high up in a corner, into the next room. */
static oriel_bounds beam_box(const house *plan) {
    const oriel_bounds door = doorway(plan, plan->chosen);
    return (oriel_bounds){oriel_xyz(door.min.x - 0.3, 2.7, 0.1),
                          oriel_xyz(door.max.x + 0.3, 2.8, 0.2)};
}

static void write_extras(const house *plan) {
    begin_object(plan, "beam", 0, plan->change == HOUSE_MISFILED ? plan->chosen : -1, "stone");
    write_solid(plan, beam_box(plan));
    if (plan->change != HOUSE_BRICKED_UP && plan->change != HOUSE_HAIRLINE &&
        plan->change != HOUSE_GLAZED) {
        return;
    }
    const oriel_bounds door = doorway(plan, plan->chosen);
    const double x = oriel_bounds_center(door).x;
    const double crack = plan->change == HOUSE_HAIRLINE ? 1e-4 : 0;
    begin_object(plan, "board", 0, -1, plan->change == HOUSE_GLAZED ? "glass" : "stone");
    /* Rays are aimed at triangles, so a thin one beside the crack draws them to it. */
    const double heights[][2] = {{0, 1}, {1 + crack, 1.001}, {1.001, DOOR_HEIGHT}};
    for (int i = 0; i < 3; i++) {
        write_face(plan, with_range(with_range(door, X, x, x), Y, heights[i][0], heights[i][1]), X,
                   true, true);
    }
}

static void write_portal(const house *plan, int room) {
    const house_change change = room == plan->chosen ? plan->change : HOUSE_SOUND;
    if (change > HOUSE_SOUND && change <= HOUSE_GLAZED) {
        return;
    }
    const oriel_bounds door = doorway(plan, room);
    const double x = oriel_bounds_center(door).x;
    const double shift =
        0.4 * (change == HOUSE_SLIPPED_PORTAL) + 1.4 * (change == HOUSE_PORTAL_IN_WALL);
    const double low = door.min.z + shift + plan->shortfall * (change == HOUSE_SMALL_PORTAL);
    const double high = door.max.z + shift;
    fprintf(plan->json,
            "{\"name\": \"door%d\", \"open\": %s, \"polygon\": [[%f, 0, %f], [%f, 2, %f], "
            "[%f, 2, %f], [%f, 0, %f]]},\n",
            room, room == 1 ? "false" : "true", x, low, x, low, x, high, x, high);
}

static void write_level(const house *plan) {
    fputs("{\"oriel\": 1, \"cells\": [\n", plan->json);
    for (int room = 0; room < ROOMS; room++) {
        const oriel_bounds box = room_box(plan, room);
        fprintf(plan->json,
                "{\"name\": \"room%d\", \"box\": {\"min\": [%f, 0, 0], \"max\": [%f, 3, 5]}},\n",
                room, box.min.x, box.max.x);
    }
    fputs("], \"portals\": [\n", plan->json);
    for (int room = 0; room + 1 < ROOMS; room++) {
        write_portal(plan, room);
    }
    fputs("], \"objects\": [\n", plan->json);
    for (int room = 0; room < ROOMS; room++) {
        write_room(plan, room);
    }
    write_extras(plan);
    const double x = room_box(plan, plan->chosen).min.x;
    fprintf(plan->json,
            "], \"mirrors\": [{\"polygon\": [[%f, 1, 0], [%f, 1, 0], [%f, 2, 0], [%f, 2, 0]]}],\n"
            "\"antiportals\": [\n{\"name\": \"screen\", \"box\": {\"center\": [%f, 0.4, %f], "
            "\"size\": [0.7, %f, 0.7]}}\n], \"cameras\": [\n"
            "{\"name\": \"start\", \"eye\": [%f, 1, 4.5], \"target\": [%f, 0, 0], "
            "\"expect\": {\"%s\": [\"walls%d\"]}}\n]}\n",
            x + 1, x + 3, x + 3, x + 1, x + SIDE / 2, plan->doors[plan->chosen],
            plan->change == HOUSE_ANTIPORTAL_IN_AIR ? 3 : 0.7, x + 1, x + 1,
            plan->change == HOUSE_WRONG_EXPECT ? "hidden" : "visible", plan->chosen);
}

static house_mistake mistake_of(const house *plan) {
    house_mistake mistake = {.where = doorway(plan, plan->chosen)};
    const oriel_bounds room = room_box(plan, plan->chosen);
    const char *kind = "door";
    int numbers[2] = {plan->chosen, plan->chosen};
    switch (plan->change) {
    case HOUSE_NO_PORTAL:
    case HOUSE_GLAZED:
        numbers[1]++;
        kind = "room";
        break;
    case HOUSE_SMALL_PORTAL:
        /* A slanting ray leaves the room some way from where it passes the portal. */
        mistake.where.max.z = mistake.where.min.z + plan->shortfall + 4 * plan->wall;
        break;
    case HOUSE_MISFILED:
        return (house_mistake){{"beam0"}, beam_box(plan)};
    case HOUSE_ANTIPORTAL_IN_AIR:
        return (house_mistake){{"screen"}, with_range(room, Y, 0.8, 1.9)};
    case HOUSE_WRONG_EXPECT:
        return (house_mistake){{"start"}, room};
    case HOUSE_NO_CEILING:
        kind = "room";
        mistake.where = with_range(room, Y, HEIGHT, HEIGHT);
        break;
    default:
        break;
    }
    for (int i = 0; i < 2; i++) {
        snprintf(mistake.elements[i], sizeof mistake.elements[i], "%s%d", kind, numbers[i]);
    }
    return mistake;
}

house_mistake house_write(uint32_t seed, house_change change) {
    random_source random = random_seed(seed);
    house plan = {fopen("house.json", "w"), fopen("house.obj", "w"), change,
                  .wall = seed % 2 ? 0 : 0.25, .start = seed % 3 == 2 ? 512 : 0};
    ck_assert(plan.json && plan.mesh);
    plan.chosen = (int)random_below(&random, ROOMS - 1);
    plan.shortfall = random_between(&random, 0.02, 0.3);
    for (int room = 0; room < ROOMS; room++) {
        plan.doors[room] = 1 + random_below(&random, 12) / 8.0;
    }
    write_text("house.mtl", "newmtl stone\nKd 1 1 1\nnewmtl glass\nKd 1 1 1\nd 0.3\n");
    fputs("mtllib house.mtl\n", plan.mesh);
    write_level(&plan);
    ck_assert_int_eq(fclose(plan.json) | fclose(plan.mesh), 0);
    return mistake_of(&plan);
}
