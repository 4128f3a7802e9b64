/* A compiled level's graph, laid out for looking things up and for following one line. */
#ifndef ORIEL_AUDIT_ATLAS_H
#define ORIEL_AUDIT_ATLAS_H

#include "audit/ray.h"
#include "model/indices.h"

#include <oriel/scene.h>

typedef struct oriel_atlas {
    const oriel_level *level;
    double tolerance; /* in level units: closer surfaces coincide */
    oriel_portal_info *portals;
    oriel_polygons *pieces; /* of each portal */
    oriel_indices *exits;   /* each cell's plain portals, one-way ones on both sides */
    oriel_indices *homes;   /* the cells that each object is filed in */
} oriel_atlas;

oriel_atlas oriel_atlas_of(oriel_arena *arena, const oriel_level *level);

/* The cell on the other side of a portal from `cell`. */
uint32_t oriel_atlas_beyond(const oriel_atlas *atlas, uint32_t portal, uint32_t cell);

/* How far portals carry a line. */
typedef struct oriel_course {
    uint32_t cell;     /* the last that it comes into */
    uint32_t previous; /* the one before, or ORIEL_NONE */
    double entered;    /* the distance at which it does so */
    uint32_t one_way;  /* the first portal that it passes the wrong way, or ORIEL_NONE */
} oriel_course;

/* Follows `ray` from `cell` for `length`, through portals whether open or not. */
oriel_course oriel_atlas_follow(const oriel_atlas *atlas, const oriel_ray *ray, uint32_t cell,
                                double length);

#endif
