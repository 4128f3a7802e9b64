#include "formats/mesh/scene.h"

bool oriel_mesh_read_level(oriel_model *model, const oriel_source *source,
                           oriel_diagnostics *diagnostics) {
    oriel_source *binary = ORIEL_NEW(model->arena, oriel_source, 1);
    binary->path = source->path;
    model->place = (oriel_place){binary, 0};
    oriel_arena scratch = {.on_failure = model->arena->on_failure};
    oriel_mesh_file *file = oriel_mesh_read(&scratch, source, model->place, diagnostics);
    const oriel_transform identity = oriel_transform_identity();
    for (uint32_t i = 0; file && i < file->nodes.count; i++) {
        const oriel_shape shape = oriel_mesh_place(model, file, i, i + 1, &identity);
        if (shape.count) {
            oriel_model_object *object = oriel_model_add_object(model);
            object->element.name = oriel_arena_string(model->arena, file->nodes.items[i].name);
            object->element.place = model->place;
            object->element.shape = shape;
            object->moving = file->nodes.items[i].moving;
        }
    }
    oriel_arena_clear(&scratch);
    return file != NULL;
}
