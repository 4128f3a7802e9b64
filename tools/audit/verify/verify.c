#include "audit/elements.h"
#include "audit/verify/inspection.h"
#include "model/progress.h"

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static oriel_indices *find_residents(oriel_arena *arena, const oriel_site *site) {
    oriel_indices *residents = ORIEL_NEW(arena, oriel_indices, site->model->cells.count);
    for (uint32_t object = 0; object < site->model->objects.count; object++) {
        const oriel_indices homes = site->atlas.homes[object];
        const oriel_bounds bounds = oriel_element_bounds(site->level, ORIEL_OBJECT, object);
        const uint32_t cell = oriel_site_cell_at(site, oriel_bounds_center(bounds), ORIEL_NONE);
        if (cell != ORIEL_NONE && !oriel_indices_hold(homes, cell)) {
            *ORIEL_PUSH(arena, residents[cell]) = object;
        }
        for (uint32_t i = 0; i < homes.count; i++) {
            *ORIEL_PUSH(arena, residents[homes.items[i]]) = object;
        }
    }
    return residents;
}

static oriel_evidence_list inspect(oriel_arena *arena, const oriel_inspection *inspection,
                                   oriel_verdict *verdict) {
    oriel_evidence_list evidence = {};
    oriel_progress progress;
    oriel_progress_begin(&progress, "Casting rays", inspection->cameras.count);
#pragma omp parallel
    {
        oriel_inspector inspector = {inspection, .query = oriel_site_query(inspection->site)};
        inspector.notes =
            ORIEL_NEW(&inspector.arena, oriel_object_note, inspection->site->model->objects.count);
#pragma omp for schedule(dynamic, 8) nowait
        for (uint32_t camera = 0; camera < inspection->cameras.count; camera++) {
            oriel_inspect_camera(&inspector, camera);
            oriel_progress_advance(&progress, 1);
        }
#pragma omp critical
        {
            for (uint32_t i = 0; i < inspector.evidence.count; i++) {
                *ORIEL_PUSH(arena, evidence) = inspector.evidence.items[i];
            }
            verdict->rays += inspector.rays;
            verdict->listed += inspector.listed;
            verdict->unreached += inspector.listed - inspector.reached;
        }
        oriel_query_destroy(inspector.query);
        oriel_arena_clear(&inspector.arena);
    }
    oriel_progress_end(&progress);
    return evidence;
}

/* A doorway's lining is culled for want of the same portal as the room behind it. */
static void blame_linings(oriel_arena *arena, const oriel_site *site, oriel_evidence_list list) {
    oriel_indices *open_to = ORIEL_NEW(arena, oriel_indices, site->model->cells.count);
    for (const oriel_evidence *ray = list.items; ray < list.items + list.count; ray++) {
        if (ray->fault == ORIEL_FAULT_MISSING_PORTAL &&
            !oriel_indices_hold(open_to[ray->subjects[0]], ray->subjects[1])) {
            *ORIEL_PUSH(arena, open_to[ray->subjects[0]]) = ray->subjects[1];
            *ORIEL_PUSH(arena, open_to[ray->subjects[1]]) = ray->subjects[0];
        }
    }
    for (oriel_evidence *ray = list.items; ray < list.items + list.count; ray++) {
        const bool lining = ray->fault == ORIEL_FAULT_MISFILED_OBJECT && ray->beyond_cell;
        for (uint32_t i = 0; lining && i < site->atlas.homes[ray->object].count; i++) {
            const uint32_t home = site->atlas.homes[ray->object].items[i];
            if (oriel_indices_hold(open_to[ray->cell], home)) {
                ray->fault = ORIEL_FAULT_MISSING_PORTAL;
                ray->subjects[0] = home < ray->cell ? home : ray->cell;
                ray->subjects[1] = home < ray->cell ? ray->cell : home;
                ray->distance = HUGE_VAL;
            }
        }
    }
}

