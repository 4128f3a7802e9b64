#include "audit/walls/carve.h"

oriel_volume oriel_volume_of(const oriel_carver *carver, oriel_solid solid) {
    oriel_volume volume = {};
    for (uint32_t i = 0; i < solid.face_count; i++) {
        *ORIEL_PUSH(carver->arena, volume) = solid.faces[i].plane;
    }
    return volume;
}

oriel_volume oriel_sweep(const oriel_carver *carver, oriel_polygon polygon, oriel_point direction) {
    if (oriel_dot(oriel_polygon_plane(polygon).normal, direction) < 0) {
        direction = oriel_scale(direction, -1);
    }
    oriel_volume volume = {};
    for (uint32_t i = 0; i < polygon.count; i++) {
        const oriel_point from = polygon.points[i];
        const oriel_point edge = oriel_subtract(polygon.points[(i + 1) % polygon.count], from);
        if (oriel_length(edge) > carver->tolerance) {
            const oriel_point outward = oriel_normalize(oriel_cross(edge, direction));
            *ORIEL_PUSH(carver->arena, volume) = oriel_halfspace_through(outward, from);
        }
    }
    return volume;
}

static bool flush_is_inside(oriel_polygon polygon, oriel_halfspace plane, oriel_flush flush) {
    return flush == ORIEL_FLUSH_ALL ||
           (flush == ORIEL_FLUSH_INWARD &&
            oriel_dot(oriel_polygon_plane(polygon).normal, plane.normal) < 0);
}

/* Returns the part inside, and appends the parts that it cut off to `rest`, which may be nullptr.
 */
static oriel_polygon split(const oriel_carver *carver, oriel_polygon polygon, oriel_volume volume,
                           oriel_flush flush, oriel_polygons *rest) {
    for (uint32_t i = 0; i < volume.count; i++) {
        const oriel_halfspace plane = volume.items[i];
        const oriel_sides sides = oriel_polygon_sides(polygon, plane, carver->tolerance);
        if (!sides.inside && (sides.outside || !flush_is_inside(polygon, plane, flush))) {
            return (oriel_polygon){};
        }
        if (!sides.outside) {
            continue;
        }
        if (rest) {
            *ORIEL_PUSH(carver->arena, *rest) = oriel_polygon_clip(
                carver->arena, polygon, oriel_halfspace_flip(plane), carver->tolerance);
        }
        polygon = oriel_polygon_clip(carver->arena, polygon, plane, carver->tolerance);
    }
    return polygon;
}

oriel_polygon oriel_carve_inside(const oriel_carver *carver, oriel_polygon polygon,
                                 oriel_volume volume, oriel_flush flush) {
    return split(carver, polygon, volume, flush, nullptr);
}

oriel_polygons oriel_carve_away(const oriel_carver *carver, oriel_polygons polygons,
                                oriel_volume volume, oriel_flush flush) {
    oriel_polygons rest = {};
    for (uint32_t i = 0; i < polygons.count; i++) {
        const uint32_t before = rest.count;
        if (split(carver, polygons.items[i], volume, flush, &rest).count == 0) {
            rest.count = before;
            *ORIEL_PUSH(carver->arena, rest) = polygons.items[i];
        }
    }
    return rest;
}
