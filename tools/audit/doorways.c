#include "audit/doorways.h"

/* In metres. A portal whose cells are named may stand this far from a wall and still pierce it. */
static const double FARTHEST_WALL = 2;
/* In metres. Walls this far behind the nearest are pierced too, as where a door turns a corner. */
static const double WALL_RELIEF = 0.5;
/* The cosine past which a wall runs along a doorway instead of across it. */
static const double LEAST_FACING = 0.1;

/* A portal, as one of its cells sees it. */
typedef struct doorway {
    const oriel_carver *carver;
    oriel_halfspace plane; /* its normal points into the cell */
    double unit;
    oriel_polygons holes; /* what has been cut out of the cell's walls */
} doorway;

oriel_polygons oriel_polygons_of(oriel_arena *arena, oriel_polygon polygon) {
    return (oriel_polygons){oriel_arena_copy(arena, &polygon, 1, sizeof polygon), 1, 1};
}

void oriel_walls_add(oriel_arena *arena, oriel_walls *walls, oriel_polygons polygons,
                     oriel_wall model) {
    for (uint32_t i = 0; i < polygons.count; i++) {
        model.polygon = polygons.items[i];
        *ORIEL_PUSH(arena, *walls) = model;
    }
}

oriel_polygons oriel_level_polygons(oriel_arena *arena, const oriel_level *level, oriel_kind kind,
                                    uint32_t index) {
    const uint32_t count = oriel_level_pieces(level, kind, index, NULL, 0);
    oriel_piece *pieces = ORIEL_NEW(arena, oriel_piece, count);
    oriel_level_pieces(level, kind, index, pieces, count);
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

/* How far from the portal `shaft` meets the wall, and where; infinite if it does not. */
static double meet(const doorway *way, const oriel_wall *wall, oriel_volume shaft,
                   oriel_polygon *hole) {
    if (wall->kind == ORIEL_WALL_REVEAL ||
        oriel_dot(oriel_polygon_plane(wall->polygon).normal, way->plane.normal) < LEAST_FACING) {
        return HUGE_VAL;
    }
    *hole = oriel_carve_inside(way->carver, wall->polygon, shaft, ORIEL_FLUSH_NONE);
    return hole->count ? fabs(oriel_side(way->plane, oriel_polygon_centroid(*hole))) : HUGE_VAL;
}

static void pierce(doorway *way, oriel_walls *walls, oriel_polygon piece) {
    oriel_arena *arena = way->carver->arena;
    const oriel_volume shaft = oriel_sweep(way->carver, piece, way->plane.normal);
    oriel_polygon hole = {0};
    double nearest = HUGE_VAL;
    for (uint32_t i = 0; i < walls->count; i++) {
        nearest = fmin(nearest, meet(way, &walls->items[i], shaft, &hole));
    }
    const double depth = fmin(nearest + WALL_RELIEF / way->unit, FARTHEST_WALL / way->unit);

    /* Going backward, neither the wall moved into a gap nor those appended are met again. */
    for (uint32_t i = walls->count; i-- > 0;) {
        const oriel_wall wall = walls->items[i];
        if (meet(way, &wall, shaft, &hole) <= depth) {
            *ORIEL_PUSH(arena, way->holes) = hole;
            walls->items[i] = walls->items[--walls->count];
            const oriel_polygons whole = oriel_polygons_of(arena, wall.polygon);
            oriel_walls_add(arena, walls,
                            oriel_carve_away(way->carver, whole, shaft, ORIEL_FLUSH_NONE), wall);
        }
    }
}

/* The strip from one edge of a hole back to the portal, with no points if the wall is not thick. */
static oriel_polygon strip_behind(const doorway *way, oriel_point from, oriel_point to) {
    const double from_depth = fmax(oriel_side(way->plane, from), 0);
    const double to_depth = fmax(oriel_side(way->plane, to), 0);
    if (fmax(from_depth, to_depth) <= way->carver->tolerance) {
        return (oriel_polygon){0};
    }
    const oriel_point corners[] = {from, to, oriel_along(to, way->plane.normal, -to_depth),
                                   oriel_along(from, way->plane.normal, -from_depth)};
    return (oriel_polygon){oriel_arena_copy(way->carver->arena, corners, 4, sizeof *corners), 4};
}

/* Where two holes adjoin they are one opening, so nothing stands between them. */
static void line(const doorway *way, oriel_walls *walls, uint32_t cell) {
    oriel_arena *arena = way->carver->arena;
    oriel_volume *shafts = ORIEL_NEW(arena, oriel_volume, way->holes.count);
    for (uint32_t i = 0; i < way->holes.count; i++) {
        shafts[i] = oriel_sweep(way->carver, way->holes.items[i], way->plane.normal);
    }
    for (uint32_t i = 0; i < way->holes.count; i++) {
        const oriel_polygon hole = way->holes.items[i];
        for (uint32_t edge = 0; edge < hole.count; edge++) {
            const oriel_polygon strip =
                strip_behind(way, hole.points[edge], hole.points[(edge + 1) % hole.count]);
            if (strip.count == 0) {
                continue;
            }
            oriel_polygons rest = oriel_polygons_of(arena, strip);
            for (uint32_t other = 0; other < way->holes.count; other++) {
                if (other != i) {
                    rest = oriel_carve_away(way->carver, rest, shafts[other], ORIEL_FLUSH_ALL);
                }
            }
            oriel_walls_add(arena, walls, rest,
                            (oriel_wall){.kind = ORIEL_WALL_REVEAL, .source = cell});
        }
    }
}

void oriel_cut_doorways(const oriel_carver *carver, const oriel_level *level, oriel_walls *walls) {
    const double unit = oriel_level_describe(level).unit;
    oriel_portal_info portal;
    for (uint32_t index = 0; oriel_level_portal(level, index, &portal); index++) {
        const oriel_polygons pieces =
            oriel_level_polygons(carver->arena, level, ORIEL_PORTAL, index);
        for (int side = 0; side < 2 && pieces.count > 0; side++) {
            const oriel_point inward =
                oriel_scale(oriel_point_of(portal.plane.normal), side ? 1 : -1);
            doorway way = {.carver = carver,
                           .plane = oriel_halfspace_through(inward, pieces.items[0].points[0]),
                           .unit = unit};
            const uint32_t cell = portal.cells[side];
            for (uint32_t i = 0; i < pieces.count; i++) {
                pierce(&way, &walls[cell], pieces.items[i]);
            }
            line(&way, &walls[cell], cell);
        }
    }
}
