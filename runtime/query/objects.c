/* A view's list of objects. */
#include "query/kernels.h"
#include "query/steps.h"

/* Drops the objects from `first` on that the view has already, or that are on other layers. */
static void sift(oriel_query *query, uint32_t first) {
    const oriel_level *level = query->level;
    const uint32_t *layers = oriel_section_count(level, ORIEL_SECTION_OBJECT_LAYERS)
                                 ? oriel_section(level, ORIEL_SECTION_OBJECT_LAYERS)
                                 : NULL;
    const uint32_t wanted = query->camera->layers;
    const uint32_t frame = query->view_frame;
    uint32_t *marks = query->object_marks.items;
    uint32_t *kept = query->objects.items + first;
    for (const uint32_t *next = kept, *end = query->objects.items + query->objects.count;
         next < end; next++) {
        const uint32_t object = *next;
        *kept = object;
        kept += (marks[object] != frame) &
                (((layers ? layers[object] : ORIEL_ALL_LAYERS) & wanted) != 0);
        marks[object] = frame;
    }
    query->objects.count = (uint32_t)(kept - query->objects.items);
}

static void list_beams(oriel_query *query, const oriel_pass *pass, oriel_span beams) {
    const oriel_level *level = query->level;
    const uint32_t first = query->objects.count;
    query->cell_flags = 0;
    query->kernels->gather(query, pass, beams);

    /* A cell gives each of its objects once, so most lists need no marks on the objects. */
    if ((query->cell_flags & ORIEL_CELL_SHARES_OBJECTS) |
        oriel_section_count(level, ORIEL_SECTION_ALWAYS) |
        oriel_section_count(level, ORIEL_SECTION_OBJECT_LAYERS) | !query->camera->layers) {
        sift(query, first);
    }
}

void oriel_list_objects(oriel_query *query, const oriel_pass *pass) {
    const uint32_t always_count = oriel_section_count(query->level, ORIEL_SECTION_ALWAYS);
    if (!ORIEL_ROOM(query, objects,
                    (uint64_t)query->slot_count + always_count + ORIEL_SPARE_WORDS)) {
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
        const uint32_t first = query->objects.count;
        const uint32_t *always = oriel_section(query->level, ORIEL_SECTION_ALWAYS);
        for (uint32_t i = 0; i < always_count; i++) {
            query->objects.items[query->objects.count++] = always[i];
        }
        sift(query, first);
    }
}
