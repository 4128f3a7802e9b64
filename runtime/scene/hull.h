/* The convex hulls of antiportals that are made or moved at run time. */
#ifndef ORIEL_SCENE_HULL_H
#define ORIEL_SCENE_HULL_H

#include "scene/scene.h"

constexpr int ORIEL_BOX_FACES = 6;

/* An added antiportal's shape, before its transform. */
typedef struct oriel_hull_form {
    oriel_plane planes[ORIEL_BOX_FACES];
    oriel_file_ridge ridges[ORIEL_ANTIPORTAL_CORNERS];
    uint32_t plane_count;
    uint32_t ridge_count;
} oriel_hull_form;

/* False for a shape that oriel/scene.h does not allow. */
bool oriel_form_box(oriel_hull_form *form, const oriel_box *box);
bool oriel_form_polygon(oriel_hull_form *form, const float *corners, uint32_t count);

/* An affine map into level space. */
typedef struct oriel_placement {
    double rows[3][4];
    double normal_rows[3][3]; /* for normals, which it leaves of any length */
    bool mirrors;
} oriel_placement;

/* For points that are relative to `zero` before the transform. False if that is not a regular
 * affine matrix. */
bool oriel_placement_make(oriel_placement *placement, const oriel_level *level,
                          const float *transform, vec3s zero);

/* Grows `bounds` to hold a hull once it is placed. False if it would be out of range. */
bool oriel_placement_include(const oriel_placement *placement, const oriel_blocker *hull,
                             oriel_box *bounds);

/* Writes the hull's planes and ridges as placed. */
void oriel_placement_apply(const oriel_placement *placement, const oriel_blocker *hull,
                           oriel_plane *planes, oriel_file_ridge *ridges);

#endif
