/* From the stretches along a line to the cell on each side. */
#include "compiler/survey.h"

/* The depths, over the patch, of the wall at which a stretch on `side` of the piece begins. */
static oriel_range wall_depths(const oriel_survey *survey, const oriel_stretch *stretch, int side,
                               oriel_polygon patch) {
    const oriel_halfspace wall = stretch->walls[1 - side];
    const double slope = oriel_dot(wall.normal, survey->piece.plane.normal);
    if (slope == 0) {
        return (oriel_range){0, 0};
    }
    const oriel_halfspace depth = {oriel_scale(wall.normal, -1 / slope), -wall.offset / slope};
    const oriel_range range = oriel_polygon_range(patch, depth);
    return (oriel_range){fmin(fmax(range.low, -survey->range), survey->range),
                         fmin(fmax(range.high, -survey->range), survey->range)};
}

/* Where a side has no stretch, `other` stands there: ORIEL_NONE, or a cell that encloses. */
static oriel_opening make_opening(const oriel_survey *survey, oriel_polygon patch,
                                  const oriel_stretch *const sides[2], uint32_t other) {
    const oriel_draft *draft = survey->draft;
    oriel_opening opening = {.patch = patch, .cells = {other, other}};
    for (int side = 0; side < 2; side++) {
        if (sides[side]) {
            opening.cells[side] = sides[side]->cell;
            opening.walls[side] = wall_depths(survey, sides[side], side, patch);
        }
    }
    if (opening.cells[0] == ORIEL_NONE || opening.cells[1] == ORIEL_NONE) {
        return opening;
    }
    opening.firm = true;
    for (int side = 0; side < 2; side++) {
        if (oriel_cell_encloses(draft, opening.cells[side], opening.cells[1 - side])) {
            const double wall = side == ORIEL_BEFORE ? draft->model->wall : -draft->model->wall;
            const oriel_range inner = opening.walls[1 - side];
            opening.walls[side] = (oriel_range){inner.low + wall, inner.high + wall};
        } else if (sides[side]) {
            opening.firm &= fabs(sides[side]->ends[1 - side]) <= survey->range;
        }
    }
    return opening;
}

static double middle(const oriel_stretch *stretch) {
    return (stretch->ends[0] + stretch->ends[1]) / 2;
}

/* The stretch that begins nearest on one side, leaving out cells that enclose another there unless
 * `outer_too`. Of two as near, the inner. */
static const oriel_stretch *nearest_on_side(const oriel_survey *survey, int side, bool outer_too) {
    const oriel_draft *draft = survey->draft;
    const oriel_stretch *best = nullptr;
    for (uint32_t i = 0; i < survey->stretches.count; i++) {
        const oriel_stretch *stretch = &survey->stretches.items[i];
        const double distance = oriel_stretch_distance(stretch);
        if (oriel_stretch_side(stretch) != side || distance > survey->range) {
            continue;
        }
        if (!best) {
            best = stretch;
            continue;
        }
        const double gain = oriel_stretch_distance(best) - distance;
        const double outer_gain = outer_too ? draft->frame.flat : HUGE_VAL;
        if (oriel_cell_encloses(draft, best->cell, stretch->cell)) {
            best = -gain > outer_gain ? best : stretch;
        } else if (oriel_cell_encloses(draft, stretch->cell, best->cell)) {
            best = gain > outer_gain ? stretch : best;
        } else if (gain > 0) {
            best = stretch;
        }
    }
    return best;
}

/* The smallest cell's stretch, other than `taken`, that holds `depth`. */
static const oriel_stretch *innermost_at(const oriel_survey *survey, double depth,
                                         const oriel_stretch *taken) {
    const oriel_draft_cell *cells = survey->draft->cells;
    const oriel_stretch *best = nullptr;
    for (uint32_t i = 0; i < survey->stretches.count; i++) {
        const oriel_stretch *stretch = &survey->stretches.items[i];
        if (stretch != taken && stretch->ends[0] <= depth && depth <= stretch->ends[1] &&
            (!best || cells[stretch->cell].volume < cells[best->cell].volume)) {
            best = stretch;
        }
    }
    return best;
}

