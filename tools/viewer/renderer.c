#include "viewer/renderer.h"

#include "viewer/pose.h"
#include "viewer/shaders.h"

enum { STENCIL_MAX = 0xff };

/* Where surfaces coincide, glass wins over its wall or frame, and an object wins over the
 * antiportal or the shut portal that stands for it; walls lose to all. In steps of the depth
 * buffer. */
static const float DEPTH_BIAS[ORIEL_KIND_COUNT] = {
    [ORIEL_PORTAL] = -1, [ORIEL_ANTIPORTAL] = -1, [ORIEL_OBJECT] = -4, [ORIEL_MIRROR] = -8};
/* How much of the slope of a surface's depth, per step of bias, covers its rounding to pixels. */
static const float SLOPE_BIAS = 1.0f / 64;

/* How much of the glass's own colour lies over a reflection, so that the eye finds the mirror. */
static const float GLASS_TINT = 0.14f;

typedef struct pass {
    oriel_renderer *renderer;
    const oriel_frame *frame;
    mat4s projection;
} pass;

bool oriel_renderer_open(oriel_renderer *renderer) {
    *renderer = (oriel_renderer){.surface = oriel_surface_program(), .sky = oriel_sky_program()};
    return renderer->surface && renderer->sky;
}

void oriel_renderer_close(oriel_renderer *renderer) {
    glDeleteProgram(renderer->surface);
    glDeleteProgram(renderer->sky);
    oriel_buffers_destroy(&renderer->scenery);
    oriel_arena_clear(&renderer->batch.arena);
}

void oriel_renderer_load(oriel_renderer *renderer, const oriel_stage *stage) {
    oriel_buffers_destroy(&renderer->scenery);
    renderer->scenery = oriel_buffers_create(&stage->scenery.mesh);
}

static mat4s placement_of(const pass *work, const oriel_view *view) {
    return oriel_pose_placement(work->frame->camera, view->matrix,
                                work->frame->stage->scenery.mesh.origin);
}

static void use_surface(const pass *work, const oriel_view *view, float opacity) {
    const GLuint program = work->renderer->surface;
    const oriel_mesh *mesh = &work->frame->stage->scenery.mesh;
    const mat4s placement = placement_of(work, view);
    const float *normal = view->clip_plane.normal;
    /* What lies in the glass's own plane, such as the next room's wall, is behind it too. */
    const double offset = view->clip_plane.offset +
                          2 * oriel_wall_tolerance(work->frame->stage->level) +
                          oriel_dot(oriel_point_of(normal), mesh->origin);
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "placement"), 1, GL_FALSE, *placement.raw);
    glUniformMatrix4fv(glGetUniformLocation(program, "projection"), 1, GL_FALSE,
                       *work->projection.raw);
    glUniform4f(glGetUniformLocation(program, "clip_plane"), normal[0], normal[1], normal[2],
                view->depth ? (float)offset : -1);
    glUniform1f(glGetUniformLocation(program, "unit"), (float)mesh->unit);
    glUniform1f(glGetUniformLocation(program, "opacity"), opacity);
    glFrontFace(view->flipped ? GL_CW : GL_CCW);
}

static uint64_t draw_elements(const pass *work, oriel_kind kind, oriel_indices chosen) {
    glPolygonOffset(DEPTH_BIAS[kind] * SLOPE_BIAS, DEPTH_BIAS[kind]);
    return oriel_buffers_draw(&work->renderer->scenery, work->frame->stage->scenery.runs[kind],
                              chosen);
}

