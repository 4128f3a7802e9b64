/* The keyboard and mouse. */
#ifndef ORIEL_VIEWER_CONTROLS_H
#define ORIEL_VIEWER_CONTROLS_H

#include "viewer/session.h"

#include <SDL.h>

/* Start from all zero but the window. */
typedef struct oriel_controls {
    SDL_Window *window;
    int dragged; /* how far the mouse has gone since its button went down, in the window's units */
} oriel_controls;

/* False if the event changes nothing that is shown. */
bool oriel_controls_handle(oriel_controls *controls, oriel_session *session,
                           const SDL_Event *event);

/* Moves the viewpoint for the keys that are held. False once it is at rest. */
bool oriel_controls_advance(oriel_session *session, double seconds);

#endif
