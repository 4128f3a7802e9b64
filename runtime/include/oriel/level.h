/* A compiled level: read-only, and safe to share between threads.
 *
 * An index that is out of range gives nullptr, ORIEL_NONE, zero or false.
 */
#ifndef ORIEL_LEVEL_H
#define ORIEL_LEVEL_H

#include <oriel/base.h>

typedef struct oriel_level oriel_level;

/* Validates `bytes` and uses them in place. They must be aligned to 4 and stay unchanged until the
 * level is closed. The allocator is copied, and serves the level's scenes and queries too. On
 * failure returns nullptr and fills `error`, which may be nullptr. */
ORIEL_API [[nodiscard]] oriel_level *oriel_level_open(const void *bytes, size_t size,
                                                      const oriel_allocator *allocator,
                                                      oriel_error *error);

/* Destroy the level's scenes first. Accepts nullptr. */
ORIEL_API void oriel_level_close(oriel_level *level);

typedef struct oriel_level_info {
    const char *name; /* nullptr if it has none */
    uint32_t format_version;
    uint32_t up_axis;  /* 1 for y, 2 for z */
    uint32_t exterior; /* the exterior cell, or ORIEL_NONE */
    float unit;        /* metres per unit */
    float wall;        /* the thinnest outer wall */
    oriel_box bounds;  /* of every element */
    const char *notes; /* text that the compiler's caller stored, or "" */
} oriel_level_info;

/* Strings here and below are UTF-8 and live in the level's bytes. */
ORIEL_API oriel_level_info oriel_level_describe(const oriel_level *level);

ORIEL_API uint32_t oriel_level_count(const oriel_level *level, oriel_kind kind);

/* nullptr for an element that has no name. */
ORIEL_API const char *oriel_level_name(const oriel_level *level, oriel_kind kind, uint32_t index);

/* The engine's own number for an element, which is its index unless the level gives one. */
ORIEL_API uint32_t oriel_level_id(const oriel_level *level, oriel_kind kind, uint32_t index);

/* The index of an element, or ORIEL_NONE, in logarithmic time. Of equal ids, the first. */
ORIEL_API uint32_t oriel_level_find_name(const oriel_level *level, oriel_kind kind,
                                         const char *name);
ORIEL_API uint32_t oriel_level_find_id(const oriel_level *level, oriel_kind kind, uint32_t id);

/* An element's bounds as compiled, rounded outward. The exterior's are the level's. */
ORIEL_API bool oriel_level_bounds(const oriel_level *level, oriel_kind kind, uint32_t index,
                                  oriel_box *bounds);

typedef struct oriel_portal_info {
    uint32_t cells[2];
    oriel_plane plane; /* its unit normal points from cells[0] into cells[1] */
    uint32_t layers;
    bool open;    /* as compiled; a scene holds the current state */
    bool one_way; /* seen from cells[0] into cells[1] only */
    /* A portal that transforms makes a view, as a mirror does. Nothing else passes it: no light,
     * path or line of sight. `plane` and its pieces are then those of its entry, in cells[0]. */
    bool transforms;
    float transform[16]; /* takes what goes in at the entry to the exit; otherwise the identity */
} oriel_portal_info;

ORIEL_API bool oriel_level_portal(const oriel_level *level, uint32_t portal,
                                  oriel_portal_info *info);

#define ORIEL_PIECE_CORNERS 8

/* One convex piece of a portal or mirror. The corners run anticlockwise around the normal. */
typedef struct oriel_piece {
    uint32_t corner_count;
    float corners[ORIEL_PIECE_CORNERS][3];
} oriel_piece;

/* Copies up to `capacity` pieces of a portal or mirror, and returns how many it has. A mirror's
 * normal points out of its face. */
ORIEL_API uint32_t oriel_level_pieces(const oriel_level *level, oriel_kind kind, uint32_t index,
                                      oriel_piece *pieces, uint32_t capacity);

/* The objects that are filed in a cell, in no order. They live in the level's bytes. */
ORIEL_API const uint32_t *oriel_level_cell_objects(const oriel_level *level, uint32_t cell,
                                                   uint32_t *count);

/* A cell is the union of its convex parts, less the cells within it. The exterior has none. */
ORIEL_API uint32_t oriel_level_part_count(const oriel_level *level, uint32_t cell);

/* Copies up to `capacity` of a part's planes, with unit normals, and returns how many it has. */
ORIEL_API uint32_t oriel_level_part_planes(const oriel_level *level, uint32_t cell, uint32_t part,
                                           oriel_plane *planes, uint32_t capacity);

/* Where each way out of a cell leads, counting from 0; ORIEL_NONE past the last. A cell may come up
 * several times, and a portal that spans several cells leads to more than the two that it lists. */
ORIEL_API uint32_t oriel_level_cell_beyond(const oriel_level *level, uint32_t cell, uint32_t way);

/* As oriel_level_pieces, for a face of a portal that transforms: its entry if `end` is 0, and its
 * exit if it is 1. The normals point out of the face. There are none for a plain portal, nor at the
 * exit of a one-way one. Draw a face opaque wherever it has no view. */
ORIEL_API uint32_t oriel_level_faces(const oriel_level *level, uint32_t portal, uint32_t end,
                                     oriel_piece *pieces, uint32_t capacity);

/* The cell that directly encloses `cell`, else the exterior, else ORIEL_NONE. */
ORIEL_API uint32_t oriel_level_enclosing_cell(const oriel_level *level, uint32_t cell);

/* The innermost cell that holds `point`, one of the two if it is in a doorway, or ORIEL_NONE.
 * `hint` is a likely answer or ORIEL_NONE; a wrong one only costs time. */
ORIEL_API uint32_t oriel_level_cell_at(const oriel_level *level, const float point[3],
                                       uint32_t hint);

/* Whether it was compiled with precomputed sets: for each cell, those that can be seen from
 * anywhere in it with every door open, by way of mirrors and portals that transform too. */
ORIEL_API bool oriel_level_has_sets(const oriel_level *level);

/* False only if nothing in cell `to` can ever be seen from cell `from`. A point in a doorway is in
 * both of its cells. Unlike the calls above, it errs toward seeing: it is true if the level has no
 * sets, or if either is no cell, as ORIEL_NONE is. */
ORIEL_API bool oriel_level_could_see(const oriel_level *level, uint32_t from, uint32_t to);

/* Copies up to `capacity` of the cells that `cell` could see, in ascending order, and returns how
 * many there are. Where oriel_level_could_see cannot tell, that is all of them. */
ORIEL_API uint32_t oriel_level_set(const oriel_level *level, uint32_t cell, uint32_t *cells,
                                   uint32_t capacity);

#endif
