#include "geometry/polytope.h"

/* A cut adds at most one corner for each edge, and there are three edges to two corners. */
constexpr int MOST_CORNERS_IN_A_CUT = ORIEL_POLYTOPE_CORNERS * 5 / 2;

typedef struct {
    oriel_polytope_corner corners[MOST_CORNERS_IN_A_CUT];
    float sides[ORIEL_POLYTOPE_CORNERS];
    uint32_t old_count;
    uint32_t count;
} cut;

void oriel_polytope_from_axes(oriel_polytope *polytope, const vec3s axes[3]) {
    polytope->count = 8;
    for (uint32_t i = 0; i < 8; i++) {
        oriel_polytope_corner *corner = &polytope->corners[i];
        /* Each step along an edge mirrors the corner, which reverses its turning order. */
        const bool mirrored = (i ^ (i >> 1) ^ (i >> 2)) & 1;
        corner->point = (vec3s){{0, 0, 0}};
        for (uint32_t axis = 0; axis < 3; axis++) {
            const float sign = (i >> axis) & 1 ? 1.0F : -1.0F;
            corner->point = glms_vec3_muladds(axes[axis], sign, corner->point);
            corner->neighbours[mirrored ? 2 - axis : axis] = (uint8_t)(i ^ (1U << axis));
        }
    }
}

static bool is_dropped(const cut *work, uint32_t corner) {
    return corner < work->old_count && work->sides[corner] > 0;
}

static void shorten_crossing_edges(cut *work) {
    for (uint32_t kept = 0; kept < work->old_count; kept++) {
        oriel_polytope_corner *corner = &work->corners[kept];
        for (int edge = 0; edge < 3 && !is_dropped(work, kept); edge++) {
            const uint32_t other = corner->neighbours[edge];
            if (is_dropped(work, other)) {
                const float share = work->sides[kept] / (work->sides[kept] - work->sides[other]);
                const vec3s along = glms_vec3_sub(work->corners[other].point, corner->point);
                work->corners[work->count] = (oriel_polytope_corner){
                    glms_vec3_muladds(along, share, corner->point), {(uint8_t)kept, 0, 0}};
                corner->neighbours[edge] = (uint8_t)work->count++;
            }
        }
    }
}

/* Going round a face from one new corner leads to the other new corner of that face. */
static void join_new_corners(cut *work) {
    for (uint32_t start = work->old_count; start < work->count; start++) {
        uint32_t from = start;
        uint32_t at = work->corners[start].neighbours[0];
        while (at < work->old_count) {
            const uint8_t *around = work->corners[at].neighbours;
            const int arrival = (around[1] == from) + 2 * (around[2] == from);
            from = at;
            at = around[(arrival + 1) % 3];
        }
        work->corners[start].neighbours[2] = (uint8_t)at;
        work->corners[at].neighbours[1] = (uint8_t)start;
    }
}

static void keep_corners(oriel_polytope *polytope, const cut *work) {
    uint8_t places[MOST_CORNERS_IN_A_CUT] = {};
    polytope->count = 0;
    for (uint32_t i = 0; i < work->count; i++) {
        if (!is_dropped(work, i)) {
            places[i] = (uint8_t)polytope->count;
            polytope->corners[polytope->count++] = work->corners[i];
        }
    }
    for (uint32_t i = 0; i < polytope->count; i++) {
        for (int edge = 0; edge < 3; edge++) {
            polytope->corners[i].neighbours[edge] = places[polytope->corners[i].neighbours[edge]];
        }
    }
}

bool oriel_polytope_clip(oriel_polytope *polytope, oriel_plane plane) {
    cut work;
    uint32_t dropped = 0;
    work.old_count = work.count = polytope->count;
    for (uint32_t i = 0; i < polytope->count; i++) {
        work.corners[i] = polytope->corners[i];
        work.sides[i] = oriel_plane_side(plane, polytope->corners[i].point);
        dropped += work.sides[i] > 0;
    }
    if (dropped == polytope->count) {
        polytope->count = 0;
        return false;
    }
    if (dropped > 0) {
        shorten_crossing_edges(&work);
        if (work.count - dropped <= ORIEL_POLYTOPE_CORNERS) {
            join_new_corners(&work);
            keep_corners(polytope, &work);
        }
    }
    return true;
}

bool oriel_polytope_passes(const oriel_polytope *polytope, oriel_plane plane, float distance) {
    for (uint32_t i = 0; i < polytope->count; i++) {
        if (!(oriel_plane_side(plane, polytope->corners[i].point) <= distance)) {
            return true;
        }
    }
    return false;
}

vec3s oriel_polytope_middle(const oriel_polytope *polytope) {
    /* Summing differences keeps the mean of a thin solid inside it. */
    const vec3s first = polytope->corners[0].point;
    vec3s sum = {{0, 0, 0}};
    for (uint32_t i = 1; i < polytope->count; i++) {
        sum = glms_vec3_add(sum, glms_vec3_sub(polytope->corners[i].point, first));
    }
    return glms_vec3_muladds(sum, 1 / (float)polytope->count, first);
}
