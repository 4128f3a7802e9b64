/* A level with cameras, ready to be culled. On any failure the benchmark says why and exits. */
#ifndef ORIEL_BENCH_WORLD_H
#define ORIEL_BENCH_WORLD_H

#include "bench/building.h"
#include "formats/load.h"

#include <oriel/query.h>

#include <stdlib.h>

/* Unless `holds`, prints the message and exits. */
static inline void bench_require(bool holds, const char *message) {
    if (!holds) {
        fprintf(stderr, "oriel-bench: %s\n", message);
        exit(EXIT_FAILURE);
    }
}

typedef struct bench_recipe {
    const char *name;
    const char *file;         /* a level or a mesh; if nullptr, `building` is generated */
    const char *cameras_file; /* if nullptr, the cameras are generated */
    bench_building building;
    uint32_t cameras; /* the most to generate */
    bool partitioned; /* its cells are made from its triangles */
    bool walked;      /* the cameras are the frames of a walk, rather than scattered */
} bench_recipe;

/* It must stay where it is while it is open. */
typedef struct bench_world {
    oriel_loaded loaded;
    oriel_scene *scene;
    oriel_query *query;
    oriel_camera *cameras; /* each knows its cell */
    uint32_t camera_count;
} bench_world;

void bench_world_open(bench_world *world, const bench_recipe *recipe);
void bench_world_close(bench_world *world);

/* Returns how many objects it lists, over all of its views. */
static inline uint32_t bench_cull(oriel_query *query, const oriel_camera *camera) {
    const oriel_result *result = oriel_cull(query, camera);
    bench_require(result->status == ORIEL_OK, "a cull failed");
    return result->counters.objects;
}

#endif
