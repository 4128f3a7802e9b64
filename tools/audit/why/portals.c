/* Why an object is hidden with every door open: the portals' shapes and directions. */
#include "audit/why/inquiry.h"

/* Lines are tried to this many points along each side of the object. */
constexpr int PROBES = 6;

/* For each cell, the way to the nearest of the object's cells. */
typedef struct signpost {
    uint32_t steps; /* ORIEL_NONE if there is no way */
    uint32_t portal;
} signpost;

static bool is_wrong_way(const oriel_atlas *atlas, uint32_t portal, uint32_t from) {
    return atlas->portals[portal].one_way && atlas->portals[portal].cells[0] != from;
}

static const signpost *plant_signposts(const oriel_inquiry *inquiry, bool either_way) {
    const oriel_atlas *atlas = &inquiry->atlas;
    const uint32_t cell_count = oriel_level_count(atlas->level, ORIEL_CELL);
    const oriel_indices homes = atlas->homes[inquiry->object];
    signpost *posts = ORIEL_NEW(inquiry->arena, signpost, cell_count);
    oriel_indices queue = {};
    for (uint32_t cell = 0; cell < cell_count; cell++) {
        posts[cell] = (signpost){ORIEL_NONE, ORIEL_NONE};
    }
    for (uint32_t i = 0; i < homes.count; i++) {
        posts[homes.items[i]].steps = 0;
        *ORIEL_PUSH(inquiry->arena, queue) = homes.items[i];
    }
    for (uint32_t next = 0; next < queue.count; next++) {
        const uint32_t cell = queue.items[next];
        for (uint32_t i = 0; i < atlas->exits[cell].count; i++) {
            const uint32_t portal = atlas->exits[cell].items[i];
            const uint32_t from = oriel_atlas_beyond(atlas, portal, cell);
            if (posts[from].steps == ORIEL_NONE &&
                (either_way || !is_wrong_way(atlas, portal, from))) {
                posts[from] = (signpost){posts[cell].steps + 1, portal};
                *ORIEL_PUSH(inquiry->arena, queue) = from;
            }
        }
    }
    return posts;
}

/* The beam that is fewest portals from the object, and of those the one that misses it least. */
static uint32_t nearest_beam(const oriel_inquiry *inquiry, const signpost *posts) {
    uint32_t nearest = ORIEL_NONE;
    uint32_t fewest = ORIEL_NONE;
    for (uint32_t i = 0; i < inquiry->beams.count; i++) {
        const oriel_noted_beam *beam = &inquiry->beams.items[i];
        const uint32_t steps = beam->cell == ORIEL_NONE ? ORIEL_NONE : posts[beam->cell].steps;
        if (steps < fewest || (steps == fewest && nearest != ORIEL_NONE &&
                               beam->miss < inquiry->beams.items[nearest].miss)) {
            nearest = i;
            fewest = steps;
        }
    }
    return nearest;
}

static void name_culprit(const oriel_inquiry *inquiry, oriel_why *why, oriel_why_cause cause,
                         uint32_t portal) {
    why->cause = cause;
    *ORIEL_PUSH(inquiry->arena, why->culprits) = (oriel_why_element){ORIEL_PORTAL, portal};
}

/* A one-way portal through whose back a sight line would reach the object, or ORIEL_NONE. */
static uint32_t one_way_in_line(const oriel_inquiry *inquiry) {
    const oriel_point size = oriel_subtract(inquiry->bounds.max, inquiry->bounds.min);
    for (int probe = 0; probe < PROBES * PROBES * PROBES; probe++) {
        oriel_point point = inquiry->bounds.min;
        for (int axis = 0, digits = probe; axis < 3; axis++, digits /= PROBES) {
            point.at[axis] += size.at[axis] * (digits % PROBES) / (PROBES - 1);
        }
        oriel_ray ray;
        if (!oriel_ray_toward(&inquiry->camera, point, &ray)) {
            continue;
        }
        const oriel_course course = oriel_atlas_follow(&inquiry->atlas, &ray, inquiry->result->cell,
                                                       oriel_distance(point, ray.origin));
        if (course.one_way != ORIEL_NONE &&
            oriel_indices_hold(inquiry->atlas.homes[inquiry->object], course.cell)) {
            return course.one_way;
        }
    }
    return ORIEL_NONE;
}

