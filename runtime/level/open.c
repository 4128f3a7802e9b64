#include "level/validate.h"

static oriel_space space_of(const oriel_level *level) {
    return (oriel_space){
        .regions = oriel_section(level, ORIEL_SECTION_REGIONS),
        .volumes = oriel_section(level, ORIEL_SECTION_VOLUMES),
        .planes = oriel_section(level, ORIEL_SECTION_PLANES),
        .volume_order = oriel_section(level, ORIEL_SECTION_VOLUME_ORDER),
        .volume_tree = {oriel_section(level, ORIEL_SECTION_VOLUME_TREE),
                        oriel_section_count(level, ORIEL_SECTION_VOLUMES)},
        .exterior = level->header->exterior,
        .wall = level->header->wall,
        .tolerance = level->header->tolerance,
    };
}

/* The last cell goes first, so that each object is left with its first slot. */
static void find_slots(oriel_level *level) {
    for (uint32_t cell = oriel_loose_cell(level) + 1; cell-- > 0;) {
        const uint32_t *objects = oriel_cell_objects(level, &level->cells[cell]);
        const uint32_t count = level->cells[cell].object_count;
        for (uint32_t place = 0; place < count; place++) {
            level->object_slots[objects[place]] = (oriel_slot){cell, place};
        }
    }
}

static void find_refined(oriel_level *level) {
    for (uint32_t i = 0; i <= oriel_loose_cell(level); i++) {
        const oriel_file_cell *cell = level->cells + i;
        const uint32_t count = cell->flags & ORIEL_CELL_REFINED ? cell->object_count : 0;
        for (uint32_t place = 0; place < count && place < ORIEL_TREE_TOP; place++) {
            const uint32_t object = oriel_cell_objects(level, cell)[place];
            level->refined_places[i] |=
                (uint64_t)(oriel_object_refinement(level, object) != nullptr) << place;
        }
    }
}

static oriel_error read_level(oriel_level *level) {
    level->cells = oriel_section(level, ORIEL_SECTION_CELLS);
    level->links = oriel_section(level, ORIEL_SECTION_LINKS);
    level->link_planes = oriel_section(level, ORIEL_SECTION_LINK_PLANES);
    level->slots = oriel_section(level, ORIEL_SECTION_SLOTS);
    level->boxes = oriel_section(level, ORIEL_SECTION_BOXES);
    level->edges = oriel_section(level, ORIEL_SECTION_EDGES);
    level->space = space_of(level);
    const oriel_error error = oriel_validate_records(level);
    if (error.status != ORIEL_OK) {
        return error;
    }
    level->object_slots = oriel_allocate(&level->allocator, level->header->counts[ORIEL_OBJECT],
                                         sizeof *level->object_slots);
    level->refined_places = oriel_allocate(&level->allocator, oriel_loose_cell(level) + 1,
                                           sizeof *level->refined_places);
    if (!level->object_slots || !level->refined_places) {
        return oriel_plain_error(ORIEL_OUT_OF_MEMORY);
    }
    find_slots(level);
    find_refined(level);
    return error;
}

oriel_level *oriel_level_open(const void *bytes, size_t size, const oriel_allocator *allocator,
                              oriel_error *error) {
    oriel_error unread;
    error = error ? error : &unread;
    const oriel_allocator memory = oriel_allocator_or_default(allocator);
    if (!memory.allocate || !memory.release) {
        *error = (oriel_error){ORIEL_BAD_ARGUMENT, "the allocator lacks a function"};
        return nullptr;
    }
    *error = oriel_validate_envelope(bytes, size);
    if (error->status != ORIEL_OK) {
        return nullptr;
    }
    oriel_level *level = oriel_allocate(&memory, 1, sizeof *level);
    if (!level) {
        *error = oriel_plain_error(ORIEL_OUT_OF_MEMORY);
        return nullptr;
    }
    level->header = bytes;
    level->allocator = memory;
    *error = read_level(level);
    if (error->status != ORIEL_OK) {
        oriel_level_close(level);
        return nullptr;
    }
    return level;
}

void oriel_level_close(oriel_level *level) {
    if (level) {
        const oriel_allocator allocator = level->allocator;
        oriel_release(&allocator, level->object_slots);
        oriel_release(&allocator, level->refined_places);
        oriel_release(&allocator, level);
    }
}
