/* Rays cast at the triangles that the viewer draws, for pointing at things and bumping into them.
 */
#ifndef ORIEL_VIEWER_PROBE_H
#define ORIEL_VIEWER_PROBE_H

#include "viewer/cutaway.h"
#include "viewer/pose.h"

typedef struct oriel_impact {
    double distance; /* in lengths of the ray's direction; infinite if it meets nothing */
    oriel_kind kind;
    uint32_t index;
    uint32_t end; /* of a portal that transforms: 1 for its exit */
    oriel_point normal;
} oriel_impact;

/* The first front face past `start`, of those that are not cut away above the height `top`. */
oriel_impact oriel_cast(const oriel_stage *stage, const oriel_batch *batch, oriel_sight_line ray,
                        double start, double top);

/* The object that the frame shows along a sight line, through mirrors too, or ORIEL_NONE. */
uint32_t oriel_pick(oriel_frame *frame, oriel_sight_line ray);

/* The first portal, open or shut, that the frame's camera is aimed at, or ORIEL_NONE. */
uint32_t oriel_door_ahead(oriel_frame *frame);

#endif
