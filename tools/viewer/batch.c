#include "viewer/batch.h"

#include <stdlib.h>

static int compare_indices(const void *left, const void *right) {
    const uint32_t a = *(const uint32_t *)left;
    const uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

/* In the level's order, so that where depths tie the same surface wins from every camera. */
static void sort_and_merge(oriel_indices *list) {
    if (list->count == 0) {
        return;
    }
    qsort(list->items, list->count, sizeof *list->items, compare_indices);
    uint32_t kept = 1;
    for (uint32_t i = 1; i < list->count; i++) {
        if (list->items[i] != list->items[kept - 1]) {
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
}

static void add(oriel_batch *batch, oriel_kind kind, uint32_t index) {
    *ORIEL_PUSH(&batch->arena, batch->elements[kind]) = index;
}

static bool blocks_sight(const oriel_stage *stage, oriel_kind kind, uint32_t index,
                         uint32_t layers) {
    oriel_portal_info portal;
    if (kind == ORIEL_PORTAL && oriel_level_portal(stage->level, index, &portal)) {
        return !oriel_scene_portal_open(stage->scene, index) || !(portal.layers & layers);
    }
    return kind == ORIEL_MIRROR || oriel_scene_antiportal_enabled(stage->scene, index);
}

static void add_cell(oriel_batch *batch, const oriel_stage *stage, uint32_t cell, uint32_t layers) {
    add(batch, ORIEL_CELL, cell);
    for (oriel_kind kind = ORIEL_PORTAL; kind <= ORIEL_ANTIPORTAL; kind++) {
        const oriel_indices fixtures = stage->scenery.fixtures[kind][cell];
        for (uint32_t i = 0; i < fixtures.count; i++) {
            if (blocks_sight(stage, kind, fixtures.items[i], layers)) {
                add(batch, kind, fixtures.items[i]);
            }
        }
    }
}

static void add_everything(oriel_batch *batch, const oriel_stage *stage, uint32_t layers) {
    for (uint32_t cell = 0; cell < stage->model->cells.count; cell++) {
        add_cell(batch, stage, cell, layers);
    }
    for (uint32_t object = 0; object < stage->model->objects.count; object++) {
        if (stage->model->objects.items[object].layers & layers) {
            add(batch, ORIEL_OBJECT, object);
        }
    }
}

void oriel_batch_gather(oriel_batch *batch, const oriel_stage *stage, const oriel_view *view,
                        uint32_t layers) {
    for (oriel_kind kind = 0; kind < ORIEL_KIND_COUNT; kind++) {
        batch->elements[kind].count = 0;
    }
    if (view) {
        for (uint32_t i = 0; i < view->cell_count; i++) {
            add_cell(batch, stage, view->cells[i], layers);
        }
        for (uint32_t i = 0; i < view->object_count; i++) {
            add(batch, ORIEL_OBJECT, view->objects[i]);
        }
    } else {
        add_everything(batch, stage, layers);
    }
    for (oriel_kind kind = 0; kind < ORIEL_KIND_COUNT; kind++) {
        sort_and_merge(&batch->elements[kind]);
    }
}
