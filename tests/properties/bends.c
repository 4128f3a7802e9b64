/* Adds portals that transform. To the ray caster each of their faces is a kind of mirror. */
#include "properties/world.h"

constexpr double HALF = 0.7;      /* of a face */
constexpr double CLEARANCE = 1.4; /* around the middle of one that stands free, stretched or not */

static frame turned_about(frame f) {
    f.axes[0] = times(f.axes[0], -1);
    f.axes[2] = times(f.axes[2], -1);
    return f;
}

/* Somewhere for a face, free or on a wall. False if the space that it tried has no room. */
static bool find_place(const world *w, random_source *random, bool hanging, world_mirror *face) {
    const world_space *space = random_space(w, random);
    const vec size = minus(space->extent.high, space->extent.low);
    if (space->has_hut || w->cells[space->cell].bevelled ||
        least(size.x, least(size.y, size.z)) <= 2 * CLEARANCE) {
        return false;
    }
    const extent inner = extent_grown(space->extent, -CLEARANCE);
    const vec center = random_point(random, inner.low, inner.high);
    *face = (world_mirror){.figure.frame = random_frame(random, center), .cell = space->cell};
    if (hanging && space->walled) {
        const frame wall = side_of(space->extent, (int)random_below(random, 6)).frame;
        const vec foot = step(center, wall.axes[2], -into(&wall, center).z);
        face->figure.frame = frame_facing(foot, times(wall.axes[2], -1), wall.axes[1]);
        return w->cells[space->cell].part_count == 1;
    }
    return true;
}

/* Sight that goes into `entry` comes out of `exit`, with the axes of the first scaled. */
static matrix map_between(const frame *entry, const frame *exit, vec scales) {
    const frame inward = turned_about(*entry);
    const matrix from = matrix_out_of(&inward, 1);
    const matrix undo = matrix_inverse(&from);
    const matrix to = matrix_out_of(exit, 1);
    matrix scaling = matrix_identity();
    for (int axis = 0; axis < 3; axis++) {
        scaling.row[axis][axis] = scales.at[axis];
    }
    const matrix scaled = matrix_product(&scaling, &undo);
    return matrix_product(&to, &scaled);
}

static figure carried(const figure *f, const matrix *map, frame place, bool mirrored) {
    figure out = {.frame = place};
    for (int i = 0; i < f->count; i++) {
        const vec corner = figure_corner(f, mirrored ? i : f->count - 1 - i);
        const vec local = into(&place, matrix_apply(map, corner, nullptr));
        figure_add_corner(&out, local.x, local.y);
    }
    return out;
}

static void add_bend(world *w, random_source *random) {
    const bend_form form = (bend_form)random_below(random, BEND_FORMS);
    world_mirror ends[2];
    if (!find_place(w, random, form != BY_REFRACTION && random_chance(random, 0.4), ends) ||
        !find_place(w, random, random_chance(random, 0.4), ends + 1)) {
        return;
    }
    vec scales = xyz(1, 1, 1);
    if (form == BY_REFRACTION) {
        ends[1].figure.frame = turned_about(ends[0].figure.frame);
        ends[1].cell = ends[0].cell;
        scales.z = pow(2, random_between(random, -1.5, 1.5));
    } else if (form == BY_MATRIX) {
        scales = random_point(random, xyz(0.4, 0.4, 0.4), xyz(1.3, 1.3, 2.5));
        scales.x *= random_chance(random, 0.4) ? -1 : 1;
    }
    const world_bend bend = {form,
                             map_between(&ends[0].figure.frame, &ends[1].figure.frame, scales),
                             scales.z,
                             random_layers(random),
                             w->mirror_count,
                             .one_way = random_chance(random, 0.3),
                             .exit = ends[1].figure.frame,
                             .exit_cell = ends[1].cell};
    ends[0].figure = figure_random(random, ends[0].figure.frame, HALF, HALF);
    ends[1].figure = carried(&ends[0].figure, &bend.map, bend.exit, scales.x < 0);
    for (int end = 0; end < 2 - bend.one_way; end++) {
        ends[end].bend = &w->bends[w->bend_count];
        ends[end].end = end;
        w->mirrors[w->mirror_count++] = ends[end];
    }
    w->bends[w->bend_count++] = bend;
}

void world_add_bends(world *w) {
    random_source random = random_seed(w->seed + 77777);
    for (int tries = 0; tries < 4 * MAX_BENDS; tries++) {
        if (w->bend_count < MAX_BENDS && w->mirror_count + 2 <= MAX_MIRRORS &&
            w->portal_count + w->bend_count < MAX_PORTALS) {
            add_bend(w, &random);
        }
    }
}
