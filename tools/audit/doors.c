#include "audit/doors.h"

static void set_doors(oriel_scene *scene, oriel_indices portals, bool open) {
    for (uint32_t i = 0; i < portals.count; i++) {
        oriel_scene_set_portal_open(scene, portals.items[i], open);
    }
}

static void reset_doors(oriel_scene *scene, const oriel_level *level, oriel_indices portals) {
    for (uint32_t i = 0; i < portals.count; i++) {
        oriel_portal_info compiled;
        if (oriel_level_portal(level, portals.items[i], &compiled)) {
            oriel_scene_set_portal_open(scene, portals.items[i], compiled.open);
        }
    }
}

void oriel_doors_apply(oriel_scene *scene, const oriel_model_camera *camera) {
    /* A door in both lists ends up open, which draws more. */
    set_doors(scene, camera->closed, false);
    set_doors(scene, camera->opened, true);
}

void oriel_doors_undo(oriel_scene *scene, const oriel_level *level,
                      const oriel_model_camera *camera) {
    reset_doors(scene, level, camera->closed);
    reset_doors(scene, level, camera->opened);
}
