/* The cells that a shape touches, and whether two are connected. */
#include "query/errand.h"

static oriel_status list_touched(oriel_query *query, const oriel_probe *probe,
                                 oriel_cell_list *list) {
    oriel_errand *errand = oriel_begin_errand(query, 0);
    if (!errand) {
        return ORIEL_OUT_OF_MEMORY;
    }
    oriel_space_touch(&query->level->space, probe, oriel_cell_set_add, &errand->cells);
    *list = (oriel_cell_list){.cells = errand->cells.cells, .count = errand->cells.count};
    return ORIEL_OK;
}

oriel_status oriel_cells_in_box(oriel_query *query, const oriel_box *box, oriel_cell_list *list) {
    *list = (oriel_cell_list){};
    if (!oriel_is_sound_box(box)) {
        return ORIEL_BAD_ARGUMENT;
    }
    const oriel_box moved = oriel_box_in_level(query->level, box);
    const oriel_probe probe = oriel_probe_from_box(&moved);
    return list_touched(query, &probe, list);
}

oriel_status oriel_cells_in_sphere(oriel_query *query, const float center[3], float radius,
                                   oriel_cell_list *list) {
    *list = (oriel_cell_list){};
    if (!oriel_is_sound_point(center) || !oriel_is_sound_size(radius)) {
        return ORIEL_BAD_ARGUMENT;
    }
    const oriel_probe probe = {.center = oriel_level_point(query->level, center), .radius = radius};
    return list_touched(query, &probe, list);
}

oriel_status oriel_cells_connected(oriel_query *query, uint32_t from, uint32_t to, uint32_t layers,
                                   bool *connected) {
    const oriel_level *level = query->level;
    *connected = false;
    if (from >= oriel_loose_cell(level) || to >= oriel_loose_cell(level)) {
        return ORIEL_BAD_ARGUMENT;
    }
    oriel_errand *errand = oriel_begin_errand(query, layers);
    if (!errand) {
        return ORIEL_OUT_OF_MEMORY;
    }
    oriel_cell_set *found = &errand->cells;
    oriel_cell_set_add(found, from);
    for (uint32_t next = 0; next < found->count && !found->holds[to]; next++) {
        const oriel_file_cell *cell = level->cells + found->cells[next];
        for (uint32_t link = cell->links; link < cell->links + cell->link_count; link++) {
            if (oriel_can_cross(errand, link)) {
                oriel_cell_set_add(found, level->links[link].cell);
            }
        }
    }
    *connected = found->holds[to];
    return ORIEL_OK;
}
