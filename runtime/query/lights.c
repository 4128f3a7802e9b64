/* One call for lights: those near the view, then each in turn. */
#include "query/lighting.h"

static const oriel_file_light *light_at(const oriel_lighting_work *work, uint32_t light) {
    return &work->query->scene->lamps.items[light].light;
}

static void consider(oriel_lighting_work *work, uint32_t index, const oriel_room *room) {
    const oriel_file_light *light = light_at(work, index);
    if (work->light_marks.items[index] || !(light->layers & work->query->layers)) {
        return;
    }
    if (room) {
        const oriel_glow glow = oriel_glow_of(work->query, light);
        if (!oriel_glow_nears_room(work, &glow, room)) {
            return;
        }
    }
    work->light_marks.items[index] = true;
    work->candidates.items[work->candidates.count++] = index;
}

/* The scene files lights by the cells that they touch, so for what is in none any may matter. */
static void consider_room(oriel_lighting_work *work, const oriel_room *room) {
    const oriel_scene *scene = work->query->scene;
    const oriel_index_array *filed = &scene->fixtures[room->cell].lights;
    if (room->cell != oriel_loose_cell(scene->level)) {
        for (uint32_t i = 0; i < filed->count; i++) {
            consider(work, filed->items[i], room);
        }
        return;
    }
    const bool in_view = room->boundless || !oriel_box_is_empty(&room->envelope.bounds);
    for (uint32_t i = 0; in_view && i < scene->lamps.count; i++) {
        consider(work, i, room);
    }
}

static bool find_candidates(oriel_lighting_work *work) {
    const oriel_scene *scene = work->query->scene;
    if (!ORIEL_LIGHTING_ROOM(work, light_marks, scene->lamps.count) ||
        !ORIEL_LIGHTING_ROOM(work, candidates, scene->lamps.count)) {
        return false;
    }
    const oriel_index_array *loose = &scene->fixtures[oriel_loose_cell(scene->level)].lights;
    for (uint32_t i = 0; i < loose->count; i++) {
        if (!(light_at(work, loose->items[i])->radius > 0)) {
            consider(work, loose->items[i], nullptr);
        }
    }
    for (uint32_t i = 0; i < work->rooms.count; i++) {
        consider_room(work, work->rooms.items + i);
    }
    return true;
}

/* Whether an object is still where it was compiled, and shown. */
static bool is_still(const oriel_scene *scene, uint32_t object) {
    return object < scene->objects.compiled &&
           (!scene->layered_count || scene->still_layers[object]);
}

/* In level space. False if there is no such object. */
static bool object_bounds(const oriel_scene *scene, uint32_t object, oriel_box *bounds) {
    const oriel_level *level = scene->level;
    if (is_still(scene, object)) {
        const oriel_slot slot = level->object_slots[object];
        const oriel_table table = oriel_cell_object_tree(level, level->cells + slot.cell);
        const vec3s center = oriel_table_center(table, slot.place);
        const vec3s half = oriel_table_half(table, slot.place);
        oriel_vec3_store(bounds->min, glms_vec3_sub(center, half));
        oriel_vec3_store(bounds->max, glms_vec3_add(center, half));
        return true;
    }
    if (!oriel_scene_bounds(scene, ORIEL_OBJECT, object, bounds)) {
        return false;
    }
    *bounds = oriel_box_in_level(level, bounds);
    return true;
}

static bool mark_sighted(oriel_lighting_work *work) {
    const oriel_query *query = work->query;
    if (!ORIEL_LIGHTING_ROOM(work, object_marks, query->scene->objects.entries.count) ||
        !ORIEL_LIGHTING_ROOM(work, sighted, query->objects.count)) {
        return false;
    }
    for (uint32_t i = 0; i < query->objects.count; i++) {
        oriel_sighted *sighted = work->sighted.items + work->sighted.count;
        sighted->object = query->objects.items[i];
        if (!work->object_marks.items[sighted->object] &&
            object_bounds(query->scene, sighted->object, &sighted->bounds)) {
            work->object_marks.items[sighted->object] = true;
            work->sighted.count++;
        }
    }
    return true;
}

static bool is_on(const oriel_lighting_work *work, uint32_t object, uint32_t layers) {
    const oriel_scene *scene = work->query->scene;
    /* The usual answer, without a trip to memory. */
    if (!scene->layered_count && object < scene->objects.compiled) {
        return layers != 0;
    }
    return (scene->objects.entries.items[object].layers & layers) != 0;
}

