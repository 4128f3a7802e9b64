/* Where the lights are. */
#include "scene/elements.h"

constexpr float FULL_TURN = 360; /* degrees */

static oriel_index_array *lights_of(oriel_fixtures *fixtures) {
    return &fixtures->lights;
}

static oriel_posting posting_of(const oriel_scene *scene, uint32_t index) {
    return (oriel_posting){lights_of, &scene->lamps.items[index].cells, {index, 1}};
}

static void show(oriel_scene *scene, uint32_t index) {
    scene->lamps.items[index].light.layers =
        oriel_shown_layers(scene->lights.entries.items + index);
}

static bool reserve_cells(oriel_scene *scene, uint32_t index, const oriel_file_light *light) {
    const oriel_probe sphere = {.center = oriel_vec3(light->position), .radius = light->radius};
    const oriel_posting posting = posting_of(scene, index);
    oriel_scene_touch_or_loose(scene, light->radius > 0 ? &sphere : nullptr);
    return oriel_reserve_posting(scene, &posting);
}

static void place_light(oriel_scene *scene, uint32_t index, const oriel_file_light *light) {
    const oriel_posting posting = posting_of(scene, index);
    oriel_repost(scene, &posting);
    scene->lamps.items[index].light = *light;
    show(scene, index);
}

static void remove_light(oriel_scene *scene, uint32_t index) {
    const oriel_posting posting = posting_of(scene, index);
    oriel_roster_remove(&scene->lights, index);
    show(scene, index);
    oriel_scene_touch(scene, nullptr);
    oriel_repost(scene, &posting);
}

/* False if it is no kind of light. */
static bool make_record(const oriel_level *level, const oriel_light *light,
                        oriel_file_light *record) {
    if (!light || !oriel_is_sound_point(light->position) ||
        !oriel_is_sound_point(light->direction) || !oriel_is_sound_size(light->radius)) {
        return false;
    }
    const double way[3] = {light->direction[0], light->direction[1], light->direction[2]};
    const double length = hypot(hypot(way[0], way[1]), way[2]);
    const bool spot = light->radius > 0 && length > 0;
    *record = (oriel_file_light){
        .radius = light->radius, .angle = light->angle, .shadows = !light->shadowless};
    oriel_vec3_store(record->position, oriel_level_point(level, light->position));
    for (int axis = 0; axis < 3 && length > 0; axis++) {
        record->direction[axis] = (float)(way[axis] / length);
    }
    return spot ? light->angle > 0 && light->angle <= FULL_TURN
                : light->angle == 0 && (light->radius > 0 || length > 0);
}

oriel_status oriel_scene_add_light(oriel_scene *scene, const oriel_light *light, uint32_t id,
                                   const char *name, oriel_handle *handle) {
    oriel_handle spare;
    handle = oriel_new_handle(handle, &spare);
    oriel_file_light record;
    if (!make_record(scene->level, light, &record)) {
        return ORIEL_BAD_ARGUMENT;
    }
    const uint32_t index = oriel_roster_next_index(&scene->lights);
    if (!ORIEL_RESERVE_ALL(&scene->level->allocator, scene->lamps, index + 1) ||
        !reserve_cells(scene, index, &record)) {
        return ORIEL_OUT_OF_MEMORY;
    }
    const oriel_status status = oriel_roster_add(&scene->lights, id, name, handle);
    if (status == ORIEL_OK) {
        scene->lamps.count = scene->lights.entries.count;
        place_light(scene, index, &record);
    }
    return status;
}

oriel_status oriel_scene_move_light(oriel_scene *scene, oriel_handle handle,
                                    const oriel_light *light) {
    const oriel_status status = oriel_check_handle(scene, &scene->lights, handle);
    oriel_file_light record;
    if (status != ORIEL_OK || !make_record(scene->level, light, &record)) {
        return status != ORIEL_OK ? status : ORIEL_BAD_ARGUMENT;
    }
    if (!reserve_cells(scene, handle.index, &record)) {
        return ORIEL_OUT_OF_MEMORY;
    }
    place_light(scene, handle.index, &record);
    return ORIEL_OK;
}

bool oriel_scene_light(const oriel_scene *scene, uint32_t index, oriel_light *light) {
    if (!oriel_roster_has(&scene->lights, index)) {
        return false;
    }
    const oriel_file_light *record = &scene->lamps.items[index].light;
    *light = (oriel_light){
        .radius = record->radius, .angle = record->angle, .shadowless = !record->shadows};
    oriel_vec3_store(light->direction, oriel_vec3(record->direction));
    if (record->radius > 0) {
        oriel_world_point(scene->level, oriel_vec3(record->position), light->position);
    }
    return true;
}

static void read_bounds(const oriel_scene *scene, uint32_t index, oriel_box *bounds) {
    *bounds = oriel_box_empty();
    oriel_include_light(scene->level, bounds, &scene->lamps.items[index].light);
}

static bool start(oriel_scene *scene) {
    const oriel_level *level = scene->level;
    const oriel_file_light *records = oriel_section(level, ORIEL_SECTION_LIGHTS);
    const uint32_t count = oriel_level_count(level, ORIEL_LIGHT);
    if (!oriel_roster_start(&scene->lights, level, ORIEL_LIGHT) ||
        !ORIEL_RESERVE_ALL(&level->allocator, scene->lamps, count)) {
        return false;
    }
    scene->lamps.count = count;
    for (uint32_t i = 0; i < count; i++) {
        if (!reserve_cells(scene, i, records + i)) {
            return false;
        }
        scene->lights.entries.items[i].layers = records[i].layers;
        place_light(scene, i, records + i);
    }
    return true;
}

static void release(oriel_scene *scene) {
    const oriel_allocator *allocator = &scene->level->allocator;
    /* An addition that failed may have left room in a lamp past the count. */
    for (uint32_t i = 0; i < scene->lamps.capacity; i++) {
        oriel_release(allocator, scene->lamps.items[i].cells.items);
    }
    oriel_release(allocator, scene->lamps.items);
    oriel_roster_release(&scene->lights);
}

const oriel_element_kind oriel_light_kind = {start, release, show, remove_light, read_bounds};
