/* Cuts a large mesh into clusters, each with a cone of normals and a mask for each face of a cube.
 */
#include "compiler/refinements.h"

#include <meshoptimizer.h>

constexpr int MOST_VERTICES = 3 * ORIEL_CLUSTER_TRIANGLES;
constexpr int CUBE_FACES = 6;

/* How much a narrow cone counts against a compact cluster, from 0 to 1. */
constexpr float CONE_WEIGHT = 0.25F;

typedef struct {
    const oriel_draft *draft;
    const oriel_triangle *triangles; /* the mesh's own */
    uint32_t count;
    float (*positions)[3]; /* level space, welded */
    size_t vertex_count;
    uint32_t *corners; /* three a triangle, then the same again in the clusters' order */
} welded_mesh;

static oriel_point corner_of(const welded_mesh *mesh, uint32_t triangle, size_t corner) {
    return mesh->draft->model->vertices.items[mesh->triangles[triangle].corners[corner]];
}

static void weld(oriel_arena *scratch, welded_mesh *mesh) {
    const size_t corners = 3 * (size_t)mesh->count;
    float (*loose)[3] = oriel_arena_allocate(scratch, corners, sizeof *loose);
    for (size_t i = 0; i < corners; i++) {
        oriel_stored_point(&mesh->draft->frame, corner_of(mesh, (uint32_t)(i / 3), i % 3),
                           loose[i]);
    }
    mesh->corners = ORIEL_NEW(scratch, uint32_t, 2 * corners);
    mesh->vertex_count =
        meshopt_generateVertexRemap(mesh->corners, nullptr, corners, loose, corners, sizeof *loose);
    mesh->positions = oriel_arena_allocate(scratch, mesh->vertex_count, sizeof *loose);
    meshopt_remapVertexBuffer(mesh->positions, loose, corners, sizeof *loose, mesh->corners);
}

/* meshoptimizer gives a cluster's corners, not its triangles. Welding the corners' triples, as
 * given and as returned, tells which was which. */
static uint32_t *source_triangles(oriel_arena *scratch, const welded_mesh *mesh) {
    const uint32_t count = mesh->count;
    uint32_t *kinds = ORIEL_NEW(scratch, uint32_t, 2 * (size_t)count);
    meshopt_generateVertexRemap(kinds, nullptr, 2 * (size_t)count, mesh->corners, 2 * (size_t)count,
                                3 * sizeof *mesh->corners);
    const oriel_groups alike = oriel_group_by_key(scratch, kinds, count, count);
    uint32_t *sources = kinds + count;
    for (uint32_t i = 0; i < count; i++) {
        sources[i] = alike.items[alike.starts[sources[i]]++];
    }
    return sources;
}

/* Whether the triangle may face an eye that is outside the cube, and sees it through `face`. Such
 * eyes lie beyond the face's four corners, so those decide. */
static bool may_face(const welded_mesh *mesh, uint32_t triangle, oriel_point center, double cube,
                     uint32_t face) {
    const oriel_point first = corner_of(mesh, triangle, 0);
    const oriel_point normal =
        oriel_normalize(oriel_cross(oriel_subtract(corner_of(mesh, triangle, 1), first),
                                    oriel_subtract(corner_of(mesh, triangle, 2), first)));
    const uint32_t axis = face / 2;
    const double slope = (face % 2 ? normal.at[axis] : -normal.at[axis]) +
                         fabs(normal.at[(axis + 1) % 3]) + fabs(normal.at[(axis + 2) % 3]) +
                         ORIEL_FACING_SLACK;
    return slope > 0 || oriel_dot(normal, oriel_subtract(center, first)) + cube * slope >
                            -mesh->draft->frame.tolerance;
}

