/* Turning and moving a camera, and the matrices that draw from it. */
#ifndef ORIEL_VIEWER_POSE_H
#define ORIEL_VIEWER_POSE_H

#include "model/model.h"

#include <cglm/struct.h>

/* In radians; positive turns right and up. It stops short of straight up and down. */
void oriel_pose_turn(oriel_model_camera *camera, uint32_t up_axis, double right, double up);

/* `step` is rightward, upward and forward, in level units. The camera's `cell` and `anchor` spoke
 * of the place that it leaves, so they are dropped. */
void oriel_pose_move(oriel_model_camera *camera, uint32_t up_axis, oriel_point step);

/* Takes points relative to the eye to OpenGL's clip space. It is made from the runtime's own view
 * volume, so the picture and the culling cannot disagree. `depth` is how far an orthographic camera
 * with no far plane sees. */
mat4s oriel_pose_projection(const oriel_model_camera *camera, double depth);

/* Takes points relative to `origin` to where a view's `matrix` shows them, relative to the eye. */
mat4s oriel_pose_placement(const oriel_model_camera *camera, const float matrix[16],
                           oriel_point origin);

#endif
