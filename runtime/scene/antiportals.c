/* What stops sight lines: antiportals, which may move, and the faces of gates, which do not. */
#include "scene/elements.h"
#include "scene/hull.h"

/* What a scene keeps of an antiportal besides its blockers. */
typedef struct oriel_screen {
    oriel_span blockers;
    oriel_index_array cells;
    oriel_hull_form *form; /* nullptr if it is compiled: its shape is then the level's hulls */
    ORIEL_ARRAY(oriel_plane) planes; /* as placed; only the capacity is kept */
    ORIEL_ARRAY(oriel_file_ridge) ridges;
} oriel_screen;

static oriel_index_array *blockers_of(oriel_fixtures *fixtures) {
    return &fixtures->blockers;
}

static oriel_posting posting_of(oriel_screen *screen) {
    return (oriel_posting){blockers_of, &screen->cells, screen->blockers};
}

static void set_bounds(oriel_blocker *blocker, const oriel_box *bounds) {
    const oriel_probe probe = oriel_probe_from_box(bounds);
    blocker->center = probe.center;
    blocker->half = (vec3s){{probe.axes[0].x, probe.axes[1].y, probe.axes[2].z}};
}

/* One of a screen's hulls before any transform. */
static oriel_blocker resting_hull(const oriel_level *level, const oriel_screen *screen,
                                  uint32_t number) {
    const oriel_hull_form *form = screen->form;
    if (form) {
        return (oriel_blocker){.planes = form->planes,
                               .ridges = form->ridges,
                               .plane_count = form->plane_count,
                               .ridge_count = form->ridge_count};
    }
    const oriel_file_hull *hulls = oriel_section(level, ORIEL_SECTION_HULLS);
    const oriel_file_ridge *ridges = oriel_section(level, ORIEL_SECTION_RIDGES);
    const oriel_file_hull *hull = hulls + screen->blockers.first + number;
    oriel_blocker blocker = {.planes = level->space.planes + hull->planes.first,
                             .ridges = ridges + hull->ridges.first,
                             .plane_count = hull->planes.count,
                             .ridge_count = hull->ridges.count};
    set_bounds(&blocker, &hull->bounds);
    return blocker;
}

static void set_blocker(oriel_scene *scene, const oriel_screen *screen, uint32_t number,
                        oriel_blocker hull, oriel_kind kind, uint32_t element) {
    hull.siblings = screen->blockers;
    hull.kind = kind;
    hull.element = element;
    hull.enabled = kind != ORIEL_ANTIPORTAL || oriel_scene_antiportal_enabled(scene, element);
    scene->blockers[screen->blockers.first + number] = hull;
}

static bool reserve_cells(oriel_scene *scene, oriel_screen *screen, const oriel_box *bounds) {
    const oriel_probe probe = oriel_probe_from_box(bounds);
    const oriel_posting posting = posting_of(screen);
    oriel_scene_touch(scene, &probe);
    return oriel_reserve_posting(scene, &posting);
}

static void repost(oriel_scene *scene, oriel_screen *screen) {
    const oriel_posting posting = posting_of(screen);
    oriel_repost(scene, &posting);
}

/* Checks the transform, finds the cells, and reserves all that place_screen needs. */
static oriel_status prepare_screen(oriel_scene *scene, oriel_screen *screen, const float *transform,
                                   oriel_placement *placement) {
    const oriel_level *level = scene->level;
    const vec3s zero = screen->form ? glms_vec3_zero() : oriel_vec3(level->header->origin);
    if (!oriel_placement_make(placement, level, transform, zero)) {
        return ORIEL_BAD_ARGUMENT;
    }
    oriel_box bounds = oriel_box_empty();
    uint64_t planes = 0;
    uint64_t ridges = 0;
    for (uint32_t i = 0; i < screen->blockers.count; i++) {
        const oriel_blocker hull = resting_hull(level, screen, i);
        if (!oriel_placement_include(placement, &hull, &bounds)) {
            return ORIEL_BAD_ARGUMENT;
        }
        planes += hull.plane_count;
        ridges += hull.ridge_count;
    }
    /* These two grow only while no blocker that is in a cell points into them. */
    const bool room = ORIEL_RESERVE_ALL(&level->allocator, screen->planes, planes) &&
                      ORIEL_RESERVE_ALL(&level->allocator, screen->ridges, ridges) &&
                      reserve_cells(scene, screen, &bounds);
    return room ? ORIEL_OK : ORIEL_OUT_OF_MEMORY;
}

