#include "viewer/controls.h"

#include "viewer/pose.h"

static const double RADIANS_PER_PIXEL = 0.003;
static const double RADIANS_PER_SECOND = 1.8;
static const double METRES_PER_SECOND = 3.5;
static const double HURRY = 4;

const char oriel_controls_hint[] =
    "drag: look   WASD: move   Q E: down, up   Shift: hurry   C: culling   H: text   Esc: quit";

static void press(oriel_controls *controls, SDL_Keycode key) {
    controls->quit |= key == SDLK_ESCAPE;
    controls->cull ^= key == SDLK_c;
    controls->hud ^= key == SDLK_h;
}

void oriel_controls_handle(oriel_controls *controls, const oriel_model *model,
                           const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        controls->quit = true;
        break;
    case SDL_KEYDOWN:
        if (!event->key.repeat) {
            press(controls, event->key.keysym.sym);
        }
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        SDL_SetRelativeMouseMode(event->button.state == SDL_PRESSED ? SDL_TRUE : SDL_FALSE);
        break;
    case SDL_MOUSEMOTION:
        if (event->motion.state) {
            oriel_pose_turn(&controls->camera, model->up_axis,
                            event->motion.xrel * RADIANS_PER_PIXEL,
                            -event->motion.yrel * RADIANS_PER_PIXEL);
        }
        break;
    default:
        break;
    }
}

/* Keys are taken by position, so that they form the same cluster on every layout. */
static double held(SDL_Scancode more, SDL_Scancode less) {
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    return keys[more] - keys[less];
}

bool oriel_controls_advance(oriel_controls *controls, const oriel_model *model, double seconds) {
    const double turn = held(SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT);
    if (turn != 0) {
        oriel_pose_turn(&controls->camera, model->up_axis, turn * RADIANS_PER_SECOND * seconds, 0);
    }
    const oriel_point way = oriel_normalize(
        oriel_xyz(held(SDL_SCANCODE_D, SDL_SCANCODE_A), held(SDL_SCANCODE_E, SDL_SCANCODE_Q),
                  held(SDL_SCANCODE_W, SDL_SCANCODE_S) + held(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN)));
    const bool moving = oriel_length(way) > 0;
    if (moving) {
        const double speed = METRES_PER_SECOND * (SDL_GetModState() & KMOD_SHIFT ? HURRY : 1);
        oriel_pose_move(&controls->camera, model->up_axis,
                        oriel_scale(way, speed * seconds / model->unit));
    }
    return moving || turn != 0;
}
