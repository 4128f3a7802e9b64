/* Cameras: a view volume, and the settings of one query. */
#ifndef ORIEL_CAMERA_H
#define ORIEL_CAMERA_H

#include <oriel/base.h>

/* The depths that a projection gives to its near and far planes. */
typedef enum oriel_depth : uint32_t {
    ORIEL_DEPTH_MINUS_ONE_TO_ONE, /* OpenGL */
    ORIEL_DEPTH_ZERO_TO_ONE,      /* Direct3D, Metal, Vulkan */
    ORIEL_DEPTH_ONE_TO_ZERO,      /* reversed */
} oriel_depth;

typedef enum oriel_mode : uint32_t {
    ORIEL_MODE_PORTALS,
    ORIEL_MODE_FRUSTUM, /* ignores walls, doors and antiportals */
    /* The precomputed sets of the cells that start, then the frustum. It ignores doors and
       antiportals. Portals cull instead if the level has no sets, or if
       the mirrors in them need more than max_views. */
    ORIEL_MODE_PVS,
} oriel_mode;

/* Bits of oriel_camera.options. */
enum : uint32_t {
    ORIEL_USE_ANTIPORTALS = 1 << 0,
    ORIEL_USE_MIRRORS = 1 << 1,
    ORIEL_WANT_SCISSORS = 1 << 2,
    /* After an object's box, test its hull or turned box, where the compiler found that much
       tighter. */
    ORIEL_USE_FINE_BOUNDS = 1 << 3,
    ORIEL_WANT_CLUSTERS = 1 << 4, /* see oriel_view.cluster_runs */
    ORIEL_DEFAULT_OPTIONS = ORIEL_USE_ANTIPORTALS | ORIEL_USE_MIRRORS | ORIEL_USE_FINE_BOUNDS,
};

/* What the constructors derive from their arguments. Everything is relative to the eye, which
 * keeps it precise far from the origin. */
typedef struct oriel_view_volume {
    oriel_plane sides[4];   /* left, right, bottom, top */
    oriel_plane near_plane; /* unit normal */
    oriel_plane far_plane;  /* unit normal, or all zero when there is none */
    float window[4][3];     /* a cross-section of the sides; if orthographic, the near rectangle */
    float direction[3];     /* of the sight lines if orthographic, otherwise zero */
    float reach;            /* from the eye to the near plane's farthest corner */
    float to_clip[3][4];    /* the rows that give clip-space x, y and w */
} oriel_view_volume;

/* Make one with a constructor, then change any field from `cell` on. A constructor that is given
 * bad numbers sets `status`, and so does every result for that camera. */
typedef struct oriel_camera {
    double eye[3];
    oriel_view_volume volume;
    oriel_status status;

    /* Taken as the eye's cell; default ORIEL_NONE, to search. If the eye is within reach of it, the
     * other cells within reach start too. If not, it starts alone. */
    uint32_t cell;
    uint32_t hint; /* a likely cell, checked before use; default ORIEL_NONE: the query's last */
    bool anchored; /* third person: every cell on the way from `anchor` to the eye starts */
    float anchor[3];
    uint32_t layers;       /* what shares no bit with this is ignored; default all */
    uint32_t mirror_depth; /* the longest chain of mirrors; default 2 */
    uint32_t max_views;    /* the direct view included; default 64 */
    uint32_t work_limit; /* portal tests before a view is widened; default 0: by the level's size */
    uint32_t options;    /* default ORIEL_DEFAULT_OPTIONS */
    oriel_mode mode;
    /* Objects that look smaller than this share of the screen's height are dropped: for 2 pixels at
     * 1080, it is 2 / 1080. This alone can cull what is visible, so the default is 0. */
    float least_size;
} oriel_camera;

/* A right-handed camera as a person describes it. A field left zero takes its default. */
typedef struct oriel_look {
    double eye[3];
    double target[3];
    float up[3];         /* default +y; looking along it still works */
    float fov;           /* vertical, in degrees; default 60 */
    float aspect;        /* width over height; default 16/9 */
    float near_distance; /* default 0.05 */
    float far_distance;  /* default infinite */
    float ortho;         /* the full height of an orthographic view; default perspective */
} oriel_look;

ORIEL_API oriel_camera oriel_camera_from_look(const oriel_look *look);

/* `view` takes world space to view space, and `projection` that to clip space. Either handedness
 * works, as do infinite, off-centre, oblique and orthographic projections. */
ORIEL_API oriel_camera oriel_camera_from_matrices(const float *view, const float *projection,
                                                  oriel_depth depth);

#define ORIEL_SPHERE_FACES 6

/* Fills `faces` with six square cameras that between them see all around `eye`, to be culled in one
 * call by oriel_cull_together. They look along +x, -x, +y, -y, +z and -z, in a cube map's order,
 * with +y up, or -z for the two that look along y. The distances run along each axis, as a cube
 * map's projection has them; zero takes the default of oriel_look. */
ORIEL_API void oriel_camera_sphere(oriel_camera faces[ORIEL_SPHERE_FACES], const double eye[3],
                                   float near_distance, float far_distance);

#endif
