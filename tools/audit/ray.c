#include "audit/ray.h"

oriel_point oriel_camera_eye(const oriel_camera *camera) {
    return oriel_xyz(camera->eye[0], camera->eye[1], camera->eye[2]);
}

oriel_ray oriel_ray_between(oriel_point from, oriel_point to) {
    const oriel_point step = oriel_subtract(to, from);
    return (oriel_ray){from, oriel_normalize(step), 0, oriel_length(step)};
}

/* Each edge spans a volume with the ray, and the ray is inside where their signs agree. Polygons
 * that share an edge get the same volume for it, so no ray slips between them. */
double oriel_ray_crossing(const oriel_ray *ray, oriel_polygon polygon) {
    const oriel_point first = oriel_subtract(polygon.points[0], ray->origin);
    oriel_point from = first;
    oriel_point normal = oriel_xyz(0, 0, 0);
    bool left = false;
    bool right = false;
    for (uint32_t i = polygon.count; i-- && !(left && right);) {
        const oriel_point to = oriel_subtract(polygon.points[i], ray->origin);
        const oriel_point span = oriel_cross(from, to);
        const double volume = oriel_dot(span, ray->direction);
        left |= volume > 0;
        right |= volume < 0;
        normal = oriel_add(normal, span);
        from = to;
    }
    return left == right ? HUGE_VAL : oriel_dot(normal, first) / oriel_dot(normal, ray->direction);
}

double oriel_ray_first_crossing(const oriel_ray *ray, oriel_polygons polygons) {
    double nearest = HUGE_VAL;
    for (uint32_t i = 0; i < polygons.count; i++) {
        nearest = fmin(nearest, oriel_ray_crossing(ray, polygons.items[i]));
    }
    return nearest;
}

static bool is_orthographic(const oriel_camera *camera) {
    return oriel_length(oriel_point_of(camera->volume.direction)) > 0;
}

/* `offset` is a point of the line, relative to the eye. */
static oriel_ray sight_line(const oriel_camera *camera, oriel_point offset) {
    const oriel_halfspace near_plane = oriel_halfspace_of(camera->volume.near_plane);
    const oriel_halfspace far_plane = oriel_halfspace_of(camera->volume.far_plane);
    const bool parallel = is_orthographic(camera);
    const oriel_point direction =
        oriel_normalize(parallel ? oriel_point_of(camera->volume.direction) : offset);
    const oriel_point through = parallel ? offset : oriel_xyz(0, 0, 0);
    const double to_near =
        -oriel_side(near_plane, through) / oriel_dot(near_plane.normal, direction);
    const oriel_point start = oriel_along(through, direction, parallel ? to_near : 0);
    const double closing = oriel_dot(far_plane.normal, direction);
    return (oriel_ray){oriel_add(oriel_camera_eye(camera), start), direction,
                       parallel ? 0 : to_near,
                       closing > 0 ? -oriel_side(far_plane, start) / closing : HUGE_VAL};
}

oriel_ray oriel_ray_in_picture(const oriel_camera *camera, double across, double up) {
    const float (*window)[3] = camera->volume.window;
    const oriel_point low =
        oriel_between(oriel_point_of(window[0]), oriel_point_of(window[1]), across);
    const oriel_point high =
        oriel_between(oriel_point_of(window[3]), oriel_point_of(window[2]), across);
    return sight_line(camera, oriel_between(low, high, up));
}

bool oriel_ray_toward(const oriel_camera *camera, oriel_point point, oriel_ray *ray) {
    const oriel_view_volume *volume = &camera->volume;
    const oriel_point offset = oriel_subtract(point, oriel_camera_eye(camera));
    const oriel_plane planes[] = {volume->sides[0], volume->sides[1],   volume->sides[2],
                                  volume->sides[3], volume->near_plane, volume->far_plane};
    for (size_t i = 0; i < sizeof planes / sizeof *planes; i++) {
        if (oriel_side(oriel_halfspace_of(planes[i]), offset) > 0) {
            return false;
        }
    }
    *ray = sight_line(camera, offset);
    return true;
}
