/* Antiportals: each becomes one or more hulls. */
#include "compiler/hulls.h"
#include "compiler/sheet.h"
#include "compiler/stages.h"

static bool is_flat(const oriel_shape *shape, double tolerance) {
    if (shape->kind != ORIEL_SHAPE_BOX && shape->kind != ORIEL_SHAPE_TURNED_BOX) {
        return shape->kind == ORIEL_SHAPE_POLYGON;
    }
    const oriel_point size = shape->kind == ORIEL_SHAPE_BOX
                                 ? oriel_subtract(shape->box.max, shape->box.min)
                                 : shape->turned_box->size;
    return fmin(size.x, fmin(size.y, size.z)) <= tolerance;
}

static void add_hulls(oriel_draft *draft, uint32_t index) {
    if (!is_flat(&draft->model->antiportals.items[index].element.shape, draft->frame.tolerance)) {
        oriel_draft_solids(draft, ORIEL_ANTIPORTAL, index, &draft->hulls);
        return;
    }
    oriel_sheet sheet;
    oriel_polygons polygons = {0};
    if (oriel_sheet_make(draft, ORIEL_ANTIPORTAL, index, oriel_xyz(0, 0, 0), &sheet) &&
        oriel_sheet_split(draft, ORIEL_ANTIPORTAL, index, &sheet, &polygons)) {
        oriel_add_flat_hulls(draft, sheet.face.plane, polygons);
    }
}

void oriel_build_antiportals(oriel_draft *draft) {
    const uint32_t count = draft->model->antiportals.count;
    draft->antiportal_hulls = ORIEL_NEW(draft->arena, oriel_span, count);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t first = draft->hulls.count;
        add_hulls(draft, i);
        draft->antiportal_hulls[i] = (oriel_span){first, draft->hulls.count - first};
    }
}
