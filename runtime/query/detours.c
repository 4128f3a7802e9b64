#include "query/detours.h"

bool oriel_crossing_returns(const oriel_query *query, const oriel_crossing *crossing) {
    const uint32_t cell = oriel_link_at(query->level, crossing->link)->cell;
    /* A widened beam is not held by its ancestors. */
    if (query->cell_marks.items[cell].listed != query->view_frame || query->widening) {
        return false;
    }
    const oriel_beam *beam = query->beams.items + crossing->beam;
    while (beam->cell != cell) {
        if (beam->cause == ORIEL_BEAM_START || beam->cause == ORIEL_BEAM_MIRROR) {
            return false;
        }
        beam = query->beams.items + beam->parent;
    }
    return true;
}

oriel_head oriel_crossing_head(const oriel_query *query, const oriel_pass *pass,
                               const oriel_crossing *crossing, oriel_plane *out) {
    const oriel_level *level = query->level;
    const oriel_beam *parent = query->beams.items + crossing->beam;
    const oriel_file_cell *from = level->cells + parent->cell;
    const oriel_plane surface =
        oriel_link_plane(level, from, oriel_link_index(from, crossing->link), &pass->sight);
    oriel_head head = {0, 0};
    if (level->cells[oriel_link_at(level, crossing->link)->cell].flags & ORIEL_CELL_CONCAVE) {
        out[0] = oriel_plane_flip(surface);
        out[0].offset -= oriel_sight_tolerance(level, &pass->sight);
        head = (oriel_head){1, 1};
    }
    const uint64_t outside = crossing->outcodes[0] | crossing->outcodes[1];
    for (uint32_t i = 0; i < crossing->cap_count; i++) {
        if (outside >> 4 * i & 15) {
            out[head.plane_count++] = oriel_sight_crossing(
                &pass->sight, surface, query->planes.items[crossing->planes + i]);
        }
    }
    return head;
}

uint32_t oriel_widen_crossings(oriel_query *query, const oriel_pass *pass, uint32_t count) {
    query->result.flags |= ORIEL_FLAG_WIDENED;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        const oriel_crossing crossing = query->crossings.items[i];
        const uint32_t cell = query->beams.items[crossing.beam].cell;
        uint32_t *mark = query->link_marks.items + query->first_links[cell] +
                         oriel_link_index(query->level->cells + cell, crossing.link);
        query->crossings.items[kept] =
            (oriel_crossing){.beam = crossing.beam, .link = crossing.link, .planes = pass->root};
        kept += *mark != pass->frame;
        *mark = pass->frame;
    }
    return kept;
}
