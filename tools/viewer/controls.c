#include "viewer/controls.h"

#include "viewer/actions.h"
#include "viewer/pose.h"
#include "viewer/walker.h"

/* A hand that clicks moves the mouse this far without meaning to. */
constexpr int CLICK_SLACK = 4;

constexpr double RADIANS_PER_PIXEL = 0.003;
constexpr double RADIANS_PER_SECOND = 1.8;
constexpr double METRES_PER_SECOND = 3.5;
constexpr double HURRY = 4;
/* The flyer looks from farther off, so it needs more speed to seem to move. */
constexpr double FLYER_PACE = 3;

/* Some layouts have digits only with Shift, so those are taken by position. */
static bool is_key(SDL_Keysym key, const char *name) {
    return SDL_isdigit(name[0]) ? key.scancode == SDL_GetScancodeFromName(name)
                                : key.sym == SDL_GetKeyFromName(name);
}

static void press(oriel_session *session, SDL_Keysym key) {
    session->notice[0] = '\0';
    for (const oriel_action *action = oriel_actions; action->key; action++) {
        if (action->run && is_key(key, action->key)) {
            action->run(session);
        }
    }
    for (const oriel_switch *which = oriel_switches; which->name; which++) {
        if (is_key(key, which->key)) {
            const bool on = !oriel_switch_is_on(which, session->settings);
            oriel_switch_set(which, &session->settings, on);
            snprintf(session->notice, sizeof session->notice, "%s %s", which->name,
                     on ? "on" : "off");
            if (which->bits.modes == ORIEL_VIEWER_FREEZE) {
                oriel_session_step_back(session);
            }
        }
    }
}

static void drag(oriel_controls *controls, oriel_session *session, SDL_MouseMotionEvent motion) {
    controls->dragged += abs(motion.xrel) + abs(motion.yrel);
    if (controls->dragged > CLICK_SLACK) {
        SDL_SetRelativeMouseMode(SDL_TRUE);
        oriel_pose_turn(oriel_session_viewpoint(session), session->stage->model->up_axis,
                        motion.xrel * RADIANS_PER_PIXEL, -motion.yrel * RADIANS_PER_PIXEL);
    }
}

static void release(oriel_controls *controls, oriel_session *session, SDL_MouseButtonEvent button) {
    SDL_SetRelativeMouseMode(SDL_FALSE);
    if (controls->dragged <= CLICK_SLACK && button.button == SDL_BUTTON_LEFT) {
        int width = 0;
        int height = 0;
        SDL_GetWindowSize(controls->window, &width, &height);
        oriel_choose_at(session, (2.0 * button.x + 1) / width - 1,
                        1 - (2.0 * button.y + 1) / height);
    }
    controls->dragged = 0;
}

bool oriel_controls_handle(oriel_controls *controls, oriel_session *session,
                           const SDL_Event *event) {
    session->quit |= event->type == SDL_QUIT;
    if (event->type == SDL_KEYDOWN && !event->key.repeat) {
        press(session, event->key.keysym);
    } else if (event->type == SDL_MOUSEBUTTONUP) {
        release(controls, session, event->button);
    } else if (event->type == SDL_MOUSEMOTION) {
        if (!event->motion.state) {
            return false;
        }
        drag(controls, session, event->motion);
    }
    return true;
}

/* Keys are taken by position, so that they form the same cluster on every layout. */
static double held(SDL_Scancode more, SDL_Scancode less) {
    const Uint8 *keys = SDL_GetKeyboardState(nullptr);
    return keys[more] - keys[less];
}

bool oriel_controls_advance(oriel_session *session, double seconds) {
    const oriel_model *model = session->stage->model;
    oriel_model_camera *camera = oriel_session_viewpoint(session);
    const bool frozen = camera == &session->flyer;
    const bool walking = !frozen && session->settings.modes & ORIEL_VIEWER_WALK;
    const double turn = held(SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT);
    if (turn != 0) {
        oriel_pose_turn(camera, model->up_axis, turn * RADIANS_PER_SECOND * seconds, 0);
    }
    oriel_point way = oriel_scale(
        walking ? oriel_pose_heading(camera, model->up_axis) : oriel_pose_forward(camera),
        held(SDL_SCANCODE_W, SDL_SCANCODE_S) + held(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN));
    way = oriel_along(way, oriel_pose_rightward(camera), held(SDL_SCANCODE_D, SDL_SCANCODE_A));
    way.at[model->up_axis] += held(SDL_SCANCODE_E, SDL_SCANCODE_Q);
    if (walking) {
        way.at[model->up_axis] = 0;
    }
    const double speed = METRES_PER_SECOND * (SDL_GetModState() & KMOD_SHIFT ? HURRY : 1) *
                         (frozen ? FLYER_PACE : 1);
    const oriel_point stride = oriel_scale(oriel_normalize(way), speed * seconds / model->unit);
    bool moving = oriel_length(way) > 0;
    if (walking) {
        moving |= oriel_walk(session->stage, camera, stride, seconds);
    } else if (moving) {
        oriel_pose_move(camera, stride);
    }
    return moving || turn != 0;
}
