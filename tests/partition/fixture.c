#include "fixture.h"

#include <check.h>

#include <string.h>

/* The tangent of an angle that lies within the default lens. */
constexpr double RAY_SPREAD = 0.55;

void site_open(site *place, pose where) {
    *place = (site){.diagnostics.arena = &place->arena, .pose = where};
    oriel_model *model = place->model = oriel_model_create(&place->arena);
    *ORIEL_PUSH(model->arena, model->materials) = (oriel_material){.name = "stone"};
    *ORIEL_PUSH(model->arena, model->materials) =
        (oriel_material){.name = "glass", .see_through = true};
}

void site_close(site *place) {
    oriel_query_destroy(place->query);
    oriel_scene_destroy(place->scene);
    oriel_level_close(place->level);
    oriel_arena_clear(&place->arena);
}

oriel_point site_point(const site *place, oriel_point point) {
    const pose where = place->pose;
    const double x = point.x * cos(where.turn) + point.z * sin(where.turn);
    point = oriel_xyz(x * cos(where.tilt) - point.y * sin(where.tilt),
                      x * sin(where.tilt) + point.y * cos(where.tilt),
                      point.z * cos(where.turn) - point.x * sin(where.turn));
    point = oriel_along(where.shift, point, exp2(where.zoom));
    for (int axis = 0; axis < 3; axis++) {
        const volatile float rounded = (float)point.at[axis];
        point.at[axis] = rounded;
    }
    return point;
}

oriel_model_object *site_begin_object(site *place, const char *name) {
    oriel_model_object *object = oriel_model_add_object(place->model);
    object->element.name = name;
    object->element.shape = (oriel_shape){
        .kind = ORIEL_SHAPE_MESH, .mesh = {place->model->triangles.count, oriel_bounds_empty()}};
    return object;
}

void site_triangle(site *place, oriel_point a, oriel_point b, oriel_point c) {
    oriel_model *model = place->model;
    oriel_shape *shape = &model->objects.items[model->objects.count - 1].element.shape;
    const oriel_point corners[3] = {a, b, c};
    const uint32_t first = model->vertices.count;
    for (int i = 0; i < 3; i++) {
        const oriel_point point = site_point(place, corners[i]);
        *ORIEL_PUSH(model->arena, model->vertices) = point;
        shape->mesh.bounds = oriel_bounds_add(shape->mesh.bounds, point);
    }
    *ORIEL_PUSH(model->arena, model->triangles) =
        (oriel_triangle){{first, first + 1, first + 2}, place->material};
    shape->count++;
}

void site_box(site *place, oriel_point low, oriel_point high) {
    for (int face = 0; face < 6; face++) {
        const int axis = face / 2;
        const int top = face % 2;
        const int u = (axis + 2 - top) % 3;
        const int v = (axis + 1 + top) % 3;
        if (low.at[u] >= high.at[u] || low.at[v] >= high.at[v] ||
            (top && low.at[axis] == high.at[axis])) {
            continue;
        }
        oriel_point corners[4];
        for (int i = 0; i < 4; i++) {
            corners[i].at[axis] = top ? high.at[axis] : low.at[axis];
            corners[i].at[u] = i == 1 || i == 2 ? high.at[u] : low.at[u];
            corners[i].at[v] = i >= 2 ? high.at[v] : low.at[v];
        }
        site_triangle(place, corners[0], corners[1], corners[2]);
        site_triangle(place, corners[0], corners[2], corners[3]);
    }
}

void site_partition(site *place, const oriel_partition_options *options) {
    place->summary = oriel_partition(place->model, options, &place->diagnostics);
    place->compiled = oriel_compile(&place->arena, place->model, nullptr, &place->diagnostics);
    if (!place->compiled.bytes) {
        oriel_diagnostics_print(&place->diagnostics, stderr);
    }
    ck_assert_ptr_nonnull(place->compiled.bytes);
    place->level = oriel_level_open(place->compiled.bytes, place->compiled.size, nullptr, nullptr);
    ck_assert_ptr_nonnull(place->level);
    place->scene = oriel_scene_create(place->level);
    place->query = oriel_query_create(place->scene);
}

static double near_distance(const site *place) {
    return 0.01 * exp2(place->pose.zoom);
}

