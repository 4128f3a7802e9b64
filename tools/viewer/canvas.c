#include "viewer/canvas.h"

#include "viewer/pose.h"
#include "viewer/shaders.h"

/* Where surfaces coincide, glass wins over its wall or frame, and an object wins over the
 * antiportal or the shut portal that stands for it; walls lose to all, and all to a sketch. In
 * steps of the depth buffer. */
static const float DEPTH_BIAS[ORIEL_KIND_COUNT] = {
    [ORIEL_PORTAL] = -1, [ORIEL_ANTIPORTAL] = -1, [ORIEL_OBJECT] = -4, [ORIEL_MIRROR] = -8};
constexpr float SKETCH_BIAS = -32;
/* How much of the slope of a surface's depth, per step of bias, covers its rounding to pixels. */
constexpr float SLOPE_BIAS = 1.0f / 64;

const oriel_view oriel_plain_view = {.matrix = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}};

bool oriel_easel_open(oriel_easel *easel) {
    *easel = (oriel_easel){.surface = oriel_surface_program(), .sky = oriel_sky_program()};
    return oriel_pen_open(&easel->pen) && easel->surface && easel->sky;
}

void oriel_easel_close(oriel_easel *easel) {
    glDeleteProgram(easel->surface);
    glDeleteProgram(easel->sky);
    oriel_pen_close(&easel->pen);
    oriel_buffers_destroy(&easel->scenery);
}

void oriel_easel_load(oriel_easel *easel, const oriel_stage *stage) {
    oriel_buffers_destroy(&easel->scenery);
    easel->scenery = oriel_buffers_create(&stage->scenery.mesh);
}

/* No sight line is longer: it reaches the level, then crosses it once in each view of a chain. */
static double longest_sight_line(const oriel_stage *stage, const oriel_model_camera *camera) {
    const oriel_bounds bounds = oriel_bounds_of(oriel_level_describe(stage->level).bounds);
    const double across = oriel_bounds_span(oriel_bounds_add(bounds, oriel_pose_eye(camera)));
    return (across + stage->model->wall) * (2.0 + camera->mirror_depth);
}

void oriel_clear(uint32_t backdrop) {
    glClearColor(oriel_channel_share(backdrop, 0), oriel_channel_share(backdrop, 1),
                 oriel_channel_share(backdrop, 2), 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

oriel_canvas oriel_canvas_begin(const oriel_easel *easel, const oriel_stage *stage,
                                const oriel_model_camera *camera, uint32_t backdrop) {
    oriel_clear(backdrop);
    glDepthFunc(GL_LEQUAL);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glEnable(GL_CLIP_DISTANCE0);
    return (oriel_canvas){easel, stage, camera,
                          oriel_pose_projection(camera, longest_sight_line(stage, camera)), false};
}

void oriel_canvas_end() {
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_CLIP_DISTANCE0);
    glDisable(GL_CULL_FACE);
}

static mat4s placement_of(const oriel_canvas *canvas, const oriel_view *view) {
    return oriel_pose_placement(canvas->camera, view->matrix, canvas->stage->scenery.mesh.origin);
}

mat4s oriel_canvas_to_clip(const oriel_canvas *canvas, const oriel_view *view) {
    return glms_mat4_mul(canvas->projection, placement_of(canvas, view));
}

static void set_air(const oriel_canvas *canvas, GLuint program) {
    const float far = canvas->camera->look.far_distance;
    const oriel_point ahead = oriel_pose_forward(canvas->camera);
    glUniform3f(glGetUniformLocation(program, "ahead"), (float)ahead.x, (float)ahead.y,
                (float)ahead.z);
    glUniform1f(glGetUniformLocation(program, "haze"),
                canvas->hazy ? (float)canvas->stage->model->unit : 0);
    glUniform1f(glGetUniformLocation(program, "fog"), canvas->hazy && far > 0 ? 1 / far : 0);
}

void oriel_canvas_use(const oriel_canvas *canvas, const oriel_view *view, oriel_finish finish) {
    const GLuint program = canvas->easel->surface;
    const mat4s placement = placement_of(canvas, view);
    const float *normal = view->clip_plane.normal;
    /* What lies in the glass's own plane, such as the next room's wall, is behind it too. */
    const double offset = view->clip_plane.offset + 2 * oriel_wall_tolerance(canvas->stage->level) +
                          oriel_dot(oriel_point_of(normal), canvas->stage->scenery.mesh.origin);
    const uint32_t tint = finish.tint.color;
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "placement"), 1, GL_FALSE, *placement.raw);
    glUniformMatrix4fv(glGetUniformLocation(program, "projection"), 1, GL_FALSE,
                       *canvas->projection.raw);
    glUniform4f(glGetUniformLocation(program, "clip_plane"), normal[0], normal[1], normal[2],
                oriel_length(oriel_point_of(normal)) > 0 ? (float)offset : -1);
    glUniform1f(glGetUniformLocation(program, "opacity"), finish.opacity);
    glUniform4f(glGetUniformLocation(program, "tint"), oriel_channel_share(tint, 0),
                oriel_channel_share(tint, 1), oriel_channel_share(tint, 2), finish.tint.opacity);
    set_air(canvas, program);
    glEnable(GL_CULL_FACE);
    glFrontFace(view->flipped ? GL_CW : GL_CCW);
}

