#include "partition/groups.h"

#include "partition/tolerance.h"
#include "partition/trace.h"

uint32_t oriel_leader(const oriel_job *job, uint32_t group) {
    oriel_group *groups = job->groups.items;
    while (groups[group].leader != group) {
        group = groups[group].leader = groups[groups[group].leader].leader;
    }
    return group;
}

void oriel_join_groups(const oriel_job *job, uint32_t a, uint32_t b) {
    a = oriel_leader(job, a);
    b = oriel_leader(job, b);
    job->groups.items[a > b ? a : b].leader = a > b ? b : a;
}

static int by_groups(const void *first, const void *second) {
    const oriel_gap *a = first;
    const oriel_gap *b = second;
    int order = ORIEL_ORDER(a->groups[0], b->groups[0]);
    order = order ? order : ORIEL_ORDER(a->groups[1], b->groups[1]);
    order = order ? order : ORIEL_ORDER(a->plane, b->plane);
    return order ? order : ORIEL_ORDER(a->area, b->area);
}

static bool same_groups(const uint32_t a[2], const uint32_t b[2]) {
    return a[0] == b[0] && a[1] == b[1];
}

/* Leaves out the gaps within one group, and makes one of those that are alike. */
static void tidy_gaps(oriel_job *job) {
    oriel_gap *gaps = job->gaps.items;
    uint32_t count = 0;
    for (uint32_t i = 0; i < job->gaps.count; i++) {
        const oriel_gap gap = gaps[i];
        const int lower = gap.groups[1] < gap.groups[0];
        if (gap.groups[0] == gap.groups[1]) {
            job->groups.items[gap.groups[0]].surface -= 2 * gap.area;
        } else {
            gaps[count++] = (oriel_gap){
                {gap.groups[lower], gap.groups[1 - lower]}, gap.plane, gap.area, gap.door};
        }
    }
    job->gaps.count = count;
    ORIEL_SORT(job->gaps, by_groups);
    job->gaps.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        oriel_gap *last = job->gaps.count ? &gaps[job->gaps.count - 1] : nullptr;
        if (last && same_groups(last->groups, gaps[i].groups) && last->plane == gaps[i].plane) {
            last->area += gaps[i].area;
            last->door |= gaps[i].door;
        } else {
            gaps[job->gaps.count++] = gaps[i];
        }
    }
}

static void renumber_line(oriel_line *line, const uint32_t *numbers) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < line->count; i++) {
        oriel_step step = line->steps[i];
        step.group = numbers[step.group];
        if (count == 0 || line->steps[count - 1].group != step.group) {
            line->steps[count++] = step;
        } else {
            line->steps[count - 1].meets += (uint8_t)(step.blocked + step.meets);
        }
    }
    line->count = count;
}

void oriel_regroup(oriel_job *job) {
    oriel_arena scratch = {};
    oriel_group *groups = job->groups.items;
    uint32_t *numbers = ORIEL_NEW(&scratch, uint32_t, job->groups.count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < job->groups.count; i++) {
        const oriel_group group = groups[i];
        if (group.leader == i) {
            groups[count] = group;
            groups[count].leader = count;
            numbers[i] = count++;
            continue;
        }
        numbers[i] = numbers[group.leader];
        oriel_group *sum = &groups[numbers[i]];
        sum->eyes += group.eyes;
        sum->triangles += group.triangles;
        sum->surface += group.surface;
        sum->volume += group.volume;
        sum->walled += group.walled;
        sum->solid &= group.solid;
    }
    job->groups.count = count;
    for (uint32_t node = 0; node < job->nodes.count; node++) {
        uint32_t *group = &job->node_groups[node];
        *group = *group == ORIEL_NONE ? ORIEL_NONE : numbers[*group];
    }
    for (uint32_t i = 0; i < job->gaps.count; i++) {
        uint32_t *pair = job->gaps.items[i].groups;
        pair[0] = numbers[pair[0]];
        pair[1] = numbers[pair[1]];
    }
    for (uint32_t i = 0; i < job->lines.count; i++) {
        renumber_line(&job->lines.items[i], numbers);
    }
    tidy_gaps(job);
    oriel_arena_clear(&scratch);
}

