/* This file has no floating point, so that a machine without any can link it alone. */
#include <oriel/frustum.h>

bool oriel_fixed_keeps_sphere(const oriel_fixed_frustum *frustum, const oriel_fixed center[3],
                              oriel_fixed radius) {
    /* Positions take 33 bits and normals 14, so no sum comes near 64. A normal's components are up
     * to half a step out, which moves a product by up to half of the coordinate. */
    int64_t at[3];
    int64_t reach = (int64_t)radius * ORIEL_FIXED_ONE;
    for (int axis = 0; axis < 3; axis++) {
        at[axis] = (int64_t)center[axis] - frustum->origin[axis];
        reach += (at[axis] < 0 ? -at[axis] : at[axis]) / 2 + 1;
    }
    for (int i = 0; i < 6; i++) {
        const oriel_fixed *plane = frustum->planes[i];
        if (plane[0] * at[0] + plane[1] * at[1] + plane[2] * at[2] +
                (int64_t)plane[3] * ORIEL_FIXED_ONE >
            reach) {
            return false;
        }
    }
    return true;
}
