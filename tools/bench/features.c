#include "bench/crowd.h"
#include "bench/race.h"
#include "bench/settings.h"
#include "bench/table.h"

#include <oriel/gameplay.h>
#include <oriel/lights.h>

constexpr int CAMERAS = 500;
constexpr int FEW = 8;
constexpr float hall_sight_metres = 30;

static void eye_of(const bench_world *world, uint32_t camera, float eye[3]) {
    for (int axis = 0; axis < 3; axis++) {
        eye[axis] = (float)world->cameras[camera % world->camera_count].eye[axis];
    }
}

static uint32_t open_level(void *context, uint32_t repeat) {
    const oriel_compiled *file = &((bench_world *)context)->loaded.compiled;
    oriel_level *level = oriel_level_open(file->bytes, file->size, nullptr, nullptr);
    bench_require(level != nullptr, "a level could not be opened");
    oriel_level_close(level);
    return repeat;
}

static uint32_t create_query(void *context, uint32_t repeat) {
    oriel_scene *scene = oriel_scene_create(((bench_world *)context)->loaded.level);
    oriel_query *query = oriel_query_create(scene);
    bench_require(query != nullptr, "a query could not be made");
    oriel_query_destroy(query);
    oriel_scene_destroy(scene);
    return repeat;
}

static uint32_t locate(void *context, uint32_t camera) {
    float eye[3];
    eye_of(context, camera, eye);
    return oriel_level_cell_at(((bench_world *)context)->loaded.level, eye, ORIEL_NONE);
}

static uint32_t cull(void *context, uint32_t camera) {
    const bench_world *world = context;
    return bench_cull(world->query, &world->cameras[camera]);
}

static uint32_t light(void *context, uint32_t camera) {
    cull(context, camera);
    const oriel_lighting *lighting = oriel_cull_lights(((bench_world *)context)->query);
    bench_require(lighting->status == ORIEL_OK, "the lights could not be culled");
    return lighting->light_count;
}

static uint32_t sight(void *context, uint32_t camera) {
    float from[3];
    float to[3];
    eye_of(context, camera, from);
    eye_of(context, camera + 1, to);
    bool clear = false;
    bench_require(oriel_line_of_sight(((bench_world *)context)->query, from, to, ORIEL_ALL_LAYERS,
                                      &clear) == ORIEL_OK,
                  "a line of sight failed");
    return clear;
}

/* What is ten times as much in the large input. */
typedef enum growth { ROOMS, PILLARS, LIGHTS } growth;

typedef enum workload { PER_CAMERA, WHOLE_LEVEL, MOVES, BATCHES } workload;

typedef struct feature {
    const char *name;
    const char *input;
    uint32_t (*run)(void *world, uint32_t job);
    bench_building building;
    workload work;
    growth grows;
} feature;

#define HOUSE .seed = 201, .side = 19, .floors = 1, .open_share = 0.75, .objects = 28

static const feature features[] = {
    {"Open a level", "10,000 objects", open_level, {HOUSE}, WHOLE_LEVEL, ROOMS},
    {"Create a scene and a query", "10,000 objects", create_query, {HOUSE}, WHOLE_LEVEL, ROOMS},
    {"Move every object", "10,000 objects", nullptr, {HOUSE}, MOVES, ROOMS},
    {"Cull a batch", "10,000 boxes", nullptr, {HOUSE}, BATCHES, ROOMS},
    {"Find a point's cell", "360 rooms", locate, {HOUSE}, PER_CAMERA, ROOMS},
    {"Line of sight", "360 rooms", sight, {HOUSE}, PER_CAMERA, ROOMS},
    {"Find the eye and cull", "360 rooms", cull, {HOUSE}, PER_CAMERA, ROOMS},
    {"Cull with mirrors", "360 rooms", cull, {HOUSE, .mirrors = true}, PER_CAMERA, ROOMS},
    {"Cull with antiportals", "360 rooms", cull, {HOUSE, .pillars = 2}, PER_CAMERA, ROOMS},
    {"Cull with antiportals", "2 in a room", cull, {HOUSE, .pillars = 2}, PER_CAMERA, PILLARS},
    {"Cull with lights", "360 rooms", light, {HOUSE, .lights = 1}, PER_CAMERA, ROOMS},
    {"Cull with lights", "1 in a room", light, {HOUSE, .lights = 1}, PER_CAMERA, LIGHTS},
    {"Cull one cell, seeing 30 m",
     "100,000 objects",
     cull,
     {.seed = 202, .side = 38, .floors = 1, .objects = 70, .one_cell = true},
     PER_CAMERA,
     ROOMS},
};

static void forget_cells(bench_world *world, bool short_sighted) {
    for (oriel_camera *camera = world->cameras; camera < world->cameras + world->camera_count;
         camera++) {
        camera->cell = ORIEL_NONE;
        if (short_sighted) {
            oriel_look look = world->loaded.cameras.items[camera - world->cameras].look;
            look.far_distance = hall_sight_metres;
            *camera = oriel_camera_from_look(&look);
        }
    }
}

static double measure(const feature *row, const bench_building *building, double seconds) {
    bench_world world;
    bench_world_open(&world, &(bench_recipe){.building = *building, .cameras = CAMERAS});
    forget_cells(&world, building->one_cell);
    bench_runner runner = {row->run, &world,
                           .jobs = row->work == PER_CAMERA ? world.camera_count : FEW};
    bench_crowd crowd;
    if (row->work == MOVES || row->work == BATCHES) {
        crowd = bench_crowd_of(&world);
        runner.run = bench_crowd_keep;
        runner.context = &crowd;
    }
    if (row->work == MOVES) {
        runner.mean_ns = bench_crowd_move_ns(&crowd, seconds);
    } else {
        bench_race(&runner, 1, seconds);
    }
    bench_world_close(&world);
    return runner.mean_ns;
}

void bench_features(const bench_settings *settings) {
    bench_table_begin("features", "Call | Small input | Time | Ten times that input | Ratio");
    for (const feature *row = features; row < features + sizeof features / sizeof *row; row++) {
        if (!bench_wanted(settings, row->name)) {
            continue;
        }
        bench_building small = row->building;
        small.side = settings->quick ? BENCH_QUICK_SIDE : small.side;
        bench_building large = small;
        large.side = row->grows == ROOMS ? bench_tenfold_side(small.side) : small.side;
        large.pillars *= row->grows == PILLARS ? 10 : 1;
        large.lights *= row->grows == LIGHTS ? 10 : 1;
        bench_row_of_times(row->name, row->input, measure(row, &small, settings->seconds),
                           measure(row, &large, settings->seconds));
    }
    bench_table_end();
}
