/* Builds a row of rooms in code, and looks along it. */
#include <oriel/compiler.h>
#include <oriel/oriel.h>

#include <stdio.h>

constexpr int ROOMS = 8;

static oriel_build build_rooms() {
    oriel_cell_def rooms[ROOMS];
    oriel_portal_def doors[ROOMS - 1];
    for (int i = 0; i < ROOMS; i++) {
        const double x = 5.0 * i;
        rooms[i] = (oriel_cell_def){.shape = {ORIEL_FORM_BOX, {x, 0, 0}, .max = {x + 4.8, 3, 4}}};
        if (i > 0) {
            doors[i - 1] = (oriel_portal_def){
                .shape = {ORIEL_FORM_BOX, .min = {x - 0.2, 0, 1.5}, .max = {x, 2, 2.5}},
                .closed = i == 5};
        }
    }
    const oriel_level_def level = {
        .cells = rooms, .cell_count = ROOMS, .portals = doors, .portal_count = ROOMS - 1};
    const oriel_build build = oriel_build_level(&level, nullptr);
    for (uint32_t i = 0; i < build.message_count; i++) {
        fprintf(stderr, "%s; %s\n", build.messages[i].text, build.messages[i].fix);
    }
    return build;
}

int main() {
    oriel_build build = build_rooms();
    oriel_level *level = oriel_level_open(build.bytes, build.size, nullptr, nullptr);
    oriel_scene *scene = level ? oriel_scene_create(level) : nullptr;
    oriel_query *query = scene ? oriel_query_create(scene) : nullptr;
    const bool ready = query != nullptr;
    if (ready) {
        const oriel_look look = {.eye = {1, 1.6, 2}, .target = {40, 1.6, 2}};
        const oriel_camera camera = oriel_camera_from_look(&look);
        printf("%u rooms in view\n", oriel_cull(query, &camera)->views[0].cell_count);
    }
    oriel_query_destroy(query);
    oriel_scene_destroy(scene);
    oriel_level_close(level);
    oriel_build_release(&build);
    return ready ? 0 : 1;
}
