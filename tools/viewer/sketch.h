/* Flat-coloured polygons and smooth lines, gathered for one frame and blended in that order. */
#ifndef ORIEL_VIEWER_SKETCH_H
#define ORIEL_VIEWER_SKETCH_H

#include "model/polygon.h"
#include "viewer/theme.h"

#include <cglm/struct.h>
#include <epoxy/gl.h>

typedef struct oriel_stroke_vertex {
    float position[3];
    float other_end[3];
    float side[2]; /* half the line's width, signed; and 1 at its start, -1 at its end */
    uint8_t color[4];
} oriel_stroke_vertex;

/* Start with an arena and an origin near what is drawn. */
typedef struct oriel_sketch {
    oriel_arena *arena;
    oriel_point origin;
    ORIEL_LIST(oriel_stroke_vertex) vertices;
} oriel_sketch;

void oriel_sketch_fill(oriel_sketch *sketch, oriel_polygon convex, oriel_ink ink);

/* Widths are in pixels of a picture 720 high. */
void oriel_sketch_line(oriel_sketch *sketch, oriel_point from, oriel_point to, float width,
                       oriel_ink ink);
void oriel_sketch_outline(oriel_sketch *sketch, oriel_polygon polygon, float width, oriel_ink ink);
void oriel_sketch_box(oriel_sketch *sketch, oriel_bounds box, float width, oriel_ink ink);

/* What draws sketches. */
typedef struct oriel_pen {
    GLuint program;
    GLuint array;
    GLuint buffer;
    float scale; /* pixels for each unit of width */
} oriel_pen;

/* False after a message. Close it either way. */
bool oriel_pen_open(oriel_pen *pen);
void oriel_pen_close(oriel_pen *pen);

/* `to_clip` takes points relative to the sketch's origin. The current depth and stencil tests
 * apply, but no depth is written. */
void oriel_pen_draw(const oriel_pen *pen, const oriel_sketch *sketch, mat4s to_clip);

#endif
