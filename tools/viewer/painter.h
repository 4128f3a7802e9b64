/* One whole picture of a session: the view, the plan, and the text. */
#ifndef ORIEL_VIEWER_PAINTER_H
#define ORIEL_VIEWER_PAINTER_H

#include "viewer/canvas.h"
#include "viewer/hud.h"

/* Load each new stage into its easel. */
typedef struct oriel_painter {
    oriel_easel easel;
    oriel_panels panels; /* with no font, no text is drawn */
    oriel_history history;
} oriel_painter;

/* Culls, and fills the current framebuffer. The viewpoint takes the picture's aspect. */
void oriel_paint_session(oriel_painter *painter, oriel_session *session, int width, int height);

#endif
