/* The .prt file: which leaves make each cluster, and the portals between clusters. */
#include "formats/quake/map.h"
#include "model/limits.h"

/* The fewest bytes in which it can be written. */
constexpr int PORTAL_BYTES = 26;

typedef enum { ONE_LEAF_EACH, LEAVES_BY_CLUSTER, CLUSTER_BY_LEAF } dialect;

typedef struct {
    oriel_quake_map *map;
    oriel_lexer lexer;
    dialect kind;
    uint32_t cluster_count;
    uint32_t portal_count;
} reader;

/* The count is checked against the .bsp, which holds that many records. */
static void read_leaf_count(reader *in) {
    const int64_t count = oriel_lexer_integer(&in->lexer, "the number of leaves");
    if (count != in->map->world.leaf_count) {
        oriel_lexer_fail(&in->lexer, oriel_lexer_place(&in->lexer), "import-mismatch",
                         "this file is for %lld leaves, and the .bsp has %u: one is out of date, "
                         "or qbsp ran with -forceprt1",
                         (long long)count, in->map->world.leaf_count);
    }
}

static void read_header(reader *in) {
    oriel_lexer *lexer = &in->lexer;
    const uint32_t leaves = in->map->world.leaf_count;
    if (oriel_lexer_accept(lexer, "PRT2")) {
        in->kind = LEAVES_BY_CLUSTER;
    } else if (oriel_lexer_accept(lexer, "PRT1-AM")) {
        in->kind = CLUSTER_BY_LEAF;
    } else if (!oriel_lexer_accept(lexer, "PRT1")) {
        oriel_lexer_fail(lexer, oriel_lexer_place(lexer), "import-header",
                         "a .prt file starts with PRT1, PRT2 or PRT1-AM, and this does not");
    }
    if (in->kind != CLUSTER_BY_LEAF) {
        read_leaf_count(in);
    }
    in->cluster_count = in->kind == ONE_LEAF_EACH
                            ? leaves
                            : oriel_lexer_count(lexer, "the number of clusters", leaves, 1);
    in->portal_count =
        oriel_lexer_count(lexer, "the number of portals", ORIEL_LIMIT_ELEMENTS, PORTAL_BYTES);
    if (in->kind == CLUSTER_BY_LEAF) {
        read_leaf_count(in);
    }
}

static void read_membership(reader *in, uint32_t *clusters) {
    oriel_lexer *lexer = &in->lexer;
    const uint32_t leaves = in->map->world.leaf_count;
    for (uint32_t leaf = 0; leaf < leaves; leaf++) {
        clusters[leaf] = in->kind == ONE_LEAF_EACH ? leaf : ORIEL_NONE;
        if (in->kind == CLUSTER_BY_LEAF) {
            clusters[leaf] = oriel_lexer_index(lexer, "the number of a cluster", in->cluster_count);
        }
    }
    for (uint32_t i = 0; in->kind == LEAVES_BY_CLUSTER && i < in->cluster_count; i++) {
        while (!lexer->failed && !oriel_lexer_accept(lexer, "-1")) {
            clusters[oriel_lexer_index(lexer, "the number of a leaf", leaves)] = i;
        }
    }
    if (oriel_lexer_more(lexer)) {
        oriel_lexer_unexpected(lexer, "the end of the file");
    }
}

/* Sky that no room opens onto is the inside of a brush. Returns each cluster's cell. */
static uint32_t *add_cells(reader *in) {
    oriel_quake_map *map = in->map;
    oriel_model *model = map->model;
    bool *room = ORIEL_NEW(map->scratch, bool, in->cluster_count);
    for (uint32_t leaf = 1; leaf <= map->world.leaf_count; leaf++) {
        const int32_t contents = oriel_quake_leaf_at(map, leaf).contents;
        if (contents == ORIEL_QUAKE_SOLID) {
            map->leaf_cells[leaf] = ORIEL_NONE;
        } else if (contents != ORIEL_QUAKE_SKY && map->leaf_cells[leaf] != ORIEL_NONE) {
            room[map->leaf_cells[leaf]] = true;
        }
    }
    bool *kept = oriel_arena_copy(map->scratch, room, in->cluster_count, sizeof *room);
    for (uint32_t i = 0; i < model->portals.count; i++) {
        const uint32_t *sides = model->portals.items[i].cells;
        kept[sides[0]] |= room[sides[1]];
        kept[sides[1]] |= room[sides[0]];
    }
    uint32_t *cells = ORIEL_NEW(map->scratch, uint32_t, in->cluster_count);
    for (uint32_t i = 0; i < in->cluster_count; i++) {
        cells[i] = kept[i] ? model->cells.count : ORIEL_NONE;
        if (kept[i]) {
            oriel_element *cell = &oriel_model_add_cell(model)->element;
            cell->name = oriel_arena_format(model->arena, "cluster%u", i);
            cell->place = model->place;
        }
    }
    return cells;
}

static uint64_t pair_of(uint32_t a, uint32_t b) {
    return a < b ? (uint64_t)a << 32 | b : (uint64_t)b << 32 | a;
}

bool oriel_quake_joined(const oriel_quake_map *map, uint32_t cell, uint32_t other) {
    const uint64_t pair = pair_of(cell, other);
    return cell == other || oriel_lookup_find(&map->joined, &pair, sizeof pair) != ORIEL_NONE;
}

/* qbsp can leave a portal within a cluster, or one that its rounding has made a line. */
static void link_portals(oriel_quake_map *map, const uint32_t *cells) {
    oriel_model *model = map->model;
    uint64_t *pairs = ORIEL_NEW(map->scratch, uint64_t, model->portals.count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < model->portals.count; i++) {
        oriel_model_portal portal = model->portals.items[i];
        portal.cells[0] = cells[portal.cells[0]];
        portal.cells[1] = cells[portal.cells[1]];
        const bool in_sky = portal.cells[0] == ORIEL_NONE || portal.cells[1] == ORIEL_NONE;
        if (!in_sky && portal.cells[0] != portal.cells[1] && oriel_length(portal.facing) > 0) {
            pairs[i] = pair_of(portal.cells[0], portal.cells[1]);
            *oriel_lookup_at(map->scratch, &map->joined, &pairs[i], sizeof *pairs) = count;
            portal.element.id = count;
            /* It lies on a plane of the tree. Detail brushes may bury it, on one side or both. */
            portal.flush = true;
            model->portals.items[count++] = portal;
        }
    }
    model->portals.count = count;
}

void oriel_quake_read_clusters(oriel_quake_map *map, const oriel_source *prt) {
    reader in = {map, .lexer = oriel_lexer_start(prt, map->diagnostics)};
    read_header(&in);
    for (uint32_t i = 0; i < in.portal_count && !in.lexer.failed; i++) {
        oriel_bsp_read_portal(map->model, &in.lexer, in.cluster_count);
    }
    map->leaf_cells = ORIEL_NEW(map->scratch, uint32_t, (size_t)map->world.leaf_count + 1);
    map->leaf_cells[0] = ORIEL_NONE;
    read_membership(&in, map->leaf_cells + 1);
    if (in.lexer.failed) {
        map->failed = true;
        return;
    }
    const uint32_t *cells = add_cells(&in);
    for (uint32_t leaf = 1; leaf <= map->world.leaf_count; leaf++) {
        const uint32_t cluster = map->leaf_cells[leaf];
        map->leaf_cells[leaf] = cluster == ORIEL_NONE ? ORIEL_NONE : cells[cluster];
    }
    link_portals(map, cells);
}
