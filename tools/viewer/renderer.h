/* Draws a result's tree of views, as an engine would. The stencil buffer holds each pixel's depth
 * in that tree. */
#ifndef ORIEL_VIEWER_RENDERER_H
#define ORIEL_VIEWER_RENDERER_H

#include "viewer/canvas.h"
#include "viewer/frame.h"

/* Fills the canvas, whose camera is the frame's, and leaves the direct view's depths there. */
void oriel_render_views(const oriel_canvas *canvas, oriel_frame *frame);

#endif
