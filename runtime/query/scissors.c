/* For each cell of a view, the part of the screen through which it is seen. */
#include "query/beams.h"
#include "query/steps.h"

void oriel_add_scissors(oriel_query *query, const oriel_pass *pass) {
    if (!ORIEL_ROOM(query, scissors, query->cells.count - query->scissors.count + 1)) {
        return;
    }
    for (; query->scissors.count < query->cells.count; query->scissors.count++) {
        query->scissors.items[query->scissors.count] = (oriel_rectangle){{1, 1}, {-1, -1}};
        query->cell_places.items[query->cells.items[query->scissors.count]] = query->scissors.count;
    }
    for (uint32_t index = pass->first_beam; index < pass->end_beam; index++) {
        const oriel_beam *beam = query->beams.items + index;
        if (beam->split || beam->cell == oriel_loose_cell(query->level) ||
            query->cell_marks.items[beam->cell].listed != query->view_frame) {
            continue;
        }
        oriel_window window;
        oriel_beam_window(&window, query, pass, beam);

        /* A beam too thin to have a window takes that of the nearest before it. */
        uint32_t before = beam->parent;
        for (; !window.count && before != ORIEL_NONE && before >= pass->first_beam;
             before = query->beams.items[before].parent) {
            oriel_beam_window(&window, query, pass, query->beams.items + before);
        }
        if (!window.count) {
            oriel_window_of_cone(&window, &pass->sight, nullptr, 0);
        }
        oriel_window_cover(&window, &pass->sight,
                           query->scissors.items + query->cell_places.items[beam->cell]);
    }
}
