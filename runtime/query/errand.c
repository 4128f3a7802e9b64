#include "query/errand.h"

static oriel_errand *create_errand(const oriel_scene *scene) {
    const oriel_level *level = scene->level;
    oriel_errand *errand = oriel_allocate(&level->allocator, 1, sizeof *errand);
    if (!errand) {
        return nullptr;
    }
    errand->scene = scene;
    errand->level = level;
    if (!oriel_cell_set_start(&errand->cells, level) ||
        !oriel_cell_set_start(&errand->goals, level)) {
        oriel_release_errand(errand);
        return nullptr;
    }
    return errand;
}

oriel_errand *oriel_begin_errand(oriel_query *query, uint32_t layers) {
    oriel_errand *errand = query->errand ? query->errand : create_errand(query->scene);
    query->errand = errand;
    if (errand) {
        errand->layers = layers;
        errand->failed = false;
        errand->queue.count = 0;
        oriel_cell_set_clear(&errand->cells);
        oriel_cell_set_clear(&errand->goals);
    }
    return errand;
}

static void release_watch(const oriel_allocator *allocator, const oriel_change_record *watch) {
    oriel_release(allocator, watch->sightings.items);
    oriel_release(allocator, watch->presence.items);
    oriel_release(allocator, watch->indices.items);
    oriel_release(allocator, watch->ids.items);
}

void oriel_release_errand(oriel_errand *errand) {
    if (!errand) {
        return;
    }
    const oriel_allocator *allocator = &errand->level->allocator;
    oriel_cell_set_release(&errand->cells, errand->level);
    oriel_cell_set_release(&errand->goals, errand->level);
    for (int i = 0; i < 2; i++) {
        oriel_release(allocator, errand->routes[i].links.items);
        oriel_release(allocator, errand->routes[i].points.items);
    }
    oriel_release(allocator, errand->queue.items);
    oriel_release(allocator, errand->waypoints.items);
    oriel_release(allocator, errand->reached.items);
    oriel_release(allocator, errand->trial_points.items);
    oriel_release(allocator, errand->numbers.items);
    oriel_release(allocator, errand->indices.items);
    release_watch(allocator, &errand->cell_watch);
    release_watch(allocator, &errand->object_watch);
    oriel_release(allocator, errand);
}

void oriel_locate(const oriel_errand *errand, vec3s point, oriel_cell_set *set) {
    oriel_space_touch(&errand->level->space, &(oriel_probe){.center = point}, oriel_cell_set_add,
                      set);
}

void oriel_enqueue(oriel_errand *errand, float key, uint32_t item) {
    if (!ORIEL_ERRAND_ROOM(errand, errand->queue, (uint64_t)errand->queue.count + 1)) {
        return;
    }
    oriel_queued *heap = errand->queue.items;
    uint32_t place = errand->queue.count++;
    for (; place && key < heap[(place - 1) / 2].key; place = (place - 1) / 2) {
        heap[place] = heap[(place - 1) / 2];
    }
    heap[place] = (oriel_queued){key, item};
}

bool oriel_dequeue(oriel_errand *errand, oriel_queued *first) {
    if (!errand->queue.count || errand->failed) {
        return false;
    }
    oriel_queued *heap = errand->queue.items;
    const size_t count = --errand->queue.count;
    *first = heap[0];
    size_t place = 0;
    for (size_t child = 1; child < count; place = child, child = 2 * child + 1) {
        child += child + 1 < count && heap[child + 1].key < heap[child].key;
        if (!(heap[child].key < heap[count].key)) {
            break;
        }
        heap[place] = heap[child];
    }
    heap[place] = heap[count];
    return true;
}
