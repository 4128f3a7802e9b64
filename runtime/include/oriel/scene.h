/* The parts of a level that change: doors, objects, antiportals and lights.
 *
 * Threads   One thread may write to a scene, or any number may read and query it.
 * Edits     Each takes effect at once, in time that follows what it changes. One that fails changes
 *           nothing. Queries that exist already see it, and results that exist already do not.
 * Indices   Results list indices. A compiled element keeps the one that the level gives it. Added
 *           elements take those that follow, and the index of a removed one may be used again.
 * Errors    ORIEL_STALE_HANDLE for a handle that names nothing. ORIEL_BAD_ARGUMENT for one of the
 *           wrong kind, or for a number that is NaN or beyond ORIEL_MOST_COORDINATE.
 */
#ifndef ORIEL_SCENE_H
#define ORIEL_SCENE_H

#include <oriel/level.h>

typedef struct oriel_scene oriel_scene;

/* The greatest magnitude of a coordinate or a size that a scene takes. */
#define ORIEL_MOST_COORDINATE 1e12F

/* Starts as the level was compiled. The level must outlive it. nullptr when out of memory. */
ORIEL_API [[nodiscard]] oriel_scene *oriel_scene_create(const oriel_level *level);

/* Destroy the scene's queries first. Accepts nullptr. */
ORIEL_API void oriel_scene_destroy(oriel_scene *scene);

/* Doors */

/* Opens or shuts a door: the whole portal, however many pieces it has. ORIEL_BAD_ARGUMENT if there
 * is no such portal. */
ORIEL_API oriel_status oriel_scene_set_portal_open(oriel_scene *scene, uint32_t portal, bool open);
ORIEL_API bool oriel_scene_portal_open(const oriel_scene *scene, uint32_t portal);

/* Handles, indices, ids and names */

/* Names an object, an antiportal or a light of one scene until it is removed, and nothing after
 * that, even if its index is used again. All zero names nothing. */
typedef struct oriel_handle {
    uint32_t index; /* as results list it */
    uint32_t stamp; /* opaque: its kind and generation */
} oriel_handle;

/* The handle of the object, antiportal or light at `index`, compiled or added. All zero if there is
 * none, as for ORIEL_NONE. */
ORIEL_API oriel_handle oriel_scene_handle(const oriel_scene *scene, oriel_kind kind,
                                          uint32_t index);

/* Whether the handle still names an element. */
ORIEL_API bool oriel_scene_has(const oriel_scene *scene, oriel_handle handle);

/* One more than the highest index that the kind has had: the length of an array by index. */
ORIEL_API uint32_t oriel_scene_count(const oriel_scene *scene, oriel_kind kind);

/* These answer as the level's functions of the same names do, for every kind, but know of added
 * elements and not of removed ones. An added element's name lasts until it is removed. Where
 * several elements share an id, one of them is found. */
ORIEL_API uint32_t oriel_scene_id(const oriel_scene *scene, oriel_kind kind, uint32_t index);
ORIEL_API const char *oriel_scene_name(const oriel_scene *scene, oriel_kind kind, uint32_t index);
ORIEL_API uint32_t oriel_scene_find_id(const oriel_scene *scene, oriel_kind kind, uint32_t id);
ORIEL_API uint32_t oriel_scene_find_name(const oriel_scene *scene, oriel_kind kind,
                                         const char *name);

/* The bounds of an element of any kind where it now is, rounded outward. False if there is none. */
ORIEL_API bool oriel_scene_bounds(const oriel_scene *scene, oriel_kind kind, uint32_t index,
                                  oriel_box *bounds);

/* Any object, antiportal or light. None of these allocates. */

/* Takes an element out for good, compiled or added. */
ORIEL_API oriel_status oriel_scene_remove(oriel_scene *scene, oriel_handle handle);

/* A hidden object or light is in no result, and a hidden antiportal hides nothing. It can still be
 * moved, and is where it was last put when it is shown again. */
ORIEL_API oriel_status oriel_scene_set_hidden(oriel_scene *scene, oriel_handle handle, bool hidden);
ORIEL_API bool oriel_scene_hidden(const oriel_scene *scene, oriel_handle handle);

/* The layer mask of an object or a light; an antiportal has none. Added ones start on all layers.
 * Reading gives zero for a handle that names neither. */
ORIEL_API oriel_status oriel_scene_set_layers(oriel_scene *scene, oriel_handle handle,
                                              uint32_t layers);