static void add_contact(oriel_job *job, const oriel_contact *contact) {
    const double height =
        oriel_side(job->planes.items[contact->plane], oriel_bounds_center(job->bounds));
    oriel_gap gap = {
        .plane = contact->plane, .area = contact->open_area, .door = contact->door != ORIEL_NONE};
    for (int side = 0; side < 2; side++) {
        gap.groups[side] = oriel_contact_group(job, contact, side);
        oriel_group *group = &job->groups.items[gap.groups[side]];
        group->surface += contact->area;
        group->walled += contact->area - contact->open_area;
        group->volume += contact->area * (side == ORIEL_BACK ? -height : height) / 3;
    }
    if (contact->opening_count > 0 || gap.door) {
        *ORIEL_PUSH(job->arena, job->gaps) = gap;
    }
}

static uint32_t group_at(const oriel_job *job, oriel_point point) {
    const uint32_t group = job->node_groups[oriel_leaf_at(job, point)];
    return group == ORIEL_NONE ? ORIEL_EXTERIOR_GROUP : group;
}

static void count_triangles(const oriel_job *job) {
    const double lift = ORIEL_RAY_LIFT * job->tolerance;
    for (uint32_t i = 0; i < job->blockers.count; i++) {
        const oriel_mesh_blocker *blocker = &job->blockers.items[i];
        const oriel_point middle = oriel_polygon_centroid(blocker->polygon);
        const uint32_t front = group_at(job, oriel_along(middle, blocker->normal, lift));
        const uint32_t back = group_at(job, oriel_along(middle, blocker->normal, -lift));
        job->groups.items[front].triangles++;
        job->groups.items[back].triangles += back != front;
    }
}

void oriel_survey_groups(oriel_job *job) {
    for (uint32_t i = 0; i < job->groups.count; i++) {
        job->groups.items[i] = (oriel_group){.leader = i, .solid = job->groups.items[i].solid};
    }
    job->groups.items[ORIEL_EXTERIOR_GROUP].surface = HUGE_VAL;
    job->gaps.count = 0;
    for (uint32_t i = 0; i < job->contacts.count; i++) {
        add_contact(job, &job->contacts.items[i]);
    }
    for (uint32_t i = 0; i < job->eyes.count; i++) {
        job->groups.items[group_at(job, job->eyes.items[i])].eyes++;
    }
    tidy_gaps(job);
}

void oriel_group_leaves(oriel_job *job) {
    job->node_groups = ORIEL_NEW(job->arena, uint32_t, job->nodes.count);
    *ORIEL_PUSH(job->arena, job->groups) = (oriel_group){};
    for (uint32_t node = 0; !oriel_is_outside(job, node); node++) {
        job->node_groups[node] = ORIEL_NONE;
        if (job->first_neighbours[node] < job->first_neighbours[node + 1]) {
            job->node_groups[node] = job->groups.count;
            *ORIEL_PUSH(job->arena, job->groups) = (oriel_group){};
        }
    }
    oriel_survey_groups(job);
    count_triangles(job);
}

oriel_borders oriel_find_borders(oriel_arena *arena, const oriel_job *job) {
    oriel_borders borders = {};
    ORIEL_LIST_RESERVE(arena, borders, job->gaps.count);
    for (uint32_t i = 0; i < job->gaps.count; i++) {
        const oriel_gap gap = job->gaps.items[i];
        if (i == 0 || !same_groups(job->gaps.items[i - 1].groups, gap.groups)) {
            borders.items[borders.count++] =
                (oriel_border){.groups = {gap.groups[0], gap.groups[1]}};
        }
        oriel_border *border = &borders.items[borders.count - 1];
        border->portals++;
        border->door |= gap.door;
        border->area += gap.area;
    }
    return borders;
}
