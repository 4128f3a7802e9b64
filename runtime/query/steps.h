/* The stages of a call, in the order in which a pass goes through them. */
#ifndef ORIEL_QUERY_STEPS_H
#define ORIEL_QUERY_STEPS_H

#include "query/state.h"

/* start.c: gives the direct view's pass a beam in each cell within reach of the eye. False if the
 * eye is in no cell. */
bool oriel_start_at_eye(oriel_query *query, const oriel_pass *pass, const oriel_camera *camera);

/* spread.c: in place of a walk, gives each cell a copy of each of the pass's beams. */
void oriel_spread_everywhere(oriel_query *query, const oriel_pass *pass);

/* spread.c: the same for the cells in the precomputed set of each beam's own. */
void oriel_spread_by_sets(oriel_query *query, const oriel_pass *pass);

/* order.c: sorts the cells from `first` on in the list roughly by their distance from the eye. */
void oriel_order_cells(oriel_query *query, const oriel_pass *pass, uint32_t first);

/* start.c: adds a beam like `beam` for the objects that are in no cell, if there are any. */
void oriel_start_loose(oriel_query *query, oriel_beam beam);

/* start.c: the pass's whole view volume, as a beam in `cell`. */
oriel_beam oriel_whole_beam(const oriel_pass *pass, uint32_t cell);

/* gates.c: the eye that sees through a view's gate, for the pass that `opening` came from. */
oriel_sight oriel_sight_through_gate(const oriel_query *query, uint32_t view, uint32_t opening);

/* gates.c: gives the pass a beam for each of its openings, and returns the next pass's first. */
uint32_t oriel_start_at_gate(oriel_query *query, const oriel_pass *pass, uint32_t opening);

/* objects.c: lists what the pass's beams hold, each object once in its view. */
void oriel_list_objects(oriel_query *query, const oriel_pass *pass);

/* objects.c: once a call's lists are whole, gives those that need them lists of the engine's ids.
 */
void oriel_list_ids(oriel_query *query);

/* scissors.c: grows the rectangles of the view's cells to hold the pass's beams. */
void oriel_add_scissors(oriel_query *query, const oriel_pass *pass);

/* gates.c: adds a view for each gate that the pass's beams reach, and their openings to it. */
void oriel_find_gates(oriel_query *query, const oriel_pass *pass);

/* gates.c: what becomes of a beam at one of its cell's gates. */
oriel_portal_outcome oriel_gate_outcome(const oriel_query *query, const oriel_pass *pass,
                                        const oriel_beam *beam, const oriel_file_gate *gate);

/* report.c: tells the listener of the pass's beams, portals and shadows. */
void oriel_report_pass(const oriel_query *query, const oriel_pass *pass);

#endif
