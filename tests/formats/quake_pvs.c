#include "formats/quake_pvs.h"

#include "formats/file.h"
#include "formats/path.h"
#include "formats/quake/map.h"

#include <check.h>

/* A row has a bit for each leaf from 1. A zero byte is followed by how many it stands for. */
static void read_row(const oriel_quake_map *map, uint32_t at, bool *row) {
    const unsigned char *bytes = map->lumps[ORIEL_LUMP_VISIBILITY];
    for (uint32_t leaf = 1; leaf <= map->world.leaf_count; at++) {
        if (!bytes[at]) {
            leaf += 8U * bytes[++at];
            continue;
        }
        for (int bit = 0; bit < 8 && leaf <= map->world.leaf_count; bit++, leaf++) {
            if ((bytes[at] >> bit & 1) && map->leaf_cells[leaf] != ORIEL_NONE) {
                row[map->leaf_cells[leaf]] = true;
            }
        }
    }
}

const bool *quake_pvs_read(oriel_model *model, const char *bsp_path) {
    oriel_arena *arena = model->arena;
    oriel_diagnostics found = {.arena = arena};
    const oriel_source *bsp = oriel_file_read(arena, bsp_path, &found);
    const oriel_source *prt =
        oriel_file_read(arena, oriel_path_with_extension(arena, bsp_path, ".prt"), &found);
    oriel_quake_map map = {model, &found, .scratch = arena};
    ck_assert(bsp && prt && oriel_quake_parse(&map, bsp, prt));
    const size_t count = model->cells.count;
    bool *sees = ORIEL_NEW(arena, bool, count *count);
    for (uint32_t leaf = 1; leaf <= map.world.leaf_count; leaf++) {
        const int32_t row = oriel_quake_leaf_at(&map, leaf).visibility;
        if (map.leaf_cells[leaf] != ORIEL_NONE && row >= 0) {
            read_row(&map, (uint32_t)row, &sees[map.leaf_cells[leaf] * count]);
        }
    }
    return sees;
}
