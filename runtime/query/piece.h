/* Points on the convex piece of a portal that a link crosses. All is in level space. */
#ifndef ORIEL_QUERY_PIECE_H
#define ORIEL_QUERY_PIECE_H

#include "level/shapes.h"

/* Whether a point of the piece's plane is within `margin` of being inside every edge. */
bool oriel_piece_holds(const oriel_file_edges *piece, vec3s point, float margin);

/* The mean of its corners. */
vec3s oriel_piece_center(const oriel_file_edges *piece);

oriel_box oriel_piece_bounds(const oriel_file_edges *piece);

/* The point of the piece by which the way between two points is shortest. */
vec3s oriel_piece_bend(const oriel_file_edges *piece, vec3s from, vec3s to);

#endif
