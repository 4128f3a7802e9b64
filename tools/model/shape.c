/* From shapes as they are written to convex solids and bounds. */
#include "model/limits.h"
#include "model/solid.h"
#include "model/tolerance.h"

constexpr int FIRST_CUBE_FACTOR = 16;
constexpr int CUBE_GROWTH = 256;

static oriel_solid_fault add_solid(oriel_arena *arena, oriel_solid solid, oriel_solids *solids) {
    if (!solid.face_count) {
        return ORIEL_SOLID_EMPTY;
    }
    *ORIEL_PUSH(arena, *solids) = solid;
    return ORIEL_SOLID_OK;
}

/* `outline` is convex, and may run either way. */
static oriel_solid extrude(oriel_arena *arena, oriel_polygon outline, oriel_point rise) {
    if (oriel_dot(oriel_polygon_plane(outline).normal, rise) < 0) {
        outline = oriel_polygon_reverse(arena, outline);
    }
    oriel_point *top = ORIEL_NEW(arena, oriel_point, outline.count);
    for (uint32_t i = 0; i < outline.count; i++) {
        top[i] = oriel_add(outline.points[i], rise);
    }
    return oriel_solid_prism(arena, outline, top);
}

static oriel_solid turned_box_solid(oriel_arena *arena, const oriel_turned_box *box) {
    oriel_point edges[3];
    oriel_point corner = box->center;
    for (int axis = 0; axis < 3; axis++) {
        edges[axis] = oriel_scale(box->axes[axis], box->size.at[axis]);
        corner = oriel_along(corner, edges[axis], -0.5);
    }
    const oriel_point beside = oriel_add(corner, edges[0]);
    const oriel_point base[4] = {corner, beside, oriel_add(beside, edges[1]),
                                 oriel_add(corner, edges[1])};
    return extrude(arena, (oriel_polygon){base, 4}, edges[2]);
}

/* An outline with no area may still be a bow tie, whose halves cancel. */
static bool is_line(oriel_polygon outline) {
    for (uint32_t i = 2; i < outline.count; i++) {
        const oriel_point fan[3] = {outline.points[0], outline.points[i - 1], outline.points[i]};
        if (oriel_length(oriel_polygon_plane((oriel_polygon){fan, 3}).normal) > 0) {
            return false;
        }
    }
    return true;
}

static oriel_solid_fault add_prism(oriel_arena *arena, const oriel_shape *shape,
                                   oriel_solids *solids) {
    const oriel_polygon outline = {shape->prism.outline, shape->count};
    oriel_polygons pieces = {};
    if (!oriel_polygon_split(arena, outline, UINT32_MAX, &pieces)) {
        return is_line(outline) ? ORIEL_SOLID_EMPTY : ORIEL_SOLID_CROSSED;
    }
    const uint32_t before = solids->count;
    for (uint32_t i = 0; i < pieces.count; i++) {
        add_solid(arena, extrude(arena, pieces.items[i], shape->prism.rise), solids);
    }
    return solids->count > before ? ORIEL_SOLID_OK : ORIEL_SOLID_EMPTY;
}

/* No cube around the origin that is smaller than this can hold the shape. */
static double least_radius(const oriel_shape *shape) {
    double farthest_outside = 0;
    double nearest_inside = HUGE_VAL;
    for (uint32_t i = 0; i < shape->count; i++) {
        const double side = oriel_halfspace_normalize(shape->planes[i]).offset;
        farthest_outside = fmax(farthest_outside, side);
        nearest_inside = side < 0 ? fmin(nearest_inside, -side) : nearest_inside;
    }
    return fmax(farthest_outside, isfinite(nearest_inside) ? nearest_inside : 0);
}

/* Carves the shape out of ever larger cubes: rounding errors grow with the cube, so one that could
 * hold any shape would lose the small ones. */
static oriel_solid_fault add_planes(oriel_arena *arena, const oriel_shape *shape,
                                    oriel_solids *solids) {
    const double largest = FIRST_CUBE_FACTOR * ORIEL_LIMIT_COORDINATE;
    const double least = least_radius(shape);
    double radius = fmin(least > 0 ? FIRST_CUBE_FACTOR * least : 1, largest);
    oriel_solid_fault fault = ORIEL_SOLID_EMPTY;
    while (fault != ORIEL_SOLID_OK && radius < largest * CUBE_GROWTH) {
        oriel_arena scratch = {.on_failure = arena->on_failure};
        const oriel_bounds cube = oriel_bounds_grow((oriel_bounds){}, radius);
        const oriel_solid solid = oriel_solid_carve(&scratch, oriel_solid_box(&scratch, cube),
                                                    shape->planes, shape->count, 0);
        if (solid.face_count) {
            const bool clear_of_cube = oriel_rounding(solid.bounds) < oriel_rounding(cube) / 2;
            fault = clear_of_cube ? add_solid(arena, oriel_solid_copy(arena, solid), solids)
                                  : ORIEL_SOLID_UNBOUNDED;
        }
        oriel_arena_clear(&scratch);
        radius *= CUBE_GROWTH;
    }
    return fault;
}

