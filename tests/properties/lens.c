#include "properties/lens.h"

/* Metres. Stands for infinity in an orthographic matrix, which cannot hold that. */
constexpr double ORTHOGRAPHIC_FAR = 1000;

static double small_offset(random_source *random) {
    const double size = pow(10, random_between(random, -5, -0.5));
    return random_chance(random, 0.2) ? 0 : copysign(size, random_between(random, -1, 1));
}

/* On or by the plane of a figure, up to `spread` times as far from its middle as a corner is. */
static vec point_by(random_source *random, const figure *f, double spread) {
    const int corner = (int)random_below(random, (uint32_t)f->count);
    const vec rim = blend(f->corners[corner], f->corners[(corner + 1) % f->count],
                          random_chance(random, 0.2) ? 0 : random_between(random, 0, 1));
    vec local = times(rim, random_chance(random, 0.2) ? 1 : random_between(random, 0, spread));
    local.z = small_offset(random);
    return out_of(&f->frame, local);
}

static vec choose_eye(const world *w, random_source *random, bool *in_the_open) {
    const extent space = random_space(w, random)->extent;
    const uint32_t kind = random_below(random, 16);
    if (kind < 4 && w->portal_count > 0) {
        const world_portal *portal = &w->portals[random_below(random, (uint32_t)w->portal_count)];
        return point_by(random, &portal->figure, kind == 0 ? 4 : 1);
    }
    if (kind == 4) {
        const figure wall = side_of(space, (int)random_below(random, 6));
        return point_by(random, &wall, 1);
    }
    if (kind == 5 && w->mirror_count > 0) {
        const figure *glass = &w->mirrors[random_below(random, (uint32_t)w->mirror_count)].figure;
        const double distance = random_chance(random, 0.3) ? 0 : random_between(random, 0, 3);
        return step(point_by(random, glass, 1.5), glass->frame.axes[2], distance);
    }
    if (kind == 6 && w->antiportal_count > 0) {
        const uint32_t index = random_below(random, (uint32_t)w->antiportal_count);
        return point_by(random, w->antiportals[index].faces, 2);
    }
    *in_the_open = kind != 7;
    const extent range = *in_the_open ? extent_grown(space, -0.5) : extent_grown(w->site, 10);
    return random_point(random, range.low, range.high);
}

static vec nearest_mirror(const world *w, vec eye) {
    vec nearest = w->mirrors[0].figure.frame.origin;
    for (int i = 1; i < w->mirror_count; i++) {
        const vec center = w->mirrors[i].figure.frame.origin;
        nearest = norm(minus(center, eye)) < norm(minus(nearest, eye)) ? center : nearest;
    }
    return nearest;
}

static vec choose_heading(const world *w, random_source *random, vec eye) {
    const vec any = random_direction(random);
    const uint32_t kind = random_below(random, 8);
    if (kind == 0) {
        const double sign = random_chance(random, 0.5) ? 1 : -1;
        return times(unit_vector(random_chance(random, 0.5) ? 0 : 2), sign);
    }
    if (kind < 3 && w->mirror_count > 0) {
        return unit(step(minus(nearest_mirror(w, eye), eye), any, 0.5));
    }
    if (kind < 6) {
        return unit(step(minus(blend(w->site.low, w->site.high, 0.5), eye), any, 4));
    }
    return any;
}

static oriel_look choose_look(const world *w, random_source *random, bool *in_the_open) {
    const vec eye = choose_eye(w, random, in_the_open);
    const vec heading = choose_heading(w, random, eye);
    const bool rolled = fabs(heading.y) > 0.99 || random_chance(random, 0.3);
    const vec up =
        rolled ? frame_facing(eye, heading, random_direction(random)).axes[1] : unit_vector(1);
    oriel_look look = {};
    for (int axis = 0; axis < 3; axis++) {
        look.eye[axis] = world_to_level(w, eye).at[axis];
        look.target[axis] = world_to_level(w, step(eye, heading, 10)).at[axis];
        look.up[axis] = (float)direction_out_of(&w->placement, up).at[axis];
    }
    const bool extreme = random_chance(random, 0.15);
    look.fov = (float)(extreme ? random_between(random, 2, 170) : random_between(random, 45, 100));
    look.aspect = (float)random_between(random, 0.6, 2.4);
    look.near_distance =
        (float)(w->scale * pow(10, random_between(random, -2.5, extreme ? 0 : -1)));
    if (random_chance(random, 0.4)) {
        look.far_distance = (float)(w->scale * pow(10, random_between(random, 0.6, 3)));
    }
    if (random_chance(random, 0.12)) {
        look.ortho = (float)(w->scale * pow(10, random_between(random, -0.5, 1.3)));
    }
    return look;
}

