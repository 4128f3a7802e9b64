#include "bench/scenes.h"

#include <unistd.h>

constexpr int CAMERAS = 1000;
constexpr int FEW_CAMERAS = 200;
constexpr int QUICK_CAMERAS = 20;

#define ROOMS .side = 28, .floors = 1, .openings = BENCH_DOORS, .open_share = 0.75, .objects = 50
#define OFFICES                                                                      \
    .side = 14, .floors = 5, .openings = BENCH_DOORS_AND_WINDOWS, .open_share = 0.8, \
    .stair_share = 0.2, .objects = 45
#define ARCADE .side = 26, .floors = 1, .openings = BENCH_ARCHES, .open_share = 0.93, .objects = 25
#define EMPTY .side = 36, .floors = 1, .openings = BENCH_ARCHES, .open_share = 0.98, .objects = 1
#define GRID .openings = BENCH_NO_WALLS, .objects = 1

static const bench_recipe scenes[] = {
    {"rooms", .building = {101, ROOMS}},
    {"rooms, walked", .building = {102, ROOMS}, .walked = true},
    {"rooms, turned", .building = {103, ROOMS, .turn = 0.6}},
    {"offices", .building = {104, OFFICES}},
    {"offices, walked", .building = {105, OFFICES}, .walked = true},
    {"offices, tilted", .building = {106, OFFICES, .turn = 0.4, .tilt = 0.3}},
    {"arcade", .building = {107, ARCADE}},
    {"arcade, walked", .building = {108, ARCADE}, .walked = true},
    {"nearly empty", .building = {109, EMPTY}},
    {"no walls, 2D", .building = {110, .side = 32, .floors = 1, GRID}, .cameras = FEW_CAMERAS},
    {"no walls, 3D", .building = {111, .side = 12, .floors = 12, GRID}, .cameras = FEW_CAMERAS},
    {"Quake lqdm2", .file = "quake/lqdm2.bsp"},
    {"Quake lq_e0m1", .file = "quake/lq_e0m1.bsp"},
    {"Quake lq_e3m2", .file = "quake/lq_e3m2.bsp"},
    {"Quake lq_e3m2, walked", .file = "quake/lq_e3m2.bsp", .walked = true},
    {"id Tech 4 drap_dm1", .file = "idtech4/drap_dm1.proc"},
    {"id Tech 4 drap_dm5", .file = "idtech4/drap_dm5.proc"},
    {"id Tech 4 lt4_33areas", .file = "idtech4/lt4_33areas.proc"},
    {"partition of rooms",
     .building = {112, .side = 12, .floors = 2, .open_share = 0.75, .stair_share = 0.2,
                  .objects = 20, .walls = true},
     .partitioned = true},
    {"partition of recast_dungeon", .file = "meshes/recast_dungeon.obj", .cameras = FEW_CAMERAS,
     .partitioned = true},
    {"partition of pandora", .file = "meshes/pandora.obj", .cameras = FEW_CAMERAS,
     .partitioned = true},
    {"partition of institute", .file = "meshes/institute.obj", .cameras = FEW_CAMERAS,
     .partitioned = true},
    {"antiportals in offices", .building = {113, OFFICES, .pillars = 2}},
    {"antiportals in an arcade", .building = {114, ARCADE, .pillars = 1}, .cameras = FEW_CAMERAS},
    {"facing mirrors", .building = {115, ROOMS, .mirrors = true}},
};

static bool find_file(oriel_arena *arena, const bench_settings *settings, bench_recipe *recipe) {
    if (!settings->shared || settings->quick) {
        return false;
    }
    recipe->file = oriel_arena_format(arena, "%s/levels/%s", settings->shared, recipe->file);
    return access(recipe->file, R_OK) == 0;
}

bench_recipes bench_scenes(oriel_arena *arena, const bench_settings *settings) {
    bench_recipes chosen = {};
    if (settings->level) {
        *ORIEL_PUSH(arena, chosen) =
            (bench_recipe){settings->level, settings->level, settings->cameras_file,
                           .cameras = settings->cameras_file ? UINT32_MAX : CAMERAS};
        return chosen;
    }
    for (size_t i = 0; i < sizeof scenes / sizeof *scenes; i++) {
        bench_recipe recipe = scenes[i];
        recipe.cameras = recipe.cameras ? recipe.cameras : CAMERAS;
        if (settings->quick) {
            recipe.cameras = QUICK_CAMERAS;
            recipe.building.side = BENCH_QUICK_SIDE;
        }
        if (bench_wanted(settings, recipe.name) &&
            (!recipe.file || find_file(arena, settings, &recipe))) {
            *ORIEL_PUSH(arena, chosen) = recipe;
        }
    }
    return chosen;
}
