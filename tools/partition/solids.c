/* The sealed insides of walls and furniture. They make no rooms, but an eye may still be put there,
 * so each becomes a part of some cell. */
#include "partition/groups.h"

/* Scales. A sealed space that is thinner than this on average is no room. */
constexpr double THINNEST_ROOM = 0.15;
/* A solid with this share of its surface in one room is furniture, and a part of that room. */
constexpr double FURNITURE_SHARE = 0.6;
/* Scales squared of surface. The ground is no furniture. */
constexpr double LARGEST_FURNITURE = 8.0;

/* All that is open to the outside is the exterior, if it only surrounds what is sealed: it has less
 * than the first share of the eyes, and less than the second of its walls have it on both sides. */
constexpr double SURROUNDING_EYES = 0.4;
constexpr double SURROUNDING_WALLS = 0.1;

/* Furniture may stand on furniture. */
constexpr int FURNITURE_ROUNDS = 3;

/* Each group's leader must be the first of all that it is open to. */
static bool exterior_only_surrounds(const oriel_job *job, const oriel_group *whole) {
    const oriel_group *groups = job->groups.items;
    double inner_walls = 0;
    for (uint32_t i = 0; i < job->contacts.count; i++) {
        const oriel_contact *contact = &job->contacts.items[i];
        if (groups[oriel_contact_group(job, contact, ORIEL_BACK)].leader == ORIEL_EXTERIOR_GROUP &&
            groups[oriel_contact_group(job, contact, ORIEL_FRONT)].leader == ORIEL_EXTERIOR_GROUP) {
            if (contact->door != ORIEL_NONE) {
                return false;
            }
            inner_walls += 2 * (contact->area - contact->open_area);
        }
    }
    return whole->eyes < SURROUNDING_EYES * job->eyes.count &&
           inner_walls < SURROUNDING_WALLS * whole->walled;
}

void oriel_mark_solids(oriel_job *job) {
    oriel_group *groups = job->groups.items;
    oriel_group *wholes = ORIEL_NEW(job->arena, oriel_group, job->groups.count);
    for (uint32_t i = 0; i < job->gaps.count; i++) {
        oriel_join_groups(job, job->gaps.items[i].groups[0], job->gaps.items[i].groups[1]);
    }
    for (uint32_t i = 0; i < job->groups.count; i++) {
        oriel_group *whole = &wholes[groups[i].leader = oriel_leader(job, i)];
        whole->eyes += groups[i].eyes;
        whole->volume += groups[i].volume;
        whole->walled += groups[i].walled;
    }
    const bool surrounds = exterior_only_surrounds(job, &wholes[ORIEL_EXTERIOR_GROUP]);
    for (uint32_t i = 0; i < job->groups.count; i++) {
        const oriel_group *whole = &wholes[groups[i].leader];
        groups[i].solid =
            groups[i].leader != ORIEL_EXTERIOR_GROUP &&
            (whole->eyes == 0 || 2 * whole->volume < THINNEST_ROOM * job->scale * whole->walled);
        const bool unused = surrounds && groups[i].leader == ORIEL_EXTERIOR_GROUP;
        groups[i].leader = groups[i].solid || unused ? groups[i].leader : i;
    }
    oriel_regroup(job);
}

static int by_solid(const void *first, const void *second) {
    const oriel_gap *a = first;
    const oriel_gap *b = second;
    int order = ORIEL_ORDER(a->groups[0], b->groups[0]);
    order = order ? order : ORIEL_ORDER(a->groups[1], b->groups[1]);
    return order ? order : ORIEL_ORDER(a->area, b->area);
}

static void furnish_rooms(oriel_job *job) {
    oriel_arena scratch = {};
    const oriel_group *groups = job->groups.items;
    ORIEL_LIST(oriel_gap) walls = {}; /* each has a solid, then a room */
    for (uint32_t i = 0; i < job->contacts.count; i++) {
        const oriel_contact *contact = &job->contacts.items[i];
        for (int side = 0; side < 2; side++) {
            const uint32_t solid = oriel_contact_group(job, contact, side);
            const uint32_t room = oriel_contact_group(job, contact, 1 - side);
            if (groups[solid].solid && !groups[room].solid &&
                groups[solid].surface < LARGEST_FURNITURE * job->scale * job->scale) {
                *ORIEL_PUSH(&scratch, walls) =
                    (oriel_gap){.groups = {solid, room}, .area = contact->area};
            }
        }
    }
    ORIEL_SORT(walls, by_solid);
    double area = 0;
    for (uint32_t i = 0; i < walls.count; i++) {
        const uint32_t *pair = walls.items[i].groups;
        const uint32_t *last = walls.items[i - (i > 0)].groups;
        area = (last[0] == pair[0] && last[1] == pair[1] ? area : 0) + walls.items[i].area;
        if (area > FURNITURE_SHARE * groups[pair[0]].surface && groups[pair[0]].solid) {
            job->groups.items[pair[0]].solid = false;
            oriel_join_groups(job, pair[0], pair[1]);
        }
    }
    oriel_arena_clear(&scratch);
    oriel_regroup(job);
}

/* Solids border on every wall. Where the exterior can be seen from indoors it must not hold them,
 * or it would hold those walls too: they are then a cell of their own. */
void oriel_settle_solids(oriel_job *job) {
    for (int i = 0; i < FURNITURE_ROUNDS; i++) {
        furnish_rooms(job);
    }
    const bool sealed =
        job->gaps.count == 0 || job->gaps.items[0].groups[0] != ORIEL_EXTERIOR_GROUP;
    uint32_t home = sealed ? ORIEL_EXTERIOR_GROUP : ORIEL_NONE;
    for (uint32_t i = 0; i < job->groups.count; i++) {
        if (job->groups.items[i].solid) {
            home = home == ORIEL_NONE ? i : home;
            oriel_join_groups(job, home, i);
        }
    }
    oriel_regroup(job);
}
