/* A scene, as queries read it. Its geometry is in level space. */
#ifndef ORIEL_SCENE_SCENE_H
#define ORIEL_SCENE_SCENE_H

#include "level/cell_set.h"
#include "level/shapes.h"
#include "scene/roster.h"

/* A hull that stops sight lines: part of an antiportal, or the face of a gate. */
typedef struct oriel_blocker {
    vec3s center;
    vec3s half;
    const oriel_plane *planes;
    const oriel_file_ridge *ridges;
    uint32_t plane_count;
    uint32_t ridge_count;
    oriel_span siblings; /* all blockers of its element */
    oriel_kind kind;     /* a gate blocks only what meets its first face */
    uint32_t element;
    bool enabled;
} oriel_blocker;

typedef ORIEL_ARRAY(uint32_t) oriel_index_array;

typedef struct oriel_lamp {
    oriel_file_light light;  /* its layers are none while it is hidden, and once it is removed */
    oriel_index_array cells; /* whose lists hold it: those that its sphere touches */
} oriel_lamp;

/* ORIEL_TREE_FAN of a cell's movers: the objects that were added, or have moved. */
typedef struct oriel_mover_group {
    float runs[ORIEL_TABLE_RUNS * ORIEL_TREE_FAN]; /* a table of their boxes */
    uint32_t objects[ORIEL_TREE_FAN];
    uint32_t layers[ORIEL_TREE_FAN]; /* none if hidden */
} oriel_mover_group;

typedef struct oriel_mover_list {
    ORIEL_ARRAY(oriel_mover_group) groups; /* only its capacity is kept */
    uint32_t count;
} oriel_mover_list;

/* What stands in a cell, besides its compiled objects. Lists are in no order. The loose cell has
 * the suns, and the lights and movers that touch no cell. */
typedef struct oriel_fixtures {
    oriel_index_array blockers;
    oriel_index_array gates;
    oriel_index_array lights;
} oriel_fixtures;

struct oriel_scene {
    const oriel_level *level;
    uint32_t *portal_layers; /* a shut door is on none */
    bool *portal_open;
    oriel_fixtures *fixtures; /* of each cell, and of the loose one */
    oriel_blocker *blockers;  /* one for each of the level's hulls, then each added antiportal */
    uint32_t blocker_count;
    uint32_t blocker_capacity;

    oriel_roster objects;
    oriel_mover_list *cell_movers; /* of each cell, and of the loose one */
    uint32_t mover_count;
    /* The layers on which each compiled object is seen in its compiled slots: none if it has moved,
     * or is hidden or removed. */
    uint32_t *still_layers;
    uint32_t layered_count; /* how many of those are not all layers */

    oriel_roster lights;
    ORIEL_ARRAY(oriel_lamp) lamps; /* by the light's index */

    oriel_roster antiportals;

    /* Only edits read the rest. */
    ORIEL_ARRAY(struct oriel_mover) movers;
    uint32_t first_free_mover;
    ORIEL_ARRAY(struct oriel_screen) screens; /* by the antiportal's index */
    oriel_cell_set touched;                   /* the cells of the shape in hand */
};

/* Whether numbers from the engine are in the range that a scene takes. NaN and nullptr are not. */

static inline bool oriel_is_sound_size(float size) {
    return size >= 0 && size <= ORIEL_MOST_COORDINATE;
}

static inline bool oriel_is_sound_point(const float point[3]) {
    return point && oriel_is_sound_size(fabsf(point[0])) && oriel_is_sound_size(fabsf(point[1])) &&
           oriel_is_sound_size(fabsf(point[2]));
}

static inline bool oriel_is_sound_box(const oriel_box *box) {
    return box && oriel_is_sound_point(box->min) && oriel_is_sound_point(box->max) &&
           box->min[0] <= box->max[0] && box->min[1] <= box->max[1] && box->min[2] <= box->max[2];
}

#endif