static matrix view_of(const oriel_look *look) {
    const vec eye = xyz(look->eye[0], look->eye[1], look->eye[2]);
    const vec target = xyz(look->target[0], look->target[1], look->target[2]);
    const frame f =
        frame_facing(eye, minus(eye, target), xyz(look->up[0], look->up[1], look->up[2]));
    const matrix to_level = matrix_out_of(&f, 1);
    return matrix_inverse(&to_level);
}

/* Right-handed, with depth from 0 to 1. `shift` moves the window by shares of its half size, and
   the near plane comes closer by `tilt` for each unit to the right and up. */
static matrix projection_of(const oriel_look *look, double scale, vec shift, vec tilt) {
    const double near = look->near_distance;
    const double height = look->ortho > 0 ? look->ortho / 2.0 : tan(look->fov * M_PI / 360);
    const double width = height * look->aspect;
    const double slope =
        fabs(tilt.x) * width * (1 + fabs(shift.x)) + fabs(tilt.y) * height * (1 + fabs(shift.y));
    matrix m = {{{1 / width, 0, 0, 0}, {0, 1 / height, 0, 0}, {tilt.x, tilt.y, -1, -near}}};
    double deepest = 0;
    if (look->ortho > 0) {
        m.row[0][3] = -shift.x;
        m.row[1][3] = -shift.y;
        m.row[3][3] = 1;
        deepest =
            (look->far_distance > 0 ? look->far_distance : ORTHOGRAPHIC_FAR * scale) - near + slope;
    } else {
        m.row[0][2] = shift.x;
        m.row[1][2] = shift.y;
        m.row[3][2] = -1;
        deepest = 1 + slope - (look->far_distance > 0 ? near / look->far_distance : 0);
    }
    for (int j = 0; j < 4; j++) {
        m.row[2][j] /= deepest;
    }
    return m;
}

static matrix flip(int axis) {
    matrix m = matrix_identity();
    m.row[axis][axis] = -1;
    return m;
}

/* From depths of 0 to 1 to those of a convention. */
static matrix depth_convention(oriel_depth depth) {
    matrix m = matrix_identity();
    if (depth != ORIEL_DEPTH_ZERO_TO_ONE) {
        m.row[2][2] = depth == ORIEL_DEPTH_ONE_TO_ZERO ? -1 : 2;
        m.row[2][3] = depth == ORIEL_DEPTH_ONE_TO_ZERO ? 1 : -1;
    }
    return m;
}

static void apply_before(matrix change, matrix *m) {
    *m = matrix_product(&change, m);
}

/* The floats are the camera, so the oracle goes on from what is left after rounding. */
static void round_to(float entries[16], matrix *m) {
    for (int i = 0; i < 16; i++) {
        entries[i] = (float)m->row[i % 4][i / 4];
        m->row[i % 4][i / 4] = entries[i];
    }
}

