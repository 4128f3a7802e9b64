#include "model/solid.h"

#include "model/tolerance.h"

constexpr int FEWEST_FACES = 4;

oriel_solid oriel_solid_from_faces(const oriel_face *faces, uint32_t count) {
    oriel_bounds bounds = oriel_bounds_empty();
    for (uint32_t i = 0; i < count; i++) {
        bounds = oriel_bounds_join(bounds, oriel_polygon_bounds(faces[i].polygon));
    }
    return (oriel_solid){faces, count, bounds};
}

oriel_solid oriel_solid_copy(oriel_arena *arena, oriel_solid solid) {
    oriel_face *faces = oriel_arena_copy(arena, solid.faces, solid.face_count, sizeof *faces);
    for (uint32_t i = 0; i < solid.face_count; i++) {
        oriel_polygon *polygon = &faces[i].polygon;
        polygon->points =
            oriel_arena_copy(arena, polygon->points, polygon->count, sizeof(oriel_point));
    }
    solid.faces = faces;
    return solid;
}

oriel_solid oriel_solid_prism(oriel_arena *arena, oriel_polygon bottom, const oriel_point *top) {
    const uint32_t count = bottom.count;
    const oriel_polygon lid = {top, count};
    const oriel_point up = oriel_polygon_plane(bottom).normal;
    const oriel_point rise = oriel_subtract(top[0], bottom.points[0]);
    const oriel_bounds bounds =
        oriel_bounds_join(oriel_polygon_bounds(bottom), oriel_polygon_bounds(lid));
    if (oriel_dot(up, rise) <= oriel_rounding(bounds)) {
        return oriel_solid_from_faces(nullptr, 0);
    }
    oriel_face *faces = ORIEL_NEW(arena, oriel_face, (size_t)count + 2);
    oriel_point *walls = ORIEL_NEW(arena, oriel_point, 4 * (size_t)count);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t next = i + 1 < count ? i + 1 : 0;
        oriel_point *wall = walls + 4 * (size_t)i;
        wall[0] = bottom.points[i];
        wall[1] = bottom.points[next];
        wall[2] = top[next];
        wall[3] = top[i];
        const oriel_point normal =
            oriel_normalize(oriel_cross(oriel_subtract(wall[1], wall[0]), rise));
        faces[i] = (oriel_face){oriel_halfspace_through(normal, wall[0]), {wall, 4}};
    }
    faces[count] = (oriel_face){oriel_halfspace_through(oriel_scale(up, -1), bottom.points[0]),
                                oriel_polygon_reverse(arena, bottom)};
    faces[count + 1] = (oriel_face){oriel_halfspace_through(up, top[0]),
                                    {oriel_arena_copy(arena, top, count, sizeof *top), count}};
    return (oriel_solid){faces, count + 2, bounds};
}

