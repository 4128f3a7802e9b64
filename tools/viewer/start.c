#include "viewer/start.h"

#include "viewer/pose.h"

#include <cglm/ray.h>
#include <cglm/struct.h>

constexpr int HEADINGS = 16;
constexpr int PLACES = 24;
constexpr int MAX_STRIDES = 200;

/* In metres. */
constexpr double STRIDE = 0.2;
constexpr double ELBOW_ROOM = 0.6;

/* The upward part of the normal of a surface that one can stand on. */
constexpr double LEAST_FLOOR_RISE = 0.9;

typedef struct search {
    const oriel_stage *stage;
    uint32_t cell;
    oriel_solids parts;
    oriel_indices triangles; /* imported ones that are filed in the cell */
    oriel_model_camera best;
    double best_score;
} search;

static double volume_of(oriel_solids parts) {
    double volume = 0;
    for (uint32_t i = 0; i < parts.count; i++) {
        volume += oriel_solid_volume(parts.items[i]);
    }
    return volume;
}

static void find_largest_cell(search *hunt) {
    const oriel_model *model = hunt->stage->model;
    double largest = 0;
    for (uint32_t cell = 0; cell < model->cells.count; cell++) {
        const oriel_solids parts = hunt->stage->rooms[cell];
        const double volume = volume_of(parts);
        if (volume > largest && !model->cells.items[cell].exterior) {
            largest = volume;
            hunt->cell = cell;
            hunt->parts = parts;
        }
    }
}

static void find_triangles(search *hunt, oriel_arena *arena) {
    const oriel_model *model = hunt->stage->model;
    for (uint32_t i = 0; i < model->objects.count; i++) {
        const oriel_model_object *object = &model->objects.items[i];
        const oriel_shape *shape = &object->element.shape;
        if (shape->kind == ORIEL_SHAPE_MESH && object->cells.count &&
            object->cells.items[0] == hunt->cell) {
            for (uint32_t j = 0; j < shape->count; j++) {
                *ORIEL_PUSH(arena, hunt->triangles) = shape->mesh.first_triangle + j;
            }
        }
    }
}

/* Imported triangles do not fill their bounds, as other shapes roughly do. */
static bool in_an_object(const search *hunt, const oriel_view *view, oriel_point point) {
    const oriel_model *model = hunt->stage->model;
    const oriel_bounds head =
        oriel_bounds_grow((oriel_bounds){point, point}, ELBOW_ROOM / model->unit);
    for (uint32_t i = 0; i < view->object_count; i++) {
        const uint32_t object = view->objects[i];
        oriel_box box;
        if (model->objects.items[object].element.shape.kind != ORIEL_SHAPE_MESH &&
            oriel_level_bounds(hunt->stage->level, ORIEL_OBJECT, object, &box) &&
            oriel_bounds_touch(oriel_bounds_of(box), head)) {
            return true;
        }
    }
    return false;
}

static bool in_the_cell(const search *hunt, oriel_point point) {
    const float place[] = {(float)point.x, (float)point.y, (float)point.z};
    return oriel_level_cell_at(hunt->stage->level, place, hunt->cell) == hunt->cell;
}

/* In metres; infinite if the ray meets none. */
static double distance_to_triangles(const search *hunt, oriel_point from, oriel_point direction) {
    double nearest = HUGE_VAL;
    for (uint32_t i = 0; i < hunt->triangles.count; i++) {
        oriel_point corners[3];
        oriel_imported_triangle(hunt->stage->model, hunt->triangles.items[i], corners);
        vec3s ray[] = {oriel_narrow(from), oriel_narrow(direction)};
        vec3s ends[] = {oriel_narrow(corners[0]), oriel_narrow(corners[1]),
                        oriel_narrow(corners[2])};
        float distance = 0;
        if (glm_ray_triangle(ray[0].raw, ray[1].raw, ends[0].raw, ends[1].raw, ends[2].raw,
                             &distance)) {
            nearest = fmin(nearest, distance);
        }
    }
    return nearest * hunt->stage->model->unit;
}

/* How far one can go from `from` and stay in the cell, in metres. */
static double clearance(const search *hunt, oriel_point from, oriel_point direction) {
    const double stride = STRIDE / hunt->stage->model->unit;
    int strides = 0;
    while (strides < MAX_STRIDES &&
           in_the_cell(hunt, oriel_along(from, direction, (strides + 1) * stride))) {
        strides++;
    }
    return fmin(strides * STRIDE, distance_to_triangles(hunt, from, direction));
}

static oriel_point level_direction(uint32_t up_axis, double angle) {
    oriel_point direction = {.x = cos(angle)};
    direction.at[3 - up_axis] = sin(angle);
    return direction;
}

