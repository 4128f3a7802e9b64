/* Portals: from each one's shape to its pieces, and on to the linker that suits it. */
#include "compiler/portals.h"

#include "compiler/contact.h"
#include "compiler/sheet.h"
#include "compiler/stages.h"

void oriel_flip_pieces(const oriel_linking *linking) {
    oriel_face *pieces = linking->draft->pieces.items + linking->portal->pieces.first;
    for (uint32_t i = 0; i < linking->portal->pieces.count; i++) {
        pieces[i] = oriel_face_flip(linking->draft->arena, pieces[i]);
    }
}

uint32_t oriel_pieces_in_wall(oriel_draft *draft, uint32_t piece, oriel_openings openings,
                              oriel_span spans[2]) {
    const double standoff = oriel_standoff(draft, openings);
    spans[0] = (oriel_span){piece, 1};
    if (standoff == 0) {
        return 1;
    }
    oriel_face copy = draft->pieces.items[piece];
    copy.plane = oriel_plane_moved(copy.plane, standoff);
    copy.polygon = oriel_polygon_project(draft->arena, copy.polygon, copy.plane);
    spans[1] = (oriel_span){draft->pieces.count, 1};
    *ORIEL_PUSH(draft->arena, draft->pieces) = copy;
    return 2;
}

/* For a portal that names one cell alone: where that lies shows which way the portal faces. */
static int facing_from_one_cell(const oriel_linking *linking) {
    const oriel_draft *draft = linking->draft;
    const uint32_t *cells = linking->portal->cells;
    const int named = cells[1] != ORIEL_NONE;
    oriel_openings openings = {};
    for (uint32_t i = linking->portal->pieces.first; i < draft->pieces.count; i++) {
        oriel_find_openings(draft, draft->pieces.items[i],
                            draft->frame.gap + linking->half_thickness, &openings);
    }
    for (uint32_t i = 0; i < openings.count; i++) {
        const uint32_t *found = openings.items[i].cells;
        if ((found[0] == cells[named]) != (found[1] == cells[named])) {
            return found[named] == cells[named] ? 1 : -1;
        }
    }
    return 0;
}

static bool add_own_pieces(oriel_linking *linking, oriel_polygons *polygons) {
    oriel_draft *draft = linking->draft;
    const uint32_t index = linking->index;
    oriel_sheet sheet;
    polygons->count = 0;
    if (!oriel_sheet_make(draft, ORIEL_PORTAL, index, oriel_slit_direction(linking), &sheet) ||
        !oriel_sheet_split(draft, ORIEL_PORTAL, index, &sheet, polygons)) {
        return false;
    }
    for (uint32_t i = 0; i < polygons->count; i++) {
        oriel_add_piece(draft, (oriel_face){sheet.face.plane, polygons->items[i]}, sheet.bend);
    }
    linking->half_thickness = sheet.half_thickness;
    linking->facing =
        oriel_facing_sign(draft, ORIEL_PORTAL, index, draft->model->portals.items[index].facing,
                          sheet.face.plane.normal);
    const uint32_t *cells = linking->portal->cells;
    if (linking->facing == 0 && (cells[0] == ORIEL_NONE) != (cells[1] == ORIEL_NONE)) {
        linking->facing = facing_from_one_cell(linking);
    }
    return true;
}

static bool add_contact_pieces(oriel_linking *linking) {
    oriel_draft *draft = linking->draft;
    const uint32_t *cells = linking->portal->cells;
    const oriel_faces contacts = oriel_find_contacts(draft, cells);
    for (uint32_t i = 0; i < contacts.count; i++) {
        oriel_add_piece(draft, contacts.items[i], 0);
    }
    if (contacts.count == 0 && !draft->cells[cells[0]].faulty && !draft->cells[cells[1]].faulty) {
        const char *text = oriel_arena_format(
            draft->arena, "has no shape, and %s and %s nowhere face each other within %g",
            oriel_draft_label(draft, ORIEL_CELL, cells[0]),
            oriel_draft_label(draft, ORIEL_CELL, cells[1]), draft->frame.gap);
        oriel_draft_report(draft, ORIEL_PORTAL, linking->index,
                           (oriel_fault){ORIEL_ERROR, "cells-apart", text,
                                         "move the cells together, or give it a polygon or a box"});
    }
    linking->facing = 1;
    linking->found = true;
    return contacts.count > 0;
}

static void link_portal(oriel_draft *draft, uint32_t index, oriel_polygons *polygons) {
    const oriel_model_portal *source = &draft->model->portals.items[index];
    oriel_draft_portal *portal = &draft->portals[index];
    oriel_linking linking = {.draft = draft, .index = index, .portal = portal};
    *portal = (oriel_draft_portal){
        {source->cells[0], source->cells[1]}, {draft->pieces.count, 0}, source->one_way};
    if (source->element.faulty) {
        draft->portals_faulty = true;
        return;
    }
    if (source->bend.kind != ORIEL_BEND_NONE) {
        return;
    }
    const bool shaped = source->element.shape.kind != ORIEL_SHAPE_NONE;
    for (int side = 0; side < 2 && !shaped; side++) {
        if (source->cells[side] == ORIEL_NONE && source->cells[1 - side] != ORIEL_NONE) {
            portal->cells[side] = draft->cells[source->cells[1 - side]].parent;
        }
    }
    const bool named = portal->cells[0] != ORIEL_NONE && portal->cells[1] != ORIEL_NONE;
    if (named && source->cells[0] == source->cells[1]) {
        oriel_draft_report(draft, ORIEL_PORTAL, index,
                           (oriel_fault){ORIEL_ERROR, "portal-same-cell",
                                         "names the same cell on both sides",
                                         "name two different cells"});
        return;
    }
    if (!(shaped || !named ? add_own_pieces(&linking, polygons) : add_contact_pieces(&linking))) {
        return;
    }
    portal->pieces.count = draft->pieces.count - portal->pieces.first;
    if (named) {
        oriel_link_named(&linking);
    } else {
        oriel_link_unnamed(&linking);
    }
}

void oriel_link_portals(oriel_draft *draft) {
    const uint32_t count = draft->model->portals.count;
    oriel_polygons polygons = {};
    draft->portals = ORIEL_NEW(draft->arena, oriel_draft_portal, count);
    ORIEL_LIST_RESERVE(draft->arena, draft->pieces, count);
    ORIEL_LIST_RESERVE(draft->arena, draft->links, 2 * count);
    for (uint32_t i = 0; i < count; i++) {
        link_portal(draft, i, &polygons);
    }
}
