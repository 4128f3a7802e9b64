#include "viewer/batch.h"

#include <stdlib.h>

/* It serves excerpts too, which start with their object. */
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

typedef struct gatherer {
    oriel_arena *arena;
    const oriel_stage *stage;
    uint32_t layers;
    oriel_batch batch;
} gatherer;

static void add(gatherer *work, oriel_kind kind, uint32_t index) {
    *ORIEL_PUSH(work->arena, work->batch.elements[kind]) = index;
}

static bool blocks_sight(const oriel_stage *stage, oriel_kind kind, uint32_t index,
                         uint32_t layers) {
    oriel_portal_info portal;
    if (kind == ORIEL_PORTAL && oriel_level_portal(stage->level, index, &portal)) {
        /* As a mirror is, a face is drawn plain before its view is let in. */
        if (portal.transforms) {
            return portal.layers & layers;
        }
        return !oriel_scene_portal_open(stage->scene, index) || !(portal.layers & layers);
    }
    return kind == ORIEL_MIRROR || oriel_scene_antiportal_enabled(stage->scene, index);
}

static void add_cell(gatherer *work, uint32_t cell) {
    add(work, ORIEL_CELL, cell);
    for (oriel_kind kind = ORIEL_PORTAL; kind <= ORIEL_ANTIPORTAL; kind++) {
        const oriel_indices fixtures = work->stage->scenery.fixtures[kind][cell];
        for (uint32_t i = 0; i < fixtures.count; i++) {
            if (blocks_sight(work->stage, kind, fixtures.items[i], work->layers)) {
                add(work, kind, fixtures.items[i]);
            }
        }
    }
}

static void add_excerpt(gatherer *work, const oriel_view *view, uint32_t place) {
    const oriel_cluster_run run = view->cluster_runs[place];
    oriel_excerpt excerpt = {.object = view->objects[place]};
    /* A compiled file has its clusters, but not their triangles' corners. */
    if (run.count == 0 || !work->stage->scenery.triangles[excerpt.object]) {
        return;
    }
    for (uint32_t i = 0; i < run.count; i++) {
        const oriel_cluster *cluster = &view->clusters[run.first + i];
        for (uint32_t j = 0; j < cluster->triangle_count; j++) {
            if (cluster->facing >> j & 1) {
                *ORIEL_PUSH(work->arena, excerpt.triangles) = cluster->triangles[j];
            }
        }
    }
    sort_and_merge(&excerpt.triangles);
    *ORIEL_PUSH(work->arena, work->batch.excerpts) = excerpt;
}

static void add_everything(gatherer *work) {
    const oriel_model *model = work->stage->model;
    for (uint32_t cell = 0; cell < model->cells.count; cell++) {
        add_cell(work, cell);
    }
    for (uint32_t object = 0; object < model->objects.count; object++) {
        if (model->objects.items[object].layers & work->layers) {
            add(work, ORIEL_OBJECT, object);
        }
    }
}

oriel_batch oriel_batch_gather(oriel_arena *arena, const oriel_stage *stage, const oriel_view *view,
                               uint32_t layers) {
    gatherer work = {.arena = arena, .stage = stage, .layers = layers};
    if (view) {
        for (uint32_t i = 0; i < view->cell_count; i++) {
            add_cell(&work, view->cells[i]);
        }
        for (uint32_t i = 0; i < view->object_count; i++) {
            add(&work, ORIEL_OBJECT, view->objects[i]);
            if (view->cluster_runs) {
                add_excerpt(&work, view, i);
            }
        }
    } else {
        add_everything(&work);
    }
    for (oriel_kind kind = 0; kind < ORIEL_KIND_COUNT; kind++) {
        sort_and_merge(&work.batch.elements[kind]);
    }
    if (work.batch.excerpts.count) {
        qsort(work.batch.excerpts.items, work.batch.excerpts.count, sizeof(oriel_excerpt),
              compare_indices);
    }
    return work.batch;
}

const oriel_excerpt *oriel_batch_excerpt(const oriel_batch *batch, uint32_t object) {
    return batch->excerpts.count ? bsearch(&object, batch->excerpts.items, batch->excerpts.count,
                                           sizeof(oriel_excerpt), compare_indices)
                                 : nullptr;
}