/* A good view has much in it, and room ahead and to both sides. */
static void try_heading(search *hunt, oriel_point eye, double angle) {
    const oriel_model *model = hunt->stage->model;
    const oriel_model_camera camera =
        oriel_pose_at(model, eye, level_direction(model->up_axis, angle));
    const oriel_camera runtime = oriel_model_runtime_camera(&camera);
    const oriel_view *view = &oriel_cull(hunt->stage->query, &runtime)->views[0];
    double score = in_an_object(hunt, view, eye) ? 0 : 1.0 + view->object_count + view->cell_count;
    for (int turn = -1; turn <= 1; turn++) {
        const oriel_point ray = level_direction(model->up_axis, angle + turn * M_PI / 6);
        /* A sight line that leaves an imported level shows nothing. */
        const bool lost = hunt->triangles.count && isinf(distance_to_triangles(hunt, eye, ray));
        score *= sqrt(lost ? STRIDE : clearance(hunt, eye, ray));
    }
    if (score > hunt->best_score) {
        hunt->best_score = score;
        hunt->best = camera;
    }
}

static void try_place(search *hunt, oriel_point place) {
    const oriel_model *model = hunt->stage->model;
    oriel_point down = {};
    down.at[model->up_axis] = -1;
    const double drop = clearance(hunt, place, down) - ORIEL_EYE_HEIGHT;
    const oriel_point lowered = oriel_along(place, down, drop / model->unit);
    const oriel_point eye = in_the_cell(hunt, lowered) ? lowered : place;
    for (int heading = 0; heading < HEADINGS && in_the_cell(hunt, eye); heading++) {
        try_heading(hunt, eye, 2 * M_PI * heading / HEADINGS);
    }
}

/* Parts get places in proportion to their volume: the middle first, then toward the corners. */
static void try_parts(search *hunt) {
    const double share = volume_of(hunt->parts) / PLACES;
    double owed = 0;
    for (uint32_t i = 0; i < hunt->parts.count; i++) {
        const oriel_solid part = hunt->parts.items[i];
        const oriel_point middle = oriel_solid_centroid(part);
        owed += oriel_solid_volume(part);
        for (uint32_t place = 0; owed > 0; place++) {
            const oriel_polygon face = part.faces[place % part.face_count].polygon;
            const oriel_point corner = face.points[place / part.face_count % face.count];
            try_place(hunt, oriel_along(middle, oriel_subtract(corner, middle), place ? 0.75 : 0));
            owed -= share;
        }
    }
}

/* The triangle's area if one can stand on it, and otherwise zero. */
static double floor_area(const search *hunt, uint32_t index, oriel_point *head) {
    const oriel_model *model = hunt->stage->model;
    oriel_point corners[3];
    const oriel_polygon triangle = oriel_imported_triangle(model, index, corners);
    *head = oriel_polygon_centroid(triangle);
    head->at[model->up_axis] += ORIEL_EYE_HEIGHT / model->unit;
    const bool level = oriel_polygon_plane(triangle).normal.at[model->up_axis] > LEAST_FLOOR_RISE;
    return level && in_the_cell(hunt, *head) ? oriel_polygon_area(triangle) : 0;
}

/* An imported cell's volume may reach far past its surfaces, so places are spread over its floors.
 * False if it has none. */
static bool try_floors(search *hunt) {
    oriel_point head;
    double total = 0;
    for (uint32_t i = 0; i < hunt->triangles.count; i++) {
        total += floor_area(hunt, hunt->triangles.items[i], &head);
    }
    double owed = 0;
    for (uint32_t i = 0; i < hunt->triangles.count; i++) {
        owed += floor_area(hunt, hunt->triangles.items[i], &head);
        if (owed > 0) {
            try_place(hunt, head);
            owed = fmin(owed - total / PLACES, 0);
        }
    }
    return total > 0;
}

static oriel_model_camera overview(const oriel_stage *stage) {
    const oriel_bounds bounds = oriel_bounds_of(oriel_level_describe(stage->level).bounds);
    const double size = fmax(oriel_bounds_span(bounds), 1 / stage->model->unit);
    oriel_point forward = oriel_xyz(-0.6, -0.6, -0.6);
    forward.at[stage->model->up_axis] = -0.5;
    return oriel_pose_at(stage->model, oriel_along(oriel_bounds_center(bounds), forward, -size),
                         forward);
}

oriel_model_camera oriel_start_camera(const oriel_stage *stage) {
    oriel_arena arena = {};
    search hunt = {.stage = stage, .best = overview(stage), .best_score = -1};
    find_largest_cell(&hunt);
    find_triangles(&hunt, &arena);
    if (!try_floors(&hunt)) {
        try_parts(&hunt);
    }
    oriel_arena_clear(&arena);
    return hunt.best;
}
