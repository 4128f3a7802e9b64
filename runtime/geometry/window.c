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
        oriel_window_cut(window, planes[i], nullptr);
    }
}

void oriel_window_copy(oriel_window *to, const oriel_window *from) {
    /* A copy of a fixed size needs no call, and nearly every window fits it. */
    constexpr int USUAL = 6;
    memcpy(to, from, offsetof(oriel_window, corners) + USUAL * sizeof *from->corners);
    for (uint32_t i = USUAL; i < from->count; i++) {
        to->corners[i] = from->corners[i];
    }
}

/* A run of a window's corners, from `first` round to `last`. */
typedef struct run {
    uint32_t first;
    uint32_t last;
} run;

static uint32_t next(uint32_t corner, uint32_t count) {
    return (corner + 1) & -(uint32_t)(corner + 1 < count);
}

static void crossing(double point[3], const oriel_window *window, const double *sides,
                     uint32_t from, uint32_t to) {
    /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): both corners exist */
    const double share = sides[from] / (sides[from] - sides[to]);
    for (int axis = 0; axis < 3; axis++) {
        const double start = window->corners[from].point[axis];
        point[axis] = start + share * (window->corners[to].point[axis] - start);
    }
}

/* The corners of `kept`, closed by a new edge from `leaves` to `enters`. `before` is the corner
 * before them, whose edge `enters` lies on. */
static void keep_run(oriel_window *part, const oriel_window *whole, run kept, uint32_t before,
                     const double leaves[3], const double enters[3], oriel_plane plane) {
    part->corners[0] = (oriel_window_corner){{leaves[0], leaves[1], leaves[2]}, plane};
    part->corners[1] =
        (oriel_window_corner){{enters[0], enters[1], enters[2]}, whole->corners[before].plane};
    uint32_t count = 2;
    for (uint32_t i = kept.first; i != kept.last; i = next(i, whole->count)) {
        part->corners[count++] = whole->corners[i];
    }
    part->corners[count] = whole->corners[kept.last];
    part->count = count + 1;
}

bool oriel_window_cut(oriel_window *window, oriel_plane plane, oriel_window *outside) {
    const uint32_t count = window->count;
    if (outside) {
        outside->count = 0;
    }
    if (!count) {
        return true;
    }
    double sliver = 0;
    for (int axis = 0; axis < 3; axis++) {
        sliver += ORIEL_SLIVER * fabs(plane.normal[axis] * window->corners[0].point[axis]);
    }
    double sides[ORIEL_WINDOW_CORNERS];
    uint32_t out = 0; /* a bit for each corner */
    bool well_out = false;
    bool well_in = false;
    for (uint32_t i = 0; i < count; i++) {
        sides[i] = side(window, i, plane);
        out |= (uint32_t)(sides[i] > 0) << i;
        well_out |= sides[i] > sliver;
        well_in |= sides[i] < -sliver;
    }
    if (!well_out) {
        return true;
    }
    if (!well_in) {
        if (outside) {
            oriel_window_copy(outside, window);
        }
        window->count = 0;
        return true;
    }

    /* Rounding can put more than one run of corners outside, if the window is as thin as a line. */
    const uint32_t next_out = out >> 1 | (out & 1) << (count - 1);
    const uint32_t leaving = next_out & ~out;
    if (count == ORIEL_WINDOW_CORNERS || leaving & (leaving - 1)) {
        return false;
    }
    const uint32_t last_in = (uint32_t)__builtin_ctz(leaving);
    const uint32_t last_out = (uint32_t)__builtin_ctz(out & ~next_out);
    const run inner = {next(last_out, count), last_in};
    const run outer = {next(last_in, count), last_out};
    double leaves[3];
    double enters[3];
    crossing(leaves, window, sides, inner.last, outer.first);
    crossing(enters, window, sides, inner.first, outer.last);
    oriel_window whole;
    oriel_window_copy(&whole, window);
    keep_run(window, &whole, inner, outer.last, leaves, enters, plane);
    if (outside) {
        keep_run(outside, &whole, outer, inner.last, enters, leaves, oriel_plane_flip(plane));
    }
    return true;
}

bool oriel_window_misses(const oriel_window *window, const oriel_plane *planes, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        bool outside = true;
        for (uint32_t corner = 0; corner < window->count; corner++) {
            outside &= side(window, corner, planes[i]) >= 0;
        }
        if (outside) {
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
    const float (*rows)[4] = sight->volume.to_clip;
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
