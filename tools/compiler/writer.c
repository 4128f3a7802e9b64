/* From a finished draft to bytes. */
#include "compiler/writer.h"

#include "compiler/stages.h"

#include <string.h>

void *oriel_start_section(oriel_writer *writer, oriel_section_id section, uint64_t count) {
    void *items = oriel_arena_allocate(writer->draft->arena, (size_t)count,
                                       oriel_section_record_size(section));
    writer->sections[section] = (oriel_records){items, count};
    return items;
}

static void write_space(oriel_writer *writer) {
    const oriel_space *space = &writer->draft->space;
    const uint32_t count = space->volume_tree.count;
    oriel_records *sections = writer->sections;
    sections[ORIEL_SECTION_REGIONS] =
        (oriel_records){space->regions, writer->draft->model->cells.count};
    sections[ORIEL_SECTION_VOLUMES] = (oriel_records){space->volumes, count};
    sections[ORIEL_SECTION_VOLUME_TREE] =
        (oriel_records){space->volume_tree.runs, oriel_tree_size(count)};
    sections[ORIEL_SECTION_VOLUME_ORDER] = (oriel_records){space->volume_order, count};
}

static void write_lights(oriel_writer *writer) {
    const oriel_model *model = writer->draft->model;
    oriel_file_light *lights =
        oriel_start_section(writer, ORIEL_SECTION_LIGHTS, model->lights.count);
    for (uint32_t i = 0; i < model->lights.count; i++) {
        const oriel_model_light *light = &model->lights.items[i];
        const oriel_point direction = oriel_normalize(light->direction);
        lights[i] = (oriel_file_light){
            .radius = (float)light->radius,
            .direction = {(float)direction.x, (float)direction.y, (float)direction.z},
            .angle = (float)light->angle,
            .layers = light->layers,
            .shadows = light->shadows,
        };
        oriel_stored_point(&writer->draft->frame, light->position, lights[i].position);
    }
}

static void write_object_settings(oriel_writer *writer) {
    const oriel_model *model = writer->draft->model;
    oriel_indices always = {};
    bool layered = false;
    for (uint32_t i = 0; i < model->objects.count; i++) {
        layered |= model->objects.items[i].layers != ORIEL_ALL_LAYERS;
        if (model->objects.items[i].always_visible) {
            *ORIEL_PUSH(writer->draft->arena, always) = i;
        }
    }
    writer->sections[ORIEL_SECTION_ALWAYS] = (oriel_records){always.items, always.count};
    const uint32_t count = layered ? model->objects.count : 0;
    uint32_t *layers = oriel_start_section(writer, ORIEL_SECTION_OBJECT_LAYERS, count);
    for (uint32_t i = 0; i < count; i++) {
        layers[i] = model->objects.items[i].layers;
    }
}

static void write_sets(oriel_writer *writer) {
    const oriel_draft *draft = writer->draft;
    writer->sections[ORIEL_SECTION_SETS] =
        (oriel_records){draft->sets, draft->sets ? draft->model->cells.count : 0};
    writer->sections[ORIEL_SECTION_SET_RUNS] =
        (oriel_records){draft->set_runs.items, draft->set_runs.count};
}

static void describe_level(oriel_writer *writer) {
    const oriel_draft *draft = writer->draft;
    oriel_file_header *header = &writer->header;
    memcpy(header->magic, ORIEL_FILE_MAGIC, sizeof header->magic);
    header->version = ORIEL_FILE_VERSION;
    for (int axis = 0; axis < 3; axis++) {
        header->origin[axis] = (float)draft->frame.origin.at[axis];
    }
    header->unit = (float)draft->model->unit;
    header->wall = draft->space.wall;
    header->tolerance = draft->space.tolerance;
    header->bounds = oriel_stored_box(&draft->frame, draft->frame.bounds);
    header->up_axis = draft->model->up_axis;
    header->exterior = draft->exterior;
    for (uint32_t kind = 0; kind < ORIEL_KIND_COUNT; kind++) {
        header->counts[kind] = oriel_model_count(draft->model, (oriel_kind)kind);
    }
}

static size_t section_size(const oriel_writer *writer, int section) {
    return (size_t)writer->sections[section].count *
           oriel_section_record_size((oriel_section_id)section);
}

static oriel_compiled join_sections(oriel_writer *writer) {
    oriel_file_header *header = &writer->header;
    uint64_t size = sizeof *header;
    for (int i = 0; i < ORIEL_SECTION_COUNT; i++) {
        header->sections[i] = (oriel_span){(uint32_t)size, (uint32_t)writer->sections[i].count};
        size += (section_size(writer, i) + 3) / 4 * 4;
    }
    size += ORIEL_FILE_PADDING;
    if (size > UINT32_MAX) {
        oriel_report(writer->draft->diagnostics,
                     (oriel_diagnostic){.severity = ORIEL_ERROR,
                                        .id = "level-too-large",
                                        .fix = "split it into several levels",
                                        .place = writer->draft->model->place},
                     "the compiled level would be larger than 4 GiB");
        return (oriel_compiled){};
    }
    header->size = (uint32_t)size;
    char *bytes = ORIEL_NEW(writer->draft->arena, char, header->size);
    memcpy(bytes, header, sizeof *header);
    for (int i = 0; i < ORIEL_SECTION_COUNT; i++) {
        if (writer->sections[i].count > 0) {
            memcpy(bytes + header->sections[i].first, writer->sections[i].items,
                   section_size(writer, i));
        }
    }
    oriel_file_seal(bytes, header->size);
    return (oriel_compiled){bytes, header->size};
}

oriel_compiled oriel_write_level(oriel_draft *draft, const char *notes) {
    oriel_writer writer = {.draft = draft};
    describe_level(&writer);
    oriel_write_refinements(&writer);
    oriel_write_graph(&writer);
    write_space(&writer);
    oriel_write_blockers(&writer);
    write_lights(&writer);
    write_object_settings(&writer);
    write_sets(&writer);
    oriel_write_columns(&writer, notes);
    return join_sections(&writer);
}
