/* The faces that leaves share, and what is open of each. */
#include "partition/cut.h"
#include "partition/uncover.h"

typedef ORIEL_LIST(oriel_contact) contact_list;

typedef struct search {
    const oriel_job *job;
    contact_list *lists; /* for each node */
} search;

/* A node's section on its way down to the leaves: first those behind it, then those in front. */
typedef struct descent {
    const oriel_job *job;
    oriel_arena *results;
    oriel_arena scratch;
    uint32_t node;
    uint32_t leaves[2];
    contact_list contacts;
} descent;

static oriel_contact make_contact(descent *way, oriel_polygon face, oriel_covers covers) {
    const oriel_job *job = way->job;
    const oriel_point normal = oriel_node_plane(job, way->node).normal;
    oriel_polygons openings = {};
    oriel_uncover(&way->scratch, face, covers, job->tolerance, &openings);
    oriel_polygon *kept = ORIEL_NEW(way->results, oriel_polygon, openings.count);
    oriel_contact contact = {
        .leaves = {way->leaves[0], way->leaves[1]},
        .plane = job->nodes.items[way->node].plane,
        .door = ORIEL_NONE,
        .area = (float)oriel_polygon_area(face),
        .openings = kept,
        .opening_count = openings.count,
        .bare = openings.count == 1 && openings.items[0].points == face.points,
    };
    for (uint32_t i = 0; i < openings.count; i++) {
        kept[i] = oriel_polygon_copy(way->results, openings.items[i]);
        contact.open_area += (float)oriel_polygon_area(kept[i]);
    }
    if (!contact.bare) {
        const oriel_point middle = oriel_polygon_centroid(face);
        bool faced[2] = {false, false};
        for (const oriel_cover *cover = covers.items; cover < covers.items + covers.count;
             cover++) {
            faced[oriel_dot(cover->blocker->normal, normal) > 0] |=
                oriel_polygon_holds(cover->polygon, normal, middle);
        }
        contact.backed[0] = faced[1] && !faced[0];
        contact.backed[1] = faced[0] && !faced[1];
    }
    return contact;
}

/* The part of a face within a door's piece. */
static oriel_polygon within_door(descent *way, oriel_polygon face, const oriel_cover *door) {
    const oriel_polygon outline =
        oriel_polygon_simplify(&way->scratch, door->polygon, way->job->tolerance);
    for (uint32_t i = 0; i < outline.count && face.count; i++) {
        const oriel_point edge =
            oriel_subtract(outline.points[(i + 1) % outline.count], outline.points[i]);
        const oriel_point outward = oriel_normalize(oriel_cross(edge, door->blocker->normal));
        face = oriel_polygon_clip(&way->scratch, face,
                                  oriel_halfspace_through(outward, outline.points[i]),
                                  way->job->tolerance);
    }
    return outline.count >= 3 ? face : (oriel_polygon){};
}

/* What lies in a door is a contact of its own. To the rest of the face, the door is a cover. */
static void add_contacts(descent *way, oriel_polygon face, oriel_covers covers) {
    oriel_contact rest = make_contact(way, face, covers);
    oriel_covers triangles = {};
    for (uint32_t i = 0; i < covers.count && way->job->doors.count; i++) {
        if (covers.items[i].blocker->door == ORIEL_NONE) {
            *ORIEL_PUSH(&way->scratch, triangles) = covers.items[i];
        }
    }
    for (uint32_t i = 0; i < covers.count; i++) {
        const uint32_t door = covers.items[i].blocker->door;
        const oriel_polygon part =
            door == ORIEL_NONE ? (oriel_polygon){} : within_door(way, face, &covers.items[i]);
        if (part.count >= 3) {
            oriel_contact contact = make_contact(way, part, triangles);
            contact.door = door;
            contact.bare = false;
            rest.area = fmaxf(rest.area - contact.area, rest.open_area);
            *ORIEL_PUSH(&way->scratch, way->contacts) = contact;
        }
    }
    *ORIEL_PUSH(&way->scratch, way->contacts) = rest;
}

