/* Where the viewer starts in a level that has no camera. */
#ifndef ORIEL_VIEWER_START_H
#define ORIEL_VIEWER_START_H

#include "viewer/stage.h"

/* At eye height in the largest cell, facing the most that there is to see. With no such cell, it
 * looks at the whole level from outside. */
oriel_model_camera oriel_start_camera(const oriel_stage *stage);

#endif
