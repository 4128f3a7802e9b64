/* Random places for a shape of about unit size: turned or not, tiny to huge, near or far. */
#ifndef ORIEL_TESTS_PLACEMENT_H
#define ORIEL_TESTS_PLACEMENT_H

#include "model/point.h"
#include "support/random.h"

typedef struct {
    oriel_point origin;
    oriel_point axes[3];
    double scale;
} placement;

static inline oriel_point random_point(random_source *random, double radius) {
    oriel_point point;
    for (int axis = 0; axis < 3; axis++) {
        point.at[axis] = random_between(random, -radius, radius);
    }
    return point;
}

static inline placement random_placement(random_source *random) {
    placement where = {.scale = pow(10, (double)random_below(random, 11) - 6)};
    if (random_chance(random, 0.5)) {
        where.origin = random_point(random, 1e5 * fmin(where.scale, 1));
    }
    where.axes[2] =
        random_chance(random, 0.3) ? oriel_xyz(0, 1, 0) : oriel_normalize(random_point(random, 1));
    where.axes[0] = oriel_perpendicular(where.axes[2]);
    where.axes[1] = oriel_cross(where.axes[2], where.axes[0]);
    return where;
}

static inline oriel_point placed(const placement *where, double x, double y, double z) {
    const oriel_point step = oriel_along(
        oriel_along(oriel_scale(where->axes[0], x), where->axes[1], y), where->axes[2], z);
    return oriel_along(where->origin, step, where->scale);
}

#endif
