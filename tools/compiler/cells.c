/* Cells: their convex parts, and which lie within which. */
#include "compiler/convex.h"
#include "compiler/stages.h"
#include "compiler/tolerance.h"
#include "model/limits.h"

static void take_exterior(oriel_draft *draft, uint32_t index) {
    if (draft->model->cells.items[index].element.shape.kind != ORIEL_SHAPE_NONE) {
        oriel_draft_report(draft, ORIEL_CELL, index,
                           (oriel_fault){ORIEL_ERROR, "exterior-shape",
                                         "is the exterior, but has a shape",
                                         "remove either the shape or \"exterior\""});
    }
    if (draft->exterior != ORIEL_NONE) {
        const char *text =
            oriel_arena_format(draft->arena, "is a second exterior, after %s",
                               oriel_draft_label(draft, ORIEL_CELL, draft->exterior));
        oriel_draft_report(draft, ORIEL_CELL, index,
                           (oriel_fault){ORIEL_ERROR, "second-exterior", text,
                                         "keep one, and give the other a shape"});
        draft->cells[index].faulty = true;
        return;
    }
    draft->exterior = index;
    draft->cells[index].encloses = true;
}

static void cut_into_parts(oriel_draft *draft, uint32_t index, oriel_solids *solids) {
    oriel_draft_cell *cell = &draft->cells[index];
    solids->count = 0;
    cell->faulty = !oriel_draft_solids(draft, ORIEL_CELL, index,
                                       draft->model->cells.items[index].element.shape, solids);
    draft->cells_faulty |= cell->faulty;
    cell->parts.count = solids->count;
    for (uint32_t i = 0; i < solids->count; i++) {
        const oriel_solid solid = solids->items[i];
        *ORIEL_PUSH(draft->arena, draft->parts) = (oriel_part){solid, index, true};
        cell->bounds = oriel_bounds_join(cell->bounds, solid.bounds);
        cell->volume += oriel_solid_volume(solid);
    }
}

static void index_parts(oriel_draft *draft) {
    oriel_box *boxes = ORIEL_NEW(draft->arena, oriel_box, draft->parts.count);
    for (uint32_t i = 0; i < draft->parts.count; i++) {
        boxes[i] = oriel_stored_box(&draft->frame, draft->parts.items[i].solid.bounds);
    }
    draft->part_index = oriel_index_boxes(draft->arena, boxes, draft->parts.count);
}

/* Appends what `cutter` leaves of `solid`. */
static void subtract_solid(const oriel_draft *draft, oriel_solid solid, oriel_solid cutter,
                           oriel_solids *rest) {
    const double tolerance = draft->frame.tolerance;
    if (oriel_solids_apart(solid, cutter, tolerance)) {
        *ORIEL_PUSH(draft->arena, *rest) = solid;
        return;
    }
    for (uint32_t i = 0; i < cutter.face_count && solid.face_count > 0; i++) {
        const oriel_halfspace plane = cutter.faces[i].plane;
        if (oriel_solid_range(solid, plane).high <= tolerance) {
            continue;
        }
        const oriel_solid outside =
            oriel_solid_clip(draft->arena, solid, oriel_halfspace_flip(plane), tolerance);
        if (outside.face_count > 0) {
            *ORIEL_PUSH(draft->arena, *rest) = outside;
        }
        solid = oriel_solid_clip(draft->arena, solid, plane, tolerance);
    }
}

static bool cell_covers(const oriel_draft *draft, uint32_t cell, oriel_solid solid) {
    oriel_indices near = {};
    oriel_solids rest = {};
    oriel_solids next = {};
    if (draft->cells[cell].parts.count == 1) {
        *ORIEL_PUSH(draft->arena, near) = draft->cells[cell].parts.first;
    } else {
        oriel_parts_near(draft, solid.bounds, &near);
    }
    *ORIEL_PUSH(draft->arena, rest) = solid;
    for (uint32_t i = 0; i < near.count && rest.count > 0; i++) {
        const oriel_part *part = &draft->parts.items[near.items[i]];
        if (part->cell != cell) {
            continue;
        }
        next.count = 0;
        for (uint32_t j = 0; j < rest.count; j++) {
            subtract_solid(draft, rest.items[j], part->solid, &next);
        }
        const oriel_solids spent = rest;
        rest = next;
        next = spent;
    }
    return rest.count == 0;
}

