#include "audit/walls/doorways.h"

#include "audit/neighbours.h"

/* In metres. A portal whose cells are named may stand this far from a wall and still pierce it. */
constexpr double FARTHEST_WALL = 2;
/* In metres. Walls this far behind the nearest are pierced too, as where a door turns a corner. */
constexpr double WALL_RELIEF = 0.5;
/* The cosine past which a wall runs along a doorway instead of across it. */
constexpr double LEAST_FACING = 0.1;

typedef struct site {
    const oriel_carver *carver;
    const oriel_level *level;
    oriel_walls *insides;
    oriel_walls *outsides;
} site;

/* A portal, as one of its cells sees it. */
typedef struct doorway {
    const oriel_carver *carver;
    uint32_t cell;
    oriel_indices nearby;  /* the cells whose outsides may be in its way */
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

/* Replaces a wall by what the volume leaves of it. Going backward through a list, neither the wall
 * that is moved into its place nor those appended are met again. */
static void carve_wall(const oriel_carver *carver, oriel_walls *walls, uint32_t index,
                       oriel_volume volume, oriel_flush flush) {
    const oriel_wall wall = walls->items[index];
    walls->items[index] = walls->items[--walls->count];
    const oriel_polygons whole = oriel_polygons_of(carver->arena, wall.polygon);
    oriel_walls_add(carver->arena, walls, oriel_carve_away(carver, whole, volume, flush), wall);
}

/* List `index` of those that the doorway's cell sees, up to nearby.count; nullptr for one it does
 * not.
 */
static oriel_walls *walls_seen(const site *work, const doorway *way, uint32_t index) {
    if (index == way->nearby.count) {
        return &work->insides[way->cell];
    }
    const uint32_t cell = way->nearby.items[index];
    return oriel_level_enclosing_cell(work->level, cell) == way->cell ? &work->outsides[cell]
                                                                      : nullptr;
}

static void pierce(const site *work, doorway *way, oriel_polygon piece) {
    const oriel_volume shaft = oriel_sweep(way->carver, piece, way->plane.normal);
    oriel_polygon hole = {};
    double nearest = HUGE_VAL;
    for (uint32_t list = 0; list <= way->nearby.count; list++) {
        const oriel_walls *walls = walls_seen(work, way, list);
        for (uint32_t i = 0; walls && i < walls->count; i++) {
            nearest = fmin(nearest, meet(way, &walls->items[i], shaft, &hole));
        }
    }
    const double depth = fmin(nearest + WALL_RELIEF / way->unit, FARTHEST_WALL / way->unit);
    for (uint32_t list = 0; list <= way->nearby.count; list++) {
        oriel_walls *walls = walls_seen(work, way, list);
        for (uint32_t i = walls ? walls->count : 0; i-- > 0;) {
            if (meet(way, &walls->items[i], shaft, &hole) <= depth) {
                *ORIEL_PUSH(way->carver->arena, way->holes) = hole;
                carve_wall(way->carver, walls, i, shaft, ORIEL_FLUSH_NONE);
            }
        }
    }
}

/* The strip from one edge of a hole back to the portal, with no points if the wall is not thick. */
static oriel_polygon strip_behind(const doorway *way, oriel_point from, oriel_point to) {
    const double from_depth = fmax(oriel_side(way->plane, from), 0);
    const double to_depth = fmax(oriel_side(way->plane, to), 0);
    if (fmax(from_depth, to_depth) <= way->carver->tolerance) {
        return (oriel_polygon){};
    }
    const oriel_point corners[] = {from, to, oriel_along(to, way->plane.normal, -to_depth),
                                   oriel_along(from, way->plane.normal, -from_depth)};
    return (oriel_polygon){oriel_arena_copy(way->carver->arena, corners, 4, sizeof *corners), 4};
}

/* Where two holes adjoin they are one opening, so nothing stands between them. */
static oriel_walls line(const doorway *way) {
    oriel_walls reveals = {};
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
            oriel_walls_add(arena, &reveals, rest,
                            (oriel_wall){.kind = ORIEL_WALL_REVEAL, .source = way->cell});
        }
    }
    return reveals;
}

/* The portal's plane, moved into the cell as far as `polygon` reaches. */
static oriel_halfspace far_end(const doorway *way, oriel_polygon polygon) {
    oriel_halfspace end = way->plane;
    for (uint32_t i = 0; i < polygon.count; i++) {
        end.offset -= fmax(oriel_side(end, polygon.points[i]), 0);
    }
    return end;
}

