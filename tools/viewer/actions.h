/* What one key or click does, other than work a switch. */
#ifndef ORIEL_VIEWER_ACTIONS_H
#define ORIEL_VIEWER_ACTIONS_H

#include "viewer/session.h"

typedef struct oriel_action {
    const char *key; /* as SDL names it; with no `run`, any words, for the help alone */
    const char *help;
    void (*run)(oriel_session *session);
} oriel_action;

/* It ends with one that has no key. */
extern const oriel_action oriel_actions[];

/* Chooses the object at a point of the screen, from -1 to 1 rightward and upward, and prints why it
 * is or is not seen. With no object there, it chooses none. */
void oriel_choose_at(oriel_session *session, double x, double y);

#endif
