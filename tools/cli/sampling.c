#include "cli/sampling.h"

#include "audit/doors.h"
#include "audit/phrases.h"
#include "formats/file.h"
#include "formats/json/write.h"

#include <string.h>

int oriel_refuse_without_rays(const oriel_call *call) {
    fprintf(stderr,
            "oriel %s: this was not built; install Embree 3, and build with -Drays=enabled\n",
            call->command->name);
    return ORIEL_EXIT_FAILED;
}

void oriel_cull_own_cameras(oriel_loaded *loaded,
                            void (*judge)(void *context, uint32_t camera, const oriel_result *),
                            void *context) {
    oriel_scene *scene = oriel_scene_create(loaded->level);
    oriel_query *query = scene ? oriel_query_create(scene) : nullptr;
    if (!query) {
        oriel_arena_fail(&loaded->arena);
    }
    for (uint32_t i = 0; i < loaded->cameras.count; i++) {
        const oriel_camera runtime = oriel_model_runtime_camera(&loaded->cameras.items[i]);
        oriel_doors_apply(scene, &loaded->cameras.items[i]);
        judge(context, i, oriel_cull(query, &runtime));
        oriel_doors_undo(scene, loaded->level, &loaded->cameras.items[i]);
    }
    oriel_query_destroy(query);
    oriel_scene_destroy(scene);
}

cJSON *oriel_sampled_point(oriel_point point) {
    return cJSON_CreateDoubleArray(oriel_point_tidy(point).at, 3);
}

cJSON *oriel_sampled_camera(const oriel_model *model, const oriel_model_camera *camera) {
    cJSON *element = cJSON_CreateObject();
    oriel_json_write_camera(element, model, camera);
    return element;
}

bool oriel_save_text(const oriel_call *call, const char *path, const char *text, size_t size) {
    oriel_arena arena = {};
    oriel_diagnostics diagnostics = {.arena = &arena};
    const bool saved = oriel_file_write(path, text, size, call->input, &diagnostics);
    oriel_diagnostics_print(&diagnostics, stderr);
    oriel_arena_clear(&arena);
    return saved;
}

bool oriel_save_cameras(const oriel_call *call, const char *path, const oriel_model *model,
                        oriel_model_cameras cameras) {
    if (!path) {
        return true;
    }
    oriel_model with_cameras = *model;
    with_cameras.cameras = cameras;
    const char *text =
        oriel_arena_format(model->arena, "%s\n", oriel_json_write_cameras(&with_cameras));
    return oriel_save_text(call, path, text, strlen(text));
}