static void choose_matrices(const world *w, random_source *random, trial *t, matrix *view,
                            matrix *projection) {
    const vec range = xyz(1.2, 1.2, 0);
    const vec shift = times(random_point(random, times(range, -1), range), random_below(random, 2));
    vec tilt = xyz(0, 0, 0);
    if (random_chance(random, 0.3)) {
        tilt = times(random_direction(random), random_between(random, 0, 0.7));
    }
    *projection = projection_of(&t->look, w->scale, shift, tilt);
    if (random_chance(random, 0.5)) {
        const matrix left_handed = flip(2);
        apply_before(left_handed, view);
        *projection = matrix_product(projection, &left_handed);
    }
    if (random_chance(random, 0.3)) {
        apply_before(flip(0), view);
    }
    if (random_chance(random, 0.3)) {
        apply_before(flip(1), projection);
    }
    t->depth = random_below(random, 3);
    const matrix convention = depth_convention(t->depth);
    apply_before(convention, projection);
    round_to(t->view, view);
    round_to(t->projection, projection);
    apply_before(matrix_inverse(&convention), projection);
}

static double reach_of(const lens *l) {
    double reach = 0;
    for (int corner = 0; corner < 4; corner++) {
        line sight;
        double length = 0;
        if (l->orthographic ||
            !lens_line(l, (double[]){corner & 1 ? 1 : -1, corner & 2 ? 1 : -1}, &sight, &length)) {
            return 0;
        }
        reach = most(reach, norm(minus(sight.origin, l->eye)));
    }
    return reach;
}

static void choose_settings(const world *w, random_source *random, trial *t) {
    t->layers = random_layers(random);
    t->mirror_depth = random_chance(random, 0.5) ? 2 : random_below(random, MAX_CHAIN + 1);
    t->max_views = random_chance(random, 0.05) ? 1 + random_below(random, 3) : 256;
    t->hint =
        random_chance(random, 0.5) ? ORIEL_NONE : random_below(random, (uint32_t)w->cell_count);
    t->options = ORIEL_DEFAULT_OPTIONS | (random_chance(random, 0.6) ? ORIEL_WANT_SCISSORS : 0);
}

static lens lens_of(const world *w, const matrix *view, const matrix *projection,
                    bool orthographic) {
    const matrix to_level = matrix_out_of(&w->placement, w->scale);
    const matrix to_view = matrix_product(view, &to_level);
    const matrix from_view = matrix_inverse(&to_view);
    const matrix unproject = matrix_inverse(projection);
    lens l = {.to_clip = matrix_product(projection, &to_view),
              .from_clip = matrix_product(&from_view, &unproject),
              .eye = matrix_apply(&from_view, xyz(0, 0, 0), nullptr),
              .orthographic = orthographic};
    l.reach = reach_of(&l);
    return l;
}

lens lens_of_look(const world *w, const oriel_look *look) {
    const matrix view = view_of(look);
    const matrix projection = projection_of(look, w->scale, xyz(0, 0, 0), xyz(0, 0, 0));
    return lens_of(w, &view, &projection, look->ortho > 0);
}

lens lens_generate(const world *w, random_source *random, trial *t) {
    bool in_the_open = false;
    choose_settings(w, random, t);
    t->look = choose_look(w, random, &in_the_open);
    t->from_matrices = random_chance(random, 0.5);
    lens l = lens_of_look(w, &t->look);
    if (t->from_matrices) {
        matrix view = view_of(&t->look);
        matrix projection;
        choose_matrices(w, random, t, &view, &projection);
        l = lens_of(w, &view, &projection, l.orthographic);
    }
    l.in_the_open = in_the_open;
    return l;
}

bool lens_line(const lens *l, const double screen[2], line *sight, double *length) {
    double near_w = 0;
    double far_w = 0;
    const vec near = matrix_apply(&l->from_clip, xyz(screen[0], screen[1], 0), &near_w);
    const vec far = matrix_apply(&l->from_clip, xyz(screen[0], screen[1], 1), &far_w);
    if (near_w <= 0) {
        return false;
    }
    const vec onward = minus(times(far, near_w), times(near, far_w));
    *sight = (line){times(near, 1 / near_w), unit(onward)};
    *length = far_w > 0 ? norm(onward) / (near_w * far_w) : INFINITY;
    return true;
}

bool lens_project(const lens *l, vec point, double screen[2]) {
    double w = 0;
    const vec clip = matrix_apply(&l->to_clip, point, &w);
    screen[0] = clip.x / w;
    screen[1] = clip.y / w;
    return fabs(clip.x) < w && fabs(clip.y) < w;
}