static void place_screen(oriel_scene *scene, uint32_t index, const oriel_placement *placement) {
    oriel_screen *screen = scene->screens.items + index;
    oriel_plane *planes = screen->planes.items;
    oriel_file_ridge *ridges = screen->ridges.items;
    for (uint32_t i = 0; i < screen->blockers.count; i++) {
        oriel_blocker hull = resting_hull(scene->level, screen, i);
        oriel_box bounds = oriel_box_empty();
        oriel_placement_include(placement, &hull, &bounds);
        oriel_placement_apply(placement, &hull, planes, ridges);
        set_bounds(&hull, &bounds);
        hull.planes = planes;
        hull.ridges = ridges;
        set_blocker(scene, screen, i, hull, ORIEL_ANTIPORTAL, index);
        planes += hull.plane_count;
        ridges += hull.ridge_count;
    }
    repost(scene, screen);
}

/* The screen of the next antiportal to be added, with its blocker and form. nullptr on failure. */
static oriel_screen *reserve_screen(oriel_scene *scene) {
    const oriel_allocator *allocator = &scene->level->allocator;
    const uint32_t index = oriel_roster_next_index(&scene->antiportals);
    const uint32_t blocker = oriel_section_count(scene->level, ORIEL_SECTION_HULLS) + index -
                             scene->antiportals.compiled;
    if (!ORIEL_RESERVE_ALL(allocator, scene->screens, index + 1) ||
        (blocker >= scene->blocker_capacity &&
         !oriel_grow(allocator, &scene->blockers, &scene->blocker_capacity, blocker + 1,
                     sizeof *scene->blockers))) {
        return nullptr;
    }
    oriel_screen *screen = scene->screens.items + index;
    screen->blockers = (oriel_span){blocker, 1};
    screen->form = screen->form ? screen->form : oriel_allocate(allocator, 1, sizeof *screen->form);
    return screen->form ? screen : nullptr;
}

/* `form` is nullptr for a shape that is not valid. */
static oriel_status add_form(oriel_scene *scene, const oriel_hull_form *form,
                             const float *transform, uint32_t id, const char *name,
                             oriel_handle *handle) {
    oriel_handle spare;
    handle = oriel_new_handle(handle, &spare);
    oriel_screen *screen = form ? reserve_screen(scene) : nullptr;
    if (!screen) {
        return form ? ORIEL_OUT_OF_MEMORY : ORIEL_BAD_ARGUMENT;
    }
    *screen->form = *form;
    oriel_placement placement;
    oriel_status status = prepare_screen(scene, screen, transform, &placement);
    if (status == ORIEL_OK) {
        status = oriel_roster_add(&scene->antiportals, id, name, handle);
    }
    if (status == ORIEL_OK) {
        scene->blocker_count += screen->blockers.first == scene->blocker_count;
        place_screen(scene, handle->index, &placement);
    }
    return status;
}

oriel_status oriel_scene_add_antiportal_box(oriel_scene *scene, const oriel_box *box,
                                            const float *transform, uint32_t id, const char *name,
                                            oriel_handle *handle) {
    oriel_hull_form form;
    return add_form(scene, oriel_form_box(&form, box) ? &form : nullptr, transform, id, name,
                    handle);
}

oriel_status oriel_scene_add_antiportal_polygon(oriel_scene *scene, const float *corners,
                                                uint32_t corner_count, const float *transform,
                                                uint32_t id, const char *name,
                                                oriel_handle *handle) {
    oriel_hull_form form;
    const bool valid = oriel_form_polygon(&form, corners, corner_count);
    return add_form(scene, valid ? &form : nullptr, transform, id, name, handle);
}

oriel_status oriel_scene_move_antiportal(oriel_scene *scene, oriel_handle handle,
                                         const float *transform) {
    oriel_placement placement;
    oriel_status status = oriel_check_handle(scene, &scene->antiportals, handle);
    if (status == ORIEL_OK) {
        status = prepare_screen(scene, scene->screens.items + handle.index, transform, &placement);
    }
    if (status == ORIEL_OK) {
        place_screen(scene, handle.index, &placement);
    }
    return status;
}

static void show(oriel_scene *scene, uint32_t index) {
    const oriel_span span = scene->screens.items[index].blockers;
    for (uint32_t i = 0; i < span.count; i++) {
        scene->blockers[span.first + i].enabled = oriel_scene_antiportal_enabled(scene, index);
    }
}

static void remove_antiportal(oriel_scene *scene, uint32_t index) {
    oriel_roster_remove(&scene->antiportals, index);
    oriel_scene_touch(scene, nullptr);
    repost(scene, scene->screens.items + index);
}