/* For a light that nothing stops. */
static void list_sighted_in_glow(oriel_lighting_work *work, uint32_t layers) {
    if (!ORIEL_LIGHTING_ROOM(work, objects, work->sighted.count)) {
        return;
    }
    for (const oriel_sighted *sighted = work->sighted.items;
         sighted < work->sighted.items + work->sighted.count; sighted++) {
        if (oriel_glow_meets(&work->glow, oriel_glow_block(&work->glow, &sighted->bounds)) &&
            is_on(work, sighted->object, layers)) {
            work->objects.items[work->objects.count++] = sighted->object;
        }
    }
}

/* Neighbours in a list tend to lie in one shaft, so the `last` that held one is tried first. */
static bool in_a_shaft(const oriel_lighting_work *work, oriel_block block, uint32_t *last) {
    for (uint32_t tried = 0; tried < work->shaft_count; tried++) {
        if (oriel_shaft_meets(work->shafts + *last, block)) {
            return true;
        }
        *last = *last + 1 < work->shaft_count ? *last + 1 : 0;
    }
    return false;
}

/* In level space. */
static oriel_box around_shafts(const oriel_lighting_work *work) {
    oriel_box box = oriel_box_empty();
    for (uint32_t i = 0; i < work->shaft_count; i++) {
        box = oriel_box_union(box, work->shafts[i].bounds);
    }
    oriel_vec3_store(box.min, glms_vec3_add(oriel_vec3(box.min), work->glow.zero));
    oriel_vec3_store(box.max, glms_vec3_add(oriel_vec3(box.max), work->glow.zero));
    return oriel_box_grown(box, work->glow.slack);
}

static bool overlap(const oriel_box *one, const oriel_box *other) {
    bool apart = false;
    for (int axis = 0; axis < 3; axis++) {
        apart |= (one->min[axis] > other->max[axis]) | (other->min[axis] > one->max[axis]);
    }
    return !apart;
}

static void list_casters(oriel_lighting_work *work, const oriel_view *reached) {
    if (!ORIEL_LIGHTING_ROOM(work, objects, reached->object_count) ||
        !ORIEL_LIGHTING_ROOM(work, casters, reached->object_count)) {
        return;
    }
    const oriel_box around = around_shafts(work);
    uint32_t last_shaft = 0;
    for (uint32_t i = 0; i < reached->object_count; i++) {
        const uint32_t object = reached->objects[i];
        oriel_box bounds;
        if (!object_bounds(work->query->scene, object, &bounds) || !overlap(&bounds, &around)) {
            continue;
        }
        const oriel_block block = oriel_glow_block(&work->glow, &bounds);
        if (oriel_glow_meets(&work->glow, block) && in_a_shaft(work, block, &last_shaft) &&
            is_on(work, object, work->query->layers)) {
            work->casters.items[work->casters.count++] = object;
            work->objects.items[work->objects.count] = object;
            work->objects.count += work->object_marks.items[object];
        }
    }
}

/* Passes on what became of one of the walker's calls, and returns its lists. */
static const oriel_view *accept(oriel_lighting_work *work, const oriel_result *result) {
    work->result.flags |= result->flags & ORIEL_FLAG_WIDENED;
    work->result.status = result->status == ORIEL_OK ? work->result.status : result->status;
    return result->views;
}

static void fill_lists(oriel_lighting_work *work, const oriel_file_light *light) {
    const uint32_t cell = work->shadows && !work->glow.parallel
                              ? oriel_space_cell_at(&work->query->level->space, work->glow.zero)
                              : ORIEL_NONE;
    const oriel_view *reached = nullptr;
    if (cell != ORIEL_NONE) {
        const oriel_result *walk = oriel_walk_from_light(work, light, cell);
        if (!walk) {
            return;
        }
        reached = accept(work, walk);
    }
    oriel_find_receivers(work, reached != nullptr);
    if (work->received && work->shadows) {
        list_casters(work, reached ? reached : accept(work, oriel_search_shafts(work, light)));
    } else if (work->received) {
        list_sighted_in_glow(work, light->layers);
    }
}

static void follow(oriel_lighting_work *work, uint32_t index) {
    const oriel_file_light *light = light_at(work, index);
    const oriel_lit before = {.object_count = work->objects.count,
                              .cell_count = work->cells.count,
                              .caster_count = work->casters.count};
    work->light = index;
    work->glow = oriel_glow_of(work->query, light);
    work->shadows = light->shadows;
    work->received = false;
    fill_lists(work, light);
    if (work->received && ORIEL_LIGHTING_ROOM(work, lights, 1)) {
        work->lights.items[work->lights.count++] =
            (oriel_lit){.light = index,
                        .object_count = work->objects.count - before.object_count,
                        .cell_count = work->cells.count - before.cell_count,
                        .caster_count = work->casters.count - before.caster_count};
    }
}

