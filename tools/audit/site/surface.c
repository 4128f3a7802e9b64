#include "audit/site/surface.h"

#include "audit/elements.h"
#include "audit/tolerance.h"
#include "model/solid.h"

static oriel_point normal_of(const oriel_surface *surface) {
    const oriel_point *corners = surface->corners;
    return oriel_cross(oriel_subtract(corners[1], corners[0]),
                       oriel_subtract(corners[2], corners[0]));
}

static void gather_mesh(oriel_arena *arena, const oriel_model *model, uint32_t object,
                        oriel_surface_list *opaque, oriel_surface_list *clear) {
    const oriel_shape *shape = &model->objects.items[object].element.shape;
    for (uint32_t i = 0; i < shape->count; i++) {
        const oriel_triangle *triangle = &model->triangles.items[shape->mesh.first_triangle + i];
        const oriel_material *material = &model->materials.items[triangle->material];
        const bool blocks = !material->see_through && !model->objects.items[object].moving;
        oriel_surface surface = {.element = object,
                                 .kind = blocks ? ORIEL_SURFACE_OPAQUE : ORIEL_SURFACE_SEE_THROUGH,
                                 .one_sided = material->one_sided};
        for (int corner = 0; corner < 3; corner++) {
            surface.corners[corner] = model->vertices.items[triangle->corners[corner]];
        }
        if (oriel_length(normal_of(&surface)) > 0) {
            *ORIEL_PUSH(arena, *(blocks ? opaque : clear)) = surface;
        }
    }
}

oriel_polygons oriel_shape_faces(oriel_arena *arena, const oriel_shape *shape) {
    oriel_polygons faces = {};
    oriel_solids solids = {};
    if (shape->kind == ORIEL_SHAPE_POLYGON) {
        oriel_polygon_split(arena, (oriel_polygon){shape->points, shape->count}, shape->count,
                            &faces);
    }
    oriel_shape_solids(arena, shape, &solids);
    for (uint32_t i = 0; i < solids.count; i++) {
        for (uint32_t j = 0; j < solids.items[i].face_count; j++) {
            *ORIEL_PUSH(arena, faces) = solids.items[i].faces[j].polygon;
        }
    }
    return faces;
}

/* Appends triangles that are otherwise like `surface`. */
static void gather_polygons(oriel_arena *arena, oriel_polygons polygons, oriel_surface surface,
                            oriel_surface_list *clear) {
    for (uint32_t i = 0; i < polygons.count; i++) {
        const oriel_point *points = polygons.items[i].points;
        for (uint32_t j = 2; j < polygons.items[i].count; j++) {
            surface.corners[0] = points[0];
            surface.corners[1] = points[j - 1];
            surface.corners[2] = points[j];
            *ORIEL_PUSH(arena, *clear) = surface;
        }
    }
}

static void gather_shape(oriel_arena *arena, const oriel_shape *shape, uint32_t object,
                         oriel_surface_list *clear) {
    if (shape->kind != ORIEL_SHAPE_BOX && shape->kind != ORIEL_SHAPE_SPHERE) {
        gather_polygons(arena, oriel_shape_faces(arena, shape),
                        (oriel_surface){.element = object, .kind = ORIEL_SURFACE_FACE}, clear);
        return;
    }
    oriel_bounds box = oriel_shape_bounds(arena, shape);
    if (shape->kind == ORIEL_SHAPE_SPHERE) {
        const oriel_point center = shape->sphere.center;
        box = oriel_bounds_grow((oriel_bounds){center, center}, shape->sphere.radius / sqrt(3));
    }
    *ORIEL_PUSH(arena, *clear) =
        (oriel_surface){{box.min, box.max, box.max}, object, ORIEL_SURFACE_BOX, false};
}

