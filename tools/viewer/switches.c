#include "viewer/switches.h"

#include <oriel/camera.h>

const oriel_switch oriel_switches[] = {
    {"cull", "C", "draw only what is listed", {.modes = ORIEL_VIEWER_CULL}, true},
    {"portals", "1", "off: the frustum alone", {.modes = ORIEL_VIEWER_PORTALS}, true},
    {"antiportals", "2", "hide what is behind them", {.options = ORIEL_USE_ANTIPORTALS}, true},
    {"mirrors", "3", "follow reflections", {.options = ORIEL_USE_MIRRORS}, true},
    {"scissors", "4", "a rectangle for each cell", {.options = ORIEL_WANT_SCISSORS}, true},
    {"masks", "5", "a stencil for each cell", {.modes = ORIEL_VIEWER_MASKS}, true},
    {"bounds", "6", "finer than boxes", {.options = ORIEL_USE_FINE_BOUNDS}, true},
    {"detail", "7", "cull specks while moving", {.modes = ORIEL_VIEWER_DETAIL}, true},
    {"clusters", "8", "draw large meshes in part", {.options = ORIEL_WANT_CLUSTERS}, true},
    {"pvs", "9", "precomputed sets, not portals", {.modes = ORIEL_VIEWER_PVS}, true},
    {"freeze", "F", "stop culling here, fly out", {.modes = ORIEL_VIEWER_FREEZE}, false},
    {"beams", "B", "with shadows", {.modes = ORIEL_VIEWER_BEAMS}, false},
    {"ghosts", "O", "of culled objects", {.modes = ORIEL_VIEWER_GHOSTS}, false},
    {"lights", "L", "bright if they matter", {.modes = ORIEL_VIEWER_LIGHTS}, false},
    {"cutaway", "X", "lift the roof when frozen", {.modes = ORIEL_VIEWER_CUTAWAY}, false},
    {"plan", "P", "this floor from above", {.modes = ORIEL_VIEWER_PLAN}, false},
    {"walk", "G", "off: fly through walls", {.modes = ORIEL_VIEWER_WALK}, false},
    {"figures", "I", "counts and times", {.modes = ORIEL_VIEWER_FIGURES}, false},
    {"hud", "H", "all text", {.modes = ORIEL_VIEWER_HUD}, false},
    {"help", "F1", "these keys", {.modes = ORIEL_VIEWER_HELP}, false},
    {},
};

oriel_settings oriel_default_settings() {
    return (oriel_settings){ORIEL_VIEWER_CULL | ORIEL_VIEWER_PORTALS | ORIEL_VIEWER_BEAMS |
                                ORIEL_VIEWER_GHOSTS | ORIEL_VIEWER_CUTAWAY | ORIEL_VIEWER_FIGURES |
                                ORIEL_VIEWER_LIGHTS | ORIEL_VIEWER_HUD,
                            ORIEL_DEFAULT_OPTIONS | ORIEL_WANT_CLUSTERS};
}

bool oriel_settings_walk(oriel_settings settings) {
    return (settings.modes & (ORIEL_VIEWER_PORTALS | ORIEL_VIEWER_PVS)) == ORIEL_VIEWER_PORTALS;
}

bool oriel_switch_is_on(const oriel_switch *which, oriel_settings settings) {
    return (settings.modes & which->bits.modes) || (settings.options & which->bits.options);
}

void oriel_switch_set(const oriel_switch *which, oriel_settings *settings, bool on) {
    if (oriel_switch_is_on(which, *settings) != on) {
        settings->modes ^= which->bits.modes;
        settings->options ^= which->bits.options;
    }
}
