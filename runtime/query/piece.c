#include "query/piece.h"

/* Of unit length, or zero if the piece has no area. cglm's would take a small piece for none. */
static vec3s piece_normal(const oriel_file_edges *piece) {
    const vec3s first = oriel_piece_corner(piece, 0);
    vec3s sum = glms_vec3_zero();
    for (uint32_t i = 2; i < piece->corner_count; i++) {
        const vec3s from = glms_vec3_sub(oriel_piece_corner(piece, i - 1), first);
        const vec3s to = glms_vec3_sub(oriel_piece_corner(piece, i), first);
        sum = glms_vec3_add(sum, glms_vec3_cross(from, to));
    }
    const float length = glms_vec3_norm(sum);
    return length > 0 ? glms_vec3_divs(sum, length) : sum;
}

/* A bit for each edge that the point is more than `margin` outside. */
static uint32_t edges_outside(const oriel_file_edges *piece, vec3s normal, vec3s point,
                              float margin) {
    uint32_t outside = 0;
    for (uint32_t i = 0; i < piece->corner_count; i++) {
        const vec3s from = oriel_piece_corner(piece, i);
        const vec3s to = oriel_piece_corner(piece, (i + 1) % piece->corner_count);
        const vec3s outward = glms_vec3_cross(glms_vec3_sub(to, from), normal);
        const float side = glms_vec3_dot(outward, glms_vec3_sub(point, from));
        outside |= (uint32_t)(side > margin * glms_vec3_norm(outward)) << i;
    }
    return outside;
}

bool oriel_piece_holds(const oriel_file_edges *piece, vec3s point, float margin) {
    return !edges_outside(piece, piece_normal(piece), point, margin);
}

vec3s oriel_piece_center(const oriel_file_edges *piece) {
    vec3s sum = glms_vec3_zero();
    for (uint32_t i = 0; i < piece->corner_count; i++) {
        sum = glms_vec3_add(sum, oriel_piece_corner(piece, i));
    }
    return glms_vec3_divs(sum, (float)piece->corner_count);
}

oriel_box oriel_piece_bounds(const oriel_file_edges *piece) {
    oriel_box bounds = oriel_box_empty();
    for (uint32_t i = 0; i < piece->corner_count; i++) {
        oriel_box_take_in(&bounds, oriel_piece_corner(piece, i));
    }
    return bounds;
}

/* Where a straight way meets a plane or a line that its ends are these distances from. */
static float share_of(float first, float second) {
    return first > 0 ? first / (first + second) : 0;
}

/* Turning one end about the edge until it is opposite the other changes no length. */
static vec3s bend_on_edge(vec3s start, vec3s end, vec3s from, vec3s to) {
    const vec3s edge = glms_vec3_sub(end, start);
    const float squared = glms_vec3_norm2(edge);
    if (!(squared > 0)) {
        return start;
    }
    const vec3s ends[2] = {glms_vec3_sub(from, start), glms_vec3_sub(to, start)};
    float along[2];
    float away[2];
    for (int i = 0; i < 2; i++) {
        along[i] = glms_vec3_dot(ends[i], edge) / squared;
        away[i] = glms_vec3_norm(glms_vec3_muladds(edge, -along[i], ends[i]));
    }
    const float place = glm_lerp(along[0], along[1], share_of(away[0], away[1]));
    return glms_vec3_muladds(edge, glm_clamp_zo(place), start);
}

vec3s oriel_piece_bend(const oriel_file_edges *piece, vec3s from, vec3s to) {
    const vec3s normal = piece_normal(piece);
    const vec3s first = oriel_piece_corner(piece, 0);
    const float before = glms_vec3_dot(normal, glms_vec3_sub(from, first));
    const float after = glms_vec3_dot(normal, glms_vec3_sub(to, first));
    const vec3s foot = glms_vec3_muladds(normal, -before, from);
    const vec3s across = glms_vec3_sub(glms_vec3_muladds(normal, -after, to), foot);
    vec3s best = glms_vec3_muladds(across, share_of(fabsf(before), fabsf(after)), foot);

    /* That is the best point of the plane. The length is convex, so if the piece does not have that
     * point, its own best is on an edge that faces it. */
    const uint32_t outside = edges_outside(piece, normal, best, 0);
    float shortest = INFINITY;
    for (uint32_t i = 0; outside >> i; i++) {
        if (outside >> i & 1) {
            const vec3s end = oriel_piece_corner(piece, (i + 1) % piece->corner_count);
            const vec3s point = bend_on_edge(oriel_piece_corner(piece, i), end, from, to);
            const float length = glms_vec3_distance(from, point) + glms_vec3_distance(point, to);
            if (length < shortest) {
                shortest = length;
                best = point;
            }
        }
    }
    return best;
}
