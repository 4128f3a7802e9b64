/* Cameras at some of the sampled eyes. The best one is where a walkthrough starts. */
#include "model/dice.h"
#include "model/plain.h"
#include "partition/trace.h"

#include <string.h>

constexpr int MOST_VIEWS = 256;
constexpr int VIEW_RAYS = 32;

/* Scales. */
constexpr double NEAR_DISTANCE = 0.01;
constexpr double CAMERA_STEP = 0.01;
/* How far the rays that judge a view stray from its middle, as a tangent. */
constexpr double VIEW_SPREAD = 0.5;

/* A good view ends on the fronts of walls, and none of them is close. */
static double judge_view(const oriel_job *job, oriel_point eye, oriel_point forward,
                         oriel_dice *dice) {
    double score = 0;
    for (int i = 0; i < VIEW_RAYS; i++) {
        const oriel_point direction = oriel_along(forward, oriel_dice_direction(dice), VIEW_SPREAD);
        const oriel_sounding found = oriel_sound(job, eye, oriel_normalize(direction));
        if (isfinite(found.distance)) {
            score += sqrt(found.distance) * (found.backed ? 1 : 2);
        }
    }
    return score;
}

static oriel_model_camera make_camera(const oriel_job *job, oriel_point eye, oriel_point forward) {
    oriel_model_camera camera = oriel_model_default_camera(job->model->up_axis);
    const double step = CAMERA_STEP * job->scale;
    memcpy(camera.look.eye, oriel_round_point(eye, step).at, sizeof camera.look.eye);
    memcpy(camera.look.target, oriel_round_point(oriel_along(eye, forward, job->scale), step).at,
           sizeof camera.look.target);
    const double near = NEAR_DISTANCE * job->scale;
    camera.look.near_distance = (float)oriel_round_decimal(near, near);
    camera.element.place = job->model->place;
    return camera;
}

void oriel_make_views(oriel_job *job) {
    oriel_model *model = job->model;
    oriel_dice dice = oriel_dice_seeded(0, 0);
    double best_score = -1;
    uint32_t best = 0;
    for (uint32_t i = 0; i < job->eyes.count && i < MOST_VIEWS; i++) {
        oriel_point forward = oriel_dice_direction(&dice);
        forward.at[model->up_axis] = 0;
        forward = oriel_normalize(forward);
        *ORIEL_PUSH(model->arena, job->views) = make_camera(job, job->eyes.items[i], forward);
        const double score = judge_view(job, job->eyes.items[i], forward, &dice);
        best = score > best_score ? i : best;
        best_score = fmax(score, best_score);
    }
    if (model->cameras.count == 0 && job->views.count > 0) {
        *ORIEL_PUSH(model->arena, model->cameras) = job->views.items[best];
        model->cameras.items[0].element.name = "start";
    }
}
