/* The text over the picture: figures, legend, answer, errors and help. */
#ifndef ORIEL_VIEWER_HUD_H
#define ORIEL_VIEWER_HUD_H

#include "viewer/figures.h"
#include "viewer/session.h"

/* `why` may be nullptr. */
void oriel_hud_draw(oriel_panels *panels, const oriel_session *session, oriel_frame *frame,
                    const oriel_why *why, const oriel_history *history);

#endif