static bool bounds_hold(oriel_bounds outer, oriel_bounds inner) {
    return oriel_bounds_touch(outer, (oriel_bounds){inner.min, inner.min}) &&
           oriel_bounds_touch(outer, (oriel_bounds){inner.max, inner.max});
}

static bool lies_within(const oriel_draft *draft, const oriel_draft_cell *inner, uint32_t outer) {
    const oriel_draft_cell *cell = &draft->cells[outer];
    if (cell->volume <= inner->volume * (1 + ORIEL_SAME_VOLUME_SHARE) ||
        !bounds_hold(oriel_bounds_grow(cell->bounds, draft->frame.tolerance), inner->bounds)) {
        return false;
    }
    for (uint32_t i = 0; i < inner->parts.count; i++) {
        if (!cell_covers(draft, outer, draft->parts.items[inner->parts.first + i].solid)) {
            return false;
        }
    }
    return true;
}

/* Replaces `found` with the cells that hold the middle of the first part of `cell`. */
static void find_holders(const oriel_draft *draft, const oriel_draft_cell *cell,
                         oriel_indices *found) {
    const oriel_point inside = oriel_solid_centroid(draft->parts.items[cell->parts.first].solid);
    const double tolerance = draft->frame.tolerance;
    oriel_parts_near(draft, oriel_bounds_grow((oriel_bounds){inside, inside}, tolerance), found);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < found->count; i++) {
        const oriel_part *part = &draft->parts.items[found->items[i]];
        if ((kept == 0 || found->items[kept - 1] != part->cell) &&
            oriel_solid_side(part->solid, inside) <= tolerance) {
            found->items[kept++] = part->cell;
        }
    }
    found->count = kept;
}

/* The smallest cell that holds all of `cell`. It must hold any one point of it. */
static uint32_t find_parent(const oriel_draft *draft, const oriel_draft_cell *cell,
                            oriel_indices holders) {
    uint32_t parent = draft->exterior;
    double least = HUGE_VAL;
    for (uint32_t i = 0; i < holders.count; i++) {
        const double volume = draft->cells[holders.items[i]].volume;
        if (volume < least && lies_within(draft, cell, holders.items[i])) {
            parent = holders.items[i];
            least = volume;
        }
    }
    return parent;
}

static void report_depth(oriel_draft *draft, uint32_t index, uint32_t depth) {
    const char *text = oriel_arena_format(
        draft->arena, "is one of %u cells that hold one point, and the limit is %d", depth,
        ORIEL_LIMIT_CELL_DEPTH);
    oriel_draft_report(draft, ORIEL_CELL, index,
                       (oriel_fault){ORIEL_ERROR, "limit", text,
                                     "move them apart: an instance may lack its \"position\""});
}

static bool nest_cells(oriel_draft *draft) {
    oriel_indices holders = {};
    for (uint32_t i = 0; i < draft->model->cells.count; i++) {
        oriel_draft_cell *cell = &draft->cells[i];
        if (i == draft->exterior) {
            continue;
        }
        holders.count = 0;
        if (cell->parts.count > 0) {
            find_holders(draft, cell, &holders);
        }
        if (holders.count > ORIEL_LIMIT_CELL_DEPTH) {
            report_depth(draft, i, holders.count);
            return false;
        }
        cell->parent = find_parent(draft, cell, holders);
        if (cell->parent != ORIEL_NONE) {
            draft->cells[cell->parent].encloses = true;
        }
    }
    return true;
}

bool oriel_build_cells(oriel_draft *draft) {
    const uint32_t count = draft->model->cells.count;
    oriel_solids solids = {};
    draft->cells = ORIEL_NEW(draft->arena, oriel_draft_cell, (size_t)count + 1);
    draft->exterior = ORIEL_NONE;
    draft->cells_faulty = draft->model->incomplete;
    for (uint32_t i = 0; i < count; i++) {
        const oriel_model_cell *source = &draft->model->cells.items[i];
        draft->cells[i] = (oriel_draft_cell){
            .parts = {draft->parts.count, 0}, .bounds = oriel_bounds_empty(), .parent = ORIEL_NONE};
        if (source->exterior) {
            take_exterior(draft, i);
        } else if (source->element.faulty || source->element.shape.kind != ORIEL_SHAPE_NONE) {
            cut_into_parts(draft, i, &solids);
        }
    }
    index_parts(draft);
    return nest_cells(draft);
}
