/* The keyboard and mouse, and the state of the viewer that they change. */
#ifndef ORIEL_VIEWER_CONTROLS_H
#define ORIEL_VIEWER_CONTROLS_H

#include "model/model.h"

#include <SDL.h>

/* Nothing here depends on which level is loaded, but the camera's cell and doors. */
typedef struct oriel_controls {
    oriel_model_camera camera;
    bool cull;
    bool hud;
    bool quit;
} oriel_controls;

/* One line that names the keys. */
extern const char oriel_controls_hint[];

void oriel_controls_handle(oriel_controls *controls, const oriel_model *model,
                           const SDL_Event *event);

/* Moves the camera for the keys that are held. False if there are none. */
bool oriel_controls_advance(oriel_controls *controls, const oriel_model *model, double seconds);

#endif
