/* What a portal's openings add to the draft: links for sight lines, and doorways for points. */
#ifndef ORIEL_COMPILER_PASSAGE_H
#define ORIEL_COMPILER_PASSAGE_H

#include "compiler/survey.h"

/* Links `behind` and `before` through each of `pieces`. For a one-way portal, sight passes along
 * the pieces' normals, or if `against`, the other way. */
void oriel_add_links(oriel_draft *draft, uint32_t portal, oriel_span pieces, uint32_t behind,
                     uint32_t before, bool against);

/* Adds the doorway that `face` sweeps over `depth`, which is made thick enough to hold a point. */
void oriel_add_doorway(oriel_draft *draft, oriel_face face, oriel_range depth,
                       const uint32_t cells[2]);

/* Adds the doorways that fill the gaps in the openings of one piece, and a box's thickness. */
void oriel_fill_openings(oriel_draft *draft, oriel_face piece, oriel_openings openings,
                         double half_thickness);

/* How far a piece that stands inside one of its cells is from the wall between them, along its
 * normal. Zero if it stands in that wall, or at an angle to it. */
double oriel_standoff(const oriel_draft *draft, oriel_openings openings);

#endif
