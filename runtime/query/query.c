/* A query's lifetime and settings. */
#include "geometry/processor.h"
#include "query/errand.h"
#include "query/kernels.h"
#include "query/lighting.h"
#include "query/shadow.h"

constexpr int FIRST_BEAMS = 256;
constexpr int LEAST_BUDGET = 256;

static uint32_t usual_objects(const oriel_level *level) {
    uint32_t above_four = 0;
    uint32_t above_eight = 0;
    for (uint32_t i = 0; i < oriel_loose_cell(level); i++) {
        const bool refined = level->cells[i].flags & ORIEL_CELL_REFINED;
        above_four += refined || level->cells[i].object_count > 4;
        above_eight += refined || level->cells[i].object_count > 8;
    }
    const uint32_t few = oriel_loose_cell(level) / 8;
    if (above_four < few) {
        return 4;
    }
    return above_eight < few ? 8 : UINT32_MAX;
}

/* A portal test costs as much as a few frustum tests, so this keeps the slowest view within a small
 * multiple of testing everything against the frustum. Objects count for more than portals: they
 * are what widening puts at stake, and they cost it little. A rectangle around many portals hides
 * little, so the more of them a cell has, the longer the exact walk is worth its time. */
static uint32_t work_budget(const oriel_level *level) {
    const uint32_t *counts = level->header->counts;
    const double links_a_cell =
        oriel_section_count(level, ORIEL_SECTION_LINKS) / (counts[ORIEL_CELL] + 1.0);
    const double tests = 0.7 * counts[ORIEL_OBJECT] + 0.15 * counts[ORIEL_PORTAL];
    return (uint32_t)fmin(LEAST_BUDGET + tests * fmax(1, links_a_cell / 6), UINT32_MAX);
}

static bool size_marks(oriel_query *query) {
    const oriel_level *level = query->level;
    const uint32_t cells = oriel_loose_cell(level) + 1;
    const uint32_t objects = level->header->counts[ORIEL_OBJECT];
    query->slot_count = oriel_section_count(level, ORIEL_SECTION_SLOTS);
    query->budget = work_budget(level);
    return ORIEL_ROOM(query, cell_marks, cells) && ORIEL_ROOM(query, cell_places, cells) &&
           ORIEL_ROOM(query, flood_marks, cells) && ORIEL_ROOM(query, hauls, cells) &&
           ORIEL_ROOM(query, hauled_cells, cells + 1) &&
           ORIEL_ROOM(query, cluster_marks, oriel_section_count(level, ORIEL_SECTION_CLUSTERS)) &&
           ORIEL_ROOM(query, group_marks, query->slot_count / ORIEL_TREE_FAN + cells) &&
           ORIEL_ROOM(query, object_marks, objects) &&
           ORIEL_ROOM(query, gate_marks, oriel_section_count(level, ORIEL_SECTION_GATES));
}

oriel_query *oriel_query_create(const oriel_scene *scene) {
    oriel_query *query =
        scene ? oriel_allocate(&scene->level->allocator, 1, sizeof *query) : nullptr;
    if (!query) {
        return nullptr;
    }
    query->scene = scene;
    query->level = scene->level;
    query->last_volume = ORIEL_NONE;
    query->usual_objects = usual_objects(query->level);
    oriel_query_set_kernel(query, oriel_processor_fastest());

    /* A call that fails still has its one view, and most never need more room than this. */
    if (!size_marks(query) || !ORIEL_ROOM(query, views, 1) || !ORIEL_ROOM(query, view_work, 1) ||
        !ORIEL_ROOM(query, passes, 1) || !ORIEL_ROOM(query, beams, FIRST_BEAMS) ||
        !ORIEL_ROOM(query, planes, FIRST_BEAMS * ORIEL_CONE_PLANES) ||
        !ORIEL_ROOM(query, facing_beams, FIRST_BEAMS) ||
        !ORIEL_ROOM(query, facing_links, FIRST_BEAMS) ||
        !ORIEL_ROOM(query, crossings, FIRST_BEAMS) || !ORIEL_ROOM(query, met_pairs, FIRST_BEAMS) ||
        !ORIEL_ROOM(query, left_beams, FIRST_BEAMS) || !ORIEL_ROOM(query, doubts, FIRST_BEAMS) ||
        !ORIEL_ROOM(query, cells, oriel_loose_cell(query->level) + 1) ||
        !ORIEL_ROOM(query, objects, query->slot_count + ORIEL_SPARE_WORDS)) {
        oriel_query_destroy(query);
        return nullptr;
    }
    return query;
}

void oriel_query_destroy(oriel_query *query) {
    if (!query) {
        return;
    }
    const oriel_allocator *allocator = &query->level->allocator;
    oriel_lighting_destroy(query->lighting);
#define RELEASE(type, name) oriel_release(allocator, query->name.items);
    ORIEL_QUERY_ARRAYS(RELEASE)
    ORIEL_QUERY_MARKS(RELEASE)

    oriel_release_errand(query->errand);
    oriel_release(allocator, query);
}

bool oriel_query_set_kernel(oriel_query *query, oriel_kernel kernel) {
#define KERNELS(id, name)                                                       \
    [id] = {oriel_walk_##name, oriel_gather_##name, oriel_gather_movers_##name, \
            oriel_reaches_##name},
    static const oriel_kernels kernels[ORIEL_KERNEL_COUNT] = {ORIEL_BUILT_KERNELS(KERNELS)};
    if (!oriel_processor_runs(kernel)) {
        return false;
    }
    query->kernel = kernel;
    query->kernels = kernels + kernel;
    return true;
}

oriel_kernel oriel_query_kernel(const oriel_query *query) {
    return query->kernel;
}

void oriel_query_listen(oriel_query *query, const oriel_listener *listener) {
    query->listening = listener != nullptr;
    query->listener = listener ? *listener : (oriel_listener){};
}
