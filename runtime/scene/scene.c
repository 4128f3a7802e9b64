/* A scene's lifetime, and its doors. */
#include "scene/elements.h"

static const oriel_element_kind *const kinds[] = {&oriel_object_kind, &oriel_antiportal_kind,
                                                  &oriel_light_kind};

constexpr int KIND_COUNT = sizeof kinds / sizeof kinds[0];

static bool start_doors(oriel_scene *scene) {
    const oriel_allocator *allocator = &scene->level->allocator;
    const uint32_t count = oriel_level_count(scene->level, ORIEL_PORTAL);
    scene->portal_layers = oriel_allocate(allocator, count, sizeof *scene->portal_layers);
    scene->portal_open = oriel_allocate(allocator, count, sizeof *scene->portal_open);
    if (!scene->portal_layers || !scene->portal_open) {
        return false;
    }
    const oriel_file_portal *portals = oriel_section(scene->level, ORIEL_SECTION_PORTALS);
    for (uint32_t i = 0; i < count; i++) {
        oriel_scene_set_portal_open(scene, i, portals[i].flags & ORIEL_PORTAL_STARTS_OPEN);
    }
    return true;
}

static bool start_gates(oriel_scene *scene) {
    const oriel_file_gate *gates = oriel_section(scene->level, ORIEL_SECTION_GATES);
    const uint32_t *cells = oriel_section(scene->level, ORIEL_SECTION_CELL_LISTS);
    for (uint32_t gate = 0; gate < oriel_section_count(scene->level, ORIEL_SECTION_GATES); gate++) {
        const oriel_span own = gates[gate].cells;
        for (uint32_t i = 0; i < own.count || i == 0; i++) {
            const uint32_t cell = own.count ? cells[own.first + i] : oriel_loose_cell(scene->level);
            oriel_index_array *list = &scene->fixtures[cell].gates;
            if (list->count && list->items[list->count - 1] == gate) {
                continue;
            }
            if (!ORIEL_RESERVE(&scene->level->allocator, *list, 1)) {
                return false;
            }
            list->items[list->count++] = gate;
        }
    }
    return true;
}

oriel_scene *oriel_scene_create(const oriel_level *level) {
    oriel_scene *scene = level ? oriel_allocate(&level->allocator, 1, sizeof *scene) : nullptr;
    if (!scene) {
        return nullptr;
    }
    scene->level = level;
    scene->fixtures = oriel_allocate(&level->allocator, (size_t)oriel_loose_cell(level) + 1,
                                     sizeof *scene->fixtures);
    bool started = scene->fixtures && oriel_cell_set_start(&scene->touched, level) &&
                   start_doors(scene) && start_gates(scene);
    for (int kind = 0; started && kind < KIND_COUNT; kind++) {
        started = kinds[kind]->start(scene);
    }
    if (!started) {
        oriel_scene_destroy(scene);
        return nullptr;
    }
    return scene;
}

void oriel_scene_destroy(oriel_scene *scene) {
    if (!scene) {
        return;
    }
    const oriel_allocator *allocator = &scene->level->allocator;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        kinds[kind]->release(scene);
    }
    for (uint32_t i = 0; scene->fixtures && i <= oriel_loose_cell(scene->level); i++) {
        oriel_release(allocator, scene->fixtures[i].blockers.items);
        oriel_release(allocator, scene->fixtures[i].gates.items);
        oriel_release(allocator, scene->fixtures[i].lights.items);
    }
    oriel_cell_set_release(&scene->touched, scene->level);
    oriel_release(allocator, scene->portal_layers);
    oriel_release(allocator, scene->portal_open);
    oriel_release(allocator, scene->fixtures);
    oriel_release(allocator, scene);
}

oriel_status oriel_scene_set_portal_open(oriel_scene *scene, uint32_t portal, bool open) {
    if (portal >= scene->level->header->counts[ORIEL_PORTAL]) {
        return ORIEL_BAD_ARGUMENT;
    }
    const oriel_file_portal *portals = oriel_section(scene->level, ORIEL_SECTION_PORTALS);
    scene->portal_open[portal] = open;
    scene->portal_layers[portal] = open ? portals[portal].layers : 0;
    return ORIEL_OK;
}

bool oriel_scene_portal_open(const oriel_scene *scene, uint32_t portal) {
    return portal < scene->level->header->counts[ORIEL_PORTAL] && scene->portal_open[portal];
}
