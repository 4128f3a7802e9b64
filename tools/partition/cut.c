#include "partition/cut.h"

#include "model/flat.h"

static bool is_narrow(oriel_polygon polygon, double tolerance) {
    return polygon.count < 3 || oriel_polygon_area(polygon) <=
                                    tolerance * oriel_bounds_span(oriel_polygon_bounds(polygon));
}

oriel_halves oriel_cut(oriel_arena *arena, oriel_polygon polygon, oriel_halfspace plane,
                       double tolerance) {
    const oriel_range heights = oriel_polygon_range(polygon, plane);
    const double reach[2] = {-heights.low, heights.high};
    const int most = reach[ORIEL_FRONT] > reach[ORIEL_BACK];
    const int least = 1 - most;
    oriel_halves halves = {.on_plane = {reach[0] <= tolerance, reach[1] <= tolerance}};
    halves.polygons[most] = polygon;
    if (reach[least] <= 0) {
        return halves;
    }
    const oriel_halfspace sides[2] = {plane, oriel_halfspace_flip(plane)};
    /* At a shallow angle, what is close to the plane can still be wide. */
    const oriel_polygon tip = oriel_polygon_clip(arena, polygon, sides[least], 0);
    if (!halves.on_plane[least] || !is_narrow(tip, tolerance)) {
        halves.polygons[least] = tip;
        halves.polygons[most] = oriel_polygon_clip(arena, polygon, sides[most], 0);
    }
    return halves;
}

oriel_polygon oriel_plane_section(oriel_arena *arena, const oriel_job *job, uint32_t plane,
                                  const oriel_halfspace *walls, uint32_t count) {
    const oriel_halfspace surface = job->planes.items[plane];
    const oriel_point center = oriel_bounds_center(job->bounds);
    const oriel_flat_frame frame = oriel_flat_frame_at(
        oriel_along(center, surface.normal, -oriel_side(surface, center)), surface.normal);
    const double span = oriel_bounds_span(job->bounds);
    oriel_point *corners = ORIEL_NEW(arena, oriel_point, 4);
    for (int i = 0; i < 4; i++) {
        corners[i] = oriel_along(frame.origin, frame.right, i == 1 || i == 2 ? span : -span);
        corners[i] = oriel_along(corners[i], frame.up, i >= 2 ? span : -span);
    }
    oriel_polygon section = {corners, 4};
    for (uint32_t i = 0; i < count && section.count; i++) {
        section = oriel_polygon_clip(arena, section, walls[i], 0);
    }
    for (uint32_t i = 0; i < ORIEL_BOUNDING_NODES; i++) {
        if (i != plane) {
            section = oriel_polygon_clip(arena, section, job->planes.items[i], 0);
        }
    }
    return section;
}

uint32_t oriel_node_walls(const oriel_job *job, uint32_t node, oriel_halfspace *walls) {
    uint32_t count = 0;
    while (node > ORIEL_BOUNDING_NODES) {
        const uint32_t parent = job->nodes.items[node].parent;
        const oriel_halfspace plane = oriel_node_plane(job, parent);
        const bool behind = job->nodes.items[parent].children[ORIEL_BACK] == node;
        walls[count++] = behind ? plane : oriel_halfspace_flip(plane);
        node = parent;
    }
    return count;
}

bool oriel_polygon_holds(oriel_polygon polygon, oriel_point normal, oriel_point point) {
    bool left = false;
    bool right = false;
    oriel_point from = oriel_subtract(polygon.points[polygon.count - 1], point);
    for (uint32_t i = 0; i < polygon.count; i++) {
        const oriel_point to = oriel_subtract(polygon.points[i], point);
        const double turn = oriel_dot(normal, oriel_cross(from, to));
        left |= turn > 0;
        right |= turn < 0;
        from = to;
    }
    return !(left && right);
}
