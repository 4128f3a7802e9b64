/* The entities of a .bsp file: blocks of quoted keys and values. */
#include "formats/quake/map.h"
#include "model/limits.h"
#include "model/plain.h"

#include <stdlib.h>
#include <string.h>

constexpr double RADIANS_PER_DEGREE = M_PI / 180;
constexpr float QUAKE_FOV = 73.74F;  /* vertical degrees: 90 across a 4:3 screen */
constexpr double TARGET_STEP = 0.01; /* units to which a camera's target is rounded */

/* In units. */
constexpr int EYE_HEIGHT = 22;
constexpr int NEAR_DISTANCE = 1;
constexpr int TARGET_DISTANCE = 100;
constexpr int USUAL_BRIGHTNESS = 300;
constexpr int FULL_BRIGHTNESS_DISTANCE = 128;
constexpr int LONGEST_VALUE = 256;

/* How a light fades, by its `delay` key. The others do not. */
enum { LINEAR, INVERSE, INVERSE_SQUARE, SOFT_INVERSE_SQUARE = 5 };

enum { CLASS, MODEL, ORIGIN, ANGLE, MANGLE, LIGHT, WAIT, DELAY, MESSAGE, KEY_COUNT };
static const char *const KEYS[KEY_COUNT] = {"classname", "model", "origin", "angle",  "mangle",
                                            "light",     "wait",  "delay",  "message"};

typedef struct {
    const char *values[KEY_COUNT]; /* nullptr if absent */
    uint32_t number;
} entity;

static bool starts_with(const char *text, const char *start) {
    return text && strncmp(text, start, strlen(start)) == 0;
}

/* As in the game, what is missing or is no number counts as zero. */
static oriel_point numbers_in(const char *text) {
    oriel_point point = {};
    for (int axis = 0; axis < 3 && text; axis++) {
        char *end = nullptr;
        const double value = strtod(text, &end);
        point.at[axis] = fabs(value) <= ORIEL_LIMIT_COORDINATE / 4 ? value : 0;
        text = end;
    }
    return point;
}

static oriel_element label(oriel_quake_map *map, const entity *from, uint32_t id) {
    const char *name =
        oriel_arena_format(map->model->arena, "%s.%u", from->values[CLASS], from->number);
    return (oriel_element){name, map->model->place, .id = id};
}

static void add_brush_entity(oriel_quake_map *map, const entity *from) {
    const double index = numbers_in(from->values[MODEL] + 1).x;
    const oriel_shape shape =
        oriel_quake_add_brushes(map, (uint32_t)fabs(index), numbers_in(from->values[ORIGIN]));
    if (shape.count) {
        oriel_model_object *object = oriel_model_add_object(map->model);
        object->element = label(map, from, object->element.id);
        object->element.shape = shape;
        object->moving = true;
    }
}

/* Where the light compiler's brightness falls below one step in 255. */
static double light_radius(const entity *from, double span) {
    const double given = numbers_in(from->values[LIGHT]).x;
    const double brightness = given != 0 ? given : USUAL_BRIGHTNESS;
    const double wait = numbers_in(from->values[WAIT]).x;
    const double reach = wait > 0 ? 1 / wait : 1;
    if (brightness < 0) {
        return 0;
    }
    switch ((int)numbers_in(from->values[DELAY]).x) {
    case LINEAR:
        return fmin(span, reach * brightness);
    case INVERSE:
        return fmin(span, reach * FULL_BRIGHTNESS_DISTANCE * brightness);
    case INVERSE_SQUARE:
    case SOFT_INVERSE_SQUARE:
        return fmin(span, reach * FULL_BRIGHTNESS_DISTANCE * sqrt(brightness));
    default:
        return span;
    }
}

static void add_light(oriel_quake_map *map, const entity *from) {
    const double span = fmin(oriel_bounds_span(map->world.bounds), ORIEL_LIMIT_COORDINATE);
    const double radius = ceil(light_radius(from, span));
    if (radius > 0) {
        oriel_model_light *light = oriel_model_add_light(map->model);
        light->element = label(map, from, light->element.id);
        light->position = numbers_in(from->values[ORIGIN]);
        light->radius = radius;
    }
}

static void add_camera(oriel_quake_map *map, const entity *from, bool standing) {
    oriel_model *model = map->model;
    /* `mangle` is the pitch, downwards, and then the yaw. */
    const oriel_point mangle = numbers_in(standing ? nullptr : from->values[MANGLE]);
    const double pitch = mangle.x * RADIANS_PER_DEGREE;
    const double yaw =
        (standing ? numbers_in(from->values[ANGLE]).x : mangle.y) * RADIANS_PER_DEGREE;
    const oriel_point ahead = oriel_xyz(cos(yaw) * cos(pitch), sin(yaw) * cos(pitch), -sin(pitch));
    oriel_point eye = numbers_in(from->values[ORIGIN]);
    eye.z += standing ? EYE_HEIGHT : 0;
    oriel_model_camera camera = oriel_model_default_camera(model->up_axis);
    camera.element = label(map, from, model->cameras.count);
    camera.look.fov = QUAKE_FOV;
    camera.look.near_distance = NEAR_DISTANCE;
    for (int axis = 0; axis < 3; axis++) {
        camera.look.eye[axis] = eye.at[axis];
        camera.look.target[axis] =
            oriel_round_decimal(eye.at[axis] + TARGET_DISTANCE * ahead.at[axis], TARGET_STEP);
    }
    *ORIEL_PUSH(model->arena, model->cameras) = camera;
    /* The viewer opens at the first camera. */
    if (strcmp(from->values[CLASS], "info_player_start") == 0) {
        model->cameras.items[model->cameras.count - 1] = model->cameras.items[0];
        model->cameras.items[0] = camera;
    }
}

static void add_entity(oriel_quake_map *map, const entity *from) {
    const char *kind = from->values[CLASS];
    if (!kind || starts_with(kind, "trigger_")) {
        return;
    }
    if (strcmp(kind, "worldspawn") == 0) {
        map->model->name = oriel_arena_string(map->model->arena, from->values[MESSAGE]);
    } else if (starts_with(from->values[MODEL], "*")) {
        add_brush_entity(map, from);
    } else if (starts_with(kind, "light")) {
        add_light(map, from);
    } else if (starts_with(kind, "info_player_") || starts_with(kind, "info_intermission")) {
        add_camera(map, from, starts_with(kind, "info_player_"));
    }
}

static void note_value(entity *to, const char *key, const char *value) {
    for (int i = 0; i < KEY_COUNT; i++) {
        if (strcmp(key, KEYS[i]) == 0) {
            to->values[i] = value;
        }
    }
}

void oriel_quake_add_entities(oriel_quake_map *map) {
    const char *at = oriel_arena_format(map->scratch, "%.*s", (int)map->counts[ORIEL_LUMP_ENTITIES],
                                        (const char *)map->lumps[ORIEL_LUMP_ENTITIES]);
    entity current = {};
    const char *key = nullptr;
    while (*(at += strcspn(at, "\"}")) && !map->failed) {
        if (*at++ == '}') {
            add_entity(map, &current);
            current = (entity){.number = current.number + 1};
            key = nullptr;
            continue;
        }
        const size_t length = strcspn(at, "\"");
        const char *text =
            oriel_printable_copy(map->scratch, at, length < LONGEST_VALUE ? length : LONGEST_VALUE);
        at += length + (at[length] != '\0');
        if (key) {
            note_value(&current, key, text);
        }
        key = key ? nullptr : text;
    }
}
