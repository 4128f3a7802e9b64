/* With no "wall", whatever stands on a floor touches the cell around the room too. */
#include "compiler/convex.h"
#include "compiler/stages.h"
#include "compiler/tolerance.h"

/* Whether the box is in one convex part of a cell directly within `outer`. */
static bool is_indoors(const oriel_draft *draft, oriel_bounds box, uint32_t outer,
                       oriel_indices *near) {
    const oriel_point center = oriel_bounds_center(box);
    oriel_parts_near(draft, (oriel_bounds){center, center}, near);
    for (uint32_t i = 0; i < near->count; i++) {
        const oriel_part *part = &draft->parts.items[near->items[i]];
        bool inside = draft->cells[part->cell].parent == outer;
        for (int corner = 0; corner < 8 && inside; corner++) {
            inside = oriel_solid_side(part->solid, oriel_bounds_corner(box, corner)) <=
                     draft->frame.flat;
        }
        if (inside) {
            return true;
        }
    }
    return false;
}

static oriel_indices find_strays(const oriel_draft *draft) {
    oriel_indices strays = {};
    oriel_indices near = {};
    for (uint32_t cell = 0; cell < draft->model->cells.count; cell++) {
        const oriel_span filed = oriel_group_span(draft->cell_objects, cell);
        for (uint32_t i = 0; draft->cells[cell].encloses && i < filed.count; i++) {
            const uint32_t index = draft->cell_objects.items[filed.first + i];
            const oriel_model_object *object = &draft->model->objects.items[index];
            if (object->cells.count == 0 &&
                is_indoors(draft, oriel_shape_bounds(draft->arena, &object->element.shape), cell,
                           &near)) {
                *ORIEL_PUSH(draft->arena, strays) = index;
            }
        }
    }
    return strays;
}

/* No doorway is thicker than its wall. Failing an outer one, the inner ones give a hint. */
static double guess_wall(const oriel_draft *draft) {
    double thinnest[2] = {HUGE_VAL, ORIEL_USUAL_WALL_METRES / draft->model->unit};
    for (uint32_t i = 0; i < draft->doorways.count; i++) {
        const oriel_doorway *doorway = &draft->doorways.items[i];
        const double thickness = oriel_solid_thickness(doorway->solid);
        const bool inner = !oriel_cell_encloses(draft, doorway->cells[0], doorway->cells[1]) &&
                           !oriel_cell_encloses(draft, doorway->cells[1], doorway->cells[0]);
        if (thickness > draft->frame.flat) {
            thinnest[inner] = fmin(thinnest[inner], thickness);
        }
    }
    return thinnest[!isfinite(thinnest[0])];
}

void oriel_suggest_wall(oriel_draft *draft) {
    const oriel_indices strays = draft->model->wall > 0 ? (oriel_indices){} : find_strays(draft);
    if (strays.count == 0) {
        return;
    }
    const oriel_diagnostic problem = {
        ORIEL_NOTE, "wall-unset",
        oriel_label(draft->arena, draft->model->objects.items[strays.items[0]].element.name,
                    ORIEL_OBJECT, strays.items[0]),
        .place = draft->model->place,
        .fix = oriel_arena_format(draft->arena, "add \"wall\": %.3g, if no outer wall is thinner",
                                  guess_wall(draft))};
    oriel_report(draft->diagnostics, problem,
                 "what only touches a room's floor or wall counts as outside the room too, such as "
                 "%s (%u in all)",
                 oriel_draft_label(draft, ORIEL_OBJECT, strays.items[0]), strays.count);
}
