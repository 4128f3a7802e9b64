#include <oriel/oriel.h>
#include <stdio.h>

int main(int argc, char **argv) {
    static uint32_t bytes[1 << 18];
    FILE *file = argc > 1 ? freopen(argv[1], "rb", stdin) : stdin;
    size_t size = file ? fread(bytes, 1, sizeof bytes, file) : 0;
    oriel_error error;
    oriel_level *level = oriel_level_open(bytes, size, nullptr, &error);
    if (!level) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    oriel_scene *scene = oriel_scene_create(level);
    oriel_query *query = oriel_query_create(scene);

    oriel_look look = {.eye = {0.8, 1.6, 3}, .target = {9, 1.2, 3}};
    oriel_camera camera = oriel_camera_from_look(&look);
    const oriel_view *view = &oriel_cull(query, &camera)->views[0];
    for (uint32_t i = 0; i < view->object_count; i++) {
        const char *name = oriel_level_name(level, ORIEL_OBJECT, view->objects[i]);
        printf("draw %s\n", name ? name : "an object");
    }
    oriel_query_destroy(query);
    oriel_scene_destroy(scene);
    oriel_level_close(level);
}
