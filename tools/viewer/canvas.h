/* Drawing a stage's elements from one camera, into the current viewport. */
#ifndef ORIEL_VIEWER_CANVAS_H
#define ORIEL_VIEWER_CANVAS_H

#include "viewer/batch.h"
#include "viewer/buffers.h"
#include "viewer/sketch.h"

/* What lives on the graphics card. */
typedef struct oriel_easel {
    GLuint surface;
    GLuint sky;
    oriel_pen pen;
    oriel_buffers scenery;
} oriel_easel;

/* Needs a current OpenGL context. False after a message. Close it either way. */
bool oriel_easel_open(oriel_easel *easel);
void oriel_easel_close(oriel_easel *easel);

/* Call this for each new stage, before drawing it. */
void oriel_easel_load(oriel_easel *easel, const oriel_stage *stage);

typedef struct oriel_canvas {
    const oriel_easel *easel;
    const oriel_stage *stage;
    const oriel_model_camera *camera;
    mat4s projection;
    bool hazy; /* distance fades surfaces, and wholly so at a far plane */
} oriel_canvas;

/* Clears the colours, depths and stencil that the scissor allows. */
void oriel_clear(uint32_t backdrop);

/* Clears, and switches on the tests that drawing needs. */
oriel_canvas oriel_canvas_begin(const oriel_easel *easel, const oriel_stage *stage,
                                const oriel_model_camera *camera, uint32_t backdrop);
void oriel_canvas_end();

/* How surfaces differ from their own paint. */
typedef struct oriel_finish {
    float opacity;
    oriel_ink tint; /* takes the place of their colour, as far as it is opaque, and keeps shading */
} oriel_finish;

/* Sets up the draws that follow. Of the view it reads the matrix, the winding and the clip plane.
 */
void oriel_canvas_use(const oriel_canvas *canvas, const oriel_view *view, oriel_finish finish);

/* Elements' opaque triangles, and objects' see-through ones. */
void oriel_canvas_draw(const oriel_canvas *canvas, oriel_kind kind, oriel_indices chosen);

/* As oriel_canvas_draw, but of a mesh that the batch has an excerpt of, only that. */
void oriel_canvas_draw_listed(const oriel_canvas *canvas, const oriel_batch *batch, oriel_kind kind,
                              oriel_indices chosen);

/* The mirror, or the face of a portal, that a view is seen through. */
void oriel_canvas_draw_glass(const oriel_canvas *canvas, const oriel_view *view);

void oriel_canvas_draw_glazing(const oriel_canvas *canvas, oriel_indices objects);

/* Fills what nothing has been drawn over. */
void oriel_canvas_draw_sky(const oriel_canvas *canvas, const oriel_view *view);

/* Takes points relative to the mesh's origin, where the view's objects are, to clip space. */
mat4s oriel_canvas_to_clip(const oriel_canvas *canvas, const oriel_view *view);

/* An empty sketch in the level's space, and the drawing of one. */
oriel_sketch oriel_canvas_sketch(const oriel_canvas *canvas, oriel_arena *arena);
void oriel_canvas_draw_sketch(const oriel_canvas *canvas, const oriel_sketch *sketch);

/* Moves nothing and clips nothing. */
extern const oriel_view oriel_plain_view;

#endif
