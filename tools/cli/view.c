#include "cli/input.h"
#include "viewer/viewer.h"

#include <stdlib.h>

enum { CAMERA, SCREENSHOT, SIZE, NO_HUD, NO_CULL };
enum { MAX_SIDE = 8192 };

/* Reads a number that ends at `stop`, and moves past both. Zero if it is no side of an image. */
static int read_side(const char **text, char stop) {
    char *end = NULL;
    const long side = strtol(*text, &end, 10);
    *text = end + 1;
    return *end == stop && side > 0 && side <= MAX_SIDE ? (int)side : 0;
}

static bool read_size(const char *text, oriel_viewer_options *options) {
    options->width = read_side(&text, 'x');
    options->height = options->width ? read_side(&text, '\0') : 0;
    return options->height > 0;
}

#ifdef ORIEL_HAS_VIEWER
static bool view(const oriel_call *call, oriel_viewer_options *options) {
    oriel_loaded loaded;
    bool ready = oriel_input_load(&loaded, call, NULL);
    if (ready && call->values[CAMERA]) {
        options->camera = oriel_input_find_camera(&loaded, call, call->values[CAMERA]);
        ready = options->camera != ORIEL_NONE;
    }
    const bool shown = ready && oriel_viewer_run(&loaded, options);
    oriel_unload(&loaded);
    return shown;
}
#else
static bool view(const oriel_call *call, const oriel_viewer_options *options) {
    (void)call;
    (void)options;
    fputs("oriel view: the viewer was not built; install SDL2, SDL2_ttf, libepoxy and stb, and "
          "build with -Dviewer=enabled\n",
          stderr);
    return false;
}
#endif

static int run(const oriel_call *call) {
    oriel_viewer_options options = {.path = call->input,
                                    .screenshot = call->values[SCREENSHOT],
                                    .camera = ORIEL_NONE,
                                    .hud = !call->values[NO_HUD],
                                    .cull = !call->values[NO_CULL]};
    if (call->values[SIZE] && !read_size(call->values[SIZE], &options)) {
        return oriel_wrong_call(call->command, "--size takes WIDTHxHEIGHT, each from 1 to %d",
                                MAX_SIDE);
    }
    return view(call, &options) ? ORIEL_EXIT_OK : ORIEL_EXIT_FAILED;
}

const oriel_command oriel_view_command = {
    .name = "view",
    .arguments = "LEVEL",
    .summary = "Fly through a level, drawing only what is not culled",
    .flags = {{"camera", "NAME", "Start here; default: the first, or in the largest cell", 0},
              {"screenshot", "OUT.png", "Write one picture and exit; needs no display", 0},
              {"size", "WxH", "In pixels; default: the camera's aspect within 1280x720", 0},
              {"no-hud", NULL, "Show no text", 0},
              {"no-cull", NULL, "Draw every cell and object in every view", 0}},
    .examples = "  oriel view levels/gallery.json\n"
                "  oriel view levels/gallery.json --camera mirrors --screenshot mirrors.png\n",
    .run = run,
};
