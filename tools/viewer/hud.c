#include "viewer/hud.h"

#include "viewer/actions.h"

#include <string.h>

constexpr int WIDE = 150;
constexpr int PROSE = 56;
constexpr int MOST_ERRORS = 5;
constexpr int MOST_LINES = 16;
constexpr int NAME_COLUMN = 10;
constexpr int HELP_COLUMN = 23;
constexpr int ACTIONS_WIDTH = 45;

static const struct {
    const char *name;
    uint32_t color;
} LEGEND[] = {
    {"beam", ORIEL_INK_BEAM},        {"reflected", ORIEL_INK_REFLECTION},
    {"shadow", ORIEL_INK_SHADOW},    {"culled object", ORIEL_INK_GHOST},
    {"portal seen", ORIEL_INK_SEEN}, {"hidden", ORIEL_INK_HIDDEN},
    {"closed", ORIEL_INK_CLOSED},    {"not reached", ORIEL_INK_UNREACHED},
    {"light", ORIEL_INK_LIGHT},
};

static void draw_legend(oriel_panels *panels) {
    oriel_panel panel = oriel_panel_begin(panels, WIDE);
    int column = 0;
    for (size_t i = 0; i < sizeof LEGEND / sizeof *LEGEND; i++) {
        oriel_panel_bar(&panel, column, 1.3, 0.65, LEGEND[i].color);
        oriel_panel_write(&panel, column + 2, ORIEL_INK_TEXT, "%s", LEGEND[i].name);
        column += (int)strlen(LEGEND[i].name) + 4;
    }
    oriel_panel_show(&panel, 0, 1);
}

/* In a wide window the switches stand beside the actions, for it may be too low for one list. */
static void draw_help(oriel_panels *panels, oriel_settings settings, bool wide) {
    const int left = wide ? ACTIONS_WIDTH : 0;
    oriel_panel panel = oriel_panel_begin(panels, left + PROSE);
    const oriel_panel empty = panel;
    for (const oriel_action *action = oriel_actions; action->key; action++) {
        oriel_panel_write(&panel, 0, ORIEL_INK_BEAM, "%s", action->key);
        oriel_panel_write(&panel, NAME_COLUMN, ORIEL_INK_TEXT, "%s", action->help);
        oriel_panel_next(&panel, 0);
    }
    oriel_panel_next(&panel, 0.7);
    if (wide) {
        panel = empty;
    }
    for (const oriel_switch *which = oriel_switches; which->name; which++) {
        const bool on = oriel_switch_is_on(which, settings);
        oriel_panel_write(&panel, left, ORIEL_INK_BEAM, "%s", which->key);
        oriel_panel_bar(&panel, left + NAME_COLUMN - 2, 1, 0.55,
                        on ? ORIEL_INK_SEEN : ORIEL_INK_UNSEEN);
        oriel_panel_write(&panel, left + NAME_COLUMN, ORIEL_INK_TEXT, "%s", which->name);
        oriel_panel_write(&panel, left + HELP_COLUMN, ORIEL_INK_QUIET, "%s", which->help);
        oriel_panel_next(&panel, 0);
    }
    oriel_panel_show(&panel, 0.5, 0.5);
}

static void draw_answer(oriel_panels *panels, oriel_frame *frame, const oriel_why *why, bool wide) {
    const oriel_lines lines = oriel_why_lines(&frame->arena, frame->stage->level, why);
    oriel_panel panel = oriel_panel_begin(panels, PROSE);
    for (uint32_t i = 0; i < lines.count && i < MOST_LINES; i++) {
        oriel_panel_write(&panel, 0, i ? ORIEL_INK_TEXT : ORIEL_INK_CHOSEN, "%s", lines.items[i]);
        oriel_panel_next(&panel, 0.2);
    }
    oriel_panel_show(&panel, 1, wide ? 0 : 0.85);
}

static void draw_errors(oriel_panels *panels, const oriel_diagnostics *diagnostics) {
    oriel_panel panel = oriel_panel_begin(panels, 2 * PROSE);
    oriel_panel_write(&panel, 0, ORIEL_INK_CLOSED, "Showing the last good level. Errors: %u",
                      diagnostics->error_count);
    for (uint32_t i = 0, shown = 0; i < diagnostics->list.count && shown < MOST_ERRORS; i++) {
        const oriel_diagnostic *problem = &diagnostics->list.items[i];
        if (problem->severity == ORIEL_ERROR) {
            oriel_panel_next(&panel, 0.4);
            oriel_panel_write(&panel, 0, ORIEL_INK_TEXT, "%s:%u:%u: %s [%s]",
                              problem->place.source ? problem->place.source->path : "",
                              problem->line, problem->column, problem->text, problem->id);
            oriel_panel_next(&panel, 0);
            oriel_panel_write(&panel, 2, ORIEL_INK_QUIET, "%s", problem->fix ? problem->fix : "");
            shown++;
        }
    }
    oriel_panel_show(&panel, 0, 0);
}

void oriel_hud_draw(oriel_panels *panels, const oriel_session *session, oriel_frame *frame,
                    const oriel_why *why, const oriel_history *history) {
    const uint32_t modes = session->settings.modes;
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    const bool wide = viewport[2] > viewport[3];
    /* The help and the errors each need the room that the other panels take. */
    if (modes & ORIEL_VIEWER_HELP) {
        draw_help(panels, session->settings, wide);
        return;
    }
    if (session->failed) {
        draw_errors(panels, &session->failed->loaded.diagnostics);
    } else if (modes & ORIEL_VIEWER_FIGURES) {
        oriel_figures_draw(panels, frame, history);
    }
    if (modes & ORIEL_VIEWER_FREEZE) {
        draw_legend(panels);
    }
    if (why && !session->failed) {
        draw_answer(panels, frame, why, wide);
    }
    if (session->notice[0]) {
        oriel_panel panel = oriel_panel_begin(panels, PROSE);
        oriel_panel_write(&panel, 0, ORIEL_INK_TEXT, "%s", session->notice);
        oriel_panel_show(&panel, 0.5, 0.92);
    }
}
