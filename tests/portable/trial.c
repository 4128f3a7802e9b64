#include "portable/trial.h"

#include <stdio.h>

uint32_t chain_of(const oriel_result *result, uint32_t view) {
    const oriel_view *v = &result->views[view];
    const uint32_t glass = v->portal == ORIEL_NONE ? v->mirror : face_number(v->portal, v->end);
    return view == 0 ? 0 : chain_extended(chain_of(result, v->parent), glass);
}

const oriel_view *view_for(const oriel_result *result, uint32_t chain) {
    for (uint32_t i = 0; i < result->view_count; i++) {
        if (chain_of(result, i) == chain) {
            return &result->views[i];
        }
    }
    return nullptr;
}

uint32_t place_in(const uint32_t *list, uint32_t count, uint32_t index) {
    for (uint32_t place = 0; place < count; place++) {
        if (list[place] == index) {
            return place;
        }
    }
    return ORIEL_NONE;
}

oriel_camera trial_prepare(const trial *t, oriel_scene *scene) {
    /* The scene refuses the first index past the level's last. */
    for (uint32_t i = 0; i < MAX_PORTALS; i++) {
        if (oriel_scene_set_portal_open(scene, i, t->open[i]) != ORIEL_OK) {
            break;
        }
    }
    for (uint32_t i = 0; i < MAX_ANTIPORTALS; i++) {
        if (oriel_scene_set_antiportal_enabled(scene, i, t->enabled[i]) != ORIEL_OK) {
            break;
        }
    }
    oriel_camera camera =
        t->from_matrices ? oriel_camera_from_matrices(t->view, t->projection, (oriel_depth)t->depth)
                         : oriel_camera_from_look(&t->look);
    camera.layers = t->layers;
    camera.hint = t->hint;
    camera.mirror_depth = t->mirror_depth;
    camera.max_views = t->max_views;
    camera.options = t->options;
    return camera;
}

static bool each_once(const uint32_t *list, uint32_t count) {
    bool listed[MAX_OBJECTS] = {false};
    for (uint32_t i = 0; i < count; i++) {
        if (list[i] >= MAX_OBJECTS || listed[list[i]]) {
            return false;
        }
        listed[list[i]] = true;
    }
    return true;
}

static const char *view_fault(const trial *t, const oriel_result *result, uint32_t index) {
    const oriel_view *view = &result->views[index];
    if (index > 0 &&
        (view->parent >= index || view->depth != result->views[view->parent].depth + 1 ||
         view->depth > t->mirror_depth)) {
        return "the views are not a tree of the depth asked for, parents first";
    }
    if (view_for(result, chain_of(result, index)) != view) {
        return "one chain of mirrors has two views";
    }
    if (view->portal == ORIEL_NONE &&
        view->flipped != (index > 0 && !result->views[view->parent].flipped)) {
        return "a view has the wrong winding";
    }
    if (!each_once(view->objects, view->object_count) ||
        !each_once(view->cells, view->cell_count)) {
        return "a view lists something twice, or something that does not exist";
    }
    if ((t->options & ORIEL_WANT_SCISSORS) && view->cell_count > 0 && !view->scissors) {
        return "a view has no scissors";
    }
    return nullptr;
}

static bool covers(const oriel_rectangle *outer, const oriel_rectangle *inner) {
    return outer->min[0] <= inner->min[0] && outer->min[1] <= inner->min[1] &&
           outer->max[0] >= inner->max[0] && outer->max[1] >= inner->max[1];
}

static const char *sighting_fault(const sighting *s, const oriel_result *result) {
    const oriel_view *view = view_for(result, s->chain);
    if (!view) {
        return result->flags & ORIEL_FLAG_MAX_VIEWS ? nullptr : "has no view";
    }
    const bool is_cell = s->kind == ORIEL_CELL;
    const uint32_t place = is_cell ? place_in(view->cells, view->cell_count, s->index)
                                   : place_in(view->objects, view->object_count, s->index);
    if (place == ORIEL_NONE) {
        return "is culled";
    }
    if (is_cell && view->scissors && !covers(&view->scissors[place], &s->screen)) {
        return "shows outside its scissor";
    }
    return nullptr;
}

static const char *describe(const sighting *s, const char *fault) {
    static char text[256];
    int length = snprintf(text, sizeof text, "%s%u", s->kind == ORIEL_CELL ? "cell c" : "object o",
                          (unsigned)s->index);
    for (uint32_t chain = s->chain; chain; chain >>= 8) {
        length += snprintf(text + length, sizeof text - (size_t)length, " in mirror m%u",
                           (unsigned)(chain & 0xFF) - 1);
    }
    snprintf(text + length, sizeof text - (size_t)length, " %s", fault);
    return text;
}

const char *trial_fault(const trial *t, const oriel_result *result) {
    if (result->status != ORIEL_OK) {
        return oriel_status_text(result->status);
    }
    if (result->view_count < 1 || result->view_count > t->max_views) {
        return "there are no views, or more than were asked for";
    }
    const bool out_of_views = result->flags & ORIEL_FLAG_MAX_VIEWS;
    if (out_of_views && result->view_count < t->max_views) {
        return "the flag max_views is set with views to spare";
    }
    for (uint32_t i = 0; i < result->view_count; i++) {
        const char *fault = view_fault(t, result, i);
        if (fault) {
            return fault;
        }
    }
    for (const sighting *s = t->sightings; s < t->sightings + t->sighting_count; s++) {
        const char *fault = sighting_fault(s, result);
        if (fault) {
            return describe(s, fault);
        }
    }
    return !out_of_views && (t->flags & ~result->flags) ? "a flag is missing" : nullptr;
}
