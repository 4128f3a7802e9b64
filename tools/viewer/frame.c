#include "viewer/frame.h"

#include <SDL.h>

constexpr int TIMED_CALLS = 3;

/* As a share of the height of the picture: 8 pixels of 720, which is enough to see it work. */
constexpr float LEAST_DETAIL = 1.0f / 90;

double oriel_seconds() {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

oriel_camera oriel_culling_camera(const oriel_model_camera *camera, oriel_settings settings) {
    oriel_camera runtime = oriel_model_runtime_camera(camera);
    /* A still picture has time for everything. A frozen one is there to show what is dropped. */
    const bool hurried = settings.modes & (ORIEL_VIEWER_MOVING | ORIEL_VIEWER_FREEZE);
    runtime.options = settings.options;
    runtime.least_size = hurried && settings.modes & ORIEL_VIEWER_DETAIL ? LEAST_DETAIL : 0;
    if (settings.modes & ORIEL_VIEWER_PVS) {
        runtime.mode = ORIEL_MODE_PVS;
    } else if (!(settings.modes & ORIEL_VIEWER_PORTALS)) {
        runtime.mode = ORIEL_MODE_FRUSTUM;
    }
    return runtime;
}

static double time_query(oriel_query *query, const oriel_camera *camera) {
    double best = HUGE_VAL;
    for (int call = 0; call < TIMED_CALLS; call++) {
        const double start = oriel_seconds();
        oriel_cull(query, camera);
        best = fmin(best, oriel_seconds() - start);
    }
    return best;
}

static void mark_view(oriel_frame *frame, const oriel_view *view, uint8_t mark) {
    for (uint32_t i = 0; i < view->cell_count; i++) {
        frame->marks[ORIEL_CELL][view->cells[i]] |= mark;
    }
    for (uint32_t i = 0; i < view->object_count; i++) {
        frame->marks[ORIEL_OBJECT][view->objects[i]] |= mark;
    }
}

static void study(oriel_frame *frame, const oriel_camera *camera) {
    const oriel_stage *stage = frame->stage;
    frame->query_seconds = time_query(stage->query, camera);
    frame->result =
        oriel_trace_cull(&frame->trace, &frame->arena, stage->level, stage->query, camera);
    frame->frustum = oriel_in_frustum(stage->frustum_query, frame->camera);
    frame->marks[ORIEL_CELL] = ORIEL_NEW(&frame->arena, uint8_t, stage->model->cells.count);
    frame->marks[ORIEL_OBJECT] = ORIEL_NEW(&frame->arena, uint8_t, stage->model->objects.count);
    frame->marks[ORIEL_LIGHT] =
        ORIEL_NEW(&frame->arena, uint8_t, oriel_level_count(stage->level, ORIEL_LIGHT));
    frame->lighting = oriel_cull_lights(stage->query);
    for (uint32_t i = 0; i < frame->lighting->light_count; i++) {
        frame->marks[ORIEL_LIGHT][frame->lighting->lights[i].light] = ORIEL_MARK_LISTED;
    }
    mark_view(frame, frame->frustum, ORIEL_MARK_IN_FRUSTUM);
    for (uint32_t i = 0; i < frame->result->view_count; i++) {
        mark_view(frame, &frame->result->views[i], ORIEL_MARK_LISTED);
    }
}

void oriel_frame_begin(oriel_frame *frame, const oriel_stage *stage,
                       const oriel_model_camera *camera, oriel_settings settings) {
    *frame = (oriel_frame){.stage = stage, .camera = camera, .settings = settings};
    const oriel_camera runtime = oriel_culling_camera(camera, settings);
    const uint32_t curious =
        ORIEL_VIEWER_HUD | ORIEL_VIEWER_FREEZE | ORIEL_VIEWER_PLAN | ORIEL_VIEWER_MASKS;
    if (settings.modes & curious || settings.options & ORIEL_WANT_SCISSORS) {
        study(frame, &runtime);
    } else {
        frame->result = oriel_cull(stage->query, &runtime);
    }
}

void oriel_frame_end(oriel_frame *frame) {
    oriel_arena_clear(&frame->arena);
}

const oriel_view *oriel_frame_list(const oriel_frame *frame, const oriel_view *view) {
    const bool culled = frame->settings.modes & ORIEL_VIEWER_CULL;
    return culled && frame->result->status == ORIEL_OK ? view : nullptr;
}
