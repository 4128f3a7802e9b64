/* The source model: a level as its designer wrote it, whatever the file format.
 *
 * Readers fill it and resolve names to indices; the compiler works out the rest. It lives in one
 * arena, in world space, and every number in it is finite.
 */
#ifndef ORIEL_MODEL_MODEL_H
#define ORIEL_MODEL_MODEL_H

#include "model/bend.h"
#include "model/diagnostics.h"
#include "model/shape.h"

#include <oriel/camera.h>

/* What every element has. It is the first member of each. */
typedef struct oriel_element {
    const char *name; /* nullptr if it has none */
    oriel_place place;
    const char *instance; /* the one that placed it, such as "wing/room"; nullptr if none did */
    uint32_t id;
    bool has_id; /* it was given, and is not just the index */
    bool faulty; /* its reader has reported it, so its geometry is unknown and it has no shape */
    oriel_shape shape;
} oriel_element;

typedef struct oriel_model_cell {
    oriel_element element; /* with no shape, and not the exterior, it holds no point */
    bool exterior;
} oriel_model_cell;

typedef struct oriel_model_portal {
    oriel_element element; /* with no shape, it lies wherever its cells face each other */
    uint32_t cells[2];     /* ORIEL_NONE, for one or both: the compiler finds it */
    oriel_point facing;    /* from cells[0] into cells[1]; zero: the compiler finds it */
    uint32_t layers;
    bool open;
    bool one_way;
    bool flush;    /* it lies right between its cells, with no wall to search or doorway to fill */
    bool outdoors; /* its first cell was an instance's exterior */
    oriel_bend bend;
} oriel_model_portal;

typedef struct oriel_model_mirror {
    oriel_element element;
    uint32_t cell;      /* ORIEL_NONE: the compiler finds it */
    oriel_point facing; /* zero: the compiler finds it */
    bool outdoors;      /* its cell was an instance's exterior */
} oriel_model_mirror;

typedef struct oriel_model_antiportal {
    oriel_element element;
    bool enabled;
} oriel_model_antiportal;

typedef struct oriel_model_object {
    oriel_element element;
    oriel_indices cells; /* none: every cell that its bounds touch */
    uint32_t layers;
    bool always_visible;
    bool outdoors; /* it is also in whichever cells lie around it, beyond any wall that it is on */
    bool moving;   /* a door or the like: its triangles are never taken to block sight */
} oriel_model_object;

typedef struct oriel_model_light {
    oriel_element element;
    oriel_point position;
    double radius;         /* zero for the sun */
    oriel_point direction; /* zero for a point light */
    double angle;          /* a spot's full cone in degrees, otherwise zero */
    uint32_t layers;
    bool shadows;
} oriel_model_light;

/* The objects that a camera must and must not list. */
typedef struct oriel_expectation {
    oriel_indices visible;
    oriel_indices hidden;
    oriel_indices reflected;
    oriel_indices not_reflected;
    uint32_t reflections; /* ORIEL_NONE: any number */
} oriel_expectation;

typedef struct oriel_model_camera {
    oriel_element element;
    oriel_look look; /* with every default filled in; no far plane is zero */
    uint32_t cell;   /* ORIEL_NONE: found from the eye */
    bool anchored;
    oriel_point anchor;
    oriel_indices closed; /* portals */
    oriel_indices opened;
    uint32_t layers;
    uint32_t mirror_depth;
    oriel_expectation expect;
} oriel_model_camera;

typedef ORIEL_LIST(oriel_model_camera) oriel_model_cameras;

typedef struct oriel_material {
    const char *name;
    float color[4];   /* linear red, green, blue, and opacity */
    bool see_through; /* it blocks no sight line */
    bool one_sided;   /* known to be drawn from the front only */
} oriel_material;

typedef struct oriel_triangle {
    uint32_t corners[3]; /* vertices, anticlockwise from the front */
    uint32_t material;
} oriel_triangle;

typedef struct oriel_model {
    oriel_arena *arena;
    const char *name; /* nullptr if it has none */
    oriel_place place;
    uint32_t up_axis; /* 1 for y, 2 for z */
    double unit;      /* metres per unit */
    double wall;
    bool incomplete; /* its reader has reported that some cells or portals may be missing */
    ORIEL_LIST(oriel_model_cell) cells;
    ORIEL_LIST(oriel_model_portal) portals;
    ORIEL_LIST(oriel_model_mirror) mirrors;
    ORIEL_LIST(oriel_model_antiportal) antiportals;
    ORIEL_LIST(oriel_model_object) objects;
    ORIEL_LIST(oriel_model_light) lights;
    oriel_model_cameras cameras;
    ORIEL_LIST(oriel_point) vertices;
    ORIEL_LIST(oriel_triangle) triangles; /* each mesh shape has a run of them */
    ORIEL_LIST(oriel_material) materials;
} oriel_model;

/* An empty model: y up, in metres. */
oriel_model *oriel_model_create(oriel_arena *arena);

/* Each appends an element with the format's defaults and its index as its id. The address is good
 * until the next of its kind is added. */
oriel_model_cell *oriel_model_add_cell(oriel_model *model);
oriel_model_portal *oriel_model_add_portal(oriel_model *model);
oriel_model_mirror *oriel_model_add_mirror(oriel_model *model);
oriel_model_antiportal *oriel_model_add_antiportal(oriel_model *model);
oriel_model_object *oriel_model_add_object(oriel_model *model);
oriel_model_light *oriel_model_add_light(oriel_model *model);

/* A camera with the format's defaults, but no eye or target yet. */
oriel_model_camera oriel_model_default_camera(uint32_t up_axis);

/* The runtime's camera for one of the model's. Its doors are the scene's business. */
oriel_camera oriel_model_runtime_camera(const oriel_model_camera *camera);

uint32_t oriel_model_count(const oriel_model *model, oriel_kind kind);
const oriel_element *oriel_model_element(const oriel_model *model, oriel_kind kind, uint32_t index);

/* "cell" and "cells", and so on. */
const char *oriel_kind_name(oriel_kind kind);
const char *oriel_kind_list_name(oriel_kind kind);

/* How people are shown an element: `name`, or such as "objects[3]" if that is nullptr. */
const char *oriel_label(oriel_arena *arena, const char *name, oriel_kind kind, uint32_t index);

#endif
