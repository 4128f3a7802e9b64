#include "viewer/regions.h"

#include "viewer/pose.h"

/* In metres: an object in a doorway is filed in cells up to this far from it. */
constexpr double DEEPEST_DOORWAY = 1;
/* A mask is grown by an outline this wide, since it and the walls round to pixels separately. */
constexpr float MASK_SLACK = 2;
constexpr float OUTLINE_WIDTH = 1.5f;

const oriel_region oriel_whole_screen = {{{-1, -1}, {1, 1}}, .unmasked = true};

static void add_window(oriel_arena *arena, oriel_region *region, const oriel_traced_beam *beam,
                       mat4s to_clip, oriel_point origin) {
    oriel_point *corners = ORIEL_NEW(arena, oriel_point, beam->window.count);
    region->unmasked |= beam->cause == ORIEL_BEAM_START;
    for (uint32_t i = 0; i < beam->window.count && !region->unmasked; i++) {
        const vec3s point = oriel_narrow(oriel_subtract(beam->window.points[i], origin));
        const vec4s clip = glms_mat4_mulv(to_clip, glms_vec4(point, 1));
        region->unmasked = !(clip.w > 0);
        corners[i] = oriel_xyz(clip.x / clip.w, clip.y / clip.w, 0);
    }
    if (!region->unmasked) {
        *ORIEL_PUSH(arena, region->windows) = (oriel_polygon){corners, beam->window.count};
    }
}

/* A beam that antiportals cut stands for its pieces, because the antiportals must be drawn too. */
static void add_windows(oriel_frame *frame, const oriel_canvas *canvas, uint32_t index,
                        oriel_region *regions) {
    const oriel_view *view = &frame->result->views[index];
    oriel_region **by_cell =
        ORIEL_NEW(&frame->arena, oriel_region *, frame->stage->model->cells.count);
    for (uint32_t i = 0; i < view->cell_count; i++) {
        by_cell[view->cells[i]] = &regions[i];
        regions[i].unmasked = false;
    }
    const mat4s to_clip = oriel_canvas_to_clip(canvas, view);
    for (uint32_t i = 0; i < frame->trace.beams.count; i++) {
        const oriel_traced_beam *beam = &frame->trace.beams.items[i];
        if (beam->view == index && beam->cause != ORIEL_BEAM_ANTIPORTAL &&
            beam->cell != ORIEL_NONE && by_cell[beam->cell]) {
            add_window(&frame->arena, by_cell[beam->cell], beam, to_clip,
                       frame->stage->scenery.mesh.origin);
        }
    }
}

oriel_region *oriel_regions_find(oriel_frame *frame, const oriel_canvas *canvas, uint32_t view) {
    const oriel_view *listed = oriel_frame_list(frame, &frame->result->views[view]);
    const bool masks = frame->settings.modes & ORIEL_VIEWER_MASKS;
    const bool walked =
        oriel_settings_walk(frame->settings) && !(frame->result->flags & ORIEL_FLAG_OUTSIDE);
    if (!listed || !walked || !(masks || listed->scissors)) {
        return nullptr;
    }
    oriel_region *regions = ORIEL_NEW(&frame->arena, oriel_region, listed->cell_count);
    for (uint32_t i = 0; i < listed->cell_count; i++) {
        regions[i] = oriel_whole_screen;
        if (listed->scissors) {
            regions[i].scissor = listed->scissors[i];
        }
    }
    if (masks) {
        add_windows(frame, canvas, view, regions);
    }
    return regions;
}

bool oriel_region_may_show(const oriel_frame *frame, uint32_t cell, uint32_t object) {
    const oriel_stage *stage = frame->stage;
    const oriel_model_object *source = &stage->model->objects.items[object];
    if (frame->trace.loose[object] || source->always_visible) {
        return false;
    }
    const oriel_bounds room = oriel_element_bounds(stage->level, ORIEL_CELL, cell);
    const oriel_bounds body = oriel_element_bounds(stage->level, ORIEL_OBJECT, object);
    bool shown =
        oriel_bounds_touch(oriel_bounds_grow(room, DEEPEST_DOORWAY / stage->model->unit), body);
    for (uint32_t i = 0; i < source->cells.count; i++) {
        shown |= source->cells.items[i] == cell;
    }
    return shown;
}

