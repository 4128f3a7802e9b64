/* The records of a .bsp file. */
#include "formats/quake/map.h"
#include "model/limits.h"

#include <string.h>

constexpr int WORD = 4;
constexpr int HEADER_BYTES = WORD + 2 * WORD * ORIEL_LUMP_COUNT;
constexpr int TEXTURE_NAME_BYTES = 16;
constexpr int PLANE_BYTES = 20;
constexpr int VERTEX_BYTES = 12;
constexpr int TEXTURE_INFO_BYTES = 40;
constexpr int MODEL_BYTES = 64;
constexpr int TEXTURE_AT = 32;
constexpr int TEXTURE_FLAGS_AT = 36;
constexpr int MODEL_ROOT_AT = 36;
constexpr int MODEL_LEAVES_AT = 52;

/* A sound map reads each record a few times. Ranges that overlap would take quadratic time. */
constexpr int READS_PER_BYTE = 8;

/* The versions differ only in the widths of indices and of bounds. */
typedef struct oriel_quake_layout {
    char magic[WORD];
    size_t index;
    size_t bounds;
} layout;

static const layout LAYOUTS[] = {
    {{29}, 2, 12}, {{'B', 'S', 'P', '2'}, 4, 24}, {{'2', 'P', 'S', 'B'}, 4, 12}};

static const char *const NAMES[ORIEL_LUMP_COUNT] = {
    "entities", "planes",       "textures", "vertices",  "visibility",
    "nodes",    "texinfo",      "faces",    "lighting",  "clip nodes",
    "leaves",   "marksurfaces", "edges",    "surfedges", "models"};

void oriel_quake_fail(oriel_quake_map *map, const char *id, const char *format, ...) {
    if (map->failed) {
        return;
    }
    map->failed = true;
    va_list arguments;
    va_start(arguments, format);
    const char *text = oriel_arena_format_list(map->scratch, format, arguments);
    va_end(arguments);
    const oriel_diagnostic problem = {ORIEL_ERROR, id, .place = map->model->place,
                                      .fix = "compile the map again with qbsp"};
    oriel_report(map->diagnostics, problem, "%s", text);
}

static uint32_t whole(const unsigned char *at, size_t bytes) {
    uint32_t value = 0;
    for (size_t i = 0; i < bytes; i++) {
        value |= (uint32_t)at[i] << (8 * i);
    }
    return value;
}

static double real(oriel_quake_map *map, const unsigned char *at) {
    const uint32_t bits = whole(at, WORD);
    float value;
    memcpy(&value, &bits, sizeof value);
    if (fabsf(value) <= ORIEL_LIMIT_COORDINATE / 2) {
        return value + 0.0;
    }
    oriel_quake_fail(map, "import-not-finite", "a coordinate is not finite, or is far too large");
    return 0;
}

static oriel_point point(oriel_quake_map *map, const unsigned char *at) {
    return oriel_xyz(real(map, at), real(map, at + WORD), real(map, at + WORD + WORD));
}

static size_t record_bytes(const layout *version, oriel_lump lump) {
    const size_t sizes[ORIEL_LUMP_COUNT] = {
        [ORIEL_LUMP_PLANES] = PLANE_BYTES,
        [ORIEL_LUMP_VERTICES] = VERTEX_BYTES,
        [ORIEL_LUMP_NODES] = WORD + version->bounds + 4 * version->index,
        [ORIEL_LUMP_TEXTURE_INFO] = TEXTURE_INFO_BYTES,
        [ORIEL_LUMP_FACES] = 4 * version->index + WORD + WORD + WORD,
        [ORIEL_LUMP_LEAVES] = WORD + WORD + version->bounds + 2 * version->index + WORD,
        [ORIEL_LUMP_LEAF_FACES] = version->index,
        [ORIEL_LUMP_EDGES] = 2 * version->index,
        [ORIEL_LUMP_FACE_EDGES] = WORD,
        [ORIEL_LUMP_MODELS] = MODEL_BYTES,
    };
    return sizes[lump] ? sizes[lump] : 1;
}

void oriel_quake_open(oriel_quake_map *map, const oriel_source *bsp) {
    const unsigned char *bytes = (const unsigned char *)bsp->text;
    map->layout = LAYOUTS;
    map->reads_left = (uint64_t)bsp->size * READS_PER_BYTE;
    bool known = false;
    for (size_t i = 0; i < sizeof LAYOUTS / sizeof *LAYOUTS && bsp->size >= HEADER_BYTES; i++) {
        if (memcmp(bytes, LAYOUTS[i].magic, WORD) == 0) {
            map->layout = &LAYOUTS[i];
            known = true;
        }
    }
    if (!known) {
        oriel_quake_fail(map, "import-header",
                         "this is not a Quake 1 .bsp file of version 29 or BSP2");
    }
    for (oriel_lump lump = 0; lump < ORIEL_LUMP_COUNT && !map->failed; lump++) {
        const unsigned char *entry = bytes + WORD + (size_t)lump * 2 * WORD;
        const size_t start = whole(entry, WORD);
        const size_t size = whole(entry + WORD, WORD);
        if (start > bsp->size || size > bsp->size - start) {
            oriel_quake_fail(map, "import-truncated", "the file ends before its %s do",
                             NAMES[lump]);
        } else if (size % record_bytes(map->layout, lump)) {
            oriel_quake_fail(map, "import-bad-count", "its %s are not whole records", NAMES[lump]);
        } else {
            map->lumps[lump] = bytes + start;
            map->counts[lump] = (uint32_t)(size / record_bytes(map->layout, lump));
        }
    }
}

