#include "compiler/passage.h"

void oriel_add_links(oriel_draft *draft, uint32_t portal, oriel_span pieces, uint32_t behind,
                     uint32_t before, bool against) {
    const bool one_way = draft->portals[portal].one_way;
    for (uint32_t piece = pieces.first; piece < pieces.first + pieces.count; piece++) {
        if (!one_way || !against) {
            *ORIEL_PUSH(draft->arena, draft->links) =
                (oriel_link){behind, before, portal, piece, false};
        }
        if (!one_way || against) {
            *ORIEL_PUSH(draft->arena, draft->links) =
                (oriel_link){before, behind, portal, piece, true};
        }
    }
}

void oriel_add_doorway(oriel_draft *draft, oriel_face face, oriel_range depth,
                       const uint32_t cells[2]) {
    const double missing = fmax(0, draft->frame.tolerance - (depth.high - depth.low));
    depth = (oriel_range){depth.low - missing / 2, depth.high + missing / 2};
    const oriel_solid solid = oriel_face_sweep(draft->arena, &face, depth);
    if (solid.face_count > 0) {
        *ORIEL_PUSH(draft->arena, draft->doorways) = (oriel_doorway){solid, {cells[0], cells[1]}};
    }
}

static bool is_whole(const oriel_opening *opening) {
    return opening->cells[0] != ORIEL_NONE && opening->cells[1] != ORIEL_NONE;
}

static oriel_range doorway_depth(const oriel_opening *opening, double half_thickness) {
    return (oriel_range){fmin(-half_thickness, opening->walls[ORIEL_BEHIND].low),
                         fmax(half_thickness, opening->walls[ORIEL_BEFORE].high)};
}

/* Whether all openings are alike, and leave nothing of the piece: then one doorway serves. */
static bool are_uniform(const oriel_draft *draft, oriel_face piece, oriel_openings openings) {
    const double tolerance = draft->frame.tolerance;
    const oriel_opening *first = openings.items;
    const oriel_range depth = doorway_depth(first, 0);
    const double area = oriel_polygon_area(piece.polygon);
    double covered = 0;
    for (const oriel_opening *opening = first; opening < first + openings.count; opening++) {
        const oriel_range own = doorway_depth(opening, 0);
        if (opening->cells[0] != first->cells[0] || opening->cells[1] != first->cells[1] ||
            fabs(own.low - depth.low) > tolerance || fabs(own.high - depth.high) > tolerance) {
            return false;
        }
        covered += oriel_polygon_area(opening->patch);
    }
    return (area - covered) * oriel_polygon_width(piece.polygon) <= area * tolerance;
}

void oriel_fill_openings(oriel_draft *draft, oriel_face piece, oriel_openings openings,
                         double half_thickness) {
    const bool uniform = openings.count > 0 && are_uniform(draft, piece, openings);
    const uint32_t count = uniform ? 1 : openings.count;
    for (uint32_t i = 0; i < count; i++) {
        const oriel_opening *opening = &openings.items[i];
        const oriel_range depth = doorway_depth(opening, half_thickness);
        if (!is_whole(opening) || depth.high - depth.low <= draft->frame.tolerance) {
            continue;
        }
        const oriel_polygon patch =
            uniform ? piece.polygon
                    : oriel_polygon_simplify(draft->arena, opening->patch, draft->frame.tolerance);
        if (patch.count >= 3) {
            oriel_add_doorway(draft, (oriel_face){piece.plane, patch}, depth, opening->cells);
        }
    }
}

double oriel_standoff(const oriel_draft *draft, oriel_openings openings) {
    const double flat = draft->frame.flat;
    double standoff = 0;
    for (uint32_t i = 0; i < openings.count; i++) {
        const oriel_opening *opening = &openings.items[i];
        const oriel_range *walls = opening->walls;
        const double low = fmin(walls[0].low, walls[1].low);
        const double high = fmax(walls[0].high, walls[1].high);
        const int side = low > 0 ? ORIEL_BEHIND : ORIEL_BEFORE;
        /* Outside an inner cell, the piece itself shows how thick the wall is. */
        if (!opening->firm || (low <= flat && high >= -flat) ||
            walls[side].high - walls[side].low > flat ||
            oriel_cell_encloses(draft, opening->cells[side], opening->cells[1 - side])) {
            continue;
        }
        const double depth = low > 0 ? low : high;
        standoff = fabs(depth) > fabs(standoff) ? depth : standoff;
    }
    return standoff;
}
