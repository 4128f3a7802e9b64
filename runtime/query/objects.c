/* A view's list of objects, and the engine's ids for its lists. */
#include "query/kernels.h"
#include "query/steps.h"

/* Drops the compiled objects from `first` on that the view has already, that are on other layers,
 * or that are no longer in their slots. */
static void sift(oriel_query *query, uint32_t first) {
    const uint32_t *layers = query->scene->still_layers;
    const bool layered = query->scene->layered_count != 0;
    const uint32_t wanted = query->camera->layers;
    const uint32_t frame = query->view_frame;
    uint32_t *marks = query->object_marks.items;
    uint32_t *kept = query->objects.items + first;
    for (const uint32_t *next = kept, *end = query->objects.items + query->objects.count;
         next < end; next++) {
        kept =
            oriel_list_once(kept, *next, layered ? layers[*next] & wanted : wanted, marks, frame);
    }
    query->objects.count = (uint32_t)(kept - query->objects.items);
}

static void list_beams(oriel_query *query, const oriel_pass *pass, oriel_span beams) {
    const uint32_t first = query->objects.count;
    query->cell_flags = 0;
    query->kernels->gather(query, pass, beams);

    /* A cell gives each of its objects once, so most lists need no marks on the objects. */
    if ((query->cell_flags & ORIEL_CELL_SHARES_OBJECTS) |
        oriel_section_count(query->level, ORIEL_SECTION_ALWAYS) | query->scene->layered_count |
        !query->camera->layers) {
        sift(query, first);
    }
    if (query->scene->mover_count) {
        query->kernels->gather_movers(query, pass, beams);
    }
}

static void list_always_visible(oriel_query *query, uint32_t count) {
    const uint32_t *always = oriel_section(query->level, ORIEL_SECTION_ALWAYS);
    uint32_t *out = query->objects.items + query->objects.count;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t layers = oriel_shown_layers(query->scene->objects.entries.items + always[i]);
        out = oriel_list_once(out, always[i], layers & query->camera->layers,
                              query->object_marks.items, query->view_frame);
    }
    query->objects.count = (uint32_t)(out - query->objects.items);
}

void oriel_list_objects(oriel_query *query, const oriel_pass *pass) {
    const oriel_scene *scene = query->scene;
    const uint32_t always_count = oriel_section_count(query->level, ORIEL_SECTION_ALWAYS);
    const uint64_t most = (uint64_t)query->slot_count + scene->mover_count + always_count;
    if (!ORIEL_ROOM(query, objects, most + ORIEL_SPARE_WORDS) ||
        (scene->mover_count && !ORIEL_ROOM(query, object_marks, scene->objects.entries.count))) {
        return;
    }
    if (!query->listener.object) {
        list_beams(query, pass, (oriel_span){pass->first_beam, pass->end_beam - pass->first_beam});
    }
    for (uint32_t beam = pass->first_beam; query->listener.object && beam < pass->end_beam;
         beam++) {
        uint32_t next = query->objects.count;
        list_beams(query, pass, (oriel_span){beam, 1});
        for (; next < query->objects.count; next++) {
            query->listener.object(query->listener.context, beam, query->objects.items[next]);
        }
    }
    if (always_count) {
        list_always_visible(query, always_count);
    }
}

void oriel_list_ids(oriel_query *query) {
    const oriel_roster *objects = &query->scene->objects;
    if (objects->own_ids && ORIEL_ROOM(query, object_ids, query->objects.count)) {
        for (uint32_t i = 0; i < query->objects.count; i++) {
            query->object_ids.items[i] = objects->entries.items[query->objects.items[i]].id;
        }
        query->object_ids.count = query->objects.count;
    }
    const oriel_section_id section = oriel_column_section(ORIEL_CELL, ORIEL_COLUMN_IDS);
    if (oriel_section_count(query->level, section) &&
        ORIEL_ROOM(query, cell_ids, query->cells.count)) {
        const uint32_t *ids = oriel_section(query->level, section);
        for (uint32_t i = 0; i < query->cells.count; i++) {
            query->cell_ids.items[i] = ids[query->cells.items[i]];
        }
        query->cell_ids.count = query->cells.count;
    }
}
