#include "compiler/gates.h"

#include "compiler/hulls.h"
#include "compiler/survey.h"
#include "compiler/tolerance.h"

/* The nearest wall so far. Two as near that disagree leave the sign zero. */
typedef struct wall_vote {
    double distance;
    int sign;
} wall_vote;

static void vote(wall_vote *best, double distance, int sign, double tolerance) {
    if (distance < best->distance - tolerance) {
        *best = (wall_vote){distance, sign};
    } else if (distance <= best->distance + tolerance && sign != best->sign) {
        best->sign = 0;
    }
}

/* A wall of a cell that the gate is in counts first. One sunk into a wall faces the nearer room,
 * and one that hangs outside faces away. */
int oriel_away_from_wall(const oriel_draft *draft, const oriel_sheet *sheet, uint32_t named) {
    const double tolerance = draft->frame.tolerance;
    oriel_survey survey =
        oriel_survey_start(draft, sheet->face, draft->frame.gap + sheet->half_thickness, nullptr);
    oriel_survey_line(&survey, oriel_polygon_centroid(sheet->face.polygon));
    wall_vote within = {HUGE_VAL, 0};
    wall_vote without = {HUGE_VAL, 0};
    unsigned outside_ends = 0;
    for (uint32_t i = 0; i < 2 * survey.stretches.count; i++) {
        const oriel_stretch *stretch = &survey.stretches.items[i / 2];
        const uint32_t end = i % 2;
        const int inward = end ? -1 : 1;
        const double inside = -inward * stretch->ends[end];
        if (fabs(inside) > survey.range ||
            fabs(oriel_dot(stretch->walls[end].normal, sheet->face.plane.normal)) <
                ORIEL_PARALLEL_COSINE) {
            continue;
        }
        if (named == ORIEL_NONE ? inside >= -tolerance : stretch->cell == named) {
            vote(&within, fabs(inside), inward, tolerance);
        } else if (named == ORIEL_NONE) {
            vote(&without, -inside, inward, tolerance);
            outside_ends |= draft->cells[stretch->cell].parent == ORIEL_NONE ? 3 : 1U << end;
        } else if (oriel_cell_encloses(draft, named, stretch->cell)) {
            vote(&within, fabs(inside), -inward, tolerance);
        }
    }
    if (within.distance < HUGE_VAL) {
        return within.sign;
    }
    const bool sunk = outside_ends == 3 || without.distance < draft->model->wall / 2;
    return sunk ? without.sign : -without.sign;
}

/* Takes from `rest` what lies in the part, give or take a wall's thickness. */
static void remove_covered(const oriel_draft *draft, const oriel_part *part, oriel_polygons *rest) {
    const double margin = draft->model->wall / 2 + draft->frame.tolerance;
    oriel_polygons next = {};
    for (uint32_t i = 0; i < rest->count; i++) {
        const oriel_polygon polygon = rest->items[i];
        const oriel_polygon inside =
            oriel_polygon_within(draft->arena, polygon, part->solid, margin);
        if (oriel_polygon_width(inside) > 0) {
            oriel_polygon_subtract(draft->arena, polygon, inside, draft->frame.tolerance, &next);
        } else {
            *ORIEL_PUSH(draft->arena, next) = polygon;
        }
    }
    *rest = next;
}

/* Whether some of the polygon lies outside the cells within `cell`. */
static bool escapes_inner_cells(const oriel_draft *draft, uint32_t cell, oriel_polygon polygon,
                                oriel_indices near) {
    oriel_polygons rest = {};
    *ORIEL_PUSH(draft->arena, rest) = polygon;
    for (uint32_t i = 0; i < near.count && draft->cells[cell].encloses; i++) {
        const oriel_part *part = &draft->parts.items[near.items[i]];
        if (oriel_cell_encloses(draft, cell, part->cell)) {
            remove_covered(draft, part, &rest);
        }
    }
    return rest.count > 0;
}

/* Adds the cells that the polygon passes through when it is moved `depth` before the glass. */
static void add_cells_at(const oriel_draft *draft, oriel_polygon polygon, double depth,
                         oriel_draft_gate *gate) {
    oriel_arena *arena = draft->arena;
    oriel_indices near = {};
    polygon = oriel_polygon_project(arena, polygon, oriel_plane_moved(gate->plane, depth));
    oriel_parts_near(draft, oriel_bounds_grow(oriel_polygon_bounds(polygon), draft->model->wall),
                     &near);
    for (uint32_t i = 0; i < near.count; i++) {
        const oriel_part *part = &draft->parts.items[near.items[i]];
        const oriel_polygon inside = oriel_polygon_within(arena, polygon, part->solid, 0);
        if (oriel_polygon_width(inside) > draft->frame.tolerance &&
            escapes_inner_cells(draft, part->cell, inside, near)) {
            oriel_indices_include(arena, &gate->cells, part->cell);
        }
    }
    if (draft->exterior != ORIEL_NONE &&
        escapes_inner_cells(draft, draft->exterior, polygon, near)) {
        oriel_indices_include(arena, &gate->cells, draft->exterior);
    }
}

static bool is_in_a_room(const oriel_draft *draft, const oriel_draft_gate *gate) {
    for (uint32_t i = 0; i < gate->cells.count; i++) {
        if (!draft->cells[gate->cells.items[i]].encloses) {
            return true;
        }
    }
    return false;
}

double oriel_find_gate_cells(const oriel_draft *draft, oriel_draft_gate *gate,
                             oriel_polygons polygons, uint32_t named) {
    /* Glass that is sunk into a wall looks into the room beyond the recess. */
    const double depths[] = {2 * draft->frame.tolerance, draft->frame.gap / 4, draft->frame.gap};
    double sunk = 0;
    for (size_t i = 0; i < sizeof depths / sizeof *depths && !is_in_a_room(draft, gate); i++) {
        const uint32_t before = gate->cells.count;
        for (uint32_t j = 0; j < polygons.count; j++) {
            add_cells_at(draft, polygons.items[j], depths[i], gate);
        }
        sunk = i > 0 && gate->cells.count > before ? depths[i] : sunk;
    }
    if (named != ORIEL_NONE) {
        sunk = oriel_indices_hold(gate->cells, named) ? sunk : 0;
        gate->cells.count = 0;
        *ORIEL_PUSH(draft->arena, gate->cells) = named;
    }
    return sunk;
}

static bool stands_free(const oriel_draft *draft, const oriel_draft_gate *gate) {
    for (uint32_t i = 0; i < gate->cells.count; i++) {
        const oriel_span parts = draft->cells[gate->cells.items[i]].parts;
        if (parts.count == 0) {
            return true;
        }
        for (uint32_t j = 0; j < parts.count; j++) {
            const oriel_solid solid = draft->parts.items[parts.first + j].solid;
            if (oriel_solid_range(solid, gate->plane).low < -draft->frame.flat) {
                return true;
            }
        }
    }
    return gate->cells.count == 0;
}

void oriel_add_gate_face(oriel_draft *draft, oriel_draft_gate *gate, oriel_polygons polygons,
                         double bend) {
    gate->pieces.first = draft->pieces.count;
    for (uint32_t i = 0; i < polygons.count; i++) {
        oriel_add_piece(draft, (oriel_face){gate->plane, polygons.items[i]}, bend);
    }
    gate->pieces.count = draft->pieces.count - gate->pieces.first;
    if (stands_free(draft, gate)) {
        gate->hulls = oriel_add_flat_hulls(draft, gate->plane, polygons);
    }
}
