#include "viewer/walker.h"

#include "viewer/probe.h"

#include <string.h>

constexpr int SLIDES = 3;

/* In metres, and metres a second. */
constexpr double GIRTH = 0.25;
constexpr double HIGHEST_STEP = 0.55;
constexpr double LONGEST_DROP = 30;
constexpr double CLIMB = 6;

/* The upward part of the normal of a slope that is climbed rather than bumped into. */
constexpr double LEAST_FLOOR_RISE = 0.6;
/* As a share of a length: more than the rounding of a turn, and less than any refraction. */
constexpr double MOST_STRAIN = 1e-3;

/* All that is in a shaft `radius` around the eye, and below it. */
static oriel_batch surroundings(oriel_arena *arena, const oriel_stage *stage,
                                const oriel_model_camera *camera, double radius) {
    const oriel_point up = oriel_axis(stage->model->up_axis);
    oriel_model_camera shaft = oriel_pose_at(
        stage->model, oriel_along(oriel_pose_eye(camera), up, radius), oriel_scale(up, -1));
    shaft.look.aspect = 1;
    shaft.look.ortho = (float)(2 * radius);
    shaft.look.far_distance = (float)(radius + LONGEST_DROP / stage->model->unit);
    shaft.layers = camera->layers;
    return oriel_batch_gather(arena, stage, oriel_in_frustum(stage->spare_query, &shaft),
                              camera->layers);
}

/* What to add to the stride so that it keeps clear of a surface that it would come too near, or
 * zero. */
static oriel_point obstacle(const oriel_stage *stage, const oriel_batch *batch, oriel_point eye,
                            oriel_point stride) {
    const uint32_t up_axis = stage->model->up_axis;
    const double unit = stage->model->unit;
    for (int knee = 0; knee < 2; knee++) {
        oriel_point from = eye;
        from.at[up_axis] -= knee * (ORIEL_EYE_HEIGHT - HIGHEST_STEP) / unit;
        oriel_impact hit = oriel_cast(stage, batch, (oriel_sight_line){from, stride}, 0, HUGE_VAL);
        const double left = (1 - hit.distance) * oriel_dot(hit.normal, stride);
        if (hit.index != ORIEL_NONE && left < GIRTH / unit - oriel_wall_tolerance(stage->level) &&
            hit.normal.at[up_axis] < LEAST_FLOOR_RISE) {
            hit.normal.at[up_axis] = 0;
            const oriel_point away = oriel_normalize(hit.normal);
            const double excess = (GIRTH / unit - left) / oriel_length(hit.normal);
            return oriel_scale(away, fmin(excess, -oriel_dot(stride, away)));
        }
    }
    return oriel_xyz(0, 0, 0);
}

static oriel_point slide(const oriel_stage *stage, const oriel_batch *batch, oriel_point eye,
                         oriel_point stride) {
    for (int attempt = 0; attempt < SLIDES; attempt++) {
        const oriel_point push = obstacle(stage, batch, eye, stride);
        if (oriel_length(push) == 0) {
            return stride;
        }
        stride = oriel_add(stride, push);
    }
    return oriel_xyz(0, 0, 0);
}

/* With no floor below, as outdoors, it keeps its height. */
static double rise(const oriel_stage *stage, const oriel_batch *batch, oriel_point eye) {
    const oriel_point up = oriel_axis(stage->model->up_axis);
    const double unit = stage->model->unit;
    const double below =
        oriel_cast(stage, batch, (oriel_sight_line){eye, oriel_scale(up, -1)}, 0, HUGE_VAL)
            .distance;
    const double above =
        oriel_cast(stage, batch, (oriel_sight_line){eye, up}, 0, HUGE_VAL).distance;
    const double wanted = fmin(ORIEL_EYE_HEIGHT / unit - below, fmax(above - GIRTH / unit, 0));
    return isfinite(wanted) && fabs(wanted) > oriel_wall_tolerance(stage->level) ? wanted : 0;
}

static bool in_a_cell(const oriel_stage *stage, oriel_point point) {
    const vec3s place = oriel_narrow(point);
    return oriel_level_cell_at(stage->level, place.raw, ORIEL_NONE) != ORIEL_NONE;
}

/* A teleporter carries a body as it is, where a pane or a lens would bend it. */
static bool is_rigid(mat4s transform) {
    const mat3s turn = glms_mat4_pick3(transform);
    const mat3s square = glms_mat3_mul(glms_mat3_transpose(turn), turn);
    bool rigid = true;
    for (int column = 0; column < 3; column++) {
        const oriel_point error =
            oriel_subtract(oriel_point_of(square.raw[column]), oriel_axis((uint32_t)column));
        rigid &= oriel_length(error) < MOST_STRAIN;
    }
    return rigid;
}

/* Takes the camera through an open teleporter that the stride leads to. It goes from a little way
 * off, because the wall that the teleporter hangs on would stop it. */
static bool teleport(const oriel_stage *stage, const oriel_batch *batch, oriel_model_camera *camera,
                     oriel_point stride) {
    const oriel_sight_line way = {oriel_pose_eye(camera), oriel_normalize(stride)};
    const oriel_impact hit = oriel_cast(stage, batch, way, 0, HUGE_VAL);
    const double girth = GIRTH / stage->model->unit;
    oriel_portal_info portal;
    if (hit.kind != ORIEL_PORTAL || hit.distance > oriel_length(stride) + 2 * girth ||
        !oriel_level_portal(stage->level, hit.index, &portal)) {
        return false;
    }
    mat4s onward;
    memcpy(onward.raw, portal.transform, sizeof onward.raw);
    if (!portal.transforms || !oriel_scene_portal_open(stage->scene, hit.index) ||
        !is_rigid(onward)) {
        return false;
    }
    oriel_pose_move(camera,
                    oriel_along(oriel_scale(way.direction, hit.distance), hit.normal, -girth));
    oriel_pose_carry(camera, hit.end ? glms_mat4_inv(onward) : onward);
    oriel_pose_turn(camera, stage->model->up_axis, 0, 0);
    return true;
}

bool oriel_walk(const oriel_stage *stage, oriel_model_camera *camera, oriel_point stride,
                double seconds) {
    oriel_arena arena = {};
    const double unit = stage->model->unit;
    const oriel_point eye = oriel_pose_eye(camera);
    const oriel_batch batch =
        surroundings(&arena, stage, camera, oriel_length(stride) + ORIEL_EYE_HEIGHT / unit);
    if (teleport(stage, &batch, camera, stride)) {
        oriel_arena_clear(&arena);
        return true;
    }
    oriel_point shift = slide(stage, &batch, eye, stride);
    const double most = CLIMB * seconds / unit;
    shift.at[stage->model->up_axis] =
        fmin(fmax(rise(stage, &batch, oriel_add(eye, shift)), -most), most);
    oriel_arena_clear(&arena);
    const bool moves = oriel_length(shift) > 0 &&
                       (in_a_cell(stage, oriel_add(eye, shift)) || !in_a_cell(stage, eye));
    if (moves) {
        oriel_pose_move(camera, shift);
    }
    return moves;
}
