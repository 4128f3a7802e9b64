#include "viewer/cutaway.h"

#include "viewer/pose.h"

/* What the culling camera makes of an element. The ground is kept dark whatever its fate. */
enum { LISTED, OCCLUDED, OUT_OF_VIEW, GROUND, FATE_COUNT };

static const oriel_finish OWN_PAINT = {.opacity = 1};
/* Rooms are dimmed even when seen, so that beams and objects stand out on them. */
static const oriel_finish SEEN_ROOM = {1, {0x414b62, 0.9f}};
static const oriel_finish UNSEEN_ROOM = {1, {ORIEL_INK_UNSEEN, 1}};
static const oriel_finish GHOSTS[FATE_COUNT] = {[OCCLUDED] = {0.42f, {ORIEL_INK_GHOST, 1}},
                                                [OUT_OF_VIEW] = {0.16f, {ORIEL_INK_GHOST, 1}}};
constexpr float SECTION_WIDTH = 1.6f;
constexpr float UNSEEN_SECTION = 0.35f;

/* What is in view, sorted by how it is drawn. */
typedef struct layout {
    const oriel_canvas *canvas;
    oriel_frame *frame;
    oriel_storey storey;
    oriel_view cut;
    oriel_batch all;
    oriel_indices cells[FATE_COUNT];
    oriel_indices objects[FATE_COUNT][2]; /* whole, then cut */
} layout;

bool oriel_cutaway_cuts(const oriel_stage *stage, oriel_kind kind, uint32_t index) {
    return kind != ORIEL_OBJECT ||
           stage->model->objects.items[index].element.shape.kind == ORIEL_SHAPE_MESH;
}

oriel_batch oriel_cutaway_gather(oriel_arena *arena, const oriel_stage *stage,
                                 const oriel_model_camera *camera, oriel_storey storey) {
    const uint32_t up_axis = stage->model->up_axis;
    oriel_batch batch = oriel_batch_gather(
        arena, stage, oriel_in_frustum(stage->spare_query, camera), camera->layers);
    for (oriel_kind kind = 0; kind < ORIEL_KIND_COUNT; kind++) {
        oriel_indices *list = &batch.elements[kind];
        uint32_t kept = 0;
        for (uint32_t i = 0; i < list->count; i++) {
            const oriel_bounds bounds = oriel_element_bounds(stage->level, kind, list->items[i]);
            if (bounds.min.at[up_axis] < storey.top && bounds.max.at[up_axis] > storey.bottom) {
                list->items[kept++] = list->items[i];
            }
        }
        list->count = kept;
    }
    return batch;
}

/* A lawn, say, that the whole building stands on, and whose colour would fill the picture. */
static bool is_ground(const oriel_stage *stage, uint32_t object) {
    const oriel_bounds bounds = oriel_element_bounds(stage->level, ORIEL_OBJECT, object);
    return !oriel_cutaway_cuts(stage, ORIEL_OBJECT, object) &&
           oriel_bounds_span(bounds) > oriel_bounds_span(stage->indoors);
}

static int fate_of(const oriel_frame *frame, oriel_kind kind, uint32_t index) {
    if (kind == ORIEL_OBJECT && is_ground(frame->stage, index)) {
        return GROUND;
    }
    const uint8_t marks = frame->marks[kind][index];
    if (marks & ORIEL_MARK_LISTED) {
        return LISTED;
    }
    return marks & ORIEL_MARK_IN_FRUSTUM ? OCCLUDED : OUT_OF_VIEW;
}

/* The exterior is all around, so that lighting it up would say nothing. */
static void sort_by_fate(layout *work) {
    oriel_frame *frame = work->frame;
    const oriel_indices cells = work->all.elements[ORIEL_CELL];
    const oriel_indices objects = work->all.elements[ORIEL_OBJECT];
    for (uint32_t i = 0; i < cells.count; i++) {
        const bool lit = fate_of(frame, ORIEL_CELL, cells.items[i]) == LISTED &&
                         !frame->stage->model->cells.items[cells.items[i]].exterior;
        oriel_indices *list = &work->cells[lit ? LISTED : OCCLUDED];
        *ORIEL_PUSH(&frame->arena, *list) = cells.items[i];
    }
    for (uint32_t i = 0; i < objects.count; i++) {
        const uint32_t object = objects.items[i];
        oriel_indices *list =
            &work->objects[fate_of(frame, ORIEL_OBJECT, object)]
                          [oriel_cutaway_cuts(frame->stage, ORIEL_OBJECT, object)];
        *ORIEL_PUSH(&frame->arena, *list) = object;
    }
}

static void draw_objects(const layout *work, int fate, oriel_finish finish) {
    oriel_canvas_use(work->canvas, &oriel_plain_view, finish);
    oriel_canvas_draw(work->canvas, ORIEL_OBJECT, work->objects[fate][0]);
    oriel_canvas_use(work->canvas, &work->cut, finish);
    oriel_canvas_draw(work->canvas, ORIEL_OBJECT, work->objects[fate][1]);
}

static void draw_building(const layout *work) {
    oriel_canvas_use(work->canvas, &work->cut, SEEN_ROOM);
    oriel_canvas_draw(work->canvas, ORIEL_CELL, work->cells[LISTED]);
    oriel_canvas_use(work->canvas, &work->cut, UNSEEN_ROOM);
    oriel_canvas_draw(work->canvas, ORIEL_CELL, work->cells[OCCLUDED]);
    oriel_canvas_use(work->canvas, &work->cut, OWN_PAINT);
    for (oriel_kind kind = ORIEL_PORTAL; kind <= ORIEL_ANTIPORTAL; kind++) {
        oriel_canvas_draw(work->canvas, kind, work->all.elements[kind]);
    }
}