static oriel_file_cluster describe(const welded_mesh *mesh, const uint32_t *sources, oriel_span own,
                                   oriel_box *box) {
    const oriel_model *model = mesh->draft->model;
    oriel_bounds bounds = oriel_bounds_empty();
    for (uint32_t i = 0; i < 3 * own.count; i++) {
        bounds = oriel_bounds_add(bounds, corner_of(mesh, sources[own.first + i / 3], i % 3));
    }
    *box = oriel_stored_box(&mesh->draft->frame, bounds);
    const double cube = ORIEL_CLUSTER_CUBE * oriel_bounds_span(bounds) / 2;
    const struct meshopt_Bounds cone = meshopt_computeClusterBounds(
        mesh->corners + 3 * ((size_t)mesh->count + own.first), 3 * (size_t)own.count,
        *mesh->positions, mesh->vertex_count, sizeof *mesh->positions);
    oriel_file_cluster cluster = {.triangles = own,
                                  .cone = {cone.cone_axis_s8[0], cone.cone_axis_s8[1],
                                           cone.cone_axis_s8[2], cone.cone_cutoff_s8}};
    for (uint32_t i = 0; i < own.count; i++) {
        const uint32_t triangle = sources[own.first + i];
        const bool one_sided = model->materials.items[mesh->triangles[triangle].material].one_sided;
        if (!one_sided) {
            cluster.cone[3] = INT8_MAX;
        }
        for (uint32_t face = 0; face < CUBE_FACES; face++) {
            const bool kept =
                !one_sided || may_face(mesh, triangle, oriel_bounds_center(bounds), cube, face);
            cluster.masks[face][i / 32] |= (uint32_t)kept << i % 32;
        }
    }
    return cluster;
}

/* Fills the second half of the mesh's corners, and returns each cluster's run of it. */
static oriel_span *cut(oriel_arena *scratch, welded_mesh *mesh, uint32_t *count) {
    const size_t corners = 3 * (size_t)mesh->count;
    const size_t most = meshopt_buildMeshletsBound(corners, MOST_VERTICES, ORIEL_CLUSTER_TRIANGLES);
    struct meshopt_Meshlet *meshlets = ORIEL_NEW(scratch, struct meshopt_Meshlet, most);
    uint32_t *vertices = ORIEL_NEW(scratch, uint32_t, most *MOST_VERTICES);
    unsigned char *local = ORIEL_NEW(scratch, unsigned char, most *MOST_VERTICES);
    *count = (uint32_t)meshopt_buildMeshlets(
        meshlets, vertices, local, mesh->corners, corners, *mesh->positions, mesh->vertex_count,
        sizeof *mesh->positions, MOST_VERTICES, ORIEL_CLUSTER_TRIANGLES, CONE_WEIGHT);
    oriel_span *runs = ORIEL_NEW(scratch, oriel_span, *count);
    uint32_t *next = mesh->corners + corners;
    for (uint32_t i = 0, first = 0; i < *count; first += runs[i++].count) {
        runs[i] = (oriel_span){first, meshlets[i].triangle_count};
        for (uint32_t k = 0; k < 3 * runs[i].count; k++) {
            *next++ = vertices[meshlets[i].vertex_offset + local[meshlets[i].triangle_offset + k]];
        }
    }
    return runs;
}

void oriel_make_clusters(const oriel_draft *draft, oriel_arena *scratch, const oriel_shape *mesh,
                         oriel_cluster_lists *lists) {
    welded_mesh welded = {.draft = draft,
                          .triangles = draft->model->triangles.items + mesh->mesh.first_triangle,
                          .count = mesh->count};
    weld(scratch, &welded);
    uint32_t count = 0;
    const oriel_span *runs = cut(scratch, &welded, &count);
    const uint32_t *sources = source_triangles(scratch, &welded);

    oriel_file_cluster *clusters = ORIEL_NEW(scratch, oriel_file_cluster, count);
    oriel_box *boxes = ORIEL_NEW(scratch, oriel_box, count);
    uint32_t *order = ORIEL_NEW(scratch, uint32_t, count);
    for (uint32_t i = 0; i < count; i++) {
        clusters[i] = describe(&welded, sources, runs[i], boxes + i);
        clusters[i].triangles.first += lists->triangles.count;
        order[i] = i;
    }
    oriel_tree_sort(boxes, order, count);
    ORIEL_LIST_RESERVE(draft->arena, lists->boxes, oriel_tree_size(count));
    oriel_tree_write(lists->boxes.items + lists->boxes.count, boxes, order, count);
    lists->boxes.count += (uint32_t)oriel_tree_size(count);
    for (uint32_t i = 0; i < count; i++) {
        *ORIEL_PUSH(draft->arena, lists->clusters) = clusters[order[i]];
    }
    for (uint32_t i = 0; i < mesh->count; i++) {
        *ORIEL_PUSH(draft->arena, lists->triangles) = sources[i];
    }
}
