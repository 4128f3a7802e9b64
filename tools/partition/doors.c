#include "partition/doors.h"

#include "model/forms.h"
#include "partition/groups.h"

oriel_polygons oriel_door_pieces(oriel_arena *arena, const oriel_model_portal *portal) {
    const oriel_shape *shape = &portal->element.shape;
    oriel_polygons pieces = {};
    if (portal->bend.kind != ORIEL_BEND_NONE) {
        return pieces;
    }
    oriel_polygon outline = {};
    if (shape->kind == ORIEL_SHAPE_POLYGON) {
        outline = (oriel_polygon){shape->points, shape->count};
    } else if (shape->kind == ORIEL_SHAPE_BOX || shape->kind == ORIEL_SHAPE_TURNED_BOX) {
        const oriel_turned_box box = oriel_as_turned_box(shape);
        outline = oriel_box_middle(arena, &box, oriel_box_normal_axis(&box, oriel_xyz(0, 0, 0)));
    }
    const oriel_halfspace plane = oriel_polygon_plane(outline);
    if (oriel_length(plane.normal) > 0) {
        oriel_point *flat = ORIEL_NEW(arena, oriel_point, outline.count);
        for (uint32_t i = 0; i < outline.count; i++) {
            flat[i] =
                oriel_along(outline.points[i], plane.normal, -oriel_side(plane, outline.points[i]));
        }
        if (!oriel_polygon_split(arena, (oriel_polygon){flat, outline.count}, UINT32_MAX,
                                 &pieces)) {
            pieces.count = 0;
        }
    }
    return pieces;
}

/* The group on one side of a contact, where the sides are those of the contact `like`. */
static uint32_t group_beside(const oriel_job *job, const oriel_contact *contact,
                             const oriel_contact *like, int side) {
    const bool turned = oriel_dot(job->planes.items[contact->plane].normal,
                                  job->planes.items[like->plane].normal) < 0;
    return oriel_leader(job, oriel_contact_group(job, contact, side ^ turned));
}

bool oriel_contact_is_doorway(const oriel_job *job, const oriel_contact *contact) {
    if (contact->door == ORIEL_NONE || job->doors.items[contact->door].contact == ORIEL_NONE) {
        return false;
    }
    const oriel_contact *main = &job->contacts.items[job->doors.items[contact->door].contact];
    return group_beside(job, contact, main, 0) == group_beside(job, main, main, 0) &&
           group_beside(job, contact, main, 1) == group_beside(job, main, main, 1);
}

/* A door may be larger than its opening, and reach into walls and the void behind them. */
static int rank(const oriel_job *job, const oriel_contact *contact) {
    const oriel_group *back = &job->groups.items[oriel_contact_group(job, contact, ORIEL_BACK)];
    const oriel_group *front = &job->groups.items[oriel_contact_group(job, contact, ORIEL_FRONT)];
    if (back == front || back->solid || front->solid) {
        return 0;
    }
    return contact->opening_count == 0 ? 1 : 2 + (back->eyes > 0) + (front->eyes > 0);
}

static void choose_contacts(const oriel_job *job) {
    for (uint32_t i = 0; i < job->contacts.count; i++) {
        const oriel_contact *contact = &job->contacts.items[i];
        if (contact->door == ORIEL_NONE || rank(job, contact) == 0) {
            continue;
        }
        oriel_door *door = &job->doors.items[contact->door];
        const oriel_contact *best =
            door->contact == ORIEL_NONE ? nullptr : &job->contacts.items[door->contact];
        const int order = best ? ORIEL_ORDER(rank(job, contact), rank(job, best)) : 1;
        if (order > 0 || (order == 0 && contact->area > best->area)) {
            door->contact = i;
        }
    }
}

static bool would_lose_a_door(const oriel_job *job, uint32_t a, uint32_t b) {
    for (uint32_t i = 0; i < job->doors.count; i++) {
        if (job->doors.items[i].contact != ORIEL_NONE) {
            const oriel_contact *main = &job->contacts.items[job->doors.items[i].contact];
            const uint32_t back = group_beside(job, main, main, ORIEL_BACK);
            const uint32_t front = group_beside(job, main, main, ORIEL_FRONT);
            if ((back == a && front == b) || (back == b && front == a)) {
                return true;
            }
        }
    }
    return false;
}

/* A portal has one cell on each side, so the rooms that share a side of a door become one. What is
 * then left between other cells gets plain portals. */
void oriel_hang_doors(oriel_job *job) {
    choose_contacts(job);
    for (uint32_t i = 0; i < job->contacts.count; i++) {
        const oriel_contact *contact = &job->contacts.items[i];
        if (contact->door == ORIEL_NONE || rank(job, contact) < 2) {
            continue;
        }
        const oriel_contact *main = &job->contacts.items[job->doors.items[contact->door].contact];
        for (int side = 0; side < 2 && rank(job, contact) == rank(job, main); side++) {
            const uint32_t a = group_beside(job, contact, main, side);
            const uint32_t b = group_beside(job, main, main, side);
            if (a != b && !would_lose_a_door(job, a, b)) {
                oriel_join_groups(job, a, b);
            }
        }
    }
    oriel_regroup(job);
}
