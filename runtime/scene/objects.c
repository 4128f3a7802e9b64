/* Objects that are added, or leave the place where they were compiled: *movers*. */
#include "level/leash.h"
#include "scene/elements.h"

/* A leash reaches so many of its mover's last steps, between so many metres. A longer one is
 * renewed less often, but has more volumes to heed. */
constexpr float LEASH_STEPS = 64;
constexpr float SHORTEST_LEASH = 0.25F;
constexpr float LONGEST_LEASH = 8;

typedef struct oriel_mover {
    oriel_leash leash;
    oriel_box bounds; /* in world space, as given */
    oriel_slot first; /* while the mover is free, its place is the next free one */
    ORIEL_ARRAY(oriel_slot) others;
} oriel_mover;

static oriel_slot *slot_at(oriel_mover *mover, uint32_t number) {
    return number ? mover->others.items + number - 1 : &mover->first;
}

static uint32_t slot_count(const oriel_mover *mover) {
    return mover->others.count + 1;
}

static oriel_mover_group *group_of(const oriel_scene *scene, oriel_slot slot) {
    return scene->cell_movers[slot.cell].groups.items + slot.place / ORIEL_TREE_FAN;
}

static oriel_mover *mover_of(const oriel_scene *scene, uint32_t object) {
    const uint32_t number = scene->objects.entries.items[object].mover;
    return number == ORIEL_NONE ? nullptr : scene->movers.items + number;
}

static inline void write_box(const oriel_scene *scene, oriel_slot slot, const oriel_box *box) {
    float *lane = group_of(scene, slot)->runs + slot.place % ORIEL_TREE_FAN;
    for (size_t axis = 0; axis < 3; axis++) {
        const float center = (box->min[axis] + box->max[axis]) / 2;
        lane[axis * ORIEL_TREE_FAN] = center;
        lane[(axis + 3) * ORIEL_TREE_FAN] =
            glm_max(box->max[axis] - center, center - box->min[axis]);
    }
}

static inline void place_mover(const oriel_scene *scene, oriel_mover *mover,
                               const oriel_box *bounds, const oriel_box *box) {
    mover->bounds = *bounds;
    write_box(scene, mover->first, box);
    for (uint32_t i = 0; i < mover->others.count; i++) {
        write_box(scene, mover->others.items[i], box);
    }
}

static void show(oriel_scene *scene, uint32_t object) {
    const uint32_t layers = oriel_shown_layers(scene->objects.entries.items + object);
    oriel_mover *mover = mover_of(scene, object);
    for (uint32_t i = 0; mover && i < slot_count(mover); i++) {
        const oriel_slot slot = *slot_at(mover, i);
        group_of(scene, slot)->layers[slot.place % ORIEL_TREE_FAN] = layers;
    }
    if (object < scene->objects.compiled) {
        uint32_t *still = scene->still_layers + object;
        scene->layered_count -= *still != ORIEL_ALL_LAYERS;
        *still = mover ? 0 : layers;
        scene->layered_count += *still != ORIEL_ALL_LAYERS;
    }
}

/* The cell's last mover takes the slot. */
static void vacate(oriel_scene *scene, oriel_slot slot) {
    const oriel_slot last = {slot.cell, --scene->cell_movers[slot.cell].count};
    const oriel_mover_group *from = group_of(scene, last);
    oriel_mover_group *to = group_of(scene, slot);
    const uint32_t from_lane = last.place % ORIEL_TREE_FAN;
    const uint32_t to_lane = slot.place % ORIEL_TREE_FAN;
    for (uint32_t run = 0; run < ORIEL_TABLE_RUNS; run++) {
        to->runs[run * ORIEL_TREE_FAN + to_lane] = from->runs[run * ORIEL_TREE_FAN + from_lane];
    }
    to->layers[to_lane] = from->layers[from_lane];
    to->objects[to_lane] = from->objects[from_lane];
    oriel_mover *moved = mover_of(scene, to->objects[to_lane]);
    uint32_t number = 0;
    while (slot_at(moved, number)->cell != slot.cell) {
        number++;
    }
    slot_at(moved, number)->place = slot.place;
}

static void leave_cells(oriel_scene *scene, oriel_mover *mover) {
    for (uint32_t i = 0; i < slot_count(mover); i++) {
        vacate(scene, *slot_at(mover, i));
    }
}

