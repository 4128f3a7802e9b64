/* Portals that transform. Each has a face where sight goes in and one where it comes out. A gate on
 * the first leads to the cells before the second, and unless it is one-way, a gate leads back. */
#include "compiler/gates.h"
#include "compiler/passage.h"
#include "compiler/stages.h"
#include "compiler/tolerance.h"

typedef struct bend_end {
    oriel_draft_gate gate;
    oriel_polygons polygons;
    double sunk;
} bend_end;

/* Right, up and forward, at `origin`. */
static oriel_transform stance(oriel_point origin, oriel_point forward, oriel_point up,
                              uint32_t up_axis) {
    up = oriel_upright(forward, up, up_axis);
    return (oriel_transform){{oriel_cross(forward, up), up, forward}, origin};
}

static oriel_transform exit_map(const oriel_bend *bend, oriel_face face, uint32_t up_axis) {
    oriel_transform entry =
        stance(face.polygon.points[0], oriel_scale(face.plane.normal, -1), bend->ups[0], up_axis);
    for (int axis = 0; axis < 2; axis++) {
        const oriel_range range = oriel_polygon_range(
            face.polygon, oriel_halfspace_through(entry.axes[axis], entry.origin));
        entry.origin = oriel_along(entry.origin, entry.axes[axis], (range.low + range.high) / 2);
    }
    const oriel_transform exit =
        stance(bend->position, oriel_normalize(bend->facing), bend->ups[1], up_axis);
    const oriel_transform undo = oriel_transform_invert(&entry);
    return oriel_transform_compose(&exit, &undo);
}

/* In refraction, what lies at a depth beyond the surface appears at that depth over the index. */
static oriel_transform map_of(const oriel_draft *draft, const oriel_bend *bend, oriel_face face) {
    if (bend->kind == ORIEL_BEND_EXIT) {
        return exit_map(bend, face, draft->model->up_axis);
    }
    return bend->kind == ORIEL_BEND_MATRIX ? bend->matrix
                                           : oriel_transform_stretch(face.plane, bend->refraction);
}

static bool is_tame(const oriel_transform *map) {
    bool tame = true;
    for (int axis = 0; axis < 3; axis++) {
        tame = tame && oriel_length(map->axes[axis]) <= ORIEL_MOST_STRETCH;
    }
    return tame;
}

/* The polygon as it comes out, facing the way that sight goes on. */
static oriel_polygon carry(oriel_arena *arena, const oriel_transform *map, oriel_polygon polygon) {
    oriel_point *points = ORIEL_NEW(arena, oriel_point, polygon.count);
    const bool mirrors = oriel_transform_mirrors(map);
    for (uint32_t i = 0; i < polygon.count; i++) {
        points[mirrors ? i : polygon.count - 1 - i] = oriel_transform_point(map, polygon.points[i]);
    }
    return (oriel_polygon){points, polygon.count};
}

static bend_end far_end(oriel_arena *arena, const bend_end *entry) {
    const oriel_transform *map = &entry->gate.transform;
    bend_end end = {.gate = {.portal = entry->gate.portal,
                             .transform = oriel_transform_invert(map),
                             .outline = carry(arena, map, entry->gate.outline)}};
    oriel_point normal;
    for (int axis = 0; axis < 3; axis++) {
        normal.at[axis] = -oriel_dot(entry->gate.plane.normal, end.gate.transform.axes[axis]);
    }
    end.gate.plane = oriel_halfspace_through(oriel_normalize(normal), end.gate.outline.points[0]);
    for (uint32_t i = 0; i < entry->polygons.count; i++) {
        *ORIEL_PUSH(arena, end.polygons) = carry(arena, map, entry->polygons.items[i]);
    }
    return end;
}

/* The innermost of a gate's cells. */
static uint32_t main_cell(const oriel_draft *draft, oriel_indices cells) {
    uint32_t best = cells.items[0];
    for (uint32_t i = 1; i < cells.count; i++) {
        best = oriel_cell_encloses(draft, best, cells.items[i]) ? cells.items[i] : best;
    }
    return best;
}

