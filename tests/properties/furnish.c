/* Adds mirrors, antiportals and objects. */
#include "properties/world.h"

constexpr double STANDING_MIRROR_HALF = 0.9;
constexpr double STANDING_MIRROR_CLEARANCE = 1.4;

static vec point_in(random_source *random, extent e) {
    return random_point(random, e.low, e.high);
}

static frame random_stance(random_source *random, vec origin) {
    if (random_chance(random, 0.4)) {
        return random_frame(random, origin);
    }
    const double quarter_turns =
        random_chance(random, 0.4) ? random_below(random, 4) : random_between(random, 0, 4);
    const double angle = quarter_turns * M_PI / 2;
    return frame_facing(origin, xyz(cos(angle), 0, sin(angle)), unit_vector(1));
}

/* Whether the side of the space is also a side of its cell. */
static bool is_wall(const world *w, const world_space *space, const figure *side) {
    const world_cell *cell = &w->cells[space->cell];
    bool wall = !cell->bevelled;
    for (int i = 0; i < cell->part_count; i++) {
        wall = wall && solid_excess(&cell->parts[i], out_of(&side->frame, xyz(0, 0, 0.01))) > 0;
    }
    return wall;
}

static void hang_mirror(world *w, random_source *random, const world_space *space, int side) {
    const figure wall = side_of(space->extent, side);
    if (w->mirror_count == MAX_MIRRORS || !is_wall(w, space, &wall)) {
        return;
    }
    const bool flush = random_chance(random, 0.4);
    const vec center = out_of(&wall.frame, xyz(0, 0, flush ? 0 : -0.03));
    const frame inward = frame_facing(center, times(wall.frame.axes[2], -1), wall.frame.axes[1]);
    const figure area = figure_rectangle(inward, wall.corners[2].x, wall.corners[2].y);
    w->mirrors[w->mirror_count++] =
        (world_mirror){figure_within(random, &area, 0.05), space->cell, .flush = flush};
}

static void add_mirrors(world *w, random_source *random) {
    const world_space *space = random_space(w, random);
    const vec size = minus(space->extent.high, space->extent.low);
    const bool roomy = least(size.x, least(size.y, size.z)) > 2 * STANDING_MIRROR_CLEARANCE;
    if (space->has_hut || w->mirror_count == MAX_MIRRORS) {
        return;
    }
    if (space->walled && random_chance(random, 0.7)) {
        const int side = (int)random_below(random, 6);
        hang_mirror(w, random, space, side);
        if (random_chance(random, 0.5)) {
            hang_mirror(w, random, space, side ^ 1);
        }
    } else if (roomy) {
        const vec center =
            point_in(random, extent_grown(space->extent, -STANDING_MIRROR_CLEARANCE));
        const frame stance = random_stance(random, center);
        const figure glass =
            figure_random(random, stance, STANDING_MIRROR_HALF, STANDING_MIRROR_HALF);
        w->mirrors[w->mirror_count++] = (world_mirror){glass, space->cell, .flush = false};
    }
}

static void add_face(world_antiportal *antiportal, const vec *corners, int count) {
    vec normal = cross(minus(corners[1], corners[0]), minus(corners[2], corners[0]));
    normal = times(normal, copysign(1, dot(normal, minus(corners[0], antiportal->center))));
    figure *face = &antiportal->faces[antiportal->face_count++];
    face->frame = frame_facing(corners[0], normal, minus(corners[1], corners[0]));
    for (int i = 0; i < count; i++) {
        const vec local = into(&face->frame, corners[i]);
        figure_add_corner(face, local.x, local.y);
        antiportal->radius = most(antiportal->radius, norm(minus(corners[i], antiportal->center)));
    }
    solid_add_face(&antiportal->solid, normal, corners[0]);
}

/* A box, a prism of three to six sides, or either narrowed towards its top. */
static void shape_solid(world_antiportal *antiportal, random_source *random, frame place,
                        vec half) {
    const int sides = random_chance(random, 0.5) ? 4 : 3 + (int)random_below(random, 4);
    const double taper = random_chance(random, 0.7) ? 1 : 0.4;
    vec ends[2][MAX_ANTIPORTAL_FACES] = {};
    for (int i = 0; i < sides; i++) {
        const double angle = (2 * i + 1) * M_PI / sides;
        const vec rim = xyz(half.x * cos(angle), 0, half.z * sin(angle));
        ends[0][i] = out_of(&place, step(rim, unit_vector(1), -half.y));
        ends[1][i] = out_of(&place, step(times(rim, taper), unit_vector(1), half.y));
    }
    add_face(antiportal, ends[0], sides);
    add_face(antiportal, ends[1], sides);
    for (int i = 0; i < sides; i++) {
        const int next = (i + 1) % sides;
        add_face(antiportal, (vec[]){ends[0][i], ends[0][next], ends[1][next], ends[1][i]}, 4);
    }
}

