/* What a query holds.
 *
 * A call works through *views*. A view is made by one or more *passes*, each from one eye. A pass
 * walks the cells and leaves a list of *beams*; objects, scissors, mirrors and the listener's steps
 * are all read from that list afterwards, so the walk pays for none of them.
 */
#ifndef ORIEL_QUERY_STATE_H
#define ORIEL_QUERY_STATE_H

#include "geometry/sight.h"
#include "geometry/tolerance.h"
#include "scene/scene.h"

#include <oriel/lights.h>
#include <oriel/listener.h>

/* Room past the end of an array, for a vector's load or store. */
constexpr int ORIEL_SPARE_WORDS = 16;
constexpr int ORIEL_SPARE_PLANES = 2 * ORIEL_CONE_PLANES;

/* A cone of sight lines in one cell. Its planes are relative to its pass's eye. The first few are
 * *caps*, which do not pass through the eye: the portal by which it entered a concave cell, and
 * the antiportals at which it ends. */
typedef struct oriel_beam {
    uint32_t cell;
    uint32_t planes; /* the first, in the query's pool */
    uint8_t plane_count;
    uint8_t cap_count;
    uint8_t cause; /* oriel_beam_cause */
    bool split;    /* its pieces stand in for it */
    uint32_t parent;
    uint32_t through; /* its link or gate */
} oriel_beam;

typedef struct oriel_pass {
    oriel_sight sight;
    /* The near and far planes, where they can cull anything, then zeros for vectors to load. */
    oriel_plane limits[8];
    uint32_t limit_count;
    uint32_t view;
    uint32_t frame;
    uint32_t root; /* in the pool: the view volume's four sides, then its near plane */
    uint32_t first_beam;
    uint32_t end_beam;
    bool everywhere; /* it tests every cell against the view volume, and takes no walk */
} oriel_pass;

/* A beam's way into the view behind a gate: the cone that reaches one piece of it. */
typedef struct oriel_gate_opening {
    uint32_t pass;
    uint32_t beam;
    oriel_span planes;
    uint32_t next; /* of the same view, or ORIEL_NONE */
} oriel_gate_opening;

/* What goes with an oriel_view while it is being made. */
typedef struct oriel_view_work {
    uint32_t gate;
    uint32_t first_opening;
    uint32_t last_opening;
    uint32_t first_object;
    uint32_t first_cell;
    uint32_t first_point;
} oriel_view_work;

/* Marks hold the frame in which they were set, so none is ever cleared. Each view and each pass
 * takes a new frame number. */
typedef struct oriel_cell_mark {
    uint32_t listed;  /* by this view */
    uint32_t started; /* in this pass, with the whole view volume */
} oriel_cell_mark;

/* For a cell that is not crowded: a bit for each of its objects. */
typedef struct oriel_haul {
    uint64_t found;  /* by the beams in hand; clear between calls of the gather */
    uint64_t listed; /* by this view */
    uint32_t frame;
} oriel_haul;

/* Objects of such a cell whose boxes a beam touches, but perhaps not their fine bounds. */
typedef struct oriel_doubt {
    uint64_t objects;
    uint32_t beam;
} oriel_doubt;

/* For ORIEL_TREE_FAN objects of a cell that is searched by its tree. */
typedef struct oriel_group_mark {
    uint32_t frame;
    uint16_t listed;
    uint16_t last_plane; /* a bit for the one that last hid them all, and so is tried first */
} oriel_group_mark;

typedef struct oriel_gate_mark {
    uint32_t frame;
    uint32_t view;
} oriel_gate_mark;

typedef struct oriel_cluster_mark {
    uint64_t triangles; /* that may face an eye of this view */
    uint32_t frame;
} oriel_cluster_mark;

/* An index that holds only in one frame. */
typedef struct oriel_frame_mark {
    uint32_t frame;
    uint32_t index;
} oriel_frame_mark;

/* A screen rectangle, as how far it reaches left, down, right and up: a union takes maxima. */
typedef struct oriel_extent {
    float sides[4];
} oriel_extent;

/* What goes with a beam while a pass floods. */
typedef struct oriel_flooded {
    oriel_extent extent;
    uint32_t growths;
    bool queued;
} oriel_flooded;

/* A link that a beam reaches, with the outcode of its first four corners. */
typedef struct oriel_crossing {
    uint64_t outcode;
    uint32_t beam;
    uint32_t link;
} oriel_crossing;

/* ORIEL_TREE_FAN boxes of a tree's lowest tier, and the planes that may cut them. */
typedef struct oriel_leaf {
    uint32_t group;
    uint32_t planes; /* a bit for each */
} oriel_leaf;

/* A cell, and roughly how far it is from the eye. */
typedef struct oriel_banded_cell {
    uint32_t cell;
    uint32_t band;
} oriel_banded_cell;

typedef struct oriel_point_item {
    float at[3];
} oriel_point_item;

