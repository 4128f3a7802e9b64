#include "viewer/walker.h"

#include "viewer/probe.h"

enum { SLIDES = 3 };

/* In metres, and metres a second. */
static const double GIRTH = 0.25;
static const double HIGHEST_STEP = 0.55;
static const double LONGEST_DROP = 30;
static const double CLIMB = 6;

/* The upward part of the normal of a slope that is climbed rather than bumped into. */
static const double LEAST_FLOOR_RISE = 0.6;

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

/* The level normal of a surface that the stride would come too near, or zero. */
static oriel_point obstacle(const oriel_stage *stage, const oriel_batch *batch, oriel_point eye,
                            oriel_point stride) {
    const uint32_t up_axis = stage->model->up_axis;
    const double unit = stage->model->unit;
    for (int knee = 0; knee < 2; knee++) {
        oriel_point from = eye;
        from.at[up_axis] -= knee * (ORIEL_EYE_HEIGHT - HIGHEST_STEP) / unit;
        oriel_impact hit = oriel_cast(stage, batch, (oriel_sight_line){from, stride}, 0, HUGE_VAL);
        const double left = (1 - hit.distance) * oriel_dot(hit.normal, stride);
        if (hit.index != ORIEL_NONE && left < GIRTH / unit &&
            hit.normal.at[up_axis] < LEAST_FLOOR_RISE) {
            hit.normal.at[up_axis] = 0;
            return oriel_normalize(hit.normal);
        }
    }
    return oriel_xyz(0, 0, 0);
}

static oriel_point slide(const oriel_stage *stage, const oriel_batch *batch, oriel_point eye,
                         oriel_point stride) {
    for (int attempt = 0; attempt < SLIDES; attempt++) {
        const oriel_point normal = obstacle(stage, batch, eye, stride);
        if (oriel_length(normal) == 0) {
            return stride;
        }
        stride = oriel_along(stride, normal, -oriel_dot(stride, normal));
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

bool oriel_walk(const oriel_stage *stage, oriel_model_camera *camera, oriel_point stride,
                double seconds) {
    oriel_arena arena = {0};
    const double unit = stage->model->unit;
    const oriel_point eye = oriel_pose_eye(camera);
    const oriel_batch batch =
        surroundings(&arena, stage, camera, oriel_length(stride) + ORIEL_EYE_HEIGHT / unit);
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
