/* What `verify` and `map` share. Without Embree, they say that they were not built. */
#ifndef ORIEL_CLI_SAMPLING_H
#define ORIEL_CLI_SAMPLING_H

#include "cli/input.h"

#include <cJSON.h>

#ifdef ORIEL_HAS_RAYS
#define ORIEL_WITH_RAYS(run) run
#else
#define ORIEL_WITH_RAYS(run) oriel_refuse_without_rays
#endif

int oriel_refuse_without_rays(const oriel_call *call);

/* Calls `judge` with the result of each of the loaded cameras, with its own doors. */
void oriel_cull_own_cameras(oriel_loaded *loaded,
                            void (*judge)(void *context, uint32_t camera, const oriel_result *),
                            void *context);

/* Rounded as messages have it. */
cJSON *oriel_sampled_point(oriel_point point);

/* A camera as a level file has it. */
cJSON *oriel_sampled_camera(const oriel_model *model, const oriel_model_camera *camera);

/* Writes a file for --cameras, unless `path` is nullptr. False after an error, which it prints. */
bool oriel_save_cameras(const oriel_call *call, const char *path, const oriel_model *model,
                        oriel_model_cameras cameras);

/* The same for any text. */
bool oriel_save_text(const oriel_call *call, const char *path, const char *text, size_t size);

#endif