/* The space between a hole and the portal. */
static oriel_volume passage_of(const doorway *way, oriel_polygon hole) {
    oriel_volume passage = oriel_sweep(way->carver, hole, way->plane.normal);
    *ORIEL_PUSH(way->carver->arena, passage) = far_end(way, hole);
    *ORIEL_PUSH(way->carver->arena, passage) = oriel_halfspace_flip(way->plane);
    return passage;
}

/* Where a wall is thicker than two shells, the cell around them runs through it. The doorway then
 * crosses that gap as a tube, with the reveals' backs for its outside. */
static void bridge(const site *work, const doorway *way, uint32_t around, oriel_walls reveals) {
    oriel_arena *arena = way->carver->arena;
    for (uint32_t hole = 0; hole < way->holes.count; hole++) {
        const oriel_volume passage = passage_of(way, way->holes.items[hole]);
        for (uint32_t list = 0; list < way->nearby.count; list++) {
            const uint32_t cell = way->nearby.items[list];
            oriel_walls *walls = &work->outsides[cell];
            const bool sibling = oriel_level_enclosing_cell(work->level, cell) == around;
            for (uint32_t i = sibling ? walls->count : 0; i-- > 0;) {
                if (oriel_carve_inside(way->carver, walls->items[i].polygon, passage,
                                       ORIEL_FLUSH_ALL)
                        .count) {
                    carve_wall(way->carver, walls, i, passage, ORIEL_FLUSH_ALL);
                }
            }
        }
    }
    for (uint32_t i = 0; i < reveals.count; i++) {
        const oriel_polygon reveal = reveals.items[i].polygon;
        oriel_halfspace shell = far_end(way, reveal);
        shell.offset += oriel_level_describe(work->level).wall;
        const oriel_polygon bare =
            oriel_carve_inside(way->carver, reveal, (oriel_volume){&shell, 1, 1}, ORIEL_FLUSH_NONE);
        if (bare.count) {
            *ORIEL_PUSH(arena, work->outsides[way->cell]) =
                (oriel_wall){oriel_polygon_reverse(arena, bare), ORIEL_WALL_OUTSIDE, way->cell};
        }
    }
}

static void cut_portal(const site *work, uint32_t index, oriel_indices nearby) {
    oriel_arena *arena = work->carver->arena;
    oriel_portal_info portal;
    oriel_level_portal(work->level, index, &portal);
    for (uint32_t side = 0; side < 2; side++) {
        const oriel_polygons pieces =
            portal.transforms ? oriel_face_polygons(arena, work->level, index, side)
                              : oriel_level_polygons(arena, work->level, ORIEL_PORTAL, index);
        if (pieces.count == 0) {
            continue;
        }
        const oriel_point inward =
            portal.transforms ? oriel_polygon_plane(pieces.items[0]).normal
                              : oriel_scale(oriel_point_of(portal.plane.normal), side ? 1 : -1);
        doorway way = {.carver = work->carver,
                       .cell = portal.cells[side],
                       .nearby = nearby,
                       .plane = oriel_halfspace_through(inward, pieces.items[0].points[0]),
                       .unit = oriel_level_describe(work->level).unit};
        for (uint32_t i = 0; i < pieces.count; i++) {
            pierce(work, &way, pieces.items[i]);
        }
        const oriel_walls reveals = line(&way);
        for (uint32_t i = 0; i < reveals.count; i++) {
            *ORIEL_PUSH(arena, work->insides[way.cell]) = reveals.items[i];
        }
        const uint32_t around = oriel_level_enclosing_cell(work->level, way.cell);
        if (around != ORIEL_NONE && around != portal.cells[!side] && !portal.transforms) {
            bridge(work, &way, around, reveals);
        }
    }
}

void oriel_cut_doorways(const oriel_carver *carver, const oriel_level *level, oriel_walls *insides,
                        oriel_walls *outsides) {
    const site work = {carver, level, insides, outsides};
    const oriel_level_info info = oriel_level_describe(level);
    const oriel_indices *nearby =
        oriel_cells_near(carver->arena, level, ORIEL_PORTAL, info.wall + FARTHEST_WALL / info.unit);
    for (uint32_t i = 0; i < oriel_level_count(level, ORIEL_PORTAL); i++) {
        cut_portal(&work, i, nearby[i]);
    }
}