/* Depths go first, so that only the nearest ghost tints a pixel. */
static void draw_ghosts(const layout *work) {
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_objects(work, OCCLUDED, GHOSTS[OCCLUDED]);
    draw_objects(work, OUT_OF_VIEW, GHOSTS[OUT_OF_VIEW]);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glEnable(GL_BLEND);
    draw_objects(work, OCCLUDED, GHOSTS[OCCLUDED]);
    draw_objects(work, OUT_OF_VIEW, GHOSTS[OUT_OF_VIEW]);
    glDisable(GL_BLEND);
    for (int fate = OCCLUDED; fate <= OUT_OF_VIEW; fate++) {
        oriel_canvas_use(work->canvas, &work->cut, GHOSTS[fate]);
        oriel_canvas_draw_glazing(work->canvas, work->objects[fate][1]);
    }
}

/* The lines along which the cut meets some elements' triangles. */
static void add_sections(oriel_sketch *sketch, const layout *work, oriel_kind kind,
                         oriel_indices chosen, oriel_ink ink) {
    const oriel_scenery *scenery = &work->frame->stage->scenery;
    const oriel_halfspace plane = {oriel_axis(scenery->mesh.up_axis), -work->storey.top};
    for (uint32_t i = 0; i < chosen.count; i++) {
        const oriel_run run = scenery->runs[kind][chosen.items[i]];
        for (uint32_t first = run.first; first < run.first + run.count; first += 3) {
            oriel_point corners[3];
            oriel_mesh_triangle(&scenery->mesh, first, corners);
            oriel_point ends[3];
            int count = 0;
            for (int corner = 0; corner < 3; corner++) {
                const oriel_point a = corners[corner];
                const oriel_point b = corners[(corner + 1) % 3];
                if ((oriel_side(plane, a) > 0) != (oriel_side(plane, b) > 0)) {
                    ends[count++] = oriel_cut_edge(a, b, plane);
                }
            }
            if (count == 2) {
                oriel_sketch_line(sketch, ends[0], ends[1], SECTION_WIDTH, ink);
            }
        }
    }
}

static void draw_marks(const layout *work) {
    const oriel_ink seen = {ORIEL_INK_SECTION, 1};
    const oriel_ink unseen = {ORIEL_INK_SECTION, UNSEEN_SECTION};
    oriel_sketch sketch = oriel_canvas_sketch(work->canvas, &work->frame->arena);
    for (int fate = 0; fate < FATE_COUNT && isfinite(work->storey.top); fate++) {
        add_sections(&sketch, work, ORIEL_CELL, work->cells[fate], fate == LISTED ? seen : unseen);
        add_sections(&sketch, work, ORIEL_OBJECT, work->objects[fate][1],
                     fate == LISTED ? seen : unseen);
    }
    add_sections(&sketch, work, ORIEL_MIRROR, work->all.elements[ORIEL_MIRROR],
                 (oriel_ink){ORIEL_INK_REFLECTION, 1});
    add_sections(&sketch, work, ORIEL_ANTIPORTAL, work->all.elements[ORIEL_ANTIPORTAL],
                 (oriel_ink){ORIEL_INK_SHADOW, 1});
    oriel_diagram_lights(&sketch, work->frame, work->storey);
    oriel_diagram_portals(&sketch, work->frame, work->all.elements[ORIEL_CELL], work->storey);
    oriel_canvas_draw_sketch(work->canvas, &sketch);
}

static void draw_beams(const layout *work) {
    oriel_sketch sketch = oriel_canvas_sketch(work->canvas, &work->frame->arena);
    oriel_diagram_beams(&sketch, work->frame, work->storey);
    oriel_canvas_draw_sketch(work->canvas, &sketch);
}

void oriel_cutaway_draw(const oriel_canvas *canvas, oriel_frame *frame, oriel_storey storey,
                        double marker) {
    layout work = {canvas, frame, storey, oriel_plain_view,
                   .all =
                       oriel_cutaway_gather(&frame->arena, frame->stage, canvas->camera, storey)};
    if (isfinite(storey.top)) {
        work.cut.clip_plane.normal[frame->stage->model->up_axis] = 1;
        work.cut.clip_plane.offset = (float)-storey.top;
    }
    sort_by_fate(&work);
    draw_building(&work);
    draw_objects(&work, GROUND, (oriel_finish){1, {ORIEL_INK_BACKDROP, 1}});
    draw_objects(&work, LISTED, OWN_PAINT);
    oriel_canvas_draw_glazing(canvas, work.objects[LISTED][1]);
    if (frame->settings.modes & ORIEL_VIEWER_BEAMS && oriel_settings_walk(frame->settings)) {
        draw_beams(&work);
    }
    if (frame->settings.modes & ORIEL_VIEWER_GHOSTS) {
        draw_ghosts(&work);
    }
    draw_marks(&work);

    oriel_sketch symbol = oriel_canvas_sketch(canvas, &frame->arena);
    oriel_diagram_camera(&symbol, frame, marker);
    oriel_canvas_draw_sketch(canvas, &symbol);
}
