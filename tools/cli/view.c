#include "cli/input.h"

enum { CAMERA, SCREENSHOT, SIZE, NO_HUD, NO_CULL, ON, OFF, FROM, WHY };

#ifdef ORIEL_HAS_VIEWER
#include "viewer/viewer.h"

#include <stdlib.h>
#include <string.h>

constexpr int MAX_SIDE = 8192;
constexpr int DEFAULT_WIDTH = 1280;
constexpr int DEFAULT_HEIGHT = 720;

/* Reads a number that ends at `stop`, and moves past both. Zero if it is no side of an image. */
static int read_side(const char **text, char stop) {
    char *end = nullptr;
    const long side = strtol(*text, &end, 10);
    *text = end + 1;
    return *end == stop && side > 0 && side <= MAX_SIDE ? (int)side : 0;
}

static bool read_size(const char *text, int size[2]) {
    size[0] = read_side(&text, 'x');
    size[1] = size[0] ? read_side(&text, '\0') : 0;
    return size[1] > 0;
}

/* False after reporting a wrong call. */
static bool set_switch(const oriel_call *call, const char *name, bool on,
                       oriel_settings *settings) {
    oriel_arena arena = {};
    const char *names = "";
    const oriel_switch *which = oriel_switches;
    for (; which->name && strcmp(which->name, name) != 0; which++) {
        names = oriel_arena_format(&arena, "%s %s", names, which->name);
    }
    if (which->name) {
        oriel_switch_set(which, settings, on);
    } else {
        oriel_wrong_call(call->command, "there is no switch '%s'; there are:%s", name, names);
    }
    oriel_arena_clear(&arena);
    return which->name != nullptr;
}

static bool read_switches(const oriel_call *call, oriel_settings *settings) {
    oriel_arena arena = {};
    bool known = true;
    for (int flag = ON; flag <= OFF; flag++) {
        char *rest = oriel_arena_string(&arena, call->values[flag] ? call->values[flag] : "");
        for (const char *name = strtok_r(rest, ", ", &rest); name && known;
             name = strtok_r(nullptr, ", ", &rest)) {
            known = set_switch(call, name, flag == ON, settings);
        }
    }
    oriel_arena_clear(&arena);
    settings->modes &= ~(uint32_t)((call->values[NO_HUD] ? ORIEL_VIEWER_HUD : 0) |
                                   (call->values[NO_CULL] ? ORIEL_VIEWER_CULL : 0));
    settings->modes |= call->values[FROM] ? ORIEL_VIEWER_FREEZE : 0;
    return known;
}

static bool place_cameras(const oriel_call *call, oriel_session *session) {
    oriel_loaded *loaded = &session->stage->loaded;
    const char *name = call->values[CAMERA];
    const uint32_t start = name ? oriel_input_find_camera(loaded, call, name) : 0;
    const uint32_t from =
        call->values[FROM] ? oriel_input_find_camera(loaded, call, call->values[FROM]) : 0;
    if (start == ORIEL_NONE || from == ORIEL_NONE) {
        return false;
    }
    oriel_session_go_to(session, from);
    session->flyer = session->camera;
    if (start != from) {
        oriel_session_go_to(session, start);
    }
    if (!call->values[FROM]) {
        oriel_session_step_back(session);
    }
    return true;
}

static bool choose_object(const oriel_call *call, oriel_session *session) {
    if (call->values[WHY]) {
        session->chosen = oriel_input_find_object(&session->stage->loaded, call->command->name,
                                                  call->values[WHY]);
    }
    return !call->values[WHY] || session->chosen != ORIEL_NONE;
}

static int run(const oriel_call *call) {
    int size[2] = {};
    if (call->values[SIZE] && !read_size(call->values[SIZE], size)) {
        return oriel_wrong_call(call->command, "--size takes WIDTHxHEIGHT, each from 1 to %d",
                                MAX_SIDE);
    }
    oriel_settings settings = oriel_default_settings();
    if (!read_switches(call, &settings)) {
        return ORIEL_EXIT_WRONG_CALL;
    }
    oriel_session session;
    bool shown = oriel_session_open(&session, call->input, settings);
    shown = shown && place_cameras(call, &session) && choose_object(call, &session);
    if (shown && size[0] == 0) {
        const double aspect = oriel_session_viewpoint(&session)->look.aspect;
        size[0] = (int)lround(fmax(fmin(DEFAULT_WIDTH, DEFAULT_HEIGHT * aspect), 1));
        size[1] = (int)lround(fmax(fmin(DEFAULT_HEIGHT, DEFAULT_WIDTH / aspect), 1));
    }
    shown = shown && oriel_viewer_run(&session, call->values[SCREENSHOT], size[0], size[1]);
    oriel_session_close(&session);
    return shown ? ORIEL_EXIT_OK : ORIEL_EXIT_FAILED;
}
#else
static int run([[maybe_unused]] const oriel_call *call) {
    fputs("oriel view: the viewer was not built; install SDL2, SDL2_ttf, libepoxy and stb, and "
          "build with -Dviewer=enabled\n",
          stderr);
    return ORIEL_EXIT_FAILED;
}
#endif

const oriel_command oriel_view_command = {
    .name = "view",
    .arguments = "LEVEL",
    .summary = "Fly through a level, and see what is culled and why",
    .flags = {{"camera", "NAME", "Start here; default: the first, or in the largest cell", 0},
              {"screenshot", "OUT.png", "Write one picture and exit; needs no display", 0},
              {"size", "WxH", "In pixels; default: the camera's aspect within 1280x720", 0},
              {"no-hud", nullptr, "Show no text", 0},
              {"no-cull", nullptr, "Draw every cell and object in every view", 0},
              {"on", "A,B", "Switch on, say, freeze, plan, walk, scissors, masks or help", 0},
              {"off", "A,B", "Switch off, say, portals, antiportals, mirrors or ghosts", 0},
              {"from", "NAME", "Freeze, and look from this other camera", 0},
              {"why", "OBJECT", "Explain this object, as a click on it does", 0}},
    .examples = "  oriel view levels/gallery.json\n"
                "  oriel view levels/gallery.json --on freeze,plan --why crown\n"
                "  oriel view levels/gallery.json --camera mirrors --screenshot mirrors.png\n",
    .run = run,
};
