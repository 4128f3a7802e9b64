#include "formats/mesh/glb.h"

#include "formats/json/output.h"
#include "formats/mesh/file.h"

#include <stdlib.h>
#include <string.h>

constexpr int GLTF_VERSION = 2;
constexpr int GLTF_FLOAT = 5126;
constexpr int GLTF_UNSIGNED = 5125;
constexpr int WORD = 4;
constexpr int HEADER_BYTES = 20;
constexpr int CHUNK_HEADER_BYTES = 8;
constexpr int LONGEST_NODE_NAME = 1000; /* in bytes: assimp drops names of 1,024 */
enum { POSITION_VIEW, INDEX_VIEW };

static const char SIGNATURE[] = "{\"asset\":{\"generator\":\"Oriel\",\"version\":\"2.0\"}";

typedef struct {
    oriel_arena *arena;
    const oriel_model *model;
    oriel_text nodes, meshes, accessors;
    uint32_t node_count, accessor_count;
    oriel_indices positions; /* the bits of floats */
    oriel_indices indices;
    uint32_t *stamps; /* for each vertex, the number of the last primitive that used it, from 1 */
    uint32_t *locals; /* and its index there */
    oriel_lookup names;
} writer;

typedef struct {
    uint32_t material;
    uint32_t triangle;
} entry;

static const char *comma(size_t before) {
    return before ? "," : "";
}

static const char *quoted(oriel_arena *arena, const char *text) {
    cJSON *string = cJSON_CreateString(text);
    const char *json = oriel_json_text(arena, string);
    cJSON_Delete(string);
    return json;
}

static int compare_entries(const void *first, const void *second) {
    const entry *a = first;
    const entry *b = second;
    if (a->material != b->material) {
        return a->material < b->material ? -1 : 1;
    }
    return a->triangle < b->triangle ? -1 : 1;
}

static oriel_point push_position(writer *out, uint32_t vertex) {
    const oriel_point point = oriel_round_to_floats(out->model->vertices.items[vertex]);
    for (int axis = 0; axis < 3; axis++) {
        const float value = (float)point.at[axis];
        memcpy(ORIEL_PUSH(out->arena, out->positions), &value, sizeof value);
    }
    return point;
}

static void write_primitive(writer *out, const entry *entries, uint32_t count) {
    const uint32_t first_position = out->positions.count;
    const uint32_t first_index = out->indices.count;
    const uint32_t stamp = out->accessor_count + 1;
    uint32_t vertex_count = 0;
    oriel_bounds box = oriel_bounds_empty();
    for (uint32_t i = 0; i < 3 * count; i++) {
        const uint32_t vertex = out->model->triangles.items[entries[i / 3].triangle].corners[i % 3];
        if (out->stamps[vertex] != stamp) {
            out->stamps[vertex] = stamp;
            out->locals[vertex] = vertex_count++;
            box = oriel_bounds_add(box, push_position(out, vertex));
        }
        *ORIEL_PUSH(out->arena, out->indices) = out->locals[vertex];
    }
    oriel_text_add(out->arena, &out->accessors,
                   "%s{\"bufferView\":%d,\"byteOffset\":%zu,\"componentType\":%d,\"count\":%u,"
                   "\"type\":\"VEC3\",\"min\":[%.9g,%.9g,%.9g],\"max\":[%.9g,%.9g,%.9g]},"
                   "{\"bufferView\":%d,\"byteOffset\":%zu,\"componentType\":%d,\"count\":%u,"
                   "\"type\":\"SCALAR\"}",
                   comma(out->accessor_count), POSITION_VIEW, (size_t)first_position * WORD,
                   GLTF_FLOAT, vertex_count, box.min.x, box.min.y, box.min.z, box.max.x, box.max.y,
                   box.max.z, INDEX_VIEW, (size_t)first_index * WORD, GLTF_UNSIGNED, 3 * count);
    oriel_text_add(out->arena, &out->meshes,
                   "{\"attributes\":{\"POSITION\":%u},\"indices\":%u,\"material\":%u}",
                   out->accessor_count, out->accessor_count + 1, entries->material);
    out->accessor_count += 2;
}

static void write_mesh(writer *out, const oriel_shape *shape) {
    entry *entries = ORIEL_NEW(out->arena, entry, shape->count);
    for (uint32_t i = 0; i < shape->count; i++) {
        const uint32_t triangle = shape->mesh.first_triangle + i;
        entries[i] = (entry){out->model->triangles.items[triangle].material, triangle};
    }
    qsort(entries, shape->count, sizeof *entries, compare_entries);
    oriel_text_add(out->arena, &out->meshes, "%s{\"primitives\":[", comma(out->node_count));
    for (uint32_t first = 0, end = 1; end <= shape->count; end++) {
        if (end == shape->count || entries[end].material != entries[first].material) {
            oriel_text_add(out->arena, &out->meshes, "%s", comma(first));
            write_primitive(out, entries + first, end - first);
            first = end;
        }
    }
    oriel_text_add(out->arena, &out->meshes, "]}");
}

/* The object's own name, if that reads back as it is and marks nothing. */
static const char *name_node(writer *out, uint32_t object) {
    oriel_mesh_node node = {.written = out->model->objects.items[object].element.name};
    const size_t length = node.written ? strlen(node.written) : 0;
    const char *name = nullptr;
    if (length > 0 && length <= LONGEST_NODE_NAME) {
        oriel_mesh_read_suffixes(out->arena, &node);
        const bool plain =
            node.mark == ORIEL_MARK_OBJECT && !node.moving &&
            strcmp(oriel_printable_copy(out->arena, node.written, length), node.written) == 0;
        name = plain ? node.written : nullptr;
    }
    return oriel_lookup_claim_name(out->arena, &out->names,
                                   oriel_label(out->arena, name, ORIEL_OBJECT, object));
}

