#include "formats/quake/quake.h"

#include "formats/file.h"
#include "formats/path.h"
#include "formats/quake/map.h"

#include <ctype.h>
#include <string.h>

constexpr double METRES_PER_UNIT = 0.03125;

constexpr int WORLD_MARGIN = 32; /* units: more than qbsp leaves around the brushes */

static void read_world(oriel_quake_map *map) {
    map->world = oriel_quake_model_at(map, 0);
    if (map->world.leaf_count >= map->counts[ORIEL_LUMP_LEAVES] || map->world.root != 0 ||
        !map->counts[ORIEL_LUMP_NODES]) {
        oriel_quake_fail(map, "import-bad-index", "the world's nodes or leaves are missing");
    }
    map->model_vertices = ORIEL_NEW(map->scratch, uint32_t, map->counts[ORIEL_LUMP_VERTICES]);
}

/* Later nodes are those of brush entities, whose leaves lie past the world's. */
static void shape_cells(oriel_quake_map *map) {
    oriel_bsp_nodes by_cell = {};
    for (uint32_t i = 0; i < map->counts[ORIEL_LUMP_NODES] && !map->failed; i++) {
        oriel_bsp_node node = oriel_quake_node_at(map, i);
        oriel_bsp_node cells = node;
        for (int side = 0; side < 2; side++) {
            oriel_bsp_child *child = &node.children[side];
            if (child->leaf) {
                child->index = child->index <= map->world.leaf_count ? child->index : 0;
                cells.children[side].index = map->leaf_cells[child->index];
            }
        }
        *ORIEL_PUSH(map->scratch, map->nodes) = node;
        *ORIEL_PUSH(map->scratch, by_cell) = cells;
    }
    const oriel_bounds box = oriel_bounds_add(
        oriel_bounds_add(oriel_bounds_empty(), map->world.bounds.min), map->world.bounds.max);
    map->failed = map->failed ||
                  !oriel_bsp_shape_cells(map->model, by_cell, oriel_bounds_grow(box, WORLD_MARGIN),
                                         map->diagnostics);
}

bool oriel_quake_parse(oriel_quake_map *map, const oriel_source *bsp, const oriel_source *prt) {
    static void (*const LATER_STAGES[])(oriel_quake_map *) = {shape_cells, oriel_quake_add_world,
                                                              oriel_quake_add_entities};
    oriel_model *model = map->model;
    model->place = oriel_file_place(model->arena, bsp->path);
    model->up_axis = 2;
    model->unit = METRES_PER_UNIT;
    oriel_quake_open(map, bsp);
    read_world(map);
    if (!map->failed) {
        oriel_quake_read_clusters(map, prt);
    }
    for (size_t i = 0; i < sizeof LATER_STAGES / sizeof *LATER_STAGES && !map->failed; i++) {
        LATER_STAGES[i](map);
    }
    return !map->failed;
}

static const oriel_source *read_partner(oriel_arena *arena, const char *path, bool of_bsp,
                                        oriel_diagnostics *diagnostics) {
    const bool capitals = isupper((unsigned char)path[strlen(path) - 1]);
    static const char *const EXTENSIONS[2][2] = {{".bsp", ".BSP"}, {".prt", ".PRT"}};
    const oriel_source *partner = oriel_file_read(
        arena, oriel_path_with_extension(arena, path, EXTENSIONS[of_bsp][capitals]), diagnostics);
    if (!partner) {
        diagnostics->list.items[diagnostics->list.count - 1].fix =
            "a Quake map needs its .bsp and its .prt side by side; qbsp writes the .prt unless "
            "the map leaks, and some versions of vis delete it";
    }
    return partner;
}

bool oriel_quake_read(oriel_model *model, const oriel_source *source,
                      oriel_diagnostics *diagnostics) {
    const bool is_bsp = oriel_path_has_extension(source->path, ".bsp");
    const oriel_source *partner = read_partner(model->arena, source->path, is_bsp, diagnostics);
    oriel_arena scratch = {.on_failure = model->arena->on_failure};
    oriel_quake_map map = {model, diagnostics, .scratch = &scratch};
    const bool sound =
        partner && oriel_quake_parse(&map, is_bsp ? source : partner, is_bsp ? partner : source);
    oriel_arena_clear(&scratch);
    return sound;
}
