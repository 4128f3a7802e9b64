#include "viewer/renderer.h"

#include "viewer/pose.h"
#include "viewer/regions.h"

#include <stdlib.h>

static const oriel_finish OWN_PAINT = {.opacity = 1};
/* How much of the glass's own colour lies over a reflection, so that the eye finds the mirror. */
static const oriel_finish GLASS_TINT = {.opacity = 0.14f};

/* The drawing of one view. */
typedef struct pass {
    const oriel_canvas *canvas;
    oriel_frame *frame;
    const oriel_view *view;
    oriel_batch batch;
    const oriel_region *regions; /* by the view's cells; nullptr if drawing is not confined */
} pass;

/* A see-through object, and how far ahead it appears. */
typedef struct pane {
    uint32_t object;
    double distance;
} pane;

static void draw_batch(const pass *work) {
    oriel_canvas_use(work->canvas, work->view, OWN_PAINT);
    for (oriel_kind kind = 0; kind < ORIEL_KIND_COUNT; kind++) {
        oriel_canvas_draw_listed(work->canvas, &work->batch, kind, work->batch.elements[kind]);
    }
}

/* The regions of all the cells that may show the object, as one. */
static oriel_region region_of(const pass *work, uint32_t object) {
    oriel_region region = {.scissor = {{1, 1}, {-1, -1}}};
    bool filed = false;
    for (uint32_t i = 0; work->regions && i < work->view->cell_count; i++) {
        if (oriel_region_may_show(work->frame, work->view->cells[i], object)) {
            oriel_region_join(&work->frame->arena, &region, &work->regions[i]);
            filed = true;
        }
    }
    return filed ? region : oriel_whole_screen;
}

static void draw_within(const pass *work, const oriel_region *region, oriel_kind kind,
                        oriel_indices chosen) {
    oriel_region_enter(work->frame, &work->canvas->easel->pen, region, work->view->depth);
    oriel_canvas_use(work->canvas, work->view, OWN_PAINT);
    oriel_canvas_draw_listed(work->canvas, &work->batch, kind, chosen);
    oriel_region_leave(region, work->view->depth);
}

static bool in_the_same_cells(const pass *work, uint32_t object, uint32_t other) {
    bool same = true;
    for (uint32_t i = 0; same && i < work->view->cell_count; i++) {
        same = oriel_region_may_show(work->frame, work->view->cells[i], object) ==
               oriel_region_may_show(work->frame, work->view->cells[i], other);
    }
    return same;
}

/* In the order of draw_batch, so that where depths tie the same surface wins. */
static void draw_confined(const pass *work) {
    const oriel_indices cells = work->batch.elements[ORIEL_CELL];
    for (uint32_t i = 0; i < cells.count; i++) {
        uint32_t place = 0;
        while (work->view->cells[place] != cells.items[i]) {
            place++;
        }
        draw_within(work, &work->regions[place], ORIEL_CELL,
                    (oriel_indices){cells.items + i, 1, 1});
    }
    for (oriel_kind kind = ORIEL_PORTAL; kind <= ORIEL_ANTIPORTAL; kind++) {
        draw_within(work, &oriel_whole_screen, kind, work->batch.elements[kind]);
    }
    const oriel_indices objects = work->batch.elements[ORIEL_OBJECT];
    for (uint32_t next = 0; next < objects.count;) {
        oriel_indices group = {.items = objects.items + next};
        for (; next < objects.count && in_the_same_cells(work, *group.items, objects.items[next]);
             next++) {
            group.count++;
        }
        const oriel_region region = region_of(work, *group.items);
        draw_within(work, &region, ORIEL_OBJECT, group);
    }
}

static int farthest_first(const void *left, const void *right) {
    const pane *a = left;
    const pane *b = right;
    const int order = (a->distance < b->distance) - (a->distance > b->distance);
    return order ? order : (a->object > b->object) - (a->object < b->object);
}

