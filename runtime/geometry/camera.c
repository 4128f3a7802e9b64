/* Both kinds of camera come down to the rows of a clip matrix, worked in double precision. */
#include "geometry/tolerance.h"

#include <float.h>
#include <math.h>
#include <oriel/camera.h>
#include <string.h>

/* A point, or a plane. */
typedef struct row {
    double x, y, z, w;
} row;

/* The view volume is where |x| <= w, |y| <= w, and both ends are at most zero. */
typedef struct clip_rows {
    row x, y, w;
    row near_end, far_end;
} clip_rows;

static row mix(row a, double of_a, row b, double of_b) {
    return (row){a.x * of_a + b.x * of_b, a.y * of_a + b.y * of_b, a.z * of_a + b.z * of_b,
                 a.w * of_a + b.w * of_b};
}

static row scale(row a, double factor) {
    return (row){a.x * factor, a.y * factor, a.z * factor, a.w * factor};
}

static double dot(row a, row b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static double length(row a) {
    return sqrt(dot(a, a));
}

static row unit(row a) {
    return scale(a, 1 / length(a));
}

static row cross(row a, row b) {
    return (row){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x, 0};
}

static row with_offset(row a, double offset) {
    a.w = offset;
    return a;
}

/* The point where three planes meet; not finite if they do not. */
static row meet(row a, row b, row c) {
    const row sum = mix(mix(cross(b, c), a.w, cross(c, a), b.w), 1, cross(a, b), c.w);
    return scale(sum, -1 / dot(a, cross(b, c)));
}

/* False if a number is not finite as a float. */
static bool store(float *to, row from, int count) {
    const double values[4] = {from.x, from.y, from.z, from.w};
    for (int i = 0; i < count; i++) {
        if (!(fabs(values[i]) <= FLT_MAX)) {
            return false;
        }
        to[i] = (float)values[i];
    }
    return true;
}

static bool store_plane(oriel_plane *to, row from) {
    from = unit(from);
    return store(to->normal, from, 3) && store(&to->offset, (row){.x = from.w}, 1);
}

/* The four corners of a cross-section, and the reach. False if there is nothing between the ends.
 */
static bool set_window(oriel_view_volume *volume, const clip_rows *clip, const row sides[4],
                       row direction) {
    static const int corner_sides[4][2] = {{0, 2}, {1, 2}, {1, 3}, {0, 3}};
    const bool parallel = length(direction) > 0;
    const row section = parallel ? clip->near_end : with_offset(unit(clip->w), -1);
    double reach = 0;
    bool deep = false;
    bool ends = false;
    for (int i = 0; i < 4; i++) {
        const row corner = meet(sides[corner_sides[i][0]], sides[corner_sides[i][1]], section);
        if (!store(volume->window[i], corner, 3)) {
            return false;
        }
        /* An oblique near plane may never meet this edge of the volume. */
        const double along = parallel ? 1 : -clip->near_end.w / dot(clip->near_end, corner);
        const bool meets = along > 0 && along * length(corner) < FLT_MAX;
        reach = meets ? fmax(reach, along * length(corner)) : FLT_MAX;
        deep |= !meets || along * dot(clip->far_end, corner) + clip->far_end.w < 0;
        ends |= dot(clip->far_end, parallel ? direction : corner) > 0;
    }
    volume->reach = (float)reach;
    return deep && (!ends || store_plane(&volume->far_plane, clip->far_end));
}

/* From rows that are relative to the eye. `direction` is zero in perspective. */
static bool set_volume(oriel_view_volume *volume, const clip_rows *clip, row direction) {
    const row sides[4] = {mix(clip->x, -1, clip->w, -1), mix(clip->x, 1, clip->w, -1),
                          mix(clip->y, -1, clip->w, -1), mix(clip->y, 1, clip->w, -1)};
    bool sound = store(volume->to_clip[0], clip->x, 4) && store(volume->to_clip[1], clip->y, 4) &&
                 store(volume->to_clip[2], clip->w, 4) && store(volume->direction, direction, 3) &&
                 store_plane(&volume->near_plane, clip->near_end);
    for (int i = 0; i < 4; i++) {
        sound = sound && store_plane(&volume->sides[i], sides[i]);
    }
    return sound && set_window(volume, clip, sides, direction);
}

static oriel_camera make_camera(row eye, const clip_rows *clip, row direction, bool sound) {
    oriel_camera camera = {
        .eye = {eye.x, eye.y, eye.z},
        .cell = ORIEL_NONE,
        .hint = ORIEL_NONE,
        .layers = ORIEL_ALL_LAYERS,
        .mirror_depth = 2,
        .max_views = 64,
        .options = ORIEL_DEFAULT_OPTIONS,
    };
    sound = sound && length(eye) < FLT_MAX && set_volume(&camera.volume, clip, direction);
    camera.status = sound ? ORIEL_OK : ORIEL_BAD_CAMERA;
    return camera;
}

static double or_default(float value, double otherwise) {
    return value == 0 ? otherwise : value;
}

/* The direction to the right. Looking along `up`, the top of the view is toward -z, or toward +y
 * when z is up, as on a plan. */
static row right_of(row forward, row up) {
    const row right = cross(forward, unit(up));
    if (!(length(right) <= ORIEL_ALONG_UP)) {
        return unit(right);
    }
    return unit(cross(forward, fabs(forward.z) < 0.5 ? (row){.z = -1} : (row){.y = 1}));
}

oriel_camera oriel_camera_from_look(const oriel_look *look) {
    const double degree = atan(1) / 45;
    const double fov = or_default(look->fov, 60);
    const double aspect = or_default(look->aspect, 16.0 / 9);
    const double near_distance = or_default(look->near_distance, 0.05);
    const double far_distance = or_default(look->far_distance, HUGE_VAL);
    const bool parallel = look->ortho != 0;

    const row eye = {look->eye[0], look->eye[1], look->eye[2], 0};
    const row forward =
        unit(mix((row){look->target[0], look->target[1], look->target[2], 0}, 1, eye, -1));
    const row given_up = {look->up[0], look->up[1], look->up[2], 0};
    const row right = right_of(forward, length(given_up) == 0 ? (row){.y = 1} : given_up);
    const double height = parallel ? look->ortho / 2 : tan(fov * degree / 2);
    const double far_end = far_distance + fabs(far_distance) * ORIEL_DEPTH_SLACK;
    const clip_rows clip = {
        .x = scale(right, 1 / (height * aspect)),
        .y = scale(cross(right, forward), 1 / height),
        .w = parallel ? (row){.w = 1} : forward,
        .near_end = with_offset(scale(forward, -1), near_distance),
        .far_end = far_end < FLT_MAX ? with_offset(forward, -far_end) : (row){.w = -1},
    };
    const bool sound = aspect > 0 && height > 0 && far_distance > near_distance &&
                       (parallel || (fov > 0 && fov < 180 && near_distance > 0));
    return make_camera(eye, &clip, parallel ? forward : (row){}, sound);
}

void oriel_camera_sphere(oriel_camera faces[ORIEL_SPHERE_FACES], const double eye[3],
                         float near_distance, float far_distance) {
    for (int face = 0; face < ORIEL_SPHERE_FACES; face++) {
        /* Aimed from zero, so that neighbours share a side exactly however far away the eye is. */
        oriel_look look = {
            .fov = 90, .aspect = 1, .near_distance = near_distance, .far_distance = far_distance};
        look.target[face / 2] = face % 2 ? -1 : 1;
        faces[face] = oriel_camera_from_look(&look);
        memcpy(faces[face].eye, eye, sizeof faces[face].eye);
        if (!(length((row){eye[0], eye[1], eye[2], 0}) < FLT_MAX)) {
            faces[face].status = ORIEL_BAD_CAMERA;
        }
    }
}

static row matrix_row(const float matrix[16], int index) {
    return (row){matrix[index], matrix[4 + index], matrix[8 + index], matrix[12 + index]};
}

/* A plane of view space, in world space. */
static row before(row plane, const float view[16]) {
    return mix(mix(matrix_row(view, 0), plane.x, matrix_row(view, 1), plane.y), 1,
               mix(matrix_row(view, 2), plane.z, matrix_row(view, 3), plane.w), 1);
}

static row relative(row plane, row eye) {
    return with_offset(plane, dot(plane, eye) + plane.w);
}

/* A perspective projection is singular if its row for depth, like the others, is zero at the eye.
 */
static bool gives_depth(const float projection[16]) {
    const row eye =
        meet(matrix_row(projection, 0), matrix_row(projection, 1), matrix_row(projection, 3));
    return relative(matrix_row(projection, 2), eye).w != 0;
}

oriel_camera oriel_camera_from_matrices(const float *view, const float *projection,
                                        oriel_depth depth) {
    const row z = before(matrix_row(projection, 2), view);
    const row w = before(matrix_row(projection, 3), view);
    const row at_one = mix(z, 1, w, -1 - ORIEL_DEPTH_SLACK);
    const row at_least = mix(z, -1, w, depth == ORIEL_DEPTH_MINUS_ONE_TO_ONE ? -1 : 0);
    const bool reversed = depth == ORIEL_DEPTH_ONE_TO_ZERO;
    clip_rows clip = {before(matrix_row(projection, 0), view),
                      before(matrix_row(projection, 1), view), w, reversed ? at_one : at_least,
                      reversed ? at_least : at_one};

    /* Parallel sight lines have no eye, so the middle of the near rectangle stands in. */
    const bool parallel = length(w) == 0;
    const row eye = meet(clip.x, clip.y, parallel ? clip.near_end : w);
    const row axis = unit(cross(clip.x, clip.y));
    const row direction = parallel ? scale(axis, dot(axis, clip.near_end) < 0 ? 1 : -1) : (row){};
    clip.x.w = 0;
    clip.y.w = 0;
    clip.w.w = parallel ? w.w : 0;
    clip.near_end = relative(clip.near_end, eye);
    clip.far_end = relative(clip.far_end, eye);
    clip.far_end.w -= fabs(clip.far_end.w) * ORIEL_DEPTH_SLACK;
    const bool sound =
        depth <= ORIEL_DEPTH_ONE_TO_ZERO && (parallel ? w.w > 0 : gives_depth(projection));
    return make_camera(eye, &clip, direction, sound);
}
