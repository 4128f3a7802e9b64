#include "viewer/viewer.h"

#include "audit/doors.h"
#include "viewer/controls.h"
#include "viewer/hud.h"
#include "viewer/screenshot.h"
#include "viewer/start.h"
#include "viewer/window.h"

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720 };

/* In seconds: a slow frame must not throw the camera through the building. */
static const double LONGEST_STEP = 0.25;

typedef struct viewer {
    oriel_viewer_options options;
    oriel_stage stage;
    oriel_controls controls;
    oriel_window window;
    oriel_renderer renderer;
    oriel_panels panels; /* open only if text may be shown */
} viewer;

static void draw(viewer *app, int width, int height) {
    oriel_model_camera *camera = &app->controls.camera;
    camera->look.aspect = (float)width / (float)height;
    const oriel_camera culling = oriel_model_runtime_camera(camera);
    const oriel_frame frame = {&app->stage, oriel_cull(app->stage.query, &culling), camera,
                               app->controls.cull};
    glViewport(0, 0, width, height);
    const oriel_tally tally = oriel_renderer_draw(&app->renderer, &frame);
    if (app->controls.hud && app->panels.font) {
        oriel_hud_draw(&app->panels, &frame, tally);
        if (!app->options.screenshot) {
            oriel_panels_draw(&app->panels, ORIEL_BOTTOM_LEFT, oriel_controls_hint);
        }
    }
}

static bool take_screenshot(viewer *app) {
    oriel_screenshot shot;
    bool saved = oriel_screenshot_begin(&shot, app->options.width, app->options.height);
    if (saved) {
        draw(app, shot.width, shot.height);
        saved = oriel_screenshot_save(&shot, app->options.screenshot, app->options.path);
    }
    oriel_screenshot_end(&shot);
    return saved;
}

/* It sleeps while nothing moves. */
static bool interact(viewer *app) {
    bool moving = true;
    Uint64 before = SDL_GetPerformanceCounter();
    while (!app->controls.quit) {
        if (!moving) {
            SDL_WaitEvent(NULL);
            before = SDL_GetPerformanceCounter();
        }
        for (SDL_Event event; SDL_PollEvent(&event);) {
            oriel_controls_handle(&app->controls, app->stage.model, &event);
        }
        const Uint64 now = SDL_GetPerformanceCounter();
        const double seconds = (double)(now - before) / (double)SDL_GetPerformanceFrequency();
        before = now;
        moving =
            oriel_controls_advance(&app->controls, app->stage.model, fmin(seconds, LONGEST_STEP));

        int width = 0;
        int height = 0;
        SDL_GL_GetDrawableSize(app->window.handle, &width, &height);
        draw(app, SDL_max(width, 1), SDL_max(height, 1));
        SDL_GL_SwapWindow(app->window.handle);
    }
    return true;
}

static bool show(viewer *app) {
    /* A window's text can be switched on later. */
    const bool text = app->options.hud || !app->options.screenshot;
    bool shown = oriel_renderer_open(&app->renderer);
    if (text && !oriel_panels_open(&app->panels) && app->options.hud) {
        shown = false;
    }
    if (shown) {
        oriel_renderer_load(&app->renderer, &app->stage);
        shown = app->options.screenshot ? take_screenshot(app) : interact(app);
    }
    if (text) {
        oriel_panels_close(&app->panels);
    }
    oriel_renderer_close(&app->renderer);
    return shown;
}

static void choose_camera(viewer *app, oriel_model_cameras cameras) {
    oriel_viewer_options *options = &app->options;
    oriel_model_camera *camera = &app->controls.camera;
    *camera = cameras.count ? cameras.items[options->camera == ORIEL_NONE ? 0 : options->camera]
                            : oriel_start_camera(&app->stage);
    oriel_doors_apply(app->stage.scene, camera);
    if (options->width == 0) {
        const double aspect = camera->look.aspect;
        options->width = (int)lround(fmax(fmin(DEFAULT_WIDTH, DEFAULT_HEIGHT * aspect), 1));
        options->height = (int)lround(fmax(fmin(DEFAULT_HEIGHT, DEFAULT_WIDTH / aspect), 1));
    }
}

bool oriel_viewer_run(const oriel_loaded *loaded, const oriel_viewer_options *options) {
    viewer app = {.options = *options, .controls = {.cull = options->cull, .hud = options->hud}};
    bool shown = oriel_stage_open(&app.stage, loaded);
    if (shown) {
        choose_camera(&app, loaded->cameras);
        const char *title = options->screenshot
                                ? NULL
                                : oriel_arena_format(&app.stage.arena, "%s - Oriel", options->path);
        shown = oriel_window_open(&app.window, title, app.options.width, app.options.height) &&
                show(&app);
        oriel_window_close(&app.window);
    }
    oriel_stage_close(&app.stage);
    return shown;
}
