/* Warnings about cells: what compiles, but is seldom meant. */
#include "compiler/convex.h"
#include "compiler/stages.h"
#include "compiler/tolerance.h"
#include "model/islands.h"

/* What one cell shares with those before it in the list. */
typedef struct overlap_search {
    const oriel_draft *draft;
    uint32_t cell;
    oriel_indices near;
    uint32_t *counted_for; /* for each cell, one more than the cell that `shared` is about */
    double *shared;        /* volumes */
} overlap_search;

/* Adds what two parts share to the count, and returns whether that is now more than a little. */
static bool add_overlap(overlap_search *search, oriel_solid solid, const oriel_part *other) {
    const oriel_draft *draft = search->draft;
    if (oriel_solids_apart(solid, other->solid, draft->frame.tolerance)) {
        return false;
    }
    if (search->counted_for[other->cell] != search->cell + 1) {
        search->counted_for[other->cell] = search->cell + 1;
        search->shared[other->cell] = 0;
    }
    oriel_arena scratch = {.on_failure = draft->arena->on_failure};
    for (uint32_t i = 0; i < other->solid.face_count && solid.face_count > 0; i++) {
        solid =
            oriel_solid_clip(&scratch, solid, other->solid.faces[i].plane, draft->frame.tolerance);
    }
    bool deep = false;
    if (solid.face_count > 0) {
        deep = oriel_solid_thickness(solid) > draft->frame.gap + draft->frame.flat;
        search->shared[other->cell] += oriel_solid_volume(solid);
    }
    oriel_arena_clear(&scratch);
    const double smaller =
        fmin(draft->cells[search->cell].volume, draft->cells[other->cell].volume);
    return deep || search->shared[other->cell] > ORIEL_MOSTLY_SHARE * smaller;
}

static uint32_t find_overlap(overlap_search *search) {
    const oriel_draft *draft = search->draft;
    const uint32_t cell = search->cell;
    const oriel_span parts = draft->cells[cell].parts;
    for (uint32_t i = parts.first; i < parts.first + parts.count; i++) {
        const oriel_solid solid = draft->parts.items[i].solid;
        oriel_parts_near(draft, solid.bounds, &search->near);
        for (uint32_t j = 0; j < search->near.count && search->near.items[j] < parts.first; j++) {
            const oriel_part *other = &draft->parts.items[search->near.items[j]];
            if (!draft->cells[other->cell].faulty &&
                !oriel_cell_encloses(draft, other->cell, cell) &&
                !oriel_cell_encloses(draft, cell, other->cell) &&
                add_overlap(search, solid, other)) {
                return other->cell;
            }
        }
    }
    return ORIEL_NONE;
}

void oriel_warn_of_overlaps(oriel_draft *draft) {
    const uint32_t count = draft->model->cells.count;
    overlap_search search = {draft, .counted_for = ORIEL_NEW(draft->arena, uint32_t, count),
                             .shared = ORIEL_NEW(draft->arena, double, count)};
    for (; search.cell < count; search.cell++) {
        const uint32_t other =
            draft->cells[search.cell].faulty ? ORIEL_NONE : find_overlap(&search);
        if (other != ORIEL_NONE) {
            const char *text = oriel_arena_format(
                draft->arena, "overlaps %s by more than a little, and an eye there is in both",
                oriel_draft_label(draft, ORIEL_CELL, other));
            oriel_draft_report(draft, ORIEL_CELL, search.cell,
                               (oriel_fault){ORIEL_WARNING, "cells-overlap", text,
                                             "end each at its wall, make them \"parts\" of one "
                                             "cell, or put one wholly within the other"});
        }
    }
}

static void report_island(oriel_draft *draft, uint32_t first, uint32_t size, uint32_t mainland) {
    const char *text =
        size == 1 ? "is unreachable: no portal joins it to another cell"
                  : oriel_arena_format(draft->arena,
                                       "is unreachable: it is one of %u that no portal joins to %s",
                                       size, oriel_draft_label(draft, ORIEL_CELL, mainland));
    oriel_draft_report(draft, ORIEL_CELL, first,
                       (oriel_fault){ORIEL_WARNING, "unreachable-cell", text,
                                     "add a portal in each door and window that leads to it"});
}

void oriel_warn_of_islands(oriel_draft *draft) {
    const uint32_t count = draft->model->cells.count;
    if (draft->cells_faulty || draft->portals_faulty) {
        return;
    }
    const oriel_islands islands = oriel_islands_create(draft->arena, count);
    for (uint32_t i = 0; i < draft->links.count; i++) {
        oriel_islands_join(islands, draft->links.items[i].from, draft->links.items[i].to);
    }
    for (uint32_t i = 0; i < draft->model->portals.count; i++) {
        oriel_islands_join(islands, draft->portals[i].cells[0], draft->portals[i].cells[1]);
    }
    /* The exterior of a building with no windows is no mistake, nor is a cell that has no space. */
    uint32_t mainland = ORIEL_NONE;
    for (uint32_t i = 0; i < count; i++) {
        const bool lone_and_shapeless = islands.sizes[i] == 1 && draft->cells[i].parts.count == 0;
        if (lone_and_shapeless || draft->cells[i].faulty) {
            islands.sizes[i] = 0;
        }
        if (mainland == ORIEL_NONE || islands.sizes[i] > islands.sizes[mainland]) {
            mainland = i;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        if (i != mainland && islands.sizes[i] > 0) {
            report_island(draft, i, islands.sizes[i], mainland);
        }
    }
}
