#include "scene/filing.h"

void oriel_scene_touch(oriel_scene *scene, const oriel_probe *probe) {
    oriel_cell_set_clear(&scene->touched);
    if (probe) {
        oriel_space_touch(&scene->level->space, probe, oriel_cell_set_add, &scene->touched);
    }
}

void oriel_scene_touch_or_loose(oriel_scene *scene, const oriel_probe *probe) {
    oriel_scene_touch(scene, probe);
    if (!scene->touched.count) {
        oriel_cell_set_add(&scene->touched, oriel_loose_cell(scene->level));
    }
}

static bool stays(const oriel_scene *scene, const oriel_posting *posting) {
    bool same = posting->cells->count == scene->touched.count;
    for (uint32_t i = 0; same && i < posting->cells->count; i++) {
        same = scene->touched.holds[posting->cells->items[i]];
    }
    return same;
}

bool oriel_reserve_posting(oriel_scene *scene, const oriel_posting *posting) {
    const oriel_allocator *allocator = &scene->level->allocator;
    if (stays(scene, posting)) {
        return true;
    }
    for (uint32_t i = 0; i < scene->touched.count; i++) {
        oriel_index_array *list = posting->list_of(scene->fixtures + scene->touched.cells[i]);
        if (!ORIEL_RESERVE(allocator, *list, posting->items.count)) {
            return false;
        }
    }
    return ORIEL_RESERVE_ALL(allocator, *posting->cells, scene->touched.count);
}

static void take_out(oriel_index_array *list, oriel_span items) {
    for (uint32_t place = list->count, left = items.count; left && place--;) {
        if (list->items[place] - items.first < items.count) {
            list->items[place] = list->items[--list->count];
            left--;
        }
    }
}

void oriel_repost(oriel_scene *scene, const oriel_posting *posting) {
    if (stays(scene, posting)) {
        return;
    }
    oriel_index_array *cells = posting->cells;
    for (uint32_t i = 0; i < cells->count; i++) {
        take_out(posting->list_of(scene->fixtures + cells->items[i]), posting->items);
    }
    cells->count = scene->touched.count;
    for (uint32_t i = 0; i < cells->count; i++) {
        cells->items[i] = scene->touched.cells[i];
        oriel_index_array *list = posting->list_of(scene->fixtures + cells->items[i]);
        for (uint32_t item = 0; item < posting->items.count; item++) {
            list->items[list->count++] = posting->items.first + item;
        }
    }
}

oriel_status oriel_check_handle(const oriel_scene *scene, const oriel_roster *roster,
                                oriel_handle handle) {
    if (oriel_roster_knows(roster, handle)) {
        return ORIEL_OK;
    }
    return oriel_scene_has(scene, handle) ? ORIEL_BAD_ARGUMENT : ORIEL_STALE_HANDLE;
}
