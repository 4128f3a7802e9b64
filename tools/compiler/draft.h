/* The draft: a level between its source model and its bytes. Each stage fills in its own part.
 *
 * Geometry is in world space and double precision, but for what is marked as level space.
 */
#ifndef ORIEL_COMPILER_DRAFT_H
#define ORIEL_COMPILER_DRAFT_H

#include "level/space.h"
#include "model/indices.h"
#include "model/model.h"
#include "model/solid.h"

/* The level's place and scale. Distances are in its own units. */
typedef struct oriel_level_frame {
    oriel_point origin;
    oriel_bounds bounds; /* of every element */
    double tolerance;    /* closer things touch */
    double flat;         /* see ORIEL_FLAT_METRES */
    double gap;          /* see ORIEL_GAP_METRES */
} oriel_level_frame;

/* A search tree over boxes in level space. */
typedef struct oriel_box_index {
    oriel_table tree;
    const uint32_t *order;
} oriel_box_index;

typedef struct oriel_draft_cell {
    oriel_span parts;
    oriel_bounds bounds;
    double volume;
    uint32_t parent; /* the cell that directly encloses it, else the exterior, else ORIEL_NONE */
    bool encloses;   /* it is the exterior, or some cell's parent */
    bool faulty;     /* its shape was reported, so nothing that follows from that should be */
    uint32_t flags;  /* of oriel_file_cell */
} oriel_draft_cell;

/* A convex part of a cell. */
typedef struct oriel_part {
    oriel_solid solid;
    uint32_t cell;
    bool alone; /* see ORIEL_VOLUME_ALONE */
} oriel_part;

typedef ORIEL_LIST(oriel_face) oriel_faces;

typedef struct oriel_draft_portal {
    uint32_t cells[2];
    oriel_span pieces; /* links may use further ones, which lie outside every such span */
    bool one_way;
} oriel_draft_portal;

typedef struct oriel_link {
    uint32_t from;
    uint32_t to;
    uint32_t portal;
    uint32_t piece;
    bool against; /* it leads against the piece's normal */
} oriel_link;

typedef struct oriel_doorway {
    oriel_solid solid;
    uint32_t cells[2];
} oriel_doorway;

/* A mirror, or one face of a portal that transforms: see oriel_file_gate. */
typedef struct oriel_draft_gate {
    oriel_halfspace plane;
    oriel_halfspace exit_plane;
    oriel_transform transform;
    oriel_polygon outline;
    oriel_span pieces;
    oriel_indices cells;
    oriel_indices exits;
    oriel_span hulls;
    uint32_t portal;
} oriel_draft_gate;

typedef struct oriel_draft {
    oriel_arena *arena;
    const oriel_model *model;
    oriel_diagnostics *diagnostics;
    bool failed;

    oriel_level_frame frame;
    oriel_box *object_boxes; /* level space; inside out for an object that has no bounds */

    oriel_draft_cell *cells; /* then one for the objects in no cell */
    uint32_t exterior;
    bool cells_faulty;
    ORIEL_LIST(oriel_part) parts;
    oriel_box_index part_index;

    oriel_draft_portal *portals;
    bool portals_faulty;
    oriel_faces pieces; /* convex, of portals and mirrors */
    ORIEL_LIST(oriel_link) links;
    ORIEL_LIST(oriel_doorway) doorways;
    oriel_groups cell_links; /* the links out of each cell */

    ORIEL_LIST(oriel_draft_gate) gates; /* the mirrors first */
    oriel_span *antiportal_hulls;
    oriel_solids hulls; /* a flat one has two faces */

    oriel_space space; /* level space */
    uint32_t plane_count;
    oriel_groups cell_objects;

    oriel_span *sets; /* nullptr unless they were asked for */
    ORIEL_LIST(oriel_file_set_run) set_runs;
} oriel_draft;

/* Reporting */

/* What is wrong with an element. The message is its kind and name, then `text`. */
typedef struct oriel_fault {
    oriel_severity severity;
    const char *id;
    const char *text;
    const char *fix;
} oriel_fault;

void oriel_draft_report(oriel_draft *draft, oriel_kind kind, uint32_t index, oriel_fault fault);

/* Reports a shape that makes no solid, and returns whether it does make one. */
bool oriel_draft_solids(oriel_draft *draft, oriel_kind kind, uint32_t index, oriel_shape shape,
                        oriel_solids *solids);

const char *oriel_draft_label(const oriel_draft *draft, oriel_kind kind, uint32_t index);

/* Level space */

void oriel_stored_point(const oriel_level_frame *frame, oriel_point point, float out[3]);
oriel_plane oriel_stored_plane(const oriel_level_frame *frame, oriel_halfspace plane);

/* Rounded outward; all zero for empty bounds. */
oriel_box oriel_stored_box(const oriel_level_frame *frame, oriel_bounds bounds);

/* Searching */

oriel_box_index oriel_index_boxes(oriel_arena *arena, const oriel_box *boxes, uint32_t count);

/* Replaces `found` with the parts whose bounds touch `bounds`, in ascending order. */
void oriel_parts_near(const oriel_draft *draft, oriel_bounds bounds, oriel_indices *found);

/* Whether `outer` is the parent of `inner`, or its parent's, and so on. */
bool oriel_cell_encloses(const oriel_draft *draft, uint32_t outer, uint32_t inner);

static inline oriel_span oriel_group_span(oriel_groups groups, uint32_t group) {
    return (oriel_span){groups.starts[group], groups.starts[group + 1] - groups.starts[group]};
}

/* The plane of a link, whose normal points the way that it leads. */
static inline oriel_halfspace oriel_link_plane(const oriel_draft *draft, const oriel_link *link) {
    const oriel_halfspace plane = draft->pieces.items[link->piece].plane;
    return link->against ? oriel_halfspace_flip(plane) : plane;
}

#endif
