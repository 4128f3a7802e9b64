/* Which cells and parts may take the runtime's fast paths. Any doubt takes the slow one. */
#include "compiler/convex.h"
#include "compiler/stages.h"
#include "compiler/tolerance.h"

/* A cell with more ways out than this has each compared with their bounds, not with each other. */
constexpr int MOST_COMPARED_LINKS = 64;

/* A cell with more parts than this is taken to be concave. */
constexpr int MOST_COMPARED_PARTS = 64;

static oriel_polygon link_polygon(const oriel_draft *draft, const oriel_link *link) {
    return draft->pieces.items[link->piece].polygon;
}

/* Whether a line could leave a cell by `out` before, or just as, it comes in by `in`. */
static bool could_cross_backward(const oriel_draft *draft, const oriel_link *in,
                                 const oriel_link *out) {
    const double slack = draft->frame.tolerance;
    const oriel_halfspace in_plane = oriel_link_plane(draft, in);
    const oriel_halfspace out_plane = oriel_link_plane(draft, out);
    const double cosine = oriel_dot(in_plane.normal, out_plane.normal);
    if (cosine < -ORIEL_SAME_COSINE) {
        return false;
    }
    const oriel_range range = oriel_polygon_range(link_polygon(draft, out), in_plane);
    if (cosine > ORIEL_PARALLEL_COSINE && range.high <= slack) {
        return true;
    }
    return range.low < -slack &&
           oriel_polygon_range(link_polygon(draft, in), out_plane).high > slack;
}

/* Whether anything of a cell lies behind a way in. What lies within a wall's thickness of it
 * is in the doorway, or in both cells, and may as well be shown. */
static bool lies_behind(const oriel_draft *draft, const oriel_link *in, oriel_bounds link_bounds) {
    const oriel_draft_cell *cell = &draft->cells[in->to];
    const oriel_halfspace plane = oriel_link_plane(draft, in);
    const oriel_span outs = oriel_group_span(draft->cell_links, in->to);
    for (uint32_t i = 0;
         i < cell->parts.count && oriel_bounds_outside(cell->bounds, plane) < -draft->frame.gap;
         i++) {
        if (oriel_solid_range(draft->parts.items[cell->parts.first + i].solid, plane).low <
            -draft->frame.gap) {
            return true;
        }
    }
    if (outs.count > MOST_COMPARED_LINKS) {
        return oriel_bounds_outside(link_bounds, plane) < -draft->frame.tolerance;
    }
    for (uint32_t i = outs.first; i < outs.first + outs.count; i++) {
        if (could_cross_backward(draft, in, &draft->links.items[draft->cell_links.items[i]])) {
            return true;
        }
    }
    return false;
}

void oriel_mark_concave_cells(oriel_draft *draft) {
    const uint32_t count = draft->model->cells.count;
    uint32_t *keys = ORIEL_NEW(draft->arena, uint32_t, draft->links.count);
    oriel_bounds *link_bounds = ORIEL_NEW(draft->arena, oriel_bounds, count);
    for (uint32_t i = 0; i < count; i++) {
        oriel_draft_cell *cell = &draft->cells[i];
        cell->flags |=
            !cell->parts.count || cell->parts.count > MOST_COMPARED_PARTS || cell->encloses
                ? ORIEL_CELL_CONCAVE
                : 0;
        link_bounds[i] = oriel_bounds_empty();
    }
    for (uint32_t i = 0; i < draft->links.count; i++) {
        const oriel_link *link = &draft->links.items[i];
        keys[i] = link->from;
        link_bounds[link->from] = oriel_bounds_join(
            link_bounds[link->from], oriel_polygon_bounds(link_polygon(draft, link)));
    }
    draft->cell_links = oriel_group_by_key(draft->arena, keys, draft->links.count, count + 1);
    for (uint32_t i = 0; i < draft->links.count; i++) {
        const oriel_link *link = &draft->links.items[i];
        oriel_draft_cell *cell = &draft->cells[link->to];
        if (!(cell->flags & ORIEL_CELL_CONCAVE) &&
            lies_behind(draft, link, link_bounds[link->to])) {
            cell->flags |= ORIEL_CELL_CONCAVE;
        }
    }
}

/* Marks the parts that `solid` reaches into. It is a part of `cell`, or else a doorway. */
static void intrude(oriel_draft *draft, oriel_solid solid, uint32_t cell, oriel_indices *near) {
    oriel_parts_near(draft, solid.bounds, near);
    for (uint32_t i = 0; i < near->count; i++) {
        oriel_part *part = &draft->parts.items[near->items[i]];
        if (part->alone && part->cell != cell &&
            (cell == ORIEL_NONE || !oriel_cell_encloses(draft, cell, part->cell))) {
            part->alone = oriel_solids_apart(part->solid, solid, draft->frame.tolerance);
        }
    }
}

static void pierce(oriel_draft *draft, oriel_polygon polygon, oriel_indices *near) {
    oriel_parts_near(draft, oriel_polygon_bounds(polygon), near);
    for (uint32_t i = 0; i < near->count; i++) {
        oriel_part *part = &draft->parts.items[near->items[i]];
        part->alone = part->alone && !oriel_polygon_within(draft->arena, polygon, part->solid,
                                                           -draft->frame.tolerance)
                                          .count;
    }
}

void oriel_mark_lone_parts(oriel_draft *draft) {
    oriel_indices near = {};
    for (uint32_t i = 0; i < draft->parts.count; i++) {
        intrude(draft, draft->parts.items[i].solid, draft->parts.items[i].cell, &near);
    }
    for (uint32_t i = 0; i < draft->doorways.count; i++) {
        intrude(draft, draft->doorways.items[i].solid, ORIEL_NONE, &near);
    }
    for (uint32_t i = 0; i < draft->model->portals.count; i++) {
        const oriel_span pieces = draft->portals[i].pieces;
        for (uint32_t j = 0; j < pieces.count; j++) {
            pierce(draft, draft->pieces.items[pieces.first + j].polygon, &near);
        }
    }
}
