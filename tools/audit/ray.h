/* Sight lines in double precision, and those of a camera. */
#ifndef ORIEL_AUDIT_RAY_H
#define ORIEL_AUDIT_RAY_H

#include "audit/elements.h"

#include <oriel/camera.h>

typedef struct oriel_ray {
    oriel_point origin;
    oriel_point direction; /* unit length */
    double near_distance;  /* what is nearer is clipped away */
    double far_distance;
} oriel_ray;

static inline oriel_point oriel_ray_at(const oriel_ray *ray, double distance) {
    return oriel_along(ray->origin, ray->direction, distance);
}

/* It ends at `to`. */
oriel_ray oriel_ray_between(oriel_point from, oriel_point to);

/* How far along the ray's line, perhaps backward, it crosses a convex polygon; or HUGE_VAL. */
double oriel_ray_crossing(const oriel_ray *ray, oriel_polygon polygon);

/* The same for the first of several. */
double oriel_ray_first_crossing(const oriel_ray *ray, oriel_polygons polygons);

/* The sight line at a place in the picture, which runs from 0 to 1 each way. */
oriel_ray oriel_ray_in_picture(const oriel_camera *camera, double across, double up);

/* The sight line through `point`. False if that is outside the view volume. */
bool oriel_ray_toward(const oriel_camera *camera, oriel_point point, oriel_ray *ray);

oriel_point oriel_camera_eye(const oriel_camera *camera);

#endif
