/* An OpenGL 3.3 context, in a window or with no display at all. */
#ifndef ORIEL_VIEWER_WINDOW_H
#define ORIEL_VIEWER_WINDOW_H

#include <SDL.h>

typedef struct oriel_gl_window {
    SDL_Window *handle;
    SDL_GLContext context;
} oriel_gl_window;

/* With no `title` nothing is shown, and no display is needed. False after a message. Close it
 * either way. */
bool oriel_gl_window_open(oriel_gl_window *window, const char *title, int width, int height);
void oriel_gl_window_close(oriel_gl_window *window);

#endif
