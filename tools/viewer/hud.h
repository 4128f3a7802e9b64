/* The figures shown over the picture. */
#ifndef ORIEL_VIEWER_HUD_H
#define ORIEL_VIEWER_HUD_H

#include "viewer/panel.h"
#include "viewer/renderer.h"

void oriel_hud_draw(const oriel_panels *panels, const oriel_frame *frame, oriel_tally tally);

#endif
