/* What the files that call assimp share. */
#ifndef ORIEL_FORMATS_MESH_ASSIMP_H
#define ORIEL_FORMATS_MESH_ASSIMP_H

#include "formats/mesh/file.h"

#include <assimp/scene.h>

/* assimp_files.c. The source as triangles, to be released with aiReleaseImport; or nullptr. */
const struct aiScene *oriel_assimp_import(const oriel_source *source,
                                          oriel_diagnostics *diagnostics);

/* assimp_details.c. A name as printable UTF-8. */
const char *oriel_assimp_name(oriel_arena *arena, const struct aiString *name);

oriel_material oriel_assimp_material(oriel_arena *arena, const struct aiMaterial *material,
                                     bool gltf);

typedef struct oriel_assimp_origin {
    const struct aiNode *node;
} oriel_assimp_origin;

/* Gives the file's nodes their extras, lights and motion. `origins` has assimp's own. */
void oriel_assimp_details(oriel_mesh_file *file, const struct aiScene *scene,
                          const oriel_assimp_origin *origins);

/* lenses.c. Gives the nodes of a glTF or GLB their cameras. `top_dropped`: the file's nodes start
 * below assimp's root. */
void oriel_gltf_lenses(oriel_mesh_file *file, const oriel_source *source, bool top_dropped);

#endif
