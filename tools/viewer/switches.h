/* Everything in the viewer that is either on or off. One table serves the keyboard, the command
 * line, the help and the figures. */
#ifndef ORIEL_VIEWER_SWITCHES_H
#define ORIEL_VIEWER_SWITCHES_H

#include <stdint.h>

/* Bits of oriel_settings.modes. */
enum {
    ORIEL_VIEWER_CULL = 1 << 0,
    ORIEL_VIEWER_PORTALS = 1 << 1,
    ORIEL_VIEWER_MASKS = 1 << 2,
    ORIEL_VIEWER_FREEZE = 1 << 3,
    ORIEL_VIEWER_BEAMS = 1 << 4,
    ORIEL_VIEWER_GHOSTS = 1 << 5,
    ORIEL_VIEWER_CUTAWAY = 1 << 6,
    ORIEL_VIEWER_PLAN = 1 << 7,
    ORIEL_VIEWER_WALK = 1 << 8,
    ORIEL_VIEWER_FIGURES = 1 << 9,
    ORIEL_VIEWER_HUD = 1 << 10,
    ORIEL_VIEWER_HELP = 1 << 11,
    ORIEL_VIEWER_DETAIL = 1 << 12,
    ORIEL_VIEWER_PVS = 1 << 13,
    ORIEL_VIEWER_LIGHTS = 1 << 14,
    ORIEL_VIEWER_MOVING = 1 << 15, /* no switch: the culling camera has only just moved */
};

typedef struct oriel_settings {
    uint32_t modes;
    uint32_t options; /* the culling camera's */
} oriel_settings;

typedef struct oriel_switch {
    const char *name;
    const char *key; /* as SDL names it */
    const char *help;
    oriel_settings bits;
    bool technique; /* it changes what is listed or drawn, so the figures show its state */
} oriel_switch;

/* It ends with one that has no name. */
extern const oriel_switch oriel_switches[];

oriel_settings oriel_default_settings();

/* Whether beams walk the portals, as they do unless the sets or the frustum stand in for them. */
bool oriel_settings_walk(oriel_settings settings);

bool oriel_switch_is_on(const oriel_switch *which, oriel_settings settings);
void oriel_switch_set(const oriel_switch *which, oriel_settings *settings, bool on);

#endif
