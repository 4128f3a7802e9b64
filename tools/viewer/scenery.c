#include "viewer/scenery.h"

#include "audit/elements.h"
#include "audit/neighbours.h"

constexpr double FLOOR_GRID = 0.6;

typedef struct builder {
    oriel_scenery scenery;
    oriel_arena scratch;
    const oriel_model *model;
    const oriel_level *level;
    const oriel_walls *walls;
} builder;

static void add_walls(builder *work, uint32_t cell) {
    const oriel_bounds room = oriel_element_bounds(work->level, ORIEL_CELL, cell);
    for (uint32_t i = 0; i < work->walls[cell].count; i++) {
        const oriel_wall *wall = &work->walls[cell].items[i];
        const double rise = oriel_polygon_plane(wall->polygon).normal.at[work->model->up_axis];
        const bool inside = wall->kind == ORIEL_WALL_INSIDE;
        work->scenery.walled[cell] |= inside;
        const oriel_paint paint = {.color = oriel_wall_color(work->model, wall, rise),
                                   .grid = inside ? FLOOR_GRID * rise : 0,
                                   .room = inside ? &room : nullptr};
        oriel_mesh_add_polygon(&work->scenery.mesh, wall->polygon, &paint);
    }
}

static void add_pieces(builder *work, oriel_kind kind, uint32_t index, bool two_sided) {
    const oriel_polygons pieces = oriel_level_polygons(&work->scratch, work->level, kind, index);
    const oriel_bounds frame = oriel_element_bounds(work->level, kind, index);
    const oriel_paint paint = {
        .color = oriel_fixture_color(kind), .room = &frame, .two_sided = two_sided};
    for (uint32_t i = 0; i < pieces.count; i++) {
        oriel_mesh_add_polygon(&work->scenery.mesh, pieces.items[i], &paint);
    }
}

/* From the side that it cannot be seen through, a one-way portal is part of the wall. */
static void add_backs(builder *work, uint32_t cell) {
    const oriel_indices portals = work->scenery.fixtures[ORIEL_PORTAL][cell];
    for (uint32_t i = 0; i < portals.count; i++) {
        oriel_portal_info portal;
        oriel_level_portal(work->level, portals.items[i], &portal);
        if (portal.one_way && !portal.transforms && portal.cells[1] == cell) {
            add_pieces(work, ORIEL_PORTAL, portals.items[i], false);
        }
    }
}

/* False for a plain portal, which has none. */
static bool add_faces(builder *work, uint32_t portal) {
    oriel_mesh *mesh = &work->scenery.mesh;
    const oriel_paint paint = {.color = oriel_fixture_color(ORIEL_MIRROR)};
    oriel_run *runs = work->scenery.faces + 2 * (size_t)portal;
    for (uint32_t end = 0; end < 2; end++) {
        const oriel_polygons pieces = oriel_face_polygons(&work->scratch, work->level, portal, end);
        runs[end].first = mesh->indices.count;
        for (uint32_t i = 0; i < pieces.count; i++) {
            oriel_mesh_add_polygon(mesh, pieces.items[i], &paint);
        }
        runs[end].count = mesh->indices.count - runs[end].first;
    }
    return runs[0].count > 0;
}

static void add_triangles(builder *work, uint32_t object) {
    oriel_mesh *mesh = &work->scenery.mesh;
    const oriel_shape *shape = &work->model->objects.items[object].element.shape;
    oriel_run *runs = ORIEL_NEW(mesh->arena, oriel_run, shape->count);
    for (uint32_t i = 0; i < shape->count; i++) {
        const uint32_t first = mesh->indices.count;
        oriel_mesh_add_imported(mesh, work->model, shape->mesh.first_triangle + i, false);
        runs[i] = (oriel_run){first, mesh->indices.count - first};
    }
    work->scenery.triangles[object] = runs;
}

static void add_element(builder *work, oriel_kind kind, uint32_t index) {
    if (kind == ORIEL_CELL) {
        add_walls(work, index);
        add_backs(work, index);
    } else if (kind == ORIEL_PORTAL) {
        if (!add_faces(work, index)) {
            add_pieces(work, kind, index, true);
        }
    } else if (kind == ORIEL_MIRROR) {
        /* A mirror's back hides nothing. */
        add_pieces(work, kind, index, false);
    } else if (kind == ORIEL_OBJECT &&
               work->model->objects.items[index].element.shape.kind == ORIEL_SHAPE_MESH) {
        add_triangles(work, index);
    } else {
        const oriel_element *element = oriel_model_element(work->model, kind, index);
        oriel_mesh_add_shape(&work->scenery.mesh, work->model, &element->shape,
                             kind == ORIEL_OBJECT ? oriel_object_color(element)
                                                  : oriel_fixture_color(kind));
    }
}

