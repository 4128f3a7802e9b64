/* Cameras come from the glTF document itself. assimp ties each to one node, by a name that need not
 * be unique, and gives a far plane to one that has none. */
#include "formats/mesh/assimp.h"

#include <cJSON.h>
#include <float.h>
#include <string.h>

constexpr int GLB_JSON_START = 20;

typedef struct {
    const cJSON *json;
} entry;

typedef ORIEL_LIST(entry) table;

static const cJSON *member(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static const cJSON *first_of(const cJSON *object, const char *key) {
    const cJSON *list = member(object, key);
    return list ? list->child : nullptr;
}

static table table_of(oriel_arena *arena, const cJSON *document, const char *key) {
    table items = {};
    for (const cJSON *item = first_of(document, key); item; item = item->next) {
        ORIEL_PUSH(arena, items)->json = item;
    }
    return items;
}

/* nullptr unless `index` is one of the table's. */
static const cJSON *item_at(table items, const cJSON *index) {
    const double number = cJSON_GetNumberValue(index);
    return number >= 0 && number < items.count ? items.items[(uint32_t)number].json : nullptr;
}

/* Zero if it is absent. */
static float size_of(const cJSON *object, const char *key) {
    const double value = fabs(cJSON_GetNumberValue(member(object, key)));
    return value <= FLT_MAX ? (float)value : 0;
}

static const oriel_look *lens_of(oriel_arena *arena, const cJSON *camera) {
    const cJSON *lens = member(camera, "perspective");
    lens = lens ? lens : member(camera, "orthographic");
    const float half_height = size_of(lens, "ymag");
    oriel_look *look = ORIEL_NEW(arena, oriel_look, 1);
    *look = (oriel_look){.fov = (float)(size_of(lens, "yfov") * 180 / M_PI),
                         .aspect = half_height > 0 ? size_of(lens, "xmag") / half_height
                                                   : size_of(lens, "aspectRatio"),
                         .near_distance = size_of(lens, "znear"),
                         .far_distance = size_of(lens, "zfar"),
                         .ortho = 2 * half_height};
    return look;
}

static cJSON *parse_document(const oriel_source *source) {
    const bool binary = source->size > GLB_JSON_START && memcmp(source->text, "glTF", 4) == 0;
    const size_t start = binary ? GLB_JSON_START : oriel_source_start(source);
    return cJSON_ParseWithLength(source->text + start, source->size - start);
}

void oriel_gltf_lenses(oriel_mesh_file *file, const oriel_source *source, bool top_dropped) {
    oriel_arena *arena = file->arena;
    cJSON *document = parse_document(source);
    const table nodes = table_of(arena, document, "nodes");
    const table cameras = table_of(arena, document, "cameras");
    const cJSON *scene = item_at(table_of(arena, document, "scenes"), member(document, "scene"));
    const cJSON *top = first_of(scene ? scene : first_of(document, "scenes"), "nodes");
    if (top_dropped && top && !top->next) {
        top = first_of(item_at(nodes, top), "children");
    }
    /* The file's nodes are in the document's order, so each is the next child of its parent. */
    entry *next_children = ORIEL_NEW(arena, entry, file->nodes.count);
    for (uint32_t i = 0; i < file->nodes.count; i++) {
        oriel_mesh_node *node = &file->nodes.items[i];
        const cJSON **next = node->parent == ORIEL_NONE ? &top : &next_children[node->parent].json;
        const cJSON *written = item_at(nodes, *next);
        const cJSON *camera = item_at(cameras, member(written, "camera"));
        *next = *next ? (*next)->next : nullptr;
        next_children[i].json = first_of(written, "children");
        if (camera && !node->triangle_count) {
            node->lens = lens_of(arena, camera);
        }
    }
    cJSON_Delete(document);
}
