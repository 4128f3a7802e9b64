/* Two cameras, culled at once in one scene. usage: threads < LEVEL.oriel */
#include "load.h"

#include <pthread.h>

typedef struct job {
    oriel_query *query; /* this thread's own, kept from frame to frame */
    oriel_look look;
    const oriel_result *result;
} job;

static void *cull(void *argument) {
    job *work = argument;
    const oriel_camera camera = oriel_camera_from_look(&work->look);
    work->result = oriel_cull(work->query, &camera);
    return nullptr;
}

int main() {
    oriel_level *level = load_level();
    oriel_scene *scene = oriel_scene_create(level);
    job east = {oriel_query_create(scene), .look = {.eye = {1, 1.6, 3}, .target = {9, 1, 3}}};
    job west = {oriel_query_create(scene), .look = {.eye = {5, 1.6, 3}, .target = {0, 1, 3}}};
    pthread_t thread;
    if (pthread_create(&thread, nullptr, cull, &east) != 0) {
        return EXIT_FAILURE;
    }
    cull(&west);
    pthread_join(thread, nullptr);
    printf("east %u views, west %u\n", east.result->view_count, west.result->view_count);
    oriel_query_destroy(east.query);
    oriel_query_destroy(west.query);
    oriel_scene_destroy(scene);
    oriel_level_close(level);
}
