/* One frame of an engine whose renderer only prints. usage: engine < LEVEL.oriel */
#include "load.h"

#include <string.h>

static void draw(const char *what, const uint32_t *ids, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        printf("%s %u\n", what, ids[i]);
    }
}

static void begin_mirror(const float (*outline)[3], uint32_t corner_count, uint32_t stencil) {
    printf("stencil %u: %u corners from x = %.1f\n", stencil, corner_count, outline[0][0]);
}

static void set_pass(const float *matrix, oriel_plane clip_plane, bool flipped) {
    printf("x scale %.0f, clip normal x %.0f, flipped %d\n", matrix[0], clip_plane.normal[0],
           flipped);
}

static void end_mirror(uint32_t stencil) {
    printf("stencil back to %u\n", stencil);
}

static void draw_view(const oriel_result *result, uint32_t index) {
    const oriel_view *view = &result->views[index];
    set_pass(view->matrix, view->clip_plane, view->flipped);
    draw("object", view->object_ids, view->object_count);
    for (uint32_t i = index + 1; i < result->view_count; i++) {
        const oriel_view *child = &result->views[i];
        if (child->parent == index) {
            begin_mirror(child->outline, child->outline_count, child->depth);
            draw_view(result, i);
            end_mirror(view->depth);
        }
    }
}

static void draw_shadow_maps(oriel_query *query) {
    const oriel_lighting *lighting = oriel_cull_lights(query);
    for (uint32_t i = 0; i < lighting->light_count; i++) {
        const oriel_lit *lit = &lighting->lights[i];
        printf("light %u\n", lit->id);
        draw("caster", lit->caster_ids, lit->caster_count);
        draw("lit", lit->object_ids, lit->object_count);
    }
}

static oriel_camera follow(const float head[3]) {
    const oriel_look look = {.eye = {head[0] - 3, head[1] + 0.2, head[2]},
                             .target = {head[0], head[1], head[2]}};
    oriel_camera camera = oriel_camera_from_look(&look);
    camera.anchored = true;
    memcpy(camera.anchor, head, sizeof camera.anchor);
    return camera;
}

static void stream(oriel_query *query, const float head[3]) {
    oriel_cell_list nearby;
    if (oriel_cells_within(query, head, 20, ORIEL_ALL_LAYERS, &nearby) == ORIEL_OK) {
        draw("prefetch cell", nearby.cells, nearby.count);
    }
    oriel_changes changes;
    if (oriel_view_changes(query, &changes) == ORIEL_OK) {
        draw("may unload", changes.objects_left.ids, changes.objects_left.count);
        draw("must load", changes.objects_entered.ids, changes.objects_entered.count);
    }
}

static oriel_status walk_a_guard(oriel_scene *scene) {
    const oriel_box start = {{7, 0, 0.5F}, {7.6F, 1.8F, 1.1F}};
    const oriel_box doorway = {{5.8F, 0, 2.7F}, {6.4F, 1.8F, 3.3F}};
    oriel_handle guard;
    const oriel_status status = oriel_scene_add_object(scene, &start, 900, "guard", &guard);
    if (status != ORIEL_OK) {
        return status;
    }
    oriel_scene_set_portal_open(scene, oriel_scene_find_name(scene, ORIEL_PORTAL, "door"), true);
    return oriel_scene_move_object(scene, guard, &doorway);
}

int main() {
    oriel_level *level = load_level();
    oriel_scene *scene = oriel_scene_create(level);
    oriel_query *query = scene ? oriel_query_create(scene) : nullptr;
    const bool ready = query && walk_a_guard(scene) == ORIEL_OK;
    if (ready) {
        const float head[3] = {4, 1.5F, 3};
        const oriel_camera camera = follow(head);
        const oriel_result *result = oriel_cull(query, &camera);
        stream(query, head);
        draw_shadow_maps(query);
        draw_view(result, 0);
    }
    oriel_query_destroy(query);
    oriel_scene_destroy(scene);
    oriel_level_close(level);
    return ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
