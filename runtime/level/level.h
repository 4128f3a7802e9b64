/* An open level, as the rest of the runtime sees it. Every index in it has been validated. */
#ifndef ORIEL_LEVEL_LEVEL_H
#define ORIEL_LEVEL_LEVEL_H

#include "level/memory.h"
#include "level/space.h"
#include <oriel/level.h>

/* One place where an object is filed. */
typedef struct oriel_slot {
    uint32_t cell;
    uint32_t place;
} oriel_slot;

struct oriel_level {
    const oriel_file_header *header;
    const oriel_file_cell *cells;
    const oriel_file_link *links;
    const float *link_planes;
    const uint32_t *slots;
    const float *boxes;
    const oriel_file_edges *edges;
    oriel_space space;
    oriel_slot *object_slots; /* the first of each object */
    /* For each cell, a bit for those of its first 64 objects that have a refinement. */
    uint64_t *refined_places;

    oriel_allocator allocator;
};

static inline const void *oriel_section(const oriel_level *level, oriel_section_id section) {
    return (const char *)level->header + level->header->sections[section].first;
}

static inline uint32_t oriel_section_count(const oriel_level *level, oriel_section_id section) {
    return level->header->sections[section].count;
}

/* The string at an offset into the text; nullptr for ORIEL_NONE. */
static inline const char *oriel_level_text(const oriel_level *level, uint32_t offset) {
    const char *text = oriel_section(level, ORIEL_SECTION_TEXT);
    return offset == ORIEL_NONE ? nullptr : text + offset;
}

/* The first element from index `least` on that has the id, or ORIEL_NONE. */
uint32_t oriel_level_find_id_from(const oriel_level *level, oriel_kind kind, uint32_t id,
                                  uint32_t least);

/* A point of world space, in level space. */
static inline vec3s oriel_level_point(const oriel_level *level, const float point[3]) {
    return glms_vec3_sub(oriel_vec3(point), oriel_vec3(level->header->origin));
}

static inline void oriel_world_point(const oriel_level *level, vec3s point, float out[3]) {
    oriel_vec3_store(out, glms_vec3_add(point, oriel_vec3(level->header->origin)));
}

/* A plane that is relative to `zero` in level space, in world space and with a unit normal. */
static inline oriel_plane oriel_world_plane(const oriel_level *level, oriel_plane plane,
                                            vec3s zero) {
    const float *normal = plane.normal;
    const double length = sqrt((double)normal[0] * normal[0] + (double)normal[1] * normal[1] +
                               (double)normal[2] * normal[2]);
    const double scale = length > 0 ? 1 / length : 0;
    double offset = plane.offset * scale;
    for (int axis = 0; axis < 3; axis++) {
        plane.normal[axis] = (float)(plane.normal[axis] * scale);
        offset -= plane.normal[axis] * ((double)zero.raw[axis] + level->header->origin[axis]);
    }
    plane.offset = (float)offset;
    return plane;
}

static inline const oriel_file_gate *oriel_gate_at(const oriel_level *level, uint32_t gate) {
    return (const oriel_file_gate *)oriel_section(level, ORIEL_SECTION_GATES) + gate;
}

/* 1 for the gate at a portal's exit, otherwise 0. */
static inline uint32_t oriel_gate_end(const oriel_level *level, uint32_t gate) {
    const uint32_t portal = oriel_gate_at(level, gate)->portal;
    return portal != ORIEL_NONE && gate && oriel_gate_at(level, gate - 1)->portal == portal;
}

/* The cell record, after the real ones, that holds the objects which are in no cell. */
static inline uint32_t oriel_loose_cell(const oriel_level *level) {
    return level->header->counts[ORIEL_CELL];
}

static inline const float *oriel_cell_link_planes(const oriel_level *level,
                                                  const oriel_file_cell *cell) {
    return level->link_planes + 4 * (size_t)cell->links;
}

/* The plane of a cell's link number `index`. */
static inline oriel_plane oriel_cell_link_plane(const oriel_level *level,
                                                const oriel_file_cell *cell, uint32_t index) {
    const float *at = oriel_cell_link_planes(level, cell) + index;
    const size_t run = cell->link_count;
    return (oriel_plane){{at[0], at[run], at[2 * run]}, at[3 * run]};
}

static inline const oriel_file_link *oriel_cell_links(const oriel_level *level,
                                                      const oriel_file_cell *cell) {
    return level->links + cell->links;
}

/* Only a cell with more than ORIEL_MANY_LINKS has one. */
static inline oriel_table oriel_cell_link_tree(const oriel_level *level,
                                               const oriel_file_cell *cell) {
    return (oriel_table){level->boxes + cell->boxes + oriel_tree_size(cell->object_count),
                         cell->link_count};
}

static inline const uint32_t *oriel_cell_objects(const oriel_level *level,
                                                 const oriel_file_cell *cell) {
    return level->slots + cell->objects;
}

static inline oriel_table oriel_cell_object_tree(const oriel_level *level,
                                                 const oriel_file_cell *cell) {
    return (oriel_table){level->boxes + cell->boxes, cell->object_count};
}

/* nullptr if the object's box is all that it has. */
static inline const oriel_file_refinement *oriel_object_refinement(const oriel_level *level,
                                                                   uint32_t object) {
    const uint32_t *numbers = oriel_section(level, ORIEL_SECTION_OBJECT_REFINEMENTS);
    const oriel_file_refinement *records = oriel_section(level, ORIEL_SECTION_REFINEMENTS);
    const bool any = oriel_section_count(level, ORIEL_SECTION_OBJECT_REFINEMENTS) != 0;
    return any && numbers[object] != ORIEL_NONE ? records + numbers[object] : nullptr;
}

/* The number of records that the piece starting at `edges` takes. */
static inline uint32_t oriel_piece_records(const oriel_file_edges *edges) {
    return (edges->corner_count + 3) / 4;
}

static inline vec3s oriel_piece_corner(const oriel_file_edges *edges, uint32_t corner) {
    const oriel_file_edges *record = edges + corner / 4;
    return (vec3s){{record->x[corner % 4], record->y[corner % 4], record->z[corner % 4]}};
}

#endif
