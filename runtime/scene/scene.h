/* A scene, as queries read it. */
#ifndef ORIEL_SCENE_SCENE_H
#define ORIEL_SCENE_SCENE_H

#include "level/level.h"

#include <oriel/scene.h>

/* A hull that stops sight lines: part of an antiportal, or the face of a gate. In level space. */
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

/* What stands in a cell, besides its compiled objects. */
typedef struct oriel_fixtures {
    oriel_index_array blockers;
    oriel_index_array gates;
} oriel_fixtures;

struct oriel_scene {
    const oriel_level *level;
    uint32_t *portal_layers; /* a shut door is on none */
    bool *portal_open;
    oriel_fixtures *fixtures; /* of each cell, and of the loose one */
    oriel_blocker *blockers;  /* one for each of the level's hulls */
    uint32_t blocker_count;
};

#endif
