/* A model on its way to cells and portals. Each stage fills in its own part.
 *
 * Space is split by the planes of the triangles, and an opening is what they leave uncovered on a
 * face between two leaves (Teller and Sequin 1991). That alone decides what may be culled. Leaves
 * then merge into cells wherever an opening hides too little (Lerner, Chrysanthou and Cohen-Or
 * 2003), which can only draw more: so that half may sample and guess.
 */
#ifndef ORIEL_PARTITION_JOB_H
#define ORIEL_PARTITION_JOB_H

#include "model/polygon.h"
#include "partition/partition.h"
#include "partition/workers.h"

#include <stdlib.h>

/* The sides of a plane. Its normal points to the front. */
enum { ORIEL_BACK, ORIEL_FRONT };

/* A triangle that blocks sight, or a convex piece of a door. */
typedef struct oriel_mesh_blocker {
    oriel_polygon polygon;
    oriel_point normal;
    double area;
    uint32_t plane;
    uint32_t door; /* ORIEL_NONE for a triangle */
} oriel_mesh_blocker;

/* A portal that the designer placed. */
typedef struct oriel_door {
    uint32_t portal;  /* in the model as it came */
    uint32_t contact; /* one that has its two cells on its sides, or ORIEL_NONE */
} oriel_door;

/* What of a blocker lies on a node's plane. */
typedef struct oriel_cover {
    oriel_polygon polygon;
    const oriel_mesh_blocker *blocker;
} oriel_cover;

typedef ORIEL_LIST(oriel_cover) oriel_covers;

/* Nodes are in preorder. The first ones have the faces of the bounds for their planes, and the
 * outside in front. */
typedef struct oriel_node {
    uint32_t plane;       /* ORIEL_NONE for a leaf */
    uint32_t children[2]; /* by side */
    uint32_t parent;      /* ORIEL_NONE for the root */
} oriel_node;

constexpr int ORIEL_BOUNDING_NODES = 6;
constexpr int ORIEL_DEEPEST_NODE = 160;

/* A face that two leaves share. */
typedef struct oriel_contact {
    uint32_t leaves[2]; /* by side */
    uint32_t plane;
    uint32_t door; /* ORIEL_NONE unless it lies within one */
    float area;
    float open_area;
    const oriel_polygon *openings; /* convex, anticlockwise from the front */
    uint32_t opening_count;
    bool bare;      /* its one opening is all that the leaves share */
    bool backed[2]; /* by side: what shuts it shows only its back there */
} oriel_contact;

typedef struct oriel_neighbour {
    uint32_t leaf;
    uint32_t contact;
} oriel_neighbour;

/* Leaves that will be one cell. */
typedef struct oriel_group {
    uint32_t leader; /* itself, unless it has joined another since the last regrouping */
    uint32_t eyes;
    uint32_t triangles; /* with their middles on it; known while groups merge */
    double surface;     /* without the openings within it */
    double volume;
    double walled; /* the area that triangles cover, on each side that is in it */
    bool solid;    /* it is sealed, and no place for an eye */
} oriel_group;

constexpr int ORIEL_EXTERIOR_GROUP = 0;

/* All that is open between two groups on one plane. */
typedef struct oriel_gap {
    uint32_t groups[2]; /* ascending */
    uint32_t plane;
    float area;
    bool door;
} oriel_gap;

/* Where a sampled line, which goes on through walls, enters a group. */
typedef struct oriel_step {
    uint32_t group;
    uint16_t distance; /* from the eye, in ORIEL_STEP_UNITS to the scale */
    bool blocked;      /* by a wall, as it enters */
    uint8_t meets;     /* the walls within the group */
} oriel_step;

constexpr int ORIEL_STEP_UNITS = 16;

typedef struct oriel_line {
    oriel_step *steps;
    uint32_t count;
} oriel_line;

typedef struct oriel_job {
    oriel_arena *arena; /* lasts as long as the job */
    oriel_workers workers;
    oriel_model *model;
    oriel_partition_options options;
    oriel_diagnostics *diagnostics;

    double tolerance;
    oriel_bounds bounds;
    ORIEL_LIST(oriel_mesh_blocker) blockers;
    ORIEL_LIST(oriel_door) doors;
    uint32_t *blocking; /* see oriel_partition_summary */
    ORIEL_LIST(oriel_halfspace) planes;

    ORIEL_LIST(oriel_node) nodes;
    ORIEL_LIST(oriel_covers) covers; /* for each node */

    ORIEL_LIST(oriel_contact) contacts;
    uint32_t *first_neighbours;  /* for each node, and one more */
    oriel_neighbour *neighbours; /* each leaf's are in ascending order */

    double scale;       /* how far one typically sees */
    double eye_density; /* eyes for each scale squared of floor */
    ORIEL_LIST(oriel_point) eyes;

    uint32_t *node_groups; /* ORIEL_NONE for a leaf of no size, or a node with several groups */
    ORIEL_LIST(oriel_group) groups;
    ORIEL_LIST(oriel_gap) gaps; /* in ascending order */
    ORIEL_LIST(oriel_line) lines;

    /* See oriel_partition_summary. */
    uint32_t kept_portals;
    oriel_model_cameras views;
} oriel_job;

/* The stages, in order. */
void oriel_gather_blockers(oriel_job *job);
void oriel_share_planes(oriel_job *job);
void oriel_split_space(oriel_job *job);
void oriel_find_leaf_contacts(oriel_job *job);
void oriel_place_eyes(oriel_job *job);
void oriel_group_leaves(oriel_job *job);
void oriel_mark_solids(oriel_job *job);
void oriel_merge_scraps(oriel_job *job);
void oriel_cast_lines(oriel_job *job);
void oriel_merge_groups(oriel_job *job);
void oriel_smooth_groups(oriel_job *job);
void oriel_hang_doors(oriel_job *job);
void oriel_settle_solids(oriel_job *job);
void oriel_make_cells(oriel_job *job);
void oriel_make_portals(oriel_job *job);
void oriel_make_pieces(oriel_job *job);
void oriel_make_views(oriel_job *job);

/* Whether the object is part of what the cells are made from. */
bool oriel_object_is_fixed(const oriel_model_object *object);

/* One of the model's triangles, with its points in `corners`. */
oriel_polygon oriel_triangle_polygon(const oriel_model *model, uint32_t triangle,
                                     oriel_point corners[3]);

static inline bool oriel_is_leaf(const oriel_job *job, uint32_t node) {
    return job->nodes.items[node].plane == ORIEL_NONE;
}

/* The leaves beyond the bounds come last. */
static inline bool oriel_is_outside(const oriel_job *job, uint32_t node) {
    return node >= job->nodes.count - ORIEL_BOUNDING_NODES;
}

static inline oriel_halfspace oriel_node_plane(const oriel_job *job, uint32_t node) {
    return job->planes.items[job->nodes.items[node].plane];
}

/* For qsort: negative, zero or positive. */
#define ORIEL_ORDER(a, b) (((a) > (b)) - ((a) < (b)))

/* An empty list has no address, which qsort does not accept. */
#define ORIEL_SORT(list, compare) \
    ((list).count > 1 ? qsort((list).items, (list).count, sizeof *(list).items, compare) : (void)0)

#endif
