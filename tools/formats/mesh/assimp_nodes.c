/* The nodes and triangles of a scene that assimp has read. */
#include "formats/mesh/assimp.h"
#include "formats/path.h"
#include "model/limits.h"

#include <assimp/cimport.h>
#include <string.h>

typedef struct {
    oriel_mesh_file *file;
    const struct aiScene *scene;
    ORIEL_LIST(oriel_assimp_origin) origins;
    uint64_t triangle_count;
    const char *fault;
} decoder;

/* One node's triangles as they are gathered. */
typedef struct {
    oriel_arena scratch;
    const oriel_transform *world;
    oriel_point *vertices;
    oriel_triangle *triangles;
    uint32_t vertex_count;
    uint32_t triangle_count;
    oriel_lookup places;
} welder;

static oriel_transform transform_of(const struct aiMatrix4x4 *m) {
    return (oriel_transform){{oriel_xyz(m->a1, m->b1, m->c1), oriel_xyz(m->a2, m->b2, m->c2),
                              oriel_xyz(m->a3, m->b3, m->c3)},
                             oriel_xyz(m->a4, m->b4, m->c4)};
}

/* ORIEL_NONE if the vertex is out of range. Files repeat a position for each normal. */
static uint32_t weld(welder *work, struct aiVector3D local) {
    const oriel_point point =
        oriel_transform_point(work->world, oriel_xyz(local.x, local.y, local.z));
    if (!oriel_bounds_within((oriel_bounds){point, point}, ORIEL_LIMIT_COORDINATE)) {
        return ORIEL_NONE;
    }
    oriel_point *next = &work->vertices[work->vertex_count];
    *next = oriel_round_to_floats(point);
    uint32_t *index = oriel_lookup_at(&work->scratch, &work->places, next, sizeof *next);
    if (*index == ORIEL_NONE) {
        *index = work->vertex_count++;
    }
    return *index;
}

static bool gather_mesh(welder *work, const struct aiMesh *mesh) {
    const int second = oriel_transform_mirrors(work->world) ? 2 : 1;
    for (uint32_t i = 0; i < mesh->mNumFaces; i++) {
        const struct aiFace face = mesh->mFaces[i];
        if (face.mNumIndices != 3) {
            continue;
        }
        oriel_triangle *triangle = &work->triangles[work->triangle_count++];
        const uint32_t corners[3] = {face.mIndices[0], face.mIndices[second],
                                     face.mIndices[3 - second]};
        for (int j = 0; j < 3; j++) {
            triangle->corners[j] = corners[j] < mesh->mNumVertices && mesh->mVertices
                                       ? weld(work, mesh->mVertices[corners[j]])
                                       : ORIEL_NONE;
            if (triangle->corners[j] == ORIEL_NONE) {
                return false;
            }
        }
        triangle->material = mesh->mMaterialIndex;
    }
    return true;
}

static void gather_triangles(decoder *in, const struct aiNode *origin, oriel_mesh_node *node) {
    oriel_arena *arena = in->file->arena;
    uint64_t faces = 0;
    uint64_t vertices = 1;
    for (uint32_t i = 0; i < origin->mNumMeshes; i++) {
        faces += in->scene->mMeshes[origin->mMeshes[i]]->mNumFaces;
        vertices += in->scene->mMeshes[origin->mMeshes[i]]->mNumVertices;
    }
    in->triangle_count += faces;
    if (in->triangle_count > ORIEL_LIMIT_TRIANGLES) {
        in->fault = oriel_arena_format(arena, "it is past the limit of %d triangles",
                                       ORIEL_LIMIT_TRIANGLES);
        return;
    }
    welder work = {.scratch.on_failure = arena->on_failure, .world = &node->world};
    work.vertices = ORIEL_NEW(&work.scratch, oriel_point, vertices);
    work.triangles = ORIEL_NEW(arena, oriel_triangle, faces);
    for (uint32_t i = 0; i < origin->mNumMeshes; i++) {
        const struct aiMesh *mesh = in->scene->mMeshes[origin->mMeshes[i]];
        if (mesh->mMaterialIndex >= in->scene->mNumMaterials || !gather_mesh(&work, mesh)) {
            in->fault = oriel_arena_format(
                arena, "the node \"%s\" has a vertex that is missing, not finite or past 1e9",
                node->written);
        }
    }
    node->vertices = oriel_arena_copy(arena, work.vertices, work.vertex_count, sizeof(oriel_point));
    node->vertex_count = work.vertex_count;
    node->triangles = work.triangles;
    node->triangle_count = work.triangle_count;
    oriel_arena_clear(&work.scratch);
}

static void add_node(decoder *in, const struct aiNode *origin, uint32_t parent) {
    oriel_mesh_file *file = in->file;
    const uint32_t index = file->nodes.count;
    oriel_mesh_node node = {.written = oriel_assimp_name(file->arena, &origin->mName),
                            .parent = parent,
                            .world = transform_of(&origin->mTransformation)};
    if (parent != ORIEL_NONE) {
        node.world = oriel_transform_compose(&file->nodes.items[parent].world, &node.world);
    }
    gather_triangles(in, origin, &node);
    *ORIEL_PUSH(file->arena, file->nodes) = node;
    ORIEL_PUSH(file->arena, in->origins)->node = origin;
    for (uint32_t i = 0; i < origin->mNumChildren && !in->fault; i++) {
        add_node(in, origin->mChildren[i], index);
    }
    file->nodes.items[index].end = file->nodes.count;
}

/* assimp makes up a root for every OBJ, and for a glTF scene that has none or several. */
static void add_nodes(decoder *in, bool gltf) {
    const struct aiNode *root = in->scene->mRootNode;
    const bool made_up = !gltf || (strcmp(root->mName.data, "ROOT") == 0 && !root->mNumMeshes &&
                                   root->mNumChildren != 1);
    if (!made_up) {
        add_node(in, root, ORIEL_NONE);
    }
    for (uint32_t i = 0; made_up && i < root->mNumChildren && !in->fault; i++) {
        add_node(in, root->mChildren[i], ORIEL_NONE);
    }
}

const char *oriel_mesh_decode(oriel_mesh_file *file, const oriel_source *source,
                              oriel_diagnostics *diagnostics) {
    decoder in = {file, .scene = oriel_assimp_import(source, diagnostics)};
    if (!in.scene) {
        return oriel_arena_string(file->arena, aiGetErrorString());
    }
    const bool gltf = !oriel_path_has_extension(source->path, ".obj");
    for (uint32_t i = 0; i < in.scene->mNumMaterials; i++) {
        *ORIEL_PUSH(file->arena, file->materials) =
            oriel_assimp_material(file->arena, in.scene->mMaterials[i], gltf);
    }
    if (in.scene->mRootNode) {
        add_nodes(&in, gltf);
    }
    if (!in.fault) {
        oriel_assimp_details(file, in.scene, in.origins.items);
    }
    if (!in.fault && in.scene->mNumCameras > 0 && in.origins.count > 0) {
        oriel_gltf_lenses(file, source, in.origins.items[0].node != in.scene->mRootNode);
    }
    aiReleaseImport(in.scene);
    return in.fault;
}
