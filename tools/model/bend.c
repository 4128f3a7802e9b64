#include "model/bend.h"

#include "model/tolerance.h"

oriel_point oriel_upright(oriel_point forward, oriel_point up, uint32_t up_axis) {
    const oriel_point choices[] = {oriel_normalize(up), oriel_xyz(0, up_axis == 1, up_axis == 2),
                                   up_axis == 1 ? oriel_xyz(0, 0, -1) : oriel_xyz(0, 1, 0)};
    oriel_point right = {};
    for (int i = 0; i < 3 && oriel_length(right) <= ORIEL_UPRIGHT_SINE; i++) {
        right = oriel_cross(forward, choices[i]);
    }
    return oriel_normalize(oriel_cross(right, forward));
}