/* They go anywhere: through walls, doorways, mirrors and each other. */
world_antiportal world_make_antiportal(const world *w, random_source *random) {
    world_antiportal made = {};
    world_antiportal *antiportal = &made;
    antiportal->center = point_in(random, extent_grown(random_space(w, random)->extent, -0.5));
    antiportal->enabled = random_chance(random, 0.9);
    const frame place = random_stance(random, antiportal->center);
    const vec half = random_point(random, xyz(0.5, 1, 0.1), xyz(2.2, 2.5, 1.2));
    if (random_chance(random, 0.5)) {
        shape_solid(antiportal, random, place, half);
    } else {
        antiportal->faces[antiportal->face_count++] = figure_random(random, place, half.x, half.y);
        antiportal->radius = antiportal->faces[0].radius;
    }
    /* The first two faces of a solid are its ends. */
    for (int face = 0; face < 2; face++) {
        for (int i = 0; i < antiportal->faces[face].count; i++) {
            antiportal->corners[antiportal->corner_count++] =
                figure_corner(&antiportal->faces[face], i);
        }
    }
    return made;
}

world_object world_make_object(const world *w, random_source *random, vec center, vec half) {
    frame place = {.origin = center};
    for (int axis = 0; axis < 3; axis++) {
        place.axes[axis] = direction_into(&w->placement, unit_vector(axis));
    }
    const extent box = {times(half, -1), half};
    world_object object = {
        .bounds = solid_box(&place, box),
        .center = center,
        .half = half,
        .radius = norm(half),
        .layers = random_layers(random),
        .named_cell = NO_CELL,
    };
    for (int i = 0; i < 8; i++) {
        object.corners[i] = out_of(&place, extent_corner(box, i));
    }
    return object;
}

static world_object *add_object(world *w, random_source *random, vec center, vec half) {
    w->objects[w->object_count] = world_make_object(w, random, center, half);
    return &w->objects[w->object_count++];
}

vec random_half(random_source *random) {
    vec half = random_point(random, xyz(0.02, 0.02, 0.02), xyz(0.35, 0.35, 0.35));
    const uint32_t axis = random_below(random, 3);
    switch (random_below(random, 16)) {
    case 0:
    case 1:
    case 2:
        return xyz(0, 0, 0);
    case 3:
        half.at[axis] = 0;
        return half;
    case 4:
        half.at[axis] = random_between(random, 1, 6);
        return half;
    default:
        return half;
    }
}

static void add_furniture(world *w, random_source *random) {
    const world_space *space = random_space(w, random);
    const vec center = point_in(random, space->extent);
    world_object *object = add_object(w, random, center, random_half(random));
    object->always_visible = random_chance(random, 0.005);
    if (space->walled && !space->has_hut && !w->cells[space->cell].bevelled &&
        random_chance(random, 0.05)) {
        object->named_cell = space->cell;
    }
}

static void add_to_doorway(world *w, random_source *random, const world_portal *portal) {
    const vec local = xyz(0, 0, random_between(random, -portal->depth[0], portal->depth[1]));
    const double half = random_between(random, 0, 0.05);
    add_object(w, random, out_of(&portal->figure.frame, local), xyz(half, half, half));
}

static void add_stray(world *w, random_source *random) {
    const vec middle = blend(w->site.low, w->site.high, 0.5);
    const double distance = norm(w->site.high) + 20;
    const vec center = step(middle, random_direction(random), distance);
    add_object(w, random, center, random_half(random));
    w->stray_count += w->exterior == NO_CELL;
}

void world_furnish(world *w, random_source *random) {
    const uint32_t spaces = (uint32_t)w->space_count;
    for (uint32_t left = random_below(random, 2 + spaces / 2); left > 0; left--) {
        add_mirrors(w, random);
    }
    const uint32_t antiportals = random_below(random, 2 * spaces);
    while (w->antiportal_count < least(antiportals, MAX_ANTIPORTALS)) {
        w->antiportals[w->antiportal_count] = world_make_antiportal(w, random);
        w->antiportal_count++;
    }
    for (int i = 0; i < 3; i++) {
        add_stray(w, random);
    }
    for (int i = 0; i < w->portal_count; i++) {
        if (random_chance(random, 0.2)) {
            add_to_doorway(w, random, &w->portals[i]);
        }
    }
    while (w->object_count < least(14 * spaces, MAX_OBJECTS)) {
        add_furniture(w, random);
    }
}
