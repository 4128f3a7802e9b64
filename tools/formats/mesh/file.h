/* A mesh file in memory: a tree of nodes, with their triangles in the file's own world space. */
#ifndef ORIEL_FORMATS_MESH_FILE_H
#define ORIEL_FORMATS_MESH_FILE_H

#include "model/lookup.h"
#include "model/model.h"
#include "model/transform.h"

/* What a designer has marked a node as. */
typedef enum oriel_mark {
    ORIEL_MARK_OBJECT, /* the default */
    ORIEL_MARK_CELL,
    ORIEL_MARK_PORTAL,
    ORIEL_MARK_MIRROR,
    ORIEL_MARK_ANTIPORTAL,
    ORIEL_MARK_BOUND, /* the shape of the cell that is its parent */
    ORIEL_MARK_IGNORE,
} oriel_mark;

typedef struct oriel_mesh_light {
    bool sun;
    double range; /* zero if it has no end */
    double angle; /* a spot's full cone in degrees, otherwise zero */
} oriel_mesh_light;

typedef struct oriel_mesh_node {
    const char *written; /* its name in the file */
    const char *name;    /* the same, made unique */
    const char *stem;    /* what is written, less any mark */
    uint32_t parent;     /* ORIEL_NONE at the top */
    uint32_t end;        /* its descendants follow it, up to here */
    oriel_transform world;
    const oriel_point *vertices; /* each is a float's value, is used, and is not repeated */
    const oriel_triangle *triangles;
    uint32_t vertex_count;
    uint32_t triangle_count;
    const char *extras;            /* a JSON object, or nullptr */
    const oriel_look *lens;        /* a camera's, without its pose; it looks along -z */
    const oriel_mesh_light *light; /* it shines along -z */
    oriel_mark mark;
    bool moving;
} oriel_mesh_node;

typedef struct oriel_mesh_file {
    oriel_arena *arena;
    ORIEL_LIST(oriel_mesh_node) nodes;
    ORIEL_LIST(oriel_material) materials;
    uint32_t *model_materials; /* for each, its index in the model once it is used there */
    oriel_lookup names;        /* of nodes */
} oriel_mesh_file;

/* Whether the path ends in .obj, .gltf or .glb. */
bool oriel_mesh_is_named(const char *path);

/* Reads OBJ, glTF or GLB, and the files that it names. nullptr after an error, which is reported at
 * `blame`. */
oriel_mesh_file *oriel_mesh_read(oriel_arena *arena, const oriel_source *source, oriel_place blame,
                                 oriel_diagnostics *diagnostics);

/* Appends what is drawn of a range of nodes to the model, and returns it as one shape. That has no
 * triangles if they have none, and is no shape at all if it would pass the model's limits. A file
 * serves one model. */
oriel_shape oriel_mesh_place(oriel_model *model, oriel_mesh_file *file, uint32_t first,
                             uint32_t end, const oriel_transform *placement);

/* Each node's name or stem, made unique among those of its group: one that is repeated takes its
 * parent's as a prefix, and then if need be a number. With no groups, names; with them, stems. */
const char **oriel_mesh_unique_names(const oriel_mesh_file *file, const uint8_t *groups);

/* Sets the node's stem, mark and `moving` from how its name ends. */
void oriel_mesh_read_suffixes(oriel_arena *arena, oriel_mesh_node *node);

/* The stages of oriel_mesh_read. Each returns what is wrong, or nullptr. */
const char *oriel_mesh_decode(oriel_mesh_file *file, const oriel_source *source,
                              oriel_diagnostics *diagnostics);
const char *oriel_mesh_read_marks(oriel_mesh_file *file);

#endif