static const unsigned char *record(oriel_quake_map *map, oriel_lump lump, uint32_t index) {
    static const unsigned char NOTHING[MODEL_BYTES];
    if (index >= map->counts[lump]) {
        oriel_quake_fail(map, "import-bad-index", "it refers to number %u of its %u %s", index,
                         map->counts[lump], NAMES[lump]);
    } else if (map->reads_left-- == 0) {
        oriel_quake_fail(map, "import-limit", "it refers to the same %s over and over",
                         NAMES[lump]);
    }
    return map->failed ? NOTHING : map->lumps[lump] + index * record_bytes(map->layout, lump);
}

oriel_bsp_node oriel_quake_node_at(oriel_quake_map *map, uint32_t index) {
    const unsigned char *at = record(map, ORIEL_LUMP_NODES, index);
    const unsigned char *plane = record(map, ORIEL_LUMP_PLANES, whole(at, WORD));
    oriel_bsp_node node = {.plane = {point(map, plane), -real(map, plane + VERTEX_BYTES)},
                           .place = map->model->place};
    if (oriel_length(node.plane.normal) == 0) {
        oriel_quake_fail(map, "import-bad-plane", "the plane of node %u has no normal", index);
    }
    /* Leaves count down from the top, which lets a map have more than 32,767 nodes. */
    const size_t width = map->layout->index;
    const uint32_t top = width == WORD ? UINT32_MAX : UINT16_MAX;
    for (size_t side = 0; side < 2; side++) {
        const uint32_t child = whole(at + WORD + side * width, width);
        const bool leaf = child >= map->counts[ORIEL_LUMP_NODES];
        node.children[side] = (oriel_bsp_child){leaf, leaf ? top - child : child};
    }
    return node;
}

oriel_quake_leaf oriel_quake_leaf_at(oriel_quake_map *map, uint32_t index) {
    const unsigned char *at = record(map, ORIEL_LUMP_LEAVES, index);
    const unsigned char *faces = at + WORD + WORD + map->layout->bounds;
    const size_t width = map->layout->index;
    return (oriel_quake_leaf){(int32_t)whole(at, WORD), (int32_t)whole(at + WORD, WORD),
                              whole(faces, width), whole(faces + width, width)};
}

oriel_quake_face oriel_quake_face_at(oriel_quake_map *map, uint32_t index) {
    const size_t width = map->layout->index;
    const unsigned char *edges = record(map, ORIEL_LUMP_FACES, index) + 2 * width;
    const unsigned char *info =
        record(map, ORIEL_LUMP_TEXTURE_INFO, whole(edges + WORD + width, width));
    return (oriel_quake_face){whole(edges, WORD), whole(edges + WORD, width),
                              whole(info + TEXTURE_AT, WORD), info[TEXTURE_FLAGS_AT] & 1};
}

oriel_quake_model oriel_quake_model_at(oriel_quake_map *map, uint32_t index) {
    const unsigned char *at = record(map, ORIEL_LUMP_MODELS, index);
    const unsigned char *counts = at + MODEL_LEAVES_AT;
    return (oriel_quake_model){{point(map, at), point(map, at + VERTEX_BYTES)},
                               whole(at + MODEL_ROOT_AT, WORD),
                               whole(counts, WORD),
                               whole(counts + WORD, WORD),
                               whole(counts + WORD + WORD, WORD)};
}

oriel_point oriel_quake_vertex_at(oriel_quake_map *map, uint32_t index) {
    return point(map, record(map, ORIEL_LUMP_VERTICES, index));
}

uint32_t oriel_quake_leaf_face_at(oriel_quake_map *map, uint32_t index) {
    return whole(record(map, ORIEL_LUMP_LEAF_FACES, index), map->layout->index);
}

uint32_t oriel_quake_corner_at(oriel_quake_map *map, uint32_t face_edge) {
    const uint32_t edge = whole(record(map, ORIEL_LUMP_FACE_EDGES, face_edge), WORD);
    const bool backwards = edge > INT32_MAX;
    const unsigned char *ends = record(map, ORIEL_LUMP_EDGES, backwards ? 0 - edge : edge);
    return whole(ends + (backwards ? map->layout->index : 0), map->layout->index);
}

const char *oriel_quake_texture_name(oriel_quake_map *map, uint32_t index) {
    const unsigned char *lump = map->lumps[ORIEL_LUMP_TEXTURES];
    const size_t size = map->counts[ORIEL_LUMP_TEXTURES];
    if ((uint64_t)index + 2 > size / WORD || index >= whole(lump, WORD)) {
        return nullptr;
    }
    const uint64_t start = whole(lump + ((size_t)index + 1) * WORD, WORD);
    if (start + TEXTURE_NAME_BYTES > size || !lump[start]) {
        return nullptr;
    }
    return oriel_printable_copy(map->scratch, (const char *)lump + start, TEXTURE_NAME_BYTES);
}