static void draw_sky(const pass *work, const oriel_view *view) {
    /* An orthographic camera's sight lines are parallel, which would give a sky of one colour. */
    oriel_model_camera camera = *work->frame->camera;
    camera.look.ortho = 0;
    mat4s to_clip = glms_mat4_mul(oriel_pose_projection(&camera, 0), placement_of(work, view));
    for (int column = 0; column < 3; column++) {
        to_clip.raw[column][2] = to_clip.raw[column][3];
    }
    const mat3s to_ray = glms_mat3_inv(glms_mat4_pick3(to_clip));
    const uint32_t up_axis = work->frame->stage->model->up_axis;

    const GLuint program = work->renderer->sky;
    glUseProgram(program);
    glUniformMatrix3fv(glGetUniformLocation(program, "to_ray"), 1, GL_FALSE, *to_ray.raw);
    glUniform3f(glGetUniformLocation(program, "up"), 0, up_axis == 1, up_axis == 2);
    glFrontFace(GL_CCW);
    glPolygonOffset(0, 0);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

/* Mirrors are drawn plain here, so that the nearest is known when reflections are let in. */
static oriel_tally draw_contents(const pass *work, const oriel_view *view) {
    const oriel_frame *frame = work->frame;
    oriel_batch *batch = &work->renderer->batch;
    const bool culled = frame->cull && frame->result->status == ORIEL_OK;
    oriel_batch_gather(batch, frame->stage, culled ? view : NULL, frame->camera->layers);

    oriel_tally tally = {batch->elements[ORIEL_CELL].count, batch->elements[ORIEL_OBJECT].count, 0};
    glStencilFunc(GL_EQUAL, (GLint)view->depth, STENCIL_MAX);
    use_surface(work, view, 1);
    for (oriel_kind kind = 0; kind < ORIEL_KIND_COUNT; kind++) {
        tally.triangles += draw_elements(work, kind, batch->elements[kind]);
    }
    draw_sky(work, view);
    return tally;
}

/* Draws the view's glass in its parent where the stencil is `level`, and applies `step` there. */
static void draw_glass(const pass *work, const oriel_view *view, uint32_t level, GLenum step) {
    uint32_t mirror = view->mirror;
    glStencilFunc(GL_EQUAL, (GLint)level, STENCIL_MAX);
    glStencilOp(GL_KEEP, GL_KEEP, step);
    use_surface(work, &work->frame->result->views[view->parent], GLASS_TINT);
    draw_elements(work, ORIEL_MIRROR, (oriel_indices){&mirror, 1, 1});
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
}

/* Marks the pixels where the glass shows, and pushes their depth out to the sky. */
static void enter_mirror(const pass *work, const oriel_view *view) {
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_glass(work, view, view->depth - 1, GL_INCR);
    glDepthFunc(GL_ALWAYS);
    glDepthRange(1, 1);
    glDisable(GL_POLYGON_OFFSET_FILL);
    draw_glass(work, view, view->depth, GL_KEEP);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glDepthRange(0, 1);
    glDepthFunc(GL_LEQUAL);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

/* Tints those pixels, and gives them back to the parent at the depth of the glass. */
static void leave_mirror(const pass *work, const oriel_view *view) {
    glEnable(GL_BLEND);
    glDepthFunc(GL_ALWAYS);
    draw_glass(work, view, view->depth, GL_DECR);
    glDepthFunc(GL_LEQUAL);
    glDisable(GL_BLEND);
}

static oriel_tally draw_view(const pass *work, uint32_t index) {
    const oriel_result *result = work->frame->result;
    const oriel_tally tally = draw_contents(work, &result->views[index]);
    for (uint32_t child = index + 1; child < result->view_count; child++) {
        const oriel_view *view = &result->views[child];
        if (view->parent == index && view->depth <= STENCIL_MAX) {
            enter_mirror(work, view);
            draw_view(work, child);
            leave_mirror(work, view);
        }
    }
    return tally;
}

/* No sight line is longer: it reaches the level, then crosses it once in each view of a chain. */
static double longest_sight_line(const oriel_frame *frame) {
    const oriel_bounds bounds = oriel_bounds_of(oriel_level_describe(frame->stage->level).bounds);
    const double *eye = frame->camera->look.eye;
    const oriel_bounds all = oriel_bounds_add(bounds, oriel_xyz(eye[0], eye[1], eye[2]));
    const double across = oriel_length(oriel_subtract(all.max, all.min));
    return (across + frame->stage->model->wall) * (2 + frame->camera->mirror_depth);
}

static void switch_tests(void (*change)(GLenum)) {
    change(GL_DEPTH_TEST);
    change(GL_STENCIL_TEST);
    change(GL_CULL_FACE);
    change(GL_POLYGON_OFFSET_FILL);
    change(GL_CLIP_DISTANCE0);
}

oriel_tally oriel_renderer_draw(oriel_renderer *renderer, const oriel_frame *frame) {
    const pass work = {renderer, frame,
                       oriel_pose_projection(frame->camera, longest_sight_line(frame))};
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glDepthFunc(GL_LEQUAL);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    switch_tests(glEnable);
    const oriel_tally tally = draw_view(&work, 0);
    switch_tests(glDisable);
    return tally;
}
