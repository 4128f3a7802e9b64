#include "bench/world.h"

#include "bench/cameras.h"
#include "partition/partition.h"

static void require_level(oriel_loaded *loaded, bool holds) {
    if (!holds) {
        oriel_diagnostics_print(&loaded->diagnostics, stderr);
    }
    bench_require(holds, "a scene could not be made");
}

static void make_level(oriel_loaded *loaded, const bench_recipe *recipe) {
    loaded->diagnostics.arena = &loaded->arena;
    loaded->model = oriel_model_create(&loaded->arena);
    if (recipe->file) {
        require_level(loaded, oriel_read_model(loaded->model, recipe->file, &loaded->diagnostics));
    } else {
        bench_build(loaded->model, &recipe->building);
    }
    if (recipe->partitioned) {
        const oriel_partition_options options = {.drop_portals = true};
        loaded->cameras = oriel_partition(loaded->model, &options, &loaded->diagnostics).views;
    }
    loaded->compiled = oriel_compile(&loaded->arena, loaded->model, nullptr, &loaded->diagnostics);
    require_level(loaded, loaded->compiled.bytes != nullptr);
    loaded->level =
        oriel_level_open(loaded->compiled.bytes, loaded->compiled.size, nullptr, nullptr);
    require_level(loaded, loaded->level != nullptr);
}

/* The peers can only start in a cell, so cameras that are in none are left out. */
static void place_cameras(bench_world *world, uint32_t most) {
    oriel_loaded *loaded = &world->loaded;
    const oriel_model_cameras given = loaded->cameras;
    const uint32_t count = given.count < most ? given.count : most;
    world->cameras = ORIEL_NEW(&loaded->arena, oriel_camera, count);
    for (uint64_t i = 0; i < count; i++) {
        oriel_camera camera = oriel_model_runtime_camera(&given.items[i * given.count / count]);
        const float eye[3] = {(float)camera.eye[0], (float)camera.eye[1], (float)camera.eye[2]};
        if (camera.cell == ORIEL_NONE) {
            camera.cell = oriel_level_cell_at(loaded->level, eye, ORIEL_NONE);
        }
        if (camera.cell != ORIEL_NONE) {
            world->cameras[world->camera_count++] = camera;
        }
    }
    bench_require(world->camera_count > 0, "no camera is in a cell");
}

void bench_world_open(bench_world *world, const bench_recipe *recipe) {
    *world = (bench_world){};
    oriel_loaded *loaded = &world->loaded;
    if (recipe->file && !recipe->partitioned) {
        require_level(loaded, oriel_load(loaded, recipe->file, nullptr));
    } else {
        make_level(loaded, recipe);
    }
    if (recipe->cameras_file) {
        require_level(loaded, oriel_load_cameras(loaded, recipe->cameras_file));
    } else if (!recipe->partitioned) {
        loaded->cameras = (recipe->walked ? bench_walk_cameras : bench_scatter_cameras)(
            &loaded->arena, loaded->level, recipe->cameras);
    }
    place_cameras(world, recipe->cameras);
    world->scene = oriel_scene_create(loaded->level);
    world->query = world->scene ? oriel_query_create(world->scene) : nullptr;
    bench_require(world->query != nullptr, oriel_status_text(ORIEL_OUT_OF_MEMORY));
}

void bench_world_close(bench_world *world) {
    oriel_query_destroy(world->query);
    oriel_scene_destroy(world->scene);
    oriel_unload(&world->loaded);
}
