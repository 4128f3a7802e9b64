#include "viewer/viewer.h"

#include "viewer/controls.h"
#include "viewer/painter.h"
#include "viewer/pose.h"
#include "viewer/screenshot.h"
#include "viewer/window.h"

/* In seconds: a slow frame must not throw the camera through the building. */
constexpr double LONGEST_STEP = 0.25;
/* How often the level's files are looked at. */
constexpr double WATCH_SECONDS = 0.2;
/* A camera counts as moving for this long after it stops, since a mouse moves it in jerks. */
constexpr double SETTLE_SECONDS = 0.15;

/* Where the culling camera was last seen, and when it got there. */
typedef struct motion {
    oriel_point eye;
    oriel_point forward;
    double when;
} motion;

static bool take_screenshot(oriel_painter *painter, oriel_session *session, const char *path,
                            int width, int height) {
    oriel_screenshot shot;
    bool saved = oriel_screenshot_begin(&shot, width, height);
    if (saved) {
        oriel_paint_session(painter, session, width, height);
        saved = oriel_screenshot_save(&shot, path, session->path);
    }
    oriel_screenshot_end(&shot);
    return saved;
}

static bool reload(oriel_painter *painter, oriel_session *session) {
    const bool changed = oriel_session_refresh(session);
    if (changed && !session->failed) {
        oriel_easel_load(&painter->easel, session->stage);
    }
    return changed;
}

/* True if the camera has just come to rest, when what was culled as detail is to be drawn. */
static bool settle(motion *last, oriel_session *session, double now) {
    const motion here = {oriel_pose_eye(&session->camera), oriel_pose_forward(&session->camera),
                         now};
    uint32_t *modes = &session->settings.modes;
    if (oriel_length(oriel_subtract(here.eye, last->eye)) > 0 ||
        oriel_length(oriel_subtract(here.forward, last->forward)) > 0) {
        *last = here;
        *modes |= ORIEL_VIEWER_MOVING;
    } else if (*modes & ORIEL_VIEWER_MOVING && now - last->when >= SETTLE_SECONDS) {
        *modes &= ~(uint32_t)ORIEL_VIEWER_MOVING;
        return true;
    }
    return false;
}

/* It draws nothing while nothing changes. */
static void interact(oriel_painter *painter, oriel_session *session, SDL_Window *window) {
    oriel_controls controls = {.window = window};
    snprintf(session->notice, sizeof session->notice, "F1 shows the keys");
    bool moving = true;
    double before = oriel_seconds();
    double watched = before;
    motion last = {oriel_pose_eye(&session->camera), oriel_pose_forward(&session->camera), before};
    while (!session->quit) {
        bool changed = moving;
        if (!moving) {
            SDL_WaitEventTimeout(nullptr, (int)(WATCH_SECONDS * 1000));
            before = oriel_seconds();
        }
        if (before - watched >= WATCH_SECONDS) {
            watched = before;
            changed |= reload(painter, session);
        }
        for (SDL_Event event; SDL_PollEvent(&event);) {
            changed |= oriel_controls_handle(&controls, session, &event);
        }
        const double now = oriel_seconds();
        moving = oriel_controls_advance(session, fmin(now - before, LONGEST_STEP));
        changed |= settle(&last, session, now);
        before = now;
        if (changed || moving) {
            int width = 0;
            int height = 0;
            SDL_GL_GetDrawableSize(window, &width, &height);
            oriel_paint_session(painter, session, SDL_max(width, 1), SDL_max(height, 1));
            SDL_GL_SwapWindow(window);
        }
    }
}

static bool show(oriel_session *session, SDL_Window *window, const char *screenshot, int width,
                 int height) {
    oriel_painter painter = {};
    const bool hud = session->settings.modes & ORIEL_VIEWER_HUD;
    /* A window's text can be switched on later. */
    const bool text = hud || !screenshot;
    bool shown = oriel_easel_open(&painter.easel);
    if (text && !oriel_panels_open(&painter.panels) && hud) {
        shown = false;
    }
    if (shown) {
        oriel_easel_load(&painter.easel, session->stage);
        if (screenshot) {
            shown = take_screenshot(&painter, session, screenshot, width, height);
        } else {
            interact(&painter, session, window);
        }
    }
    if (text) {
        oriel_panels_close(&painter.panels);
    }
    oriel_easel_close(&painter.easel);
    return shown;
}

bool oriel_viewer_run(oriel_session *session, const char *screenshot, int width, int height) {
    oriel_arena arena = {};
    const char *title =
        screenshot ? nullptr : oriel_arena_format(&arena, "%s - Oriel", session->path);
    oriel_gl_window window;
    const bool shown = oriel_gl_window_open(&window, title, width, height) &&
                       show(session, window.handle, screenshot, width, height);
    oriel_gl_window_close(&window);
    oriel_arena_clear(&arena);
    return shown;
}
