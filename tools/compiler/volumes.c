/* The level's space as the runtime will read it, so that objects are filed by the same code. */
#include "compiler/stages.h"

static const oriel_file_region *build_regions(const oriel_draft *draft) {
    const uint32_t count = draft->model->cells.count;
    oriel_file_region *regions = ORIEL_NEW(draft->arena, oriel_file_region, count);
    for (uint32_t i = 0; i < count; i++) {
        const oriel_draft_cell *cell = &draft->cells[i];
        const oriel_bounds bounds = i == draft->exterior ? draft->frame.bounds : cell->bounds;
        regions[i] = (oriel_file_region){oriel_stored_box(&draft->frame, bounds), cell->parent};
    }
    return regions;
}

void oriel_build_space(oriel_draft *draft) {
    const uint32_t count = draft->parts.count + draft->doorways.count;
    oriel_file_volume *volumes = ORIEL_NEW(draft->arena, oriel_file_volume, count);
    oriel_box *boxes = ORIEL_NEW(draft->arena, oriel_box, count);
    ORIEL_LIST(oriel_plane) planes = {};
    for (uint32_t i = 0; i < count; i++) {
        oriel_solid solid;
        if (i < draft->parts.count) {
            const oriel_part *part = &draft->parts.items[i];
            solid = part->solid;
            volumes[i] = (oriel_file_volume){.cells = {part->cell, ORIEL_NONE},
                                             .flags = part->alone ? ORIEL_VOLUME_ALONE : 0};
        } else {
            const oriel_doorway *doorway = &draft->doorways.items[i - draft->parts.count];
            solid = doorway->solid;
            volumes[i] = (oriel_file_volume){.cells = {doorway->cells[0], doorway->cells[1]}};
        }
        volumes[i].planes = (oriel_span){planes.count, solid.face_count};
        boxes[i] = oriel_stored_box(&draft->frame, solid.bounds);
        for (uint32_t j = 0; j < solid.face_count; j++) {
            *ORIEL_PUSH(draft->arena, planes) =
                oriel_stored_plane(&draft->frame, solid.faces[j].plane);
        }
    }
    const oriel_box_index index = draft->doorways.count > 0
                                      ? oriel_index_boxes(draft->arena, boxes, count)
                                      : draft->part_index;
    draft->plane_count = planes.count;
    draft->space = (oriel_space){
        .regions = build_regions(draft),
        .volumes = volumes,
        .planes = planes.items,
        .volume_order = index.order,
        .volume_tree = index.tree,
        .exterior = draft->exterior,
        .wall = (float)draft->model->wall,
        .tolerance = (float)draft->frame.tolerance,
    };
}