static void set_bias(float steps) {
    glPolygonOffset(steps * SLOPE_BIAS, steps);
}

void oriel_canvas_draw(const oriel_canvas *canvas, oriel_kind kind, oriel_indices chosen) {
    set_bias(DEPTH_BIAS[kind]);
    oriel_buffers_draw(&canvas->easel->scenery, canvas->stage->scenery.runs[kind], chosen);
}

void oriel_canvas_draw_listed(const oriel_canvas *canvas, const oriel_batch *batch, oriel_kind kind,
                              oriel_indices chosen) {
    oriel_indices whole = {.items = chosen.items};
    for (uint32_t i = 0; i < chosen.count; i++) {
        const oriel_excerpt *excerpt =
            kind == ORIEL_OBJECT ? oriel_batch_excerpt(batch, chosen.items[i]) : nullptr;
        if (excerpt) {
            oriel_canvas_draw(canvas, kind, whole);
            oriel_buffers_draw(&canvas->easel->scenery,
                               canvas->stage->scenery.triangles[excerpt->object],
                               excerpt->triangles);
            whole = (oriel_indices){.items = chosen.items + i + 1};
        } else {
            whole.count++;
        }
    }
    oriel_canvas_draw(canvas, kind, whole);
}

void oriel_canvas_draw_glass(const oriel_canvas *canvas, const oriel_view *view) {
    const oriel_scenery *scenery = &canvas->stage->scenery;
    const bool mirror = view->portal == ORIEL_NONE;
    uint32_t run = mirror ? view->mirror : 2 * view->portal + view->end;
    set_bias(DEPTH_BIAS[mirror ? ORIEL_MIRROR : ORIEL_PORTAL]);
    oriel_buffers_draw(&canvas->easel->scenery,
                       mirror ? scenery->runs[ORIEL_MIRROR] : scenery->faces,
                       (oriel_indices){&run, 1, 1});
}

void oriel_canvas_draw_glazing(const oriel_canvas *canvas, oriel_indices objects) {
    set_bias(DEPTH_BIAS[ORIEL_OBJECT]);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    oriel_buffers_draw(&canvas->easel->scenery, canvas->stage->scenery.glazing, objects);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

void oriel_canvas_draw_sky(const oriel_canvas *canvas, const oriel_view *view) {
    /* An orthographic camera's sight lines are parallel, which would give a sky of one colour. */
    oriel_model_camera camera = *canvas->camera;
    camera.look.ortho = 0;
    mat4s to_clip = glms_mat4_mul(oriel_pose_projection(&camera, 0), placement_of(canvas, view));
    for (int column = 0; column < 3; column++) {
        to_clip.raw[column][2] = to_clip.raw[column][3];
    }
    const mat3s to_ray = glms_mat3_inv(glms_mat4_pick3(to_clip));
    /* With no way up it is all horizon, which is the colour of the fog. */
    const uint32_t up_axis = camera.look.far_distance > 0 ? 0 : canvas->stage->model->up_axis;

    const GLuint program = canvas->easel->sky;
    glUseProgram(program);
    glUniformMatrix3fv(glGetUniformLocation(program, "to_ray"), 1, GL_FALSE, *to_ray.raw);
    glUniform3f(glGetUniformLocation(program, "up"), 0, up_axis == 1, up_axis == 2);
    glBindVertexArray(canvas->easel->scenery.array);
    glFrontFace(GL_CCW);
    set_bias(0);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

oriel_sketch oriel_canvas_sketch(const oriel_canvas *canvas, oriel_arena *arena) {
    return (oriel_sketch){.arena = arena, .origin = canvas->stage->scenery.mesh.origin};
}

void oriel_canvas_draw_sketch(const oriel_canvas *canvas, const oriel_sketch *sketch) {
    set_bias(SKETCH_BIAS);
    oriel_pen_draw(&canvas->easel->pen, sketch, oriel_canvas_to_clip(canvas, &oriel_plain_view));
}
