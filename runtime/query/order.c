/* Putting cells roughly front to back where no walk has: a counting sort by distance. */
#include "query/steps.h"

constexpr int BANDS = 64;

void oriel_order_cells(oriel_query *query, const oriel_pass *pass, uint32_t first) {
    const uint32_t count = query->cells.count - first;
    if (!count || !ORIEL_ROOM(query, banded_cells, count)) {
        return;
    }
    const oriel_box *whole = &query->level->header->bounds;
    const float nearest = oriel_box_distance(whole, pass->sight.eye);
    const float scale = BANDS / glms_vec3_distance(oriel_vec3(whole->min), oriel_vec3(whole->max));
    uint32_t *cells = query->cells.items + first;
    oriel_banded_cell *banded = query->banded_cells.items;
    uint32_t starts[BANDS + 1] = {};
    for (uint32_t i = 0; i < count; i++) {
        const oriel_box *box = &query->level->space.regions[cells[i]].bounds;
        const float band = (oriel_box_distance(box, pass->sight.eye) - nearest) * scale;
        banded[i] =
            (oriel_banded_cell){cells[i], band > 0 ? (uint32_t)glm_min(band, BANDS - 1) : 0};
        starts[banded[i].band + 1]++;
    }
    for (uint32_t band = 1; band < BANDS; band++) {
        starts[band] += starts[band - 1];
    }
    for (uint32_t i = 0; i < count; i++) {
        cells[starts[banded[i].band]++] = banded[i].cell;
    }
}
