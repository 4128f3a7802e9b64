#include "properties/world.h"

#include <float.h>
#include <string.h>

constexpr double FAR_AWAY = 100000;  /* level units */
constexpr double NEAR_MARGIN = 2e-5; /* metres */

vec world_to_level(const world *w, vec point) {
    return out_of(&w->placement, times(point, w->scale));
}

const world_space *random_space(const world *w, random_source *random) {
    return &w->spaces[random_below(random, (uint32_t)w->space_count)];
}

uint32_t random_layers(random_source *random) {
    return random_chance(random, 0.15) ? 1 + random_below(random, 7) : ORIEL_ALL_LAYERS;
}

static void turn_placement(world *w, vec axis, double angle) {
    const vec a = times(axis, sin(angle / 2));
    const double a_real = cos(angle / 2);
    const vec b = xyz(w->quaternion[0], w->quaternion[1], w->quaternion[2]);
    const double b_real = w->quaternion[3];
    const vec product = step(step(cross(a, b), a, b_real), b, a_real);
    memcpy(w->quaternion, product.at, sizeof product.at);
    w->quaternion[3] = a_real * b_real - dot(a, b);
    for (int i = 0; i < 3; i++) {
        const vec v = w->placement.axes[i];
        const vec twice = times(cross(a, v), 2);
        w->placement.axes[i] = step(step(v, twice, a_real), cross(a, twice), 1);
    }
}

static void place(world *w, random_source *random) {
    w->placement = frame_facing(xyz(0, 0, 0), unit_vector(2), unit_vector(1));
    w->quaternion[3] = 1;
    w->up_axis = random_chance(random, 0.2) ? 2 : 1;
    w->aligned = random_chance(random, 0.4);
    w->upright = w->aligned || random_chance(random, 0.5);
    if (!w->aligned) {
        const vec axis = w->upright ? unit_vector(1) : random_direction(random);
        turn_placement(w, axis, random_between(random, 0, 2 * M_PI));
    }
    if (w->up_axis == 2) {
        turn_placement(w, unit_vector(0), M_PI / 2);
    }
    w->scale = random_chance(random, 0.5) ? 1 : pow(10, random_between(random, -3, 3));
    if (random_chance(random, 0.25)) {
        /* In tiny units a whole room would fall between two floats that far out. */
        w->placement.origin = times(random_direction(random), FAR_AWAY * least(1, w->scale));
    }
    w->margin = NEAR_MARGIN + FLT_EPSILON * norm(w->placement.origin) / w->scale;
}

/* True of every hull of corners that touches the part, and of a few that only come close. */
static bool may_touch(const solid *part, const vec *corners, int count) {
    for (int face = 0; face < part->count; face++) {
        double lowest = INFINITY;
        for (int i = 0; i < count; i++) {
            lowest = least(lowest, dot(part->faces[face].normal, corners[i]));
        }
        if (lowest > part->faces[face].limit + 1e-9) {
            return false;
        }
    }
    return true;
}

static bool lies_within(const world_cell *cell, const vec *corners, int count, double growth) {
    for (int part = 0; part < cell->part_count; part++) {
        double excess = -INFINITY;
        for (int i = 0; i < count; i++) {
            excess = most(excess, solid_excess(&cell->parts[part], corners[i]));
        }
        if (excess < growth) {
            return true;
        }
    }
    return false;
}

static bool may_belong(const world *w, int index, const vec *corners, int count) {
    for (int inner = 0; inner < w->cell_count; inner++) {
        if (w->cells[inner].parent == index &&
            lies_within(&w->cells[inner], corners, count, w->states_wall ? w->gap : 0)) {
            return false;
        }
    }
    bool touches = index == w->exterior;
    for (int part = 0; part < w->cells[index].part_count; part++) {
        touches = touches || may_touch(&w->cells[index].parts[part], corners, count);
    }
    return touches;
}

static void list_contents(world *w, int index) {
    world_cell *cell = &w->cells[index];
    cell->object_count = cell->portal_count = 0;
    for (int i = 0; i < w->object_count; i++) {
        const world_object *object = &w->objects[i];
        if (object->named_cell == NO_CELL ? may_belong(w, index, object->corners, 8)
                                          : object->named_cell == index) {
            cell->objects[cell->object_count++] = i;
        }
    }
    for (int i = 0; i < w->antiportal_count; i++) {
        const world_antiportal *antiportal = &w->antiportals[i];
        cell->antiportals[i] = may_belong(w, index, antiportal->corners, antiportal->corner_count);
    }
    for (int i = 0; i < w->portal_count; i++) {
        if (w->portals[i].cells[0] == index || w->portals[i].cells[1] == index) {
            cell->portals[cell->portal_count++] = i;
        }
    }
}

void world_list_contents(world *w) {
    for (int i = 0; i < w->cell_count; i++) {
        list_contents(w, i);
    }
}

world *world_generate(uint32_t seed) {
    world *w = calloc(1, sizeof *w);
    if (!w) {
        abort();
    }
    random_source random = random_seed(seed);
    w->seed = seed;
    place(w, &random);
    world_build_rooms(w, &random);
    world_furnish(w, &random);
    world_list_contents(w);
    return w;
}
