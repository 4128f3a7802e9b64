/* Turning and moving a camera, and the matrices that draw from it. */
#ifndef ORIEL_VIEWER_POSE_H
#define ORIEL_VIEWER_POSE_H

#include "model/model.h"

#include <cglm/struct.h>

/* In metres. */
constexpr double ORIEL_EYE_HEIGHT = 1.6;

typedef struct oriel_sight_line {
    oriel_point from;
    oriel_point direction;
} oriel_sight_line;

static inline oriel_point oriel_axis(uint32_t axis) {
    return oriel_xyz(axis == 0, axis == 1, axis == 2);
}

static inline vec3s oriel_narrow(oriel_point point) {
    return (vec3s){{(float)point.x, (float)point.y, (float)point.z}};
}

/* An upright camera with the default lens. */
oriel_model_camera oriel_pose_at(const oriel_model *model, oriel_point eye, oriel_point forward);

/* The directions have unit length, and the heading is level. */
oriel_point oriel_pose_eye(const oriel_model_camera *camera);
oriel_point oriel_pose_forward(const oriel_model_camera *camera);
oriel_point oriel_pose_rightward(const oriel_model_camera *camera);
oriel_point oriel_pose_heading(const oriel_model_camera *camera, uint32_t up_axis);

/* The sight line through a point of the screen, which runs from -1 to 1 rightward and upward. Each
 * length of its direction takes it one unit forward. */
oriel_sight_line oriel_pose_ray(const oriel_model_camera *camera, double x, double y);

/* In radians; positive turns right and up. It stops short of straight up and down. */
void oriel_pose_turn(oriel_model_camera *camera, uint32_t up_axis, double right, double up);

/* The camera's `cell` and `anchor` spoke of the place that it leaves, so they are dropped. */
void oriel_pose_move(oriel_model_camera *camera, oriel_point shift);

/* Moves and turns it by a rigid transform. */
void oriel_pose_carry(oriel_model_camera *camera, mat4s transform);

/* Takes points relative to the eye to OpenGL's clip space. It is made from the runtime's own view
 * volume, so the picture and the culling cannot disagree. `depth` is how far an orthographic camera
 * with no far plane sees. */
mat4s oriel_pose_projection(const oriel_model_camera *camera, double depth);

/* Takes points relative to `origin` to where a view's `matrix` shows them, relative to the eye. */
mat4s oriel_pose_placement(const oriel_model_camera *camera, const float matrix[16],
                           oriel_point origin);

#endif
