/* The two ways to link a portal: by the cells that it names, or by those around it. */
#ifndef ORIEL_COMPILER_PORTALS_H
#define ORIEL_COMPILER_PORTALS_H

#include "compiler/passage.h"

/* A portal whose pieces are in the draft, and the last there. */
typedef struct oriel_linking {
    oriel_draft *draft;
    uint32_t index;
    oriel_draft_portal *portal;
    double half_thickness;
    int facing; /* 1 if the normals are known to point into cells[1], -1 out of it, otherwise 0 */
    bool found; /* its pieces were found from its cells, so `facing` is beyond doubt */
} oriel_linking;

void oriel_link_named(const oriel_linking *linking);
void oriel_link_unnamed(const oriel_linking *linking);

/* For a box that leads from cell to cell along another axis than its thinnest, that axis.
 * Otherwise zero. */
oriel_point oriel_slit_direction(const oriel_linking *linking);

/* Turns the portal's own pieces around. */
void oriel_flip_pieces(const oriel_linking *linking);

/* The piece itself and, where it stands off its wall, a copy on that wall: a sight line can pass
 * through the hole there and miss the piece. Fills `spans`, and returns how many there are. */
uint32_t oriel_pieces_in_wall(oriel_draft *draft, uint32_t piece, oriel_openings openings,
                              oriel_span spans[2]);

#endif
