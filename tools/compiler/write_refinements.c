/* The sections for closer tests of objects: fine bounds and clusters. */
#include "compiler/refinements.h"
#include "compiler/writer.h"

typedef struct {
    ORIEL_LIST(oriel_file_refinement) refinements;
    ORIEL_LIST(oriel_file_corners) corners;
    oriel_cluster_lists meshes;
} sections;

static void add_corners(const oriel_draft *draft, const oriel_fine_bounds *bounds, sections *out) {
    for (uint32_t first = 0; first < bounds->count; first += 4) {
        oriel_file_corners *record = ORIEL_PUSH(draft->arena, out->corners);
        for (uint32_t i = 0; i < 4; i++) {
            float point[3];
            oriel_stored_point(&draft->frame, bounds->corners[(first + i) % bounds->count], point);
            record->x[i] = point[0];
            record->y[i] = point[1];
            record->z[i] = point[2];
        }
    }
}

/* Returns the number of the object's record, or ORIEL_NONE if its box is all that it needs. */
static uint32_t refine(const oriel_draft *draft, const oriel_shape *shape, sections *out) {
    oriel_file_refinement record = {
        {out->corners.count, 0}, {out->meshes.clusters.count, 0}, out->meshes.boxes.count};
    oriel_arena scratch = {.on_failure = draft->arena->on_failure};
    const oriel_fine_bounds bounds = oriel_find_fine_bounds(&scratch, draft->model, shape);
    add_corners(draft, &bounds, out);
#ifdef ORIEL_WITH_CLUSTERS
    if (shape->kind == ORIEL_SHAPE_MESH && shape->count >= ORIEL_LEAST_CLUSTERED) {
        oriel_make_clusters(draft, &scratch, shape, &out->meshes);
    }
#endif
    oriel_arena_clear(&scratch);
    record.corners.count = out->corners.count - record.corners.first;
    record.clusters.count = out->meshes.clusters.count - record.clusters.first;
    if (!record.corners.count && !record.clusters.count) {
        return ORIEL_NONE;
    }
    *ORIEL_PUSH(draft->arena, out->refinements) = record;
    return out->refinements.count - 1;
}

void oriel_write_refinements(oriel_writer *writer) {
    oriel_draft *draft = writer->draft;
    const uint32_t count = draft->model->objects.count;
    uint32_t *records = ORIEL_NEW(draft->arena, uint32_t, count);
    sections out = {};
    for (uint32_t i = 0; i < count; i++) {
        const oriel_model_object *object = &draft->model->objects.items[i];
        const bool plain = object->always_visible || object->element.shape.kind == ORIEL_SHAPE_BOX;
        records[i] = plain ? ORIEL_NONE : refine(draft, &object->element.shape, &out);
    }
    for (uint32_t cell = 0; out.refinements.count && cell <= draft->model->cells.count; cell++) {
        const oriel_span slots = oriel_group_span(draft->cell_objects, cell);
        for (uint32_t i = slots.first; i < slots.first + slots.count; i++) {
            draft->cells[cell].flags |=
                records[draft->cell_objects.items[i]] == ORIEL_NONE ? 0U : ORIEL_CELL_REFINED;
        }
    }
    oriel_records *to = writer->sections;
    to[ORIEL_SECTION_OBJECT_REFINEMENTS] =
        (oriel_records){records, out.refinements.count ? count : 0};
    to[ORIEL_SECTION_REFINEMENTS] = (oriel_records){out.refinements.items, out.refinements.count};
    to[ORIEL_SECTION_CORNERS] = (oriel_records){out.corners.items, out.corners.count};
    to[ORIEL_SECTION_CLUSTERS] =
        (oriel_records){out.meshes.clusters.items, out.meshes.clusters.count};
    to[ORIEL_SECTION_CLUSTER_BOXES] =
        (oriel_records){out.meshes.boxes.items, out.meshes.boxes.count};
    to[ORIEL_SECTION_TRIANGLES] =
        (oriel_records){out.meshes.triangles.items, out.meshes.triangles.count};
}
