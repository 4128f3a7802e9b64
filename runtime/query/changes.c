/* What came into view and what left it. */
#include "query/errand.h"

#include <string.h>

/* A cell is never replaced, so any stamp but zero will do. */
constexpr int CELL_STAMP = 1;

static bool reserve_watch(oriel_errand *errand, oriel_change_record *watch, uint32_t listed,
                          uint32_t indices) {
    const uint64_t most = (uint64_t)watch->sightings.count + listed + 1;
    return ORIEL_ERRAND_ROOM(errand, watch->sightings, most) &&
           ORIEL_ERRAND_ROOM(errand, watch->indices, most) &&
           ORIEL_ERRAND_ROOM(errand, watch->ids, most) &&
           ORIEL_ERRAND_ROOM(errand, watch->presence, indices);
}

static void note(oriel_change_record *watch, oriel_sighting sighting) {
    oriel_presence *presence = watch->presence.items + sighting.index;
    if (!presence->now) {
        presence->now = sighting.stamp;
        watch->sightings.items[watch->sightings.count++] = sighting;
    }
}

/* Lists those of some sightings that are in one of the two results only. */
static oriel_change_list list_changed(oriel_change_record *watch, uint32_t first, uint32_t end) {
    oriel_change_list list = {watch->indices.items + first, watch->ids.items + first, 0};
    for (uint32_t i = first; i < end; i++) {
        const oriel_sighting sighting = watch->sightings.items[i];
        const oriel_presence presence = watch->presence.items[sighting.index];
        watch->indices.items[first + list.count] = sighting.index;
        watch->ids.items[first + list.count] = sighting.id;
        list.count += presence.before != presence.now;
    }
    return list;
}

/* Compares the first `older` sightings with the rest, and then keeps only the rest. */
static void compare(oriel_change_record *watch, uint32_t older, oriel_change_list *entered,
                    oriel_change_list *left) {
    oriel_sighting *sightings = watch->sightings.items;
    *left = list_changed(watch, 0, older);
    *entered = list_changed(watch, older, watch->sightings.count);
    for (uint32_t i = 0; i < watch->sightings.count; i++) {
        watch->presence.items[sightings[i].index] =
            (oriel_presence){.before = i < older ? 0 : sightings[i].stamp};
    }
    watch->sightings.count -= older;
    memmove(sightings, sightings + older, watch->sightings.count * sizeof *sightings);
}

oriel_status oriel_view_changes(oriel_query *query, oriel_changes *changes) {
    const oriel_result *result = &query->result;
    const oriel_roster *roster = &query->scene->objects;
    *changes = (oriel_changes){};
    if (result->status != ORIEL_OK) {
        return result->status;
    }
    oriel_errand *errand = oriel_begin_errand(query, 0);
    if (!errand ||
        !reserve_watch(errand, &errand->cell_watch, result->counters.cells,
                       oriel_loose_cell(query->level)) ||
        !reserve_watch(errand, &errand->object_watch, result->counters.objects,
                       roster->entries.count)) {
        return ORIEL_OUT_OF_MEMORY;
    }
    oriel_change_record *cells = &errand->cell_watch;
    oriel_change_record *objects = &errand->object_watch;
    const uint32_t older_cells = cells->sightings.count;
    const uint32_t older_objects = objects->sightings.count;
    for (uint32_t number = 0; number < result->view_count; number++) {
        const oriel_view *view = result->views + number;
        for (uint32_t i = 0; i < view->cell_count; i++) {
            note(cells, (oriel_sighting){view->cells[i], CELL_STAMP, view->cell_ids[i]});
        }
        for (uint32_t i = 0; i < view->object_count; i++) {
            const uint32_t stamp = roster->entries.items[view->objects[i]].stamp;
            note(objects, (oriel_sighting){view->objects[i], stamp, view->object_ids[i]});
        }
    }
    compare(cells, older_cells, &changes->cells_entered, &changes->cells_left);
    compare(objects, older_objects, &changes->objects_entered, &changes->objects_left);
    return ORIEL_OK;
}