oriel_solid oriel_solid_box(oriel_arena *arena, oriel_bounds box) {
    constexpr int FACES = 6;
    constexpr int CORNERS = 4;
    /* Bit n of a corner's number picks the maximum on axis n. */
    static const uint8_t FACE_CORNERS[FACES][CORNERS] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                                         {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    const oriel_point size = oriel_subtract(box.max, box.min);
    const double flat = oriel_rounding(box);
    if (size.x <= flat || size.y <= flat || size.z <= flat) {
        return oriel_solid_from_faces(nullptr, 0);
    }
    const oriel_point ends[2] = {box.min, box.max};
    oriel_face *faces = ORIEL_NEW(arena, oriel_face, FACES);
    oriel_point *points = ORIEL_NEW(arena, oriel_point, (size_t)FACES * CORNERS);
    for (int face = 0; face < FACES; face++) {
        const int axis = face / 2;
        faces[face].plane.normal.at[axis] = face % 2 ? 1 : -1;
        faces[face].plane.offset = face % 2 ? -box.max.at[axis] : box.min.at[axis];
        faces[face].polygon = (oriel_polygon){points, CORNERS};
        for (int i = 0; i < CORNERS; i++) {
            const int corner = FACE_CORNERS[face][i];
            *points++ = oriel_xyz(ends[corner & 1].x, ends[corner >> 1 & 1].y, ends[corner >> 2].z);
        }
    }
    return (oriel_solid){faces, FACES, box};
}

oriel_sides oriel_solid_sides(oriel_solid solid, oriel_halfspace plane, double tolerance) {
    oriel_sides all = {};
    for (uint32_t i = 0; i < solid.face_count; i++) {
        const oriel_sides sides = oriel_polygon_sides(solid.faces[i].polygon, plane, tolerance);
        all.inside += sides.inside;
        all.outside += sides.outside;
    }
    return all;
}

typedef ORIEL_LIST(oriel_point) point_list;

/* Adds the points at which the outline leaves or enters the plane. False if it is all inside. */
static bool add_rim_points(oriel_arena *arena, oriel_polygon polygon, oriel_halfspace plane,
                           point_list *rim) {
    oriel_point last = polygon.points[polygon.count - 1];
    bool last_inside = oriel_side(plane, last) < 0;
    bool reaches = false;
    for (uint32_t i = 0; i < polygon.count; i++) {
        const oriel_point point = polygon.points[i];
        const bool inside = oriel_side(plane, point) < 0;
        if (inside != last_inside) {
            *ORIEL_PUSH(arena, *rim) =
                inside ? oriel_cut_edge(point, last, plane) : oriel_cut_edge(last, point, plane);
        }
        reaches |= !inside;
        last = point;
        last_inside = inside;
    }
    return reaches;
}

/* Exact: were near points taken to lie on the plane, the cap would overlap any face that is nearly
 * parallel to it. */
static oriel_solid cut(oriel_arena *arena, oriel_solid solid, oriel_halfspace plane) {
    oriel_face *faces = ORIEL_NEW(arena, oriel_face, (size_t)solid.face_count + 1);
    uint32_t count = 0;
    point_list rim = {};
    for (uint32_t i = 0; i < solid.face_count; i++) {
        oriel_face face = solid.faces[i];
        if (add_rim_points(arena, face.polygon, plane, &rim)) {
            face.polygon = oriel_polygon_clip(arena, face.polygon, plane, 0);
        }
        if (face.polygon.count >= 3) {
            faces[count++] = face;
        }
    }
    const oriel_polygon cap =
        oriel_polygon_around(arena, (oriel_polygon){rim.items, rim.count}, plane.normal, 0);
    if (cap.count >= 3) {
        faces[count++] = (oriel_face){plane, cap};
    }
    return oriel_solid_from_faces(faces, count);
}

/* Leaves out the specks and slivers that a cut through a corner or an edge leaves behind. This
 * opens hairline cracks, which would mislead a later cut, so it comes last. */
static oriel_solid tidy(oriel_arena *arena, oriel_solid solid, double tolerance) {
    oriel_face *faces = ORIEL_NEW(arena, oriel_face, solid.face_count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < solid.face_count; i++) {
        faces[count] = (oriel_face){
            solid.faces[i].plane, oriel_polygon_simplify(arena, solid.faces[i].polygon, tolerance)};
        count += faces[count].polygon.count >= 3;
    }
    return oriel_solid_from_faces(faces, count >= FEWEST_FACES ? count : 0);
}

oriel_solid oriel_solid_carve(oriel_arena *arena, oriel_solid solid, const oriel_halfspace *planes,
                              uint32_t count, double tolerance) {
    tolerance = fmax(tolerance, oriel_rounding(solid.bounds));
    const oriel_face *uncut = solid.faces;
    for (uint32_t i = 0; i < count; i++) {
        const oriel_halfspace plane = oriel_halfspace_normalize(planes[i]);
        if (oriel_length(plane.normal) == 0 && plane.offset <= 0) {
            continue;
        }
        const oriel_sides sides = oriel_solid_sides(solid, plane, tolerance);
        if (!sides.inside) {
            return oriel_solid_from_faces(nullptr, 0);
        }
        if (sides.outside) {
            solid = cut(arena, solid, plane);
        }
    }
    return solid.faces == uncut ? solid : tidy(arena, solid, tolerance);
}

oriel_solid oriel_solid_clip(oriel_arena *arena, oriel_solid solid, oriel_halfspace plane,
                             double tolerance) {
    return oriel_solid_carve(arena, solid, &plane, 1, tolerance);
}

/* Sums the tetrahedra between a corner of the solid and the triangles of its faces. */
static double measure(oriel_solid solid, oriel_point *centroid) {
    *centroid = oriel_xyz(0, 0, 0);
    if (!solid.face_count) {
        return 0;
    }
    const oriel_point apex = solid.faces[0].polygon.points[0];
    oriel_point moment = {};
    double total = 0;
    for (uint32_t i = 0; i < solid.face_count; i++) {
        const oriel_polygon polygon = solid.faces[i].polygon;
        const oriel_point a = oriel_subtract(polygon.points[0], apex);
        for (uint32_t j = 2; j < polygon.count; j++) {
            const oriel_point b = oriel_subtract(polygon.points[j - 1], apex);
            const oriel_point c = oriel_subtract(polygon.points[j], apex);
            const double weight = oriel_dot(a, oriel_cross(b, c));
            moment = oriel_along(moment, oriel_add(a, oriel_add(b, c)), weight);
            total += weight;
        }
    }
    *centroid =
        total > 0 ? oriel_along(apex, moment, 1 / (4 * total)) : oriel_bounds_center(solid.bounds);
    return total / 6;
}

double oriel_solid_volume(oriel_solid solid) {
    oriel_point centroid;
    return measure(solid, &centroid);
}

oriel_point oriel_solid_centroid(oriel_solid solid) {
    oriel_point centroid;
    measure(solid, &centroid);
    return centroid;
}

double oriel_solid_side(oriel_solid solid, oriel_point point) {
    double greatest = solid.face_count ? -HUGE_VAL : HUGE_VAL;
    for (uint32_t i = 0; i < solid.face_count; i++) {
        const double side = oriel_side(solid.faces[i].plane, point);
        greatest = side > greatest ? side : greatest;
    }
    return greatest;
}
