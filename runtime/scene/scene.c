#include "scene/scene.h"

/* Adds one index to lists of fixtures, and remembers a failure. */
typedef struct filing {
    oriel_scene *scene;
    uint32_t index;
    bool failed;
} filing;

static void file_once(filing *job, oriel_index_array *list) {
    if (list->count && list->items[list->count - 1] == job->index) {
        return;
    }
    if (ORIEL_RESERVE(&job->scene->level->allocator, *list, 1)) {
        list->items[list->count++] = job->index;
    } else {
        job->failed = true;
    }
}

static void file_blocker(void *context, uint32_t cell) {
    filing *job = context;
    file_once(job, &job->scene->fixtures[cell].blockers);
}

static bool add_blockers(oriel_scene *scene, oriel_span hulls, oriel_kind kind, uint32_t element,
                         bool enabled) {
    const oriel_level *level = scene->level;
    const oriel_file_hull *records = oriel_section(level, ORIEL_SECTION_HULLS);
    const oriel_file_ridge *ridges = oriel_section(level, ORIEL_SECTION_RIDGES);
    filing job = {.scene = scene};
    for (job.index = hulls.first; job.index < hulls.first + hulls.count; job.index++) {
        const oriel_file_hull *hull = records + job.index;
        const oriel_probe probe = oriel_probe_from_box(&hull->bounds);
        scene->blockers[job.index] = (oriel_blocker){
            .center = probe.center,
            .half = {{probe.axes[0].x, probe.axes[1].y, probe.axes[2].z}},
            .planes = level->space.planes + hull->planes.first,
            .ridges = ridges + hull->ridges.first,
            .plane_count = hull->planes.count,
            .ridge_count = hull->ridges.count,
            .siblings = hulls,
            .kind = kind,
            .element = element,
            .enabled = enabled,
        };
        oriel_space_touch(&level->space, &probe, file_blocker, &job);
    }
    return !job.failed;
}

static bool add_antiportals(oriel_scene *scene) {
    const oriel_file_antiportal *antiportals =
        oriel_section(scene->level, ORIEL_SECTION_ANTIPORTALS);
    for (uint32_t i = 0; i < oriel_section_count(scene->level, ORIEL_SECTION_ANTIPORTALS); i++) {
        if (!add_blockers(scene, antiportals[i].hulls, ORIEL_ANTIPORTAL, i,
                          antiportals[i].enabled)) {
            return false;
        }
    }
    return true;
}

static bool add_gates(oriel_scene *scene) {
    const oriel_file_gate *gates = oriel_section(scene->level, ORIEL_SECTION_GATES);
    const uint32_t *cells = oriel_section(scene->level, ORIEL_SECTION_CELL_LISTS);
    filing job = {.scene = scene};
    for (; job.index < oriel_section_count(scene->level, ORIEL_SECTION_GATES); job.index++) {
        const oriel_file_gate *gate = gates + job.index;
        for (uint32_t i = 0; i < gate->cells.count; i++) {
            file_once(&job, &scene->fixtures[cells[gate->cells.first + i]].gates);
        }
        job.failed |= !add_blockers(scene, gate->hulls, ORIEL_MIRROR, job.index, true);
    }
    return !job.failed;
}

oriel_scene *oriel_scene_create(const oriel_level *level) {
    oriel_scene *scene = level ? oriel_allocate(&level->allocator, 1, sizeof *scene) : NULL;
    if (!scene) {
        return NULL;
    }
    const oriel_allocator *allocator = &level->allocator;
    const uint32_t portal_count = level->header->counts[ORIEL_PORTAL];
    scene->level = level;
    scene->blocker_count = oriel_section_count(level, ORIEL_SECTION_HULLS);
    scene->portal_layers = oriel_allocate(allocator, portal_count, sizeof *scene->portal_layers);
    scene->portal_open = oriel_allocate(allocator, portal_count, sizeof *scene->portal_open);
    scene->fixtures =
        oriel_allocate(allocator, oriel_loose_cell(level) + 1, sizeof *scene->fixtures);
    scene->blockers = oriel_allocate(allocator, scene->blocker_count, sizeof *scene->blockers);
    if (!scene->portal_layers || !scene->portal_open || !scene->fixtures || !scene->blockers ||
        !add_antiportals(scene) || !add_gates(scene)) {
        oriel_scene_destroy(scene);
        return NULL;
    }
    const oriel_file_portal *portals = oriel_section(level, ORIEL_SECTION_PORTALS);
    for (uint32_t i = 0; i < portal_count; i++) {
        oriel_scene_set_portal_open(scene, i, portals[i].flags & ORIEL_PORTAL_STARTS_OPEN);
    }
    return scene;
}

void oriel_scene_destroy(oriel_scene *scene) {
    if (!scene) {
        return;
    }
    const oriel_allocator *allocator = &scene->level->allocator;
    for (uint32_t i = 0; scene->fixtures && i <= oriel_loose_cell(scene->level); i++) {
        oriel_release(allocator, scene->fixtures[i].blockers.items);
        oriel_release(allocator, scene->fixtures[i].gates.items);
    }
    oriel_release(allocator, scene->portal_layers);
    oriel_release(allocator, scene->portal_open);
    oriel_release(allocator, scene->fixtures);
    oriel_release(allocator, scene->blockers);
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

static oriel_span antiportal_hulls(const oriel_level *level, uint32_t antiportal) {
    const oriel_file_antiportal *antiportals = oriel_section(level, ORIEL_SECTION_ANTIPORTALS);
    return antiportal < level->header->counts[ORIEL_ANTIPORTAL] ? antiportals[antiportal].hulls
                                                                : (oriel_span){0};
}

oriel_status oriel_scene_set_antiportal_enabled(oriel_scene *scene, uint32_t antiportal,
                                                bool enabled) {
    const oriel_span hulls = antiportal_hulls(scene->level, antiportal);
    for (uint32_t i = 0; i < hulls.count; i++) {
        scene->blockers[hulls.first + i].enabled = enabled;
    }
    return hulls.count ? ORIEL_OK : ORIEL_BAD_ARGUMENT;
}

bool oriel_scene_antiportal_enabled(const oriel_scene *scene, uint32_t antiportal) {
    const oriel_span hulls = antiportal_hulls(scene->level, antiportal);
    return hulls.count && scene->blockers[hulls.first].enabled;
}
