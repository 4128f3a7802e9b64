/* A walk seen from elsewhere: the level with its top cut off, lit where the culling camera sees. */
#ifndef ORIEL_VIEWER_CUTAWAY_H
#define ORIEL_VIEWER_CUTAWAY_H

#include "viewer/canvas.h"
#include "viewer/diagram.h"

/* What `camera` has in view of a storey. */
oriel_batch oriel_cutaway_gather(oriel_arena *arena, const oriel_stage *stage,
                                 const oriel_model_camera *camera, oriel_storey storey);

/* Whether the cut passes through an element. Objects are shown whole, unless they are meshes, which
 * may be rooms. */
bool oriel_cutaway_cuts(const oriel_stage *stage, oriel_kind kind, uint32_t index);

/* `marker` is the size of the culling camera's symbol, in level units. */
void oriel_cutaway_draw(const oriel_canvas *canvas, oriel_frame *frame, oriel_storey storey,
                        double marker);

#endif
