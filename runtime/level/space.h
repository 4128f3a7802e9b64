/* Which cells a shape is in. The compiler files objects with the same code that finds the eye. */
#ifndef ORIEL_LEVEL_SPACE_H
#define ORIEL_LEVEL_SPACE_H

#include "level/format.h"

/* The parts of a level that divide space into cells. */
typedef struct oriel_space {
    const oriel_file_region *regions;
    const oriel_file_volume *volumes;
    const oriel_plane *planes;
    const uint32_t *volume_order;
    oriel_table volume_tree;
    uint32_t exterior;
    float wall;
    float tolerance;
} oriel_space;

/* The points within `radius` of a parallelepiped, in level space. With no axes it is a sphere, with
 * one a segment, with two a rectangle, and with three a box, turned or not. */
typedef struct oriel_probe {
    vec3s center;
    vec3s axes[3]; /* half of each edge, or zero */
    float radius;
} oriel_probe;

oriel_probe oriel_probe_from_box(const oriel_box *box);

/* Calls `found` for each cell that the probe touches, perhaps more than once, erring toward more.
 * A doorway counts as both of its cells. An enclosing cell, or the exterior, is touched only where
 * the probe leaves the doorways and the cells within it by more than the wall. */
void oriel_space_touch(const oriel_space *space, const oriel_probe *probe,
                       void (*found)(void *context, uint32_t cell), void *context);

typedef bool oriel_cell_test(const void *context, uint32_t cell);

/* Whether oriel_space_touch would find a cell that `is_sought`. */
bool oriel_space_touches_any(const oriel_space *space, const oriel_probe *probe,
                             oriel_cell_test *is_sought, const void *context);

/* True only if every point of the probe is certainly in some cell or doorway, or within the wall's
 * thickness of one. The exterior does not count. */
bool oriel_space_covers(const oriel_space *space, const oriel_probe *probe);

/* The innermost cell that holds the point, else the nearer cell of a doorway that does, else the
 * exterior, else ORIEL_NONE. */
uint32_t oriel_space_cell_at(const oriel_space *space, vec3s point);

/* True only if the probe lies wholly in one of `volumes` that is alone: the quick answer for a
 * probe that has not left its cell. */
bool oriel_space_holds(const oriel_space *space, oriel_span volumes, const oriel_probe *probe);

/* The volume that is alone and has the whole probe in it, or ORIEL_NONE. `likely` is tried first,
 * and may be ORIEL_NONE. */
uint32_t oriel_space_holder(const oriel_space *space, const oriel_probe *probe, uint32_t likely);

#endif
