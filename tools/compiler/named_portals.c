/* Portals that name their cells. The names are trusted; what is left is which lies on which side.
 */
#include "compiler/portals.h"
#include "compiler/sheet.h"
#include "compiler/tolerance.h"

/* Bits for the ways that the pieces' normals may point. */
constexpr int INTO_SECOND = 1;
constexpr int INTO_FIRST = 2;
constexpr int EITHER_WAY = INTO_SECOND | INTO_FIRST;

/* What the openings of all pieces show. */
typedef struct evidence {
    unsigned firm_ways;
    unsigned whole_ways; /* where both cells were found */
    unsigned lone_ways;  /* where one was */
    bool reached[2];     /* for each of the portal's cells */
    oriel_range depth;   /* of all walls found, and the portal's own thickness */
} evidence;

/* The way in which the piece leads if it lies on a face of a convex cell: into it, or else out. */
static unsigned way_on_face(const oriel_draft *draft, const oriel_face *piece, uint32_t cell) {
    const double tolerance = draft->frame.tolerance;
    if (draft->cells[cell].parts.count != 1) {
        return 0;
    }
    const oriel_solid solid = draft->parts.items[draft->cells[cell].parts.first].solid;
    unsigned ways = 0;
    for (const oriel_face *face = solid.faces; face < solid.faces + solid.face_count; face++) {
        const oriel_range range = oriel_polygon_range(piece->polygon, face->plane);
        if (range.high > tolerance) {
            return 0;
        }
        if (range.low >= -tolerance) {
            const double cosine = oriel_dot(face->plane.normal, piece->plane.normal);
            ways |= cosine > ORIEL_PARALLEL_COSINE ? INTO_SECOND : 0;
            ways |= cosine < -ORIEL_PARALLEL_COSINE ? INTO_FIRST : 0;
        }
    }
    return ways;
}

/* The usual case, which needs no survey: one piece, on the wall that two convex cells share. */
static bool link_on_shared_wall(const oriel_linking *linking) {
    oriel_draft *draft = linking->draft;
    const oriel_draft_portal *portal = linking->portal;
    const oriel_face *piece = &draft->pieces.items[portal->pieces.first];
    if (portal->pieces.count != 1 || linking->half_thickness > 0) {
        return false;
    }
    const unsigned way = way_on_face(draft, piece, portal->cells[0]);
    if ((way != INTO_SECOND && way != INTO_FIRST) ||
        way_on_face(draft, piece, portal->cells[1]) != (way ^ EITHER_WAY) ||
        linking->facing == (way == INTO_SECOND ? -1 : 1)) {
        return false;
    }
    if (way == INTO_FIRST) {
        oriel_flip_pieces(linking);
    }
    oriel_add_links(draft, linking->index, portal->pieces, portal->cells[0], portal->cells[1],
                    false);
    return true;
}

static void weigh(evidence *seen, const uint32_t cells[2], const oriel_opening *opening) {
    const unsigned way =
        opening->cells[0] == cells[0] || opening->cells[1] == cells[1] ? INTO_SECOND : INTO_FIRST;
    const bool whole = opening->cells[0] != ORIEL_NONE && opening->cells[1] != ORIEL_NONE;
    seen->firm_ways |= opening->firm ? way : 0;
    seen->whole_ways |= whole ? way : 0;
    seen->lone_ways |= way;
    for (int side = 0; side < 2; side++) {
        if (opening->cells[side] != ORIEL_NONE) {
            seen->reached[opening->cells[side] == cells[1]] = true;
        }
    }
    seen->depth.low = fmin(seen->depth.low, opening->walls[ORIEL_BEHIND].low);
    seen->depth.high = fmax(seen->depth.high, opening->walls[ORIEL_BEFORE].high);
}

/* Fills one list of openings for each piece. */
static evidence survey_pieces(const oriel_linking *linking, double range, oriel_openings *lists) {
    const oriel_draft *draft = linking->draft;
    const oriel_draft_portal *portal = linking->portal;
    evidence seen = {.depth = {-linking->half_thickness, linking->half_thickness}};
    for (uint32_t i = 0; i < portal->pieces.count; i++) {
        lists[i].count = 0;
        oriel_find_named_openings(draft, draft->pieces.items[portal->pieces.first + i], range,
                                  portal->cells, &lists[i]);
        for (uint32_t j = 0; j < lists[i].count; j++) {
            weigh(&seen, portal->cells, &lists[i].items[j]);
        }
    }
    return seen;
}

