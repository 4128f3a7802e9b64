/* A level as a place to stand in and look around: its cells, its graph and its real triangles.
 * Once open it is read-only, and threads may share it. */
#ifndef ORIEL_AUDIT_SITE_SITE_H
#define ORIEL_AUDIT_SITE_SITE_H

#include "audit/atlas.h"
#include "audit/site/surfaces.h"
#include "model/dice.h"
#include "model/solid.h"

#include <oriel/query.h>

typedef struct oriel_site {
    const oriel_model *model;
    const oriel_level *level;
    oriel_atlas atlas;
    oriel_surfaces *surfaces;
    oriel_solids *solids;        /* of each cell */
    oriel_polygons *antiportals; /* the faces of each; none if it is switched off */
    oriel_scene *scene;          /* with every door open */
    oriel_bounds bounds;
    uint32_t exterior;
    oriel_point up;
    double tolerance; /* narrower cracks are closed; like those below, in level units */
    double thickness; /* of the thickest wall */
    bool glazed;      /* it has a mirror, or a portal that transforms */
    bool walled;      /* its triangles are its walls, and not just things that stand in its cells */
} oriel_site;

/* `level` is `model` compiled. `tolerance` counts where it is above the level's own precision. */
oriel_site oriel_site_open(oriel_arena *arena, const oriel_model *model, const oriel_level *level,
                           double tolerance);
void oriel_site_close(oriel_site *site);

/* A query on its scene, for the caller to destroy. Without memory it fails as an arena does. */
oriel_query *oriel_site_query(const oriel_site *site);

uint32_t oriel_site_cell_at(const oriel_site *site, oriel_point point, uint32_t hint);

/* A random point of a cell's shape, or around the level for the exterior. False if it has none. */
bool oriel_site_point_in(const oriel_site *site, uint32_t cell, oriel_dice *dice,
                         oriel_point *point);

/* Whether `point` sees mostly the backs of one-sided triangles: it is inside something solid. */
bool oriel_site_buried(const oriel_site *site, oriel_point point);

/* What a ray does past the last portal that carries it. */
typedef struct oriel_passage {
    oriel_course course;
    double left;    /* the distance at which it leaves the course's cell; HUGE_VAL if it stays */
    uint32_t other; /* the first cell that it then comes into, or ORIEL_NONE */
    double leaked;  /* where it starts to run too far through no cell; HUGE_VAL if it does not */
    uint32_t leaky; /* the cell that it leaks from */
} oriel_passage;

/* Follows a ray that starts in `cell`. `length` may be infinite. */
oriel_passage oriel_site_pass(const oriel_site *site, const oriel_ray *ray, uint32_t cell,
                              double length);

/* Whether a ray meets a wall before its far end. */
bool oriel_site_obstructed(const oriel_site *site, const oriel_ray *ray);

/* Falls from a point in a cell to the floor. Sets `fall` to how far that is, or HUGE_VAL, and
 * returns whether an eye can be `height` above it. */
bool oriel_site_stand(const oriel_site *site, oriel_point point, double height, double *fall);

/* The height of a standing person's eye, in level units. */
double oriel_site_eye_height(const oriel_site *site);

#endif
