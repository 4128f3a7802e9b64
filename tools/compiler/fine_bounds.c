/* Bounds that are tighter than an object's box: its own corners if it has few, else a turned box.
 */
#include "compiler/refinements.h"

#include <string.h>

constexpr int DIRECTIONS = 13;
constexpr int AXES = 3;

/* Fine bounds are kept if, across the diagonals, they are at most this share of the box's width. */
constexpr double WORTHWHILE = 0.85;

static const oriel_point directions[DIRECTIONS] = {
    {.at = {1, 0, 0}},  {.at = {0, 1, 0}}, {.at = {0, 0, 1}},  {.at = {1, 1, 0}},
    {.at = {1, -1, 0}}, {.at = {1, 0, 1}}, {.at = {1, 0, -1}}, {.at = {0, 1, 1}},
    {.at = {0, 1, -1}}, {.at = {1, 1, 1}}, {.at = {1, 1, -1}}, {.at = {1, -1, 1}},
    {.at = {1, -1, -1}}};

typedef ORIEL_LIST(oriel_point) point_list;

static void add_points(oriel_arena *arena, point_list *list, const oriel_point *points,
                       uint32_t count) {
    ORIEL_LIST_RESERVE(arena, *list, count);
    for (uint32_t i = 0; i < count; i++) {
        list->items[list->count++] = points[i];
    }
}

/* Points whose hull holds the shape. None for a box, a sphere, or parts that are not all solid. */
static point_list points_of(oriel_arena *arena, const oriel_model *model,
                            const oriel_shape *shape) {
    point_list list = {};
    oriel_solids solids = {};
    if (shape->kind == ORIEL_SHAPE_HULL || shape->kind == ORIEL_SHAPE_POLYGON) {
        add_points(arena, &list, shape->points, shape->count);
    } else if (shape->kind == ORIEL_SHAPE_MESH) {
        const oriel_triangle *triangles = model->triangles.items + shape->mesh.first_triangle;
        for (size_t i = 0; i < 3 * (size_t)shape->count; i++) {
            *ORIEL_PUSH(arena, list) = model->vertices.items[triangles[i / 3].corners[i % 3]];
        }
    } else if (shape->kind != ORIEL_SHAPE_BOX &&
               oriel_shape_solids(arena, shape, &solids) == ORIEL_SOLID_OK) {
        for (const oriel_solid *solid = solids.items; solid < solids.items + solids.count;
             solid++) {
            for (uint32_t i = 0; i < solid->face_count; i++) {
                add_points(arena, &list, solid->faces[i].polygon.points,
                           solid->faces[i].polygon.count);
            }
        }
    }
    return list;
}

/* False if there are more different points than fit. */
static bool take_distinct(oriel_fine_bounds *bounds, point_list list) {
    bounds->count = 0;
    for (const oriel_point *point = list.items; point < list.items + list.count; point++) {
        uint32_t same = 0;
        while (same < bounds->count && oriel_distance(bounds->corners[same], *point) > 0) {
            same++;
        }
        if (same == ORIEL_FINE_CORNERS) {
            return false;
        }
        bounds->corners[same] = *point;
        bounds->count += same == bounds->count;
    }
    return true;
}

typedef struct {
    oriel_point low, high; /* the points that are farthest each way */
    double width;
} extremes;

static extremes extremes_along(const oriel_point *points, uint32_t count, oriel_point direction) {
    extremes found = {points[0], points[0], 0};
    double low = oriel_dot(direction, points[0]);
    double high = low;
    for (uint32_t i = 1; i < count; i++) {
        const double at = oriel_dot(direction, points[i]);
        if (at < low) {
            low = at;
            found.low = points[i];
        } else if (at > high) {
            high = at;
            found.high = points[i];
        }
    }
    found.width = high - low;
    return found;
}

static double diagonal_width(const oriel_point *points, uint32_t count) {
    double sum = 0;
    for (int i = AXES; i < DIRECTIONS; i++) {
        sum += extremes_along(points, count, directions[i]).width;
    }
    return sum;
}

/* The corners of the least box along three axes at right angles. */
static void box_along(oriel_fine_bounds *box, const oriel_point *points, uint32_t count,
                      const oriel_point axes[AXES]) {
    *box = (oriel_fine_bounds){.count = 8};
    for (int axis = 0; axis < AXES; axis++) {
        const extremes ends = extremes_along(points, count, axes[axis]);
        for (uint32_t corner = 0; corner < box->count; corner++) {
            const double at = oriel_dot(axes[axis], corner >> axis & 1 ? ends.high : ends.low);
            box->corners[corner] = oriel_along(box->corners[corner], axes[axis], at);
        }
    }
}

/* Tries axes along and across each line between extreme points, on those points alone, and fits
 * the best to all. */
static void fit_turned_box(oriel_fine_bounds *box, point_list list) {
    oriel_point sample[2 * DIRECTIONS];
    for (size_t i = 0; i < DIRECTIONS; i++) {
        const extremes ends = extremes_along(list.items, list.count, directions[i]);
        sample[2 * i] = ends.low;
        sample[2 * i + 1] = ends.high;
    }
    oriel_point best[AXES] = {directions[0], directions[1], directions[2]};
    double least = HUGE_VAL;
    for (uint32_t i = 0; i < 2 * DIRECTIONS * 2 * AXES; i++) {
        const oriel_point from = sample[i % (2 * AXES)];
        oriel_point axes[AXES] = {oriel_normalize(oriel_subtract(sample[i / (2 * AXES)], from))};
        const oriel_point across = oriel_cross(
            axes[0], oriel_normalize(oriel_subtract(sample[(i + 2) % (2 * AXES)], from)));
        if (oriel_length(across) < ORIEL_LEAST_AXIS_SINE) {
            continue;
        }
        axes[1] = oriel_normalize(across);
        axes[2] = oriel_cross(axes[0], axes[1]);
        double size = 0;
        for (int axis = 0; axis < AXES; axis++) {
            size += extremes_along(sample, 2 * DIRECTIONS, axes[axis]).width;
        }
        if (size < least) {
            least = size;
            memcpy(best, axes, sizeof best);
        }
    }
    box_along(box, list.items, list.count, best);
}

oriel_fine_bounds oriel_find_fine_bounds(oriel_arena *scratch, const oriel_model *model,
                                         const oriel_shape *shape) {
    const point_list list = points_of(scratch, model, shape);
    oriel_fine_bounds bounds = {};
    if (!list.count) {
        return bounds;
    }
    if (!take_distinct(&bounds, list)) {
        fit_turned_box(&bounds, list);
    }
    oriel_fine_bounds box;
    box_along(&box, list.items, list.count, directions);
    const bool tighter = diagonal_width(bounds.corners, bounds.count) <
                         WORTHWHILE * diagonal_width(box.corners, box.count);
    bounds.count = tighter ? bounds.count : 0;
    return bounds;
}