/* For an object to which no way leads: the one-way portal that a way would have to take. */
static uint32_t one_way_on_path(const oriel_inquiry *inquiry) {
    const signpost *posts = plant_signposts(inquiry, true);
    const uint32_t beam = nearest_beam(inquiry, posts);
    if (beam == ORIEL_NONE) {
        return ORIEL_NONE;
    }
    uint32_t cell = inquiry->beams.items[beam].cell;
    while (posts[cell].steps && !is_wrong_way(&inquiry->atlas, posts[cell].portal, cell)) {
        cell = oriel_atlas_beyond(&inquiry->atlas, posts[cell].portal, cell);
    }
    return posts[cell].portal;
}

/* How far the object is beyond the plane of sight through an edge, seen from `inside` the portal.
 */
static double beyond_edge(const oriel_inquiry *inquiry, oriel_point from, oriel_point to,
                          oriel_point inside) {
    const float *parallel = inquiry->camera.volume.direction;
    oriel_point sight = oriel_xyz(parallel[0], parallel[1], parallel[2]);
    if (oriel_length(sight) == 0) {
        sight = oriel_subtract(from, oriel_camera_eye(&inquiry->camera));
    }
    const oriel_halfspace plane = oriel_halfspace_through(
        oriel_normalize(oriel_cross(sight, oriel_subtract(to, from))), from);
    return oriel_bounds_outside(
        inquiry->bounds, oriel_side(plane, inside) > 0 ? oriel_halfspace_flip(plane) : plane);
}

/* Finds the edge that cuts the object off most, on the piece that comes nearest to showing it. */
static double cutting_edge(const oriel_inquiry *inquiry, uint32_t portal, oriel_point edge[2]) {
    const oriel_polygons pieces = inquiry->atlas.pieces[portal];
    double least = HUGE_VAL;
    for (uint32_t i = 0; i < pieces.count; i++) {
        const oriel_polygon piece = pieces.items[i];
        const oriel_point inside = oriel_polygon_centroid(piece);
        double most = -HUGE_VAL;
        oriel_point ends[2] = {inside, inside};
        for (uint32_t j = 0; j < piece.count; j++) {
            const oriel_point to = piece.points[(j + 1) % piece.count];
            const double miss = beyond_edge(inquiry, piece.points[j], to, inside);
            if (miss > most) {
                most = miss;
                ends[0] = piece.points[j];
                ends[1] = to;
            }
        }
        if (most < least) {
            least = most;
            edge[0] = ends[0];
            edge[1] = ends[1];
        }
    }
    return least;
}

/* Completes the way from a beam to the object, and blames its first portal whose edge cuts the
 * object off. Where only several do so together, that is the one which leaves least of it. */
static void blame_edge(const oriel_inquiry *inquiry, oriel_why *why, const signpost *posts,
                       uint32_t beam) {
    why->chain = oriel_inquiry_chain(inquiry, beam);
    for (uint32_t cell = inquiry->beams.items[beam].cell; posts[cell].steps;) {
        const uint32_t portal = posts[cell].portal;
        cell = oriel_atlas_beyond(&inquiry->atlas, portal, cell);
        *ORIEL_PUSH(inquiry->arena, why->chain) = (oriel_why_element){ORIEL_PORTAL, portal};
        *ORIEL_PUSH(inquiry->arena, why->chain) = (oriel_why_element){ORIEL_CELL, cell};
    }
    uint32_t culprit = ORIEL_NONE;
    double most = -HUGE_VAL;
    for (uint32_t i = 1; i < why->chain.count && most <= 0; i += 2) {
        const double miss = cutting_edge(inquiry, why->chain.items[i].index, why->edge);
        culprit = miss > most ? why->chain.items[i].index : culprit;
        most = fmax(most, miss);
    }
    if (culprit != ORIEL_NONE) {
        cutting_edge(inquiry, culprit, why->edge);
        name_culprit(inquiry, why, ORIEL_WHY_PORTAL_EDGE, culprit);
    }
}

void oriel_inquiry_blame_portals(const oriel_inquiry *inquiry, oriel_why *why) {
    const signpost *posts = plant_signposts(inquiry, false);
    const uint32_t beam = nearest_beam(inquiry, posts);
    uint32_t one_way = one_way_in_line(inquiry);
    if (one_way == ORIEL_NONE && beam == ORIEL_NONE) {
        one_way = one_way_on_path(inquiry);
    }
    why->cause = ORIEL_WHY_NO_PATH;
    if (one_way != ORIEL_NONE) {
        name_culprit(inquiry, why, ORIEL_WHY_ONE_WAY, one_way);
    } else if (beam != ORIEL_NONE) {
        blame_edge(inquiry, why, posts, beam);
    }
}
