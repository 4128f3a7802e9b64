#include "cli/input.h"

#include "audit/doors.h"

#include <string.h>

static bool load(oriel_loaded *loaded, const oriel_call *call, const char *cameras_path, bool pvs) {
    const bool loaded_all = oriel_load(loaded, call->input, &(oriel_compile_options){.pvs = pvs}) &&
                            (!cameras_path || oriel_load_cameras(loaded, cameras_path));
    oriel_diagnostics_print(&loaded->diagnostics, stderr);
    return loaded_all;
}

bool oriel_input_load(oriel_loaded *loaded, const oriel_call *call, const char *cameras_path) {
    return load(loaded, call, cameras_path, false);
}

/* Says that nothing of this kind has the name which `nearest` was seeking. */
static void refuse_name(const char *command, const char *kind, const oriel_nearest *nearest) {
    fprintf(stderr, "oriel %s: there is no %s '%s'", command, kind, nearest->word);
    if (nearest->best) {
        fputs("; did you mean '", stderr);
        oriel_print_text(nearest->best, stderr);
        fputs("'?", stderr);
    }
    fputc('\n', stderr);
}

uint32_t oriel_input_find_camera(oriel_loaded *loaded, const oriel_call *call, const char *name) {
    oriel_nearest nearest = oriel_nearest_to(name);
    for (uint32_t i = 0; i < loaded->cameras.count; i++) {
        const char *label = oriel_loaded_camera_label(loaded, i);
        if (strcmp(label, name) == 0) {
            return i;
        }
        oriel_nearest_offer(&nearest, label);
    }
    refuse_name(call->command->name, "camera", &nearest);
    return ORIEL_NONE;
}

uint32_t oriel_input_find_object(oriel_loaded *loaded, const char *command, const char *name) {
    const uint32_t named = oriel_level_find_name(loaded->level, ORIEL_OBJECT, name);
    if (named != ORIEL_NONE) {
        return named;
    }
    oriel_nearest nearest = oriel_nearest_to(name);
    for (uint32_t i = 0; i < oriel_level_count(loaded->level, ORIEL_OBJECT); i++) {
        if (strcmp(oriel_label(&loaded->arena, nullptr, ORIEL_OBJECT, i), name) == 0) {
            return i;
        }
        oriel_nearest_offer(&nearest, oriel_level_name(loaded->level, ORIEL_OBJECT, i));
    }
    refuse_name(command, "object", &nearest);
    return ORIEL_NONE;
}

static bool choose_cameras(oriel_culling *culling, const oriel_call *call, oriel_mode mode) {
    oriel_loaded *loaded = &culling->loaded;
    const char *name = call->values[ORIEL_CULL_CAMERA];
    culling->first = name ? oriel_input_find_camera(loaded, call, name) : 0;
    culling->count = name ? 1 : loaded->cameras.count;
    if (culling->first == ORIEL_NONE) {
        return false;
    }
    culling->cameras = ORIEL_NEW(&loaded->arena, oriel_camera, culling->count);
    for (uint32_t i = 0; i < culling->count; i++) {
        culling->cameras[i] =
            oriel_model_runtime_camera(&loaded->cameras.items[culling->first + i]);
        culling->cameras[i].mode = mode;
    }
    if (culling->count == 0) {
        fprintf(stderr,
                "oriel %s: there are no cameras; add a \"cameras\" list to the level, or give "
                "--cameras FILE\n",
                call->command->name);
    }
    return culling->count > 0;
}

static bool create_query(oriel_culling *culling, oriel_kernel kernel) {
    culling->scene = oriel_scene_create(culling->loaded.level);
    culling->query = culling->scene ? oriel_query_create(culling->scene) : nullptr;
    if (!culling->query) {
        fprintf(stderr, "oriel: %s\n", oriel_status_text(ORIEL_OUT_OF_MEMORY));
        return false;
    }
    if (kernel != ORIEL_KERNEL_COUNT && !oriel_query_set_kernel(culling->query, kernel)) {
        fprintf(stderr, "oriel: the %s kernel is not available on this processor\n",
                oriel_kernel_name(kernel));
        return false;
    }
    return true;
}

int oriel_input_cull(const oriel_call *call, bool (*work)(oriel_culling *culling)) {
    static const char *const modes[] = {[ORIEL_MODE_PORTALS] = "portals",
                                        [ORIEL_MODE_FRUSTUM] = "frustum",
                                        [ORIEL_MODE_PVS] = "pvs"};
    const char *kernels[ORIEL_KERNEL_COUNT];
    for (uint32_t i = 0; i < ORIEL_KERNEL_COUNT; i++) {
        kernels[i] = oriel_kernel_name((oriel_kernel)i);
    }
    int mode = ORIEL_MODE_PORTALS;
    int kernel = ORIEL_KERNEL_COUNT;
    if (!oriel_call_choice(call, ORIEL_CULL_MODE, modes, sizeof modes / sizeof *modes, &mode) ||
        !oriel_call_choice(call, ORIEL_CULL_KERNEL, kernels, ORIEL_KERNEL_COUNT, &kernel)) {
        return ORIEL_EXIT_WRONG_CALL;
    }
    oriel_culling culling = {.subject = call->subject,
                             .json = call->values[ORIEL_CULL_JSON] != nullptr};
    const bool done =
        load(&culling.loaded, call, call->values[ORIEL_CULL_CAMERAS], mode == ORIEL_MODE_PVS) &&
        choose_cameras(&culling, call, (oriel_mode)mode) &&
        create_query(&culling, (oriel_kernel)kernel) && work(&culling);
    oriel_query_destroy(culling.query);
    oriel_scene_destroy(culling.scene);
    oriel_unload(&culling.loaded);
    return done ? ORIEL_EXIT_OK : ORIEL_EXIT_FAILED;
}

const oriel_result *oriel_culling_result(oriel_culling *culling, uint32_t chosen) {
    oriel_loaded *loaded = &culling->loaded;
    const oriel_model_camera *camera = &loaded->cameras.items[culling->first + chosen];
    oriel_doors_apply(culling->scene, camera);
    const oriel_result *result = oriel_cull(culling->query, &culling->cameras[chosen]);
    culling->lighting = culling->wants_lights ? oriel_cull_lights(culling->query) : nullptr;
    oriel_doors_undo(culling->scene, loaded->level, camera);
    const oriel_status status = culling->lighting ? culling->lighting->status : result->status;
    if (status == ORIEL_OK) {
        return result;
    }
    fputs("oriel: cannot cull from ", stderr);
    oriel_print_text(oriel_loaded_camera_label(loaded, culling->first + chosen), stderr);
    fprintf(stderr, ": %s\n", oriel_status_text(status));
    return nullptr;
}
