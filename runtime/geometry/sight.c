#include "geometry/sight.h"

#include <string.h>

oriel_motion oriel_motion_make(const float rows[3][4]) {
    oriel_motion motion;
    memcpy(motion.rows, rows, sizeof motion.rows);
    const vec3s shift = {{rows[0][3], rows[1][3], rows[2][3]}};
    vec3s columns[3];
    for (int i = 0; i < 3; i++) {
        columns[i] = (vec3s){{rows[0][i], rows[1][i], rows[2][i]}};
    }
    const float determinant = glms_vec3_dot(columns[0], glms_vec3_cross(columns[1], columns[2]));
    for (int i = 0; i < 3; i++) {
        const vec3s row = glms_vec3_divs(
            glms_vec3_cross(columns[(i + 1) % 3], columns[(i + 2) % 3]), determinant);
        oriel_vec3_store(motion.inverse[i], row);
        motion.inverse[i][3] = -glms_vec3_dot(row, shift);
    }
    motion.flips = determinant < 0;
    return motion;
}

vec3s oriel_motion_vector(const oriel_motion *motion, vec3s vector) {
    vec3s moved;
    for (int i = 0; i < 3; i++) {
        moved.raw[i] = glms_vec3_dot(oriel_vec3(motion->rows[i]), vector);
    }
    return moved;
}

oriel_plane oriel_motion_plane(const oriel_motion *motion, oriel_plane plane) {
    vec3s normal = {{0, 0, 0}};
    for (int i = 0; i < 3; i++) {
        normal = glms_vec3_muladds(oriel_vec3(motion->inverse[i]), plane.normal[i], normal);
    }
    return oriel_plane_make(normal, plane.offset);
}

oriel_sight oriel_sight_move(const oriel_sight *sight, const oriel_motion *motion) {
    oriel_sight moved = *sight;
    oriel_view_volume *volume = &moved.volume;
    for (int i = 0; i < 3; i++) {
        const float *row = motion->rows[i];
        moved.eye.raw[i] = (float)((double)row[0] * sight->eye.x + (double)row[1] * sight->eye.y +
                                   (double)row[2] * sight->eye.z + row[3]);
        /* A row of the clip matrix moves as a plane does. */
        const oriel_plane clip_row = oriel_plane_make(oriel_vec3(volume->to_clip[i]), 0);
        oriel_vec3_store(volume->to_clip[i],
                         oriel_vec3(oriel_motion_plane(motion, clip_row).normal));
    }
    for (int i = 0; i < 4; i++) {
        volume->sides[i] = oriel_motion_plane(motion, volume->sides[i]);
        oriel_vec3_store(volume->window[i],
                         oriel_motion_vector(motion, oriel_vec3(volume->window[i])));
    }
    volume->near_plane = oriel_motion_plane(motion, volume->near_plane);
    volume->far_plane = oriel_motion_plane(motion, volume->far_plane);
    oriel_vec3_store(volume->direction, oriel_motion_vector(motion, oriel_vec3(volume->direction)));
    return moved;
}
