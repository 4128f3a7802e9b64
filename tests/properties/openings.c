/* Cuts doors, windows, hatches and slits. */
#include "properties/world.h"

constexpr double BORDER = 0.06;
constexpr double BEVELLED_BORDER = 0.8;

figure side_of(extent box, int side) {
    const int axis = side / 2;
    vec center = blend(box.low, box.high, 0.5);
    center.at[axis] = side % 2 ? box.high.at[axis] : box.low.at[axis];
    const vec normal = times(unit_vector(axis), side % 2 ? 1 : -1);
    const frame place = frame_facing(center, normal, unit_vector(axis == 1 ? 2 : 1));
    const vec half = direction_into(&place, minus(box.high, center));
    return figure_rectangle(place, fabs(half.x), fabs(half.y));
}

figure figure_within(random_source *random, const figure *rectangle, double border) {
    const vec room = minus(rectangle->corners[2], xyz(border, border, 0));
    vec half = random_point(random, times(room, 0.3), room);
    if (random_chance(random, 0.08)) {
        half.at[random_below(random, 2)] = random_between(random, 0.012, 0.05);
    }
    vec center = random_point(random, minus(half, room), minus(room, half));
    const bool on_a_wall = rectangle->frame.axes[1].y == 1;
    if (on_a_wall && random_chance(random, 0.4)) {
        center.y = half.y - rectangle->corners[2].y;
    }
    frame place = rectangle->frame;
    place.origin = out_of(&place, center);
    return figure_random(random, place, half.x, half.y);
}

/* `opening` lies in the surface of cells[0]. */
static void add_portal(world *w, random_source *random, figure opening, const int cells[2],
                       bool whole_face) {
    if (w->portal_count == MAX_PORTALS) {
        return;
    }
    const double share = whole_face || random_chance(random, 0.7) ? 0.5 : random_below(random, 2);
    world_portal portal = {
        .figure = opening,
        .cells = {cells[0], cells[1]},
        .depth = {share * w->gap, (1 - share) * w->gap},
        .whole_face = whole_face,
    };
    portal.figure.frame.origin = out_of(&opening.frame, xyz(0, 0, portal.depth[0]));
    portal.layers = random_layers(random);
    portal.open = random_chance(random, 0.85);
    portal.one_way = random_chance(random, 0.1);
    w->portals[w->portal_count++] = portal;
}

static bool is_just(const world_cell *cell, extent box) {
    const vec size = minus(box.high, box.low);
    return cell->part_count == 1 && !cell->bevelled &&
           norm(minus(minus(cell->boxes->high, cell->boxes->low), size)) < 1e-9;
}

/* Whether two plain rooms of one tile each meet across this side. */
static bool share_only(const world *w, extent room, int side, const int cells[2]) {
    const world_cell *other = &w->cells[cells[1]];
    extent next = room;
    next.low.at[side / 2] = other->boxes->low.at[side / 2];
    next.high.at[side / 2] = other->boxes->high.at[side / 2];
    return w->cells[cells[0]].parent == other->parent && is_just(&w->cells[cells[0]], room) &&
           is_just(other, next);
}

void world_pierce(world *w, random_source *random, extent room, int side, const int cells[2]) {
    if (!random_chance(random, side / 2 == 1 ? 0.35 : 0.85)) {
        return;
    }
    const figure face = side_of(room, side);
    const bool bevelled = w->cells[cells[0]].bevelled || w->cells[cells[1]].bevelled;
    if (share_only(w, room, side, cells) && random_chance(random, 0.25)) {
        add_portal(w, random, face, cells, true);
    } else if (bevelled || random_chance(random, 0.75)) {
        const double border = bevelled ? BEVELLED_BORDER : BORDER;
        add_portal(w, random, figure_within(random, &face, border), cells, false);
    } else {
        const vec half = face.corners[2];
        for (int sign = -1; sign <= 1; sign += 2) {
            frame place = face.frame;
            place.origin = out_of(&place, xyz(sign * half.x / 2, 0, 0));
            const figure bay = figure_rectangle(place, half.x / 2, half.y);
            add_portal(w, random, figure_within(random, &bay, BORDER), cells, false);
        }
    }
}
