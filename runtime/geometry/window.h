/* The exact cross-section of a cone, for the steps that need its corners: cutting it around
 * antiportals, finding what of a mirror it reaches, and scissor rectangles. */
#ifndef ORIEL_GEOMETRY_WINDOW_H
#define ORIEL_GEOMETRY_WINDOW_H

#include "geometry/sight.h"

constexpr int ORIEL_WINDOW_CORNERS = 24;

typedef struct oriel_window_corner {
    double point[3];   /* on the plane of the view volume's window */
    oriel_plane plane; /* of the edge that starts here */
} oriel_window_corner;

/* A convex polygon. With no corners it is empty. */
typedef struct oriel_window {
    uint32_t count;
    oriel_window_corner corners[ORIEL_WINDOW_CORNERS];
} oriel_window;

/* The part of the view volume inside `planes`, which pass through the eye. */
void oriel_window_of_cone(oriel_window *window, const oriel_sight *sight, const oriel_plane *planes,
                          uint32_t count);

void oriel_window_copy(oriel_window *to, const oriel_window *from);

/* Leaves in `window` its part inside `plane`, and puts the rest in `outside`, which may be nullptr.
 * A sliver thinner than ORIEL_SLIVER goes with its neighbour. Returns false if the cut cannot be
 * made; the window is then whole, and `outside` empty. */
bool oriel_window_cut(oriel_window *window, oriel_plane plane, oriel_window *outside);

/* Whether one of the planes has the whole window outside it. */
bool oriel_window_misses(const oriel_window *window, const oriel_plane *planes, uint32_t count);

/* Writes up to `capacity` of the edges' planes, and returns how many. */
uint32_t oriel_window_planes(const oriel_window *window, oriel_plane *planes, uint32_t capacity);

/* Grows `rectangle` to hold the window's place on the screen. */
void oriel_window_cover(const oriel_window *window, const oriel_sight *sight,
                        oriel_rectangle *rectangle);

#endif
