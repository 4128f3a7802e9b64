#include "viewer/pose.h"

/* In radians. */
constexpr double STEEPEST_PITCH = 1.55;
/* In metres. */
constexpr double NEAR_DISTANCE = 0.05;

oriel_point oriel_pose_eye(const oriel_model_camera *camera) {
    return oriel_xyz(camera->look.eye[0], camera->look.eye[1], camera->look.eye[2]);
}

oriel_point oriel_pose_forward(const oriel_model_camera *camera) {
    const double *target = camera->look.target;
    return oriel_normalize(
        oriel_subtract(oriel_xyz(target[0], target[1], target[2]), oriel_pose_eye(camera)));
}

oriel_point oriel_pose_rightward(const oriel_model_camera *camera) {
    const oriel_camera runtime = oriel_camera_from_look(&camera->look);
    const float *row = runtime.volume.to_clip[0];
    return oriel_normalize(oriel_xyz(row[0], row[1], row[2]));
}

oriel_point oriel_pose_heading(const oriel_model_camera *camera, uint32_t up_axis) {
    return oriel_normalize(oriel_cross(oriel_axis(up_axis), oriel_pose_rightward(camera)));
}

oriel_model_camera oriel_pose_at(const oriel_model *model, oriel_point eye, oriel_point forward) {
    oriel_model_camera camera = oriel_model_default_camera(model->up_axis);
    camera.look.near_distance = (float)(NEAR_DISTANCE / model->unit);
    for (int axis = 0; axis < 3; axis++) {
        camera.look.eye[axis] = eye.at[axis];
        camera.look.target[axis] = eye.at[axis] + forward.at[axis];
    }
    return camera;
}

oriel_sight_line oriel_pose_ray(const oriel_model_camera *camera, double x, double y) {
    const oriel_look *look = &camera->look;
    const oriel_point forward = oriel_pose_forward(camera);
    const oriel_point right = oriel_pose_rightward(camera);
    const oriel_point aside =
        oriel_along(oriel_scale(right, x * look->aspect), oriel_cross(right, forward), y);
    if (look->ortho > 0) {
        return (oriel_sight_line){oriel_along(oriel_pose_eye(camera), aside, look->ortho / 2),
                                  forward};
    }
    return (oriel_sight_line){oriel_pose_eye(camera),
                              oriel_along(forward, aside, tan(glm_rad(look->fov) / 2.0))};
}

void oriel_pose_turn(oriel_model_camera *camera, uint32_t up_axis, double right, double up) {
    oriel_look *look = &camera->look;
    const oriel_point upward = oriel_axis(up_axis);
    const oriel_point ahead = oriel_pose_heading(camera, up_axis);
    const oriel_point heading =
        oriel_along(oriel_scale(ahead, cos(right)), oriel_cross(ahead, upward), sin(right));
    const double rise = fmin(fmax(oriel_pose_forward(camera).at[up_axis], -1), 1);
    const double pitch = fmin(fmax(asin(rise) + up, -STEEPEST_PITCH), STEEPEST_PITCH);
    const oriel_point forward = oriel_along(oriel_scale(heading, cos(pitch)), upward, sin(pitch));
    for (int axis = 0; axis < 3; axis++) {
        look->target[axis] = look->eye[axis] + forward.at[axis];
        look->up[axis] = (float)upward.at[axis];
    }
}

void oriel_pose_move(oriel_model_camera *camera, oriel_point shift) {
    for (int axis = 0; axis < 3; axis++) {
        camera->look.eye[axis] += shift.at[axis];
        camera->look.target[axis] += shift.at[axis];
    }
    camera->cell = ORIEL_NONE;
    camera->anchored = false;
}

void oriel_pose_carry(oriel_model_camera *camera, mat4s transform) {
    oriel_look *look = &camera->look;
    const vec3s eye = glms_mat4_mulv3(transform, oriel_narrow(oriel_pose_eye(camera)), 1);
    const vec3s forward = glms_mat4_mulv3(transform, oriel_narrow(oriel_pose_forward(camera)), 0);
    const vec3s up =
        glms_mat4_mulv3(transform, (vec3s){{look->up[0], look->up[1], look->up[2]}}, 0);
    for (int axis = 0; axis < 3; axis++) {
        look->eye[axis] = eye.raw[axis];
        look->target[axis] = look->eye[axis] + forward.raw[axis];
        look->up[axis] = up.raw[axis];
    }
}

mat4s oriel_pose_projection(const oriel_model_camera *camera, double depth) {
    const oriel_look *look = &camera->look;
    const oriel_view_volume volume = oriel_camera_from_look(look).volume;
    mat4s rows;
    for (int column = 0; column < 4; column++) {
        rows.raw[0][column] = volume.to_clip[0][column];
        rows.raw[1][column] = volume.to_clip[1][column];
        rows.raw[3][column] = volume.to_clip[2][column];
    }

    /* z + w is zero on the near plane, and grows at the rate that makes it 2w on the far one. */
    const vec4s w = rows.col[3];
    const float range = look->far_distance > 0 ? look->far_distance - look->near_distance : 0;
    float rate = glms_vec3_norm(glms_vec3(w)) * (range > 0 ? look->far_distance / range : 1);
    if (look->ortho > 0) {
        rate = w.w / (range > 0 ? range : (float)depth);
    }
    const oriel_plane plane = volume.near_plane;
    const vec4s behind = {{plane.normal[0], plane.normal[1], plane.normal[2], plane.offset}};
    rows.col[2] = glms_vec4_sub(glms_vec4_scale(behind, -2 * rate), w);
    return glms_mat4_transpose(rows);
}

mat4s oriel_pose_placement(const oriel_model_camera *camera, const float matrix[16],
                           oriel_point origin) {
    mat4s placement = glms_mat4_identity();
    for (int row = 0; row < 3; row++) {
        double shift = matrix[12 + row] - camera->look.eye[row];
        for (int column = 0; column < 3; column++) {
            placement.raw[column][row] = matrix[4 * column + row];
            shift += matrix[4 * column + row] * origin.at[column];
        }
        placement.raw[3][row] = (float)shift;
    }
    return placement;
}
