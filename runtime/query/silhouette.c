#include "query/silhouette.h"

static oriel_plane face_plane(const oriel_sight *sight, const oriel_blocker *blocker,
                              uint32_t face) {
    return oriel_plane_relative(blocker->planes[face], sight->eye);
}

static bool faces_eye(const oriel_sight *sight, const oriel_blocker *blocker, uint32_t face) {
    return oriel_sight_side(sight, face_plane(sight, blocker, face)) > 0;
}

/* The distance errs short. */
static bool piece_within_reach(const oriel_sight *sight, const oriel_blocker *blocker,
                               float reach) {
    const vec3s offset = glms_vec3_abs(glms_vec3_sub(blocker->center, sight->eye));
    const vec3s gap = glms_vec3_maxv(glms_vec3_sub(offset, blocker->half), (vec3s){{0, 0, 0}});
    float distance = glms_vec3_norm(gap);
    for (uint32_t i = 0; i < blocker->plane_count && distance <= reach; i++) {
        distance = oriel_plane_side(blocker->planes[i], sight->eye);
    }
    return !(distance > reach);
}

/* A renderer may clip away whatever is within reach. */
static bool within_reach(const oriel_scene *scene, const oriel_sight *sight, oriel_span pieces,
                         float reach) {
    for (uint32_t i = 0; i < pieces.count; i++) {
        if (piece_within_reach(sight, scene->blockers + pieces.first + i, reach)) {
            return true;
        }
    }
    return false;
}

/* How far the blocker's corners lie on each side of a plane. */
typedef struct depth_range {
    float least, most;
} depth_range;

static depth_range depths(const oriel_sight *sight, const oriel_blocker *blocker,
                          oriel_plane plane) {
    depth_range range = {INFINITY, -INFINITY};
    for (uint32_t i = 0; i < 2 * blocker->ridge_count; i++) {
        const oriel_file_ridge *ridge = blocker->ridges + i / 2;
        const float side = oriel_plane_side(
            plane, glms_vec3_sub(oriel_vec3(i % 2 ? ridge->to : ridge->from), sight->eye));
        range = (depth_range){glm_min(range.least, side), glm_max(range.most, side)};
    }
    return range;
}

/* The silhouette, with the edges that look longest first: cutting by those first leaves fewer and
 * plainer pieces. */
static void add_silhouette(oriel_shadow *shadow, const oriel_sight *sight,
                           const oriel_blocker *blocker) {
    for (const oriel_file_ridge *ridge = blocker->ridges;
         ridge < blocker->ridges + blocker->ridge_count; ridge++) {
        const bool left = faces_eye(sight, blocker, ridge->faces[0]);
        if (left == faces_eye(sight, blocker, ridge->faces[1])) {
            continue;
        }
        const oriel_plane side =
            oriel_sight_edge_plane(sight, oriel_vec3(left ? ridge->from : ridge->to),
                                   oriel_vec3(left ? ridge->to : ridge->from));
        const float length = glms_vec3_norm2(oriel_vec3(side.normal));
        uint32_t place = shadow->count++;
        for (; place && glms_vec3_norm2(oriel_vec3(shadow->planes[place - 1].normal)) < length;
             place--) {
            shadow->planes[place] = shadow->planes[place - 1];
        }
        shadow->planes[place] = side;
    }
}

/* Adds a plane for each face that looks toward the eye, or away. */
static void add_faces(oriel_shadow *shadow, const oriel_sight *sight, const oriel_blocker *blocker,
                      bool fronts, float tolerance) {
    for (uint32_t i = 0; i < blocker->plane_count; i++) {
        if (faces_eye(sight, blocker, i) != fronts) {
            continue;
        }
        oriel_plane plane = face_plane(sight, blocker, i);
        if (fronts) {
            /* Sunk a little, so that the surface which the blocker stands for stays in sight. */
            plane.offset += tolerance;
        } else {
            /* Only the sight lines that leave the blocker after they start are stopped by it. */
            plane = oriel_sight_crossing(sight, plane, sight->volume.near_plane);
        }
        shadow->planes[shadow->count++] = plane;
    }
}

bool oriel_cast_shadow(oriel_shadow *shadow, const oriel_query *query, const oriel_pass *pass,
                       const oriel_blocker *blocker) {
    const oriel_sight *sight = &pass->sight;
    const float tolerance = oriel_sight_tolerance(query->level, sight);
    const bool direct = pass->view == 0;
    if ((uint64_t)blocker->plane_count + blocker->ridge_count > ORIEL_SHADOW_PLANES ||
        !blocker->plane_count ||
        (blocker->kind != ORIEL_ANTIPORTAL && !faces_eye(sight, blocker, 0)) ||
        (direct && !sight->parallel &&
         within_reach(query->scene, sight, blocker->siblings, sight->volume.reach + tolerance))) {
        return false;
    }

    /* Parallel sight lines start at the near plane, and reflected ones at the glass. What lies
     * before that stops nothing. */
    bool straddles = false;
    if (!direct || sight->parallel) {
        const depth_range range = depths(sight, blocker, sight->volume.near_plane);
        straddles = range.most > -2 * tolerance;
        if (range.least > -4 * tolerance || (straddles && direct)) {
            return false;
        }
    }
    shadow->count = 0;
    add_silhouette(shadow, sight, blocker);
    const bool closed = shadow->count >= 3;
    if (straddles) {
        add_faces(shadow, sight, blocker, false, tolerance);
    }
    shadow->side_count = shadow->count;
    add_faces(shadow, sight, blocker, true, tolerance);
    return closed;
}