void oriel_region_join(oriel_arena *arena, oriel_region *region, const oriel_region *other) {
    for (int axis = 0; axis < 2; axis++) {
        region->scissor.min[axis] = fminf(region->scissor.min[axis], other->scissor.min[axis]);
        region->scissor.max[axis] = fmaxf(region->scissor.max[axis], other->scissor.max[axis]);
    }
    region->unmasked |= other->unmasked;
    for (uint32_t i = 0; i < other->windows.count; i++) {
        *ORIEL_PUSH(arena, region->windows) = other->windows.items[i];
    }
}

static void set_scissor(oriel_rectangle rectangle) {
    GLfloat viewport[4];
    glGetFloatv(GL_VIEWPORT, viewport);
    GLint low[2];
    GLint size[2];
    for (int axis = 0; axis < 2; axis++) {
        const float half = viewport[2 + axis] / 2;
        low[axis] = (GLint)floorf((rectangle.min[axis] + 1) * half);
        size[axis] = (GLint)ceilf((rectangle.max[axis] + 1) * half) - low[axis];
    }
    glScissor(low[0], low[1], size[0] > 0 ? size[0] : 0, size[1] > 0 ? size[1] : 0);
}

void oriel_region_enter(oriel_frame *frame, const oriel_pen *pen, const oriel_region *region,
                        uint32_t depth) {
    glEnable(GL_SCISSOR_TEST);
    set_scissor(region->scissor);
    if (region->unmasked) {
        return;
    }
    oriel_sketch mask = {.arena = &frame->arena};
    for (uint32_t i = 0; i < region->windows.count; i++) {
        oriel_sketch_fill(&mask, region->windows.items[i], (oriel_ink){});
        oriel_sketch_outline(&mask, region->windows.items[i], MASK_SLACK, (oriel_ink){});
    }
    const GLint marked = (GLint)(depth | ORIEL_STENCIL_MASK);
    glStencilFunc(GL_EQUAL, marked, ORIEL_STENCIL_DEPTH);
    glStencilOp(GL_KEEP, GL_REPLACE, GL_REPLACE);
    oriel_pen_draw(pen, &mask, glms_mat4_identity());
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glStencilFunc(GL_EQUAL, marked, UINT8_MAX);
}

void oriel_region_leave(const oriel_region *region, uint32_t depth) {
    if (!region->unmasked) {
        glStencilMask(ORIEL_STENCIL_MASK);
        glClear(GL_STENCIL_BUFFER_BIT);
        glStencilMask(UINT8_MAX);
        glStencilFunc(GL_EQUAL, (GLint)depth, ORIEL_STENCIL_DEPTH);
    }
    glDisable(GL_SCISSOR_TEST);
}

void oriel_regions_show(oriel_frame *frame, const oriel_canvas *canvas) {
    const oriel_region *regions = oriel_regions_find(frame, canvas, 0);
    oriel_sketch sketch = {.arena = &frame->arena};
    for (uint32_t i = 0; regions && i < frame->result->views[0].cell_count; i++) {
        const float *min = regions[i].scissor.min;
        const float *max = regions[i].scissor.max;
        const oriel_point corners[] = {oriel_xyz(min[0], min[1], 0), oriel_xyz(max[0], min[1], 0),
                                       oriel_xyz(max[0], max[1], 0), oriel_xyz(min[0], max[1], 0)};
        if (frame->result->views[0].scissors) {
            oriel_sketch_outline(&sketch, (oriel_polygon){corners, 4}, OUTLINE_WIDTH,
                                 (oriel_ink){ORIEL_INK_SHADOW, 1});
        }
        for (uint32_t j = 0; j < regions[i].windows.count; j++) {
            oriel_sketch_outline(&sketch, regions[i].windows.items[j], OUTLINE_WIDTH,
                                 (oriel_ink){ORIEL_INK_SEEN, 1});
        }
    }
    oriel_pen_draw(&canvas->easel->pen, &sketch, glms_mat4_identity());
}
