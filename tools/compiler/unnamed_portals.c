/* Portals that name no cells. Sight passes to every cell that they open onto. */
#include "compiler/portals.h"
#include "compiler/sheet.h"

/* Whether one cell stands there only because no other does. */
static bool is_nested(const oriel_draft *draft, const oriel_opening *opening) {
    return oriel_cell_encloses(draft, opening->cells[0], opening->cells[1]) ||
           oriel_cell_encloses(draft, opening->cells[1], opening->cells[0]);
}

/* The opening whose cells the portal is said to join: the largest, between neighbours if it can
 * be. nullptr if none joins two cells. */
static const oriel_opening *main_opening(const oriel_draft *draft, const oriel_openings *lists,
                                         uint32_t count) {
    const oriel_opening *best[2] = {nullptr, nullptr};
    double largest[2] = {-1, -1};
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t j = 0; j < lists[i].count; j++) {
            const oriel_opening *opening = &lists[i].items[j];
            const double area = oriel_polygon_area(opening->patch);
            const bool nested = is_nested(draft, opening);
            if (opening->cells[0] != opening->cells[1] && area > largest[nested]) {
                best[nested] = opening;
                largest[nested] = area;
            }
        }
    }
    return best[0] ? best[0] : best[1];
}

static void report_no_cells(const oriel_linking *linking) {
    oriel_draft *draft = linking->draft;
    const oriel_face piece = draft->pieces.items[linking->portal->pieces.first];
    oriel_survey survey = oriel_survey_start(draft, piece, draft->frame.gap, nullptr);
    oriel_survey_line(&survey, oriel_polygon_centroid(piece.polygon));
    oriel_fault fault = {ORIEL_ERROR, "portal-no-cell", nullptr,
                         "move it into the wall between two cells, or name them in \"cells\""};
    if (survey.stretches.count == 0) {
        fault.text =
            oriel_arena_format(draft->arena, "opens onto no cell within %g", draft->frame.gap);
    } else {
        const oriel_stretch *stretch = &survey.stretches.items[0];
        const char *cell = oriel_draft_label(draft, ORIEL_CELL, stretch->cell);
        if (survey.stretches.count == 1 && oriel_stretch_distance(stretch) <= survey.range) {
            fault.text = oriel_arena_format(
                draft->arena, "has %s on one side, but no cell within %g on the other", cell,
                draft->frame.gap);
            fault.fix = "add a cell there or an exterior, or name its cells in \"cells\"";
        } else {
            fault.id = "portal-same-cell";
            fault.text = oriel_arena_format(draft->arena, "has %s on both sides", cell);
        }
    }
    oriel_draft_report(draft, ORIEL_PORTAL, linking->index, fault);
}

/* Links an opening's cells through its patch alone, which grows to overlap its neighbours. */
static void link_patch(const oriel_linking *linking, oriel_halfspace plane,
                       const oriel_opening *opening) {
    oriel_draft *draft = linking->draft;
    const uint32_t first = draft->pieces.count;
    if (opening->cells[0] == opening->cells[1] || oriel_polygon_width(opening->patch) == 0) {
        return;
    }
    oriel_add_piece(draft, (oriel_face){plane, opening->patch}, draft->frame.tolerance);
    oriel_add_links(draft, linking->index, (oriel_span){first, draft->pieces.count - first},
                    opening->cells[0], opening->cells[1], false);
}

/* Whether the piece opens onto several cells, all of which reach right up to it. */
static bool is_patchwork(const oriel_linking *linking, oriel_openings openings) {
    const double tolerance = linking->draft->frame.tolerance;
    bool several = false;
    for (uint32_t i = 0; i < openings.count; i++) {
        const oriel_opening *opening = &openings.items[i];
        for (int side = 0; side < 2; side++) {
            const oriel_range wall = opening->walls[side];
            if (fmax(-wall.low, wall.high) + linking->half_thickness > tolerance) {
                return false;
            }
            several |= opening->cells[side] != openings.items[0].cells[side];
        }
    }
    return several;
}

/* In a thick wall a slanting sight line can cross the piece over one cell and come out in the next,
 * so every cell behind is linked to every cell before, through the whole piece. Only an overhang
 * onto an enclosing cell keeps to its patch, or the whole door would show the outdoors. */
static void link_piece(const oriel_linking *linking, uint32_t piece, oriel_openings openings,
                       bool nested) {
    oriel_draft *draft = linking->draft;
    const oriel_face face = draft->pieces.items[piece];
    const bool patchwork = is_patchwork(linking, openings);
    oriel_indices sides[2] = {};
    for (uint32_t i = 0; i < openings.count; i++) {
        const oriel_opening *opening = &openings.items[i];
        if (patchwork || (!nested && is_nested(draft, opening))) {
            link_patch(linking, face.plane, opening);
        } else {
            oriel_indices_include(draft->arena, &sides[0], opening->cells[0]);
            oriel_indices_include(draft->arena, &sides[1], opening->cells[1]);
        }
    }
    oriel_span spans[2];
    const uint32_t count = oriel_pieces_in_wall(draft, piece, openings, spans);
    for (uint32_t i = 0; i < sides[0].count; i++) {
        for (uint32_t j = 0; j < sides[1].count; j++) {
            for (uint32_t k = 0; k < count && sides[0].items[i] != sides[1].items[j]; k++) {
                oriel_add_links(draft, linking->index, spans[k], sides[0].items[i],
                                sides[1].items[j], false);
            }
        }
    }
    oriel_fill_openings(draft, face, openings, linking->half_thickness);
}

void oriel_link_unnamed(const oriel_linking *linking) {
    oriel_draft *draft = linking->draft;
    oriel_draft_portal *portal = linking->portal;
    if (linking->facing < 0) {
        oriel_flip_pieces(linking);
    }
    if (portal->one_way && linking->facing == 0) {
        oriel_draft_report(draft, ORIEL_PORTAL, linking->index,
                           (oriel_fault){ORIEL_WARNING, "one-way-unclear",
                                         "is one-way but does not say which, so sight passes both",
                                         "give it \"cells\" or \"facing\""});
        portal->one_way = false;
    }
    oriel_openings *lists = ORIEL_NEW(draft->arena, oriel_openings, portal->pieces.count);
    for (uint32_t i = 0; i < portal->pieces.count; i++) {
        oriel_find_openings(draft, draft->pieces.items[portal->pieces.first + i],
                            draft->frame.gap + linking->half_thickness, &lists[i]);
    }
    const oriel_opening *best = main_opening(draft, lists, portal->pieces.count);
    if (!best) {
        if (!draft->cells_faulty) {
            report_no_cells(linking);
        }
        return;
    }
    portal->cells[0] = best->cells[0];
    portal->cells[1] = best->cells[1];
    for (uint32_t i = 0; i < portal->pieces.count; i++) {
        link_piece(linking, portal->pieces.first + i, lists[i], is_nested(draft, best));
    }
}