/* Warns of each cell that should have been found and was not. */
static bool report_distant_cells(const oriel_linking *linking, const evidence *seen) {
    oriel_draft *draft = linking->draft;
    const uint32_t *cells = linking->portal->cells;
    bool any = false;
    for (int i = 0; i < 2; i++) {
        const oriel_draft_cell *cell = &draft->cells[cells[i]];
        if (seen->reached[i] || cell->parts.count == 0 || cell->faulty ||
            oriel_cell_encloses(draft, cells[i], cells[1 - i])) {
            continue;
        }
        const char *text =
            oriel_arena_format(draft->arena, "names %s, but does not open onto it within %g",
                               oriel_draft_label(draft, ORIEL_CELL, cells[i]), draft->frame.gap);
        oriel_draft_report(draft, ORIEL_PORTAL, linking->index,
                           (oriel_fault){ORIEL_WARNING, "portal-off-cell", text,
                                         "check the name, or move it to that cell's wall"});
        any = true;
    }
    return any;
}

static unsigned choose_ways(const oriel_linking *linking, const evidence *seen) {
    if (linking->facing != 0) {
        const unsigned told = linking->facing > 0 ? INTO_SECOND : INTO_FIRST;
        if (linking->found || seen->firm_ways != (told ^ EITHER_WAY)) {
            return told;
        }
        oriel_draft_report(linking->draft, ORIEL_PORTAL, linking->index,
                           (oriel_fault){ORIEL_WARNING, "facing-backward",
                                         "has a \"facing\" that points into its first cell, so "
                                         "sight passes in both directions",
                                         "reverse or remove \"facing\""});
        return EITHER_WAY;
    }
    if (seen->firm_ways) {
        return seen->firm_ways;
    }
    const oriel_draft *draft = linking->draft;
    const uint32_t *cells = linking->portal->cells;
    const bool nested = oriel_cell_encloses(draft, cells[0], cells[1]) ||
                        oriel_cell_encloses(draft, cells[1], cells[0]);
    const bool convex =
        draft->cells[cells[0]].parts.count <= 1 && draft->cells[cells[1]].parts.count <= 1;
    const unsigned ways = seen->whole_ways ? seen->whole_ways : seen->lone_ways;
    return ways && convex && !nested ? ways : EITHER_WAY;
}

static void link_piece(const oriel_linking *linking, uint32_t piece, oriel_openings openings,
                       unsigned ways) {
    oriel_draft *draft = linking->draft;
    const uint32_t *cells = linking->portal->cells;
    oriel_span spans[2];
    const uint32_t count = oriel_pieces_in_wall(draft, piece, openings, spans);
    for (uint32_t i = 0; i < count; i++) {
        if (ways == INTO_FIRST) {
            oriel_face *face = &draft->pieces.items[spans[i].first];
            *face = oriel_face_flip(draft->arena, *face);
        }
        oriel_add_links(draft, linking->index, spans[i], cells[0], cells[1], false);
        if (ways == EITHER_WAY) {
            oriel_add_links(draft, linking->index, spans[i], cells[1], cells[0], true);
        }
    }
}

/* A tool that cut the cells knows their sides better than a survey of slivers could. */
static bool link_flush(const oriel_linking *linking) {
    const oriel_draft_portal *portal = linking->portal;
    if (!linking->draft->model->portals.items[linking->index].flush || linking->facing == 0 ||
        linking->found) {
        return false;
    }
    if (linking->facing < 0) {
        oriel_flip_pieces(linking);
    }
    oriel_add_links(linking->draft, linking->index, portal->pieces, portal->cells[0],
                    portal->cells[1], false);
    return true;
}

void oriel_link_named(const oriel_linking *linking) {
    if (link_flush(linking) || link_on_shared_wall(linking)) {
        return;
    }
    oriel_draft *draft = linking->draft;
    const oriel_draft_portal *portal = linking->portal;
    oriel_openings *lists = ORIEL_NEW(draft->arena, oriel_openings, portal->pieces.count);
    evidence seen = survey_pieces(linking, draft->frame.gap + linking->half_thickness, lists);
    if (!linking->found && report_distant_cells(linking, &seen)) {
        seen = survey_pieces(linking, oriel_bounds_span(draft->frame.bounds), lists);
    }
    const unsigned ways = choose_ways(linking, &seen);
    for (uint32_t i = 0; i < portal->pieces.count; i++) {
        const oriel_face piece = draft->pieces.items[portal->pieces.first + i];
        if (seen.whole_ways) {
            oriel_fill_openings(draft, piece, lists[i], linking->half_thickness);
        } else {
            oriel_add_doorway(draft, piece, seen.depth, portal->cells);
        }
        link_piece(linking, portal->pieces.first + i, lists[i], ways);
    }
}
