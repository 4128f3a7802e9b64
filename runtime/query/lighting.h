/* What a query holds for lights, and the stages that find them.
 *
 * The cull left beams, which say what space is in view. A second query walks from each light
 * toward that space and leaves beams too. Where one of each meet in a cell is a *receiver*: space
 * that is both lit and seen. A light with a receiver matters, and its casters are what lies between
 * it and one.
 */
#ifndef ORIEL_QUERY_LIGHTING_H
#define ORIEL_QUERY_LIGHTING_H

#include "geometry/shaft.h"
#include "query/state.h"

constexpr int ORIEL_EXACT_SHAFTS = 32; /* a light's first receivers get a shaft each */
constexpr int ORIEL_HEAPS = 16;        /* the rest are joined into this many boxes */
constexpr int ORIEL_ENVELOPE_WALLS = 6;

/* A beam of the cull. */
typedef struct oriel_glimpse {
    uint32_t pass;
    uint32_t beam;
    uint32_t next; /* in the same room, or ORIEL_NONE */
} oriel_glimpse;

/* Convex space around a cell, its doorways and all of its objects. In level space. */
typedef struct oriel_envelope {
    oriel_box bounds;
    uint32_t wall_count;
    oriel_plane walls[ORIEL_ENVELOPE_WALLS]; /* along those of the cell that follow no axis */
} oriel_envelope;

/* A cell that is in view. What is in no cell may be scattered, so it has a chain of rooms. */
typedef struct oriel_room {
    oriel_envelope envelope;
    uint32_t cell;
    uint32_t next; /* of the same cell, or ORIEL_NONE */
    uint32_t first_glimpse;
    uint32_t listed;  /* the last light that has a receiver in it */
    uint32_t flooded; /* the last light that was taken to fill it */
    bool boundless;   /* what is seen in it may lie anywhere */
} oriel_room;

typedef struct oriel_cell_note {
    oriel_envelope envelope; /* of all in it that was compiled, once `measured` */
    bool measured;
    uint32_t room; /* means nothing unless that room names the cell */
} oriel_cell_note;

/* An object that a view lists. */
typedef struct oriel_sighted {
    oriel_box bounds; /* in level space */
    uint32_t object;
} oriel_sighted;

/* X(item type, name) of each growable array. The counts of all are zeroed for each call. Marks are
 * by index, and are all clear between calls. */
#define ORIEL_LIGHTING_ARRAYS(X) \
    X(oriel_cell_note, notes)    \
    X(oriel_room, rooms)         \
    X(oriel_glimpse, glimpses)   \
    X(oriel_sighted, sighted)    \
    X(bool, object_marks)        \
    X(uint32_t, candidates)      \
    X(bool, light_marks)         \
    X(oriel_lit, lights)         \
    X(uint32_t, cells)           \
    X(uint32_t, objects)         \
    X(uint32_t, casters)         \
    X(uint32_t, ids)

typedef struct oriel_lighting_work {
    oriel_query *query; /* whose cull is being lit */
    oriel_query *walker;
    oriel_camera sphere[ORIEL_SPHERE_FACES];
    oriel_lighting result;
/* NOLINTNEXTLINE(bugprone-macro-parentheses): a member's name takes none */
#define ORIEL_DECLARE(type, name) ORIEL_ARRAY(type) name;
    ORIEL_LIGHTING_ARRAYS(ORIEL_DECLARE)
#undef ORIEL_DECLARE

    /* Of the light in hand. */
    uint32_t light;
    oriel_glow glow;
    bool shadows;
    bool received;
    oriel_box receivers; /* around them all, relative to the glow */
    uint32_t effort;
    uint32_t heap_count;
    uint32_t shaft_count;
    oriel_box heaps[ORIEL_HEAPS];
    oriel_shaft shafts[ORIEL_EXACT_SHAFTS + ORIEL_HEAPS];
} oriel_lighting_work;

/* As ORIEL_ROOM, for the arrays above. */
#define ORIEL_LIGHTING_ROOM(work, array, more)                               \
    (ORIEL_RESERVE(&(work)->query->level->allocator, (work)->array, more) || \
     oriel_lighting_fail(work))

static inline bool oriel_lighting_fail(oriel_lighting_work *work) {
    work->result.status = ORIEL_OUT_OF_MEMORY;
    return false;
}

/* lights.c: accepts nullptr. */
void oriel_lighting_destroy(oriel_lighting_work *work);

/* rooms.c: sorts the cull's beams into rooms. */
bool oriel_find_rooms(oriel_lighting_work *work);

/* rooms.c: nullptr if the cell is not in view. */
oriel_room *oriel_room_of(const oriel_lighting_work *work, uint32_t cell);

/* receivers.c: a quick test of whether the glow can have a receiver in the room. */
bool oriel_glow_nears_room(const oriel_lighting_work *work, const oriel_glow *glow,
                           const oriel_room *room);

/* receivers.c: a bit for each of the cameras, which stand at the lamp of the light in hand, that
 * may face one of its receivers. */
uint32_t oriel_aim(const oriel_lighting_work *work, const oriel_camera *cameras, uint32_t count);

/* receivers.c: finds the receivers of the light in hand, and gives it their cells and shafts. They
 * are in the walker's beams if it has `walked`, and otherwise all through its glow. */
void oriel_find_receivers(oriel_lighting_work *work, bool walked);

/* lamps.c */
oriel_glow oriel_glow_of(const oriel_query *query, const oriel_file_light *light);

/* lamps.c: has the walker follow a point or spot light in hand from its `cell`, toward what
 * is in view. nullptr if none of that is in range. */
const oriel_result *oriel_walk_from_light(oriel_lighting_work *work, const oriel_file_light *light,
                                          uint32_t cell);

/* lamps.c: has the walker list all that is around the shafts of the light in hand, walls or no. */
const oriel_result *oriel_search_shafts(oriel_lighting_work *work, const oriel_file_light *light);

#endif
