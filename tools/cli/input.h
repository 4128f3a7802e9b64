/* How commands open their level and choose its cameras. Problems go to standard error. */
#ifndef ORIEL_CLI_INPUT_H
#define ORIEL_CLI_INPUT_H

#include "cli/command.h"
#include "formats/load.h"
#include "formats/nearest.h"

#include <oriel/lights.h>

/* Loads the call's level, and the cameras in `cameras_path` unless that is nullptr. False on an
 * error. Unload it either way. */
bool oriel_input_load(oriel_loaded *loaded, const oriel_call *call, const char *cameras_path);

/* The camera with this name, or with a label such as "cameras[3]"; ORIEL_NONE after an error. */
uint32_t oriel_input_find_camera(oriel_loaded *loaded, const oriel_call *call, const char *name);

/* The same for an object. `command` is the name to complain under. */
uint32_t oriel_input_find_object(oriel_loaded *loaded, const char *command, const char *name);

/* The first flags of each command that culls from a list of cameras. */
enum {
    ORIEL_CULL_CAMERAS,
    ORIEL_CULL_CAMERA,
    ORIEL_CULL_MODE,
    ORIEL_CULL_KERNEL,
    ORIEL_CULL_JSON,
};

/* clang-format off */
#define ORIEL_CULL_FLAGS                                                                \
    {"cameras", "FILE", "Any JSON with a \"cameras\" list; default: the level's own", 0}, \
    {"camera", "NAME", "Use this camera alone", 0},                                     \
    {"mode", "MODE", "Use portals (the default), pvs or frustum", 0},                   \
    {"kernel", "NAME", "Use plain, sse2, neon, avx2 or avx512; default: the fastest", 0}, \
    {"json", nullptr, "Print JSON", 0}
/* clang-format on */

/* A level that is ready to be culled as those flags ask. */
typedef struct oriel_culling {
    oriel_loaded loaded;
    oriel_scene *scene;
    oriel_query *query;
    uint32_t first; /* of the chosen cameras, in the loaded list */
    uint32_t count;
    oriel_camera *cameras; /* the chosen ones, for the runtime */
    const char *subject;   /* the call's */
    bool json;
    bool wants_lights;              /* for the command to set */
    const oriel_lighting *lighting; /* then those of the last result */
} oriel_culling;

/* Sets all that up, calls `work` and cleans up. Returns the exit status. */
int oriel_input_cull(const oriel_call *call, bool (*work)(oriel_culling *culling));

/* Culls from one of the chosen cameras with its own doors. nullptr after an error. */
const oriel_result *oriel_culling_result(oriel_culling *culling, uint32_t chosen);

#endif
