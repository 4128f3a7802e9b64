#include "level/plan.h"

#include "level/probe.h"

void plan_begin(floor_plan *plan, float wall, float turn) {
    plan->count = 0;
    plan->regions[0].parent = ORIEL_NONE;
    plan->space = (oriel_space){.regions = plan->regions,
                                .volumes = plan->volumes,
                                .planes = plan->planes,
                                .volume_order = plan->order,
                                .wall = wall,
                                .tolerance = 1e-4F};
    for (int axis = 0; axis < 3; axis++) {
        vec3s unit = {{0, 0, 0}};
        unit.raw[axis] = 1;
        plan->frame[axis] = glms_vec3_rotate(unit, turn, (vec3s){{1, 2, 3}});
    }
}

vec3s plan_point(const floor_plan *plan, vec3s point) {
    vec3s turned = {{0, 0, 0}};
    for (int axis = 0; axis < 3; axis++) {
        turned = glms_vec3_muladds(plan->frame[axis], point.raw[axis], turned);
    }
    return turned;
}

oriel_probe plan_probe(const floor_plan *plan, oriel_box box, float radius) {
    oriel_probe probe = oriel_probe_from_box(&box);
    probe.center = plan_point(plan, probe.center);
    probe.radius = radius;
    for (int axis = 0; axis < 3; axis++) {
        probe.axes[axis] = plan_point(plan, probe.axes[axis]);
    }
    return probe;
}

void plan_add_doorway(floor_plan *plan, uint32_t from, uint32_t to, oriel_box box) {
    const uint32_t index = plan->count++;
    const oriel_probe probe = plan_probe(plan, box, 0);
    plan->boxes[index] = box;
    plan->bounds[index] = oriel_probe_bounds(&probe);
    plan->order[index] = index;
    plan->volumes[index] = (oriel_file_volume){{index * BOX_FACES, BOX_FACES}, {from, to}, 0};
    oriel_plane *face = &plan->planes[(size_t)index * BOX_FACES];
    for (int axis = 0; axis < 3; axis++) {
        *face++ = oriel_plane_make(plan->frame[axis], -box.max[axis]);
        *face++ = oriel_plane_make(glms_vec3_negate(plan->frame[axis]), box.min[axis]);
    }
}

void plan_add_part(floor_plan *plan, uint32_t cell, uint32_t parent, oriel_box box) {
    plan->regions[cell].parent = parent;
    plan_add_doorway(plan, cell, ORIEL_NONE, box);
}

void plan_finish(floor_plan *plan) {
    oriel_tree_sort(plan->bounds, plan->order, plan->count);
    oriel_tree_write(plan->tree, plan->bounds, plan->order, plan->count);
    plan->space.volume_tree = (oriel_table){plan->tree, plan->count};
}

static void set_bit(void *context, uint32_t cell) {
    *(uint64_t *)context |= 1ULL << cell;
}

uint64_t plan_touch(const floor_plan *plan, oriel_box box, float radius) {
    const oriel_probe probe = plan_probe(plan, box, radius);
    uint64_t cells = 0;
    oriel_space_touch(&plan->space, &probe, set_bit, &cells);
    return cells;
}
