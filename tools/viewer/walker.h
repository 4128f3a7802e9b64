/* Moving a camera as a person would: at eye height, up steps and through open doorways. */
#ifndef ORIEL_VIEWER_WALKER_H
#define ORIEL_VIEWER_WALKER_H

#include "viewer/stage.h"

/* Takes as much of the level `stride` as there is room for, sliding along what is in the way, and
 * rises or sinks toward eye height for `seconds`. False if the camera stays where it was. */
bool oriel_walk(const oriel_stage *stage, oriel_model_camera *camera, oriel_point stride,
                double seconds);

#endif
