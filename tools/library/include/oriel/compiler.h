/* The compiler as a library, liboriel-compiler: describe a level in code, and get its bytes.
 *
 * A description follows the level format, and a field left zero takes that format's default.
 * Nothing is kept of it after the call. Any number of threads may build at once.
 */
#ifndef ORIEL_COMPILER_H
#define ORIEL_COMPILER_H

#include <oriel/base.h>

/* Each form, and the fields of oriel_shape_def that it reads. */
typedef enum oriel_form : uint32_t {
    ORIEL_FORM_NONE,
    ORIEL_FORM_BOX,        /* min, max */
    ORIEL_FORM_TURNED_BOX, /* center, size, rotation */
    ORIEL_FORM_SPHERE,     /* center, radius */
    ORIEL_FORM_PRISM,      /* outline, count, bottom, top */
    ORIEL_FORM_HULL,       /* points, count */
    ORIEL_FORM_PLANES,     /* planes, count */
    ORIEL_FORM_PARTS,      /* parts, count: their union */
    ORIEL_FORM_POLYGON,    /* points, count: in either order, concave or not */
} oriel_form;

/* World space. No coordinate or length may be beyond 1e9. */
typedef struct oriel_shape_def {
    oriel_form form;
    double min[3], max[3];
    double center[3], size[3];
    double rotation[4]; /* a quaternion x, y, z, w, of any length; default none */
    double radius;
    double bottom, top;
    const double *outline; /* x, z for each point of a floor plan; x, y when z is up */
    const double *points;  /* x, y, z for each */
    const double *planes;  /* a, b, c, d for each; inside is where ax + by + cz + d <= 0 */
    const struct oriel_shape_def *parts;
    uint32_t count;
} oriel_shape_def;

/* What an element is known by. */
typedef struct oriel_tag {
    const char *name; /* UTF-8, unique within its list; may be nullptr */
    uint32_t id;      /* the engine's own number; default its index */
    bool has_id;      /* needed only to give the id 0 */
} oriel_tag;

/* Below, a cell is referred to by its index, and `layers` left zero means all of them. */

typedef struct oriel_cell_def {
    oriel_tag tag;
    oriel_shape_def shape; /* any solid but a sphere; none for the exterior */
    bool exterior;         /* all space outside the other cells */
} oriel_cell_def;

/* Where a teleporter comes out. */
typedef struct oriel_exit_def {
    double position[3]; /* of the portal's middle */
    double facing[3];   /* the way that sight goes on */
    double up[3];       /* default the level's */
} oriel_exit_def;

typedef struct oriel_portal_def {
    oriel_tag tag;
    oriel_shape_def shape; /* a polygon or a box; with none, wherever `cells` face each other */
    const uint32_t *cells; /* two; default the nearest on each side */
    double facing[3];      /* from the first cell into the second, where geometry cannot tell */
    uint32_t layers;
    bool closed;
    bool one_way; /* seen from the first cell into the second only */
    bool flush;   /* it lies right between `cells`, as written, and has no doorway */

    /* A portal that transforms has one of these three. */
    const oriel_exit_def *exit;
    double refraction;    /* an index from 0.1 to 10 */
    const double *matrix; /* affine, from before the portal to beyond it; 16, column-major */
    double up[3];         /* the top of a teleporter; default the level's */
} oriel_portal_def;

typedef struct oriel_mirror_def {
    oriel_tag tag;
    oriel_shape_def shape; /* a polygon or a box */
    const uint32_t *cell;  /* default the one that it stands in */
    double facing[3];      /* default away from a wall close behind it */
} oriel_mirror_def;

typedef struct oriel_antiportal_def {
    oriel_tag tag;
    oriel_shape_def shape; /* a polygon or a convex solid */
    bool disabled;
} oriel_antiportal_def;

typedef struct oriel_object_def {
    oriel_tag tag;
    oriel_shape_def shape;
    const uint32_t *cells; /* default every cell that it touches */
    uint32_t cell_count;
    uint32_t layers;
    bool always_visible;
} oriel_object_def;

/* A point light has a position and a radius. A spot has a direction and an angle too. The sun has
 * only a direction. */
typedef struct oriel_light_def {
    oriel_tag tag;
    double position[3];
    double radius;
    double direction[3]; /* the way that the light travels */
    double angle;        /* the full cone in degrees, up to 360 */
    uint32_t layers;
    bool shadowless;
} oriel_light_def;

typedef struct oriel_level_def {
    const char *name;
    const char *notes; /* any text, kept for oriel_level_describe */
    bool z_up;         /* default y */
    double unit;       /* metres per unit; default 1 */
    double wall;       /* the thinnest outer wall */
    bool pvs;          /* also store the precomputed sets, which takes every core while it lasts */
    const oriel_cell_def *cells;
    uint32_t cell_count;
    const oriel_portal_def *portals;
    uint32_t portal_count;
    const oriel_mirror_def *mirrors;
    uint32_t mirror_count;
    const oriel_antiportal_def *antiportals;
    uint32_t antiportal_count;
    const oriel_object_def *objects;
    uint32_t object_count;
    const oriel_light_def *lights;
    uint32_t light_count;
} oriel_level_def;

typedef enum oriel_message_severity : uint32_t {
    ORIEL_MESSAGE_ERROR,
    ORIEL_MESSAGE_WARNING,
    ORIEL_MESSAGE_NOTE,
} oriel_message_severity;

/* A diagnostic, as `oriel check` gives for a file. */
typedef struct oriel_message {
    oriel_message_severity severity;
    const char *id;   /* stable, such as "empty-solid" */
    const char *text; /* what is wrong; it names the element */
    const char *fix;  /* what to do about it, or "" */
    oriel_kind kind;  /* of the element; ORIEL_KIND_COUNT if it concerns the whole level */
    uint32_t index;   /* of the element, or ORIEL_NONE */
} oriel_message;

typedef struct oriel_build {
    /* ORIEL_BAD_ARGUMENT if a message is an error, or with no message if `level` is nullptr or the
     * allocator lacks a function. ORIEL_OUT_OF_MEMORY comes with no message, and holds no memory.
     */
    oriel_status status;
    const void *bytes; /* for oriel_level_open or a file; nullptr unless ORIEL_OK */
    size_t size;
    const oriel_message *messages;
    uint32_t message_count;
    void *storage; /* opaque */
} oriel_build;

/* Compiles a level, and reports every problem that it finds. The same description gives the same
 * bytes. `allocator` is copied, and may be nullptr. It serves everything but the C library's
 * sorting, OpenMP's threads and Qhull's own work on hulls, which use malloc while the call lasts.
 */
ORIEL_API [[nodiscard]] oriel_build oriel_build_level(const oriel_level_def *level,
                                                      const oriel_allocator *allocator);

/* Releases the bytes and messages, whatever the status, and zeroes `build`. First close any level
 * that was opened from the bytes. Accepts nullptr. */
ORIEL_API void oriel_build_release(oriel_build *build);

#endif
