/* Rays spread evenly over the picture find large faults. Small ones lie beside the edges of portals
 * and on small objects, so half of the rays are aimed there. */
#include "audit/inspection.h"
#include "audit/neighbours.h"

enum { AT_RIM, AT_OBJECT, AIM_COUNT = 4 };
enum { TRIES_IN_VIEW = 4 };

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
    const oriel_point on_edge = oriel_along(
        vertices[corners[0]], oriel_subtract(vertices[corners[1]], vertices[corners[0]]),
        oriel_dice_share(dice));
    return oriel_along(vertices[corners[2]], oriel_subtract(on_edge, vertices[corners[2]]),
                       sqrt(oriel_dice_share(dice)));
}

oriel_ray oriel_aim_ray(const oriel_inspection *inspection, const oriel_camera *camera,
                        const oriel_view *view, uint32_t turn, oriel_dice *dice) {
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
            return ray;
        }
    }
    const double across = oriel_dice_share(dice);
    return oriel_ray_in_picture(camera, across, oriel_dice_share(dice));
}