ORIEL_API uint32_t oriel_scene_layers(const oriel_scene *scene, oriel_handle handle);

/* Objects
 *
 * Here and for the other kinds: `id` is the engine's own number, or ORIEL_NONE to use the index.
 * `name` is copied and may be nullptr; one that the kind has already is ORIEL_BAD_ARGUMENT.
 * `handle` may be nullptr, and is all zero after a failure. */

/* The object is in every cell that `bounds` touches. In none, only the frustum culls it. The box
 * may have no size, but a `min` above its `max` is ORIEL_BAD_ARGUMENT. */
ORIEL_API oriel_status oriel_scene_add_object(oriel_scene *scene, const oriel_box *bounds,
                                              uint32_t id, const char *name, oriel_handle *handle);

/* Gives an object new bounds, of any size. Most short steps cost a few dozen instructions, and
 * only one that changes its cells, or a compiled object's first, can run out of memory. A compiled
 * object's `cells` no longer apply once it has moved; its `always_visible` does. */
ORIEL_API oriel_status oriel_scene_move_object(oriel_scene *scene, oriel_handle handle,
                                               const oriel_box *bounds);

/* Antiportals
 *
 * One has a shape, and a `transform` that takes the shape into the world: an affine matrix that may
 * turn, scale, shear and mirror, or nullptr for none. A singular or projective one is
 * ORIEL_BAD_ARGUMENT. The shape must lie within what the engine draws as opaque. */

/* A box, which the transform can turn. It may be flat along one axis. */
ORIEL_API oriel_status oriel_scene_add_antiportal_box(oriel_scene *scene, const oriel_box *box,
                                                      const float *transform, uint32_t id,
                                                      const char *name, oriel_handle *handle);

#define ORIEL_ANTIPORTAL_CORNERS 16

/* A flat, convex polygon that blocks from both sides: 3 to ORIEL_ANTIPORTAL_CORNERS points of
 * x, y, z, in either order. Any other is ORIEL_BAD_ARGUMENT; add a concave one in convex parts. */
ORIEL_API oriel_status oriel_scene_add_antiportal_polygon(oriel_scene *scene, const float *corners,
                                                          uint32_t corner_count,
                                                          const float *transform, uint32_t id,
                                                          const char *name, oriel_handle *handle);

/* Replaces the transform. A compiled antiportal's shape is the one that it has in the level, in
 * world space, so nullptr puts it back. */
ORIEL_API oriel_status oriel_scene_move_antiportal(oriel_scene *scene, oriel_handle handle,
                                                   const float *transform);

typedef struct oriel_edge {
    float from[3];
    float to[3];
} oriel_edge;

/* Copies up to `capacity` edges of the antiportal at an index, where it now is, and returns how
 * many it has. A concave polygon gives those of its convex pieces. */
ORIEL_API uint32_t oriel_scene_antiportal_edges(const oriel_scene *scene, uint32_t antiportal,
                                                oriel_edge *edges, uint32_t capacity);

/* Shows or hides an antiportal by its index. ORIEL_BAD_ARGUMENT if there is no such antiportal. */
ORIEL_API oriel_status oriel_scene_set_antiportal_enabled(oriel_scene *scene, uint32_t antiportal,
                                                          bool enabled);
ORIEL_API bool oriel_scene_antiportal_enabled(const oriel_scene *scene, uint32_t antiportal);

/* Lights */

/* A point light has a position and a radius. A spot has a direction and an angle too. The sun has
 * only a direction. Any other mixture is ORIEL_BAD_ARGUMENT. */
typedef struct oriel_light {
    float position[3];
    float radius;       /* how far it reaches; zero for the sun */
    float direction[3]; /* the way that the light travels, of any length; read back as a unit */
    float angle;        /* a spot's full cone in degrees, up to 360; otherwise zero */
    bool shadowless;    /* it casts no shadows, and so passes through walls */
} oriel_light;

ORIEL_API oriel_status oriel_scene_add_light(oriel_scene *scene, const oriel_light *light,
                                             uint32_t id, const char *name, oriel_handle *handle);

/* Replaces every field of a light, so it may also turn, grow or change its type. */
ORIEL_API oriel_status oriel_scene_move_light(oriel_scene *scene, oriel_handle handle,
                                              const oriel_light *light);

/* The light at an index, as it now is. False if there is none. */
ORIEL_API bool oriel_scene_light(const oriel_scene *scene, uint32_t index, oriel_light *light);

#endif
