/* Convex polygons within a plane, and the lines that pass through two of them. This is the inner
 * loop of the sets, so nothing here allocates. */
#ifndef ORIEL_COMPILER_SETS_PANE_H
#define ORIEL_COMPILER_SETS_PANE_H

#include "model/flat.h"
#include "model/polygon.h"

/* A cut that would give more corners is left out, which errs wide. */
constexpr int ORIEL_PANE_CORNERS = 24;

/* The corners run anticlockwise in some frame. With none, it is empty. */
typedef struct oriel_pane {
    uint32_t count;
    oriel_flat_point corners[ORIEL_PANE_CORNERS];
} oriel_pane;

/* Where a pane lies. */
typedef struct oriel_mount {
    oriel_flat_frame frame;
    oriel_halfspace plane; /* its unit normal points the way that sight passes */
    double radius;         /* about the frame's origin, of all that is mounted */
} oriel_mount;

typedef struct oriel_mounted {
    const oriel_mount *mount;
    oriel_pane pane;
} oriel_mounted;

/* Planes with unit normals, inside all of which some lines stay. */
typedef struct oriel_penumbra {
    uint32_t count;
    oriel_halfspace planes[2 * ORIEL_PANE_CORNERS];
} oriel_penumbra;

/* Mounts a convex polygon of either winding, which sight passes along the unit `normal`. */
oriel_mount oriel_mount_polygon(oriel_polygon polygon, oriel_point normal, oriel_pane *pane);

/* Fills `points`, and returns them as a polygon. */
oriel_polygon oriel_mounted_polygon(const oriel_mounted *mounted,
                                    oriel_point points[ORIEL_PANE_CORNERS]);

/* Keeps the part where dot(normal, corner) + offset <= 0. False if no corner is more than `graze`
 * inside: the pane is then left as it was. Corners within `graze` outside are kept. */
bool oriel_pane_cut(oriel_pane *pane, oriel_flat_point normal, double offset, double graze);

/* The same for a plane in space. */
static inline bool oriel_mounted_cut(oriel_mounted *mounted, oriel_halfspace plane, double graze) {
    const oriel_mount *mount = mounted->mount;
    const double offset = oriel_side(plane, mount->frame.origin);
    if (fabs(offset) > mount->radius + graze) {
        return offset < 0;
    }
    const oriel_flat_point normal = {oriel_dot(plane.normal, mount->frame.right),
                                     oriel_dot(plane.normal, mount->frame.up)};
    return oriel_pane_cut(&mounted->pane, normal, offset, graze);
}

/* Finds the planes that separate two panes, each of which lies on one side of the other's plane.
 * They bound the lines from `far` through `near`, once past `near`. `way` is 1 if those lines go
 * the way of sight, and -1 if against it. */
void oriel_penumbra_find(oriel_penumbra *penumbra, const oriel_mounted *far,
                         const oriel_mounted *near, double way, double graze);

/* The planes that stand upright on a pane's edges. */
void oriel_penumbra_over(oriel_penumbra *penumbra, const oriel_mounted *base, double graze);

/* Keeps the part of a pane that is in the penumbra. False if there is none. */
bool oriel_penumbra_cut(const oriel_penumbra *penumbra, oriel_mounted *mounted, double graze);

static inline void oriel_pane_copy(oriel_pane *to, const oriel_pane *from) {
    to->count = from->count;
    for (uint32_t i = 0; i < from->count; i++) {
        to->corners[i] = from->corners[i];
    }
}

#endif
