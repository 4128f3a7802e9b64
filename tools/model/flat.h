/* Points within a plane, in two coordinates. */
#ifndef ORIEL_MODEL_FLAT_H
#define ORIEL_MODEL_FLAT_H

#include "model/point.h"

typedef struct oriel_flat_point {
    double x, y;
} oriel_flat_point;

typedef struct oriel_flat_frame {
    oriel_point origin;
    oriel_point right;
    oriel_point up;
} oriel_flat_frame;

/* What runs anticlockwise around the unit `normal` does so in the frame too. */
static inline oriel_flat_frame oriel_flat_frame_at(oriel_point origin, oriel_point normal) {
    const oriel_point right = oriel_perpendicular(normal);
    return (oriel_flat_frame){origin, right, oriel_cross(normal, right)};
}

static inline oriel_flat_point oriel_flatten(const oriel_flat_frame *frame, oriel_point point) {
    const oriel_point step = oriel_subtract(point, frame->origin);
    return (oriel_flat_point){oriel_dot(step, frame->right), oriel_dot(step, frame->up)};
}

/* Twice the area of the triangle: positive if it runs anticlockwise. */
static inline double oriel_flat_turn(oriel_flat_point a, oriel_flat_point b, oriel_flat_point c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/* Positive if the path through the three points goes on, negative if it doubles back. */
static inline double oriel_flat_onward(oriel_flat_point a, oriel_flat_point b, oriel_flat_point c) {
    return (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y);
}

static inline double oriel_flat_distance(oriel_flat_point a, oriel_flat_point b) {
    return sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

/* 1 if `point` is to the left of the line, -1 to its right, and 0 within `tolerance` of it. */
static inline int oriel_flat_side(oriel_flat_point from, oriel_flat_point to,
                                  oriel_flat_point point, double tolerance) {
    const double turn = oriel_flat_turn(from, to, point);
    const double slack = tolerance * oriel_flat_distance(from, to);
    return (turn > slack) - (turn < -slack);
}

/* 1 if the path turns left at `b`, -1 if right, and 0 if the triangle is thinner than `tolerance`.
 */
static inline int oriel_flat_bend(oriel_flat_point a, oriel_flat_point b, oriel_flat_point c,
                                  double tolerance) {
    const double turn = oriel_flat_turn(a, b, c);
    const double slack = tolerance * (oriel_flat_distance(a, b) + oriel_flat_distance(b, c));
    return (turn > slack) - (turn < -slack);
}

#endif
