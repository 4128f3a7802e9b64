/* Level space: where its origin lies, how fine it is, and how to get there. */
#include "compiler/stages.h"
#include "compiler/tolerance.h"
#include "model/tolerance.h"

#include <float.h>
#include <string.h>

/* A level moves to its own origin when it lies this many times its size from zero. */
constexpr int FAR_SIZES = 2;

void oriel_stored_point(const oriel_level_frame *frame, oriel_point point, float out[3]) {
    for (int axis = 0; axis < 3; axis++) {
        out[axis] = (float)(point.at[axis] - frame->origin.at[axis]);
    }
}

oriel_plane oriel_stored_plane(const oriel_level_frame *frame, oriel_halfspace plane) {
    return (oriel_plane){{(float)plane.normal.x, (float)plane.normal.y, (float)plane.normal.z},
                         (float)oriel_side(plane, frame->origin)};
}

/* The least float that is no less than `value`. This runs six times an object, and half of all
 * values need the step, so it takes neither a branch nor a call to nextafterf. */
static float round_up(double value) {
    float nearest = (float)value;
    int32_t bits = 0;
    memcpy(&bits, &nearest, sizeof bits);
    bits += (nearest < value) * (1 - 2 * (bits < 0));
    memcpy(&nearest, &bits, sizeof bits);
    return nearest;
}

oriel_box oriel_stored_box(const oriel_level_frame *frame, oriel_bounds bounds) {
    oriel_box box = {};
    if (oriel_bounds_are_empty(bounds)) {
        return box;
    }
    for (int axis = 0; axis < 3; axis++) {
        box.min[axis] = -round_up(frame->origin.at[axis] - bounds.min.at[axis]);
        box.max[axis] = round_up(bounds.max.at[axis] - frame->origin.at[axis]);
    }
    return box;
}

static oriel_bounds element_bounds(const oriel_draft *draft, const oriel_element *element) {
    const oriel_shape *shape = &element->shape;
    return shape->kind == ORIEL_SHAPE_BOX ? shape->box : oriel_shape_bounds(draft->arena, shape);
}

static oriel_bounds list_bounds(const oriel_draft *draft, oriel_kind kind) {
    oriel_bounds bounds = oriel_bounds_empty();
    const uint32_t count = oriel_model_count(draft->model, kind);
    for (uint32_t i = 0; i < count; i++) {
        const oriel_element *element = oriel_model_element(draft->model, kind, i);
        bounds = oriel_bounds_join(bounds, element_bounds(draft, element));
    }
    return bounds;
}

/* What sight lines pass through or stop at sets the scale. Objects do not, where there is anything
 * else: their boxes round outward, and one distant sky must not coarsen every door. */
static oriel_bounds structure_bounds(const oriel_draft *draft) {
    static const oriel_kind kinds[] = {ORIEL_CELL, ORIEL_PORTAL, ORIEL_MIRROR, ORIEL_ANTIPORTAL};
    oriel_bounds bounds = oriel_bounds_empty();
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        bounds = oriel_bounds_join(bounds, list_bounds(draft, kinds[i]));
    }
    return oriel_bounds_are_empty(bounds) ? list_bounds(draft, ORIEL_OBJECT) : bounds;
}

static oriel_level_frame choose_frame(oriel_bounds bounds, double unit) {
    oriel_level_frame frame = {.bounds = bounds};
    double largest = 0;
    if (!oriel_bounds_are_empty(bounds)) {
        const oriel_point sizes = oriel_subtract(bounds.max, bounds.min);
        const double size = fmax(sizes.x, fmax(sizes.y, sizes.z));
        const double step = size > 0 ? ldexp(1, ilogb(size) - 2) : 1;
        const oriel_point center = oriel_bounds_center(bounds);
        for (int axis = 0; axis < 3; axis++) {
            if (fabs(center.at[axis]) > FAR_SIZES * size) {
                frame.origin.at[axis] = (float)(round(center.at[axis] / step) * step);
            }
            largest =
                fmax(largest, fabs(center.at[axis] - frame.origin.at[axis]) + sizes.at[axis] / 2);
        }
    }
    frame.tolerance = fmax(ORIEL_TOUCH_SHARE * (largest > 0 ? largest : 1 / unit), FLT_MIN);
    if (!oriel_bounds_are_empty(bounds)) {
        frame.tolerance = fmax(frame.tolerance, ORIEL_LEAST_ROUNDINGS * oriel_rounding(bounds));
    }
    frame.flat = fmax(ORIEL_FLAT_METRES / unit, frame.tolerance);
    frame.gap = fmax(ORIEL_GAP_METRES / unit, frame.tolerance);
    return frame;
}

void oriel_measure_level(oriel_draft *draft) {
    const oriel_model *model = draft->model;
    oriel_level_frame *frame = &draft->frame;
    *frame = choose_frame(structure_bounds(draft), model->unit);
    draft->object_boxes = ORIEL_NEW(draft->arena, oriel_box, model->objects.count);
    for (uint32_t i = 0; i < model->objects.count; i++) {
        const oriel_bounds bounds = element_bounds(draft, &model->objects.items[i].element);
        if (oriel_bounds_are_empty(bounds)) {
            if (!model->objects.items[i].element.faulty) {
                oriel_draft_report(draft, ORIEL_OBJECT, i,
                                   (oriel_fault){ORIEL_ERROR, "no-bounds",
                                                 "has a shape that is empty or open on some side",
                                                 "give it a closed shape, such as a box"});
            }
            draft->object_boxes[i].min[0] = 1;
            continue;
        }
        draft->object_boxes[i] = oriel_stored_box(frame, bounds);
        frame->bounds = oriel_bounds_join(frame->bounds, bounds);
    }
    for (uint32_t i = 0; i < model->lights.count; i++) {
        if (model->lights.items[i].radius > 0) {
            frame->bounds = oriel_bounds_add(frame->bounds, model->lights.items[i].position);
        }
    }
}
