/* What the parts of the Quake importer share. */
#ifndef ORIEL_FORMATS_QUAKE_MAP_H
#define ORIEL_FORMATS_QUAKE_MAP_H

#include "formats/bsp.h"
#include "model/lookup.h"

typedef enum oriel_lump {
    ORIEL_LUMP_ENTITIES,
    ORIEL_LUMP_PLANES,
    ORIEL_LUMP_TEXTURES,
    ORIEL_LUMP_VERTICES,
    ORIEL_LUMP_VISIBILITY,
    ORIEL_LUMP_NODES,
    ORIEL_LUMP_TEXTURE_INFO,
    ORIEL_LUMP_FACES,
    ORIEL_LUMP_LIGHTING,
    ORIEL_LUMP_CLIP_NODES,
    ORIEL_LUMP_LEAVES,
    ORIEL_LUMP_LEAF_FACES,
    ORIEL_LUMP_EDGES,
    ORIEL_LUMP_FACE_EDGES,
    ORIEL_LUMP_MODELS,
    ORIEL_LUMP_COUNT,
} oriel_lump;

/* What fills a leaf. Those between solid and sky are liquids. */
constexpr int ORIEL_QUAKE_EMPTY = -1;
constexpr int ORIEL_QUAKE_SOLID = -2;
constexpr int ORIEL_QUAKE_SKY = -6;

typedef struct oriel_quake_leaf {
    int32_t contents;
    int32_t visibility;  /* where its row starts in that lump; negative if it has none */
    uint32_t first_face; /* in the lump of leaves' faces */
    uint32_t face_count;
} oriel_quake_leaf;

typedef struct oriel_quake_face {
    uint32_t first_edge; /* in the lump of faces' edges */
    uint32_t edge_count;
    uint32_t texture;
    bool special; /* it has no lightmap: sky or liquid */
} oriel_quake_face;

typedef struct oriel_quake_model {
    oriel_bounds bounds;
    uint32_t root;
    uint32_t leaf_count; /* not counting leaf 0, which stands for all that are solid */
    uint32_t first_face;
    uint32_t face_count;
} oriel_quake_model;

/* Only the first error is reported. After it every read gives zero. */
typedef struct oriel_quake_map {
    oriel_model *model;
    oriel_diagnostics *diagnostics;
    oriel_arena *scratch;
    bool failed;

    const struct oriel_quake_layout *layout;
    const unsigned char *lumps[ORIEL_LUMP_COUNT];
    uint32_t counts[ORIEL_LUMP_COUNT]; /* of records, or of bytes where it has none */
    uint64_t reads_left;

    oriel_quake_model world;
    oriel_bsp_nodes nodes; /* their leaves are numbered as in the file */
    uint32_t *leaf_cells;  /* for each of the world's leaves, from 0; ORIEL_NONE for no cell */
    oriel_lookup joined;   /* pairs of cells that share a portal */
    oriel_lookup materials;
    uint32_t *model_vertices; /* for each of the file's, one more than its index in the model */
} oriel_quake_map;

/* quake.c. `map` starts as all zero but its first three members. False on an error. */
bool oriel_quake_parse(oriel_quake_map *map, const oriel_source *bsp, const oriel_source *prt);

/* lumps.c. Each checks its index, and what it returns is finite. */
void oriel_quake_open(oriel_quake_map *map, const oriel_source *bsp);
[[gnu::format(printf, 3, 4)]]
void oriel_quake_fail(oriel_quake_map *map, const char *id, const char *format, ...);
oriel_bsp_node oriel_quake_node_at(oriel_quake_map *map, uint32_t index);
oriel_quake_leaf oriel_quake_leaf_at(oriel_quake_map *map, uint32_t index);
oriel_quake_face oriel_quake_face_at(oriel_quake_map *map, uint32_t index);
oriel_quake_model oriel_quake_model_at(oriel_quake_map *map, uint32_t index);
oriel_point oriel_quake_vertex_at(oriel_quake_map *map, uint32_t index);
uint32_t oriel_quake_leaf_face_at(oriel_quake_map *map, uint32_t index);
uint32_t oriel_quake_corner_at(oriel_quake_map *map, uint32_t face_edge); /* its first vertex */
const char *oriel_quake_texture_name(oriel_quake_map *map,
                                     uint32_t index); /* nullptr if left out */

/* clusters.c. The cells, without their shapes, and the portals. */
void oriel_quake_read_clusters(oriel_quake_map *map, const oriel_source *prt);
bool oriel_quake_joined(const oriel_quake_map *map, uint32_t cell, uint32_t other);

/* faces.c. Adds the world's faces as objects; and the triangles of a brush entity. */
void oriel_quake_add_world(oriel_quake_map *map);
oriel_shape oriel_quake_add_brushes(oriel_quake_map *map, uint32_t index, oriel_point origin);

/* entities.c. The level's name, its brush entities, lights and cameras. */
void oriel_quake_add_entities(oriel_quake_map *map);

#endif
