/* The parts of the screen through which a view's cells are seen: as the runtime's scissor
 * rectangles, and exactly, as the windows of their beams. */
#ifndef ORIEL_VIEWER_REGIONS_H
#define ORIEL_VIEWER_REGIONS_H

#include "viewer/canvas.h"
#include "viewer/frame.h"

/* The stencil's top bit is the mask, and the rest count mirrors. */
constexpr int ORIEL_STENCIL_MASK = 0x80;
constexpr int ORIEL_STENCIL_DEPTH = 0x7f;

/* In normalised device coordinates. */
typedef struct oriel_region {
    oriel_rectangle scissor;
    oriel_polygons windows;
    bool unmasked; /* no windows bound it */
} oriel_region;

extern const oriel_region oriel_whole_screen;

/* One for each of the view's cells, in order; or nullptr if the frame confines no drawing. */
oriel_region *oriel_regions_find(oriel_frame *frame, const oriel_canvas *canvas, uint32_t view);

/* Whether an object that the view lists may have been seen in this cell. True for every cell that
 * it is filed in, and for none if it is filed nowhere. */
bool oriel_region_may_show(const oriel_frame *frame, uint32_t cell, uint32_t object);

void oriel_region_join(oriel_arena *arena, oriel_region *region, const oriel_region *other);

/* Between these, drawing is kept within the region, and within the view of this depth. */
void oriel_region_enter(oriel_frame *frame, const oriel_pen *pen, const oriel_region *region,
                        uint32_t depth);
void oriel_region_leave(const oriel_region *region, uint32_t depth);

/* Outlines the direct view's regions over the picture. */
void oriel_regions_show(oriel_frame *frame, const oriel_canvas *canvas);

#endif
