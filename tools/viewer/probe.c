#include "viewer/probe.h"

#include "audit/walls/walls.h"

/* How far past a triangle's edge a ray still hits, as a share of the triangle: seams never leak. */
constexpr double SEAM = 1e-6;

/* Infinite for a miss, and for the triangle's back. */
static double distance_to(oriel_sight_line ray, const oriel_point corners[3], oriel_point *normal) {
    const oriel_point first = oriel_subtract(corners[1], corners[0]);
    const oriel_point second = oriel_subtract(corners[2], corners[0]);
    *normal = oriel_cross(first, second);
    const double facing = -oriel_dot(*normal, ray.direction);
    if (!(facing > 0)) {
        return HUGE_VAL;
    }
    const oriel_point offset = oriel_subtract(ray.from, corners[0]);
    const oriel_point swing = oriel_cross(offset, ray.direction);
    const double u = oriel_dot(second, swing) / facing;
    const double v = -oriel_dot(first, swing) / facing;
    const bool inside = u >= -SEAM && v >= -SEAM && u + v <= 1 + SEAM;
    return inside ? oriel_dot(offset, *normal) / facing : HUGE_VAL;
}

static void cast_at_run(const oriel_mesh *mesh, oriel_run run, oriel_sight_line ray, double start,
                        double top, oriel_impact *hit) {
    for (uint32_t first = run.first; first < run.first + run.count; first += 3) {
        oriel_point corners[3];
        oriel_point normal;
        oriel_mesh_triangle(mesh, first, corners);
        const double distance = distance_to(ray, corners, &normal);
        if (distance > start && distance < hit->distance &&
            oriel_along(ray.from, ray.direction, distance).at[mesh->up_axis] <= top) {
            hit->distance = distance;
            hit->normal = oriel_normalize(normal);
        }
    }
}

oriel_impact oriel_cast(const oriel_stage *stage, const oriel_batch *batch, oriel_sight_line ray,
                        double start, double top) {
    const oriel_scenery *scenery = &stage->scenery;
    const double tie = oriel_wall_tolerance(stage->level);
    oriel_impact nearest = {.distance = HUGE_VAL, .index = ORIEL_NONE};
    for (oriel_kind kind = 0; kind < ORIEL_KIND_COUNT; kind++) {
        for (uint32_t i = 0; i < batch->elements[kind].count; i++) {
            const uint32_t index = batch->elements[kind].items[i];
            const double cut = oriel_cutaway_cuts(stage, kind, index) ? top : HUGE_VAL;
            oriel_impact hit = {.distance = HUGE_VAL, .kind = kind, .index = index};
            cast_at_run(&scenery->mesh, scenery->runs[kind][index], ray, start, cut, &hit);
            if (kind == ORIEL_PORTAL) {
                oriel_impact exit = {.distance = HUGE_VAL};
                cast_at_run(&scenery->mesh, scenery->faces[2 * index + 1], ray, start, cut, &exit);
                hit.end = isfinite(exit.distance) && exit.distance == hit.distance;
            }
            if (kind == ORIEL_OBJECT) {
                cast_at_run(&scenery->mesh, scenery->glazing[index], ray, start, cut, &hit);
            }
            /* As in the picture, a later kind wins where surfaces coincide. */
            if (hit.distance < nearest.distance + (kind > nearest.kind ? tie : 0)) {
                nearest = hit;
            }
        }
    }
    return nearest;
}

/* The ray where the view's objects are. */
static oriel_sight_line unfold(const oriel_frame *frame, const oriel_view *view,
                               oriel_sight_line ray) {
    const oriel_point origin = frame->stage->scenery.mesh.origin;
    const mat4s back = glms_mat4_inv(oriel_pose_placement(frame->camera, view->matrix, origin));
    const vec3s from = oriel_narrow(oriel_subtract(ray.from, oriel_pose_eye(frame->camera)));
    const vec3s start = glms_mat4_mulv3(back, from, 1);
    const vec3s way = glms_mat4_mulv3(back, oriel_narrow(ray.direction), 0);
    return (oriel_sight_line){oriel_add(origin, oriel_point_of(start.raw)),
                              oriel_point_of(way.raw)};
}

/* Whether the ray has hit the glass that the view is seen through. */
static bool opens_at(const oriel_view *view, oriel_impact hit) {
    return hit.kind == ORIEL_PORTAL ? hit.index == view->portal && hit.end == view->end
                                    : hit.kind == ORIEL_MIRROR && hit.index == view->mirror;
}

static oriel_impact cast_in_view(oriel_frame *frame, uint32_t index, oriel_sight_line ray,
                                 double start) {
    const oriel_result *result = frame->result;
    const oriel_view *view = &result->views[index];
    const oriel_batch batch = oriel_batch_gather(
        &frame->arena, frame->stage, oriel_frame_list(frame, view), frame->camera->layers);
    const oriel_impact hit =
        oriel_cast(frame->stage, &batch, unfold(frame, view, ray), start, HUGE_VAL);
    for (uint32_t child = index + 1; child < result->view_count; child++) {
        if (result->views[child].parent == index && opens_at(&result->views[child], hit)) {
            /* A pane still faces the ray in its own view. */
            return cast_in_view(frame, child, ray,
                                hit.distance + oriel_wall_tolerance(frame->stage->level));
        }
    }
    return hit;
}

uint32_t oriel_pick(oriel_frame *frame, oriel_sight_line ray) {
    const oriel_impact hit = cast_in_view(frame, 0, ray, frame->camera->look.near_distance);
    return hit.kind == ORIEL_OBJECT ? hit.index : ORIEL_NONE;
}

/* Objects are left out, because a door's leaf may be one. */
uint32_t oriel_door_ahead(oriel_frame *frame) {
    const oriel_view *view = frame->result->views;
    oriel_batch batch = {};
    for (uint32_t i = 0; i < view->cell_count; i++) {
        const oriel_indices portals = frame->stage->scenery.fixtures[ORIEL_PORTAL][view->cells[i]];
        *ORIEL_PUSH(&frame->arena, batch.elements[ORIEL_CELL]) = view->cells[i];
        for (uint32_t j = 0; j < portals.count; j++) {
            *ORIEL_PUSH(&frame->arena, batch.elements[ORIEL_PORTAL]) = portals.items[j];
        }
    }
    const oriel_impact hit =
        oriel_cast(frame->stage, &batch, oriel_pose_ray(frame->camera, 0, 0), 0, HUGE_VAL);
    return hit.kind == ORIEL_PORTAL ? hit.index : ORIEL_NONE;
}
