/* Triangles ready for the graphics card, with their lighting worked in. */
#ifndef ORIEL_VIEWER_MESH_H
#define ORIEL_VIEWER_MESH_H

#include "viewer/palette.h"

typedef struct oriel_vertex {
    float position[3]; /* from the mesh's origin, which keeps a distant level precise */
    float place[2];    /* on its surface, in metres from the middle of the paint's `room` */
    float span[2];     /* from that middle to the room's corners, which are shaded */
    uint8_t color[4];  /* lit, and its opacity */
    uint8_t finish[2]; /* the light alone, and the strength of the grid */
} oriel_vertex;

/* Start with the fields up to `up_axis`, and the rest zero. */
typedef struct oriel_mesh {
    oriel_arena *arena;
    oriel_point origin;
    double unit;
    uint32_t up_axis;
    ORIEL_LIST(oriel_vertex) vertices;
    oriel_indices indices; /* three to a triangle, anticlockwise from the front */
} oriel_mesh;

typedef struct oriel_paint {
    oriel_color color;
    double clarity;           /* from 0, opaque, to 1 */
    double grid;              /* the strength of lines a metre apart, from 0 to 1 */
    const oriel_bounds *room; /* if given, the surface darkens toward its edges */
    const oriel_bounds *body; /* if given, the surface darkens toward its foot */
    bool two_sided;
} oriel_paint;

void oriel_mesh_add_polygon(oriel_mesh *mesh, oriel_polygon convex, const oriel_paint *paint);

/* Any shape of the model's. Imported triangles take the colours of their materials, and the
 * see-through ones are left out. */
void oriel_mesh_add_shape(oriel_mesh *mesh, const oriel_model *model, const oriel_shape *shape,
                          oriel_color color);

/* The triangles that oriel_mesh_add_shape leaves out. */
void oriel_mesh_add_glazing(oriel_mesh *mesh, const oriel_model *model, const oriel_shape *shape);

/* One of the model's triangles, if its material is of the kind that is asked for. */
void oriel_mesh_add_imported(oriel_mesh *mesh, const oriel_model *model, uint32_t index,
                             bool see_through);

/* The triangle whose indices start at `first`, in the level's space. */
void oriel_mesh_triangle(const oriel_mesh *mesh, uint32_t first, oriel_point corners[3]);

/* One of the model's triangles, whose points are kept in `corners`. */
oriel_polygon oriel_imported_triangle(const oriel_model *model, uint32_t index,
                                      oriel_point corners[3]);

#endif