/* Each is drawn once, however many cells and portals show it, so that it blends once. */
static void draw_see_through(const pass *work) {
    const oriel_stage *stage = work->frame->stage;
    const oriel_indices objects = work->batch.elements[ORIEL_OBJECT];
    ORIEL_LIST(pane) panes = {};
    for (uint32_t i = 0; i < objects.count; i++) {
        if (stage->scenery.glazing[objects.items[i]].count) {
            const oriel_point middle = oriel_bounds_center(
                oriel_element_bounds(stage->level, ORIEL_OBJECT, objects.items[i]));
            const mat4s seen =
                oriel_pose_placement(work->frame->camera, work->view->matrix, middle);
            *ORIEL_PUSH(&work->frame->arena, panes) =
                (pane){objects.items[i], oriel_dot(oriel_point_of(seen.raw[3]),
                                                   oriel_pose_forward(work->frame->camera))};
        }
    }
    if (panes.count) {
        qsort(panes.items, panes.count, sizeof *panes.items, farthest_first);
    }
    for (uint32_t i = 0; i < panes.count; i++) {
        const oriel_region region = region_of(work, panes.items[i].object);
        oriel_region_enter(work->frame, &work->canvas->easel->pen, &region, work->view->depth);
        oriel_canvas_use(work->canvas, work->view, OWN_PAINT);
        oriel_canvas_draw_glazing(work->canvas, (oriel_indices){&panes.items[i].object, 1, 1});
        oriel_region_leave(&region, work->view->depth);
    }
}

/* Draws the child's glass where the stencil is `level`, and applies `step` there. */
static void draw_glass(const pass *work, const oriel_view *child, uint32_t level, GLenum step) {
    glStencilFunc(GL_EQUAL, (GLint)level, ORIEL_STENCIL_DEPTH);
    glStencilOp(GL_KEEP, GL_KEEP, step);
    oriel_canvas_use(work->canvas, work->view, GLASS_TINT);
    oriel_canvas_draw_glass(work->canvas, child);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
}

/* Marks the pixels where the glass shows, and pushes their depth out to the sky. */
static void enter_mirror(const pass *work, const oriel_view *child) {
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_glass(work, child, child->depth - 1, GL_INCR);
    glDepthFunc(GL_ALWAYS);
    glDepthRange(1, 1);
    glDisable(GL_POLYGON_OFFSET_FILL);
    draw_glass(work, child, child->depth, GL_KEEP);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glDepthRange(0, 1);
    glDepthFunc(GL_LEQUAL);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

/* Tints those pixels, and gives them back to the parent at the depth of the glass. */
static void leave_mirror(const pass *work, const oriel_view *child) {
    glEnable(GL_BLEND);
    glDepthFunc(GL_ALWAYS);
    draw_glass(work, child, child->depth, GL_DECR);
    glDepthFunc(GL_LEQUAL);
    glDisable(GL_BLEND);
}

/* Looking for gaps to fill with sky takes a software rasteriser a fifth of its frame. */
static bool may_show_sky(const oriel_frame *frame, const oriel_view *view) {
    const oriel_look *look = &frame->camera->look;
    bool open = view->cell_count == 0 || frame->result->flags & ORIEL_FLAG_OUTSIDE ||
                look->far_distance > 0 || look->ortho > 0;
    for (uint32_t i = 0; !open && i < view->cell_count; i++) {
        open = !frame->stage->scenery.walled[view->cells[i]];
    }
    return open || frame->result->cell == ORIEL_NONE;
}

/* Mirrors are first drawn plain, so that the nearest is known when reflections are let in. */
static void draw_view(const oriel_canvas *canvas, oriel_frame *frame, uint32_t index) {
    const oriel_result *result = frame->result;
    const oriel_view *view = &result->views[index];
    const pass work = {canvas, frame, view,
                       oriel_batch_gather(&frame->arena, frame->stage,
                                          oriel_frame_list(frame, view), frame->camera->layers),
                       oriel_regions_find(frame, canvas, index)};
    glStencilFunc(GL_EQUAL, (GLint)view->depth, ORIEL_STENCIL_DEPTH);
    if (work.regions) {
        draw_confined(&work);
    } else {
        draw_batch(&work);
    }
    if (may_show_sky(frame, view)) {
        oriel_canvas_draw_sky(canvas, view);
    }
    for (uint32_t child = index + 1; child < result->view_count; child++) {
        if (result->views[child].parent == index && view->depth < ORIEL_STENCIL_DEPTH) {
            enter_mirror(&work, &result->views[child]);
            draw_view(canvas, frame, child);
            leave_mirror(&work, &result->views[child]);
        }
    }
    glStencilFunc(GL_EQUAL, (GLint)view->depth, ORIEL_STENCIL_DEPTH);
    draw_see_through(&work);
}

void oriel_render_views(const oriel_canvas *canvas, oriel_frame *frame) {
    oriel_canvas hazy = *canvas;
    hazy.hazy = true;
    glEnable(GL_STENCIL_TEST);
    draw_view(&hazy, frame, 0);
    glDisable(GL_STENCIL_TEST);
}
