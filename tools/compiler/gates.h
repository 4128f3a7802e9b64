/* What mirrors and transforming portals share. */
#ifndef ORIEL_COMPILER_GATES_H
#define ORIEL_COMPILER_GATES_H

#include "compiler/sheet.h"

/* The sign, along the normal, that faces away from a parallel wall nearby, or zero. `named` is the
 * cell that the sheet is said to stand in, or ORIEL_NONE. */
int oriel_away_from_wall(const oriel_draft *draft, const oriel_sheet *sheet, uint32_t named);

/* Gives a gate that has its plane the cells before its convex `polygons`, or only `named` unless
 * that is ORIEL_NONE. Returns how deep in a wall it is sunk, erring deep. */
double oriel_find_gate_cells(const oriel_draft *draft, oriel_draft_gate *gate,
                             oriel_polygons polygons, uint32_t named);

/* Gives a gate that has its cells its pieces, and hulls if there is anything behind it to hide. */
void oriel_add_gate_face(oriel_draft *draft, oriel_draft_gate *gate, oriel_polygons polygons,
                         double bend);

#endif