/* Every growable array of a query: X(item type, name). */
#define ORIEL_QUERY_ARRAYS(X)                \
    X(oriel_beam, beams)                     \
    X(oriel_plane, planes)                   \
    X(uint32_t, facing_beams)                \
    X(uint32_t, facing_links)                \
    X(uint32_t, met_pairs)                   \
    X(oriel_crossing, crossings)             \
    X(oriel_flooded, floods)                 \
    X(uint32_t, flood_queue)                 \
    X(oriel_cluster, clusters)               \
    X(oriel_cluster_run, cluster_runs)       \
    X(uint32_t, left_beams)                  \
    X(oriel_doubt, doubts)                   \
    X(uint32_t, objects)                     \
    X(uint32_t, object_ids)                  \
    X(oriel_banded_cell, banded_cells)       \
    X(uint32_t, cell_ids)                    \
    X(uint32_t, cells)                       \
    X(oriel_view, views)                     \
    X(oriel_view_work, view_work)            \
    X(oriel_pass, passes)                    \
    X(oriel_gate_opening, openings)          \
    X(oriel_leaf, leaves)                    \
    X(struct oriel_beam_fragment, fragments) \
    X(oriel_rectangle, scissors)             \
    X(oriel_point_item, points)

/* Every array of marks, whose count is fixed by the scene. */
#define ORIEL_QUERY_MARKS(X)             \
    X(oriel_cell_mark, cell_marks)       \
    X(oriel_haul, hauls)                 \
    X(uint32_t, hauled_cells)            \
    X(oriel_group_mark, group_marks)     \
    X(oriel_frame_mark, flood_marks)     \
    X(oriel_cluster_mark, cluster_marks) \
    X(uint32_t, object_marks)            \
    X(oriel_gate_mark, gate_marks)       \
    X(uint32_t, cell_places) /* where each is in the view's list, for scissors */

struct oriel_query {
    const oriel_scene *scene;
    const oriel_level *level;
    const struct oriel_kernels *kernels;
    const oriel_camera *camera; /* during a call: the first, whose settings hold for all */
    uint32_t layers;            /* its own, kept for the lights */
    uint32_t options;
    uint32_t frame;
    uint32_t view_frame;
    uint32_t last_volume;   /* that held the eye, and so is tried first */
    uint32_t slot_count;    /* the lengths of all cells' lists of objects, added up */
    uint32_t usual_objects; /* 4 or 8 if nearly every cell has no more; it picks a loop */
    uint32_t cell_flags;    /* of the cells whose objects this view has tested, joined */
    uint32_t budget;        /* the links that a pass may test before it widens */

    bool by_sets; /* in this call, the precomputed sets stand in for the walk */
    bool listening;
    bool failed; /* memory ran out in this call */
    oriel_result result;
/* NOLINTNEXTLINE(bugprone-macro-parentheses): a member's name takes none */
#define ORIEL_DECLARE(type, name) ORIEL_ARRAY(type) name;
    ORIEL_QUERY_ARRAYS(ORIEL_DECLARE)
    ORIEL_QUERY_MARKS(ORIEL_DECLARE)
#undef ORIEL_DECLARE

    struct oriel_errand *errand; /* nullptr until a gameplay call */
    oriel_listener listener;
    oriel_kernel kernel;
    struct oriel_lighting_work *lighting; /* made on first need */
    oriel_lighting no_lights;             /* the answer where there is none of that */
};

/* Makes room for `more` items in one of the query's arrays. On failure the call's result becomes
 * ORIEL_OUT_OF_MEMORY, so the caller need only give up its own step. */
#define ORIEL_ROOM(query, array, more) \
    (ORIEL_RESERVE(&(query)->level->allocator, (query)->array, more) || oriel_query_fail(query))

static inline bool oriel_query_fail(oriel_query *query) {
    query->failed = true;
    return false;
}

static inline const oriel_file_edges *oriel_link_edges(const oriel_level *level, uint32_t link) {
    return level->edges + level->links[link].edges / 2;
}

/* Where the marks for a cell's objects start. Adding the cell's number keeps cells apart. */
static inline uint32_t oriel_first_group(const oriel_file_cell *cell, uint32_t number) {
    return cell->objects / ORIEL_TREE_FAN + number;
}

/* The plane of a cell's link number `index`, relative to the eye. */
static inline oriel_plane oriel_link_plane_from_eye(const oriel_level *level,
                                                    const oriel_file_cell *cell, uint32_t index,
                                                    const oriel_sight *sight) {
    return oriel_plane_relative(oriel_cell_link_plane(level, cell, index), sight->eye);
}

/* The level's tolerance, grown by the rounding of an eye that is far from the level. */
static inline float oriel_sight_tolerance(const oriel_level *level, const oriel_sight *sight) {
    const vec3s eye = sight->eye;
    return level->header->tolerance +
           ORIEL_PROBE_SLACK * (fabsf(eye.x) + fabsf(eye.y) + fabsf(eye.z));
}

/* Whether a portal, open or shut, is on one of the camera's layers. */
static inline bool oriel_sees_portal(const oriel_query *query, uint32_t portal) {
    const oriel_file_portal *portals = oriel_section(query->level, ORIEL_SECTION_PORTALS);
    return (portals[portal].layers & query->camera->layers) != 0;
}

#endif
