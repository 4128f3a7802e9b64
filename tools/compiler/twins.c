/* Two portals in one opening: shutting either would hide nothing. */
#include "compiler/convex.h"
#include "compiler/stages.h"
#include "compiler/tolerance.h"

typedef struct portal_tally {
    double area;
    double shared;        /* of that, with the portal that is being searched around */
    uint32_t counted_for; /* one more than that portal */
    bool reported;
} portal_tally;

typedef struct twin_search {
    oriel_draft *draft;
    oriel_arena scratch;
    oriel_indices pieces; /* each portal's own */
    oriel_indices owners;
    oriel_box_index index;
    portal_tally *tallies;
    uint32_t portal;
    const oriel_face *piece;
} twin_search;

/* Two one-way portals back to back are meant, and so are two on different layers. */
static bool do_the_same(const oriel_draft *draft, uint32_t first, uint32_t second) {
    const oriel_draft_portal *a = &draft->portals[first];
    const oriel_draft_portal *b = &draft->portals[second];
    const oriel_model_portal *sources = draft->model->portals.items;
    const bool alike = a->cells[0] == b->cells[0] && a->cells[1] == b->cells[1];
    const bool opposed = a->cells[0] == b->cells[1] && a->cells[1] == b->cells[0];
    const bool plain =
        sources[first].bend.kind == ORIEL_BEND_NONE && sources[second].bend.kind == ORIEL_BEND_NONE;
    return plain && (alike || (opposed && !(a->one_way && b->one_way))) &&
           (sources[first].layers & sources[second].layers);
}

static void meet_piece(void *context, uint32_t place) {
    twin_search *search = context;
    oriel_draft *draft = search->draft;
    const uint32_t other = search->owners.items[search->index.order[place]];
    const oriel_face *piece =
        &draft->pieces.items[search->pieces.items[search->index.order[place]]];
    portal_tally *tally = &search->tallies[other];
    if (other <= search->portal || tally->reported || !do_the_same(draft, search->portal, other) ||
        fabs(oriel_dot(piece->plane.normal, search->piece->plane.normal)) < ORIEL_PARALLEL_COSINE) {
        return;
    }
    if (tally->counted_for != search->portal + 1) {
        tally->counted_for = search->portal + 1;
        tally->shared = 0;
    }
    const oriel_range depth = {-draft->frame.gap, draft->frame.gap};
    tally->shared += oriel_polygon_area(
        oriel_face_shadow(&search->scratch, piece, search->piece, depth, draft->frame.tolerance));
    oriel_arena_clear(&search->scratch);
    if (tally->shared >
        ORIEL_MOSTLY_SHARE * fmin(tally->area, search->tallies[search->portal].area)) {
        const char *text = oriel_arena_format(
            draft->arena, "is in the same opening as %s, so shutting one hides nothing there",
            oriel_draft_label(draft, ORIEL_PORTAL, search->portal));
        oriel_draft_report(draft, ORIEL_PORTAL, other,
                           (oriel_fault){ORIEL_WARNING, "duplicate-portal", text,
                                         "remove one: a portal is seen through from both sides"});
        tally->reported = true;
    }
}

static void index_pieces(twin_search *search) {
    const oriel_draft *draft = search->draft;
    ORIEL_LIST(oriel_box) boxes = {};
    for (uint32_t portal = 0; portal < draft->model->portals.count; portal++) {
        const oriel_span pieces = draft->portals[portal].pieces;
        /* A tool's portals may overlap, and nobody shuts one that has no name. */
        const oriel_model_portal *source = &draft->model->portals.items[portal];
        if (draft->portals[portal].cells[0] == ORIEL_NONE ||
            (source->flush && !source->element.name)) {
            continue;
        }
        for (uint32_t i = pieces.first; i < pieces.first + pieces.count; i++) {
            const oriel_polygon polygon = draft->pieces.items[i].polygon;
            search->tallies[portal].area += oriel_polygon_area(polygon);
            *ORIEL_PUSH(draft->arena, search->pieces) = i;
            *ORIEL_PUSH(draft->arena, search->owners) = portal;
            *ORIEL_PUSH(draft->arena, boxes) =
                oriel_stored_box(&draft->frame, oriel_polygon_bounds(polygon));
        }
    }
    search->index = oriel_index_boxes(draft->arena, boxes.items, boxes.count);
}

void oriel_warn_of_twins(oriel_draft *draft) {
    twin_search search = {draft, .scratch.on_failure = draft->arena->on_failure,
                          .tallies =
                              ORIEL_NEW(draft->arena, portal_tally, draft->model->portals.count)};
    index_pieces(&search);
    for (uint32_t i = 0; i < search.pieces.count; i++) {
        search.portal = search.owners.items[i];
        search.piece = &draft->pieces.items[search.pieces.items[i]];
        /* Searching from each of a pile of copies would take time by the square of their number. */
        if (!search.tallies[search.portal].reported) {
            const oriel_box box =
                oriel_stored_box(&draft->frame, oriel_face_reach(search.piece, draft->frame.gap));
            oriel_tree_search(search.index.tree, &box, meet_piece, &search);
        }
    }
}
