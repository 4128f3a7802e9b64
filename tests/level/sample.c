#include "level/sample.h"

#include "compiler/compiler.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static oriel_point at(double x, double y, double z) {
    return oriel_xyz(SAMPLE_X + x, y, z);
}

static void make_box(oriel_element *element, const char *name, oriel_point min, oriel_point max) {
    element->name = name;
    element->shape = (oriel_shape){.kind = ORIEL_SHAPE_BOX, .box = {min, max}};
}

static void add_cells(oriel_model *model) {
    oriel_model_add_cell(model)->exterior = true;
    make_box(&oriel_model_add_cell(model)->element, "hall", at(0, 0, 0), at(10, 4, 10));
    make_box(&oriel_model_add_cell(model)->element, "wing", at(10.25, 0, 0), at(20, 4, 10));
    make_box(&oriel_model_add_cell(model)->element, "closet", at(17, 0, 1), at(19, 3, 3));
}

static void add_portals(oriel_model *model) {
    oriel_model_portal *door = oriel_model_add_portal(model);
    const oriel_point outline[] = {at(10.125, 0, 4), at(10.125, 2, 4), at(10.125, 3, 5),
                                   at(10.125, 2, 6), at(10.125, 0, 6)};
    door->element.name = "door";
    door->element.shape =
        (oriel_shape){.kind = ORIEL_SHAPE_POLYGON,
                      .count = 5,
                      .points = oriel_arena_copy(model->arena, outline, 5, sizeof *outline)};
    door->cells[0] = HALL;
    door->cells[1] = WING;
    door->one_way = true;
    door->layers = 6;
    oriel_model_portal *window = oriel_model_add_portal(model);
    make_box(&window->element, "window", at(-0.25, 1, 4), at(0, 3, 6));
    window->open = false;
}

static void add_objects(oriel_model *model) {
    make_box(&oriel_model_add_object(model)->element, "cr\xC3\xA2te", at(14, 0, 4), at(15, 1, 5));
    make_box(&oriel_model_add_object(model)->element, "leaf", at(10.1, 0, 4), at(10.2, 2, 6));
    make_box(&oriel_model_add_object(model)->element, "a sky", at(-9, 9, -9), at(30, 10, 30));
    while (model->objects.count < SAMPLE_OBJECTS) {
        const double z = model->objects.count / 8.0;
        make_box(&oriel_model_add_object(model)->element, nullptr, at(2, 1, z), at(3, 2, z));
    }
    model->objects.items[CRATE].element.id = 4000000000U;
    model->objects.items[LEAF].element.id = 9;
    model->objects.items[LEAF].layers = 2;
    model->objects.items[SKY].always_visible = true;
}

static void add_fittings(oriel_model *model) {
    make_box(&oriel_model_add_mirror(model)->element, "glass", at(4, 1, 0.125), at(6, 3, 0.125));
    make_box(&oriel_model_add_antiportal(model)->element, nullptr, at(6, 0, 6), at(7, 4, 7));
    oriel_model_light *lamp = oriel_model_add_light(model);
    lamp->position = at(5, 3, 5);
    lamp->radius = 2;
}

sample_file sample_compile() {
    oriel_arena arena = {};
    oriel_diagnostics diagnostics = {.arena = &arena};
    oriel_model *model = oriel_model_create(&arena);
    model->name = "sample";
    model->wall = 0.25;
    add_cells(model);
    add_portals(model);
    add_objects(model);
    add_fittings(model);
    const oriel_compiled compiled = oriel_compile(
        &arena, model, &(oriel_compile_options){.notes = "noted", .pvs = true}, &diagnostics);
    ck_assert_ptr_nonnull(compiled.bytes);
    const sample_file file = {malloc(compiled.size), compiled.size};
    memcpy(file.bytes, compiled.bytes, file.size);
    oriel_arena_clear(&arena);
    return file;
}
