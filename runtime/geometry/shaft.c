/* Each plane of a shaft is a guess at a useful normal, then pushed out until the solid and the
 * light are inside it. So a poor guess only widens the shaft, however thin or crooked the solid is.
 */
#include "geometry/shaft.h"

#include "geometry/tolerance.h"

void oriel_receiver_from_block(oriel_receiver *receiver, oriel_block block) {
    const vec3s half = block.half;
    const vec3s axes[3] = {{{half.x, 0, 0}}, {{0, half.y, 0}}, {{0, 0, half.z}}};
    oriel_polytope_from_axes(&receiver->solid, axes);
    receiver->center = block.center;
    receiver->slack =
        ORIEL_RECEIVER_SLACK * glms_vec3_max(glms_vec3_add(glms_vec3_abs(block.center), half));
    receiver->faces = nullptr;
    receiver->face_count = 0;
}

bool oriel_receiver_clip(oriel_receiver *receiver, oriel_plane plane) {
    plane = oriel_plane_relative(plane, receiver->center);
    plane.offset -= oriel_plane_extent(plane, glms_vec3_broadcast(receiver->slack));
    return !oriel_polytope_passes(&receiver->solid, plane, 0) ||
           oriel_polytope_clip(&receiver->solid, plane);
}

oriel_box oriel_receiver_bounds(const oriel_receiver *receiver) {
    vec3s low = receiver->solid.corners[0].point;
    vec3s high = low;
    for (uint32_t i = 1; i < receiver->solid.count; i++) {
        low = glms_vec3_minv(low, receiver->solid.corners[i].point);
        high = glms_vec3_maxv(high, receiver->solid.corners[i].point);
    }
    oriel_box bounds;
    oriel_vec3_store(bounds.min,
                     glms_vec3_subs(glms_vec3_add(low, receiver->center), receiver->slack));
    oriel_vec3_store(bounds.max,
                     glms_vec3_adds(glms_vec3_add(high, receiver->center), receiver->slack));
    return bounds;
}

static void add_side(oriel_shaft *shaft, const oriel_glow *glow, const oriel_receiver *receiver,
                     vec3s normal) {
    const float length = glms_vec3_norm(normal);
    if (shaft->plane_count == ORIEL_SHAFT_PLANES || !(length > 0)) {
        return;
    }
    normal = glms_vec3_divs(normal, length);
    if (glow->parallel) {
        /* The shaft has no end toward the sun, so no side may lean in that way. */
        const float lean = glms_vec3_dot(normal, glow->axis);
        if (lean < -ORIEL_SHAFT_FLARE) {
            return;
        }
        normal = glms_vec3_muladds(glow->axis, glm_max(0, ORIEL_SHAFT_FLARE - lean), normal);
    }
    float most = -INFINITY;
    for (uint32_t i = 0; i < receiver->solid.count; i++) {
        most = glm_max(most, glms_vec3_dot(normal, receiver->solid.corners[i].point));
    }
    most += glms_vec3_dot(normal, receiver->center);
    most = glow->parallel ? most : glm_max(most, 0);
    shaft->planes[shaft->plane_count++] = oriel_plane_make(normal, -most - 2 * receiver->slack);
}

/* An edge is on the silhouette if the two others at its end lie to one side of it. */
static void add_silhouette(oriel_shaft *shaft, const oriel_glow *glow,
                           const oriel_receiver *receiver, uint32_t index) {
    const oriel_polytope_corner *corner = receiver->solid.corners + index;
    const vec3s ray = glow->parallel
                          ? glow->axis
                          : glms_vec3_normalize(glms_vec3_add(corner->point, receiver->center));
    vec3s edges[3];
    for (int i = 0; i < 3; i++) {
        edges[i] =
            glms_vec3_sub(receiver->solid.corners[corner->neighbours[i]].point, corner->point);
    }
    for (int i = 0; i < 3; i++) {
        if (corner->neighbours[i] < index) {
            continue;
        }
        const vec3s normal = glms_vec3_cross(edges[i], ray);
        const float one = glms_vec3_dot(normal, edges[(i + 1) % 3]);
        const float other = glms_vec3_dot(normal, edges[(i + 2) % 3]);
        if (one * other >= 0) {
            add_side(shaft, glow, receiver, one + other > 0 ? glms_vec3_negate(normal) : normal);
        }
    }
}

void oriel_shaft_make(oriel_shaft *shaft, const oriel_glow *glow, const oriel_receiver *receiver) {
    shaft->bounds = oriel_receiver_bounds(receiver);
    for (int axis = 0; axis < 3; axis++) {
        const float heading = glow->axis.raw[axis];
        float *low = shaft->bounds.min + axis;
        float *high = shaft->bounds.max + axis;
        if (glow->parallel) {
            *low = heading > 0 ? -INFINITY : *low;
            *high = heading < 0 ? INFINITY : *high;
        } else {
            *low = glm_min(*low, 0);
            *high = glm_max(*high, 0);
        }
    }
    shaft->plane_count = 0;
    for (uint32_t i = 0; i < receiver->face_count; i++) {
        add_side(shaft, glow, receiver, oriel_vec3(receiver->faces[i].normal));
    }
    for (uint32_t i = 0; i < receiver->solid.count; i++) {
        add_silhouette(shaft, glow, receiver, i);
    }
}

bool oriel_shaft_meets(const oriel_shaft *shaft, oriel_block block) {
    bool apart = false;
    for (int axis = 0; axis < 3; axis++) {
        apart |= block.center.raw[axis] - block.half.raw[axis] > shaft->bounds.max[axis];
        apart |= block.center.raw[axis] + block.half.raw[axis] < shaft->bounds.min[axis];
    }
    for (uint32_t i = 0; i < shaft->plane_count && !apart; i++) {
        apart = oriel_plane_side(shaft->planes[i], block.center) >
                oriel_plane_extent(shaft->planes[i], block.half);
    }
    return !apart;
}