static const uint32_t *add_ids(oriel_lighting_work *work, oriel_kind kind, const uint32_t *indices,
                               uint32_t count) {
    const oriel_scene *scene = work->query->scene;
    if (kind == ORIEL_OBJECT && !scene->objects.own_ids) {
        return indices;
    }
    uint32_t *ids = work->ids.items + work->ids.count;
    for (uint32_t i = 0; i < count; i++) {
        ids[i] = oriel_scene_id(scene, kind, indices[i]);
    }
    work->ids.count += count;
    return ids;
}

/* Arrays move as they grow, so the lights get their pointers last. */
static void publish(oriel_lighting_work *work) {
    const uint32_t *objects = work->objects.items;
    const uint32_t *cells = work->cells.items;
    const uint32_t *casters = work->casters.items;
    if (!ORIEL_LIGHTING_ROOM(work, ids,
                             (uint64_t)work->objects.count + work->cells.count +
                                 work->casters.count + 1)) {
        return;
    }
    for (uint32_t i = 0; i < work->lights.count; i++) {
        oriel_lit *lit = work->lights.items + i;
        lit->objects = objects;
        lit->cells = cells;
        lit->casters = casters;
        lit->id = oriel_scene_id(work->query->scene, ORIEL_LIGHT, lit->light);
        lit->object_ids = add_ids(work, ORIEL_OBJECT, objects, lit->object_count);
        lit->cell_ids = add_ids(work, ORIEL_CELL, cells, lit->cell_count);
        lit->caster_ids = add_ids(work, ORIEL_OBJECT, casters, lit->caster_count);
        objects += lit->object_count;
        cells += lit->cell_count;
        casters += lit->caster_count;
    }
    work->result.lights = work->lights.items;
    work->result.light_count = work->lights.count;
    work->result.lights_followed = work->candidates.count;
}

static void clear_marks(oriel_lighting_work *work) {
    for (uint32_t i = 0; i < work->sighted.count; i++) {
        work->object_marks.items[work->sighted.items[i].object] = false;
    }
    for (uint32_t i = 0; i < work->candidates.count; i++) {
        work->light_marks.items[work->candidates.items[i]] = false;
    }
}

static oriel_lighting_work *create_work(oriel_query *query) {
    oriel_lighting_work *work = oriel_allocate(&query->level->allocator, 1, sizeof *work);
    if (!work) {
        return nullptr;
    }
    work->query = query;
    work->walker = oriel_query_create(query->scene);
    if (!work->walker || !ORIEL_LIGHTING_ROOM(work, objects, 1) ||
        !ORIEL_LIGHTING_ROOM(work, cells, 1) || !ORIEL_LIGHTING_ROOM(work, casters, 1)) {
        oriel_lighting_destroy(work);
        return nullptr;
    }
    oriel_camera_sphere(work->sphere, (const double[3]){}, 0, 1);
    return work;
}

void oriel_lighting_destroy(oriel_lighting_work *work) {
    if (!work) {
        return;
    }
    const oriel_allocator *allocator = &work->query->level->allocator;
#define RELEASE(type, name) oriel_release(allocator, work->name.items);
    ORIEL_LIGHTING_ARRAYS(RELEASE)
    oriel_query_destroy(work->walker);
    oriel_release(allocator, work);
}

static void run_stages(oriel_lighting_work *work) {
#define EMPTY(type, name) work->name.count = 0;
    ORIEL_LIGHTING_ARRAYS(EMPTY)
    work->result = (oriel_lighting){};
    oriel_query_set_kernel(work->walker, work->query->kernel);
    if (oriel_find_rooms(work) && find_candidates(work) && work->candidates.count &&
        mark_sighted(work)) {
        for (uint32_t i = 0; i < work->candidates.count && work->result.status == ORIEL_OK; i++) {
            follow(work, work->candidates.items[i]);
        }
    }
    clear_marks(work);
    publish(work);
}

const oriel_lighting *oriel_cull_lights(oriel_query *query) {
    oriel_status status = query->result.views ? query->result.status : ORIEL_BAD_ARGUMENT;
    if (status == ORIEL_OK && query->scene->lamps.count) {
        query->lighting = query->lighting ? query->lighting : create_work(query);
        status = ORIEL_OUT_OF_MEMORY;
        if (query->lighting) {
            run_stages(query->lighting);
            status = query->lighting->result.status;
        }
        if (status == ORIEL_OK) {
            return &query->lighting->result;
        }
    }
    query->no_lights = (oriel_lighting){.status = status};
    return &query->no_lights;
}