static oriel_solid_fault add_single(oriel_arena *arena, const oriel_shape *shape,
                                    oriel_solids *solids) {
    switch (shape->kind) {
    case ORIEL_SHAPE_BOX:
        return add_solid(arena, oriel_solid_box(arena, shape->box), solids);
    case ORIEL_SHAPE_TURNED_BOX:
        return add_solid(arena, turned_box_solid(arena, shape->turned_box), solids);
    case ORIEL_SHAPE_PRISM:
        return add_prism(arena, shape, solids);
    case ORIEL_SHAPE_HULL:
        return add_solid(arena, oriel_solid_hull(arena, shape->points, shape->count), solids);
    case ORIEL_SHAPE_PLANES:
        return add_planes(arena, shape, solids);
    default:
        return ORIEL_SOLID_NOT_SOLID;
    }
}

oriel_solid_fault oriel_shape_solids(oriel_arena *arena, const oriel_shape *shape,
                                     oriel_solids *solids) {
    if (shape->kind != ORIEL_SHAPE_PARTS) {
        return add_single(arena, shape, solids);
    }
    oriel_solid_fault first_fault = shape->count ? ORIEL_SOLID_OK : ORIEL_SOLID_EMPTY;
    for (uint32_t i = 0; i < shape->count; i++) {
        const oriel_solid_fault fault = oriel_shape_solids(arena, &shape->parts[i], solids);
        first_fault = first_fault == ORIEL_SOLID_OK ? fault : first_fault;
    }
    return first_fault;
}

static oriel_bounds turned_box_bounds(const oriel_turned_box *box) {
    oriel_point reach = {};
    for (int edge = 0; edge < 3; edge++) {
        for (int axis = 0; axis < 3; axis++) {
            reach.at[axis] += fabs(box->axes[edge].at[axis] * box->size.at[edge]) / 2;
        }
    }
    return (oriel_bounds){oriel_subtract(box->center, reach), oriel_add(box->center, reach)};
}

static oriel_bounds prism_bounds(const oriel_shape *shape) {
    const oriel_bounds bottom =
        oriel_polygon_bounds((oriel_polygon){shape->prism.outline, shape->count});
    const oriel_point rise = shape->prism.rise;
    return oriel_bounds_join(
        bottom, (oriel_bounds){oriel_add(bottom.min, rise), oriel_add(bottom.max, rise)});
}

static oriel_bounds planes_bounds(const oriel_arena *arena, const oriel_shape *shape) {
    oriel_arena scratch = {.on_failure = arena->on_failure};
    oriel_solids solids = {};
    add_planes(&scratch, shape, &solids);
    const oriel_bounds bounds = solids.count ? solids.items[0].bounds : oriel_bounds_empty();
    oriel_arena_clear(&scratch);
    return bounds;
}

oriel_bounds oriel_shape_bounds(oriel_arena *arena, const oriel_shape *shape) {
    oriel_bounds bounds = oriel_bounds_empty();
    switch (shape->kind) {
    case ORIEL_SHAPE_BOX:
        return shape->box;
    case ORIEL_SHAPE_TURNED_BOX:
        return turned_box_bounds(shape->turned_box);
    case ORIEL_SHAPE_SPHERE:
        return oriel_bounds_grow(oriel_bounds_add(bounds, shape->sphere.center),
                                 shape->sphere.radius);
    case ORIEL_SHAPE_PRISM:
        return prism_bounds(shape);
    case ORIEL_SHAPE_HULL:
    case ORIEL_SHAPE_POLYGON:
        return oriel_polygon_bounds((oriel_polygon){shape->points, shape->count});
    case ORIEL_SHAPE_PLANES:
        return planes_bounds(arena, shape);
    case ORIEL_SHAPE_PARTS:
        for (uint32_t i = 0; i < shape->count; i++) {
            bounds = oriel_bounds_join(bounds, oriel_shape_bounds(arena, &shape->parts[i]));
        }
        return bounds;
    case ORIEL_SHAPE_MESH:
        return shape->mesh.bounds;
    default:
        return bounds;
    }
}
