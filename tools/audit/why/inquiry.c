#include "audit/why/inquiry.h"

static double miss_of(const oriel_inquiry *inquiry, const oriel_plane *planes, uint32_t count) {
    double miss = -HUGE_VAL;
    for (uint32_t i = 0; i < count; i++) {
        miss = fmax(miss, oriel_bounds_outside(inquiry->bounds, oriel_halfspace_of(planes[i])));
    }
    return miss;
}

static void note_beam(void *context, const oriel_beam_step *step) {
    oriel_inquiry *inquiry = context;
    *ORIEL_PUSH(inquiry->arena, inquiry->beams) =
        (oriel_noted_beam){.parent = step->parent,
                           .view = step->view,
                           .cell = step->cell,
                           .cause = step->cause,
                           .element = step->element,
                           .miss = miss_of(inquiry, step->planes, step->plane_count)};
}

static void note_shadow(void *context, const oriel_shadow_step *step) {
    oriel_inquiry *inquiry = context;
    for (uint32_t i = 0; i < inquiry->blockers.count; i++) {
        const oriel_why_element known = inquiry->blockers.items[i];
        if (known.kind == step->kind && known.index == step->element) {
            return;
        }
    }
    if (inquiry->beams.items[step->beam].view == 0 &&
        miss_of(inquiry, step->planes, step->plane_count) <= 0) {
        *ORIEL_PUSH(inquiry->arena, inquiry->blockers) =
            (oriel_why_element){step->kind, step->element};
    }
}

static void note_object(void *context, uint32_t beam, uint32_t object) {
    oriel_inquiry *inquiry = context;
    if (object == inquiry->object) {
        *ORIEL_PUSH(inquiry->arena, inquiry->sightings) = beam;
    }
}

bool oriel_inquiry_walk(oriel_inquiry *inquiry) {
    inquiry->beams.count = 0;
    inquiry->sightings.count = 0;
    inquiry->blockers = (oriel_why_elements){};
    oriel_query_listen(inquiry->query, &(oriel_listener){.beam = note_beam,
                                                         .shadow = note_shadow,
                                                         .object = note_object,
                                                         .context = inquiry});
    inquiry->result = oriel_cull(inquiry->query, &inquiry->camera);
    const oriel_view *direct = &inquiry->result->views[0];
    for (uint32_t i = 0; i < direct->object_count; i++) {
        if (direct->objects[i] == inquiry->object) {
            return true;
        }
    }
    return false;
}

oriel_why_elements oriel_inquiry_chain(const oriel_inquiry *inquiry, uint32_t beam) {
    oriel_why_elements chain = {};
    for (; beam != ORIEL_NONE; beam = inquiry->beams.items[beam].parent) {
        const oriel_noted_beam *noted = &inquiry->beams.items[beam];
        if (noted->cause == ORIEL_BEAM_ANTIPORTAL) {
            continue;
        }
        if (noted->cell != ORIEL_NONE) {
            *ORIEL_PUSH(inquiry->arena, chain) = (oriel_why_element){ORIEL_CELL, noted->cell};
        }
        if (noted->cause != ORIEL_BEAM_START) {
            *ORIEL_PUSH(inquiry->arena, chain) = (oriel_why_element){
                noted->cause == ORIEL_BEAM_MIRROR ? ORIEL_MIRROR : ORIEL_PORTAL, noted->element};
        }
    }
    for (uint32_t i = 0; i < chain.count / 2; i++) {
        const oriel_why_element swapped = chain.items[i];
        chain.items[i] = chain.items[chain.count - 1 - i];
        chain.items[chain.count - 1 - i] = swapped;
    }
    return chain;
}
