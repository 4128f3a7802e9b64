#include "compiler/draft.h"

const char *oriel_draft_label(const oriel_draft *draft, oriel_kind kind, uint32_t index) {
    const oriel_element *element = oriel_model_element(draft->model, kind, index);
    if (element->name) {
        return oriel_arena_format(draft->arena, "%s \"%s\"", oriel_kind_name(kind), element->name);
    }
    const char *label = oriel_label(draft->arena, nullptr, kind, index);
    return element->instance ? oriel_arena_format(draft->arena, "%s (from instance \"%s\")", label,
                                                  element->instance)
                             : label;
}

void oriel_draft_report(oriel_draft *draft, oriel_kind kind, uint32_t index, oriel_fault fault) {
    const oriel_element *element = oriel_model_element(draft->model, kind, index);
    const oriel_diagnostic problem = {
        .severity = fault.severity,
        .id = fault.id,
        .element = oriel_label(draft->arena, element->name, kind, index),
        .fix = fault.fix,
        .place = element->place,
        .instance = element->instance,
    };
    oriel_report(draft->diagnostics, problem, "%s %s", oriel_draft_label(draft, kind, index),
                 fault.text);
    draft->failed |= fault.severity == ORIEL_ERROR;
    draft->portals_faulty |= fault.severity == ORIEL_ERROR && kind == ORIEL_PORTAL;
}

bool oriel_draft_solids(oriel_draft *draft, oriel_kind kind, uint32_t index, oriel_shape shape,
                        oriel_solids *solids) {
    static const oriel_fault faults[] = {
        [ORIEL_SOLID_NOT_SOLID] = {ORIEL_ERROR, "wrong-shape", "has a shape that it cannot use",
                                   "give it a box, prism, hull, planes, or parts made of these"},
        [ORIEL_SOLID_EMPTY] = {ORIEL_ERROR, "empty-solid", "has no volume",
                               "give it some size along every axis"},
        [ORIEL_SOLID_UNBOUNDED] = {ORIEL_ERROR, "unbounded-solid", "is open on some side",
                                   "add planes to close it; inside is where ax + by + cz + d <= 0"},
        [ORIEL_SOLID_CROSSED] = {ORIEL_ERROR, "crossed-outline",
                                 "has an outline that crosses itself",
                                 "list the points in order around the edge"},
    };
    if (oriel_model_element(draft->model, kind, index)->faulty) {
        return false;
    }
    const oriel_solid_fault fault = oriel_shape_solids(draft->arena, &shape, solids);
    if (fault != ORIEL_SOLID_OK) {
        oriel_draft_report(draft, kind, index, faults[fault]);
    }
    return fault == ORIEL_SOLID_OK;
}

oriel_box_index oriel_index_boxes(oriel_arena *arena, const oriel_box *boxes, uint32_t count) {
    uint32_t *order = ORIEL_NEW(arena, uint32_t, count);
    for (uint32_t i = 0; i < count; i++) {
        order[i] = i;
    }
    float *tree = ORIEL_NEW(arena, float, (size_t)oriel_tree_size(count));
    oriel_tree_sort(boxes, order, count);
    oriel_tree_write(tree, boxes, order, count);
    return (oriel_box_index){{tree, count}, order};
}

typedef struct part_search {
    const oriel_draft *draft;
    oriel_indices *found;
} part_search;

static void collect_part(void *context, uint32_t place) {
    const part_search *search = context;
    *ORIEL_PUSH(search->draft->arena, *search->found) = search->draft->part_index.order[place];
}

void oriel_parts_near(const oriel_draft *draft, oriel_bounds bounds, oriel_indices *found) {
    const oriel_box box = oriel_stored_box(&draft->frame, bounds);
    part_search search = {draft, found};
    found->count = 0;
    oriel_tree_search(draft->part_index.tree, &box, collect_part, &search);
    oriel_indices_sort(*found);
}

bool oriel_cell_encloses(const oriel_draft *draft, uint32_t outer, uint32_t inner) {
    if (!draft->cells[outer].encloses) {
        return false;
    }
    uint32_t cell = draft->cells[inner].parent;
    while (cell != ORIEL_NONE && cell != outer) {
        cell = draft->cells[cell].parent;
    }
    return cell == outer;
}