static int compare_faults(const oriel_evidence *a, const oriel_evidence *b) {
    if (a->fault != b->fault) {
        return ORDER(a->fault, b->fault);
    }
    const int differing = a->subjects[0] == b->subjects[0];
    return ORDER(a->subjects[differing], b->subjects[differing]);
}

/* The clearest ray of a fault comes first: the nearest that reaches an object directly. The order
 * is total, so it does not matter which thread found what. */
static int compare_evidence(const void *left, const void *right) {
    const oriel_evidence *a = left;
    const oriel_evidence *b = right;
    const int orders[] = {compare_faults(a, b),
                          ORDER(a->distance == HUGE_VAL, b->distance == HUGE_VAL),
                          ORDER(a->object == ORIEL_NONE, b->object == ORIEL_NONE),
                          ORDER(a->reflected, b->reflected),
                          ORDER(a->distance, b->distance),
                          ORDER(a->camera, b->camera),
                          ORDER(a->object, b->object),
                          ORDER(a->aim.x, b->aim.x)};
    size_t first = 0;
    while (first + 1 < sizeof orders / sizeof *orders && orders[first] == 0) {
        first++;
    }
    return orders[first];
}

static int compare_findings(const void *left, const void *right) {
    const oriel_finding *a = left;
    const oriel_finding *b = right;
    return a->clearest.fault != b->clearest.fault || a->ray_count == b->ray_count
               ? compare_evidence(&a->clearest, &b->clearest)
               : ORDER(b->ray_count, a->ray_count);
}

static void group_evidence(oriel_arena *arena, const oriel_site *site, oriel_evidence_list list,
                           oriel_verdict *verdict) {
    uint32_t *last_finding = ORIEL_NEW(arena, uint32_t, site->model->objects.count);
    oriel_finding *finding = nullptr;
    for (const oriel_evidence *ray = list.items; ray < list.items + list.count; ray++) {
        if (!finding || compare_faults(ray, &finding->clearest) != 0) {
            finding = ORIEL_PUSH(arena, verdict->findings);
            *finding = (oriel_finding){.clearest = *ray, .extent = oriel_bounds_empty()};
        }
        finding->ray_count++;
        finding->extent = oriel_bounds_add(finding->extent, ray->point);
        if (ray->object != ORIEL_NONE && last_finding[ray->object] != verdict->findings.count) {
            verdict->missed += last_finding[ray->object] == 0;
            last_finding[ray->object] = verdict->findings.count;
            *ORIEL_PUSH(arena, finding->objects) = ray->object;
        }
    }
}

static void describe_findings(oriel_arena *arena, const oriel_site *site, oriel_verdict *verdict) {
    oriel_query *query = oriel_site_query(site);
    for (uint32_t i = 0; i < verdict->findings.count; i++) {
        oriel_finding *finding = &verdict->findings.items[i];
        if (finding->clearest.fault == ORIEL_FAULT_MISSING_PORTAL) {
            oriel_diagnose_opening(site, &finding->clearest);
        }
        oriel_finding_describe(arena, site, query, finding);
        verdict->errors += finding->diagnostic.severity == ORIEL_ERROR;
    }
    oriel_query_destroy(query);
    qsort(verdict->findings.items, verdict->findings.count, sizeof(oriel_finding),
          compare_findings);
}

oriel_verdict oriel_verify(oriel_arena *arena, const oriel_site *site, oriel_model_cameras cameras,
                           uint32_t rays, uint32_t seed) {
    const oriel_inspection inspection = {site, cameras, rays, seed, find_residents(arena, site)};
    oriel_verdict verdict = {};
    const oriel_evidence_list evidence = inspect(arena, &inspection, &verdict);
    if (evidence.count) {
        blame_linings(arena, site, evidence);
        qsort(evidence.items, evidence.count, sizeof *evidence.items, compare_evidence);
        group_evidence(arena, site, evidence, &verdict);
        describe_findings(arena, site, &verdict);
    }
    return verdict;
}
