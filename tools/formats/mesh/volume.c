/* A concave volume is cut by the planes of its own faces, and the pieces within it are kept. */
#include "formats/bsp.h"
#include "formats/mesh/shapes.h"
#include "model/limits.h"

#include <stdlib.h>

/* Scenery is cut only by its largest triangles, which are its walls and floors. */
constexpr int MOST_SCENERY_CUTS = 128;
constexpr int RAY_COUNT = 9;

/* Radians by which rays lean, so that they run along no edge of a square room. */
constexpr double LEAN = 0.0137;

typedef struct {
    const oriel_soup *soup;
    bool closed;
    oriel_bsp_nodes nodes;
} cutter;

static oriel_shape hull_of(const oriel_soup *soup) {
    return (oriel_shape){ORIEL_SHAPE_HULL, soup->points.count, .points = soup->points.items};
}

oriel_shape oriel_soup_convex(const oriel_soup *soup) {
    const oriel_solid hull = oriel_solid_hull(soup->arena, soup->points.items, soup->points.count);
    for (uint32_t i = 0; i < soup->triangles.count && hull.face_count; i++) {
        const oriel_point middle = oriel_polygon_centroid(soup->triangles.items[i]);
        if (oriel_solid_side(hull, middle) < -soup->tolerance) {
            return (oriel_shape){.kind = ORIEL_SHAPE_NONE};
        }
    }
    return hull_of(soup);
}

static uint32_t count_hits(const oriel_soup *soup, oriel_point from, oriel_point direction) {
    uint32_t hits = 0;
    for (uint32_t i = 0; i < soup->triangles.count; i++) {
        const oriel_point *corners = soup->triangles.items[i].points;
        const oriel_point a = oriel_subtract(corners[0], from);
        const oriel_point b = oriel_subtract(corners[1], from);
        const oriel_point c = oriel_subtract(corners[2], from);
        const double sign = oriel_dot(oriel_cross(a, b), c);
        hits += sign * oriel_dot(oriel_cross(a, b), direction) > 0 &&
                sign * oriel_dot(oriel_cross(b, c), direction) > 0 &&
                sign * oriel_dot(oriel_cross(c, a), direction) > 0;
    }
    return hits;
}

static bool encloses(const cutter *work, oriel_point point) {
    const oriel_point up = oriel_xyz(LEAN * LEAN, 1, LEAN * LEAN * M_SQRT2);
    if (!work->closed &&
        count_hits(work->soup, point, up) + count_hits(work->soup, point, oriel_scale(up, -1))) {
        return true;
    }
    int votes = 0;
    for (int i = 0; i < RAY_COUNT; i++) {
        const double turn = LEAN + 2 * M_PI * i / RAY_COUNT;
        const uint32_t hits = count_hits(work->soup, point, oriel_xyz(cos(turn), LEAN, sin(turn)));
        votes += work->closed ? hits % 2 == 1 : hits > 0;
    }
    /* From within an open mesh, one ray may leave by a door. */
    return work->closed ? 2 * votes > RAY_COUNT : votes >= RAY_COUNT - 1;
}

/* `faces` are the parts of triangles within `space`, the largest triangle's first. */
static oriel_bsp_child cut(cutter *work, oriel_solid space, oriel_polygons faces, int depth) {
    oriel_arena *arena = work->soup->arena;
    const double tolerance = work->soup->tolerance;
    if (!space.face_count || !faces.count || depth == ORIEL_LIMIT_BSP_DEPTH) {
        const bool inside =
            space.face_count && (faces.count || encloses(work, oriel_solid_centroid(space)));
        return (oriel_bsp_child){true, inside ? 0 : ORIEL_NONE};
    }
    const oriel_halfspace plane = oriel_polygon_plane(faces.items[0]);
    const uint32_t index = work->nodes.count;
    *ORIEL_PUSH(arena, work->nodes) = (oriel_bsp_node){.plane = plane};
    for (int side = 0; side < 2; side++) {
        const oriel_halfspace half = side ? plane : oriel_halfspace_flip(plane);
        oriel_polygons within = {};
        for (uint32_t i = 1; i < faces.count; i++) {
            if (oriel_polygon_sides(faces.items[i], half, tolerance).inside) {
                const oriel_polygon part =
                    oriel_polygon_clip(arena, faces.items[i], half, tolerance);
                if (oriel_polygon_area(part) > tolerance * tolerance) {
                    *ORIEL_PUSH(arena, within) = part;
                }
            }
        }
        const oriel_bsp_child child =
            cut(work, oriel_solid_clip(arena, space, half, tolerance), within, depth + 1);
        work->nodes.items[index].children[side] = child;
    }
    return (oriel_bsp_child){false, index};
}

static int larger_first(const void *first, const void *second) {
    const oriel_polygon *a = first;
    const oriel_polygon *b = second;
    const double difference = oriel_polygon_area(*b) - oriel_polygon_area(*a);
    return difference != 0 ? (difference > 0) - (difference < 0)
                           : (a->points > b->points) - (a->points < b->points);
}

oriel_shape oriel_soup_volume(const oriel_soup *soup, bool scenery) {
    const oriel_shape convex = oriel_soup_convex(soup);
    if (convex.kind != ORIEL_SHAPE_NONE ||
        (!scenery && soup->triangles.count > ORIEL_MOST_CONCAVE_TRIANGLES)) {
        return convex;
    }
    oriel_polygons faces = soup->triangles;
    faces.items = oriel_arena_copy(soup->arena, faces.items, faces.count, sizeof *faces.items);
    qsort(faces.items, faces.count, sizeof *faces.items, larger_first);
    faces.count = scenery && faces.count > MOST_SCENERY_CUTS ? MOST_SCENERY_CUTS : faces.count;

    const oriel_bounds bounds =
        oriel_polygon_bounds((oriel_polygon){soup->points.items, soup->points.count});
    cutter work = {soup, .closed = !scenery && oriel_soup_is_closed(soup)};
    cut(&work, oriel_solid_box(soup->arena, bounds), faces, 0);
    oriel_model *model = oriel_model_create(soup->arena);
    const oriel_shape *shape = &oriel_model_add_cell(model)->element.shape;
    oriel_diagnostics unused = {.arena = soup->arena};
    oriel_bsp_shape_cells(model, work.nodes, bounds, &unused);
    return shape->kind == ORIEL_SHAPE_NONE ? hull_of(soup) : *shape;
}
