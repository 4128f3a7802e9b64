/* Antiportals: each becomes one or more hulls. */
#include "compiler/convex.h"
#include "compiler/hulls.h"
#include "compiler/sheet.h"
#include "compiler/stages.h"
#include "compiler/tolerance.h"
#include "model/forms.h"

#include <stdlib.h>

/* As many as a hull of twenty corners can have. */
constexpr int MOST_EDGES = 54;

static bool is_flat(const oriel_shape *shape, double tolerance) {
    if (shape->kind != ORIEL_SHAPE_BOX && shape->kind != ORIEL_SHAPE_TURNED_BOX) {
        return shape->kind == ORIEL_SHAPE_POLYGON;
    }
    const oriel_point size = shape->kind == ORIEL_SHAPE_BOX
                                 ? oriel_subtract(shape->box.max, shape->box.min)
                                 : shape->turned_box->size;
    return fmin(size.x, fmin(size.y, size.z)) <= tolerance;
}

/* Flattened, a bent polygon would hide some sight lines that pass beside the real one, and a
 * grazing line would defeat any margin. Triangles between its own corners have exactly its outline.
 */
static void add_triangles(oriel_draft *draft, oriel_polygon bent) {
    for (uint32_t i = 2; i < bent.count; i++) {
        const oriel_point corners[] = {bent.points[0], bent.points[i - 1], bent.points[i]};
        oriel_polygon triangle = {oriel_arena_copy(draft->arena, corners, 3, sizeof *corners), 3};
        if (oriel_polygon_width(triangle) > draft->frame.tolerance) {
            oriel_add_flat_hulls(draft, oriel_polygon_plane(triangle),
                                 (oriel_polygons){&triangle, 1, 1});
        }
    }
}

static oriel_point farthest_corner(oriel_solid solid, oriel_point direction) {
    oriel_point best = solid.faces[0].polygon.points[0];
    for (const oriel_face *face = solid.faces; face < solid.faces + solid.face_count; face++) {
        for (uint32_t i = 0; i < face->polygon.count; i++) {
            best = oriel_dot(direction, oriel_subtract(face->polygon.points[i], best)) > 0
                       ? face->polygon.points[i]
                       : best;
        }
    }
    return best;
}

/* The runtime passes over a hull whose silhouette has too many edges. The hull of its farthest
 * corners along the twenty diagonals lies within it, so it hides nothing more. */
static oriel_solid simplify(oriel_arena *arena, oriel_solid solid) {
    uint32_t twice_edges = 0;
    for (uint32_t i = 0; i < solid.face_count; i++) {
        twice_edges += solid.faces[i].polygon.count;
    }
    if (twice_edges <= 2 * MOST_EDGES) {
        return solid;
    }
    const oriel_point size = oriel_subtract(solid.bounds.max, solid.bounds.min);
    oriel_point corners[27];
    uint32_t count = 0;
    for (int i = 0; i < 27; i++) {
        const int steps[3] = {i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1};
        if (abs(steps[0]) + abs(steps[1]) + abs(steps[2]) >= 2) {
            corners[count++] = farthest_corner(
                solid, oriel_xyz(steps[0] / size.x, steps[1] / size.y, steps[2] / size.z));
        }
    }
    const oriel_solid simple = oriel_solid_hull(arena, corners, count);
    return simple.face_count ? simple : solid;
}

static void add_hulls(oriel_draft *draft, uint32_t index) {
    const oriel_shape *shape = &draft->model->antiportals.items[index].element.shape;
    if (!is_flat(shape, draft->frame.tolerance)) {
        const uint32_t first = draft->hulls.count;
        oriel_draft_solids(draft, ORIEL_ANTIPORTAL, index,
                           oriel_shape_inscribe(draft->arena, *shape), &draft->hulls);
        for (uint32_t i = first; i < draft->hulls.count; i++) {
            draft->hulls.items[i] = simplify(draft->arena, draft->hulls.items[i]);
        }
        return;
    }
    oriel_sheet sheet;
    if (!oriel_sheet_make(draft, ORIEL_ANTIPORTAL, index, oriel_xyz(0, 0, 0), &sheet)) {
        return;
    }
    const bool bent = shape->kind == ORIEL_SHAPE_POLYGON &&
                      sheet.bend > ORIEL_SLIVER_GROWTH * draft->frame.tolerance;
    if (bent) {
        sheet.face.polygon = (oriel_polygon){shape->points, shape->count};
    }
    oriel_polygons pieces = {};
    if (oriel_sheet_split(draft, ORIEL_ANTIPORTAL, index, &sheet, &pieces) && !bent) {
        oriel_add_flat_hulls(draft, sheet.face.plane, pieces);
    }
    for (uint32_t i = 0; bent && i < pieces.count; i++) {
        add_triangles(draft, pieces.items[i]);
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
