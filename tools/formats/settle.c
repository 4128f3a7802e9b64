#include "formats/settle.h"

#include "model/polygon.h"

static void settle_portal(oriel_model_portal *portal, const oriel_portal_info *found) {
    if (portal->element.shape.kind == ORIEL_SHAPE_NONE || found->transforms) {
        portal->cells[0] = found->cells[0];
        portal->cells[1] = found->cells[1];
        return;
    }
    /* It may open onto several cells, and naming one would shut it to the others. */
    portal->cells[0] = portal->cells[1] = ORIEL_NONE;
    const float *normal = found->plane.normal;
    portal->facing = oriel_xyz(normal[0], normal[1], normal[2]);
    portal->one_way = found->one_way;
}

static void settle_mirrors(oriel_model *model, const oriel_level *level) {
    for (uint32_t i = 0; i < model->mirrors.count; i++) {
        oriel_model_mirror *mirror = &model->mirrors.items[i];
        oriel_piece piece;
        if (!mirror->outdoors || oriel_length(mirror->facing) > 0 ||
            !oriel_level_pieces(level, ORIEL_MIRROR, i, &piece, 1)) {
            continue;
        }
        oriel_point corners[sizeof piece.corners / sizeof *piece.corners];
        for (uint32_t k = 0; k < piece.corner_count; k++) {
            corners[k] = oriel_xyz(piece.corners[k][0], piece.corners[k][1], piece.corners[k][2]);
        }
        mirror->facing = oriel_polygon_plane((oriel_polygon){corners, piece.corner_count}).normal;
    }
}

static void settle_objects(oriel_model *model, const oriel_level *level) {
    for (uint32_t i = 0; i < model->objects.count; i++) {
        if (model->objects.items[i].outdoors) {
            model->objects.items[i].cells = (oriel_indices){};
        }
    }
    for (uint32_t cell = 0; cell < model->cells.count; cell++) {
        uint32_t count = 0;
        const uint32_t *filed = oriel_level_cell_objects(level, cell, &count);
        for (uint32_t i = 0; i < count; i++) {
            oriel_model_object *object = &model->objects.items[filed[i]];
            if (object->outdoors) {
                *ORIEL_PUSH(model->arena, object->cells) = cell;
            }
        }
    }
    for (uint32_t i = 0; i < model->objects.count; i++) {
        model->objects.items[i].outdoors = false;
    }
}

void oriel_settle(oriel_model *model, const oriel_level *level) {
    for (uint32_t i = 0; i < model->portals.count; i++) {
        oriel_model_portal *portal = &model->portals.items[i];
        oriel_portal_info found;
        if ((portal->outdoors ||
             (portal->cells[0] == ORIEL_NONE) != (portal->cells[1] == ORIEL_NONE)) &&
            oriel_level_portal(level, i, &found)) {
            settle_portal(portal, &found);
        }
    }
    settle_mirrors(model, level);
    settle_objects(model, level);
}