static bool find_end_cells(oriel_draft *draft, bend_end *end, int side) {
    static const oriel_fault faults[2] = {
        {ORIEL_ERROR, "portal-no-cell", "has no cell to be seen from",
         "move it, turn it with \"facing\", or name its cells in \"cells\""},
        {ORIEL_ERROR, "exit-no-cell", "comes out facing into no cell",
         "move or turn its exit, or name its cells in \"cells\""}};
    const uint32_t index = end->gate.portal;
    end->sunk = oriel_find_gate_cells(draft, &end->gate, end->polygons,
                                      draft->model->portals.items[index].cells[side]);
    if (end->gate.cells.count == 0 && !draft->cells_faulty) {
        oriel_draft_report(draft, ORIEL_PORTAL, index, faults[side]);
    }
    return end->gate.cells.count > 0;
}

/* Whoever steps up to a face that is sunk in a wall is still in the cell before it. */
static void fill_recess(oriel_draft *draft, const bend_end *end, uint32_t cell) {
    for (uint32_t i = 0; end->sunk > 0 && i < end->polygons.count; i++) {
        oriel_add_doorway(draft, (oriel_face){end->gate.plane, end->polygons.items[i]},
                          (oriel_range){0, end->sunk}, (const uint32_t[]){cell, cell});
    }
}

static void add_ends(oriel_draft *draft, const bend_end ends[2], double bend) {
    oriel_draft_portal *portal = &draft->portals[ends->gate.portal];
    portal->pieces.first = draft->pieces.count;
    for (uint32_t i = 0; i < ends->polygons.count; i++) {
        const oriel_face face = {ends->gate.plane, ends->polygons.items[i]};
        oriel_add_piece(draft, oriel_face_flip(draft->arena, face), bend);
    }
    portal->pieces.count = draft->pieces.count - portal->pieces.first;
    for (int side = 0; side < 2; side++) {
        portal->cells[side] = main_cell(draft, ends[side].gate.cells);
        fill_recess(draft, ends + side, portal->cells[side]);
    }
    for (int side = 0; side < 2 - portal->one_way; side++) {
        oriel_draft_gate *gate = ORIEL_PUSH(draft->arena, draft->gates);
        *gate = ends[side].gate;
        gate->exits = ends[!side].gate.cells;
        gate->exit_plane = oriel_halfspace_flip(ends[!side].gate.plane);
        oriel_add_gate_face(draft, gate, ends[side].polygons, bend);
    }
}

static bool place_bend(oriel_draft *draft, uint32_t index) {
    const oriel_model_portal *source = &draft->model->portals.items[index];
    oriel_sheet sheet;
    if (!oriel_sheet_make(draft, ORIEL_PORTAL, index, oriel_xyz(0, 0, 0), &sheet)) {
        return false;
    }
    const int inward =
        oriel_facing_sign(draft, ORIEL_PORTAL, index, source->facing, sheet.face.plane.normal);
    const uint32_t around = source->outdoors ? draft->exterior : source->cells[0];
    if ((inward ? -inward : oriel_away_from_wall(draft, &sheet, around)) < 0) {
        sheet.face = oriel_face_flip(draft->arena, sheet.face);
    }
    bend_end ends[2] = {{.gate = {.portal = index,
                                  .plane = sheet.face.plane,
                                  .outline = sheet.face.polygon,
                                  .transform = map_of(draft, &source->bend, sheet.face)}}};
    if (!oriel_sheet_split(draft, ORIEL_PORTAL, index, &sheet, &ends[0].polygons)) {
        return false;
    }
    ends[1] = far_end(draft->arena, ends);
    if (!is_tame(&ends[0].gate.transform) || !is_tame(&ends[1].gate.transform)) {
        oriel_draft_report(draft, ORIEL_PORTAL, index,
                           (oriel_fault){ORIEL_ERROR, "bad-matrix",
                                         "has a \"matrix\" that flattens or stretches too far",
                                         "keep its scale between 1/16 and 16"});
        return false;
    }
    if (!find_end_cells(draft, ends, 0) || !find_end_cells(draft, ends + 1, 1)) {
        return false;
    }
    add_ends(draft, ends, sheet.bend);
    return true;
}

void oriel_place_bends(oriel_draft *draft) {
    for (uint32_t i = 0; i < draft->model->portals.count; i++) {
        const oriel_model_portal *source = &draft->model->portals.items[i];
        if (source->bend.kind != ORIEL_BEND_NONE && !source->element.faulty &&
            !place_bend(draft, i)) {
            draft->portals_faulty = true;
        }
    }
}
