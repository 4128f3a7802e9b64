/* Mirrors: which way each faces, and the cells that it stands in. */
#include "compiler/hulls.h"
#include "compiler/sheet.h"
#include "compiler/stages.h"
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

/* The sign, along the normal, that faces away from a parallel wall nearby, or zero. A wall of a
 * cell that the mirror is in counts first. One sunk into a wall faces the nearer room, and one
 * that hangs outside faces away. */
static int away_from_wall(const oriel_draft *draft, const oriel_sheet *sheet, uint32_t named) {
    const double tolerance = draft->frame.tolerance;
    oriel_survey survey =
        oriel_survey_start(draft, sheet->face, draft->frame.gap + sheet->half_thickness, NULL);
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
    oriel_polygons next = {0};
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
    oriel_polygons rest = {0};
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
                         oriel_draft_mirror *mirror) {
    oriel_arena *arena = draft->arena;
    oriel_indices near = {0};
    polygon = oriel_polygon_project(arena, polygon, oriel_plane_moved(mirror->plane, depth));
    oriel_parts_near(draft, oriel_bounds_grow(oriel_polygon_bounds(polygon), draft->model->wall),
                     &near);
    for (uint32_t i = 0; i < near.count; i++) {
        const oriel_part *part = &draft->parts.items[near.items[i]];
        const oriel_polygon inside = oriel_polygon_within(arena, polygon, part->solid, 0);
        if (oriel_polygon_width(inside) > draft->frame.tolerance &&
            escapes_inner_cells(draft, part->cell, inside, near)) {
            oriel_indices_include(arena, &mirror->cells, part->cell);
        }
    }
    if (draft->exterior != ORIEL_NONE &&
        escapes_inner_cells(draft, draft->exterior, polygon, near)) {
        oriel_indices_include(arena, &mirror->cells, draft->exterior);
    }
}

static bool is_in_a_room(const oriel_draft *draft, const oriel_draft_mirror *mirror) {
    for (uint32_t i = 0; i < mirror->cells.count; i++) {
        if (!draft->cells[mirror->cells.items[i]].encloses) {
            return true;
        }
    }
    return false;
}

static void find_cells(oriel_draft *draft, uint32_t index, oriel_polygons polygons) {
    oriel_draft_mirror *mirror = &draft->mirrors[index];
    /* Glass that is sunk into a wall looks into the room beyond the recess. */
    const double depths[] = {2 * draft->frame.tolerance, draft->frame.gap / 4, draft->frame.gap};
    for (size_t i = 0; i < sizeof depths / sizeof *depths && !is_in_a_room(draft, mirror); i++) {
        for (uint32_t j = 0; j < polygons.count; j++) {
            add_cells_at(draft, polygons.items[j], depths[i], mirror);
        }
    }
    if (mirror->cells.count == 0 && draft->model->cells.count > 0 && !draft->cells_faulty) {
        oriel_draft_report(draft, ORIEL_MIRROR, index,
                           (oriel_fault){ORIEL_WARNING, "mirror-no-cell", "faces into no cell",
                                         "move it, turn it with \"facing\", or name its \"cell\""});
    }
}

static bool stands_free(const oriel_draft *draft, const oriel_draft_mirror *mirror) {
    for (uint32_t i = 0; i < mirror->cells.count; i++) {
        const oriel_span parts = draft->cells[mirror->cells.items[i]].parts;
        if (parts.count == 0) {
            return true;
        }
        for (uint32_t j = 0; j < parts.count; j++) {
            const oriel_solid solid = draft->parts.items[parts.first + j].solid;
            if (oriel_solid_range(solid, mirror->plane).low < -draft->frame.flat) {
                return true;
            }
        }
    }
    return mirror->cells.count == 0;
}

static void place_mirror(oriel_draft *draft, uint32_t index) {
    const oriel_model_mirror *source = &draft->model->mirrors.items[index];
    oriel_draft_mirror *mirror = &draft->mirrors[index];
    oriel_polygons polygons = {0};
    oriel_sheet sheet;
    if (!oriel_sheet_make(draft, ORIEL_MIRROR, index, source->facing, &sheet)) {
        return;
    }
    const int facing =
        oriel_facing_sign(draft, ORIEL_MIRROR, index, source->facing, sheet.face.plane.normal);
    if ((facing ? facing : away_from_wall(draft, &sheet, source->cell)) < 0) {
        sheet.face = oriel_face_flip(draft->arena, sheet.face);
    }
    mirror->plane = oriel_plane_moved(sheet.face.plane, sheet.half_thickness);
    mirror->outline = oriel_polygon_project(draft->arena, sheet.face.polygon, mirror->plane);
    sheet.face = (oriel_face){mirror->plane, mirror->outline};
    if (!oriel_sheet_split(draft, ORIEL_MIRROR, index, &sheet, &polygons)) {
        return;
    }
    mirror->pieces.first = draft->pieces.count;
    for (uint32_t i = 0; i < polygons.count; i++) {
        oriel_add_piece(draft, (oriel_face){mirror->plane, polygons.items[i]}, sheet.bend);
    }
    mirror->pieces.count = draft->pieces.count - mirror->pieces.first;
    if (source->cell == ORIEL_NONE) {
        find_cells(draft, index, polygons);
    } else {
        *ORIEL_PUSH(draft->arena, mirror->cells) = source->cell;
    }
    if (stands_free(draft, mirror)) {
        mirror->hulls = oriel_add_flat_hulls(draft, mirror->plane, polygons);
    }
}

void oriel_place_mirrors(oriel_draft *draft) {
    draft->mirrors = ORIEL_NEW(draft->arena, oriel_draft_mirror, draft->model->mirrors.count);
    for (uint32_t i = 0; i < draft->model->mirrors.count; i++) {
        place_mirror(draft, i);
    }
}
