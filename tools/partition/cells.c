/* The model's cells: one for each group, with a part for each largest subtree that it fills. */
#include "partition/cut.h"
#include "partition/parts.h"
#include "partition/tolerance.h"

typedef struct cell_making {
    const oriel_job *job;
    oriel_indices *nodes; /* of each group */
    oriel_shape *shapes;
} cell_making;

/* Gives a node the group that all its leaves have. Leaves of no size agree with any. */
static void label_nodes(const oriel_job *job) {
    uint32_t *groups = job->node_groups;
    bool *mixed = ORIEL_NEW(job->arena, bool, job->nodes.count);
    for (uint32_t node = job->nodes.count; node-- > 0;) {
        if (oriel_is_leaf(job, node)) {
            continue;
        }
        const uint32_t *children = job->nodes.items[node].children;
        const uint32_t back = groups[children[ORIEL_BACK]];
        const uint32_t front = groups[children[ORIEL_FRONT]];
        mixed[node] = mixed[children[0]] || mixed[children[1]] ||
                      (back != front && back != ORIEL_NONE && front != ORIEL_NONE);
        const uint32_t only = back == ORIEL_NONE ? front : back;
        groups[node] = mixed[node] ? ORIEL_NONE : only;
    }
}

static oriel_solid node_solid(oriel_arena *arena, const oriel_job *job, uint32_t node) {
    oriel_arena scratch = {};
    oriel_halfspace walls[ORIEL_DEEPEST_NODE];
    const oriel_solid solid = oriel_solid_copy(
        arena, oriel_solid_carve(&scratch, oriel_solid_box(&scratch, job->bounds), walls,
                                 oriel_node_walls(job, node, walls), ORIEL_GRAIN * job->tolerance));
    oriel_arena_clear(&scratch);
    return solid;
}

static void shape_cell(void *context, uint32_t group, uint32_t worker) {
    const cell_making *state = context;
    const oriel_job *job = state->job;
    oriel_arena *results = &job->workers.arenas[worker];
    oriel_arena scratch = {};
    oriel_solids parts = {};
    for (uint32_t i = 0; i < state->nodes[group].count; i++) {
        const oriel_solid part = node_solid(&scratch, job, state->nodes[group].items[i]);
        if (part.face_count) {
            *ORIEL_PUSH(&scratch, parts) = part;
        }
    }
    oriel_join_parts(&scratch, &parts, ORIEL_GRAIN * job->tolerance);
    oriel_shape *shapes = ORIEL_NEW(results, oriel_shape, parts.count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < parts.count; i++) {
        shapes[count] = oriel_part_shape(results, job, parts.items[i]);
        count += shapes[count].kind != ORIEL_SHAPE_NONE;
    }
    if (count > 0) {
        const oriel_shape whole = {.kind = ORIEL_SHAPE_PARTS, .count = count, .parts = shapes};
        state->shapes[group] = count == 1 ? shapes[0] : whole;
    }
    oriel_arena_clear(&scratch);
}

static oriel_shape copy_shape(oriel_arena *arena, oriel_shape shape) {
    if (shape.kind == ORIEL_SHAPE_PRISM) {
        shape.prism.outline =
            oriel_arena_copy(arena, shape.prism.outline, shape.count, sizeof(oriel_point));
    } else if (shape.kind == ORIEL_SHAPE_PLANES) {
        shape.planes = oriel_arena_copy(arena, shape.planes, shape.count, sizeof *shape.planes);
    } else if (shape.kind == ORIEL_SHAPE_PARTS) {
        oriel_shape *parts = ORIEL_NEW(arena, oriel_shape, shape.count);
        for (uint32_t i = 0; i < shape.count; i++) {
            parts[i] = copy_shape(arena, shape.parts[i]);
        }
        shape.parts = parts;
    }
    return shape;
}

static void forget_cells(oriel_model *model) {
    model->cells.count = 0;
    model->wall = 0;
    for (uint32_t i = 0; i < model->objects.count; i++) {
        model->objects.items[i].cells = (oriel_indices){};
    }
    for (uint32_t i = 0; i < model->mirrors.count; i++) {
        model->mirrors.items[i].cell = ORIEL_NONE;
    }
    for (uint32_t i = 0; i < model->cameras.count; i++) {
        model->cameras.items[i].cell = ORIEL_NONE;
    }
}

void oriel_make_cells(oriel_job *job) {
    oriel_model *model = job->model;
    cell_making state = {job, ORIEL_NEW(job->arena, oriel_indices, job->groups.count),
                         ORIEL_NEW(job->arena, oriel_shape, job->groups.count)};
    label_nodes(job);
    for (uint32_t node = 1; node < job->nodes.count; node++) {
        const uint32_t group = job->node_groups[node];
        if (group != ORIEL_NONE && group != ORIEL_EXTERIOR_GROUP &&
            job->node_groups[job->nodes.items[node].parent] == ORIEL_NONE) {
            *ORIEL_PUSH(job->arena, state.nodes[group]) = node;
        }
    }
    oriel_workers_run(job->workers, "Shaping cells", job->groups.count, shape_cell, &state);
    forget_cells(model);
    for (uint32_t group = 0, rooms = 0; group < job->groups.count; group++) {
        oriel_model_cell *cell = oriel_model_add_cell(model);
        cell->exterior = group == ORIEL_EXTERIOR_GROUP;
        cell->element.place = model->place;
        cell->element.shape = copy_shape(model->arena, state.shapes[group]);
        if (cell->exterior || job->groups.items[group].solid) {
            cell->element.name = cell->exterior ? "exterior" : "solid";
        } else {
            cell->element.name = oriel_arena_format(model->arena, "room%u", ++rooms);
        }
    }
}
