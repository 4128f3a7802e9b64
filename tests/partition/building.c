#include "building.h"

/* A rectangle on a wall: along it, then up. */
typedef struct patch {
    double from, to, bottom, top;
} patch;

typedef struct wall {
    site *place;
    oriel_point corner;
    int along;
    double thickness;
} wall;

static void add_patch(wall side, patch part) {
    oriel_point low = side.corner;
    oriel_point high = side.corner;
    low.at[side.along] += part.from;
    high.at[side.along] += part.to;
    low.y += part.bottom;
    high.y += part.top;
    low.at[2 - side.along] -= side.thickness / 2;
    high.at[2 - side.along] += side.thickness / 2;
    if (part.bottom < part.top) {
        site_box(side.place, low, high);
    }
}

static uint32_t add_wall(wall side, uint32_t openings, random_source *random) {
    const double door = random_between(random, 0.4, 1.2);
    const patch holes[] = {{door, door + 1.2, 0, 2.2}, {3, 4.8, 1, 2.4}, {5.6, 7.4, 1, 2.4}};
    double edge = 0;
    for (uint32_t i = 0; i < openings; i++) {
        add_patch(side, (patch){edge, holes[i].from, 0, ROOM_HEIGHT});
        add_patch(side, (patch){holes[i].from, holes[i].to, 0, holes[i].bottom});
        add_patch(side, (patch){holes[i].from, holes[i].to, holes[i].top, ROOM_HEIGHT});
        edge = holes[i].to;
    }
    add_patch(side, (patch){edge, ROOM_WIDTH, 0, ROOM_HEIGHT});
    return openings;
}

static uint32_t add_walls(site *place, blueprint plan, int floor, random_source *random) {
    uint32_t openings = 0;
    for (int along = 0; along <= 2; along += 2) {
        for (int line = 0; line <= plan.side; line++) {
            for (int room = 0; room < plan.side; room++) {
                wall side = {place, oriel_xyz(0, floor * ROOM_HEIGHT, 0), along, plan.thickness};
                side.corner.at[along] = room * ROOM_WIDTH;
                side.corner.at[2 - along] = line * ROOM_WIDTH;
                const uint32_t holes = plan.windows ? 3 : 1;
                const bool pierced = line > 0 && line < plan.side && random_chance(random, 0.75);
                openings += add_wall(side, pierced ? holes : 0, random);
            }
        }
    }
    return openings;
}

uint32_t add_building(site *place, blueprint plan, random_source *random) {
    const double width = plan.side * ROOM_WIDTH;
    uint32_t openings = 0;
    site_begin_object(place, "walls");
    for (int floor = 0; floor <= plan.floors; floor++) {
        const double height = floor * ROOM_HEIGHT;
        site_box(place, oriel_xyz(0, height - plan.thickness / 2, 0),
                 oriel_xyz(width, height + plan.thickness / 2, width));
        openings += floor < plan.floors ? add_walls(place, plan, floor, random) : 0;
    }
    return openings;
}