static void read_bounds(const oriel_scene *scene, uint32_t index, oriel_box *bounds) {
    const oriel_span span = scene->screens.items[index].blockers;
    *bounds = oriel_box_empty();
    for (uint32_t i = span.first; i < span.first + span.count; i++) {
        oriel_include(scene->level, bounds, scene->blockers[i].center, scene->blockers[i].half);
    }
}

uint32_t oriel_scene_antiportal_edges(const oriel_scene *scene, uint32_t antiportal,
                                      oriel_edge *edges, uint32_t capacity) {
    if (!oriel_roster_has(&scene->antiportals, antiportal)) {
        return 0;
    }
    const oriel_span span = scene->screens.items[antiportal].blockers;
    uint32_t count = 0;
    for (uint32_t i = span.first; i < span.first + span.count; i++) {
        const oriel_blocker *blocker = scene->blockers + i;
        for (uint32_t k = 0; k < blocker->ridge_count; k++, count++) {
            if (count < capacity) {
                const oriel_file_ridge *ridge = blocker->ridges + k;
                oriel_world_point(scene->level, oriel_vec3(ridge->from), edges[count].from);
                oriel_world_point(scene->level, oriel_vec3(ridge->to), edges[count].to);
            }
        }
    }
    return count;
}

/* Files a screen's hulls where they were compiled. */
static bool start_screen(oriel_scene *scene, oriel_screen *screen, oriel_kind kind,
                         uint32_t element) {
    const oriel_file_hull *hulls = oriel_section(scene->level, ORIEL_SECTION_HULLS);
    oriel_box bounds = oriel_box_empty();
    for (uint32_t i = 0; i < screen->blockers.count; i++) {
        bounds = oriel_box_union(bounds, hulls[screen->blockers.first + i].bounds);
        set_blocker(scene, screen, i, resting_hull(scene->level, screen, i), kind, element);
    }
    if (!screen->blockers.count) {
        return true;
    }
    if (!reserve_cells(scene, screen, &bounds)) {
        return false;
    }
    repost(scene, screen);
    return true;
}

static bool start_gate_faces(oriel_scene *scene) {
    const oriel_file_gate *gates = oriel_section(scene->level, ORIEL_SECTION_GATES);
    bool started = true;
    for (uint32_t i = 0; started && i < oriel_section_count(scene->level, ORIEL_SECTION_GATES);
         i++) {
        oriel_screen face = {.blockers = gates[i].hulls};
        started = gates[i].portal == ORIEL_NONE
                      ? start_screen(scene, &face, ORIEL_MIRROR, i)
                      : start_screen(scene, &face, ORIEL_PORTAL, gates[i].portal);
        oriel_release(&scene->level->allocator, face.cells.items);
    }
    return started;
}

static bool start(oriel_scene *scene) {
    const oriel_level *level = scene->level;
    const oriel_file_antiportal *records = oriel_section(level, ORIEL_SECTION_ANTIPORTALS);
    const uint32_t count = oriel_level_count(level, ORIEL_ANTIPORTAL);
    scene->blocker_count = oriel_section_count(level, ORIEL_SECTION_HULLS);
    scene->blocker_capacity = scene->blocker_count;
    scene->blockers =
        oriel_allocate(&level->allocator, scene->blocker_count, sizeof *scene->blockers);
    if (!scene->blockers || !oriel_roster_start(&scene->antiportals, level, ORIEL_ANTIPORTAL) ||
        !ORIEL_RESERVE_ALL(&level->allocator, scene->screens, count)) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        scene->antiportals.entries.items[i].hidden = !records[i].enabled;
        scene->screens.items[i].blockers = records[i].hulls;
        if (!start_screen(scene, scene->screens.items + i, ORIEL_ANTIPORTAL, i)) {
            return false;
        }
    }
    return start_gate_faces(scene);
}

static void release(oriel_scene *scene) {
    const oriel_allocator *allocator = &scene->level->allocator;
    for (uint32_t i = 0; i < scene->screens.capacity; i++) {
        const oriel_screen *screen = scene->screens.items + i;
        oriel_release(allocator, screen->cells.items);
        oriel_release(allocator, screen->form);
        oriel_release(allocator, screen->planes.items);
        oriel_release(allocator, screen->ridges.items);
    }
    oriel_release(allocator, scene->screens.items);
    oriel_release(allocator, scene->blockers);
    oriel_roster_release(&scene->antiportals);
}

const oriel_element_kind oriel_antiportal_kind = {start, release, show, remove_antiportal,
                                                  read_bounds};