/* False unless there is a cell, or the exterior, on both sides. */
static bool choose_sides(const oriel_survey *survey, bool outer_too,
                         const oriel_stretch *sides[2]) {
    const oriel_draft *draft = survey->draft;
    sides[0] = nearest_on_side(survey, ORIEL_BEHIND, outer_too);
    sides[1] = nearest_on_side(survey, ORIEL_BEFORE, outer_too);
    if (!sides[0] && !sides[1]) {
        /* No wall is near, which leaves cells that overlap deeply. */
        const oriel_stretch *first = innermost_at(survey, 0, nullptr);
        const oriel_stretch *second = innermost_at(survey, 0, first);
        if (!first || !second || oriel_cell_encloses(draft, second->cell, first->cell)) {
            return false;
        }
        const bool in_order = middle(first) < middle(second);
        sides[0] = in_order ? first : second;
        sides[1] = in_order ? second : first;
        return true;
    }
    for (int side = 0; side < 2; side++) {
        const oriel_stretch *known = sides[1 - side];
        if (!sides[side] && known) {
            const double step = 2 * draft->frame.tolerance;
            sides[side] = innermost_at(survey, known->ends[side] + (side ? step : -step), known);
        }
    }
    return (sides[0] && sides[1]) || draft->exterior != ORIEL_NONE;
}

static void open_patch(oriel_survey *survey, oriel_polygon patch, oriel_openings *openings) {
    const oriel_draft *draft = survey->draft;
    const oriel_stretch *inner[2];
    const oriel_stretch *nearest[2];
    oriel_survey_line(survey, oriel_polygon_centroid(patch));
    if (choose_sides(survey, false, inner)) {
        *ORIEL_PUSH(draft->arena, *openings) = make_opening(survey, patch, inner, draft->exterior);
    }
    /* A gate in a yard's wall still leads into the yard if a hut stands just inside it. */
    if (choose_sides(survey, true, nearest) && (nearest[0] != inner[0] || nearest[1] != inner[1])) {
        *ORIEL_PUSH(draft->arena, *openings) =
            make_opening(survey, patch, nearest, draft->exterior);
    }
}

void oriel_find_openings(const oriel_draft *draft, oriel_face piece, double range,
                         oriel_openings *openings) {
    const oriel_surveys tiles = oriel_survey_tiles(draft, piece, range, nullptr);
    for (uint32_t i = 0; i < tiles.count; i++) {
        const oriel_polygons patches = oriel_survey_patches(&tiles.items[i]);
        for (uint32_t j = 0; j < patches.count; j++) {
            open_patch(&tiles.items[i], patches.items[j], openings);
        }
    }
}

static const oriel_stretch *nearest_of_cell(const oriel_survey *survey, uint32_t cell) {
    const oriel_stretch *best = nullptr;
    for (uint32_t i = 0; i < survey->stretches.count; i++) {
        const oriel_stretch *stretch = &survey->stretches.items[i];
        if (stretch->cell == cell &&
            (!best || oriel_stretch_distance(stretch) < oriel_stretch_distance(best))) {
            best = stretch;
        }
    }
    return best;
}

static void open_named_patch(oriel_survey *survey, oriel_polygon patch, const uint32_t cells[2],
                             uint32_t outer, oriel_openings *openings) {
    oriel_survey_line(survey, oriel_polygon_centroid(patch));
    const oriel_stretch *a = nearest_of_cell(survey, cells[0]);
    const oriel_stretch *b = nearest_of_cell(survey, cells[1]);
    if (a || b) {
        const bool in_order = (a ? middle(a) : 0) < (b ? middle(b) : 0);
        const oriel_stretch *sides[2] = {in_order ? a : b, in_order ? b : a};
        *ORIEL_PUSH(survey->draft->arena, *openings) = make_opening(survey, patch, sides, outer);
    }
}

void oriel_find_named_openings(const oriel_draft *draft, oriel_face piece, double range,
                               const uint32_t cells[2], oriel_openings *openings) {
    /* An enclosing cell lies on both sides, so only the inner one's walls tell anything. */
    uint32_t outer = ORIEL_NONE;
    uint32_t walled[2] = {cells[0], cells[1]};
    for (int i = 0; i < 2; i++) {
        if (oriel_cell_encloses(draft, cells[i], cells[1 - i])) {
            outer = cells[i];
            walled[i] = ORIEL_NONE;
        }
    }
    const oriel_surveys tiles = oriel_survey_tiles(draft, piece, range, walled);
    for (uint32_t i = 0; i < tiles.count; i++) {
        const oriel_polygons patches = oriel_survey_patches(&tiles.items[i]);
        for (uint32_t j = 0; j < patches.count; j++) {
            open_named_patch(&tiles.items[i], patches.items[j], cells, outer, openings);
        }
    }
}
