/* Generated buildings: a square of furnished rooms, with doors between some of them. */
#ifndef ORIEL_TESTS_VIEWER_BUILDING_H
#define ORIEL_TESTS_VIEWER_BUILDING_H

#include "support/random.h"
#include "viewer/painter.h"
#include "viewer/screenshot.h"
#include "viewer/window.h"

/* Opens a session on a new building, `side` rooms each way. False after a message. */
bool building_open(oriel_session *session, uint32_t seed, int side, int objects_per_room);

/* Puts the camera anywhere in any cell, looking any way that is not steep. */
void wander(oriel_session *session, random_source *random);

/* Somewhere to paint with no display. */
typedef struct studio {
    oriel_gl_window window;
    oriel_painter painter;
    oriel_screenshot shot;
} studio;

/* Switches the session's text off. False after a message. */
bool studio_open(studio *place, oriel_session *session, int width, int height);
void studio_close(studio *place);

#endif
