/* The viewer: shows a session in a window, or as a screenshot. */
#ifndef ORIEL_VIEWER_VIEWER_H
#define ORIEL_VIEWER_VIEWER_H

#include "viewer/session.h"

/* Returns when the window is closed, or when the PNG file `screenshot` is written if that is not
 * nullptr. The size is in pixels. False after a message. */
bool oriel_viewer_run(oriel_session *session, const char *screenshot, int width, int height);

#endif
