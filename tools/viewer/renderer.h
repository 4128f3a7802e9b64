/* Draws a result's tree of views. The stencil buffer holds each pixel's depth in that tree. */
#ifndef ORIEL_VIEWER_RENDERER_H
#define ORIEL_VIEWER_RENDERER_H

#include "viewer/batch.h"
#include "viewer/buffers.h"

/* What one picture shows. */
typedef struct oriel_frame {
    const oriel_stage *stage;
    const oriel_result *result;
    const oriel_model_camera *camera; /* it need not be the one that `result` was culled from */
    bool cull;                        /* false draws every cell and object in every view */
} oriel_frame;

/* What a frame drew in its direct view. */
typedef struct oriel_tally {
    uint32_t cells;
    uint32_t objects;
    uint64_t triangles;
} oriel_tally;

typedef struct oriel_renderer {
    GLuint surface;
    GLuint sky;
    oriel_buffers scenery;
    oriel_batch batch;
} oriel_renderer;

/* Needs a current OpenGL context. False after a message. Close it either way. */
bool oriel_renderer_open(oriel_renderer *renderer);
void oriel_renderer_close(oriel_renderer *renderer);

/* Call this for each new stage, before drawing it. */
void oriel_renderer_load(oriel_renderer *renderer, const oriel_stage *stage);

/* Fills the viewport of the current framebuffer. It leaves the direct view's depths there, and
 * the depth and stencil tests off. */
oriel_tally oriel_renderer_draw(oriel_renderer *renderer, const oriel_frame *frame);

#endif