static void enter_cells(oriel_scene *scene, oriel_mover *mover, uint32_t object) {
    mover->others.count = scene->touched.count - 1;
    for (uint32_t i = 0; i < scene->touched.count; i++) {
        const uint32_t cell = scene->touched.cells[i];
        const oriel_slot slot = {cell, scene->cell_movers[cell].count++};
        group_of(scene, slot)->objects[slot.place % ORIEL_TREE_FAN] = object;
        *slot_at(mover, i) = slot;
    }
    show(scene, object);
}

static bool stays(const oriel_scene *scene, oriel_mover *mover) {
    bool same = slot_count(mover) == scene->touched.count;
    for (uint32_t i = 0; same && i < slot_count(mover); i++) {
        same = scene->touched.holds[slot_at(mover, i)->cell];
    }
    return same;
}

static bool reserve_slots(oriel_scene *scene, oriel_mover *mover) {
    const oriel_allocator *allocator = &scene->level->allocator;
    for (uint32_t i = 0; i < scene->touched.count; i++) {
        oriel_mover_list *list = scene->cell_movers + scene->touched.cells[i];
        if (!ORIEL_RESERVE_ALL(allocator, list->groups, list->count / ORIEL_TREE_FAN + 1)) {
            return false;
        }
    }
    return ORIEL_RESERVE_ALL(allocator, mover->others, scene->touched.count - 1);
}

/* Makes sure that the first free mover exists, and has room for the touched cells. */
static bool reserve_mover(oriel_scene *scene) {
    if (scene->first_free_mover == ORIEL_NONE) {
        if (!ORIEL_RESERVE(&scene->level->allocator, scene->movers, 1)) {
            return false;
        }
        scene->first_free_mover = scene->movers.count++;
        scene->movers.items[scene->first_free_mover].first.place = ORIEL_NONE;
    }
    return reserve_slots(scene, scene->movers.items + scene->first_free_mover);
}

/* Gives the object the mover that was reserved. Many never move again, so it has no leash yet. */
static void start_moving(oriel_scene *scene, uint32_t object, const oriel_box *bounds,
                         const oriel_box *box) {
    oriel_mover *mover = scene->movers.items + scene->first_free_mover;
    scene->objects.entries.items[object].mover = scene->first_free_mover;
    scene->first_free_mover = mover->first.place;
    scene->mover_count++;
    mover->leash = oriel_leash_empty();
    enter_cells(scene, mover, object);
    place_mover(scene, mover, bounds, box);
}

static void remove_object(oriel_scene *scene, uint32_t object) {
    oriel_roster_remove(&scene->objects, object);
    show(scene, object);
    oriel_mover *mover = mover_of(scene, object);
    if (mover) {
        oriel_entry *entry = scene->objects.entries.items + object;
        leave_cells(scene, mover);
        mover->first.place = scene->first_free_mover;
        scene->first_free_mover = entry->mover;
        scene->mover_count--;
        entry->mover = ORIEL_NONE;
    }
}

/* Finds the cells of a box in world space, and returns it in level space. */
static oriel_box touch_box(oriel_scene *scene, const oriel_box *bounds) {
    const oriel_box box = oriel_box_in_level(scene->level, bounds);
    const oriel_probe probe = oriel_probe_from_box(&box);
    oriel_scene_touch_or_loose(scene, &probe);
    return box;
}

oriel_status oriel_scene_add_object(oriel_scene *scene, const oriel_box *bounds, uint32_t id,
                                    const char *name, oriel_handle *handle) {
    oriel_handle spare;
    handle = oriel_new_handle(handle, &spare);
    if (!oriel_is_sound_box(bounds)) {
        return ORIEL_BAD_ARGUMENT;
    }
    const oriel_box box = touch_box(scene, bounds);
    const oriel_status status = reserve_mover(scene)
                                    ? oriel_roster_add(&scene->objects, id, name, handle)
                                    : ORIEL_OUT_OF_MEMORY;
    if (status == ORIEL_OK) {
        start_moving(scene, handle->index, bounds, &box);
    }
    return status;
}

