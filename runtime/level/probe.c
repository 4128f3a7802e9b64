#include "level/probe.h"

#include "geometry/tolerance.h"

oriel_probe oriel_probe_from_box(const oriel_box *box) {
    oriel_probe probe = {};
    for (int axis = 0; axis < 3; axis++) {
        const float center = box->min[axis] / 2 + box->max[axis] / 2;
        probe.center.raw[axis] = center;
        probe.axes[axis].raw[axis] = glm_max(box->max[axis] - center, center - box->min[axis]);
    }
    return probe;
}

/* Half the size of the bounds of the probe without its radius. */
static vec3s core_half(const oriel_probe *probe) {
    vec3s half;
    for (int axis = 0; axis < 3; axis++) {
        half.raw[axis] = fabsf(probe->axes[0].raw[axis]) + fabsf(probe->axes[1].raw[axis]) +
                         fabsf(probe->axes[2].raw[axis]);
    }
    return half;
}

float oriel_probe_slack(const oriel_space *space, const oriel_probe *probe) {
    return space->tolerance + ORIEL_PROBE_SLACK * (glms_vec3_max(core_half(probe)) + probe->radius);
}

oriel_box oriel_probe_bounds(const oriel_probe *probe) {
    const vec3s half = glms_vec3_adds(core_half(probe), probe->radius);
    oriel_box bounds;
    oriel_vec3_store(bounds.min, glms_vec3_sub(probe->center, half));
    oriel_vec3_store(bounds.max, glms_vec3_add(probe->center, half));
    return bounds;
}

/* The unit vector square to `known` that is nearest to the probe's longest way across it. `known`
 * is a unit vector or zero. */
static vec3s direction_across(const oriel_probe *probe, vec3s known) {
    vec3s longest = {{0, 0, 0}};
    for (int axis = 0; axis < 3; axis++) {
        const vec3s edge = probe->axes[axis];
        const vec3s across = glms_vec3_muladds(known, -glms_vec3_dot(edge, known), edge);
        const float size = glms_vec3_norm2(across);
        /* What is left of an edge that runs nearly along `known` is mostly rounding. */
        if (size > glms_vec3_norm2(longest) && size > glms_vec3_norm2(edge) / 4) {
            longest = across;
        }
    }
    if (!isnormal(glms_vec3_norm2(longest))) {
        const int axis = fabsf(known.x) < 0.5F ? 0 : 1;
        longest = glms_vec3_scale(known, -known.raw[axis]);
        longest.raw[axis] += 1;
    }
    return glms_vec3_divs(longest, glms_vec3_norm(longest));
}

void oriel_probe_polytope(const oriel_probe *probe, oriel_polytope *polytope) {
    vec3s axes[3];
    axes[0] = direction_across(probe, (vec3s){{0, 0, 0}});
    axes[1] = direction_across(probe, axes[0]);
    axes[2] = glms_vec3_cross(axes[0], axes[1]);
    for (int axis = 0; axis < 3; axis++) {
        const float extent = oriel_probe_extent(probe, oriel_plane_make(axes[axis], 0));
        axes[axis] = glms_vec3_scale(axes[axis], extent);
    }
    oriel_polytope_from_axes(polytope, axes);
}

bool oriel_probe_clip(const oriel_space *space, const oriel_probe *probe,
                      const oriel_file_volume *volume, oriel_polytope *polytope) {
    const oriel_plane *planes = space->planes + volume->planes.first;
    for (uint32_t i = 0; i < volume->planes.count; i++) {
        if (!oriel_polytope_clip(polytope, oriel_plane_relative(planes[i], probe->center))) {
            return false;
        }
    }
    return true;
}

static bool misses_bounds(const oriel_space *space, const oriel_probe *probe, uint32_t place) {
    const vec3s apart = glms_vec3_sub(oriel_table_center(space->volume_tree, place), probe->center);
    const vec3s half = glms_vec3_add(oriel_table_half(space->volume_tree, place), core_half(probe));
    float squared = 0;
    for (int axis = 0; axis < 3; axis++) {
        const float gap = glm_max(fabsf(apart.raw[axis]) - half.raw[axis], 0);
        squared += gap * gap;
    }
    return squared > probe->radius * probe->radius;
}

bool oriel_probe_meets(const oriel_space *space, const oriel_probe *probe, uint32_t place) {
    const oriel_file_volume *volume = oriel_space_volume(space, place);
    const oriel_plane *planes = space->planes + volume->planes.first;
    uint32_t crossed = 0;
    bool holds_center = true;
    for (uint32_t i = 0; i < volume->planes.count; i++) {
        const float side = oriel_plane_side(planes[i], probe->center);
        const float extent = oriel_probe_extent(probe, planes[i]);
        if (side > extent) {
            return false;
        }
        crossed += side > -extent;
        holds_center &= !(side > 0);
    }
    if (holds_center || crossed < 2) {
        return true;
    }
    /* Beside an edge or a corner, a probe can reach inside every plane and still miss. */
    if (misses_bounds(space, probe, place)) {
        return false;
    }
    oriel_polytope polytope;
    oriel_probe_polytope(probe, &polytope);
    return oriel_probe_clip(space, probe, volume, &polytope);
}

bool oriel_probe_is_inside(const oriel_space *space, const oriel_probe *probe,
                           const oriel_file_volume *volume) {
    const oriel_plane *planes = space->planes + volume->planes.first;
    const bool round = glms_vec3_max(core_half(probe)) == 0;
    for (uint32_t i = 0; i < volume->planes.count; i++) {
        const float extent = round ? probe->radius : oriel_probe_extent(probe, planes[i]);
        if (!(oriel_plane_side(planes[i], probe->center) + extent <= 0)) {
            return false;
        }
    }
    return true;
}
