/* Cells and portals from the output of a BSP compiler. */
#ifndef ORIEL_FORMATS_BSP_H
#define ORIEL_FORMATS_BSP_H

#include "formats/lexer.h"
#include "model/model.h"

typedef struct oriel_bsp_child {
    bool leaf;
    uint32_t index; /* of a node; for a leaf, of its cell, or ORIEL_NONE if it is solid */
} oriel_bsp_child;

typedef struct oriel_bsp_node {
    oriel_halfspace plane;       /* its normal is not zero */
    oriel_bsp_child children[2]; /* on the plane's positive side, then its negative one */
    oriel_place place;
} oriel_bsp_node;

/* Node 0 is the root. */
typedef ORIEL_LIST(oriel_bsp_node) oriel_bsp_nodes;

/* Gives each cell of the model the union of its leaves within `bounds`, as few convex parts; a
 * cell with no leaf keeps its shape. False, with an error, if the nodes do not form a tree over
 * those cells. There is at least one node. */
bool oriel_bsp_shape_cells(oriel_model *model, oriel_bsp_nodes nodes, oriel_bounds bounds,
                           oriel_diagnostics *diagnostics);

/* Reads "points A B ( x y z )..." as the model's next portal, whose normal leads from A into B. */
oriel_model_portal *oriel_bsp_read_portal(oriel_model *model, oriel_lexer *lexer,
                                          uint32_t cell_count);

#endif