static void write_material(oriel_arena *arena, oriel_text *json, const oriel_material *material) {
    const float *color = material->color;
    const char *mode = color[3] < 1 ? "BLEND" : "MASK";
    oriel_text_add(arena, json,
                   "{\"name\":%s,\"alphaMode\":\"%s\",\"doubleSided\":%s,\"pbrMetallicRoughness\":"
                   "{\"baseColorFactor\":[%.9g,%.9g,%.9g,%.9g],\"metallicFactor\":0}}",
                   quoted(arena, material->name ? material->name : ""),
                   material->see_through ? mode : "OPAQUE", material->one_sided ? "false" : "true",
                   color[0], color[1], color[2], material->see_through ? color[3] : 1);
}

static oriel_text write_document(const writer *out) {
    oriel_arena *arena = out->arena;
    oriel_text json = {};
    oriel_text_add(arena, &json, "%s,\"scene\":0,\"scenes\":[{\"nodes\":[", SIGNATURE);
    for (uint32_t i = 0; i < out->node_count; i++) {
        oriel_text_add(arena, &json, "%s%u", comma(i), i);
    }
    oriel_text_add(arena, &json, "]}],\"materials\":[");
    for (uint32_t i = 0; i < out->model->materials.count; i++) {
        oriel_text_add(arena, &json, "%s", comma(i));
        write_material(arena, &json, &out->model->materials.items[i]);
    }
    const size_t position_bytes = (size_t)out->positions.count * WORD;
    const size_t index_bytes = (size_t)out->indices.count * WORD;
    oriel_text_add(arena, &json,
                   "],\"nodes\":[%s],\"meshes\":[%s],\"accessors\":[%s],\"bufferViews\":["
                   "{\"buffer\":0,\"byteLength\":%zu,\"byteStride\":12},"
                   "{\"buffer\":0,\"byteOffset\":%zu,\"byteLength\":%zu}],"
                   "\"buffers\":[{\"byteLength\":%zu}]}",
                   out->nodes.items, out->meshes.items, out->accessors.items, position_bytes,
                   position_bytes, index_bytes, position_bytes + index_bytes);
    oriel_text_add(arena, &json, "%*s", (int)((WORD - json.count % WORD) % WORD), "");
    return json;
}

static unsigned char *put_word(unsigned char *at, size_t word) {
    for (int i = 0; i < WORD; i++) {
        *at++ = (unsigned char)(word >> (8 * i));
    }
    return at;
}

static unsigned char *put_words(unsigned char *at, oriel_indices words) {
    for (uint32_t i = 0; i < words.count; i++) {
        at = put_word(at, words.items[i]);
    }
    return at;
}

static unsigned char *put_bytes(unsigned char *at, const char *bytes, size_t size) {
    return (unsigned char *)memcpy(at, bytes, size) + size;
}

static void assemble(const writer *out, oriel_glb *glb) {
    const oriel_text json = write_document(out);
    const size_t binary_bytes = ((size_t)out->positions.count + out->indices.count) * WORD;
    glb->size = HEADER_BYTES + json.count + CHUNK_HEADER_BYTES + binary_bytes;
    unsigned char *at = ORIEL_NEW(out->arena, unsigned char, glb->size);
    glb->bytes = at;
    at = put_word(put_word(put_bytes(at, "glTF", WORD), GLTF_VERSION), glb->size);
    at = put_bytes(put_bytes(put_word(at, json.count), "JSON", WORD), json.items, json.count);
    at = put_bytes(put_word(at, binary_bytes), "BIN", WORD);
    put_words(put_words(at, out->positions), out->indices);
}

oriel_glb oriel_glb_write(oriel_arena *arena, const oriel_model *model) {
    writer out = {arena, model, .stamps = ORIEL_NEW(arena, uint32_t, model->vertices.count),
                  .locals = ORIEL_NEW(arena, uint32_t, model->vertices.count)};
    oriel_glb glb = {.nodes = ORIEL_NEW(arena, const char *, model->objects.count)};
    for (uint32_t i = 0; i < model->objects.count; i++) {
        const oriel_shape *shape = &model->objects.items[i].element.shape;
        if (shape->kind == ORIEL_SHAPE_MESH && shape->count) {
            glb.nodes[i] = name_node(&out, i);
            write_mesh(&out, shape);
            oriel_text_add(arena, &out.nodes, "%s{\"name\":%s,\"mesh\":%u}", comma(out.node_count),
                           quoted(arena, glb.nodes[i]), out.node_count);
            out.node_count++;
        }
    }
    if (out.node_count) {
        assemble(&out, &glb);
    }
    return glb;
}

bool oriel_glb_is_ours(const char *path) {
    char start[HEADER_BYTES + sizeof SIGNATURE - 1];
    FILE *stream = fopen(path, "rb");
    const bool whole = stream && fread(start, sizeof start, 1, stream) == 1;
    if (stream) {
        fclose(stream);
    }
    return whole && memcmp(start + HEADER_BYTES, SIGNATURE, sizeof SIGNATURE - 1) == 0;
}
