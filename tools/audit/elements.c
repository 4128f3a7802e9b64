#include "audit/elements.h"

#include <float.h>

/* In metres: closer surfaces are one. It is raised where the level's floats are coarser. */
constexpr double SAME_SURFACE = 1e-5;

oriel_bounds oriel_element_bounds(const oriel_level *level, oriel_kind kind, uint32_t index) {
    oriel_box box;
    return oriel_level_bounds(level, kind, index, &box) ? oriel_bounds_of(box)
                                                        : oriel_bounds_empty();
}

static oriel_polygons polygons_of(oriel_arena *arena, const oriel_piece *pieces, uint32_t count) {
    oriel_polygons polygons = {ORIEL_NEW(arena, oriel_polygon, count), count, count};
    for (uint32_t i = 0; i < count; i++) {
        oriel_point *points = ORIEL_NEW(arena, oriel_point, pieces[i].corner_count);
        for (uint32_t corner = 0; corner < pieces[i].corner_count; corner++) {
            points[corner] = oriel_point_of(pieces[i].corners[corner]);
        }
        polygons.items[i] = (oriel_polygon){points, pieces[i].corner_count};
    }
    return polygons;
}

oriel_polygons oriel_level_polygons(oriel_arena *arena, const oriel_level *level, oriel_kind kind,
                                    uint32_t index) {
    const uint32_t count = oriel_level_pieces(level, kind, index, nullptr, 0);
    oriel_piece *pieces = ORIEL_NEW(arena, oriel_piece, count);
    return polygons_of(arena, pieces, oriel_level_pieces(level, kind, index, pieces, count));
}

oriel_polygons oriel_face_polygons(oriel_arena *arena, const oriel_level *level, uint32_t portal,
                                   uint32_t end) {
    const uint32_t count = oriel_level_faces(level, portal, end, nullptr, 0);
    oriel_piece *pieces = ORIEL_NEW(arena, oriel_piece, count);
    return polygons_of(arena, pieces, oriel_level_faces(level, portal, end, pieces, count));
}

double oriel_wall_tolerance(const oriel_level *level) {
    const oriel_level_info info = oriel_level_describe(level);
    const oriel_bounds bounds = oriel_bounds_of(info.bounds);
    const double farthest = fmax(oriel_length(bounds.min), oriel_length(bounds.max));
    return fmax(SAME_SURFACE / info.unit, 2 * FLT_EPSILON * farthest);
}
