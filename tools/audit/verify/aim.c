/* Rays spread evenly over the picture find large faults. Small ones lie beside the edges of portals
 * and on small objects, so half of the rays are aimed there. */
#include "audit/elements.h"
#include "audit/site/spread.h"
#include "audit/tolerance.h"
#include "audit/verify/inspection.h"

enum { AT_RIM, AT_OBJECT, AIM_COUNT = 4 };
constexpr int TRIES_IN_VIEW = 4;

/* In level units: a target so far off keeps its direction when its numbers are rounded. */
constexpr double FAR_TARGET = 1000;

/* Just outside an edge: by a few tolerances, by the portal's own size, or anything between. */
static oriel_point beside_portal(const oriel_site *site, uint32_t portal, oriel_dice *dice) {
    const oriel_polygons pieces = site->atlas.pieces[portal];
    if (pieces.count == 0) {
        return site->bounds.min;
    }
    const oriel_polygon piece = pieces.items[oriel_dice_below(dice, pieces.count)];
    const uint32_t corner = oriel_dice_below(dice, piece.count);
    const oriel_point from = piece.points[corner];
    const oriel_point edge = oriel_subtract(piece.points[(corner + 1) % piece.count], from);
    const oriel_point outward = oriel_normalize(
        oriel_cross(edge, oriel_point_of(site->atlas.portals[portal].plane.normal)));
    const double least = 2 * site->tolerance;
    const double offset = least * pow(oriel_length(edge) / least, oriel_dice_share(dice));
    return oriel_along(oriel_along(from, edge, oriel_dice_share(dice)), outward, offset);
}

static oriel_point on_object(const oriel_site *site, uint32_t object, oriel_dice *dice) {
    const oriel_model *model = site->model;
    const oriel_shape *shape = &model->objects.items[object].element.shape;
    if (shape->kind != ORIEL_SHAPE_MESH || shape->count == 0) {
        return oriel_dice_within(dice, oriel_element_bounds(site->level, ORIEL_OBJECT, object));
    }
    const uint32_t *corners =
        model->triangles.items[shape->mesh.first_triangle + oriel_dice_below(dice, shape->count)]
            .corners;
    const oriel_point *vertices = model->vertices.items;
    const oriel_point on_edge =
        oriel_between(vertices[corners[0]], vertices[corners[1]], oriel_dice_share(dice));
    return oriel_between(vertices[corners[2]], on_edge, sqrt(oriel_dice_share(dice)));
}

oriel_ray oriel_aim_ray(const oriel_inspection *inspection, const oriel_camera *camera,
                        const oriel_view *view, uint32_t turn, oriel_dice *dice, double *beside) {
    *beside = HUGE_VAL;
    const oriel_site *site = inspection->site;
    const uint32_t aim = turn % AIM_COUNT;
    for (int i = 0; i < TRIES_IN_VIEW && aim <= AT_OBJECT && view->cell_count; i++) {
        const uint32_t cell = view->cells[oriel_dice_below(dice, view->cell_count)];
        const oriel_indices targets =
            aim == AT_RIM ? site->atlas.exits[cell] : inspection->residents[cell];
        if (targets.count == 0) {
            continue;
        }
        const uint32_t target = targets.items[oriel_dice_below(dice, targets.count)];
        const oriel_point point =
            aim == AT_RIM ? beside_portal(site, target, dice) : on_object(site, target, dice);
        oriel_ray ray;
        if (oriel_ray_toward(camera, point, &ray)) {
            *beside = aim == AT_RIM ? oriel_distance(point, ray.origin) : HUGE_VAL;
            return ray;
        }
    }
    const double across = oriel_dice_share(dice);
    return oriel_ray_in_picture(camera, across, oriel_dice_share(dice));
}

oriel_model_camera oriel_aim_corner(const oriel_site *site, const oriel_ray *ray, int corner) {
    const oriel_look lens = oriel_model_default_camera(site->model->up_axis).look;
    const double half = tan(lens.fov * M_PI / 360) * (1 - ORIEL_PICTURE_MARGIN);
    const double across = corner & 1 ? half * lens.aspect : -half * lens.aspect;
    const double up = corner & 2 ? half : -half;
    /* Pitching the camera must bring that point of its picture to the ray's slope. Near the poles
     * no pitch does, and the sine is cut short. */
    const double rise = oriel_dot(ray->direction, site->up);
    const double sine = rise * hypot(across, hypot(1, up)) / hypot(1, up);
    const double pitch = asin(fmax(-1, fmin(1, sine))) - atan(up);
    const double yaw = atan2(across, cos(pitch) - up * sin(pitch));
    const oriel_point ahead = oriel_normalize(oriel_along(ray->direction, site->up, -rise));
    const oriel_point level =
        oriel_along(oriel_scale(ahead, cos(yaw)), oriel_cross(site->up, ahead), sin(yaw));
    const oriel_point forward = oriel_along(oriel_scale(level, cos(pitch)), site->up, sin(pitch));
    return oriel_camera_facing(site, ray->origin, oriel_scale(forward, FAR_TARGET));
}
