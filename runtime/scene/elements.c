/* The calls that take an element of any kind. */
#include "scene/elements.h"

#include <assert.h>

/* nullptr for a kind that only the level has. */
static const oriel_roster *roster_of(const oriel_scene *scene, oriel_kind kind) {
    assert(scene);
    switch (kind) {
    case ORIEL_OBJECT:
        return &scene->objects;
    case ORIEL_ANTIPORTAL:
        return &scene->antiportals;
    case ORIEL_LIGHT:
        return &scene->lights;
    default:
        return nullptr;
    }
}

static const oriel_element_kind *const kinds[ORIEL_KIND_COUNT] = {
    [ORIEL_OBJECT] = &oriel_object_kind,
    [ORIEL_ANTIPORTAL] = &oriel_antiportal_kind,
    [ORIEL_LIGHT] = &oriel_light_kind,
};

static oriel_kind kind_of(oriel_handle handle) {
    return (oriel_kind)(handle.stamp % ORIEL_STAMP_GENERATION / ORIEL_STAMP_KIND);
}

/* nullptr if the handle is stale. */
static oriel_entry *entry_of(const oriel_scene *scene, oriel_handle handle) {
    const oriel_roster *roster = roster_of(scene, kind_of(handle));
    return roster && oriel_roster_knows(roster, handle) ? roster->entries.items + handle.index
                                                        : nullptr;
}

oriel_handle oriel_scene_handle(const oriel_scene *scene, oriel_kind kind, uint32_t index) {
    const oriel_roster *roster = roster_of(scene, kind);
    return roster && oriel_roster_has(roster, index)
               ? (oriel_handle){index, roster->entries.items[index].stamp}
               : (oriel_handle){0, 0};
}

bool oriel_scene_has(const oriel_scene *scene, oriel_handle handle) {
    return entry_of(scene, handle) != nullptr;
}

uint32_t oriel_scene_count(const oriel_scene *scene, oriel_kind kind) {
    const oriel_roster *roster = roster_of(scene, kind);
    return roster ? roster->entries.count : oriel_level_count(scene->level, kind);
}

uint32_t oriel_scene_id(const oriel_scene *scene, oriel_kind kind, uint32_t index) {
    const oriel_roster *roster = roster_of(scene, kind);
    if (!roster) {
        return oriel_level_id(scene->level, kind, index);
    }
    return oriel_roster_has(roster, index) ? roster->entries.items[index].id : ORIEL_NONE;
}

const char *oriel_scene_name(const oriel_scene *scene, oriel_kind kind, uint32_t index) {
    const oriel_roster *roster = roster_of(scene, kind);
    return roster ? oriel_roster_name(roster, index) : oriel_level_name(scene->level, kind, index);
}

uint32_t oriel_scene_find_id(const oriel_scene *scene, oriel_kind kind, uint32_t id) {
    const oriel_roster *roster = roster_of(scene, kind);
    return roster ? oriel_roster_find_id(roster, id) : oriel_level_find_id(scene->level, kind, id);
}

uint32_t oriel_scene_find_name(const oriel_scene *scene, oriel_kind kind, const char *name) {
    const oriel_roster *roster = roster_of(scene, kind);
    return roster ? oriel_roster_find_name(roster, name)
                  : oriel_level_find_name(scene->level, kind, name);
}

bool oriel_scene_bounds(const oriel_scene *scene, oriel_kind kind, uint32_t index,
                        oriel_box *bounds) {
    const oriel_roster *roster = roster_of(scene, kind);
    if (!roster) {
        return oriel_level_bounds(scene->level, kind, index, bounds);
    }
    if (!oriel_roster_has(roster, index)) {
        return false;
    }
    kinds[kind]->bounds(scene, index, bounds);
    return true;
}

oriel_status oriel_scene_remove(oriel_scene *scene, oriel_handle handle) {
    if (!entry_of(scene, handle)) {
        return ORIEL_STALE_HANDLE;
    }
    kinds[kind_of(handle)]->remove(scene, handle.index);
    return ORIEL_OK;
}

oriel_status oriel_scene_set_hidden(oriel_scene *scene, oriel_handle handle, bool hidden) {
    oriel_entry *entry = entry_of(scene, handle);
    if (!entry) {
        return ORIEL_STALE_HANDLE;
    }
    entry->hidden = hidden;
    kinds[kind_of(handle)]->show(scene, handle.index);
    return ORIEL_OK;
}

bool oriel_scene_hidden(const oriel_scene *scene, oriel_handle handle) {
    const oriel_entry *entry = entry_of(scene, handle);
    return entry && entry->hidden;
}

oriel_status oriel_scene_set_layers(oriel_scene *scene, oriel_handle handle, uint32_t layers) {
    oriel_entry *entry = entry_of(scene, handle);
    if (!entry) {
        return ORIEL_STALE_HANDLE;
    }
    if (kind_of(handle) == ORIEL_ANTIPORTAL) {
        return ORIEL_BAD_ARGUMENT;
    }
    entry->layers = layers;
    kinds[kind_of(handle)]->show(scene, handle.index);
    return ORIEL_OK;
}

uint32_t oriel_scene_layers(const oriel_scene *scene, oriel_handle handle) {
    const oriel_entry *entry = entry_of(scene, handle);
    return entry && kind_of(handle) != ORIEL_ANTIPORTAL ? entry->layers : 0;
}

oriel_status oriel_scene_set_antiportal_enabled(oriel_scene *scene, uint32_t antiportal,
                                                bool enabled) {
    const oriel_handle handle = oriel_scene_handle(scene, ORIEL_ANTIPORTAL, antiportal);
    return oriel_scene_set_hidden(scene, handle, !enabled) == ORIEL_OK ? ORIEL_OK
                                                                       : ORIEL_BAD_ARGUMENT;
}

bool oriel_scene_antiportal_enabled(const oriel_scene *scene, uint32_t antiportal) {
    return oriel_roster_has(&scene->antiportals, antiportal) &&
           !scene->antiportals.entries.items[antiportal].hidden;
}
