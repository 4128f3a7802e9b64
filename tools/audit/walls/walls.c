#include "audit/walls/walls.h"

#include "audit/neighbours.h"
#include "audit/walls/doorways.h"

/* A convex part of a cell, or of the shell that the level's `wall` puts around one. */
typedef struct part {
    oriel_solid solid;
    oriel_volume volume;
    uint32_t cell;
    uint32_t seen_from; /* the cell itself, or for a shell the one that encloses it */
} part;

typedef struct mason {
    oriel_carver carver;
    const oriel_model *model;
    const oriel_level *level;
    ORIEL_LIST(part) parts;
    oriel_indices *neighbours;
    oriel_walls *insides;
    oriel_walls *outsides;
} mason;

static bool is_shell(const part *piece) {
    return piece->seen_from != piece->cell;
}

static bool *find_meshed_cells(oriel_arena *arena, const oriel_model *model) {
    bool *meshed = ORIEL_NEW(arena, bool, model->cells.count);
    for (uint32_t i = 0; i < model->objects.count; i++) {
        const oriel_model_object *object = &model->objects.items[i];
        for (uint32_t j = 0; j < object->cells.count; j++) {
            meshed[object->cells.items[j]] |= object->element.shape.kind == ORIEL_SHAPE_MESH;
        }
    }
    return meshed;
}

static oriel_solid thicken(const mason *work, oriel_solid solid) {
    if (work->model->wall <= 0) {
        return solid;
    }
    const oriel_volume volume = oriel_volume_of(&work->carver, solid);
    for (uint32_t i = 0; i < volume.count; i++) {
        volume.items[i].offset -= work->model->wall;
    }
    const oriel_shape shape = {
        .kind = ORIEL_SHAPE_PLANES, .count = volume.count, .planes = volume.items};
    oriel_solids thick = {};
    oriel_shape_solids(work->carver.arena, &shape, &thick);
    return thick.count ? thick.items[0] : solid;
}

static void add_part(mason *work, oriel_solid solid, uint32_t cell, uint32_t seen_from) {
    const part piece = {solid, oriel_volume_of(&work->carver, solid), cell, seen_from};
    *ORIEL_PUSH(work->carver.arena, work->parts) = piece;
}

static void gather_parts(mason *work) {
    oriel_arena *arena = work->carver.arena;
    const bool *meshed = find_meshed_cells(arena, work->model);
    for (uint32_t cell = 0; cell < work->model->cells.count; cell++) {
        if (meshed[cell]) {
            continue;
        }
        oriel_solids solids = {};
        oriel_shape_solids(arena, &work->model->cells.items[cell].element.shape, &solids);
        const uint32_t around = oriel_level_enclosing_cell(work->level, cell);
        for (uint32_t i = 0; i < solids.count; i++) {
            add_part(work, solids.items[i], cell, cell);
            if (around != ORIEL_NONE && !meshed[around]) {
                add_part(work, thicken(work, solids.items[i]), cell, around);
            }
        }
    }
}

static void find_neighbours(mason *work) {
    oriel_bounds *boxes = ORIEL_NEW(work->carver.arena, oriel_bounds, work->parts.count);
    for (uint32_t i = 0; i < work->parts.count; i++) {
        boxes[i] = oriel_bounds_grow(work->parts.items[i].solid.bounds, work->carver.tolerance);
    }
    work->neighbours = oriel_neighbours(work->carver.arena, boxes, work->parts.count);
}

/* What of a shell's face is in the cell around it. The rest is sunk in that cell's own walls. */
static oriel_polygons exposed(const mason *work, uint32_t index, oriel_polygon face) {
    const uint32_t around = work->parts.items[index].seen_from;
    if (work->model->cells.items[around].exterior) {
        return oriel_polygons_of(work->carver.arena, face);
    }
    oriel_polygons pieces = {};
    for (uint32_t i = 0; i < work->neighbours[index].count; i++) {
        const part *other = &work->parts.items[work->neighbours[index].items[i]];
        if (other->cell == around && !is_shell(other)) {
            const oriel_polygon piece =
                oriel_carve_inside(&work->carver, face, other->volume, ORIEL_FLUSH_INWARD);
            if (piece.count) {
                *ORIEL_PUSH(work->carver.arena, pieces) = piece;
            }
        }
    }
    return pieces;
}

/* Removes what is within the other parts of the same cell or shell, and from a cell's own faces
 * what the shells in it cover. Where two faces coincide, the earlier part keeps its own. */
static oriel_polygons uncovered(const mason *work, uint32_t index, oriel_polygons pieces) {
    const part *own = &work->parts.items[index];
    for (uint32_t i = 0; i < work->neighbours[index].count; i++) {
        const uint32_t neighbour = work->neighbours[index].items[i];
        const part *other = &work->parts.items[neighbour];
        if (other->seen_from == own->seen_from && (is_shell(other) || !is_shell(own))) {
            const bool yields = neighbour < index || is_shell(other) != is_shell(own);
            pieces = oriel_carve_away(&work->carver, pieces, other->volume,
                                      yields ? ORIEL_FLUSH_ALL : ORIEL_FLUSH_INWARD);
        }
    }
    return pieces;
}

static void raise_walls(const mason *work, uint32_t index) {
    oriel_arena *arena = work->carver.arena;
    const part *own = &work->parts.items[index];
    const oriel_wall model = {.kind = is_shell(own) ? ORIEL_WALL_OUTSIDE : ORIEL_WALL_INSIDE,
                              .source = own->cell};
    for (uint32_t i = 0; i < own->solid.face_count; i++) {
        const oriel_polygon face = own->solid.faces[i].polygon;
        const oriel_polygons pieces =
            uncovered(work, index,
                      is_shell(own) ? exposed(work, index, face) : oriel_polygons_of(arena, face));
        for (uint32_t j = 0; j < pieces.count && !is_shell(own); j++) {
            pieces.items[j] = oriel_polygon_reverse(arena, pieces.items[j]);
        }
        oriel_walls_add(arena, &(is_shell(own) ? work->outsides : work->insides)[own->cell], pieces,
                        model);
    }
}

oriel_walls *oriel_level_walls(oriel_arena *arena, const oriel_model *model,
                               const oriel_level *level) {
    mason work = {.carver = {arena, oriel_wall_tolerance(level)},
                  .model = model,
                  .level = level,
                  .insides = ORIEL_NEW(arena, oriel_walls, model->cells.count),
                  .outsides = ORIEL_NEW(arena, oriel_walls, model->cells.count)};
    gather_parts(&work);
    find_neighbours(&work);
    for (uint32_t i = 0; i < work.parts.count; i++) {
        raise_walls(&work, i);
    }
    oriel_cut_doorways(&work.carver, level, work.insides, work.outsides);
    for (uint32_t cell = 0; cell < model->cells.count; cell++) {
        const uint32_t around = oriel_level_enclosing_cell(level, cell);
        for (uint32_t i = 0; i < work.outsides[cell].count; i++) {
            *ORIEL_PUSH(arena, work.insides[around]) = work.outsides[cell].items[i];
        }
    }
    return work.insides;
}
