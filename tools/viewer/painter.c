#include "viewer/painter.h"

#include "viewer/cutaway.h"
#include "viewer/pose.h"
#include "viewer/regions.h"
#include "viewer/renderer.h"

/* The height in pixels for which widths of lines are given. */
constexpr int USUAL_HEIGHT = 720;
constexpr int PLAN_MARGIN = 13;
constexpr int PLAN_BORDER = 2;

/* The plan's side, as a share of the picture's shorter one. */
constexpr double PLAN_SHARE = 0.46;
/* In metres: the most that the plan spans, how far below the eye its floor may be, and the length
 * of the camera's symbol. */
constexpr double PLAN_SPAN = 48;
constexpr double STOREY_DEPTH = 2;
constexpr double MARKER = 0.9;

/* It follows the eye, but stays over the building as far as it can. */
static oriel_model_camera plan_camera(const oriel_frame *frame) {
    const oriel_model *model = frame->stage->model;
    const oriel_point eye = oriel_pose_eye(frame->camera);
    const oriel_bounds all =
        oriel_bounds_grow(oriel_bounds_add(frame->stage->indoors, eye), 1 / model->unit);
    const oriel_point size = oriel_subtract(all.max, all.min);
    const uint32_t across = 3 - model->up_axis;
    const double span = fmin(fmax(size.x, size.at[across]), PLAN_SPAN / model->unit);
    oriel_point place = oriel_bounds_center(all);
    for (int axis = 0; axis < 3; axis++) {
        const double play = fmax(size.at[axis] - span, 0) / 2;
        place.at[axis] += fmin(fmax(eye.at[axis] - place.at[axis], -play), play);
    }
    place.at[model->up_axis] = all.max.at[model->up_axis];
    oriel_model_camera camera =
        oriel_pose_at(model, place, oriel_scale(oriel_axis(model->up_axis), -1));
    camera.look.up[model->up_axis] = 0;
    camera.look.up[across] = across == 2 ? -1.0f : 1.0f;
    camera.look.aspect = 1;
    camera.look.ortho = (float)span;
    camera.layers = frame->camera->layers;
    return camera;
}

/* What is explained shows through everything. */
static void finish_canvas(const oriel_canvas *canvas, oriel_frame *frame, const oriel_why *why) {
    oriel_canvas_end();
    if (why) {
        oriel_sketch sketch = oriel_canvas_sketch(canvas, &frame->arena);
        oriel_diagram_why(&sketch, frame->stage, why);
        oriel_canvas_draw_sketch(canvas, &sketch);
    }
}

static void draw_plan(const oriel_easel *easel, oriel_frame *frame, const oriel_why *why, int width,
                      int height) {
    const oriel_model *model = frame->stage->model;
    const int side = (int)(SDL_min(width, height) * PLAN_SHARE);
    const int margin = height * PLAN_MARGIN / USUAL_HEIGHT;
    const int left = width - margin - side;
    glEnable(GL_SCISSOR_TEST);
    glScissor(left - PLAN_BORDER, margin - PLAN_BORDER, side + 2 * PLAN_BORDER,
              side + 2 * PLAN_BORDER);
    oriel_clear(ORIEL_INK_UNREACHED);
    glScissor(left, margin, side, side);
    glViewport(left, margin, side, side);
    const oriel_model_camera camera = plan_camera(frame);
    const oriel_canvas canvas = oriel_canvas_begin(easel, frame->stage, &camera, ORIEL_INK_PANEL);
    const double eye = frame->camera->look.eye[model->up_axis];
    oriel_cutaway_draw(&canvas, frame, (oriel_storey){eye - STOREY_DEPTH / model->unit, eye},
                       MARKER / model->unit);
    finish_canvas(&canvas, frame, why);
    glDisable(GL_SCISSOR_TEST);
    glViewport(0, 0, width, height);
}

static void mark_lights(const oriel_canvas *canvas, oriel_frame *frame) {
    oriel_sketch sketch = oriel_canvas_sketch(canvas, &frame->arena);
    oriel_diagram_lights(&sketch, frame, (oriel_storey){-HUGE_VAL, HUGE_VAL});
    oriel_canvas_draw_sketch(canvas, &sketch);
}

static void draw_main(const oriel_easel *easel, oriel_session *session, oriel_frame *frame,
                      const oriel_why *why) {
    const oriel_canvas canvas = oriel_canvas_begin(
        easel, session->stage, oriel_session_viewpoint(session), ORIEL_INK_BACKDROP);
    const bool frozen = session->settings.modes & ORIEL_VIEWER_FREEZE;
    if (frozen) {
        oriel_cutaway_draw(&canvas, frame, oriel_session_storey(session),
                           MARKER / session->stage->model->unit);
    } else {
        oriel_render_views(&canvas, frame);
        if (session->settings.modes & ORIEL_VIEWER_HUD) {
            mark_lights(&canvas, frame);
        }
    }
    finish_canvas(&canvas, frame, why);
    if (!frozen && session->settings.modes & ORIEL_VIEWER_HUD) {
        oriel_regions_show(frame, &canvas);
    }
}

void oriel_paint_session(oriel_painter *painter, oriel_session *session, int width, int height) {
    const double start = oriel_seconds();
    oriel_session_viewpoint(session)->look.aspect = (float)width / (float)height;
    painter->easel.pen.scale = fmaxf((float)height / USUAL_HEIGHT, 1);
    glViewport(0, 0, width, height);

    oriel_frame frame;
    oriel_frame_begin(&frame, session->stage, &session->camera, session->settings);
    oriel_why answer;
    const oriel_why *why = oriel_session_ask(session, &frame, &answer) ? &answer : nullptr;
    draw_main(&painter->easel, session, &frame, why);
    if (session->settings.modes & ORIEL_VIEWER_PLAN) {
        draw_plan(&painter->easel, &frame, why, width, height);
    }
    glFinish();
    oriel_history *history = &painter->history;
    history->seconds[history->count++ % ORIEL_HISTORY_LENGTH] = oriel_seconds() - start;
    if (session->settings.modes & ORIEL_VIEWER_HUD && painter->panels.font) {
        oriel_hud_draw(&painter->panels, session, &frame, why, history);
    }
    oriel_frame_end(&frame);
}
