/* One query, and all that the viewer's pictures and figures need to know about it. */
#ifndef ORIEL_VIEWER_FRAME_H
#define ORIEL_VIEWER_FRAME_H

#include "viewer/stage.h"
#include "viewer/switches.h"
#include "viewer/trace.h"

#include <oriel/lights.h>

/* Bits of oriel_frame.marks. */
enum { ORIEL_MARK_LISTED = 1 << 0, ORIEL_MARK_IN_FRUSTUM = 1 << 1 };

typedef struct oriel_frame {
    oriel_arena arena; /* for anything that lasts as long as the frame */
    const oriel_stage *stage;
    const oriel_model_camera *camera; /* the one that culls */
    oriel_settings settings;
    const oriel_result *result;

    /* The rest is left empty if the settings show nothing but the picture. */
    oriel_trace trace;
    const oriel_view *frustum;
    const oriel_lighting *lighting;
    uint8_t *marks[ORIEL_KIND_COUNT]; /* for cells, objects and lights; listed means in any view */
    double query_seconds;             /* with no listener, the best of a few */
} oriel_frame;

/* The frame must stay where it is, and is valid until the stage's next. */
void oriel_frame_begin(oriel_frame *frame, const oriel_stage *stage,
                       const oriel_model_camera *camera, oriel_settings settings);
void oriel_frame_end(oriel_frame *frame);

/* The runtime's camera, with the techniques that are switched on. */
oriel_camera oriel_culling_camera(const oriel_model_camera *camera, oriel_settings settings);

/* `view`, or nullptr if everything is to be drawn in its place. */
const oriel_view *oriel_frame_list(const oriel_frame *frame, const oriel_view *view);

/* Seconds since some fixed moment. */
double oriel_seconds();

#endif
