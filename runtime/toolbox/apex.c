/* Apex point maps. The planes that support a mesh along three directions meet in a point. Along any
 * direction between the three, that point is at least as far out as the mesh. */
#include "geometry/tolerance.h"
#include "toolbox/overlap.h"

constexpr int STEPS = ORIEL_APEX_STEPS;

/* A face's grid has directions of +1 or -1 along its axis, and -1 to 1 along the next two. */
static double grid_line(int index) {
    return 2.0 * index / STEPS - 1;
}

static void find_supports(double supports[STEPS + 1][STEPS + 1], int face, const float *positions,
                          size_t count, size_t stride) {
    const int axis = face / 2;
    for (size_t i = 0; i < count; i++) {
        const float *point = (const float *)((const char *)positions + i * stride);
        const double size = fabsf(point[0]) + fabsf(point[1]) + fabsf(point[2]);
        const double along = (face % 2 ? -point[axis] : point[axis]) + ORIEL_FRUSTUM_SLACK * size;
        for (int u = 0; u <= STEPS; u++) {
            for (int v = 0; v <= STEPS; v++) {
                const double at = along + grid_line(u) * point[(axis + 1) % 3] +
                                  grid_line(v) * point[(axis + 2) % 3];
                supports[u][v] = i == 0 || at > supports[u][v] ? at : supports[u][v];
            }
        }
    }
}

void oriel_apex_map_build(oriel_apex_map *map, const float *positions, size_t count,
                          size_t stride) {
    for (int face = 0; face < 6; face++) {
        double supports[STEPS + 1][STEPS + 1] = {};
        find_supports(supports, face, positions, count, stride);
        for (int triangle = 0; triangle < 2 * STEPS * STEPS; triangle++) {
            /* Each triangle has its right angle at one of two opposite corners of its square. */
            const int upper = triangle % 2;
            const int u = triangle / 2 / STEPS;
            const int v = triangle / 2 % STEPS;
            const double along_u =
                (supports[u + 1][v + upper] - supports[u][v + upper]) * STEPS / 2;
            const double along_v =
                (supports[u + upper][v + 1] - supports[u + upper][v]) * STEPS / 2;
            const double along = supports[u + upper][v + upper] - along_u * grid_line(u + upper) -
                                 along_v * grid_line(v + upper);
            float *point = map->points[face][u][v][upper];
            point[face / 2] = (float)(face % 2 ? -along : along);
            point[(face / 2 + 1) % 3] = (float)along_u;
            point[(face / 2 + 2) % 3] = (float)along_v;
        }
    }
}

const float *oriel_apex_map_point(const oriel_apex_map *map, const float direction[3]) {
    int axis = fabsf(direction[1]) > fabsf(direction[0]);
    axis = fabsf(direction[2]) > fabsf(direction[axis]) ? 2 : axis;
    int square[2];
    float within = 0;
    for (int k = 0; k < 2; k++) {
        const float at = (direction[(axis + 1 + k) % 3] / fabsf(direction[axis]) + 1) * STEPS / 2;
        square[k] = at > 0 ? (int)glm_min(at, STEPS - 1) : 0;
        within += at - (float)square[k];
    }
    return map->points[2 * axis + (direction[axis] < 0)][square[0]][square[1]][within > 1];
}

oriel_overlap oriel_frustum_apex_map(const oriel_frustum *frustum, const oriel_apex_map *map,
                                     const float *matrix) {
    const vec3s at = glms_vec3_sub(oriel_vec3(matrix + 12), oriel_vec3(frustum->origin));
    oriel_overlap overlap = ORIEL_INSIDE;
    for (uint32_t i = 0; i < oriel_frustum_planes(frustum) && overlap != ORIEL_OUTSIDE; i++) {
        oriel_plane own = oriel_plane_relative(frustum->planes[i], at);
        for (size_t axis = 0; axis < 3; axis++) {
            own.normal[axis] =
                glms_vec3_dot(oriel_vec3(frustum->planes[i].normal), oriel_vec3(matrix + 4 * axis));
        }
        const float least = oriel_plane_side(
            own, oriel_vec3(oriel_apex_map_point(map, oriel_plane_flip(own).normal)));
        const float most = oriel_plane_side(own, oriel_vec3(oriel_apex_map_point(map, own.normal)));
        overlap = oriel_overlap_after(overlap, frustum->planes[i], least, most);
    }
    return overlap;
}