/* After a leap there is none, since the next may well be a leap too. */
static oriel_leash new_leash(const oriel_scene *scene, const oriel_box *box, float step) {
    const float metre = 1 / scene->level->header->unit;
    const float reach =
        glm_clamp(LEASH_STEPS * step, SHORTEST_LEASH * metre, LONGEST_LEASH * metre);
    return step < reach ? oriel_leash_around(&scene->level->space, box, reach, &scene->touched)
                        : oriel_leash_empty();
}

/* Every move but one that keeps to its leash. It is set aside so that those need no stack frame. */
[[gnu::noinline]] static oriel_status refile(oriel_scene *scene, oriel_handle handle,
                                             const oriel_box *bounds) {
    const oriel_status status = oriel_check_handle(scene, &scene->objects, handle);
    if (status != ORIEL_OK || !oriel_is_sound_box(bounds)) {
        return status != ORIEL_OK ? status : ORIEL_BAD_ARGUMENT;
    }
    const oriel_box box = touch_box(scene, bounds);
    oriel_mover *mover = mover_of(scene, handle.index);
    if (!mover) {
        if (!reserve_mover(scene)) {
            return ORIEL_OUT_OF_MEMORY;
        }
        start_moving(scene, handle.index, bounds, &box);
        return ORIEL_OK;
    }
    if (!stays(scene, mover)) {
        if (!reserve_slots(scene, mover)) {
            return ORIEL_OUT_OF_MEMORY;
        }
        leave_cells(scene, mover);
        enter_cells(scene, mover, handle.index);
    }
    const float step = glms_vec3_distance(oriel_vec3(bounds->min), oriel_vec3(mover->bounds.min));
    mover->leash = new_leash(scene, &box, step);
    place_mover(scene, mover, bounds, &box);
    return ORIEL_OK;
}

oriel_status oriel_scene_move_object(oriel_scene *scene, oriel_handle handle,
                                     const oriel_box *bounds) {
    oriel_mover *mover =
        oriel_roster_knows(&scene->objects, handle) ? mover_of(scene, handle.index) : nullptr;
    if (mover && bounds) {
        const oriel_box box = oriel_box_in_level(scene->level, bounds);
        if (oriel_leash_holds(&mover->leash, &box)) {
            place_mover(scene, mover, bounds, &box);
            return ORIEL_OK;
        }
    }
    return refile(scene, handle, bounds);
}

static void read_bounds(const oriel_scene *scene, uint32_t object, oriel_box *bounds) {
    const oriel_mover *mover = mover_of(scene, object);
    if (mover) {
        *bounds = mover->bounds;
    } else {
        oriel_level_bounds(scene->level, ORIEL_OBJECT, object, bounds);
    }
}

static bool start(oriel_scene *scene) {
    const oriel_level *level = scene->level;
    const uint32_t count = oriel_level_count(level, ORIEL_OBJECT);
    scene->first_free_mover = ORIEL_NONE;
    scene->still_layers = oriel_allocate(&level->allocator, count, sizeof *scene->still_layers);
    scene->cell_movers = oriel_allocate(&level->allocator, (size_t)oriel_loose_cell(level) + 1,
                                        sizeof *scene->cell_movers);
    if (!scene->still_layers || !scene->cell_movers ||
        !oriel_roster_start(&scene->objects, level, ORIEL_OBJECT)) {
        return false;
    }
    const uint32_t *layers = oriel_section(level, ORIEL_SECTION_OBJECT_LAYERS);
    for (uint32_t i = 0; i < oriel_section_count(level, ORIEL_SECTION_OBJECT_LAYERS); i++) {
        scene->objects.entries.items[i].layers = layers[i];
    }
    scene->layered_count = count;
    for (uint32_t i = 0; i < count; i++) {
        show(scene, i);
    }
    return true;
}

static void release(oriel_scene *scene) {
    const oriel_allocator *allocator = &scene->level->allocator;
    for (uint32_t i = 0; scene->cell_movers && i <= oriel_loose_cell(scene->level); i++) {
        oriel_release(allocator, scene->cell_movers[i].groups.items);
    }
    for (uint32_t i = 0; i < scene->movers.count; i++) {
        oriel_release(allocator, scene->movers.items[i].others.items);
    }
    oriel_release(allocator, scene->cell_movers);
    oriel_release(allocator, scene->movers.items);
    oriel_release(allocator, scene->still_layers);
    oriel_roster_release(&scene->objects);
}

const oriel_element_kind oriel_object_kind = {start, release, show, remove_object, read_bounds};
