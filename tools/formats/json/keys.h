/* Every key of the level format: where it may stand, and what it may hold. */
#ifndef ORIEL_FORMATS_JSON_KEYS_H
#define ORIEL_FORMATS_JSON_KEYS_H

#include <cJSON.h>
#include <oriel/base.h>

constexpr int ORIEL_JSON_VERSION = 1;

/* The kinds of JSON object. The first are the lists of a level, in the order of oriel_kind. */
typedef enum oriel_json_context {
    ORIEL_IN_CELL = ORIEL_CELL,
    ORIEL_IN_PORTAL = ORIEL_PORTAL,
    ORIEL_IN_MIRROR = ORIEL_MIRROR,
    ORIEL_IN_ANTIPORTAL = ORIEL_ANTIPORTAL,
    ORIEL_IN_OBJECT = ORIEL_OBJECT,
    ORIEL_IN_LIGHT = ORIEL_LIGHT,
    ORIEL_IN_CAMERA,
    ORIEL_IN_INSTANCE,
    ORIEL_IN_LEVEL,
    ORIEL_IN_CAMERA_FILE, /* any other key is ignored */
    ORIEL_IN_PART,
    ORIEL_IN_BOX,
    ORIEL_IN_SPHERE,
    ORIEL_IN_PRISM,
    ORIEL_IN_MESH,
    ORIEL_IN_EXPECT,
    ORIEL_IN_EXIT,
} oriel_json_context;

/* They are searched in this order, so those of large lists come first. */
typedef enum oriel_key {
    ORIEL_KEY_NAME,
    ORIEL_KEY_BOX,
    ORIEL_KEY_SPHERE,
    ORIEL_KEY_PRISM,
    ORIEL_KEY_HULL,
    ORIEL_KEY_PLANES,
    ORIEL_KEY_PARTS,
    ORIEL_KEY_POLYGON,
    ORIEL_KEY_MESH,
    ORIEL_KEY_MIN,
    ORIEL_KEY_MAX,
    ORIEL_KEY_OBJECT_CELLS,
    ORIEL_KEY_CENTER,
    ORIEL_KEY_SIZE,
    ORIEL_KEY_ROTATION,
    ORIEL_KEY_RADIUS,
    ORIEL_KEY_OUTLINE,
    ORIEL_KEY_BOTTOM,
    ORIEL_KEY_TOP,
    ORIEL_KEY_FILE,
    ORIEL_KEY_NODE,
    ORIEL_KEY_SCALE,
    ORIEL_KEY_ID,
    ORIEL_KEY_EXTRAS,
    ORIEL_KEY_LAYERS,
    ORIEL_KEY_EXTERIOR,
    ORIEL_KEY_PORTAL_CELLS,
    ORIEL_KEY_OPEN,
    ORIEL_KEY_ONE_WAY,
    ORIEL_KEY_FLUSH,
    ORIEL_KEY_FACING,
    ORIEL_KEY_EXIT,
    ORIEL_KEY_REFRACTION,
    ORIEL_KEY_MATRIX,
    ORIEL_KEY_CELL,
    ORIEL_KEY_ENABLED,
    ORIEL_KEY_ALWAYS_VISIBLE,
    ORIEL_KEY_MOVING,
    ORIEL_KEY_POSITION,
    ORIEL_KEY_LIGHT_RADIUS,
    ORIEL_KEY_DIRECTION,
    ORIEL_KEY_ANGLE,
    ORIEL_KEY_SHADOWS,
    ORIEL_KEY_EYE,
    ORIEL_KEY_TARGET,
    ORIEL_KEY_CAMERA_UP,
    ORIEL_KEY_FOV,
    ORIEL_KEY_ASPECT,
    ORIEL_KEY_NEAR,
    ORIEL_KEY_FAR,
    ORIEL_KEY_ORTHO,
    ORIEL_KEY_ANCHOR,
    ORIEL_KEY_CLOSED,
    ORIEL_KEY_OPENED,
    ORIEL_KEY_MIRROR_DEPTH,
    ORIEL_KEY_EXPECT,
    ORIEL_KEY_VISIBLE,
    ORIEL_KEY_HIDDEN,
    ORIEL_KEY_REFLECTED,
    ORIEL_KEY_NOT_REFLECTED,
    ORIEL_KEY_REFLECTIONS,
    ORIEL_KEY_VERSION,
    ORIEL_KEY_SCHEMA,
    ORIEL_KEY_UP,
    ORIEL_KEY_UNIT,
    ORIEL_KEY_WALL,
    ORIEL_KEY_CELLS, /* the lists, in the order of their contexts */
    ORIEL_KEY_PORTALS,
    ORIEL_KEY_MIRRORS,
    ORIEL_KEY_ANTIPORTALS,
    ORIEL_KEY_OBJECTS,
    ORIEL_KEY_LIGHTS,
    ORIEL_KEY_CAMERAS,
    ORIEL_KEY_INSTANCES,
    ORIEL_KEY_COUNT,
    ORIEL_FIRST_SHAPE_KEY = ORIEL_KEY_BOX,
    ORIEL_LAST_SHAPE_KEY = ORIEL_KEY_MESH,
} oriel_key;

static inline oriel_key oriel_json_list_key(oriel_json_context list) {
    return (oriel_key)(ORIEL_KEY_CELLS + (int)list);
}

typedef struct oriel_json_type {
    int forms;               /* cJSON's type bits */
    const char *description; /* completes "it must be" */
    double low, high;        /* a number, the bytes of a string, or the items of a list */
    const struct oriel_json_type *item; /* of a list; nullptr if its reader checks them */
    bool whole;                         /* a number with no fraction */
    bool not_zero;                      /* a list of numbers with some length */
} oriel_json_type;

typedef struct oriel_json_key {
    const char *name;
    const oriel_json_type *type;
    unsigned allowed; /* a bit for each oriel_json_context */
    unsigned required;
} oriel_json_key;

extern const oriel_json_key oriel_json_keys[ORIEL_KEY_COUNT];

/* An element, a part, or the level itself. */
extern const oriel_json_type *const oriel_json_object_type;

#endif
