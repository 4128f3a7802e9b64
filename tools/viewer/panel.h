/* Lines of UTF-8 text on a dark panel, over the picture. */
#ifndef ORIEL_VIEWER_PANEL_H
#define ORIEL_VIEWER_PANEL_H

#include <SDL_ttf.h>
#include <epoxy/gl.h>
#include <stdbool.h>

typedef struct oriel_panels {
    TTF_Font *font;
    GLuint program;
    GLuint array;
    GLuint texture;
} oriel_panels;

typedef enum oriel_corner { ORIEL_TOP_LEFT, ORIEL_BOTTOM_LEFT } oriel_corner;

/* Needs a current OpenGL context. False after a message. Close it either way. */
bool oriel_panels_open(oriel_panels *panels);
void oriel_panels_close(oriel_panels *panels);

/* Draws in the current viewport, at a size that suits its height. */
void oriel_panels_draw(const oriel_panels *panels, oriel_corner corner, const char *text);

#endif
