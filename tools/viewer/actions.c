#include "viewer/actions.h"

#include "formats/json/output.h"
#include "formats/json/write.h"
#include "viewer/probe.h"

#include <SDL.h>

/* In metres. */
constexpr double CUT_STEP = 0.5;
/* A copied camera is rounded to a unit's ten-thousandth, or finer if that is over a millimetre. */
constexpr double COPIED_STEPS = 1e4;

static void notify(oriel_session *session, const char *what, const char *name) {
    SDL_utf8strlcpy(session->notice, what, sizeof session->notice);
    const size_t used = SDL_strlen(session->notice);
    SDL_utf8strlcpy(session->notice + used, name, sizeof session->notice - used);
}

static void next_camera(oriel_session *session) {
    oriel_loaded *loaded = &session->stage->loaded;
    const uint32_t count = loaded->cameras.count;
    if (count == 0) {
        notify(session, "the level has no cameras", "");
        return;
    }
    const uint32_t step = SDL_GetModState() & KMOD_SHIFT ? count - 1 : 1;
    oriel_session_go_to(session, (session->bookmark + step) % count);
    oriel_session_step_back(session);
    notify(session, "camera: ", oriel_loaded_camera_label(loaded, session->bookmark));
}

static void work_door(oriel_session *session) {
    const oriel_stage *stage = session->stage;
    oriel_frame frame;
    oriel_frame_begin(&frame, stage, oriel_session_viewpoint(session), session->settings);
    const uint32_t door = oriel_door_ahead(&frame);
    if (door == ORIEL_NONE) {
        notify(session, "no portal in the middle of the view", "");
    } else {
        const bool open = !oriel_scene_portal_open(stage->scene, door);
        const char *name = oriel_level_name(stage->level, ORIEL_PORTAL, door);
        oriel_scene_set_portal_open(stage->scene, door, open);
        notify(session, open ? "opened " : "closed ",
               oriel_label(&frame.arena, name, ORIEL_PORTAL, door));
    }
    oriel_frame_end(&frame);
}

/* The viewpoint as a level would give it, with the named doors that have been worked. */
static oriel_model_camera snapshot(oriel_arena *arena, oriel_session *session) {
    const oriel_stage *stage = session->stage;
    oriel_model_camera camera = *oriel_session_viewpoint(session);
    const double steps = COPIED_STEPS * pow(10, fmax(floor(log10(stage->model->unit)), 0));
    for (int axis = 0; axis < 3; axis++) {
        camera.look.eye[axis] = round(camera.look.eye[axis] * steps) / steps;
        camera.look.target[axis] = round(camera.look.target[axis] * steps) / steps;
    }
    oriel_portal_info portal;
    for (uint32_t i = 0; oriel_level_portal(stage->level, i, &portal); i++) {
        if (oriel_scene_portal_open(stage->scene, i) != portal.open &&
            oriel_level_name(stage->level, ORIEL_PORTAL, i)) {
            oriel_indices *list = portal.open ? &camera.closed : &camera.opened;
            *ORIEL_PUSH(arena, *list) = i;
        }
    }
    return camera;
}

static void copy_camera(oriel_session *session) {
    oriel_arena arena = {};
    oriel_model_camera camera = snapshot(&arena, session);
    oriel_model model = *session->stage->model;
    model.arena = &arena;
    model.cameras = (oriel_model_cameras){&camera, 1, 1};
    cJSON *file = cJSON_Parse(oriel_json_write_cameras(&model));
    if (!file) {
        oriel_arena_fail(&arena);
    }
    const char *text = oriel_json_text(&arena, file->child->child);
    SDL_SetClipboardText(text);
    puts(text);
    fflush(stdout);
    notify(session, "copied the camera as JSON", "");
    cJSON_Delete(file);
    oriel_arena_clear(&arena);
}

static void raise_cut(oriel_session *session) {
    session->cut += CUT_STEP;
}

static void lower_cut(oriel_session *session) {
    session->cut -= CUT_STEP;
}

static void quit(oriel_session *session) {
    session->quit = true;
}

const oriel_action oriel_actions[] = {
    {"drag", "look around", nullptr},
    {"W A S D", "move; with Shift, fast", nullptr},
    {"Q E", "down, up", nullptr},
    {"arrows", "move and turn", nullptr},
    {"click", "why is this object seen, or not?", nullptr},
    {"Tab", "next camera; with Shift, the last", next_camera},
    {"Space", "open or close the door ahead", work_door},
    {"Y", "copy the camera as JSON", copy_camera},
    {"PageUp", "raise the cutaway", raise_cut},
    {"PageDown", "lower it", lower_cut},
    {"Escape", "quit", quit},
    {},
};

static uint32_t pick_in_cutaway(const oriel_session *session, oriel_frame *frame,
                                oriel_sight_line ray) {
    const oriel_storey storey = oriel_session_storey(session);
    const oriel_batch batch =
        oriel_cutaway_gather(&frame->arena, session->stage, &session->flyer, storey);
    const oriel_impact hit = oriel_cast(session->stage, &batch, ray, 0, storey.top);
    return hit.kind == ORIEL_OBJECT ? hit.index : ORIEL_NONE;
}

void oriel_choose_at(oriel_session *session, double x, double y) {
    oriel_frame frame;
    oriel_frame_begin(&frame, session->stage, &session->camera, session->settings);
    const oriel_sight_line ray = oriel_pose_ray(oriel_session_viewpoint(session), x, y);
    session->chosen = session->settings.modes & ORIEL_VIEWER_FREEZE
                          ? pick_in_cutaway(session, &frame, ray)
                          : oriel_pick(&frame, ray);
    oriel_why why;
    if (oriel_session_ask(session, &frame, &why)) {
        const oriel_lines lines = oriel_why_lines(&frame.arena, session->stage->level, &why);
        for (uint32_t i = 0; i < lines.count; i++) {
            oriel_print_text(lines.items[i], stdout);
            putchar('\n');
        }
        fflush(stdout);
    }
    oriel_frame_end(&frame);
}
