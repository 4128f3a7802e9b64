#include "partition/parts.h"

#include "model/plain.h"
#include "partition/numbers.h"

/* A part is compared with this many of those that follow it along x. */
constexpr int MOST_COMPARED = 512;

static bool are_equal(oriel_halfspace a, oriel_halfspace b) {
    return a.offset == b.offset && a.normal.x == b.normal.x && a.normal.y == b.normal.y &&
           a.normal.z == b.normal.z;
}

static bool has_plane(oriel_solid solid, oriel_halfspace plane) {
    for (uint32_t i = 0; i < solid.face_count; i++) {
        if (are_equal(solid.faces[i].plane, plane)) {
            return true;
        }
    }
    return false;
}

/* Whether `other` lies within all planes of `solid` but one that they share from opposite sides. */
static bool continues(oriel_solid solid, oriel_solid other, double tolerance) {
    uint32_t shared = 0;
    for (uint32_t i = 0; i < solid.face_count; i++) {
        const oriel_halfspace plane = solid.faces[i].plane;
        if (has_plane(other, oriel_halfspace_flip(plane))) {
            shared++;
        } else if (oriel_solid_sides(other, plane, tolerance).outside) {
            return false;
        }
    }
    return shared == 1;
}

static oriel_solid join_pair(oriel_arena *arena, oriel_solid a, oriel_solid b, double tolerance) {
    const oriel_solid pair[2] = {a, b};
    ORIEL_LIST(oriel_halfspace) planes = {};
    for (int i = 0; i < 2; i++) {
        for (uint32_t j = 0; j < pair[i].face_count; j++) {
            const oriel_halfspace plane = pair[i].faces[j].plane;
            if (!has_plane(pair[1 - i], oriel_halfspace_flip(plane))) {
                *ORIEL_PUSH(arena, planes) = plane;
            }
        }
    }
    const oriel_solid box = oriel_solid_box(arena, oriel_bounds_join(a.bounds, b.bounds));
    return oriel_solid_carve(arena, box, planes.items, planes.count, tolerance);
}

static int by_corner(const void *first, const void *second) {
    const oriel_solid *a = first;
    const oriel_solid *b = second;
    int order = 0;
    for (int axis = 0; axis < 3 && !order; axis++) {
        order = ORIEL_ORDER(a->bounds.min.at[axis], b->bounds.min.at[axis]);
    }
    const double x = order ? 0 : oriel_solid_centroid(*a).x - oriel_solid_centroid(*b).x;
    return order ? order : ORIEL_ORDER(x, 0);
}

static bool join_once(oriel_arena *arena, oriel_solids *parts, double tolerance) {
    oriel_solid *items = parts->items;
    const uint32_t count = parts->count;
    parts->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        oriel_solid part = items[i];
        for (uint32_t j = i + 1; j < count && j - i < MOST_COMPARED && part.face_count; j++) {
            if (items[j].face_count &&
                oriel_bounds_touch(oriel_bounds_grow(part.bounds, tolerance), items[j].bounds) &&
                continues(part, items[j], tolerance) && continues(items[j], part, tolerance)) {
                const oriel_solid joined = join_pair(arena, part, items[j], tolerance);
                if (joined.face_count) {
                    part = joined;
                    items[j].face_count = 0;
                }
            }
        }
        if (part.face_count) {
            items[parts->count++] = part;
        }
    }
    return parts->count < count;
}

void oriel_join_parts(oriel_arena *arena, oriel_solids *parts, double tolerance) {
    ORIEL_SORT(*parts, by_corner);
    while (join_once(arena, parts, tolerance)) {
    }
}

/* A rounded plane turns about the middle of its face. */
static oriel_shape planes_shape(oriel_arena *arena, oriel_solid part, double tolerance) {
    const double step = ORIEL_GRAIN * tolerance;
    oriel_halfspace *planes = ORIEL_NEW(arena, oriel_halfspace, part.face_count);
    for (uint32_t i = 0; i < part.face_count; i++) {
        const oriel_face *face = &part.faces[i];
        planes[i] = oriel_halfspace_through(
            oriel_round_point(face->plane.normal, step / oriel_bounds_span(part.bounds)),
            face->polygon.points[0]);
        planes[i].offset = oriel_tidy_length(planes[i].offset, tolerance);
    }
    return (oriel_shape){.kind = ORIEL_SHAPE_PLANES, .count = part.face_count, .planes = planes};
}

/* Rounding can flatten a sliver, or stretch it far along its planes. */
static bool is_sound(const oriel_shape *shape, oriel_bounds bounds) {
    oriel_arena scratch = {};
    oriel_solids solids = {};
    bool sound =
        oriel_shape_solids(&scratch, shape, &solids) == ORIEL_SOLID_OK && solids.count == 1;
    sound = sound && oriel_bounds_span(solids.items[0].bounds) <= 2 * oriel_bounds_span(bounds);
    oriel_arena_clear(&scratch);
    return sound;
}

oriel_shape oriel_part_shape(oriel_arena *arena, const oriel_job *job, oriel_solid part) {
    const oriel_shape planes = planes_shape(arena, part, job->tolerance);
    const oriel_shape shape = oriel_shape_plain(arena, &planes, job->model->up_axis);
    if (is_sound(&shape, part.bounds)) {
        return shape;
    }
    return is_sound(&planes, part.bounds) ? planes : (oriel_shape){};
}
