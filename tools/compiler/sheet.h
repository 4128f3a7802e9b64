/* Sheets: the flat form of a portal, a mirror or an antiportal. */
#ifndef ORIEL_COMPILER_SHEET_H
#define ORIEL_COMPILER_SHEET_H

#include "compiler/draft.h"

typedef struct oriel_sheet {
    oriel_face face;       /* perhaps concave; the middle of a box */
    double half_thickness; /* of a box */
    double bend;           /* how far the points as written lie from the plane */
} oriel_sheet;

/* Flattens an element's polygon or box, or reports why it cannot. A box is cut across the axis
 * nearest to `across`, or with that zero, across its thinnest. */
bool oriel_sheet_make(oriel_draft *draft, oriel_kind kind, uint32_t index, oriel_point across,
                      oriel_sheet *sheet);

/* Appends the convex pieces of an element's sheet, or reports why it has none. */
bool oriel_sheet_split(oriel_draft *draft, oriel_kind kind, uint32_t index,
                       const oriel_sheet *sheet, oriel_polygons *pieces);

oriel_face oriel_face_flip(oriel_arena *arena, oriel_face face);

/* Adds a convex face to the draft's pieces, in as many as its corners need. It grows where a `bend`
 * or rounding would otherwise take something from it. */
void oriel_add_piece(oriel_draft *draft, oriel_face face, double bend);

/* The sign of `facing` along `normal`, or zero if there is none. Warns of one that lies flat. */
int oriel_facing_sign(oriel_draft *draft, oriel_kind kind, uint32_t index, oriel_point facing,
                      oriel_point normal);

#endif