static void descend(descent *way, int side, uint32_t node, oriel_polygon face,
                    oriel_covers covers) {
    const oriel_job *job = way->job;
    if (oriel_is_leaf(job, node)) {
        way->leaves[side] = node;
        if (side == ORIEL_BACK) {
            descend(way, ORIEL_FRONT, job->nodes.items[way->node].children[ORIEL_FRONT], face,
                    covers);
        } else {
            add_contacts(way, face, covers);
        }
        return;
    }
    oriel_halfspace plane = oriel_node_plane(job, node);
    const oriel_halves halves = oriel_cut(&way->scratch, face, plane, job->tolerance);
    for (int half = 0; half < 2; half++, plane = oriel_halfspace_flip(plane)) {
        if (halves.polygons[half].count < 3) {
            continue;
        }
        const oriel_covers near =
            halves.polygons[1 - half].count
                ? oriel_covers_behind(&way->scratch, covers, plane, job->tolerance)
                : covers;
        descend(way, side, job->nodes.items[node].children[half], halves.polygons[half], near);
    }
}

static void search_node(void *context, uint32_t node, uint32_t worker) {
    const search *state = context;
    const oriel_job *job = state->job;
    if (oriel_is_leaf(job, node)) {
        return;
    }
    descent way = {.job = job, .results = &job->workers.arenas[worker], .node = node};
    oriel_halfspace walls[ORIEL_DEEPEST_NODE];
    const oriel_node *here = &job->nodes.items[node];
    const oriel_polygon section = oriel_plane_section(&way.scratch, job, here->plane, walls,
                                                      oriel_node_walls(job, node, walls));
    if (section.count >= 3) {
        descend(&way, ORIEL_BACK, here->children[ORIEL_BACK], section, job->covers.items[node]);
    }
    state->lists[node].count = way.contacts.count;
    state->lists[node].items = oriel_arena_copy(way.results, way.contacts.items, way.contacts.count,
                                                sizeof(oriel_contact));
    oriel_arena_clear(&way.scratch);
}

static int by_leaf(const void *first, const void *second) {
    const oriel_neighbour *a = first;
    const oriel_neighbour *b = second;
    const int order = ORIEL_ORDER(a->leaf, b->leaf);
    return order ? order : ORIEL_ORDER(a->contact, b->contact);
}

static void list_neighbours(oriel_job *job) {
    uint32_t *firsts = ORIEL_NEW(job->arena, uint32_t, (size_t)job->nodes.count + 1);
    job->first_neighbours = firsts;
    job->neighbours = ORIEL_NEW(job->arena, oriel_neighbour, 2 * (size_t)job->contacts.count);
    for (uint32_t i = 0; i < job->contacts.count; i++) {
        firsts[job->contacts.items[i].leaves[0]]++;
        firsts[job->contacts.items[i].leaves[1]]++;
    }
    for (uint32_t node = 0; node < job->nodes.count; node++) {
        firsts[node + 1] += firsts[node];
    }
    for (uint32_t i = 0; i < job->contacts.count; i++) {
        const uint32_t *leaves = job->contacts.items[i].leaves;
        job->neighbours[--firsts[leaves[0]]] = (oriel_neighbour){leaves[1], i};
        job->neighbours[--firsts[leaves[1]]] = (oriel_neighbour){leaves[0], i};
    }
    for (uint32_t node = 0; node < job->nodes.count; node++) {
        qsort(job->neighbours + firsts[node], firsts[node + 1] - firsts[node],
              sizeof *job->neighbours, by_leaf);
    }
}

void oriel_find_leaf_contacts(oriel_job *job) {
    search state = {job, ORIEL_NEW(job->arena, contact_list, job->nodes.count)};
    oriel_workers_run(job->workers, "Finding openings", job->nodes.count, search_node, &state);
    uint32_t total = 0;
    for (uint32_t node = 0; node < job->nodes.count; node++) {
        total += state.lists[node].count;
    }
    ORIEL_LIST_RESERVE(job->arena, job->contacts, total);
    for (uint32_t node = 0; node < job->nodes.count; node++) {
        for (uint32_t i = 0; i < state.lists[node].count; i++) {
            job->contacts.items[job->contacts.count++] = state.lists[node].items[i];
        }
    }
    list_neighbours(job);
}
