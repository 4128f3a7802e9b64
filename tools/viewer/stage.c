#include "viewer/stage.h"

#include <stdlib.h>

/* In metres: how far past the level a beam is shown. */
constexpr double OUTDOOR_MARGIN = 1;

static void *required(void *memory) {
    if (!memory) {
        oriel_arena_fail(&(oriel_arena){});
    }
    return memory;
}

static void find_rooms(oriel_stage *stage) {
    oriel_arena *arena = &stage->loaded.arena;
    const oriel_bounds all = oriel_bounds_of(oriel_level_describe(stage->level).bounds);
    stage->rooms = ORIEL_NEW(arena, oriel_solids, stage->model->cells.count);
    stage->indoors = oriel_bounds_empty();
    for (uint32_t i = 0; i < stage->model->cells.count; i++) {
        const oriel_model_cell *cell = &stage->model->cells.items[i];
        oriel_shape_solids(arena, &cell->element.shape, &stage->rooms[i]);
        for (uint32_t part = 0; part < stage->rooms[i].count; part++) {
            stage->indoors = oriel_bounds_join(stage->indoors, stage->rooms[i].items[part].bounds);
        }
        if (cell->exterior) {
            *ORIEL_PUSH(arena, stage->rooms[i]) =
                oriel_solid_box(arena, oriel_bounds_grow(all, OUTDOOR_MARGIN / stage->model->unit));
        }
    }
    if (oriel_bounds_are_empty(stage->indoors)) {
        stage->indoors = all;
    }
}

oriel_stage *oriel_stage_open(const char *path, bool pvs) {
    oriel_stage *stage = required(calloc(1, sizeof *stage));
    oriel_loaded *loaded = &stage->loaded;
    if (!oriel_load(loaded, path, &(oriel_compile_options){.pvs = pvs})) {
        return stage;
    }
    stage->level = loaded->level;
    stage->model =
        loaded->model ? loaded->model : oriel_model_of_bounds(&loaded->arena, stage->level);
    stage->scene = required(oriel_scene_create(stage->level));
    stage->query = required(oriel_query_create(stage->scene));
    stage->frustum_query = required(oriel_query_create(stage->scene));
    stage->spare_query = required(oriel_query_create(stage->scene));
    stage->scenery = oriel_scenery_build(&loaded->arena, stage->model, stage->level);
    find_rooms(stage);
    return stage;
}

void oriel_stage_close(oriel_stage *stage) {
    if (stage) {
        oriel_query_destroy(stage->query);
        oriel_query_destroy(stage->frustum_query);
        oriel_query_destroy(stage->spare_query);
        oriel_scene_destroy(stage->scene);
        oriel_unload(&stage->loaded);
        free(stage);
    }
}

const oriel_view *oriel_in_frustum(oriel_query *query, const oriel_model_camera *camera) {
    oriel_camera runtime = oriel_model_runtime_camera(camera);
    runtime.mode = ORIEL_MODE_FRUSTUM;
    runtime.options = 0;
    return oriel_cull(query, &runtime)->views;
}
