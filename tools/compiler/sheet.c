#include "compiler/sheet.h"

#include "compiler/convex.h"
#include "compiler/tolerance.h"
#include "model/forms.h"

#include <oriel/level.h>

static const oriel_fault no_area = {ORIEL_ERROR, "no-area", "has no area",
                                    "give it both a width and a height"};
static const oriel_fault crossed = {ORIEL_ERROR, "crossed-outline",
                                    "has an outline that crosses itself",
                                    "list the points in order around the edge"};

/* A bow tie can have no area in all, although three of its points do. */
static bool spans_an_area(oriel_polygon polygon) {
    for (uint32_t i = 2; i < polygon.count; i++) {
        const oriel_point corners[] = {polygon.points[0], polygon.points[i - 1], polygon.points[i]};
        if (oriel_length(oriel_polygon_plane((oriel_polygon){corners, 3}).normal) > 0) {
            return true;
        }
    }
    return false;
}

static void report_bend(oriel_draft *draft, oriel_kind kind, uint32_t index, double bend) {
    const char *text = oriel_arena_format(
        draft->arena, "is not flat: a point lies %.3g from its plane, and %.3g is allowed", bend,
        draft->frame.flat);
    oriel_draft_report(draft, kind, index,
                       (oriel_fault){ORIEL_ERROR, "not-flat", text,
                                     "move the points onto one plane, or split it in two"});
}

bool oriel_sheet_make(oriel_draft *draft, oriel_kind kind, uint32_t index, oriel_point across,
                      oriel_sheet *sheet) {
    const oriel_element *element = oriel_model_element(draft->model, kind, index);
    const oriel_shape *shape = &element->shape;
    oriel_face *face = &sheet->face;
    *sheet = (oriel_sheet){};
    if (element->faulty) {
        return false;
    }
    if (shape->kind == ORIEL_SHAPE_POLYGON) {
        face->polygon = (oriel_polygon){shape->points, shape->count};
    } else if (shape->kind == ORIEL_SHAPE_BOX || shape->kind == ORIEL_SHAPE_TURNED_BOX) {
        const oriel_turned_box box = oriel_as_turned_box(shape);
        const int axis = oriel_box_normal_axis(&box, across);
        face->polygon = oriel_box_middle(draft->arena, &box, axis);
        sheet->half_thickness = box.size.at[axis] / 2;
    } else {
        oriel_draft_report(draft, kind, index,
                           (oriel_fault){ORIEL_ERROR, "wrong-shape", "has no shape that it can use",
                                         "give it a polygon or a box"});
        return false;
    }
    face->plane = oriel_polygon_plane(face->polygon);
    if (oriel_length(face->plane.normal) == 0) {
        oriel_draft_report(draft, kind, index, spans_an_area(face->polygon) ? crossed : no_area);
        return false;
    }
    const oriel_range range = oriel_polygon_range(face->polygon, face->plane);
    face->plane = oriel_plane_moved(face->plane, (range.low + range.high) / 2);
    sheet->bend = (range.high - range.low) / 2;
    if (sheet->bend > draft->frame.flat + draft->frame.tolerance) {
        report_bend(draft, kind, index, sheet->bend);
        return false;
    }
    if (sheet->bend > 0) {
        face->polygon = oriel_polygon_project(draft->arena, face->polygon, face->plane);
    }
    return true;
}

bool oriel_sheet_split(oriel_draft *draft, oriel_kind kind, uint32_t index,
                       const oriel_sheet *sheet, oriel_polygons *pieces) {
    if (oriel_polygon_split(draft->arena, sheet->face.polygon, ORIEL_PIECE_CORNERS, pieces)) {
        return true;
    }
    oriel_draft_report(draft, kind, index, sheet->face.polygon.count > 3 ? crossed : no_area);
    return false;
}

oriel_face oriel_face_flip(oriel_arena *arena, oriel_face face) {
    return (oriel_face){oriel_halfspace_flip(face.plane),
                        oriel_polygon_reverse(arena, face.polygon)};
}

void oriel_add_piece(oriel_draft *draft, oriel_face face, double bend) {
    const double tolerance = draft->frame.tolerance;
    const double rounding = ORIEL_SLIVER_GROWTH * tolerance;
    double margin = bend > rounding ? ORIEL_BEND_GROWTH * bend : 0;
    if (oriel_polygon_width(face.polygon) < ORIEL_SLIVER_WIDTH * tolerance) {
        margin += rounding;
    }
    if (margin > 0) {
        face.polygon = oriel_polygon_grow(draft->arena, face.polygon, face.plane.normal, margin);
    }
    /* Each cut leaves the chord from the last corner taken back to the first. */
    while (face.polygon.count > ORIEL_PIECE_CORNERS) {
        const uint32_t inner = ORIEL_PIECE_CORNERS - 2;
        const uint32_t count = face.polygon.count - inner;
        oriel_point *rest =
            oriel_arena_copy(draft->arena, face.polygon.points + inner, count, sizeof *rest);
        rest[0] = face.polygon.points[0];
        *ORIEL_PUSH(draft->arena, draft->pieces) =
            (oriel_face){face.plane, {face.polygon.points, ORIEL_PIECE_CORNERS}};
        face.polygon = (oriel_polygon){rest, count};
    }
    *ORIEL_PUSH(draft->arena, draft->pieces) = face;
}

int oriel_facing_sign(oriel_draft *draft, oriel_kind kind, uint32_t index, oriel_point facing,
                      oriel_point normal) {
    const double cosine = oriel_dot(oriel_normalize(facing), normal);
    if (fabs(cosine) > ORIEL_EDGE_ON_COSINE) {
        return cosine > 0 ? 1 : -1;
    }
    if (oriel_length(facing) > 0) {
        oriel_draft_report(draft, kind, index,
                           (oriel_fault){ORIEL_WARNING, "facing-along-plane",
                                         "has a \"facing\" along its own plane, which is ignored",
                                         "point it out of the plane"});
    }
    return 0;
}
