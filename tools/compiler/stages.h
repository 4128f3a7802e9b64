/* The compiler's stages, in the order in which they run. */
#ifndef ORIEL_COMPILER_STAGES_H
#define ORIEL_COMPILER_STAGES_H

#include "compiler/compiler.h"
#include "compiler/draft.h"

/* Chooses the origin and the tolerances, and bounds the objects. */
void oriel_measure_level(oriel_draft *draft);

/* Cuts the cells into convex parts, and finds which lie within which. False if they lie
 * too deep for the other stages. */
bool oriel_build_cells(oriel_draft *draft);

/* Gives each portal its pieces, cells, links and doorways. */
void oriel_link_portals(oriel_draft *draft);

void oriel_place_mirrors(oriel_draft *draft);

/* The same for the portals that transform, which take gates in place of links. */
void oriel_place_bends(oriel_draft *draft);

void oriel_build_antiportals(oriel_draft *draft);

/* Finds the cells and parts that may take the runtime's fast paths. */
void oriel_mark_concave_cells(oriel_draft *draft);
void oriel_mark_lone_parts(oriel_draft *draft);

/* Turns parts and doorways into the volumes that the runtime searches. */
void oriel_build_space(oriel_draft *draft);

void oriel_file_objects(oriel_draft *draft);

/* These only report. */
void oriel_warn_of_overlaps(oriel_draft *draft);
void oriel_warn_of_islands(oriel_draft *draft);
void oriel_warn_of_twins(oriel_draft *draft);
void oriel_suggest_wall(oriel_draft *draft);

/* Finds the cells that each cell can see, in a draft that has no errors. `budget` is the
 * options' `pvs_work`. */
void oriel_compute_sets(oriel_draft *draft, uint32_t budget);

/* Lays out a draft that has no errors. `notes` may be nullptr. */
oriel_compiled oriel_write_level(oriel_draft *draft, const char *notes);

#endif
