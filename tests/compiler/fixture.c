#include "compiler/fixture.h"

#include "model/polygon.h"

oriel_model *model;
oriel_compiled compiled;
oriel_level *level;
static oriel_arena arena;

static void release() {
    oriel_level_close(level);
    level = nullptr;
    oriel_arena_clear(&arena);
}

static void reset_model() {
    release();
    model = oriel_model_create(&arena);
}

void use_fixture(TCase *tests) {
    tcase_add_checked_fixture(tests, reset_model, release);
}

void compile(const char *expected) {
    oriel_diagnostics diagnostics = {.arena = &arena};
    const char *ids = "";
    oriel_level_close(level);
    level = nullptr;
    compiled =
        oriel_compile(&arena, model, &(oriel_compile_options){.notes = "notes"}, &diagnostics);
    for (uint32_t i = 0; i < diagnostics.list.count; i++) {
        const oriel_diagnostic *problem = &diagnostics.list.items[i];
        ck_assert(problem->element && problem->fix);
        ids = oriel_arena_format(&arena, "%s%s%s", ids, i ? " " : "", problem->id);
    }
    ck_assert_str_eq(ids, expected);
    ck_assert_int_eq(compiled.bytes == nullptr, diagnostics.error_count > 0);
    if (compiled.bytes) {
        oriel_error error = {ORIEL_OK, ""};
        level = oriel_level_open(compiled.bytes, compiled.size, nullptr, &error);
        ck_assert_msg(level != nullptr, "%s", error.text);
    }
}

oriel_shape box(double x0, double y0, double z0, double x1, double y1, double z1) {
    return (oriel_shape){.kind = ORIEL_SHAPE_BOX,
                         .box = {oriel_xyz(x0, y0, z0), oriel_xyz(x1, y1, z1)}};
}

oriel_shape polygon(const oriel_point *points, uint32_t count) {
    return (oriel_shape){.kind = ORIEL_SHAPE_POLYGON,
                         .count = count,
                         .points = oriel_arena_copy(&arena, points, count, sizeof *points)};
}

oriel_shape both(oriel_shape first, oriel_shape second) {
    const oriel_shape parts[] = {first, second};
    return (oriel_shape){.kind = ORIEL_SHAPE_PARTS,
                         .count = 2,
                         .parts = oriel_arena_copy(&arena, parts, 2, sizeof *parts)};
}

oriel_shape pane(double x, double y0, double z0, double y1, double z1) {
    const oriel_point points[] = {oriel_xyz(x, y0, z0), oriel_xyz(x, y1, z0), oriel_xyz(x, y1, z1),
                                  oriel_xyz(x, y0, z1)};
    return polygon(points, 4);
}

uint32_t add_cell(oriel_shape shape) {
    oriel_model_add_cell(model)->element.shape = shape;
    return model->cells.count - 1;
}

uint32_t add_exterior() {
    oriel_model_add_cell(model)->exterior = true;
    return model->cells.count - 1;
}

uint32_t add_room(double x0, double x1) {
    return add_cell(box(x0, 0, 0, x1, 4, 10));
}

oriel_model_portal *add_portal(oriel_shape shape) {
    return add_named_portal(shape, ORIEL_NONE, ORIEL_NONE);
}

oriel_model_portal *add_named_portal(oriel_shape shape, uint32_t a, uint32_t b) {
    oriel_model_portal *portal = oriel_model_add_portal(model);
    portal->element.shape = shape;
    portal->cells[0] = a;
    portal->cells[1] = b;
    return portal;
}

oriel_model_mirror *add_mirror(oriel_shape shape) {
    oriel_model_mirror *mirror = oriel_model_add_mirror(model);
    mirror->element.shape = shape;
    return mirror;
}

oriel_model_object *add_object(oriel_shape shape) {
    oriel_model_object *object = oriel_model_add_object(model);
    object->element.shape = shape;
    return object;
}

uint32_t count_links(uint32_t from, uint32_t to, oriel_point direction) {
    const oriel_file_cell *cell = &level->cells[from];
    const float *planes = oriel_cell_link_planes(level, cell);
    const size_t count = cell->link_count;
    uint32_t found = 0;
    for (size_t i = 0; i < count; i++) {
        const oriel_point normal = oriel_xyz(planes[i], planes[count + i], planes[2 * count + i]);
        found += oriel_cell_links(level, cell)[i].cell == to && oriel_dot(normal, direction) > 0.9;
    }
    return found;
}

static void set_bit(void *context, uint32_t cell) {
    *(uint32_t *)context |= 1U << cell;
}

uint32_t cells_at(double x, double y, double z) {
    const float *origin = level->header->origin;
    const oriel_probe probe = {
        .center = {{(float)(x - origin[0]), (float)(y - origin[1]), (float)(z - origin[2])}}};
    uint32_t cells = 0;
    oriel_space_touch(&level->space, &probe, set_bit, &cells);
    return cells;
}

uint32_t cells_of(uint32_t object) {
    uint32_t cells = 0;
    for (uint32_t cell = 0; cell <= oriel_loose_cell(level); cell++) {
        for (uint32_t i = 0; i < level->cells[cell].object_count; i++) {
            cells |= oriel_cell_objects(level, &level->cells[cell])[i] == object ? 1U << cell : 0;
        }
    }
    return cells;
}

/* In level space: world coordinates, as floats, are too coarse far from zero. */
double pieces_area(oriel_kind kind, uint32_t index) {
    const oriel_file_portal *portals = oriel_section(level, ORIEL_SECTION_PORTALS);
    const oriel_file_gate *gates = oriel_section(level, ORIEL_SECTION_GATES);
    const oriel_span span = kind == ORIEL_PORTAL ? portals[index].edges : gates[index].edges;
    const oriel_file_edges *piece = level->edges + span.first;
    double area = 0;
    for (; piece < level->edges + span.first + span.count; piece += oriel_piece_records(piece)) {
        oriel_point points[ORIEL_PIECE_CORNERS];
        for (uint32_t i = 0; i < piece->corner_count; i++) {
            const vec3s corner = oriel_piece_corner(piece, i);
            points[i] = oriel_xyz(corner.x, corner.y, corner.z);
        }
        area += oriel_polygon_area((oriel_polygon){points, piece->corner_count});
    }
    return area;
}
