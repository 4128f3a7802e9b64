#include "query/stage.h"

#include <check.h>
#include <stdlib.h>

static void *counted_allocate(void *context, size_t size) {
    stage *stage = context;
    if (++stage->allocations == stage->failing) {
        return nullptr;
    }
    stage->live++;
    return malloc(size);
}

static void counted_release(void *context, void *memory) {
    ((stage *)context)->live--;
    free(memory);
}

static void open_compiled(stage *stage) {
    const oriel_allocator allocator = {counted_allocate, counted_release, stage};
    const oriel_compiled compiled = stage->loaded.compiled;
    stage->level = oriel_level_open(compiled.bytes, compiled.size, &allocator, nullptr);
    stage->scene = oriel_scene_create(stage->level);
    stage->query = oriel_query_create(stage->scene);
    ck_assert_ptr_nonnull(stage->query);
}

void stage_open_case(stage *stage, const char *name) {
    char path[4096];
    (void)snprintf(path, sizeof path, "%s/tests/cases/%s.json", getenv("ORIEL_SOURCE"), name);
    *stage = (struct stage){};
    ck_assert(oriel_load(&stage->loaded, path, nullptr));
    open_compiled(stage);
}

oriel_model *stage_begin(stage *stage) {
    *stage = (struct stage){.loaded.diagnostics.arena = &stage->loaded.arena};
    return oriel_model_create(&stage->loaded.arena);
}

void stage_compile(stage *stage, const oriel_model *model) {
    stage->loaded.compiled =
        oriel_compile(model->arena, model, nullptr, &stage->loaded.diagnostics);
    open_compiled(stage);
}

static oriel_shape cube(oriel_point center, double half) {
    return (oriel_shape){.kind = ORIEL_SHAPE_BOX,
                         .box = oriel_bounds_grow((oriel_bounds){center, center}, half)};
}

void stage_open_lattice(stage *stage, uint32_t side) {
    oriel_model *model = stage_begin(stage);
    for (uint32_t cell = 0; cell < side * side * side; cell++) {
        const uint32_t at[3] = {cell % side, cell / side % side, cell / side / side};
        const oriel_point center = oriel_xyz(at[0] + 0.5, at[1] + 0.5, at[2] + 0.5);
        oriel_model_add_cell(model)->element.shape = cube(center, 0.5);
        oriel_model_add_object(model)->element.shape = cube(center, 0.1);
        for (uint32_t axis = 0, step = 1; axis < 3; axis++, step *= side) {
            if (at[axis]) {
                oriel_model_portal *portal = oriel_model_add_portal(model);
                portal->cells[0] = cell - step;
                portal->cells[1] = cell;
            }
        }
    }
    stage_compile(stage, model);
}

void stage_close(stage *stage) {
    oriel_query_destroy(stage->query);
    oriel_scene_destroy(stage->scene);
    oriel_level_close(stage->level);
    oriel_unload(&stage->loaded);
    ck_assert_int_eq(stage->live, 0);
}

oriel_camera stage_camera(const stage *stage, uint32_t index) {
    return oriel_model_runtime_camera(stage->loaded.cameras.items + index);
}

bool stage_lists(const stage *stage, const oriel_view *view, const char *object) {
    const uint32_t index = oriel_level_find_name(stage->level, ORIEL_OBJECT, object);
    ck_assert_uint_ne(index, ORIEL_NONE);
    for (uint32_t i = 0; i < view->object_count; i++) {
        if (view->objects[i] == index) {
            return true;
        }
    }
    return false;
}