void oriel_surface_gather(oriel_arena *arena, const oriel_model *model, const oriel_level *level,
                          oriel_surface_list *opaque, oriel_surface_list *clear) {
    for (uint32_t i = 0; i < model->objects.count && model->triangles.count; i++) {
        const oriel_model_object *object = &model->objects.items[i];
        if (object->element.shape.kind == ORIEL_SHAPE_MESH) {
            gather_mesh(arena, model, i, opaque, clear);
        } else if (object->cells.count == 0) {
            /* One that names its cells is saying that its bounds reach where it does not. */
            gather_shape(arena, &object->element.shape, i, clear);
        }
    }
    for (uint32_t i = 0; i < model->mirrors.count; i++) {
        gather_polygons(
            arena, oriel_level_polygons(arena, level, ORIEL_MIRROR, i),
            (oriel_surface){.element = i, .kind = ORIEL_SURFACE_MIRROR, .one_sided = true}, clear);
    }
    /* The face of a portal that transforms is glass that is no mirror: rays end on it. */
    for (uint32_t i = 0; i < 2 * model->portals.count; i++) {
        gather_polygons(
            arena, oriel_face_polygons(arena, level, i / 2, i % 2),
            (oriel_surface){.element = ORIEL_NONE, .kind = ORIEL_SURFACE_MIRROR, .one_sided = true},
            clear);
    }
}

static oriel_hit hit_facing(const oriel_surface *surface, const oriel_ray *ray, double distance,
                            oriel_point normal, double tolerance) {
    const double slant = oriel_dot(normal, ray->direction);
    return (oriel_hit){.distance = distance,
                       .slack = tolerance / fmax(fabs(slant), ORIEL_FLATTEST_SLANT),
                       .normal = slant > 0 ? oriel_scale(normal, -1) : normal,
                       .kind = surface->kind,
                       .element = surface->element,
                       .back = surface->one_sided && slant > 0,
                       .firm = true};
}

oriel_hit oriel_surface_hit(const oriel_surface *surface, const oriel_ray *ray, double distance,
                            double tolerance) {
    return hit_facing(surface, ray, distance, oriel_normalize(normal_of(surface)), tolerance);
}

static bool meet_box(const oriel_surface *surface, const oriel_ray *ray, double tolerance,
                     oriel_hit *hit) {
    double enter = ray->near_distance;
    double leave = HUGE_VAL;
    oriel_point normal = ray->direction;
    for (int axis = 0; axis < 3; axis++) {
        const double speed = ray->direction.at[axis];
        const double low = (surface->corners[0].at[axis] - ray->origin.at[axis]) / speed;
        const double high = (surface->corners[1].at[axis] - ray->origin.at[axis]) / speed;
        if (fmin(low, high) > enter) {
            enter = fmin(low, high);
            normal = oriel_xyz(axis == 0, axis == 1, axis == 2);
        }
        leave = fmin(leave, fmax(low, high));
    }
    *hit = hit_facing(surface, ray, enter, normal, tolerance);
    /* A ray that only grazes a corner may fall on either side of a beam. */
    return leave - enter > tolerance;
}

/* How far along the ray it passes an edge within the tolerance, or HUGE_VAL. */
static double graze(const oriel_ray *ray, oriel_point from, oriel_point to, double tolerance) {
    const oriel_point start = oriel_subtract(from, ray->origin);
    const oriel_point edge = oriel_subtract(to, from);
    const oriel_point start_aside = oriel_cross(start, ray->direction);
    const oriel_point edge_aside = oriel_cross(edge, ray->direction);
    const double squared = oriel_dot(edge_aside, edge_aside);
    const double share =
        squared > 0 ? fmin(1, fmax(0, -oriel_dot(start_aside, edge_aside) / squared)) : 0;
    return oriel_length(oriel_along(start_aside, edge_aside, share)) <= tolerance
               ? oriel_dot(oriel_along(start, edge, share), ray->direction)
               : HUGE_VAL;
}

bool oriel_surface_meet(const oriel_surface *surface, const oriel_ray *ray, double tolerance,
                        oriel_hit *hit) {
    if (surface->kind == ORIEL_SURFACE_BOX) {
        return meet_box(surface, ray, tolerance, hit);
    }
    double distance = oriel_ray_crossing(ray, (oriel_polygon){surface->corners, 3});
    const bool firm = distance < HUGE_VAL;
    for (int i = 0; i < 3 && !firm && surface->kind == ORIEL_SURFACE_OPAQUE; i++) {
        distance = fmin(distance,
                        graze(ray, surface->corners[i], surface->corners[(i + 1) % 3], tolerance));
    }
    if (!(distance < HUGE_VAL)) {
        return false;
    }
    *hit = oriel_surface_hit(surface, ray, distance, tolerance);
    hit->firm = firm;
    return true;
}
