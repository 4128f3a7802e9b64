/* Frustum tests, for engines to call on their own. They need no level, and keep no state.
 *
 * Each errs toward keeping: what is called outside is outside, and a shape with a NaN in it is
 * kept. A shape that is outside only near an edge of the frustum is called intersecting.
 */
#ifndef ORIEL_FRUSTUM_H
#define ORIEL_FRUSTUM_H

#include <oriel/query.h>

typedef struct oriel_frustum {
    /* Left, right, bottom, top, near and far, with unit normals, relative to `origin`. A plane that
     * is all zero, such as an infinite far plane, has everything inside it. */
    oriel_plane planes[6];
    float origin[3];      /* by the eye, which keeps the planes precise far from zero */
    uint32_t plane_count; /* 6; set it to 4 to test the sides alone */
    oriel_kernel kernel;  /* for batches: the fastest, or another that the processor runs */
} oriel_frustum;

/* From a field of view, by way of oriel_camera_from_look, or from any other camera. A bad camera
 * gives a frustum that keeps everything. */
ORIEL_API oriel_frustum oriel_frustum_from_camera(const oriel_camera *camera);

/* `matrix` takes the space of the shapes that will be tested to clip space. */
ORIEL_API oriel_frustum oriel_frustum_from_matrix(const float *matrix, oriel_depth depth);

typedef enum oriel_overlap : uint32_t {
    ORIEL_OUTSIDE,
    ORIEL_INTERSECTING,
    ORIEL_INSIDE
} oriel_overlap;

ORIEL_API oriel_overlap oriel_frustum_point(const oriel_frustum *frustum, const float point[3]);
ORIEL_API oriel_overlap oriel_frustum_sphere(const oriel_frustum *frustum, const float center[3],
                                             float radius);
ORIEL_API oriel_overlap oriel_frustum_box(const oriel_frustum *frustum, const float center[3],
                                          const float half_size[3]);

/* `half_axes` is three vectors, each from the centre to the middle of a face. */
ORIEL_API oriel_overlap oriel_frustum_oriented_box(const oriel_frustum *frustum,
                                                   const float center[3], const float half_axes[9]);

/* Shapes with an array for each component. The arrays need no alignment or padding. */
typedef struct oriel_sphere_arrays {
    const float *center[3];
    const float *radius;
} oriel_sphere_arrays;

typedef struct oriel_box_arrays {
    const float *center[3];
    const float *half_size[3];
} oriel_box_arrays;

/* Test `count` shapes from `first` on, a vector at a time. They write the indices of those that are
 * not outside to `kept`, which has room for `count`, in order, and return how many. Threads can
 * share the arrays by taking a range each. */
ORIEL_API uint32_t oriel_frustum_keep_spheres(const oriel_frustum *frustum,
                                              const oriel_sphere_arrays *spheres, uint32_t first,
                                              uint32_t count, uint32_t *kept);
ORIEL_API uint32_t oriel_frustum_keep_boxes(const oriel_frustum *frustum,
                                            const oriel_box_arrays *boxes, uint32_t first,
                                            uint32_t count, uint32_t *kept);

#define ORIEL_APEX_STEPS 4

/* Bounds that hug a mesh from every direction, however it is turned : an apex point
 * map. Directions fall into the triangles of a grid on a cube, and each triangle has a point. */
typedef struct oriel_apex_map {
    float points[6][ORIEL_APEX_STEPS][ORIEL_APEX_STEPS][2][3];
} oriel_apex_map;

/* `positions` is `count` points of three floats, at least one, `stride` bytes apart. */
ORIEL_API void oriel_apex_map_build(oriel_apex_map *map, const float *positions, size_t count,
                                    size_t stride);

/* A point, in the map, that is at least as far along `direction` as any of the mesh's. */
ORIEL_API const float *oriel_apex_map_point(const oriel_apex_map *map, const float direction[3]);

/* `matrix` is affine, and takes the mesh to the frustum's space. */
ORIEL_API oriel_overlap oriel_frustum_apex_map(const oriel_frustum *frustum,
                                               const oriel_apex_map *map, const float *matrix);

/* A number in 20.12 fixed point: ORIEL_FIXED_ONE stands for 1. */
typedef int32_t oriel_fixed;
#define ORIEL_FIXED_ONE 4096

/* As oriel_frustum. To fill one without floats, round each unit normal to the nearest, and each
 * offset down. */
typedef struct oriel_fixed_frustum {
    oriel_fixed planes[6][4];
    oriel_fixed origin[3];
} oriel_fixed_frustum;

ORIEL_API oriel_fixed_frustum oriel_frustum_to_fixed(const oriel_frustum *frustum);

/* False only if the sphere is outside. It uses integers alone, allows for the rounding of the
 * normals, and cannot overflow, whatever the centre and radius. */
ORIEL_API bool oriel_fixed_keeps_sphere(const oriel_fixed_frustum *frustum,
                                        const oriel_fixed center[3], oriel_fixed radius);

#endif