const oriel_result *site_look(const site *place, oriel_point eye, oriel_point target) {
    const oriel_camera camera =
        oriel_camera_from_look(&(oriel_look){.eye = {eye.x, eye.y, eye.z},
                                             .target = {target.x, target.y, target.z},
                                             .near_distance = (float)near_distance(place)});
    const oriel_result *result = oriel_cull(place->query, &camera);
    ck_assert_int_eq(result->status, ORIEL_OK);
    return result;
}

bool site_sees(const site *place, oriel_point eye, oriel_point target, const char *object) {
    const oriel_view *view = site_look(place, eye, target)->views;
    const size_t length = strlen(object);
    for (uint32_t i = 0; i < view->object_count; i++) {
        const char *name = place->model->objects.items[view->objects[i]].element.name;
        if (name && strncmp(name, object, length) == 0 && strchr("#", name[length])) {
            return true;
        }
    }
    return false;
}

/* Infinite for a miss. Moller and Trumbore's test. */
static double distance_to(const oriel_model *model, oriel_triangle triangle, oriel_point start,
                          oriel_point direction) {
    const oriel_point a = model->vertices.items[triangle.corners[0]];
    const oriel_point ab = oriel_subtract(model->vertices.items[triangle.corners[1]], a);
    const oriel_point ac = oriel_subtract(model->vertices.items[triangle.corners[2]], a);
    const oriel_point across = oriel_cross(direction, ac);
    const double volume = oriel_dot(ab, across);
    const oriel_point from = oriel_subtract(start, a);
    const double u = volume != 0 ? oriel_dot(from, across) / volume : -1;
    if (u < 0 || u > 1) {
        return HUGE_VAL;
    }
    const oriel_point along = oriel_cross(from, ab);
    const double v = oriel_dot(direction, along) / volume;
    const double distance = oriel_dot(ac, along) / volume;
    return v >= 0 && u + v <= 1 && distance > 0 ? distance : HUGE_VAL;
}

static void check_ray(const site *place, const bool *listed, oriel_point start,
                      oriel_point direction) {
    const oriel_model *model = place->model;
    double blocked = HUGE_VAL;
    double culled = HUGE_VAL;
    for (uint32_t i = 0; i < model->objects.count; i++) {
        const oriel_model_object *object = &model->objects.items[i];
        const oriel_shape *shape = &object->element.shape;
        for (uint32_t j = 0; shape->kind == ORIEL_SHAPE_MESH && j < shape->count; j++) {
            const oriel_triangle triangle = model->triangles.items[shape->mesh.first_triangle + j];
            const double distance = distance_to(model, triangle, start, direction);
            if (distance < culled && !listed[i]) {
                culled = distance;
            }
            if (distance < blocked && !object->moving &&
                !model->materials.items[triangle.material].see_through) {
                blocked = distance;
            }
        }
    }
    if (isfinite(culled) && culled <= blocked) {
        ck_abort_msg("culled at %.9g from %.9g %.9g %.9g along %.9g %.9g %.9g", culled, start.x,
                     start.y, start.z, direction.x, direction.y, direction.z);
    }
}

uint32_t site_check_view(const site *place, oriel_point eye, oriel_point target, int rays,
                         random_source *random) {
    const oriel_view *view = site_look(place, eye, target)->views;
    bool *listed = calloc(place->model->objects.count + 1, sizeof *listed);
    uint32_t drawn = 0;
    for (uint32_t i = 0; i < view->object_count; i++) {
        listed[view->objects[i]] = true;
        drawn += place->model->objects.items[view->objects[i]].element.shape.count;
    }
    const oriel_point forward = oriel_normalize(oriel_subtract(target, eye));
    const oriel_point right = oriel_perpendicular(forward);
    for (int i = 0; i < rays; i++) {
        const double angle = random_between(random, 0, 2 * M_PI);
        const double radius = RAY_SPREAD * sqrt(random_between(random, 0, 1));
        const oriel_point direction = oriel_along(oriel_along(forward, right, radius * cos(angle)),
                                                  oriel_cross(forward, right), radius * sin(angle));
        check_ray(place, listed, oriel_along(eye, direction, near_distance(place)), direction);
    }
    free(listed);
    return drawn;
}

oriel_point random_point(random_source *random, oriel_point low, oriel_point high) {
    for (int axis = 0; axis < 3; axis++) {
        low.at[axis] = random_between(random, low.at[axis], high.at[axis]);
    }
    return low;
}
