#include "viewer/session.h"

#include "audit/doors.h"
#include "viewer/pose.h"
#include "viewer/start.h"

/* In metres: above the eye, yet below the top of a door. */
constexpr double USUAL_CUT = 0.45;
/* The flyer's first view: its angle down in radians, its field in degrees, and its distance in
 * widths of what is seen. */
constexpr double OVERLOOK = 1.0;
constexpr float OVERLOOK_FOV = 40;
constexpr double STANDOFF = 1.3;

static oriel_stage *load(oriel_session *session) {
    oriel_watch_add(&session->watch, session->path);
    session->sought_sets = session->settings.modes & ORIEL_VIEWER_PVS;
    oriel_stage *stage = oriel_stage_open(session->path, session->sought_sets);
    oriel_diagnostics *diagnostics = &stage->loaded.diagnostics;
    for (uint32_t i = 0; i < diagnostics->files.count; i++) {
        oriel_watch_add(&session->watch, diagnostics->files.items[i]);
    }
    oriel_diagnostics_print(diagnostics, stderr);
    return stage;
}

bool oriel_session_open(oriel_session *session, const char *path, oriel_settings settings) {
    *session =
        (oriel_session){.path = path, .settings = settings, .cut = USUAL_CUT, .chosen = ORIEL_NONE};
    session->stage = load(session);
    return session->stage->level != nullptr;
}

void oriel_session_close(oriel_session *session) {
    oriel_stage_close(session->stage);
    oriel_stage_close(session->failed);
    oriel_arena_clear(&session->watch.arena);
}

/* One with no name is known by its place, so long as its list is as long as it was. */
static uint32_t counterpart(const oriel_level *before, const oriel_level *after, oriel_kind kind,
                            uint32_t index) {
    const char *name = oriel_level_name(before, kind, index);
    if (name) {
        return oriel_level_find_name(after, kind, name);
    }
    return oriel_level_count(before, kind) == oriel_level_count(after, kind) ? index : ORIEL_NONE;
}

static void move_to_stage(oriel_session *session, oriel_stage *stage) {
    const oriel_level *before = session->stage->level;
    oriel_portal_info portal;
    for (uint32_t i = 0; oriel_level_portal(before, i, &portal); i++) {
        if (oriel_scene_portal_open(session->stage->scene, i) != portal.open) {
            oriel_scene_set_portal_open(
                stage->scene, counterpart(before, stage->level, ORIEL_PORTAL, i), !portal.open);
        }
    }
    session->chosen = counterpart(before, stage->level, ORIEL_OBJECT, session->chosen);
    session->camera.cell = counterpart(before, stage->level, ORIEL_CELL, session->camera.cell);
    session->flyer.cell = ORIEL_NONE;
    oriel_stage_close(session->stage);
    session->stage = stage;
}

/* Sets take time, so they are made only once they are switched on. Switching them off again
 * clears the error of a level that can have none. */
static bool sets_need_a_load(const oriel_session *session) {
    const bool wanted = session->settings.modes & ORIEL_VIEWER_PVS;
    return wanted != session->sought_sets &&
           (session->failed || !oriel_level_has_sets(session->stage->level));
}

bool oriel_session_refresh(oriel_session *session) {
    if (!oriel_watch_changed(&session->watch) && !sets_need_a_load(session)) {
        return false;
    }
    oriel_stage_close(session->failed);
    session->failed = load(session);
    session->notice[0] = '\0';
    if (session->failed->level) {
        move_to_stage(session, session->failed);
        session->failed = nullptr;
        snprintf(session->notice, sizeof session->notice, "reloaded; warnings: %u",
                 session->stage->loaded.diagnostics.warning_count);
        fprintf(stderr, "oriel view: %s\n", session->notice);
    }
    return true;
}

void oriel_session_go_to(oriel_session *session, uint32_t bookmark) {
    oriel_stage *stage = session->stage;
    oriel_portal_info portal;
    for (uint32_t i = 0; oriel_level_portal(stage->level, i, &portal); i++) {
        oriel_scene_set_portal_open(stage->scene, i, portal.open);
    }
    oriel_model_camera *camera = &session->camera;
    const oriel_model_cameras cameras = stage->loaded.cameras;
    *camera = cameras.count ? cameras.items[bookmark] : oriel_start_camera(stage);
    oriel_doors_apply(stage->scene, camera);
    camera->element = (oriel_element){};
    camera->closed = camera->opened = (oriel_indices){};
    camera->expect = (oriel_expectation){.reflections = ORIEL_NONE};
    session->bookmark = bookmark;
}

/* It looks from the camera's right, so that the beams run from left to right. */
void oriel_session_step_back(oriel_session *session) {
    const oriel_stage *stage = session->stage;
    const oriel_camera culling = oriel_culling_camera(&session->camera, session->settings);
    const oriel_view *view = oriel_cull(stage->spare_query, &culling)->views;
    const oriel_point eye = oriel_pose_eye(&session->camera);
    oriel_bounds seen = oriel_bounds_grow((oriel_bounds){eye, eye}, 2 / stage->model->unit);
    for (uint32_t i = 0; i < view->cell_count; i++) {
        const oriel_bounds room = oriel_element_bounds(stage->level, ORIEL_CELL, view->cells[i]);
        if (!stage->model->cells.items[view->cells[i]].exterior) {
            seen = oriel_bounds_join(seen, room);
        }
    }
    const uint32_t up_axis = stage->model->up_axis;
    seen.min.at[up_axis] = eye.at[up_axis] - 2 * ORIEL_EYE_HEIGHT / stage->model->unit;
    seen.max.at[up_axis] = eye.at[up_axis];
    const oriel_point forward =
        oriel_along(oriel_scale(oriel_pose_rightward(&session->camera), -cos(OVERLOOK)),
                    oriel_axis(up_axis), -sin(OVERLOOK));
    const oriel_point place =
        oriel_along(oriel_bounds_center(seen), forward, -STANDOFF * oriel_bounds_span(seen));
    session->flyer = oriel_pose_at(stage->model, place, forward);
    session->flyer.look.fov = OVERLOOK_FOV;
    session->flyer.layers = session->camera.layers;
}

oriel_model_camera *oriel_session_viewpoint(oriel_session *session) {
    return session->settings.modes & ORIEL_VIEWER_FREEZE ? &session->flyer : &session->camera;
}

oriel_storey oriel_session_storey(const oriel_session *session) {
    const oriel_model *model = session->stage->model;
    const double cut = session->camera.look.eye[model->up_axis] + session->cut / model->unit;
    return (oriel_storey){-HUGE_VAL,
                          session->settings.modes & ORIEL_VIEWER_CUTAWAY ? cut : HUGE_VAL};
}

bool oriel_session_ask(const oriel_session *session, oriel_frame *frame, oriel_why *why) {
    if (session->chosen == ORIEL_NONE || frame->result->status != ORIEL_OK) {
        return false;
    }
    /* A set keeps no reasons, so the portals give theirs. */
    oriel_camera culling = oriel_culling_camera(&session->camera, session->settings);
    culling.mode = culling.mode == ORIEL_MODE_PVS ? ORIEL_MODE_PORTALS : culling.mode;
    *why = oriel_why_ask(&frame->arena, session->stage->level, session->stage->scene, &culling,
                         session->chosen);
    return true;
}
