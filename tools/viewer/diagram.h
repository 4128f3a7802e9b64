/* A walk as marks in space: its beams and shadows, its portals, its camera, and an answer. */
#ifndef ORIEL_VIEWER_DIAGRAM_H
#define ORIEL_VIEWER_DIAGRAM_H

#include "audit/why/why.h"
#include "viewer/frame.h"
#include "viewer/sketch.h"

/* The heights between which a level is shown, along its up axis. Either may be infinite. */
typedef struct oriel_storey {
    double bottom;
    double top;
} oriel_storey;

void oriel_diagram_beams(oriel_sketch *sketch, const oriel_frame *frame, oriel_storey storey);

/* The portals of `cells`, coloured by what the walk made of them. */
void oriel_diagram_portals(oriel_sketch *sketch, const oriel_frame *frame, oriel_indices cells,
                           oriel_storey storey);

/* If they are switched on: a star for each light but the sun, bright if it matters to the frame. */
void oriel_diagram_lights(oriel_sketch *sketch, const oriel_frame *frame, oriel_storey storey);

/* The culling camera as a pyramid `size` long, and the edges of its frustum. */
void oriel_diagram_camera(oriel_sketch *sketch, const oriel_frame *frame, double size);

/* The object, the portals and mirrors on the way to it, and what is in that way. */
void oriel_diagram_why(oriel_sketch *sketch, const oriel_stage *stage, const oriel_why *why);

#endif
