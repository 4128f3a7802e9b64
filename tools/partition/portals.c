/* The model's portals: the designer's, then the openings between cells. */
#include "model/plain.h"
#include "partition/cut.h"
#include "partition/doors.h"
#include "partition/groups.h"
#include "partition/numbers.h"
#include "partition/outlines.h"

/* A portal's `facing` only tells its two sides apart. */
constexpr double FACING_STEP = 0.02;

/* An open contact between two cells. */
typedef struct crossing {
    uint32_t cells[2]; /* by side */
    uint32_t plane;
    uint32_t contact;
} crossing;

/* The crossings between two cells on one plane. */
typedef struct passage {
    const crossing *crossings;
    uint32_t count;
    oriel_polygons outlines;
} passage;

typedef struct portal_making {
    const oriel_job *job;
    ORIEL_LIST(passage) passages;
} portal_making;

static void connect(oriel_model_portal *portal, const uint32_t cells[2], oriel_point normal) {
    portal->cells[0] = cells[ORIEL_BACK];
    portal->cells[1] = cells[ORIEL_FRONT];
    portal->facing = oriel_round_point(normal, FACING_STEP);
    portal->flush = true;
}

static bool keep_door(const oriel_job *job, oriel_door door, oriel_model_portal *portal) {
    if (portal->bend.kind != ORIEL_BEND_NONE) {
        portal->cells[0] = portal->cells[1] = ORIEL_NONE;
        return true;
    }
    if (door.contact == ORIEL_NONE) {
        oriel_report(job->diagnostics,
                     (oriel_diagnostic){ORIEL_WARNING, "portal-not-kept", portal->element.name,
                                        .place = portal->element.place,
                                        .fix = "give it a polygon or a box that fills an opening"},
                     "portal %s lies between no two rooms, so it is left out",
                     oriel_label(job->arena, portal->element.name, ORIEL_PORTAL, door.portal));
        return false;
    }
    const oriel_contact *contact = &job->contacts.items[door.contact];
    const oriel_point normal = job->planes.items[contact->plane].normal;
    const bool turned = oriel_dot(portal->facing, normal) < 0;
    const uint32_t cells[2] = {oriel_contact_group(job, contact, turned),
                               oriel_contact_group(job, contact, !turned)};
    /* Without a facing, the cells that told which way it leads are gone. */
    portal->one_way &= oriel_dot(portal->facing, normal) != 0;
    connect(portal, cells, oriel_scale(normal, turned ? -1 : 1));
    return true;
}

static void renumber(oriel_indices *portals, const uint32_t *numbers) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < portals->count; i++) {
        if (numbers[portals->items[i]]) {
            portals->items[count++] = numbers[portals->items[i]] - 1;
        }
    }
    portals->count = count;
}

static void keep_doors(const oriel_job *job) {
    oriel_model *model = job->model;
    uint32_t *numbers = ORIEL_NEW(job->arena, uint32_t, model->portals.count); /* one more */
    model->portals.count = 0;
    for (uint32_t i = 0; i < job->doors.count; i++) {
        const oriel_door door = job->doors.items[i];
        oriel_model_portal portal = model->portals.items[door.portal];
        if (keep_door(job, door, &portal)) {
            if (!portal.element.has_id) {
                portal.element.id = model->portals.count;
            }
            model->portals.items[model->portals.count++] = portal;
            numbers[door.portal] = model->portals.count;
        }
    }
    for (uint32_t i = 0; i < model->cameras.count; i++) {
        renumber(&model->cameras.items[i].closed, numbers);
        renumber(&model->cameras.items[i].opened, numbers);
    }
}

static int by_passage(const crossing *a, const crossing *b) {
    int order = ORIEL_ORDER(a->cells[0], b->cells[0]);
    order = order ? order : ORIEL_ORDER(a->cells[1], b->cells[1]);
    return order ? order : ORIEL_ORDER(a->plane, b->plane);
}

static int by_contact(const void *first, const void *second) {
    const crossing *a = first;
    const crossing *b = second;
    const int order = by_passage(a, b);
    return order ? order : ORIEL_ORDER(a->contact, b->contact);
}

static void find_passages(portal_making *state) {
    const oriel_job *job = state->job;
    ORIEL_LIST(crossing) crossings = {};
    for (uint32_t i = 0; i < job->contacts.count; i++) {
        const oriel_contact *contact = &job->contacts.items[i];
        const crossing next = {
            {oriel_contact_group(job, contact, 0), oriel_contact_group(job, contact, 1)},
            contact->plane,
            i};
        if (contact->opening_count > 0 && next.cells[0] != next.cells[1] &&
            !oriel_contact_is_doorway(job, contact)) {
            *ORIEL_PUSH(job->arena, crossings) = next;
        }
    }
    ORIEL_SORT(crossings, by_contact);
    for (uint32_t i = 0; i < crossings.count; i++) {
        if (i == 0 || by_passage(&crossings.items[i - 1], &crossings.items[i]) != 0) {
            *ORIEL_PUSH(job->arena, state->passages) = (passage){.crossings = &crossings.items[i]};
        }
        state->passages.items[state->passages.count - 1].count++;
    }
}

static void outline_passage(void *context, uint32_t index, uint32_t worker) {
    const portal_making *state = context;
    const oriel_job *job = state->job;
    oriel_arena *results = &job->workers.arenas[worker];
    passage *way = &state->passages.items[index];
    oriel_arena scratch = {};
    oriel_polygons openings = {};
    for (uint32_t i = 0; i < way->count; i++) {
        const oriel_contact *contact = &job->contacts.items[way->crossings[i].contact];
        for (uint32_t j = 0; j < contact->opening_count; j++) {
            *ORIEL_PUSH(&scratch, openings) = contact->openings[j];
        }
    }
    const oriel_polygons outlines =
        oriel_outline_openings(&scratch, job, job->planes.items[way->crossings->plane], openings);
    for (uint32_t i = 0; i < outlines.count; i++) {
        const oriel_polygon outline = oriel_polygon_copy(results, outlines.items[i]);
        *ORIEL_PUSH(results, way->outlines) = outline;
    }
    oriel_arena_clear(&scratch);
}

static void add_portal(const oriel_job *job, const crossing *where, oriel_polygon outline) {
    oriel_point *points = ORIEL_NEW(job->model->arena, oriel_point, outline.count);
    for (uint32_t i = 0; i < outline.count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            points[i].at[axis] = oriel_tidy_length(outline.points[i].at[axis], job->tolerance);
        }
    }
    oriel_model_portal *portal = oriel_model_add_portal(job->model);
    portal->element.place = job->model->place;
    portal->element.shape =
        (oriel_shape){.kind = ORIEL_SHAPE_POLYGON, .count = outline.count, .points = points};
    connect(portal, where->cells, job->planes.items[where->plane].normal);
}

void oriel_make_portals(oriel_job *job) {
    portal_making state = {.job = job};
    keep_doors(job);
    job->kept_portals = job->model->portals.count;
    find_passages(&state);
    oriel_workers_run(job->workers, "Outlining portals", state.passages.count, outline_passage,
                      &state);
    for (uint32_t i = 0; i < state.passages.count; i++) {
        const passage *way = &state.passages.items[i];
        for (uint32_t j = 0; j < way->outlines.count; j++) {
            add_portal(job, way->crossings, way->outlines.items[j]);
        }
    }
}
