/* Mirrors: which way each faces, and the cells that it stands in. */
#include "compiler/convex.h"
#include "compiler/gates.h"
#include "compiler/stages.h"

static void place_mirror(oriel_draft *draft, uint32_t index) {
    const oriel_model_mirror *source = &draft->model->mirrors.items[index];
    oriel_draft_gate *mirror = &draft->gates.items[index];
    oriel_polygons polygons = {};
    oriel_sheet sheet;
    if (!oriel_sheet_make(draft, ORIEL_MIRROR, index, source->facing, &sheet)) {
        return;
    }
    const int facing =
        oriel_facing_sign(draft, ORIEL_MIRROR, index, source->facing, sheet.face.plane.normal);
    const uint32_t around = source->outdoors ? draft->exterior : source->cell;
    if ((facing ? facing : oriel_away_from_wall(draft, &sheet, around)) < 0) {
        sheet.face = oriel_face_flip(draft->arena, sheet.face);
    }
    mirror->plane = oriel_plane_moved(sheet.face.plane, sheet.half_thickness);
    mirror->outline = oriel_polygon_project(draft->arena, sheet.face.polygon, mirror->plane);
    sheet.face = (oriel_face){mirror->plane, mirror->outline};
    if (!oriel_sheet_split(draft, ORIEL_MIRROR, index, &sheet, &polygons)) {
        return;
    }
    mirror->transform = oriel_transform_stretch(mirror->plane, -1);
    mirror->exit_plane = oriel_halfspace_flip(mirror->plane);
    oriel_find_gate_cells(draft, mirror, polygons, source->cell);
    if (mirror->cells.count == 0 && draft->model->cells.count > 0 && !draft->cells_faulty) {
        oriel_draft_report(draft, ORIEL_MIRROR, index,
                           (oriel_fault){ORIEL_WARNING, "mirror-no-cell", "faces into no cell",
                                         "move it, turn it with \"facing\", or name its \"cell\""});
    }
    oriel_add_gate_face(draft, mirror, polygons, sheet.bend);
}

void oriel_place_mirrors(oriel_draft *draft) {
    for (uint32_t i = 0; i < draft->model->mirrors.count; i++) {
        *ORIEL_PUSH(draft->arena, draft->gates) = (oriel_draft_gate){.portal = ORIEL_NONE};
        place_mirror(draft, i);
    }
}
