#include "formats/mesh/file.h"

#include "formats/path.h"
#include "model/limits.h"

bool oriel_mesh_is_named(const char *path) {
    return oriel_path_has_extension(path, ".obj") || oriel_path_has_extension(path, ".gltf") ||
           oriel_path_has_extension(path, ".glb");
}

static void index_nodes(oriel_mesh_file *file) {
    const char **names = oriel_mesh_unique_names(file, nullptr);
    for (uint32_t i = 0; i < file->nodes.count; i++) {
        file->nodes.items[i].name = names[i];
        *oriel_lookup_at_name(file->arena, &file->names, names[i]) = i;
    }
}

oriel_mesh_file *oriel_mesh_read(oriel_arena *arena, const oriel_source *source, oriel_place blame,
                                 oriel_diagnostics *diagnostics) {
    oriel_mesh_file *file = ORIEL_NEW(arena, oriel_mesh_file, 1);
    file->arena = arena;
    oriel_diagnostic problem = {ORIEL_ERROR, "bad-mesh-file", .place = blame,
                                .fix = "export it again as glTF, GLB or OBJ"};
    const char *fault = oriel_mesh_is_named(source->path)
                            ? oriel_mesh_decode(file, source, diagnostics)
                            : "its name does not end in .glb, .gltf or .obj";
    if (!fault) {
        problem.id = "unknown-mark";
        problem.fix = "it must be cell, portal, mirror, antiportal, object or ignore";
        fault = oriel_mesh_read_marks(file);
    }
    if (fault) {
        oriel_report(diagnostics, problem, "cannot use the mesh file \"%s\": %s", source->path,
                     fault);
        return nullptr;
    }
    index_nodes(file);
    file->model_materials = ORIEL_NEW(arena, uint32_t, file->materials.count);
    for (uint32_t i = 0; i < file->materials.count; i++) {
        file->model_materials[i] = ORIEL_NONE;
    }
    return file;
}

static uint32_t model_material(oriel_model *model, oriel_mesh_file *file, uint32_t index) {
    if (file->model_materials[index] == ORIEL_NONE) {
        oriel_material material = file->materials.items[index];
        material.name = oriel_arena_string(model->arena, material.name);
        file->model_materials[index] = model->materials.count;
        *ORIEL_PUSH(model->arena, model->materials) = material;
    }
    return file->model_materials[index];
}

static void place_node(oriel_model *model, oriel_mesh_file *file, const oriel_mesh_node *node,
                       const oriel_transform *placement, oriel_shape *shape) {
    const uint32_t base = model->vertices.count;
    for (uint32_t i = 0; i < node->vertex_count; i++) {
        const oriel_point vertex = oriel_transform_point(placement, node->vertices[i]);
        *ORIEL_PUSH(model->arena, model->vertices) = vertex;
        shape->mesh.bounds = oriel_bounds_add(shape->mesh.bounds, vertex);
    }
    const int second = oriel_transform_mirrors(placement) ? 2 : 1;
    for (uint32_t i = 0; i < node->triangle_count; i++) {
        const uint32_t *corners = node->triangles[i].corners;
        const oriel_triangle triangle = {
            {base + corners[0], base + corners[second], base + corners[3 - second]},
            model_material(model, file, node->triangles[i].material)};
        *ORIEL_PUSH(model->arena, model->triangles) = triangle;
    }
    shape->count += node->triangle_count;
}

oriel_shape oriel_mesh_place(oriel_model *model, oriel_mesh_file *file, uint32_t first,
                             uint32_t end, const oriel_transform *placement) {
    oriel_shape shape = {ORIEL_SHAPE_MESH, .mesh = {model->triangles.count, oriel_bounds_empty()}};
    for (uint32_t i = first; i < end; i++) {
        const oriel_mesh_node *node = &file->nodes.items[i];
        if (node->mark != ORIEL_MARK_OBJECT) {
            continue;
        }
        if ((uint64_t)model->vertices.count + node->vertex_count > ORIEL_LIMIT_VERTICES ||
            (uint64_t)model->triangles.count + node->triangle_count > ORIEL_LIMIT_TRIANGLES) {
            return (oriel_shape){.kind = ORIEL_SHAPE_NONE};
        }
        place_node(model, file, node, placement, &shape);
    }
    if (shape.count && !oriel_bounds_within(shape.mesh.bounds, ORIEL_LIMIT_COORDINATE)) {
        shape.kind = ORIEL_SHAPE_NONE;
    }
    return shape;
}