static void add_all(builder *work, oriel_kind kind) {
    const oriel_mesh *mesh = &work->scenery.mesh;
    const uint32_t count = oriel_level_count(work->level, kind);
    oriel_run *runs = ORIEL_NEW(mesh->arena, oriel_run, count);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t first = mesh->indices.count;
        add_element(work, kind, i);
        runs[i] = (oriel_run){first, mesh->indices.count - first};
    }
    work->scenery.runs[kind] = runs;
}

static void add_glazing(builder *work) {
    oriel_mesh *mesh = &work->scenery.mesh;
    work->scenery.glazing = ORIEL_NEW(mesh->arena, oriel_run, work->model->objects.count);
    for (uint32_t i = 0; i < work->model->objects.count; i++) {
        const uint32_t first = mesh->indices.count;
        oriel_mesh_add_glazing(mesh, work->model, &work->model->objects.items[i].element.shape);
        work->scenery.glazing[i] = (oriel_run){first, mesh->indices.count - first};
    }
}

static void file_portals(builder *work) {
    oriel_arena *arena = work->scenery.mesh.arena;
    oriel_indices *lists = ORIEL_NEW(arena, oriel_indices, work->model->cells.count);
    oriel_portal_info portal;
    for (uint32_t i = 0; oriel_level_portal(work->level, i, &portal); i++) {
        *ORIEL_PUSH(arena, lists[portal.cells[0]]) = i;
        *ORIEL_PUSH(arena, lists[portal.cells[1]]) = i;
    }
    work->scenery.fixtures[ORIEL_PORTAL] = lists;
}

static void file_by_bounds(builder *work, oriel_kind kind) {
    oriel_arena *arena = work->scenery.mesh.arena;
    const oriel_indices *cells =
        oriel_cells_near(&work->scratch, work->level, kind, work->model->wall);
    oriel_indices *lists = ORIEL_NEW(arena, oriel_indices, work->model->cells.count);
    for (uint32_t i = 0; i < oriel_level_count(work->level, kind); i++) {
        for (uint32_t j = 0; j < cells[i].count; j++) {
            *ORIEL_PUSH(arena, lists[cells[i].items[j]]) = i;
        }
    }
    work->scenery.fixtures[kind] = lists;
}

oriel_scenery oriel_scenery_build(oriel_arena *arena, const oriel_model *model,
                                  const oriel_level *level) {
    const oriel_bounds bounds = oriel_bounds_of(oriel_level_describe(level).bounds);
    builder work = {.scenery.mesh = {.arena = arena,
                                     .origin = oriel_bounds_center(bounds),
                                     .unit = model->unit,
                                     .up_axis = model->up_axis},
                    .model = model,
                    .level = level};
    work.walls = oriel_level_walls(&work.scratch, model, level);
    work.scenery.faces = ORIEL_NEW(arena, oriel_run, 2 * (size_t)model->portals.count);
    work.scenery.triangles = ORIEL_NEW(arena, oriel_run *, model->objects.count);
    work.scenery.walled = ORIEL_NEW(arena, bool, model->cells.count);
    file_portals(&work);
    add_all(&work, ORIEL_CELL);
    add_all(&work, ORIEL_PORTAL);
    add_all(&work, ORIEL_MIRROR);
    add_all(&work, ORIEL_ANTIPORTAL);
    add_all(&work, ORIEL_OBJECT);
    add_glazing(&work);
    file_by_bounds(&work, ORIEL_MIRROR);
    file_by_bounds(&work, ORIEL_ANTIPORTAL);
    oriel_arena_clear(&work.scratch);
    return work.scenery;
}

static void read_back(oriel_element *element, const oriel_level *level, oriel_kind kind) {
    element->name = oriel_level_name(level, kind, element->id);
    element->shape = (oriel_shape){.kind = ORIEL_SHAPE_BOX,
                                   .box = oriel_element_bounds(level, kind, element->id)};
}

oriel_model *oriel_model_of_bounds(oriel_arena *arena, const oriel_level *level) {
    const oriel_level_info info = oriel_level_describe(level);
    oriel_model *model = oriel_model_create(arena);
    model->up_axis = info.up_axis;
    model->unit = info.unit;
    model->wall = info.wall;
    for (uint32_t i = 0; i < oriel_level_count(level, ORIEL_CELL); i++) {
        oriel_model_cell *cell = oriel_model_add_cell(model);
        cell->exterior = i == info.exterior;
        if (!cell->exterior) {
            read_back(&cell->element, level, ORIEL_CELL);
        }
    }
    for (uint32_t i = 0; i < oriel_level_count(level, ORIEL_PORTAL); i++) {
        oriel_model_add_portal(model)->element.name = oriel_level_name(level, ORIEL_PORTAL, i);
    }
    for (uint32_t i = 0; i < oriel_level_count(level, ORIEL_ANTIPORTAL); i++) {
        read_back(&oriel_model_add_antiportal(model)->element, level, ORIEL_ANTIPORTAL);
    }
    for (uint32_t i = 0; i < oriel_level_count(level, ORIEL_OBJECT); i++) {
        read_back(&oriel_model_add_object(model)->element, level, ORIEL_OBJECT);
    }
    return model;
}
