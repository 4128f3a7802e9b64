#include "geometry/window.h"

#include "geometry/tolerance.h"

#include <string.h>

static double dot(const float normal[3], const double point[3]) {
    return normal[0] * point[0] + normal[1] * point[1] + normal[2] * point[2];
}

static double side(const oriel_window *window, uint32_t corner, oriel_plane plane) {
    return dot(plane.normal, window->corners[corner].point) + plane.offset;
}

void oriel_window_of_cone(oriel_window *window, const oriel_sight *sight, const oriel_plane *planes,
                          uint32_t count) {
    /* The corners run anticlockwise from the bottom left. */
    static const int side_after_corner[4] = {2, 1, 3, 0};
    window->count = 4;
    for (int i = 0; i < 4; i++) {
        const float *point = sight->volume.window[i];
        window->corners[i] = (oriel_window_corner){{point[0], point[1], point[2]},
                                                   sight->volume.sides[side_after_corner[i]]};
    }
    for (uint32_t i = 0; i < count && window->count; i++) {
        oriel_window_cut(window, planes[i], NULL);
    }
}

void oriel_window_copy(oriel_window *to, const oriel_window *from) {
    memcpy(to, from, offsetof(oriel_window, corners) + from->count * sizeof *from->corners);
}

static uint32_t next(uint32_t corner, uint32_t count) {
    return corner + 1 < count ? corner + 1 : 0;
}

static uint32_t previous(uint32_t corner, uint32_t count) {
    return (corner ? corner : count) - 1;
}

/* The part of `whole` where `sides`, one for each corner, times `sign` is not positive. Only one
 * run of corners is cut off, whatever rounding says, so at most one corner is gained. */
static void keep_side(oriel_window *part, const oriel_window *whole, const double *sides,
                      double sign, oriel_plane plane) {
    const uint32_t count = whole->count;
    uint32_t before = 0;
    for (uint32_t i = 1; i < count; i++) {
        before = sign * sides[i] > sign * sides[before] ? i : before;
    }

    /* The run that is cut off goes from `after` to `before`; the rest, from `first` to `last`. */
    uint32_t after = before;
    while (sign * sides[next(before, count)] > 0) {
        before = next(before, count);
    }
    while (sign * sides[previous(after, count)] > 0) {
        after = previous(after, count);
    }
    const uint32_t first = next(before, count);
    const uint32_t last = previous(after, count);

    const uint32_t crossings[2][2] = {{last, after}, {first, before}};
    for (int k = 0; k < 2; k++) {
        const uint32_t in = crossings[k][0];
        const uint32_t out = crossings[k][1];
        const double share = sides[in] / (sides[in] - sides[out]);
        for (int axis = 0; axis < 3; axis++) {
            const double from = whole->corners[in].point[axis];
            part->corners[k].point[axis] = from + share * (whole->corners[out].point[axis] - from);
        }
    }
    part->corners[0].plane = plane;
    part->corners[1].plane = whole->corners[before].plane;
    part->count = 2;
    for (uint32_t i = first; i != after; i = next(i, count)) {
        part->corners[part->count++] = whole->corners[i];
    }
}

bool oriel_window_cut(oriel_window *window, oriel_plane plane, oriel_window *outside) {
    double sides[ORIEL_WINDOW_CORNERS] = {0};
    double least = HUGE_VAL;
    double most = -HUGE_VAL;
    for (uint32_t i = 0; i < window->count; i++) {
        sides[i] = side(window, i, plane);
        least = sides[i] < least ? sides[i] : least;
        most = sides[i] > most ? sides[i] : most;
    }
    if (outside) {
        outside->count = 0;
    }
    if (!window->count) {
        return true;
    }
    double sliver = 0;
    for (int axis = 0; axis < 3; axis++) {
        sliver += ORIEL_SLIVER * fabs(plane.normal[axis] * window->corners[0].point[axis]);
    }
    if (!(most > sliver)) {
        return true;
    }
    if (!(least < -sliver)) {
        if (outside) {
            oriel_window_copy(outside, window);
        }
        window->count = 0;
        return true;
    }
    if (window->count == ORIEL_WINDOW_CORNERS) {
        return false;
    }
    oriel_window whole;
    oriel_window_copy(&whole, window);
    keep_side(window, &whole, sides, 1, plane);
    if (outside) {
        keep_side(outside, &whole, sides, -1, oriel_plane_flip(plane));
    }
    return true;
}

bool oriel_window_misses(const oriel_window *window, const oriel_plane *planes, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        uint32_t corner = 0;
        while (corner < window->count && side(window, corner, planes[i]) >= 0) {
            corner++;
        }
        if (corner == window->count) {
            return true;
        }
    }
    return false;
}

uint32_t oriel_window_planes(const oriel_window *window, oriel_plane *planes, uint32_t capacity) {
    const uint32_t count = window->count < capacity ? window->count : capacity;
    for (uint32_t i = 0; i < count; i++) {
        planes[i] = window->corners[i].plane;
    }
    return count;
}

void oriel_window_cover(const oriel_window *window, const oriel_sight *sight,
                        oriel_rectangle *rectangle) {
    const float(*rows)[4] = sight->volume.to_clip;
    for (uint32_t i = 0; i < window->count; i++) {
        const double *point = window->corners[i].point;
        const double w = dot(rows[2], point) + rows[2][3];
        for (int axis = 0; axis < 2; axis++) {
            const float at = (float)((dot(rows[axis], point) + rows[axis][3]) / w);
            rectangle->min[axis] =
                glm_min(rectangle->min[axis], glm_max(at - ORIEL_SCISSOR_MARGIN, -1));
            rectangle->max[axis] =
                glm_max(rectangle->max[axis], glm_min(at + ORIEL_SCISSOR_MARGIN, 1));
        }
    }
}
