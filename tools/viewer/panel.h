/* UTF-8 text and coloured bars on a dark panel, over the picture. They lie on a grid of letters. */
#ifndef ORIEL_VIEWER_PANEL_H
#define ORIEL_VIEWER_PANEL_H

#include "viewer/theme.h"

#include <SDL_ttf.h>
#include <epoxy/gl.h>

typedef struct oriel_panels {
    TTF_Font *font;
    int size; /* of the font, in pixels */
    GLuint program;
    GLuint array;
    GLuint texture;
} oriel_panels;

/* Needs a current OpenGL context. False after a message. Close it either way. */
bool oriel_panels_open(oriel_panels *panels);
void oriel_panels_close(oriel_panels *panels);

/* In pixels. */
typedef struct oriel_panel {
    const oriel_panels *panels;
    SDL_Surface *sheet;
    int letter; /* the width of one */
    int top;    /* of the current line */
    int bottom; /* of all that is on it */
    int right;
} oriel_panel;

/* For the current viewport, at a size that suits it. Text wraps at `columns`. */
oriel_panel oriel_panel_begin(oriel_panels *panels, int columns);

/* These add to the current line. A bar's height is in lines, and it stands on the line's foot. */
[[gnu::format(printf, 4, 5)]]
void oriel_panel_write(oriel_panel *panel, int column, uint32_t color, const char *format, ...);
void oriel_panel_bar(oriel_panel *panel, double column, double width, double height,
                     uint32_t color);

/* Starts a line, after a gap of some lines. */
void oriel_panel_next(oriel_panel *panel, double gap);

/* Draws it and releases it. `x` and `y` run from 0, at the left and top, to 1. */
void oriel_panel_show(oriel_panel *panel, double x, double y);

#endif
