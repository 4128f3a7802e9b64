/* Questions about a scene other than what to draw: for AI, sound and streaming. The cell at a point
 * needs no scratch, and is oriel_level_cell_at.
 *
 * Each call works in its query's scratch, so any number of threads may ask at once, each with its
 * own query. None allocates once that has grown, and none disturbs the result of oriel_cull.
 *
 * An answer is written through the last argument, and is all zero unless ORIEL_OK is returned. Its
 * arrays belong to the query, and last until the query's next call from this header.
 * ORIEL_BAD_ARGUMENT is for a cell that does not exist, a negative size, or a number that is NaN or
 * beyond ORIEL_MOST_COORDINATE.
 *
 * A portal can be *crossed* if it is open and shares a bit with `layers`; a one-way portal only
 * from its first cell into its second. A point in a doorway, or on the face between two cells, is
 * in both.
 */
#ifndef ORIEL_GAMEPLAY_H
#define ORIEL_GAMEPLAY_H

#include <oriel/query.h>

typedef struct oriel_cell_list {
    const uint32_t *cells;  /* indices, each once */
    const float *distances; /* one for each cell from oriel_cells_within, otherwise nullptr */
    uint32_t count;
} oriel_cell_list;

/* The cells that a shape touches, in no order, erring toward more by the rounding of a float. A
 * doorway counts as both of its cells. These are the cells that an object of that shape is in. */
ORIEL_API oriel_status oriel_cells_in_box(oriel_query *query, const oriel_box *box,
                                          oriel_cell_list *list);
ORIEL_API oriel_status oriel_cells_in_sphere(oriel_query *query, const float center[3],
                                             float radius, oriel_cell_list *list);

/* Whether a sight line runs from `from` to `to`: it changes cell only where it crosses a portal,
 * and meets no antiportal and no mirror's face. It is not reflected, and objects block nothing.
 *
 * It errs toward true, as culling does. False is certain; where true must be too, follow it with a
 * ray cast against the engine's own triangles. In particular:
 * - Two points of one cell always see each other but for antiportals. A concave cell's own corners
 *   do not come between them, and neither does a cell that stands within it.
 * - A point that is in no cell sees, and is seen from, everywhere.
 * - An antiportal around `from` hides nothing from it. */
ORIEL_API oriel_status oriel_line_of_sight(oriel_query *query, const float from[3],
                                           const float to[3], uint32_t layers, bool *clear);

/* Whether crossing portals can lead from one cell to the other. A cell is connected to itself. */
ORIEL_API oriel_status oriel_cells_connected(oriel_query *query, uint32_t from, uint32_t to,
                                             uint32_t layers, bool *connected);

/* A way from one point to another, straight within each cell. */
typedef struct oriel_path {
    bool found;               /* if not, the rest is zero */
    float length;             /* from the start, by way of `points`, to the goal */
    uint32_t portal_count;    /* zero if the two share a cell */
    const uint32_t *portals;  /* in the order crossed */
    const float (*points)[3]; /* where it crosses each; a sound at the goal comes from the first */
    const uint32_t *cells;    /* portal_count + 1 of them, from the start's to the goal's */
} oriel_path;

/* The shortest way through portals, as sound takes it: antiportals and a concave cell's own walls
 * are not in its way. None is found from or to a point that is in no cell.
 *
 * The path is pulled taut through its portals, so it is straight where the portals allow that. Of
 * routes that are nearly as long as each other it may take the longer, but it is never longer than
 * the shortest route by way of the centres of the portals' convex pieces. */
ORIEL_API oriel_status oriel_shortest_path(oriel_query *query, const float from[3],
                                           const float to[3], uint32_t layers, oriel_path *path);

/* The cells that a way through portals, of at most `distance`, may reach from a point; nearest
 * first. `distance` may be INFINITY. The list's distances err short, so that no cell within range
 * is left out: a way counts only the gaps between its portals' bounds, but
 * never less than the straight line to the last of them. From a point in no cell the list is empty.
 */
ORIEL_API oriel_status oriel_cells_within(oriel_query *query, const float from[3], float distance,
                                          uint32_t layers, oriel_cell_list *list);

typedef struct oriel_change_list {
    const uint32_t *indices;
    const uint32_t *ids; /* the engine's, as they were when each was seen */
    uint32_t count;
} oriel_change_list;

typedef struct oriel_changes {
    oriel_change_list cells_entered;
    oriel_change_list cells_left;
    oriel_change_list objects_entered;
    oriel_change_list objects_left;
} oriel_changes;

/* What came into view and what left it: the query's last result, over all of its views, against
 * the one that it had at the previous call of this function. The first time, everything enters.
 *
 * Call it once a frame, after oriel_cull and before the scene is next edited. It takes time in
 * proportion to the two results, and a query that never calls it pays nothing. An object that was
 * removed leaves, even if another has taken its index; so handle those that left first. If the cull
 * failed, its status is returned. After any failure the comparison stays with the older result. */
ORIEL_API oriel_status oriel_view_changes(oriel_query *query, oriel_changes *changes);

#endif
