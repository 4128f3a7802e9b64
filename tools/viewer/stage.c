#include "viewer/stage.h"

bool oriel_stage_open(oriel_stage *stage, const oriel_loaded *loaded) {
    *stage = (oriel_stage){.level = loaded->level, .scene = oriel_scene_create(loaded->level)};
    stage->query = stage->scene ? oriel_query_create(stage->scene) : NULL;
    if (!stage->query) {
        fprintf(stderr, "oriel view: %s\n", oriel_status_text(ORIEL_OUT_OF_MEMORY));
        return false;
    }
    stage->model =
        loaded->model ? loaded->model : oriel_model_of_bounds(&stage->arena, stage->level);
    stage->scenery = oriel_scenery_build(&stage->arena, stage->model, stage->level);
    return true;
}

void oriel_stage_close(oriel_stage *stage) {
    oriel_query_destroy(stage->query);
    oriel_scene_destroy(stage->scene);
    oriel_arena_clear(&stage->arena);
}
