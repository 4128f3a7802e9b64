/* Culling. A query holds marks, scratch memory and the last result: use one per thread. */
#ifndef ORIEL_QUERY_H
#define ORIEL_QUERY_H

#include <oriel/camera.h>
#include <oriel/scene.h>

typedef struct oriel_query oriel_query;

/* The scene must outlive the query. nullptr when out of memory. */
ORIEL_API [[nodiscard]] oriel_query *oriel_query_create(const oriel_scene *scene);

/* Accepts nullptr. */
ORIEL_API void oriel_query_destroy(oriel_query *query);

/* Bits of oriel_result.flags. */
enum : uint32_t {
    ORIEL_FLAG_OUTSIDE = 1 << 0,      /* the eye is in no cell, so only the frustum culled */
    ORIEL_FLAG_WIDENED = 1 << 1,      /* a work budget ran out, so more is listed than is seen */
    ORIEL_FLAG_MIRROR_DEPTH = 1 << 2, /* a mirror in sight is past mirror_depth: draw it plain */
    ORIEL_FLAG_MAX_VIEWS = 1 << 3,    /* a mirror in sight is past max_views: draw it plain */
};

/* Up to 64 neighbouring triangles of a large mesh. */
typedef struct oriel_cluster {
    uint32_t index; /* among its object's */
    uint32_t triangle_count;
    const uint32_t *triangles; /* their numbers in the object's mesh; they live in the level */
    uint64_t facing;           /* bit i is clear if triangles[i] is one-sided and faces away */
} oriel_cluster;

typedef struct oriel_cluster_run {
    uint32_t first;
    uint32_t count;
} oriel_cluster_run;

/* What the camera sees directly, or by way of one chain of mirrors. Here and in a camera's
 * settings, a portal that transforms counts as a mirror, and its face as the glass. */
typedef struct oriel_view {
    const uint32_t *objects; /* indices, each once */
    uint32_t object_count;
    const uint32_t *cells; /* indices, each once, roughly front to back */
    uint32_t cell_count;
    const oriel_rectangle *scissors; /* one per cell with ORIEL_WANT_SCISSORS, otherwise nullptr */
    /* The engine's ids, in the order of `objects` and `cells`. They cost nothing where each id is
     * its index, for then they are the same arrays. */
    const uint32_t *object_ids;
    const uint32_t *cell_ids;
    /* With ORIEL_WANT_CLUSTERS, one for each object: the run of `clusters` that is enough to draw
     * of it. An empty run means the whole object. Otherwise nullptr. */
    const oriel_cluster_run *cluster_runs;
    const oriel_cluster *clusters;

    uint32_t parent; /* the view that sees the glass; ORIEL_NONE in the direct view */
    uint32_t mirror; /* ORIEL_NONE in the direct view, and in one through a portal */
    uint32_t portal; /* the transforming portal that it is seen through, or ORIEL_NONE */
    uint32_t end;    /* 1 if it is seen by looking into that portal's exit, otherwise 0 */
    uint32_t depth;  /* the length of the chain */
    /* Takes this view's objects to where they appear: draw with projection * view * matrix. */
    float matrix[16];
    oriel_plane clip_plane;    /* draw only what is inside it, before `matrix`; zero if direct */
    bool flipped;              /* `matrix` reverses the winding of triangles */
    const float (*outline)[3]; /* the glass, where the parent view's objects are; may be concave */
    uint32_t outline_count;
} oriel_view;

/* The work that one call did, over all of its views. */
typedef struct oriel_counters {
    uint32_t beams;            /* cells entered, with repeats and antiportals' pieces */
    uint32_t portals_tested;   /* those that faced the eye */
    uint32_t antiportals_used; /* counted for each beam that they cut */
    uint32_t movers_tested;    /* added or moved objects, counted for each beam in their cells */
    uint32_t cells;            /* listed, counted for each view that lists them */
    uint32_t objects;          /* likewise */
    uint32_t fine_culled;      /* objects whose box a beam touched, but not their fine bounds */
    uint32_t detail_culled;    /* objects, and whole subtrees, that were too small for a beam */
    uint32_t clusters;         /* listed */
    uint32_t clusters_culled;  /* the other clusters of the objects that are listed */
} oriel_counters;

typedef struct oriel_result {
    oriel_status status; /* unless ORIEL_OK, there is one empty view: draw everything */
    uint32_t flags;
    uint32_t cell;           /* the eye's, or ORIEL_NONE */
    const oriel_view *views; /* parents first; views[0] is the direct view */
    uint32_t view_count;
    oriel_counters counters;
} oriel_result;

/* Lists what the camera may see; nothing visible is left out. Never nullptr. The result belongs to
 * the query and is valid until its next call. Once its scratch has grown, a call allocates nothing.
 */
ORIEL_API const oriel_result *oriel_cull(oriel_query *query, const oriel_camera *camera);

#define ORIEL_MOST_CAMERAS 32

/* As oriel_cull, for several cameras that are drawn from one set of lists: the two eyes of a
 * headset, the faces from oriel_camera_sphere, or the walls of a projection room. Each view lists
 * exactly what separate calls would list for its chain of mirrors, each thing once, and its matrix
 * and clip plane suit every camera. A scissor holds the cell's place on each camera's own screen.
 *
 * Each camera has its own `cell`, `hint` and anchor. The other settings are the first's, and so is
 * the result's `cell`. A flag is set if any camera sets it; `max_views` counts the views of all.
 * ORIEL_BAD_ARGUMENT unless `count` is from 1 to ORIEL_MOST_CAMERAS. */
ORIEL_API const oriel_result *oriel_cull_together(oriel_query *query, const oriel_camera *cameras,
                                                  uint32_t count);

/* The instruction sets that the walk is compiled for. */
typedef enum oriel_kernel : uint32_t {
    ORIEL_KERNEL_PLAIN,
    ORIEL_KERNEL_SSE2,
    ORIEL_KERNEL_NEON,
    ORIEL_KERNEL_AVX2,
    ORIEL_KERNEL_AVX512,
    ORIEL_KERNEL_COUNT
} oriel_kernel;

/* "plain", "sse2", "neon", "avx2" or "avx512", in static storage. */
ORIEL_API const char *oriel_kernel_name(oriel_kernel kernel);

/* A new query uses the fastest kernel that the processor runs. Asking for one that it does not run
 * returns false and changes nothing. */
ORIEL_API bool oriel_query_set_kernel(oriel_query *query, oriel_kernel kernel);
ORIEL_API oriel_kernel oriel_query_kernel(const oriel_query *query);

#endif
